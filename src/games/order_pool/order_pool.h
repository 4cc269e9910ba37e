/* Order Pool: what it keeps about the game and each piece, and what its files share. */
#pragma once

#include "../common/steps.h"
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

extern const char *const pool_steps[];

const char *pool_step_title(int step);
/* `why` begins the sentence that says the Turn is over. */
void orders_end(struct game *game, const char *why);
void pool_go_to_step(struct game *game, enum pool_step step, int active);
/* Makes the side active if it has orders, or else the other; with neither, the Turn ends. */
void orders_offer_to(struct game *game, int side);

extern const struct command pool_answers[];
extern const struct command pool_turn_commands[];

void pool_begin_turn(struct game *game);
void pool_show_question(const struct game *game, const struct question *question,
			struct view *view);
void pool_checklist(const struct game *game, struct checklist *list);

extern const struct command bid_answers[];
extern const struct command open_bid_answers[];
extern const struct command bid_roll_off_answers[];

/* Asks for whatever is still needed to settle the bidding. */
void bids_ask(struct game *game);
void bids_clear(struct game *game);
bool bids_are_known(const struct game *game, int side);
void bid_show_question(const struct game *game, const struct question *question, struct view *view);

extern const struct command order_commands[];

bool order_cap_reached(const struct game *game, const struct piece *unit);
bool order_is_possible(const struct game *game, const struct piece *unit);
void orders_settle(struct game *game);

extern const struct field order_test_fields[];
extern const struct command general_answers[];
extern const struct command order_test_answers[];

/* `general` is NULL for a side that has none left. */
int order_test_needed(const struct game *game, const struct piece *unit,
		      const struct piece *general);
struct phrase order_test_odds(int needed);
void order_test_begin(struct game *game, const struct piece *unit);
void order_test_settle(struct game *game);
/* A row for each General that the unit might test with. */
void order_test_show_generals(const struct game *game, const struct piece *unit, struct view *view);
void general_show_question(const struct game *game, const struct question *question,
			   struct view *view);
void order_test_show_question(const struct game *game, const struct question *question,
			      struct view *view);

extern const char *const pool_morale_words[];
extern const struct field pool_game_fields[];
extern const struct kind pool_kinds[KIND_COUNT];
extern const struct command pool_piece_commands[];

void pool_headline(const struct game *game, struct view *view);
void pool_condition(const struct game *game, const struct piece *piece, enum detail detail,
		    struct view *view);
void pool_waiting(const struct game *game, struct view *view);
void pool_explain(const struct game *game, const struct piece *piece, struct view *view);
void pool_on_table(const struct game *game, struct view *view);
int pool_gauge(const struct game *game, int side);

extern const struct panel pool_panels[];
extern const struct action pool_actions[];
extern const struct topic pool_topics[];

/* How far a unit has gone towards broken. */
struct meter pool_meter(const struct game *game, const struct piece *piece);

extern const struct narrator pool_narrator;
