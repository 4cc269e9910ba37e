/* What a form holds, and how it is drawn: its slots, a chooser beside them, and below them what the
 * command would do. */
#pragma once

#include "adjutant/draft.h"
#include "console.h"
#include "curses/widgets/chooser.h"

struct form {
	struct layer layer;
	struct console *console;
	struct draft draft;

	int focus; /* a slot; or the count of them, when all that is left is to press Enter */
	/* For the slot in focus. With no choices, its filter is the value being typed. */
	struct chooser chooser;
	bool browsing; /* ↑ or ↓ came to this slot, so they go on moving between slots */
	struct list slots;
	struct view refusal;
	bool has_stray_roll; /* digits were typed for a roll that is not asked for yet */
};

bool form_is_ready(const struct form *form);
/* Whether the form shows a roll and wants nothing more, so that a digit is meant as its result. */
bool form_is_at_roll(const struct form *form);
bool form_has_choices(const struct form *form);

/* What Enter would put in the slot in focus, or NULL for no change. */
const char *form_pending(const struct form *form);

/* What the command would do if the slot in focus were accepted; and its line. */
void form_preview(const struct form *form, struct outcome *outcome, struct buffer *line);
void form_draw(struct layer *layer, struct canvas *canvas);
