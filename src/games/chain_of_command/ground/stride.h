/* How far a move goes: its dice, and what turns them into inches. */
#ifndef CHAIN_OF_COMMAND_STRIDE_H
#define CHAIN_OF_COMMAND_STRIDE_H

#include "ground.h"

enum pace {
	PACE_TACTICAL,
	PACE_NORMAL,
	PACE_DOUBLE,
	PACE_CAUTIOUS, /* the vehicles' paces begin here */
	PACE_RAPID,
	PACE_FLAT_OUT,
	PACE_COUNT,
};

extern const char *const stride_pace_words[];

struct stride {
	struct dice dice; /* one term, of which none may be kept */
	int times;
	int plus;
	struct phrase working; /* "the lower of 2D6 – 2" for Shock (1st ed.)" */
};

/* stride.c */

bool stride_is_driven(enum pace pace);
struct stride stride_of(const struct game *game, const struct piece *mover,
			const struct move *move);

/* What the dice's total comes to. Never less than 0. */
int stride_inches(const struct stride *stride, int total);

/* The Shock that each team takes for moving at this pace. */
int stride_shock(const struct game *game, enum pace pace);

/* move_page.c */

/* The chance of covering each distance, in at most `rows` rows where the width allows. */
void stride_show(const struct stride *stride, int rows, struct view *view);

#endif
