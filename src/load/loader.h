/* Adding named pieces to a state, and filling in their fields from a file. */
#pragma once

#include "adjutant/campaign_record.h"
#include "adjutant/game.h"
#include "source.h"

/* One state being filled: the opening position, or the supports. */
struct loader {
	struct game game;
	struct outcome outcome;
	bool alone; /* an army or terrain set is being checked by itself, with placeholder sides */
	bool full;  /* a piece has been refused because the state has no room */
	int own_units[STATE_FORCE_END]; /* for as_listed_keep */
	/* The node that describes each piece, by ref. Valid only while its source is open. */
	const struct node *written[STATE_MAX_PIECES + 1];
};

void loader_begin(struct loader *loader, const struct setup *setup, struct state *state);
void loader_end(struct loader *loader);

/* Reports why the game has just refused something, and clears the refusal. */
void loader_report_refusal(struct loader *loader, const struct source *source, struct position at);

/* Reads the fields that have this use into the record. */
void loader_read_fields(struct loader *loader, const struct mapping *mapping,
			const struct field *fields, unsigned use, void *record);
/* Gives a support the map's cost, or a force its rating: a number, or a number for each edition. */
void loader_read_price(struct loader *loader, const struct mapping *mapping, struct piece *piece);
/* Gives the piece the map's `note`, if it has one. */
void loader_read_note(const struct mapping *mapping, struct piece *piece);

/*
 * Adds the piece that a name or a map describes, with `number` after its name unless that is 0. A
 * bad name is reported and replaced by a placeholder, so that the rest can still be checked.
 */
struct piece *loader_add_piece(struct loader *loader, const struct source *source,
			       const struct node *written, int kind, int parent, int number);
