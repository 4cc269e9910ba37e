/* All the fields of a whole record: those the core gives it, then its game's own. */
#pragma once

#include "adjutant/ruleset.h"

enum { RECORD_MAX_FIELDS = GAME_DATA_INTS + 8 };

/* Offsets are from the start of the struct state, piece or question. Ends with a zeroed entry. */
struct record_fields {
	struct field fields[RECORD_MAX_FIELDS + 1];
	int count;
};

/* The cost, which every kind of piece has. */
extern const struct field *const piece_cost_field;

void fields_of_game(const struct ruleset *ruleset, struct record_fields *all);

/* A record's kind, and a piece's markers, are not among these. */
void fields_of_piece(const struct kind *kind, struct record_fields *all);
void fields_of_question(const struct question_kind *kind, struct record_fields *all);
void fields_of_looked_up(struct record_fields *all);
extern const struct field picks_fields[];
