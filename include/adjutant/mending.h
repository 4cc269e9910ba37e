/* Walking through the log to an entry, and writing the revision that changes it or strikes it out.
 */
#pragma once

#include "adjutant/seat.h"

struct logged {
	struct entry entry; /* it has at least one line */
	int number;	    /* among the session's entries */
	int step;	    /* its number for `revise`, or 0 if the viewer cannot revise it */
};

/* The end of the log as a seat may see it, oldest first, with a cursor on one entry. */
struct log_walk {
	struct logged *items;
	int count;
	int capacity;
	int cursor;
};

/* Reads at least `rows` lines, if there are so many. The cursor starts on the last entry. */
void log_walk_begin(struct log_walk *walk, const struct seat *seat, int rows);
void log_walk_free(struct log_walk *walk);

/* "2.7" for a line that begins a Phase, and otherwise "". `last` is when the line before it
 * happened, and is moved on. */
struct phrase log_stamp(const struct entry *entry, int line, struct moment *last);

/* "German phone"; or "" if there is no such force, as for an entry that came from no phone. */
struct phrase phone_name(const struct game *game, int force);
/* Adds one of an entry's lines to the last row. The first says whose phone gave it, if one did. */
void log_show_line(const struct game *game, const struct entry *entry, int line, struct view *view);

/* Moves to the last entry of a Phase so many later, or earlier if the count is negative. */
void log_walk_phases(struct log_walk *walk, int count);

/* Why an entry cannot be revised, as a sentence; or NULL if it can. */
const char *logged_why_fixed(const struct logged *logged);

/* Adds the pieces that could take the place of the first that a command names. Each choice's text
 * is the whole command with that piece in it. */
void offer_other_pieces(const struct seat *seat, const char *command, struct choices *choices);
