/* The panels beside the rosters, and the checklist. */
#pragma once

#include "adjutant/ruleset.h"

void coc_checklist(const struct game *game, struct checklist *list);
void coc_show_dice(const struct game *game, struct view *view);
void coc_show_markers(const struct game *game, struct view *view);
void coc_show_turn_end(const struct game *game, struct view *view);
void coc_show_on_table(const struct game *game, struct view *view);
/* "2 rounds", "to Turn End": how long a thing on the table has left. */
struct phrase coc_effect_phrase(const struct game *game, const struct piece *piece);
void terrain_panel(const struct game *game, struct view *view);
