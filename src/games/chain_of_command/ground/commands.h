/* The commands for movement and lines of sight. */
#pragma once

#include "adjutant/command.h"

extern const struct command move_commands[];
extern const struct command move_answers[];
extern const struct field move_fields[];

void move_show(const struct game *game, const struct question *question, struct view *view);

extern const struct command sight_commands[];
