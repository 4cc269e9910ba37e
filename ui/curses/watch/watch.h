/* A screen that follows a saved game while another program plays it. It never writes or locks. */
#pragma once

#include "adjutant/session.h"
#include "curses/widgets/screen.h"

/* Takes over the session, which was read from `path`. The path must outlast the screen. */
void watch_open(struct screen *screen, struct session *session, const char *path);
