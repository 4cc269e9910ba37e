/* The ways to answer the question in hand. */
#pragma once

#include "adjutant/command.h"

enum { MOST_ANSWERS = 24, MOST_NUMBERED_ANSWERS = 9, MOST_COUNTS = 2 };

/* What digits that are typed straight in stand for. */
enum typed_answer {
	TYPED_NOTHING,
	TYPED_FACES,
	TYPED_NUMBER,
	TYPED_COUNTS, /* how many dice scored, or else all their faces; see answers_read_counts */
};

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
	int dice;		     /* how many faces are wanted */
	int sides;		     /* of the largest die; past 6, a face may have two digits */
	const struct command *usual; /* the one that typed digits go to */
	const struct arg *typed_arg; /* which of its arguments they are */
	struct arg_part
		part; /* what typed_arg is made from, if it is the only part of an argument */
	struct arg only_part;
	struct answer items[MOST_ANSWERS]; /* all the others */
	int count;
};

/* A question must be open. */
void answers_gather(const struct game *game, struct answers *answers);
/* What the digits typed for TYPED_COUNTS can stand for. A few, such as 11 for two dice, are both.
 */
struct typed_counts {
	struct phrase counts[MOST_COUNTS]; /* "" for one that is still to be typed */
	int wanted;
	struct phrase line;   /* the answer that gives those counts */
	bool could_be_counts; /* so far as they go */
	bool could_be_faces;
	bool has_more; /* digits than the counts take */
	bool are_all_counts;
	bool are_all_faces;
	bool are_final; /* no further digit could belong to them, so they need no Enter */
};

/* Two counts are a digit each, unless a space or a comma parts them. */
struct typed_counts answers_read_counts(const struct game *game, const struct answers *answers,
					const char *typed);
/* Adds the question's text and whatever its kind shows with it, wrapped to the view's width. */
void question_show(const struct game *game, const struct question *question, struct view *lines);
