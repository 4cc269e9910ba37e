/* The form for a command's arguments, shared between its keys (form.c) and its looks. */
#ifndef UI_FORM_H
#define UI_FORM_H

#include "curses/widgets/chooser.h"
#include "draft.h"
#include "parts.h"

struct form {
	struct layer layer;
	struct table *table;
	struct draft draft;
	int focus; /* a slot; or the count of them, when all that is left is to press Enter */
	/* For the slot in focus. With no choices, its filter is the value being typed. */
	struct chooser chooser;
	bool browsing; /* the arrows came to this slot, so they go on; ← and → change its choice */
	struct list slots;
	struct view refusal;
};

bool form_is_ready(const struct form *form);
bool form_has_choices(const struct form *form);

/* What Enter would put in the slot in focus, or NULL for no change. */
const char *form_pending(const struct form *form);

void form_draw(struct layer *layer, struct canvas *canvas);

#endif
