/* The commands `history` and `revise`, and the other changes that are made by a revision. */
#pragma once

#include "commit.h"
#include "replay.h"

/* Playing or listing the whole of a long game takes too long for a side's seat. */
enum { SIDE_MOST_STEPS = 200 };

#define ANSWERS_WERE_SEEN "The secret answers had been seen, so both sides must give theirs again."

/* Gives the outcome a page and a result that list the steps which the viewer can see. */
void revise_list_steps(const struct session *session, enum viewer viewer, struct outcome *outcome);

/* Each of these makes its change, or refuses the outcome. */

/* Carries out a `revise` command. */
bool revise_step(struct session *session, enum viewer viewer, const char *line,
		 struct outcome *outcome);
/* For a key or an undo, which these words name. The log does not call it a revision. */
bool revise_for_player(struct session *session, struct revision *revision, const char *words,
		       struct outcome *outcome);
/* For a command that has called game_go_back in its trial. */
bool revise_going_back(struct session *session, const struct trial *trial, struct outcome *outcome);

/* For a refused command that has called game_offer_replacing: adds that offer, if it would work. */
void revise_offer_replacing(const struct session *session, const struct trial *trial,
			    struct outcome *outcome);
