/* A form asks for a command's arguments one after another, with a chooser for each that has one. */
#pragma once

#include "console.h"

enum form_opening {
	FORM_BLANK,
	FORM_OFFER_SELECTED, /* begins with the selected piece, if that suits */
	FORM_ON_SELECTED, /* acts on the selected piece, and runs at once if it needs nothing more
			   */
};

void form_open(struct console *console, const struct command *command, enum form_opening opening);
/* The same, with a count above 1 filled in as the first number. */
void form_open_counted(struct console *console, const struct command *command,
		       enum form_opening opening, int count);

/* Opens a blank form, with this key typed in its first chooser. */
void form_open_typing(struct console *console, const struct command *command,
		      const struct event *first);
