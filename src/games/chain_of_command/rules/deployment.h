/* Bringing units on to the table. */
#pragma once

#include "adjutant/game.h"

/* Brings on the whole unit that the piece belongs to, with its leaders, if it is not on yet. */
void coc_deploy(struct game *game, struct piece *piece);

bool coc_is_deployed(const struct game *game, const struct piece *piece);

/* Remembers what a unit has fired at or charged, whichever of its teams did so. */
void coc_note_target(struct game *game, const struct piece *attacker, const struct piece *target);
/* The path of that target while it is on the table, for a form to suggest; or else "". */
struct phrase coc_last_target(const struct game *game, const struct piece *attacker);
