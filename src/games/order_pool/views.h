/* What the players see of Order Pool, and what they can do. */
#pragma once

#include "adjutant/ruleset.h"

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
