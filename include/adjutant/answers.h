/* The ways to answer the question in hand. */
#pragma once

#include "adjutant/command.h"

enum { MOST_ANSWERS = 24, MOST_NUMBERED_ANSWERS = 9 };

/* What digits that are typed straight in stand for. */
enum typed_answer { TYPED_NOTHING, TYPED_FACES, TYPED_NUMBER };

struct answer {
	const struct command *command;
	struct phrase label;
	/* For one choice among a few: the whole command, and a number that stays with that choice.
	 */
	struct phrase line;
	int piece;  /* that the choice stands for, or 0 */
	int number; /* 0 for any other answer, which is given through a draft of its command */
};

struct answers {
	enum typed_answer typed;
	int dice;			   /* how many faces are wanted */
	bool large_dice;		   /* a face may be more than 6, and have two digits */
	const struct command *usual;	   /* the one that typed digits go to */
	const struct arg *typed_arg;	   /* which of its arguments they are */
	struct answer items[MOST_ANSWERS]; /* all the others */
	int count;
};

/* A question must be open. */
void answers_gather(const struct game *game, struct answers *answers);
/* Adds the question's text and whatever its kind shows with it, wrapped to the view's width. */
void question_show(const struct game *game, const struct question *question, struct view *lines);
