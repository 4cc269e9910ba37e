/* The commands `history` and `revise`. */
#pragma once

#include "history.h"

/* Gives the outcome a page and a result that list the steps which the viewer can see. */
void revise_list_steps(const struct session *session, enum viewer viewer, struct outcome *outcome);

/* Works out a `revise` command, and adds its line to the text for the caller to save. If it is
 * refused, nothing is added. */
bool revise_write(struct session *session, enum viewer viewer, const char *line,
		  struct outcome *outcome);
