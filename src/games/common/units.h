/* For games whose units are either on the table or removed. */
#pragma once

#include "adjutant/action.h"
#include "adjutant/command.h"
#include "adjutant/piece.h"

enum unit_status { UNIT_NORMAL, UNIT_REMOVED };
extern const char *const unit_statuses[];

/* The entry in a table of kinds, for terrain that is only somewhere to be. */
#define PLAIN_TERRAIN_KIND                                                                         \
	{                                                                                          \
		.name = "terrain", .traits = TRAIT_TERRAIN, .listed = LISTED_IN_TERRAIN,           \
	}

/* The first three arguments of `add SIDE WORD NAME ...`. */
/* clang-format off */
#define JOINING_ARGS(word) \
	{ARG_PIECE, "SIDE", "Side", .traits = TRAIT_SIDE}, {ARG_LITERAL, word}, \
	{ARG_NAME, "NAME", "Name"}
/* clang-format on */

typedef bool unit_test(const struct game *game, const struct piece *piece);

/* The labels of a side's standing pieces that pass the test, separated by commas; or "". */
struct phrase units_named(const struct game *game, int side, unsigned traits, unit_test *test);

/* Adds a piece to a side in play, and says so. NULL if refused. */
struct piece *units_join(struct game *game, int kind, const struct piece *side, const char *name);

/* For actions: the selected piece is a unit on the table. */
bool units_selected(const struct game *game, const struct piece *selected);
