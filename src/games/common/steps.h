/* For games whose Turn is a list of steps: going on, the checklist and the strip beneath it. */
#pragma once

#include "adjutant/ruleset.h"

struct sequence {
	/* Ends the step in hand and begins the next. */
	void (*advance)(struct game *game);
	/* Whether the record shows nothing to do in the step in hand. */
	bool (*is_idle)(const struct game *game);
	/* Logs the step that play has come to: those passed over go unmentioned. */
	void (*announce)(struct game *game);
};

/* The entry for `next [all]` in a table of commands. */
#define NEXT_COMMAND(function)                                                                     \
	{                                                                                          \
		.name = "next", .title = "End this step",                                          \
		.help = "Ends the step; with all, also passes those with nothing on record to "    \
			"do.",                                                                     \
		.flags = COMMAND_ADVANCES | COMMAND_NEXT, .args = {{ARG_SWITCH, "all"}},           \
		.run = (function),                                                                 \
	}

/* Runs a NEXT_COMMAND. */
bool steps_next(struct game *game, const struct args *args, const struct sequence *sequence);

/* Takes off the markers that end with the Turn, gives the reminders and begins the next Turn. */
void steps_end_turn(struct game *game);

/* Adds a step that is `to_go` ahead of the one in hand. Once it is past, it needs no note. */
void steps_add(struct checklist *list, const char *key, const char *title, int to_go,
	       const char *note);

/* Ends a checklist with the house rules' reminders, if there are any. */
void steps_add_reminders(const struct game *game, struct checklist *list);

/* A panel: what the checklist says of the step in hand, and how far the Turn has gone. */
void steps_strip(const struct game *game, struct view *view);

/*
 * For a game's `waiting` view: says that the game is over, or which question holds it up. Returns
 * false if neither is so, and the step in hand has its say.
 */
bool steps_show_halt(const struct game *game, struct view *view);

/* For a game's `check`: a fault if an open question lacks what its answer relies on, or NULL. */
const char *steps_check_questions(const struct game *game,
				  bool (*is_sound)(const struct game *, const struct question *));

/* For actions: nothing stops the game from moving on. */
bool steps_can_go_on(const struct game *game, const struct piece *selected);
