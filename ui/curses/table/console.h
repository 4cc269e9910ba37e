/* The terminal's seat at the game. Every key that changes the game does so through here, and what
 * the command said becomes the message. */
#pragma once

#include "adjutant/seat.h"
#include "curses/widgets/page.h"
#include "keymap.h"
#include "spots.h"

struct console {
	struct screen *screen;
	struct seat seat;
	struct keymap keymap;
	struct view message;
	struct buffer typed; /* faces, or a number for the question */
	/* After a refusal that can be overruled: the command that does so, and any to give after
	 * it. */
	struct buffer overrule;
	struct buffer retry;
	/* The game's last offer. It stands while questions are answered. */
	const char *offer;
	int offer_piece;
	int page_width;
	bool save_failed;
	bool question_aside;
	struct scroll question_box;
	bool question_overflows; /* its box, as that was last drawn */
	bool forces_wanted;	 /* in place of a checklist that would cover them */
	/* What to scroll to when the screen is next drawn. */
	bool follow_selection;
	bool follow_checklist;
};

bool console_run(struct console *console, const char *line);
void console_forget_overrule(struct console *console);
/* Runs a command with the typed digits after it. */
void console_run_typed(struct console *console, const char *command);
/* Takes an action that amends the last step or adds to a burst. False if it does neither. */
bool console_take_at_once(struct console *console, const struct action *action);
/* Selects something, and says in a line how it stands. */
void console_select(struct console *console, struct selection selection);
void console_say(struct console *console, enum tone tone, const char *format, ...) PRINTF_LIKE(3);
/* The open question, unless it has been put aside. */
const struct question *console_question(const struct console *console);
/* The typed digits as a count for the next key, such as the 3 of `3s`; or 0 if they are not one. */
int console_count(const struct console *console);
/* Adds a refusal as a sentence. */
void show_refusal(const struct outcome *outcome, struct view *view);
