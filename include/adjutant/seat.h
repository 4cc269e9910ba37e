/*
 * One front end's place at a game: who is looking, what he may see, and what he has selected. A
 * front end draws everything from the seat's own copy of the game, which lacks the secrets that its
 * viewer may not know. So no view, chooser, preview or JSON made from it can give one away.
 */
#pragma once

#include "adjutant/ruleset.h"
#include "adjutant/session.h"

struct selection {
	int piece;
	const char *field; /* one of the piece's numbers, or NULL */
};

struct seat {
	struct session *session; /* which the seat does not own, as several may share it */
	struct game game;
	struct selection selected; /* always a piece that the viewer can see */
	int revision;		   /* the session's, when the seat last caught up */
	struct buffer repeatable;  /* the last command that is worth giving again */
};

/* The selection starts on the first troops of the active side, preferring those in play. */
void seat_begin(struct seat *seat, struct session *session, enum viewer viewer);
void seat_free(struct seat *seat);
/* Catches up with the session. The functions that change the game do this for their own seat. */
void seat_refresh(struct seat *seat);
/*
 * Makes `earlier` the game as the seat saw it before one of its steps, ready for a command in that
 * step's place. The caller frees its state and the step's entry. False, with the outcome refused
 * and nothing to free, if the seat cannot revise the step.
 */
bool seat_look_back(const struct seat *seat, int step, struct game *earlier, struct entry *entry,
		    struct outcome *outcome);
struct piece *seat_selected(const struct seat *seat);
bool selection_equal(struct selection one, struct selection other);

/* Runs one line as this viewer, and forgets which question the seat's game was `answering`. The
 * caller frees the outcome, refused or not. */
bool seat_run(struct seat *seat, const char *line, struct outcome *outcome);
/*
 * Overrules the refusal of a line, in the way that was offered in these words. If the game has
 * changed so that the offer no longer stands, nothing is done, and the outcome has the new refusal.
 */
bool seat_overrule(struct seat *seat, const char *line, const char *words, struct outcome *outcome);

/* Adds what the last change that the viewer knows of had to say, and whose phone made it. */
void seat_show_latest(const struct seat *seat, struct view *view);
/* If that change was an answer, adds the first line of each answer straight before it, latest
 * first. That line has its dice. */
void seat_show_earlier_answers(const struct seat *seat, struct view *view);
/* Adds the end of the log, at least `rows` rows of it if there are so many. */
void seat_show_log(const struct seat *seat, int rows, struct view *view);
/* Adds the game's checklist, with what each step did or would do. */
void seat_show_checklist(const struct seat *seat, const struct checklist *list, struct view *view);
