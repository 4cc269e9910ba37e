/* Weapons. Each is one of the rulebook's open words, with a row among the small arms or the crewed
 * weapons. */
#pragma once

#include "records.h"

const char *weapon_word(const struct game *game, int weapon);
/* "belt LMG". */
struct phrase weapon_name(const struct game *game, int weapon);
bool weapon_is_crewed(const struct game *game, int weapon);
/* A figure from its row of small_arms or crewed_weapons, and that row's label. */
int weapon_figure(const struct game *game, int weapon, int column);
const char *weapon_label(const struct game *game, int weapon);
/* Its figure in a table that need not have a row for it; 0 if it has none. */
int weapon_extra(const struct game *game, const char *table, int weapon, int column);
/* As figure_need, for its row of a table that need not have one. */
bool weapon_need_row(struct game *game, const char *table, int weapon);
/* How many of a team's men do not serve its weapon, and so use its `arms`. */
int weapon_spare_men(const struct game *game, const struct troops *team);
/* Whether anyone in the team has a sniper's rifle. */
bool weapon_is_snipers(const struct game *game, const struct troops *team);
