/* What the rules' files offer each other and the views, beyond the records and Shock of coc.h. */
#ifndef CHAIN_OF_COMMAND_PARTS_H
#define CHAIN_OF_COMMAND_PARTS_H

#include "coc.h"

/* An answer that is one fixed word, given by one key. */
#define WORD_ANSWER(word, letter, label, action)                                                   \
	{                                                                                          \
		.name = "answer", .title = (label), .help = label ".", .key = (letter),            \
		.args = {{ARG_LITERAL, word}}, .run = (action)                                     \
	}

/* An answer that is the question's dice. */
#define DICE_ANSWER(action)                                                                        \
	{                                                                                          \
		.name = "answer", .title = "Dice", .help = "Give the faces rolled, or roll.",      \
		.args = {{ARG_FACES, "FACES"}}, .run = (action)                                    \
	}

/* hand.c */

enum { FACE_TEAM = 1, FACE_SECTION, FACE_JUNIOR, FACE_SENIOR, FACE_POINT, FACE_SIX };
enum { SIXES_TO_KEEP_PHASE = 2, SIXES_TO_END_TURN = 3, SIXES_FOR_EVENT = 4 };

extern const struct command coc_hand_commands[];

/* The Command Dice at the side's present Force Morale, without the red die. */
int coc_hand_size(const struct game *game, int side);

/* All that the active side rolls, the red die too. */
int coc_dice_due(const struct game *game);
bool coc_hand_is_rolled(const struct game *game);

/* The hand from highest to lowest, and then the red die. */
void coc_hand_faces(const struct game *game, struct faces *faces);

/* activation.c */

extern const struct command coc_activation_commands[];

/* The fewest unspent dice, and at least `least`, that add up to the score. False if none do. */
bool coc_dice_making(const struct game *game, int score, int least, struct faces *faces);

/* phase.c */

extern const struct command coc_phase_commands[];

int coc_next_side(const struct game *game);
bool coc_turn_is_ending(const struct game *game);
bool coc_in_phase(const struct game *game);
void coc_begin_phase(struct game *game, int side);
void coc_end_phase(struct game *game);

/* points.c */

extern const struct command coc_points_commands[];

/* A negative number takes points away. `why` finishes the sentence: "for its 5s". */
void coc_gain_points(struct game *game, int side, int points, const char *why);

/* Refuses the command if the side has too few. */
bool coc_pay_points(struct game *game, int side, int points, const char *why);

/* morale.c */

enum morale_event {
	EVENT_TEAM_WIPED_OUT,
	EVENT_SECTION_WIPED_OUT,
	EVENT_TEAM_BREAKS,
	EVENT_SECTION_BREAKS,
	EVENT_JUNIOR_WOUNDED,
	EVENT_JUNIOR_KILLED,
	EVENT_JUNIOR_ROUTS,
	EVENT_SENIOR_WOUNDED,
	EVENT_SENIOR_KILLED,
	EVENT_SENIOR_ROUTS,
	EVENT_SUPPORT_KILLED,
	EVENT_SUPPORT_ROUTS,
	EVENT_JOP_LOST,
};

struct morale_test {
	int event;
};

extern const struct field coc_morale_test_fields[];
extern const struct command coc_morale_test_answers[];
extern const struct command coc_starting_morale_answers[];

void coc_test_morale(struct game *game, enum morale_event event, const struct piece *subject);
void coc_show_morale_test(const struct game *game, const struct question *question,
			  struct view *view);
void coc_show_starting_morale(const struct game *game, const struct question *question,
			      struct view *view);
void coc_begin_morale(struct game *game);
bool coc_morale_is_known(const struct game *game, int side);
void coc_morale_corrected(struct game *game, int side);

/* shock.c */

/* "normal", "Pinned" or "Broken". */
const char *coc_status_name(enum team_status status);

/* The worst status that any of the group's teams has now. */
enum team_status coc_group_status(const struct game *game, const struct group *group);

/* "9 Shock on 8 figures". */
struct phrase coc_group_score(const struct group *group);

/* casualties.c */

extern const struct command coc_casualty_commands[];

/* Each refuses the command if there is not so much to take. */
bool coc_rally(struct game *game, struct piece *troops, int shock);
bool coc_can_lose(struct game *game, const struct piece *troops, int kills);

/* Routs every Broken team on the table, with its leaders. */
void coc_rout_broken(struct game *game);

/* leaders.c */

extern const struct command coc_leader_commands[];
extern const struct command coc_leader_hit_answers[];
extern const struct command coc_which_leader_answers[];

int coc_orders(const struct game *game, const struct piece *leader);
bool coc_is_senior(const struct piece *leader);

/* How many leaders are with the group, stunned or not. `first` may be NULL. */
int coc_leaders_with(const struct game *game, const struct group *group, struct piece **first);
void coc_kill_leader(struct game *game, struct piece *leader);

