/* The lines that begin a save: the whole resolved set-up, so that it needs no other file. */
#pragma once

#include "adjutant/game.h"
#include "line.h"

void opening_write(struct journal *journal, const struct setup *setup, uint64_t seed);

struct opening {
	struct setup *setup; /* made by the first line, and the caller's to free */
	uint64_t seed;
	bool has_supports;
	bool complete;
};

/* Takes the next line of a save, until the opening is complete. */
bool opening_read(struct opening *opening, const struct line *line, struct phrase *error);
