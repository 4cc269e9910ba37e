/* The lines of a save's opening that hold its missions. */
#pragma once

#include "adjutant/game.h"
#include "line.h"

void missions_write(struct journal *journal, const struct setup *setup);

/* Whether a line of this kind is one of them. */
bool is_mission_line(const struct line *line);
/* False if it is not sound. */
bool mission_line_read(struct setup *setup, const struct line *line, struct phrase *error);
/* Once all have been read: whether they are safe to play. */
bool missions_are_sound(const struct setup *setup);
