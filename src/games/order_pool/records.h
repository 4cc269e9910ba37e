/* What Order Pool keeps about the game and each piece. */
#pragma once

#include "adjutant/piece.h"
#include "adjutant/question.h"

enum { KIND_SIDE = 1, KIND_UNIT, KIND_GENERAL, KIND_TERRAIN, KIND_COUNT };

enum {
	QUESTION_POOL = QUESTION_OWN,
	QUESTION_BID,
	QUESTION_OPEN_BID,
	QUESTION_ROLL_OFF,
	QUESTION_GENERAL,
	QUESTION_ORDER_TEST,
	QUESTION_COUNT,
};

enum pool_step { STEP_POOLS = 1, STEP_BIDS, STEP_ORDERS, STEP_TURN_END };
enum { POOL_DICE = 2, TEST_DICE = 2, WORST_RATING = 12, MOST_ORDERS = 999 };

struct order_pool {
	int passed; /* the last thing done was a pass */
};

/* A side. */
struct pool {
	int orders;
	int pool; /* as it was rolled this Turn; 0 until then */
	int bid;  /* a secret, unless bids_are_known */
	int has_bid;
};

enum morale { MORALE_CONFIDENT, MORALE_STEADY, MORALE_NERVOUS, MORALE_WAVERING, MORALE_BROKEN };

struct pool_unit {
	int command;
	int orders; /* its successes this Turn */
	int morale;
};

struct pool_general {
	int command;
};

struct order_test {
	int general; /* 0 if the side has none left */
	int needed;
};

GAME_RECORD(order_pool, order_pool_of);
SIDE_RECORD(pool, pool_of);
PIECE_RECORD(pool_unit, unit_of, KIND_BIT(KIND_UNIT));
PIECE_RECORD(pool_general, general_of, KIND_BIT(KIND_GENERAL));
QUESTION_RECORD(order_test, order_test_of, QUESTION_ORDER_TEST);
