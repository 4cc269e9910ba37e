/*
 * The sequence of play, for games whose Turn is a list of steps. A game describes its steps in one
 * table, from which come `next`, the checklist, the line that says whom the game is waiting for,
 * and the questions that a step asks about each unit.
 */
#pragma once

#include "adjutant/ruleset.h"
#include "units.h"

/* A question that a step asks about each unit that it is due from, as the step begins. */
struct unit_roll {
	int kind; /* of question */
	int dice;
	unit_test *is_due;
	struct phrase (*text)(const struct game *game, const struct piece *unit);
	/* A few words on what a face would do. NULL if no die is rolled. */
	struct phrase (*outcome)(const struct game *game, const struct piece *unit, int face);
	/* A revision can leave the question open after its step has gone by. This then takes the
	 * place of is_due, unless it is NULL. */
	unit_test *is_still_owed;
	/* Whether to leave it unasked although it is due. May be NULL. */
	unit_test *is_skipped;
};

enum player { PLAYER_BOTH, PLAYER_FIRST, PLAYER_SECOND };

/* A step needs a title or a verb, and a note. All the rest may be left out. */
struct step_rule {
	const char *title;  /* "Recovery", which for one player's step becomes "Recovery: Blue" */
	const char *verb;   /* "fires back", which becomes "Blue fires back" */
	enum player player; /* who is active in it */
	const char *note;   /* what the checklist says of it */
	const char *task;   /* what the game waits for; it finishes "Blue to..." */
	const char *status; /* a whole sentence to say instead, if nobody has a task */
	const struct unit_roll *roll;

	/* Names the pieces that the step must deal with, or gives "". If there are any, they follow
	 * due_note in the log and in the checklist, and `next all` stops here. */
	struct phrase (*due)(const struct game *game);
	const char *due_note;
	/* Whether `next all` stops here for any other reason. It always does for a question. */
	bool (*stops)(const struct game *game);

	void (*begin)(struct game *game);
	void (*announce)(struct game *game); /* logs more, after the line that names the step */
	void (*end)(struct game *game);
	/* For a step that play itself brings to an end: what `next` does there instead. */
	void (*instead_of_next)(struct game *game);
};

/* A step, and which time it is being played: a game may repeat some with the players swapped. */
struct stage {
	int step;
	bool swapped;
};

struct sequence {
	/* Numbered as the ruleset's `steps` are. A Turn runs from step 1 to the last, and a game
	 * may use step 0 for what comes before the first Turn. */
	const struct step_rule *steps;
	int last_step;
	bool numbers_steps;	/* the log gives each step's number */
	bool attacker_is_first; /* otherwise the position's `first` names the first player */

	/* Each of the rest may be NULL. */

	/* Runs as any step begins, to forget what the units did in earlier ones. */
	void (*forget)(struct game *game);
	/* A note to replace a step's usual one, or "". */
	struct phrase (*special_note)(const struct game *game, struct stage stage);
	/* For a game that repeats steps: its field that says that the players are swapped, and the
	 * order of its stages. A step beyond the last ends the Turn. */
	int *(*swapped)(const struct game *game);
	struct stage (*stage_after)(const struct game *game, struct stage stage);
};

struct stage sequence_stage(const struct game *game, const struct sequence *sequence);
/* The side that should be active now; 0 if both act, or if the first player is not yet known. */
int sequence_actor(const struct game *game, const struct sequence *sequence);
/* The title of the step in hand, with its player's name. */
struct phrase sequence_title(const struct game *game, const struct sequence *sequence);
/* Files what is logged and asked from now on under the step in hand, in the checklist. */
void sequence_heading(struct game *game, const struct sequence *sequence);

/* Goes to a step without ending the one in hand, and asks its questions. */
void sequence_begin_step(struct game *game, const struct sequence *sequence, int step);
/* Ends the step in hand and begins the next, which after the last is in a new Turn. */
void sequence_end_step(struct game *game, const struct sequence *sequence);

/* The entry for `next [all]` in a table of commands. The function should call sequence_next. */
#define NEXT_COMMAND(function)                                                                     \
	{                                                                                          \
		.name = "next", .title = "End this step",                                          \
		.help = "Ends the step; with all, also passes those with nothing on record to "    \
			"do.",                                                                     \
		.flags = COMMAND_ADVANCES | COMMAND_NEXT, .args = {{ARG_SWITCH, "all"}},           \
		.run = (function),                                                                 \
	}

bool sequence_next(struct game *game, const struct sequence *sequence, const struct args *args);
/* For a step's `stops`. */
bool always_stops(const struct game *game);
/* For an action's `when`: nothing keeps the game from moving on. */
bool sequence_can_go_on(const struct game *game, const struct piece *selected);

void unit_roll_ask(struct game *game, const struct unit_roll *roll, const struct piece *unit);
/* The next three are for a game whose own questions are all unit rolls. */
/* Whether an open question is one of the steps' rolls, and is still due from its unit. */
bool sequence_roll_stands(const struct game *game, const struct sequence *sequence,
			  const struct question *question);
/* Rewords each open roll to fit the position, and closes those that are no longer due. */
void sequence_settle_rolls(struct game *game, const struct sequence *sequence);
/* Shows what each face of the die would do. */
void sequence_show_roll(const struct game *game, const struct sequence *sequence,
			const struct question *question, struct view *view);

/* For a game's `check`: a fault if an open question lacks what its answer relies on, or NULL. */
const char *sequence_check_questions(const struct game *game,
				     bool (*is_sound)(const struct game *,
						      const struct question *));

/* For the views of these names. */
void sequence_checklist(const struct game *game, const struct sequence *sequence,
			struct checklist *list);
void sequence_waiting(const struct game *game, const struct sequence *sequence, struct view *view);
/* Fills a panel with the note of the step in hand, and how far the Turn has gone. */
void sequence_outlook(const struct game *game, struct view *view);
