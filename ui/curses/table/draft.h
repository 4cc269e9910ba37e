/* A command being put together in a form: a slot for each argument, and for each of its repeats. */
#ifndef UI_DRAFT_H
#define UI_DRAFT_H

#include "adjutant/command.h"

struct slot {
	const struct arg *arg;
	int round;
	char *text;	/* "" until it is filled */
	bool suggested; /* by the command, and so open to change as the slots before it do */
};

struct draft {
	const struct game *game;
	const struct command *command;
	struct slot *slots;
	int count;
	int capacity;
};

void draft_begin(struct draft *draft, const struct game *game, const struct command *command);
void draft_copy(struct draft *copy, const struct draft *draft);
void draft_free(struct draft *draft);

/* Fills a slot, or with "" empties it. The later slots follow, and may move. */
void draft_set(struct draft *draft, int slot, const char *text);

/*
 * Gives a piece to the first argument, if its chooser would offer it. With `insist` it need only be
 * of the right kind, so that the command itself can say why it will not do.
 */
void draft_offer_piece(struct draft *draft, const struct piece *piece, bool insist);

/* The command so far. */
void draft_line(const struct draft *draft, struct buffer *line);
void draft_choices(const struct draft *draft, int slot, struct choices *choices);

/* Whether the command cannot do without this slot, as things stand. */
bool draft_needs(const struct draft *draft, int slot);

/* The first slot that is needed and empty, or -1. */
int draft_first_gap(const struct draft *draft);

/* Whether filling it would begin another round of the arguments that repeat. */
bool draft_opens_round(const struct draft *draft, int slot);

#endif
