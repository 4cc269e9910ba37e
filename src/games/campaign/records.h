/* What Map Campaign keeps about the game and each piece. */
#pragma once

#include "adjutant/piece.h"
#include "adjutant/question.h"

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
	int morale; /* follows from base_morale, but is stored so that files and `set` can give it
		     */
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

/* Terrain: a fortress, if it has a full value. */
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
