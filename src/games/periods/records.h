/* What Periods keeps about the game and each piece. */
#pragma once

#include "adjutant/piece.h"
#include "adjutant/question.h"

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
