/* Periods: what it keeps about the game and each piece, and what its files share. */
#pragma once

#include "../common/steps.h"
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

/* A side, as it stood when the initiative was settled. */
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
	int flanking; /* a secret: ask flank_has_revealed */
};

enum flank_status { FLANK_SECRET, FLANK_ANNOUNCED, FLANK_ARRIVED };

struct flank {
	int edge;
	int arrives;
	int revealed;
};

/* An air strike or a fire mission. */
struct mission {
	int due;
	int side; /* that called for it, or 0 if that was not said */
};

GAME_RECORD(periods, periods_of);
SIDE_RECORD(force, force_of);
PIECE_RECORD(periods_unit, unit_of, KIND_BIT(KIND_UNIT));
PIECE_RECORD(flank, flank_of, KIND_BIT(KIND_FLANK));
PIECE_RECORD(mission, mission_of, KIND_BIT(KIND_STRIKE) | KIND_BIT(KIND_FIRE_MISSION));

enum player { PLAYER_BOTH, PLAYER_FIRST, PLAYER_SECOND };
enum activity { ACTIVITY_OTHER, ACTIVITY_MOVE, ACTIVITY_FIRE };

struct step_rule {
	const char *title; /* for one player's step, what follows his name */
	enum player player;
	enum activity activity;
	const char *note;
};

extern const char *const periods_steps[];
extern const struct step_rule periods_step_rules[];

const struct step_rule *period_step(const struct game *game);
int period_actor(const struct game *game, int step);
/* "Air attacks", or "Blue fires back". */
struct phrase period_step_title(const struct game *game, int step);
void period_begin_step(struct game *game, int step);

extern const struct command periods_sequence_commands[];

void period_checklist(const struct game *game, struct checklist *list);

extern const struct question_kind periods_questions[QUESTION_COUNT];

void initiative_count(struct game *game);
void initiative_judge(struct game *game);
/* Until the first period begins, the initiative follows the forces' recce. */
void initiative_recount(struct game *game);
/* The same, for a change to a score or to the kind of battle. */
void initiative_rejudge(struct game *game);
/* Begins the first period if the first player is known, and otherwise asks. */
void initiative_open(struct game *game);
void initiative_ask(struct game *game);
struct phrase initiative_score(const struct game *game, int side);
void initiative_show(const struct game *game, struct view *view);
void initiative_page(const struct game *game, struct view *view);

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
bool flank_awaits_contact(const struct game *game);
struct phrase flank_phrase(const struct game *game, const struct piece *piece);
void flank_settle(struct game *game);
/* After a correction, a march whose period is still to come has not arrived. */
void flank_postpone(struct game *game);

/* Whether a side could give the order now, for all that its enemy knows. */
bool flank_is_open(const struct game *game);

extern const struct command fighting_commands[];

bool unit_may_move(const struct game *game, const struct piece *unit);
bool unit_may_fire(const struct game *game, const struct piece *unit);

extern const struct marker periods_markers[];
extern const struct command periods_marker_commands[];

/* Whether the unit has a marker that loses a period in the last step. */
bool period_counts_down(const struct game *game, const struct piece *unit);

/* Whether it has any marker but AA overwatch, which is an order and no harm. */
bool period_may_test_morale(const struct game *game, const struct piece *unit);

extern const struct command mission_commands[];

/* The kind of mission that a step resolves, or 0. */
int mission_kind_of_step(int step);
struct phrase missions_due(const struct game *game, int kind);
void missions_resolve(struct game *game, int kind);
struct phrase mission_phrase(const struct game *game, const struct piece *piece);

extern const struct field periods_fields[];
extern const struct kind periods_kinds[KIND_COUNT];
extern const struct command periods_piece_commands[];

void periods_headline(const struct game *game, struct view *view);
void periods_side(const struct game *game, int side, enum detail detail, struct view *view);
void periods_condition(const struct game *game, const struct piece *piece, enum detail detail,
		       struct view *view);
void periods_waiting(const struct game *game, struct view *view);
void periods_explain(const struct game *game, const struct piece *piece, struct view *view);
void periods_on_table(const struct game *game, struct view *view);

extern const struct panel periods_panels[];
extern const struct action periods_actions[];
extern const struct topic periods_topics[];

extern const struct narrator periods_narrator;
