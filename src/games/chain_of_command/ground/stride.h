/* How far a move goes: its dice, and what turns them into inches. */
#pragma once

#include "../rules/records.h"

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

struct move {
	int pace;
	int ground;   /* the worst on the way */
	int obstacle; /* the highest */
	int soft;     /* a vehicle crosses soft ground */
	/* The players' own figures for infantry, which they may correct while the dice are out. */
	int heavy_dice;
	int heavy_inches;
	int major_dice;
	int major_inches;
};

QUESTION_RECORD(move, coc_move, QUESTION_MOVE);

struct stride {
	struct dice dice; /* one term, of which none may be kept */
	int times;
	int plus;
	struct phrase working; /* "the lower of 2D6 – 2" for Shock (1st ed.)" */
};

bool stride_is_driven(enum pace pace);
struct stride stride_of(const struct game *game, const struct piece *mover,
			const struct move *move);

/* What the dice's total comes to. Never less than 0. */
int stride_inches(const struct stride *stride, int total);

/* The chance of covering each distance, in at most `rows` rows where the width allows. */
void stride_show(const struct stride *stride, int rows, struct view *view);

/* The Shock that each team takes for moving at this pace. */
int stride_shock(const struct game *game, enum pace pace);
