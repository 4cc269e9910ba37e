/* The commands of the topics on which no other rule depends. */
#pragma once

#include "adjutant/action.h"
#include "adjutant/command.h"
#include "records.h"

extern const struct command coc_hand_commands[];
extern const struct command coc_activation_commands[];
extern const struct command coc_phase_commands[];
extern const struct command coc_force_commands[];
extern const struct command coc_addition_commands[];

/* "B Platoon rolls 3 Command Dice.", for the next hand of a side or a platoon. */
struct phrase coc_hand_wanted(const struct game *game, const struct piece *named);
/* The fewest unspent dice, and at least `least`, that add up to the score. False if none do. */
bool coc_dice_making(const struct hand *hand, int score, int least, struct faces *faces);

struct reinforce {
	int men; /* still to place, this one included */
};

QUESTION_RECORD(reinforce, coc_reinforce, QUESTION_REINFORCE);

extern const struct field coc_reinforce_fields[];
extern const struct command coc_reinforcements_answers[];
extern const struct command coc_reinforce_answers[];

enum burst_counter { COUNTER_KILLS, COUNTER_SHOCK };

extern const struct command coc_burst_commands[];

void coc_burst(const struct game *game, const struct burst *burst, struct buffer *command);
