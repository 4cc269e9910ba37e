/* A shot's three rolls. */
#pragma once

#include "shot.h"

extern const struct field shot_fields[];
extern const struct command shot_aim_answers[];
extern const struct command shot_pierce_answers[];
extern const struct command shot_save_answers[];

/* Asks the force for the aim; or for the strikes, if the shot is not aimed. */
void shot_begin(struct game *game, int force, const struct piece *vehicle, const struct shot *shot);
/* The chances of what is still to be rolled. */
void shot_show_question(const struct game *game, const struct question *question,
			struct view *view);
