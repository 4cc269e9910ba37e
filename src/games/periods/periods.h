/* Periods: what it keeps about the game and each piece, and what its files share. */
#pragma once

#include "../common/sequence.h"
#include "../common/units.h"
#include "adjutant/narrator.h"

enum {
	KIND_SIDE = 1,
	KIND_UNIT,
	KIND_FLANK,
	KIND_STRIKE,
	KIND_FIRE_MISSION,
	KIND_SCREEN,
	KIND_TERRAIN,
	KIND_SECRET_LABEL,
	KIND_COUNT,
};

enum { QUESTION_MOVE_ORDER = QUESTION_OWN, QUESTION_PRIVILEGE, QUESTION_ROLL_OFF, QUESTION_COUNT };
enum { MARKER_AA_OVERWATCH, MARKER_SUPPRESSED, MARKER_NEUTRALISED, MARKER_DISPERSED };
enum { LONGEST_DELAY = 99 };

enum periods_step {
	STEP_INITIATIVE, /* no step: the first period has yet to begin */
	STEP_AIRCRAFT,
	STEP_PLOT_FIRE,
	STEP_SIGNALS,
	STEP_AA_OVERWATCH,
	STEP_INDIRECT_FIRE,
	STEP_FIRST_MOVE,
	STEP_SECOND_REPLY,
	STEP_FIRST_FIRE,
	STEP_SECOND_MOVE,
	STEP_FIRST_REPLY,
	STEP_SECOND_FIRE,
	STEP_AIR_ATTACKS,
	STEP_MORALE,
	STEP_MARKERS,
};

enum {
	MOVE_STEPS = STEP_BIT(STEP_FIRST_MOVE) | STEP_BIT(STEP_SECOND_MOVE),
	FIRE_STEPS = STEP_BIT(STEP_SECOND_REPLY) | STEP_BIT(STEP_FIRST_FIRE) |
		     STEP_BIT(STEP_FIRST_REPLY) | STEP_BIT(STEP_SECOND_FIRE),
};

/* `steps` has a STEP_BIT for each. */
static inline bool step_is_among(const struct game *game, unsigned steps)
{
	return (steps & STEP_BIT(game->state->step)) != 0;
}

enum battle { BATTLE_ATTACK_DEFENCE, BATTLE_ENCOUNTER };

struct periods {
	int battle;
	int edge; /* the side that won the choice of table edge */
	int contact;
};

enum initiative {
	INITIATIVE_NONE,
	INITIATIVE_EDGE_OR_ORDER,
	INITIATIVE_EDGE_AND_ORDER,
	INITIATIVE_FLANK,
	INITIATIVE_SECRET_FLANK,
};

/* A side's recce and what it won, as they stood when the initiative was settled. */
struct force {
	int recce_halves; /* twice its score, so that ratios are compared in whole numbers */
	int long_range;
	int initiative;
	int notice;
};

enum recce { RECCE_NONE, RECCE_CLOSE, RECCE_LONG_RANGE };
enum moved { MOVED_NONE, MOVED_HALF, MOVED_FULL };

struct periods_unit {
	int recce;
	int elements;
	int moved;
	int fired;    /* in the step in hand */
	int flanking; /* a secret; see flank_has_revealed */
};

enum flank_status { FLANK_SECRET, FLANK_ANNOUNCED, FLANK_ARRIVED };

struct flank {
	int edge;
	int arrives;
	int revealed;
};

/* Its words are the label of the piece that holds this. */
struct secret_label {
	int on;
};

/* An air strike or a fire mission. */
struct strike_call {
	int due;
	int side; /* that called for it, or 0 if that was not said */
};

GAME_RECORD(periods, periods_of);
SIDE_RECORD(force, force_of);
PIECE_RECORD(periods_unit, unit_of, KIND_BIT(KIND_UNIT));
PIECE_RECORD(flank, flank_of, KIND_BIT(KIND_FLANK));
PIECE_RECORD(secret_label, secret_label_of, KIND_BIT(KIND_SECRET_LABEL));
PIECE_RECORD(strike_call, mission_of, KIND_BIT(KIND_STRIKE) | KIND_BIT(KIND_FIRE_MISSION));

/* sequence.c */

