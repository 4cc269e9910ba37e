/* The table-side screen, for any game. */
#pragma once

#include "adjutant/ruleset.h"
#include "adjutant/session.h"
#include "curses/widgets/screen.h"

/* Takes over the session. It shows the briefing of a new game, or what goes back on the table. */
void table_open(struct screen *screen, struct session *session, bool is_new,
		const struct problems *warnings);

/* Takes over the set-up, saves it as a new game and opens it. False if it could not be saved. */
bool table_begin(struct screen *screen, struct setup *setup, struct problems *problems);

/* Plays a ruleset's lessons on a game that is not saved. */
bool table_begin_tutorial(struct screen *screen, const struct ruleset *ruleset,
			  struct problems *problems);
