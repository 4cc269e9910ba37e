/* Which of a game's actions are buttons on the cards, and which are for the table as a whole. */
#pragma once

#include "adjutant/seat.h"
#include "keymap.h"

struct buttons {
	const struct seat *seat;
	/* For each action, the traits of the pieces whose cards have it in this step. */
	unsigned on_cards[KEYMAP_MAX_ACTIONS];
};

/* The seat must outlive them. */
void buttons_begin(struct buttons *buttons, const struct seat *seat);
/* Adds `buttons`, which lists those of the cards, and the offers `moves`, `table` and `following`.
 */
void buttons_json(const struct buttons *buttons, struct buffer *json);
/* Adds a piece's `buttons` as places in that list, and those of them that are `idle` for now. */
void buttons_of_piece(const struct buttons *buttons, const struct piece *piece,
		      struct buffer *json);
