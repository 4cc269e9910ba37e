/* A box that asks for one of some choices, or for a line of text. Esc closes it with no answer. */
#ifndef UI_PICKER_H
#define UI_PICKER_H

#include "chooser.h"

/* Called once the box has closed. */
typedef void picker_done(void *context, const struct choice *choice, int index);

struct picker {
	struct layer layer;
	struct phrase title;
	struct chooser chooser;
	/* A shortcut's key chooses at once, and typing does not narrow the list. */
	bool by_key;
	picker_done *done;
	void *context;
};

/* Takes over the choices. The caller may then set shortcuts, the cursor and `by_key`. */
struct picker *picker_open(struct screen *screen, const char *title, struct choices *choices,
			   picker_done *done, void *context);

/* Returns false, with the reason, to keep the box open. */
typedef bool asker_done(void *context, const char *text, struct phrase *error);

/* The first key typed replaces `initial`, unless it is one that edits. */
void asker_open(struct screen *screen, const char *title, const char *help, const char *initial,
		asker_done *done, void *context);

#endif
