/* Whether an order gets through, on 2D6 against two command ratings. */
#pragma once

#include "adjutant/command.h"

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
