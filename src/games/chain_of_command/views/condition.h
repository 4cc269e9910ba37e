/* How each leader, team, unit and vehicle stands. Even the least detail gives its status. */
#pragma once

#include "../rules/records.h"

void coc_show_condition(const struct game *game, const struct piece *piece, enum detail detail,
			struct view *view);
/* What became of a piece that has left the table: "routed", "wrecked". */
const char *coc_fate(const struct game *game, const struct piece *piece);
/* " PINNED " or " BROKEN ", as a badge. */
void coc_show_badge(enum team_status status, struct view *view);

/* The Shock on a group, for the piece whose row stands for it. */
struct meter coc_meter(const struct game *game, const struct piece *piece);
/* Adds an item with its tag and its uses. */
void coc_show_item(const struct piece *item, enum detail detail, struct view *view);
/* The usual abbreviation of a rank or a weapon, or else the start of the name. */
struct phrase coc_short_name(const char *name);
