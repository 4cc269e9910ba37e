/* Order Pool: what it keeps about the game and each piece, and what its files share. */
#pragma once

#include "../common/sequence.h"
#include "../common/units.h"
#include "adjutant/narrator.h"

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

/* ruleset.c */

extern const char *const pool_morale_words[];

/* sequence.c */

extern const char *const pool_steps[];
extern const struct sequence pool_sequence;
extern const struct command pool_sequence_commands[];
extern const struct command pool_answers[];
extern const struct command bid_answers[];
extern const struct command open_bid_answers[];
extern const struct command bid_roll_off_answers[];

const char *pool_step_title(int step);
void pool_checklist(const struct game *game, struct checklist *list);
void pool_show_question(const struct game *game, const struct question *question,
			struct view *view);
void bid_show_question(const struct game *game, const struct question *question, struct view *view);
/* Whether everybody may know the side's bid. Until then, nothing that they see may depend on it. */
bool bids_are_known(const struct game *game, int side);
void bids_clear(struct game *game);
/* Makes the side active if it has orders, or else the other; with neither, the Turn ends. */
void orders_offer_to(struct game *game, int side);
/* Goes to the Turn's end. `why` begins the sentence that says so. */
void orders_end(struct game *game, const char *why);

/* orders.c */

extern const struct command order_commands[];
extern const struct field order_test_fields[];
extern const struct command general_answers[];
extern const struct command order_test_answers[];

/* Whether the unit has carried out as many orders as one Turn allows. */
bool order_cap_reached(const struct game *game, const struct piece *unit);
bool order_is_possible(const struct game *game, const struct piece *unit);
/* Brings an open test, and whose go it is, into line with any correction. */
void orders_settle(struct game *game);
/* The score needed on 2D6. `general` is NULL for a side that has none left. */
int order_test_needed(const struct game *game, const struct piece *unit,
		      const struct piece *general);
struct phrase order_test_odds(int needed);
/* Adds a row for each General that the unit might test with. */
void order_test_show_generals(const struct game *game, const struct piece *unit, struct view *view);
void general_show_question(const struct game *game, const struct question *question,
			   struct view *view);
void order_test_show_question(const struct game *game, const struct question *question,
			      struct view *view);

/* views.c */

extern const struct panel pool_panels[];
extern const struct action pool_actions[];

void pool_headline(const struct game *game, struct view *view);
void pool_condition(const struct game *game, const struct piece *piece, enum detail detail,
		    struct view *view);
/* How far a unit has gone towards broken. */
struct meter pool_meter(const struct game *game, const struct piece *piece);
void pool_waiting(const struct game *game, struct view *view);
void pool_explain(const struct game *game, const struct piece *piece, struct view *view);
void pool_on_table(const struct game *game, struct view *view);
int pool_gauge(const struct game *game, int side);
void pool_side(const struct game *game, int side, enum detail detail, struct view *view);
struct meter pool_score(const struct game *game, int side);

/* narrator.c */

extern const struct narrator pool_narrator;
