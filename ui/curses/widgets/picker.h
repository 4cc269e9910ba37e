/* A box that asks for one of some choices, or for a line of text. Esc closes it with no answer. */
#pragma once

#include "chooser.h"
#include "screen.h"

/* Called once the box has closed. */
typedef void picker_done(void *context, const struct choice *choice, int index);

struct picker {
	struct layer layer;
	struct phrase title;
	struct chooser chooser;
	struct view remarks; /* above the list; the picker frees them */
	/* If set, a shortcut's key chooses at once, and typing does not narrow the list. */
	bool by_key;
	picker_done *done;
	void *context;
};

/* Takes ownership of the choices. The caller may then set shortcuts, the cursor, `remarks` and
 * `by_key`. */
struct picker *picker_open(struct screen *screen, const char *title, struct choices *choices,
			   picker_done *done, void *context);

/* To refuse the text and keep the box open, sets `error` and returns false. */
typedef bool asker_done(void *context, const char *text, struct phrase *error);

/* Asks for a line of text. Typing replaces `initial`, unless an editing key is pressed first. */
void asker_open(struct screen *screen, const char *title, const char *help, const char *initial,
		asker_done *done, void *context);
