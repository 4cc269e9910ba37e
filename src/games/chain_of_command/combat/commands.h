/* The commands for fire, close combat and damage to vehicles. */
#pragma once

#include "adjutant/command.h"

extern const struct command fire_commands[];

extern const struct command assault_commands[];

void assault_show_question(const struct game *game, const struct question *question,
			   struct view *view);
/* Whether a drawn close combat is waiting to be fought again. */
bool assault_is_drawn(const struct game *game);

extern const struct field damage_fields[];
extern const struct command damage_commands[];

/* The table for so many net hits on this vehicle; or its hull's highest, if it has none so high. */
const struct result_table *damage_table(const struct game *game, const struct piece *vehicle,
					int net);
const char *damage_misfit(const struct game *game, const struct piece *piece, const void *data);
bool damage_apply(struct game *game, struct piece *piece, const void *data);
