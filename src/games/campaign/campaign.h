/* Map Campaign: what it keeps about the game and each piece, and what its files share. */
#pragma once

#include "../common/sequence.h"
#include "../common/units.h"
#include "adjutant/narrator.h"

enum { KIND_SIDE = 1, KIND_STACK, KIND_GENERAL, KIND_TERRAIN, KIND_DEPOT, KIND_COUNT };

enum {
	QUESTION_RECOVERY = QUESTION_OWN,
	QUESTION_MARCH,
	QUESTION_FORCED_MARCH,
	QUESTION_ATTRITION,
	QUESTION_SIEGE,
	QUESTION_COUNT,
};

enum { MARKER_DISORDERED, MARKER_UNSUPPLIED };

enum campaign_step {
	STEP_DEPOTS = 1,
	STEP_RECOVERY,
	STEP_MARCH_ROLLS,
	STEP_MARCH,
	STEP_DECLARE_FORCED,
	STEP_FORCED_ROLLS,
	STEP_FORCED_MARCH,
	STEP_COMBAT,
	STEP_SUPPLY,
	STEP_SIEGES,
};

enum {
	MOST_STRENGTH = 999,
	MOST_MORALE = 99,
	MOST_FORTRESS = 99,
	WORST_INITIATIVE = -1,
	BEST_INITIATIVE = 3,
	SAFE_MARCH = 6, /* a forced march longer than this loses troops */
};

struct campaign {
	int swapped; /* the second half of the Turn, in which the defender marches */
};

struct stack {
	int strength;
	int full_strength; /* when it joined the campaign */
	int base_morale;
	int morale; /* follows from base_morale, but is stored for files and `set` to give */
	int movement;
	int forced;
	int fought; /* it lost troops in this step's battles, and its morale is yet to be set */
	int besieging;
	int resting_in; /* the fortress that it has been in, undefeated, since the Turn began */
	int starts_in;	/* the fortress that its list puts it in */
};

struct campaign_general {
	int initiative;
};

/* All terrain has this record, and is a fortress if its full_fortress is above 0. */
struct fortress {
	int fortress;
	int full_fortress;
	int owner;
};

/* Either is 0 if it is not known; a depot at a place that is not terrain has that in its name. */
struct depot {
	int side;
	int at;
};

GAME_RECORD(campaign, campaign_of);
PIECE_RECORD(stack, stack_of, KIND_BIT(KIND_STACK));
PIECE_RECORD(campaign_general, general_of, KIND_BIT(KIND_GENERAL));
PIECE_RECORD(fortress, fortress_of, KIND_BIT(KIND_TERRAIN));
PIECE_RECORD(depot, depot_of, KIND_BIT(KIND_DEPOT));

/* sequence.c */

extern const char *const campaign_steps[];
extern const struct sequence campaign_sequence;
extern const struct command campaign_sequence_commands[];
extern const struct question_kind campaign_questions[QUESTION_COUNT];

const char *campaign_step_title(int step);
void campaign_checklist(const struct game *game, struct checklist *list);

/* stacks.c */

extern const struct command stack_commands[];
extern const struct unit_roll recovery_roll;
extern const struct command recovery_answers[];
extern const struct unit_roll attrition_roll;
extern const struct command attrition_answers[];

/* The most senior general with the stack, or NULL. */
const struct piece *stack_general(const struct game *game, const struct piece *stack);
/* 0 for a stack with no general. */
int stack_initiative(const struct game *game, const struct piece *stack);
bool stack_is_led(const struct game *game, const struct piece *stack);
bool stack_is_disordered(const struct game *game, const struct piece *stack);
bool stack_is_unsupplied(const struct game *game, const struct piece *stack);
/* `cause` finishes "Guard loses 2...". Losses beyond the stack's strength are ignored. */
void stack_lose(struct game *game, struct piece *stack, int losses, const char *cause);
/* `how` finishes "Guard is back in order...". */
void stack_recover(struct game *game, struct piece *stack, const char *how);
/* The ruleset's `marking` hook. */
bool stack_marking(struct game *game, struct piece *stack, int marker, bool on);
/* Removes the stacks that have no strength left, and works out each one's morale. */
void stacks_settle(struct game *game);
/* A recovery roll that cannot succeed is skipped. The step says so, and `next all` stops there. */
void recovery_announce(struct game *game);
bool recovery_stops(const struct game *game);
/* Closes any open recovery roll that the command in hand has left unable to succeed. */
void recovery_settle(struct game *game);

/* marches.c */

extern const struct command march_commands[];
extern const struct unit_roll march_roll;
extern const struct command march_answers[];
extern const struct unit_roll forced_march_roll;
extern const struct command forced_march_answers[];

bool march_is_forced(const struct game *game, const struct piece *stack);
/* The chance that a forced march would lose the stack troops. */
struct phrase march_risk(const struct game *game, const struct piece *stack);

/* fortresses.c */

extern const struct command depot_commands[];
extern const struct command fortress_commands[];
extern const struct unit_roll siege_roll;
extern const struct command siege_answers[];

/* Whether its side has a depot on record at the fortress that the stack besieges. */
bool depot_serves(const struct game *game, const struct piece *stack);
/* "Olmutz depot is a depot of Prussia at Olmutz", with as much as is known. */
struct phrase depot_phrase(const struct game *game, const struct piece *depot);
bool is_fortress(const struct game *game, const struct piece *piece);
bool fortress_is_friendly(const struct game *game, const struct piece *stack,
			  const struct piece *terrain);
/* The first stack that besieges it, or NULL. */
const struct piece *fortress_besieger(const struct game *game, const struct piece *fortress);
/* The ruleset's `entering` hook. */
bool fortress_entering(struct game *game, struct piece *stack, struct piece *terrain);
/* False if the stack besieges nothing. */
bool fortress_lift_siege(struct game *game, struct piece *stack);
/* Follows a correction to the terrain: a fortress that has been set to 0 falls. */
bool fortress_corrected(struct game *game, struct piece *terrain);
/* As a Turn begins, restores the stacks that spent the last one in a fortress, and notes which are
 * in one now. */
void fortresses_rest_stacks(struct game *game);
/* Turns out the garrisons of fortresses that have changed hands, and ends sieges that are over. */
void fortresses_settle(struct game *game);

/* views.c */

extern const struct panel campaign_panels[];
extern const struct action campaign_actions[];

void campaign_side(const struct game *game, int side, enum detail detail, struct view *view);
void campaign_roster(const struct game *game, int side, enum detail detail, struct view *view);
void campaign_condition(const struct game *game, const struct piece *piece, enum detail detail,
			struct view *view);
/* What is left of a stack's strength. */
struct meter campaign_meter(const struct game *game, const struct piece *piece);
void campaign_waiting(const struct game *game, struct view *view);
void campaign_explain(const struct game *game, const struct piece *piece, struct view *view);
void campaign_on_table(const struct game *game, struct view *view);
int campaign_gauge(const struct game *game, int side);

/* narrator.c */

extern const struct narrator campaign_narrator;
