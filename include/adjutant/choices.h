/* The things that a player may pick from: for a chooser, a menu or completion. A zeroed list is
 * empty. */
#pragma once

#include "adjutant/field.h"
#include "adjutant/game.h"

struct command;

struct choice {
	char *text;		       /* as it goes in the command, before any quoting */
	char *label;		       /* as a player reads it */
	char *note;		       /* may be "" */
	int piece;		       /* the piece it stands for, or 0 */
	const struct command *command; /* the command it stands for, or NULL */
	bool is_never_default;	       /* the player must pick it: Enter alone does not */
};

struct choices {
	struct choice *items;
	int count;
	int capacity;
	bool skips_names; /* for a caller that reads only which pieces there are */
};

struct choice *choices_add(struct choices *choices, const char *text, const char *label,
			   const char *note);
void choices_add_piece(struct choices *choices, const struct game *game, const struct piece *piece);

/* The values that a field can take, unless it is a number or a text. */
void choices_add_values(struct choices *choices, const struct game *game,
			const struct field *field);
/* Adds each number from 0 to `most`. */
void choices_add_counts(struct choices *choices, int most);
void choices_free(struct choices *choices);
