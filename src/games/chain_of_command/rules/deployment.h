/* Bringing units on to the table. */
#pragma once

#include "adjutant/command.h"

/* Brings on the whole unit that the piece belongs to, with its leaders, if it is not on yet. */
void coc_deploy(struct game *game, struct piece *piece);

bool coc_is_deployed(const struct game *game, const struct piece *piece);
bool coc_is_adjutant(const struct game *game, const struct piece *piece);
/* Brings on a unit that has just been added, without a word. An Adjutant works off the table. */
void coc_deploy_added(struct game *game, struct piece *piece);

/* Remembers what a unit has fired at or charged, whichever of its teams did so. */
void coc_note_target(struct game *game, const struct piece *attacker, const struct piece *target);
/* The path of that target while it is on the table, for a form to suggest; or else "". */
struct phrase coc_last_target(const struct game *game, const struct piece *attacker);

/* Whether nobody is left off the table to send this force's units on, so that they must roll. */
bool coc_deploys_on_a_roll(const struct game *game, int force);
/* Whether the piece is troops who are off the table, and must make that roll. */
bool coc_must_roll_to_deploy(const struct game *game, const struct piece *piece);
/* "4+ (unchecked)". */
struct phrase coc_deploy_score(const struct game *game);

extern const struct command coc_deployment_commands[];
extern const struct command coc_deploy_answers[];