/* Moves a team's leaders to another, or with NULL leaves them alone. */
void coc_move_leaders(struct game *game, const struct piece *from, const struct piece *to);

/* Asks what became of the leader who took a hit meant for this team. */
bool coc_ask_leader_hit(struct game *game, const struct piece *team);
bool coc_attaching(struct game *game, struct piece *leader, struct piece *troops);

/* burst.c */

enum burst_counter { COUNTER_KILLS, COUNTER_SHOCK, COUNTER_LEADER };

extern const struct command coc_burst_commands[];

void coc_burst(const struct game *game, const struct burst *burst, struct buffer *command);
bool coc_leader_could_take_it(const struct game *game, const struct piece *selected,
			      const struct burst *burst);

/* forces.c */

extern const struct command coc_force_commands[];

/* table.c */

extern const struct command coc_table_commands[];

/* Adds a thing to the table under the first free name like this one. NULL if refused. */
struct piece *coc_place(struct game *game, enum coc_kind kind, const char *name);
void coc_table_end_phase(struct game *game);
void coc_clear_smoke(struct game *game);
void coc_spend_ammunition(struct game *game);

/* Lifts a Jump-Off Point's block, if neither a fifth column nor a strike still holds it. */
void coc_unblock(struct game *game, struct piece *jop);

/* hooks.c */

bool coc_begin(struct game *game);
bool coc_marking(struct game *game, struct piece *piece, int marker, bool on);
bool coc_entering(struct game *game, struct piece *troops, struct piece *terrain);
bool coc_removing(struct game *game, struct piece *piece);
bool coc_added(struct game *game, struct piece *piece);
bool coc_corrected(struct game *game, struct piece *piece, const char *key);
const char *coc_check(const struct game *game);
void coc_json(const struct game *game, struct buffer *json);

/* turn_end.c */

extern const char *const coc_step_words[];

/* Carries out the step in hand, and moves on to the next. */
void coc_do_step(struct game *game);
void coc_look_ahead(struct game *game);
void coc_checklist(const struct game *game, struct checklist *list);
const char *coc_step_title(enum coc_step step);

/* steps.c */

extern const struct command coc_immobilised_answers[];
extern const struct command coc_building_answers[];

void coc_recover_leaders(struct game *game);
void coc_clear_markers(struct game *game);
void coc_lose_captured_jops(struct game *game);
void coc_judge_units(struct game *game);
void coc_test_vehicles(struct game *game);
void coc_test_buildings(struct game *game);

/* events.c */

#define EVENT_HEADING "random-event"

extern const struct command coc_random_event_answers[];
extern const struct command coc_rain_answers[];
extern const struct command coc_block_jop_answers[];
extern const struct command coc_strike_area_answers[];
extern const struct command coc_strike_answers[];

void coc_ask_random_event(struct game *game);
void coc_show_random_events(const struct game *game, const struct question *question,
			    struct view *view);

/* Answers a question by passing it over. */
bool coc_skip_question(struct game *game, const struct args *args);

/* reinforcements.c */

struct reinforce {
	int men; /* still to place, this one included */
};

extern const struct field coc_reinforce_fields[];
extern const struct command coc_reinforcements_answers[];
extern const struct command coc_reinforce_answers[];

/* The views: roster.c, condition.c, status.c, dice_panel.c, table_panels.c and explain.c. */

void coc_show_roster(const struct game *game, int side, struct view *view);
void coc_show_headline(const struct game *game, struct view *view);
void coc_show_side(const struct game *game, int side, struct view *view);
void coc_show_waiting(const struct game *game, struct view *view);
void coc_show_losses(const struct game *game, int side, struct view *view);
int coc_gauge(const struct game *game, int side);
void coc_show_dice(const struct game *game, struct view *view);
void coc_show_markers(const struct game *game, struct view *view);
void coc_show_turn_end(const struct game *game, struct view *view);
void coc_show_on_table(const struct game *game, struct view *view);
void coc_explain(const struct game *game, const struct piece *piece, struct view *view);

/* How a leader, team, unit or vehicle stands, in at most `room` columns if it can be. */
void coc_show_condition(const struct game *game, const struct piece *piece, int room,
			struct view *view);

/* What became of a piece that has left the table: "routed", "wrecked". */
const char *coc_fate(const struct game *game, const struct piece *piece);

/* " PINNED " or " BROKEN ", as a badge. */
void coc_show_badge(enum team_status status, struct view *view);

/* "2 rounds", "to Turn End": how long a thing on the table has left. */
struct phrase coc_effect_phrase(const struct game *game, const struct piece *piece);

/* keys.c, topics.c and lessons.c */

extern const struct key coc_keys[];
extern const struct topic coc_topics[];
extern const struct lesson coc_lessons[];

#endif
