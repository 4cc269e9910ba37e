/* The commands for fire and close combat. */
#pragma once

#include "adjutant/command.h"

extern const struct command fire_commands[];

extern const struct command assault_commands[];

void assault_show_question(const struct game *game, const struct question *question,
			   struct view *view);
/* Whether a drawn close combat is waiting to be fought again. */
bool assault_is_drawn(const struct game *game);
