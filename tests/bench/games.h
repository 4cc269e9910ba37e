/* Games of The Crossroads for the benchmark to measure. */
#pragma once

#include "adjutant/session.h"

/* After this many commands, or the few more that finish a Phase. The caller frees it. */
struct session *game_of(int commands);

/* In a child process, so that the benchmark stays small and its forks quick. */
void save_game_of(int commands, const char *path);
