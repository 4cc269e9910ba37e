/* Reading lists of pieces: each one's kind, name, fields and members. */
#pragma once

#include "adjutant/ruleset.h"
#include "loader.h"

/* Reads a list, which may be NULL, of pieces that go under `parent`. */
void pieces_read(struct loader *loader, const struct source *source, const struct node *list,
		 enum listing listing, int parent);

/* Whether any of the game's kinds may appear in such a list. */
bool pieces_can_be_listed(const struct ruleset *ruleset, enum listing listing);

/* Lets the piece's kind fill in its defaults, and reports any fault that the kind finds. */
void pieces_finish(struct loader *loader, const struct source *source, struct piece *piece);
