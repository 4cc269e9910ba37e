/* Bringing units on to the table. */
#pragma once

#include "adjutant/command.h"

/* Brings on the whole unit that the piece belongs to, with its leaders, if it is not on yet. */
void coc_deploy(struct game *game, struct piece *piece);

bool coc_is_deployed(const struct game *game, const struct piece *piece);
/*
 * Brings on a unit that has just been added, and logs that if `is_told`. An Adjutant and a pre-game
 * barrage work off the table, and troops under the enemy's barrage must roll first.
 */
void coc_deploy_added(struct game *game, struct piece *piece, bool is_told);

/* Remembers what a unit has fired at or charged, whichever of its teams did so. */
void coc_note_target(struct game *game, const struct piece *attacker, const struct piece *target);
/* The path of that target while it is on the table, for a form to suggest; or else "". */
struct phrase coc_last_target(const struct game *game, const struct piece *attacker);

/* Why a unit rolls to deploy: no senior leader or Adjutant is off the table to send it on, or the
 * enemy has a pre-game barrage. */
enum deploy_roll { DEPLOY_UNSENT, DEPLOY_UNDER_BARRAGE };

/* What the question of such a roll keeps. */
struct deploying {
	int under_barrage;
};

/* Whether this force's units must make that roll. */
bool coc_must_roll(const struct game *game, int force, enum deploy_roll roll);
/* Whether the piece is troops who are off the table, and must make either. */
bool coc_must_roll_to_deploy(const struct game *game, const struct piece *piece);
/* "4+ (unchecked)". */
struct phrase coc_deploy_score(const struct game *game, enum deploy_roll roll);
/* "4+ to deploy (unchecked)", with the score of each roll that is needed; or "". */
struct phrase coc_deploy_terms(const struct game *game, int force);

extern const struct field coc_deploy_fields[];
extern const struct command coc_deployment_commands[];
extern const struct command coc_deploy_answers[];
