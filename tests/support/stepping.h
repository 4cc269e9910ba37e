/* What the tests of the games with steps share. */
#pragma once

#include "playing.h"

/* Starts a fixture with these lines in place of its own `rules` line. */
void start_with_rules(const char *fixture, const char *lines);

/* Plays `next` at least once, and until the step comes; march rolls on the way are skipped. */
void go_on_to(const char *step);

/* All that the players can see now must have these words, or must not. */
void assert_shown(const char *words, bool wanted);
