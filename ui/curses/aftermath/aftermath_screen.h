/* The aftermath screen: each force's losses, and the way on to the next game. */
#pragma once

#include "adjutant/session.h"
#include "curses/widgets/screen.h"

/* For a game that has an aftermath. It keeps a copy of the session. */
void aftermath_screen_open(struct screen *screen, const struct session *session);