extern const char *const periods_steps[];
extern const struct sequence periods_sequence;
extern const struct command periods_sequence_commands[];

/* The names of the units that have a marker which may call for a morale test; or "". */
struct phrase periods_harmed_units(const struct game *game);
void periods_checklist(const struct game *game, struct checklist *list);

/* initiative.c */

extern const struct question_kind periods_questions[QUESTION_COUNT];

/* Scores the recce, and begins the first period or asks what must be settled before it. */
void initiative_begin(struct game *game);
/* Asks the question that the sides' initiative calls for. */
void initiative_ask(struct game *game);
/* Each follows a correction made before the first period, and does nothing after that. The first is
 * for a change to the recce units, and the second for one to a score or to the kind of battle. */
void initiative_recount(struct game *game);
void initiative_rejudge(struct game *game);
/* A side's recce score: "6.5". */
struct phrase initiative_score(const struct game *game, int side);
/* The ratio of the scores and what it wins. The page adds the working. */
void initiative_show(const struct game *game, struct view *view);
void initiative_page(const struct game *game, struct view *view);

/* flank.c. Nothing public may depend on a flank march until it is announced, so the other files
 * learn of one only through these functions. */

extern const char *const flank_edges[];
extern const struct command flank_commands[];

bool flank_is_secret(const struct piece *flank);
/* The side's flank march if the enemy knows of it, else NULL. */
const struct piece *flank_known(const struct game *game, int side);
/* The same; but from a side's own seat, its flank march even while that is a secret. */
const struct piece *flank_seen(const struct game *game, int side);
/* Whether the enemy knows that the unit is away on a flank march. */
bool flank_has_revealed(const struct game *game, const struct piece *unit);
/* Whether the enemy knows which of this unit's side went on the march. */
bool flank_units_are_known(const struct game *game, const struct piece *unit);
/* Whether either side could order a flank march now, as far as its enemy can tell. */
/* Whether the unit is away on a flank march, and the viewer knows it. */
bool flank_is_seen_to_have(const struct game *game, const struct piece *unit);
/* A side's label on its flank march, or on a unit of it, is kept on a secret piece until the enemy
 * knows which units went. */
bool flank_label_in_secret(struct game *game, struct piece *piece, const char *text);
bool secret_label_is_secret(const struct piece *label);
/* Adds that label to the row, if the viewer has one on the piece. */
void flank_show_secret_label(const struct game *game, const struct piece *piece, struct view *view);
bool flank_is_open(const struct game *game);
/* Whether a side has the right to outflank, but must wait for contact. */
bool flank_awaits_contact(const struct game *game);
/* "Blue's flank march will arrive on its left in period 4". */
struct phrase flank_phrase(const struct game *game, const struct piece *piece);
/* Announces each flank march whose notice has begun, or which has arrived. */
void flank_settle(struct game *game);
/* Takes back the arrival of a flank march that a correction has put in the future. */
void flank_postpone(struct game *game);

/* fighting.c. A mission is an air strike or a fire mission. */

extern const struct marker periods_markers[];
extern const struct command fighting_commands[];
extern const struct command periods_marker_commands[];
extern const struct command mission_commands[];

bool unit_may_move(const struct game *game, const struct piece *unit);
bool unit_may_fire(const struct game *game, const struct piece *unit);
/* The names of the missions of this kind that are due; or "". */
struct phrase missions_due(const struct game *game, int kind);
/* Removes the missions that were due in the step in hand, as it ends. */
void missions_take_off(struct game *game);
/* Describes a mission or a smoke screen. */
struct phrase mission_phrase(const struct game *game, const struct piece *piece);

/* views.c */

extern const struct panel periods_panels[];
extern const struct action periods_actions[];

void periods_headline(const struct game *game, struct view *view);
void periods_side(const struct game *game, int side, enum detail detail, struct view *view);
void periods_condition(const struct game *game, const struct piece *piece, enum detail detail,
		       struct view *view);
void periods_waiting(const struct game *game, struct view *view);
void periods_explain(const struct game *game, const struct piece *piece, struct view *view);
void periods_on_table(const struct game *game, struct view *view);

/* narrator.c */

extern const struct narrator periods_narrator;
