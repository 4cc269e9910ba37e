/* A volley's working and its odds, as the players see them. */
#pragma once

#include "volley_odds.h"

/* A row for all the targets, or one for each if their cover differs. None may be in a bunker. */
void volley_show_cover(const struct game *game, const struct to_hit *aim,
		       const struct targets *targets, struct view *view);

/* Fills the outcome's page with as much as there is room for. `odds` may be NULL. */
void volley_page(const struct game *game, const struct volley *volley,
		 const struct volley_odds *odds, struct outcome *outcome);

/* On one row. */
void volley_show_brief_odds(const struct volley_odds *odds, struct view *view);
