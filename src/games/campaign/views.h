/* What the players see of Map Campaign, and what they can do. */
#pragma once

#include "adjutant/ruleset.h"

void campaign_side(const struct game *game, int side, enum detail detail, struct view *view);
void campaign_condition(const struct game *game, const struct piece *piece, enum detail detail,
			struct view *view);
void campaign_roster(const struct game *game, int side, enum detail detail, struct view *view);
void campaign_waiting(const struct game *game, struct view *view);
void campaign_explain(const struct game *game, const struct piece *piece, struct view *view);
void campaign_on_table(const struct game *game, struct view *view);
int campaign_gauge(const struct game *game, int side);

extern const struct panel campaign_panels[];
extern const struct action campaign_actions[];
extern const struct topic campaign_topics[];

/* What is left of a stack's strength. */
struct meter campaign_meter(const struct game *game, const struct piece *piece);
