/* The `move` command: who may go where, and what follows from the roll. */
#pragma once

#include "adjutant/command.h"

extern const struct command move_commands[];
extern const struct command move_answers[];
extern const struct field move_fields[];

void move_show(const struct game *game, const struct question *question, struct view *view);
