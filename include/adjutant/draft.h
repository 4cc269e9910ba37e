/* A command being put together, an argument at a time. It has a slot for each argument, and for
 * each of its repeats. */
#pragma once

#include "adjutant/command.h"

struct slot {
	const struct arg *arg;
	int round;
	char *text;	/* "" until it is filled */
	bool suggested; /* it is the command's suggestion, and follows changes to earlier slots */
};

struct draft {
	const struct game *game;
	const struct command *command;
	struct slot *slots;
	int count;
	int capacity;
	struct part_arg *parts; /* the slots' arguments, if the command's own has parts; or NULL */
};

void draft_begin(struct draft *draft, const struct game *game, const struct command *command);
/* Begins a draft that has all that a line gives. False, with nothing begun, if it cannot be read.
 */
bool draft_read(struct draft *draft, const struct game *game, const char *line);
void draft_copy(struct draft *copy, const struct draft *draft);
void draft_free(struct draft *draft);

/* Fills a slot, or with "" empties it. The later slots follow, and may move. A piece may turn
 * the draft into that of another command; see struct handover. */
void draft_set(struct draft *draft, int slot, const char *text);

/*
 * Gives a piece to the first argument, if its chooser would offer it. With `insist` it need only be
 * of the right kind, so that the command itself can say why it will not do. Returns whether it
 * was taken.
 */
bool draft_offer_piece(struct draft *draft, const struct piece *piece, bool insist);
/* Gives a number to the first argument that takes one, if any does. */
void draft_offer_number(struct draft *draft, int number);

/* The command so far. */
void draft_line(const struct draft *draft, struct buffer *line);
/* What a slot can be filled with, and for an optional one a choice that leaves it empty. */
void draft_choices(const struct draft *draft, int slot, struct choices *choices);

/* Whether the command cannot do without this slot, as things stand. */
bool draft_needs(const struct draft *draft, int slot);

/* The first slot that is needed and empty, or -1. */
int draft_first_gap(const struct draft *draft);

/* The first slot that is empty, or the count of them. */
int draft_first_empty(const struct draft *draft);
/* The next slot, at `from` or later, that the player should be asked about; or the count of them.
 */
int draft_next_stop(const struct draft *draft, int from);
/* Whether nothing is left to ask or to review. */
bool draft_is_complete(const struct draft *draft);
/* Fills the outcome with what the command would do. It stays empty if that cannot be shown yet. */
void draft_preview(const struct draft *draft, struct outcome *outcome);
