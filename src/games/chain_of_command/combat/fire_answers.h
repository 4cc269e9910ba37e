/*
 * A volley's rolls. Each team's kills and Shock wait in its record until the last effect is known,
 * so that they land as one burst whatever is recorded, undone or saved in between.
 */
#pragma once

#include "volley.h"

extern const struct command fire_to_hit_answers[];
extern const struct command fire_effect_answers[];
extern const struct field fire_to_hit_fields[];
extern const struct field fire_effect_fields[];

void fire_show_to_hit(const struct game *game, const struct question *question, struct view *view);
void fire_show_effect(const struct game *game, const struct question *question, struct view *view);
/* Once no effect is left to roll, applies a volley's kills and Shock. True if there were any. */
bool fire_land(struct game *game);

/* Shares the hits among the targets, and asks for the effect on each. */
void fire_ask_effects(struct game *game, const struct to_hit *aim, const struct targets *targets,
		      int hits);
