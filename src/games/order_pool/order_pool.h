/* Order Pool: its records, and what its files share. */
#ifndef GAMES_ORDER_POOL_H
#define GAMES_ORDER_POOL_H

#include "../common/steps.h"
#include "../common/units.h"
#include "adjutant/memory.h"

enum { KIND_SIDE = 1, KIND_UNIT, KIND_GENERAL, KIND_TERRAIN, KIND_COUNT };

enum {
	QUESTION_POOL = 1,
	QUESTION_BID,
	QUESTION_OPEN_BID,
	QUESTION_ROLL_OFF,
	QUESTION_GENERAL,
	QUESTION_ORDER_TEST,
	QUESTION_COUNT,
};

enum step { STEP_POOLS = 1, STEP_BIDS, STEP_ORDERS, STEP_TURN_END };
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

struct unit {
	int command;
	int orders; /* its successes this Turn */
	int morale;
};

struct general {
	int command;
};

struct order_test {
	int general; /* 0 if the side has none left */
	int needed;
};

static inline struct order_pool *order_pool_of(const struct game *game)
{
	return (struct order_pool *)game->state->data;
}

static inline struct pool *pool_of(const struct game *game, int side)
{
	return piece_data(&game->state->pieces[side]);
}

static inline struct unit *unit_of(const struct piece *piece)
{
	return piece_data(piece);
}

static inline struct general *general_of(const struct piece *piece)
{
	return piece_data(piece);
}

/* pieces.c */
extern const char *const pool_morale_words[];
extern const struct field pool_game_fields[];
extern const struct kind pool_kinds[KIND_COUNT];
extern const struct command pool_piece_commands[];

/* turn.c */
extern const char *const pool_steps[];
extern const char *const pool_step_titles[];
extern const struct command pool_answers[];
extern const struct command pool_turn_commands[];
void pool_go_to_step(struct game *game, enum step step, int active);
void pool_begin_turn(struct game *game);
void pool_show_question(const struct game *game, const struct question *question,
			struct view *view);
void pool_checklist(const struct game *game, struct checklist *list);

/* bids.c */
extern const struct command bid_answers[];
extern const struct command open_bid_answers[];
extern const struct command bid_roll_off_answers[];
/* Asks for whatever is still needed to settle the bidding. */
void bids_ask(struct game *game);
void bids_clear(struct game *game);
bool bids_are_known(const struct game *game, int side);
void bid_show_question(const struct game *game, const struct question *question, struct view *view);

/* orders.c */
extern const struct command order_commands[];
/* Makes the side active if it has orders, or else the other; with neither, the Turn ends. */
void orders_offer_to(struct game *game, int side);
bool order_cap_reached(const struct game *game, const struct piece *unit);
bool order_is_possible(const struct game *game, const struct piece *unit);
void orders_settle(struct game *game);

/* order_test.c */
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

/* views.c */
void pool_headline(const struct game *game, struct view *view);
void pool_side(const struct game *game, int side, struct view *view);
void pool_roster(const struct game *game, int side, struct view *view);
void pool_waiting(const struct game *game, struct view *view);
void pool_explain(const struct game *game, const struct piece *piece, struct view *view);
void pool_on_table(const struct game *game, struct view *view);
void pool_losses(const struct game *game, int side, struct view *view);
int pool_gauge(const struct game *game, int side);

/* panels.c */
extern const struct panel pool_panels[];
extern const struct key pool_keys[];

/* topics.c */
extern const struct topic pool_topics[];

#endif
