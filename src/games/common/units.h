/* Units and leaders, for games in which they are either on the table or removed. */
#pragma once

#include "adjutant/action.h"
#include "adjutant/command.h"
#include "adjutant/narrator.h"

enum unit_status { UNIT_NORMAL, UNIT_REMOVED };
extern const char *const unit_statuses[];

/* clang-format off */
/* Each begins an entry in a table of kinds, to which the game adds its own fields. */
#define UNIT_KIND \
	.name = "unit", .traits = TRAIT_TROOPS, .listed = LISTED_IN_UNITS | LISTED_IN_SUPPORTS, \
	.statuses = unit_statuses, .first_gone = UNIT_REMOVED
#define LEADER_KIND \
	.name = "leader", .traits = TRAIT_LEADER, \
	.listed = LISTED_IN_LEADERS | LISTED_IN_SUPPORTS, .statuses = unit_statuses, \
	.first_gone = UNIT_REMOVED
#define TERRAIN_KIND .name = "terrain", .traits = TRAIT_TERRAIN, .listed = LISTED_IN_TERRAIN

/* Begins an argument that names a unit. */
#define UNIT_ARG ARG_PIECE, "UNIT", "Unit", .traits = TRAIT_TROOPS

/* The first three arguments of `add SIDE WORD NAME ...`. */
#define JOINING_ARGS(word) \
	{ARG_PIECE, "SIDE", "Side", .traits = TRAIT_SIDE}, {ARG_LITERAL, word}, \
	{ARG_NAME, "NAME", "Name"}
/* clang-format on */

/* Each runs a command that begins with JOINING_ARGS. Any numbers after those go into the new
 * piece's fields of the same names, so STRENGTH sets `strength`. */
bool units_add(struct game *game, const struct args *args);
bool units_add_leader(struct game *game, const struct args *args);

typedef bool unit_test(const struct game *game, const struct piece *piece);

/* The labels of the standing units that pass the test, separated by commas; or "". A side of 0
 * means both. */
struct phrase units_named(const struct game *game, int side, unit_test *test);
/* How many such units there are. */
int units_count(const struct game *game, int side, unit_test *test);

/* For an action's `when`: the selected piece is a unit on the table. */
bool units_selected(const struct game *game, const struct piece *selected);

/* For a narrator's `muster`: records whether a unit or a leader survives, and if not, adds one to
 * the side's total with this index. */
void units_muster(const struct game *game, const struct piece *piece, int total_if_gone,
		  struct muster *muster);
/* Adds to the unit's state those of the markers from `first` to `last` that it has. */
void units_muster_markers(const struct game *game, const struct piece *unit, int first, int last,
			  struct muster *muster);
