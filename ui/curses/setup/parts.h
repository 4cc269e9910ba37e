/* What the set-up screens share. */
#ifndef UI_SETUP_PARTS_H
#define UI_SETUP_PARTS_H

#include "adjutant/memory.h"
#include "curses/widgets/list.h"
#include "plan/describe.h"
#include "plan/setting.h"
#include "shelf.h"

/* panes.c */

/* The frames between the title bar and the message. `left` and `right` share an edge. */
struct panes {
	struct rect whole;
	struct rect left;
	struct rect right;
	struct rect message;
};

struct panes panes_of(const struct canvas *canvas);

/* The room for a list in a frame: its cursor stands against the edge, as on the table. */
struct rect pane_list_room(struct rect frame);

/* A frame's caption: the side's name as a badge, and some text after it. */
void pane_caption_side(struct canvas *canvas, struct rect frame, const struct plan *plan, int side,
		       const char *text);

/* A list that shows its cursor only while it has the keys. */
void pane_draw_list(struct canvas *canvas, struct rect frame, struct list *list,
		    const struct view *rows, bool has_keys);

/* "New game · PLACE", and the game's name. */
void panes_draw_title(struct canvas *canvas, const struct plan *plan, const char *place);

/* The plan's message, or if it has none the help. */
void panes_draw_message(struct canvas *canvas, const struct plan *plan, const struct view *help);
void panes_draw_help(struct canvas *canvas, const struct plan *plan, const char *help);

/* Ends the hints with undo, if there is anything to undo, and Esc; and draws them. */
void panes_draw_keys(struct canvas *canvas, const struct plan *plan, struct hints *hints);

/* Clears the message, and deals with u and Esc. Returns whether the event was one of those. */
bool panes_handle(struct layer *layer, struct plan *plan, const struct event *event);

/* 1 for +, -1 for -, else 0. */
int step_of(const struct event *event);

/* editing.c. The setting must outlive the box that these open, so keep it in a layer. */

void editing_open(struct screen *screen, struct setting *setting);

/* Enter, Space, + and -, Del, or a digit to begin a number. */
void editing_handle(struct screen *screen, struct setting *setting, const struct event *event);
void editing_add_hints(const struct setting *setting, struct hints *hints);

/* Adds its label and its value to the last row. */
void editing_show(const struct setting *setting, struct view *rows);

/* For an asker: moves the plan's refusal, if there was one, into the box. Returns `done`. */
bool editing_answer(struct plan *plan, bool done, struct phrase *error);

/* details.c */

/* An entry's settings in the right-hand pane: to look at, and to change. */
void details_draw(struct canvas *canvas, struct plan *plan, int part, int index);
void details_open(struct screen *screen, struct plan *plan, int part, int index);

/* browser.c */

/* `file` is NULL for the extra row. The browser stays open unless this closes it. */
typedef void browser_done(void *context, struct layer *browser, const struct shelf_file *file);

struct browsing {
	const char *title;
	enum file_type type;
	const struct ruleset *ruleset; /* NULL for files of any game */
	const char *extra;	       /* a row above the files, or NULL */
	const char *help;	       /* what the extra row does */
	const char *start_at;	       /* a source to put the cursor on, or NULL */
	const char *start_past;	       /* one to keep it off, or NULL */
	browser_done *done;
	void *context;
};

/* The texts in `browsing` must outlive the browser, but for the two sources. */
void browser_open(struct screen *screen, struct browsing browsing);

/* Each of these is a screen, in a file of its name. None takes over the plan. */

void overview_open(struct screen *screen, struct plan *plan);

/* A side's army, or the terrain. */
void pieces_open(struct screen *screen, struct plan *plan, int part);
void supports_open(struct screen *screen, struct plan *plan, int side);

#endif
