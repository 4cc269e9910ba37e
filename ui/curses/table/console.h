/* The terminal's seat at the game. Every key that changes the game does so through here, and what
 * the command said becomes the message. */
#pragma once

#include "adjutant/seat.h"
#include "curses/widgets/page.h"
#include "keymap.h"
#include "spots.h"

struct share;

struct console {
	struct screen *screen;
	struct layer *layer; /* the table's own */
	struct seat seat;
	struct keymap keymap;
	struct view message;
	struct buffer typed; /* faces, or a number for the question */
	bool typing_hand; /* they were begun with no question open, so one that opens does not get
			     them */
	bool key_ends_digits; /* the key in hand is a digit, or the Enter after some */
	/* After a refusal that can be overruled: each way of doing so, with the refused line as its
	 * text. */
	struct choices overrules;
	/* Whether this key, and the one before it, was an r that answered a question. */
	bool rolled_now;
	bool rolled_before;
	/* When a phone last changed the game, and the revision before that run of taps began. */
	int64_t tapped_at;
	int revision_seen;
	int page_width;
	bool save_failed;
	bool question_aside;
	/* The question in hand came while digits may have been on their way to another. If it is a
	 * figure, it takes none until Enter is pressed by itself. */
	bool question_cut_in;
	struct scroll question_box;
	bool question_overflows; /* its box, as that was last drawn */
	bool forces_wanted;	 /* in place of a checklist that would cover them */
	/* What to scroll to when the screen is next drawn. */
	bool follow_selection;
	bool follow_checklist;
	struct share *share;  /* NULL unless the game is shared with phones */
	bool needs_new_links; /* it is a new game that has not been shared yet */
	bool is_counted;      /* the aftermath is open over the table */
	/* These count how often the question in hand has changed, and how often the game has ended
	 * or gone on again. A form or a page that would then be out of date watches one of them. */
	int question_changes;
	int ending_changes;
};

/* Enough of the position before a change to tell what it changed. */
struct snapshot {
	struct question question;
	int turn;
	int step;
	bool over;
	int selected;
};

struct snapshot console_snapshot(const struct console *console);
/* After any change, by key or by phone: keeps what matters now in sight. */
void console_follow_play(struct console *console, const struct snapshot *before);
/* After a change that has put another question in hand, or none. */
void console_meet_question(struct console *console);
void console_show_ending(struct console *console);
/* Whether nothing is open over the table, and nothing is being typed. */
bool console_is_idle(const struct console *console);

bool console_run(struct console *console, const char *line);
/* Overrules the last refusal, asking how if there are two ways. */
void console_overrule(struct console *console);
void console_forget_overrule(struct console *console);
/* Runs a command with the typed digits after it. */
void console_run_typed(struct console *console, const char *command);
/* Takes an action so many times, if it adds to a burst. False if it does not. */
bool console_take_at_once(struct console *console, const struct action *action, int times);
/* Selects something, and says in a line how it stands. */
void console_select(struct console *console, struct selection selection);
void console_say(struct console *console, enum tone tone, const char *format, ...) PRINTF_LIKE(3);
/* The open question, unless it has been put aside, or opened while a hand was being typed. */
const struct question *console_question(const struct console *console);
/* Whether a figure is being asked for that typed digits are not to reach. */
bool console_guards_figure(const struct console *console);
bool console_is_typing_hand(const struct console *console);
/* The typed digits as a count for the next key, such as the 3 of `3s`; or 0 if they are not one. */
int console_count(const struct console *console);
/* Adds a refusal as a sentence, and what overruling it would change. */
void show_refusal(const struct console *console, const struct outcome *outcome, struct view *view);
