/* A volley's working and its odds, as the players see them. */
#pragma once

#include "volley_odds.h"

/* Fills the outcome's page with as much as there is room for. `odds` may be NULL. */
void volley_page(const struct game *game, const struct volley *volley,
		 const struct volley_odds *odds, struct outcome *outcome);

/* On one row. */
void volley_show_brief_odds(const struct volley_odds *odds, struct view *view);
