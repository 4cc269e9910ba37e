/* A seat at the game that playing.h plays, for tests of what a front end is given. */
#pragma once

#include "playing.h"

/* Takes a new seat, in place of any before it. */
struct seat *sit(enum viewer viewer);
/* Catches up with the game, and selects the piece with this path. */
void choose(const char *path);
/* The first command of the game that begins so. */
const struct command *command_begun(const char *start);
/* The choices' texts, separated by commas. The choices are freed. */
struct phrase texts_of(struct choices *choices);
