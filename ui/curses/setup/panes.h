/* The frames, message and keys that every set-up screen has. */
#pragma once

#include "adjutant/plan.h"
#include "curses/widgets/list.h"
#include "curses/widgets/screen.h"

/* The frames between the title bar and the message. `left` and `right` share an edge. */
struct panes {
	struct rect whole;
	struct rect left;
	struct rect right;
	struct rect message;
};

struct panes panes_of(const struct canvas *canvas);

/* Draws a frame's caption: the side's name as a badge, a platoon's own name, and some text. */
void pane_caption_side(struct canvas *canvas, struct rect frame, const struct plan *plan, int owner,
		       const char *text);

/* Draws a list inside a frame. Its cursor shows only while it has the keyboard. */
void pane_draw_list(struct canvas *canvas, struct rect frame, struct list *list,
		    const struct view *rows, bool has_keys);

/* Begins a row with "[MARK] ". */
void pane_add_checkbox(struct view *rows, const char *mark);

/* Draws the title bar: "New game · PLACE", and the game's name. */
void panes_draw_title(struct canvas *canvas, const struct plan *plan, const char *place);

/* These draw the plan's message, or the help if there is no message. */
void panes_draw_message(struct canvas *canvas, const struct plan *plan, const struct view *help);
void panes_draw_help(struct canvas *canvas, const struct plan *plan, const char *help);

/* Draws the key bar, adding Esc to the hints, and undo if there is anything to undo. */
void panes_draw_keys(struct canvas *canvas, const struct plan *plan, struct hints *hints);

/*
 * Clears the message, and handles u and Esc. Returns whether the event was one of those. An undo
 * that adds or removes a platoon could leave a screen showing the wrong one, so it closes every
 * screen above the overview, which then does the undoing.
 */
bool panes_handle(struct layer *layer, struct plan *plan, const struct event *event);
