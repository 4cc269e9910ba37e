/* A die for each side: the higher wins, and a tie is rolled again. */
#pragma once

#include "adjutant/command.h"

/* The entry in a table of questions. */
#define ROLL_OFF_QUESTION(its_answers)                                                             \
	{                                                                                          \
		.name = "roll-off", .title = "Roll-off", .answers = (its_answers),                 \
		.show = roll_off_show,                                                             \
	}

/* `prize` finishes "Roll off for...". */
void roll_off_ask(struct game *game, int kind, const char *prize);

/* Logs an answer and returns the side that won it. On a tie it asks again, and returns 0. */
int roll_off_winner(struct game *game, const struct args *args);

void roll_off_show(const struct game *game, const struct question *question, struct view *view);
