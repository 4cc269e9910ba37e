/* What the players see of Periods, and what they can do. */
#pragma once

#include "adjutant/ruleset.h"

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
