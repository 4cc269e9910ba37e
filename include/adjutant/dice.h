/* Dice: the generator, typed faces, and expressions such as 2d6+1. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "adjutant/text.h"

enum {
	DICE_MAX = 1000,
	DICE_MAX_KEPT = 20, /* dice in a term with kh or kl */
	DICE_MAX_SIDES = 100,
	DICE_MAX_TERMS = 32,
};

/* Each draw is a fixed function of the seed and the count before it. A seed's dice never change. */
struct generator {
	uint64_t seed;
	uint64_t draws;
};

/* 1 to `sides`, without bias. */
int generator_roll(struct generator *generator, int sides);

struct faces {
	int count;
	int face[DICE_MAX];
};

/* Adds six-sided faces typed as 66431, "6 6 4 3 1" or 6,6,4,3,1. */
bool faces_parse(struct faces *faces, const char *text, struct phrase *error);
int faces_total(const struct faces *faces);
int faces_showing(const struct faces *faces, int face);
int faces_at_least(const struct faces *faces, int face);

/* "6 6 4 3 1". */
struct phrase faces_phrase(const struct faces *faces);

enum dice_keep { KEEP_ALL, KEEP_HIGHEST, KEEP_LOWEST };

struct dice_term {
	int sign; /* 1 or -1 */
	int count;
	int sides;
	enum dice_keep keep;
	int kept;
	int target; /* if not 0, the term counts the dice that show this or more */
};

struct dice {
	struct dice_term terms[DICE_MAX_TERMS];
	int term_count;
	int constant;
};

bool dice_parse(struct dice *dice, const char *text, struct phrase *error);

/* How many dice it rolls, and how many sides the largest has. */
int dice_count(const struct dice *dice);
int dice_most_sides(const struct dice *dice);
/* Reads a face for each of its dice. If any has ten sides or more, the faces must be separated. */
bool dice_read_faces(const struct dice *dice, const char *text, struct faces *faces,
		     struct phrase *error);
/* The expression in its usual spelling. */
struct phrase dice_phrase(const struct dice *dice);

/* Returns the total, and gives every face rolled, kept or not. */
int dice_roll(const struct dice *dice, struct generator *generator, struct faces *faces);

/* The total that these faces give, taken in the order of the terms. */
int dice_total(const struct dice *dice, const struct faces *faces);

/* "2d6+1 gives 8  [3 4]". */
void roll_describe(const struct dice *dice, const struct faces *faces, struct buffer *text);

/* The members of a result, written into an open JSON object. */
void roll_json(const struct faces *faces, int total, struct buffer *json);
