/* For games whose units are either on the table or removed: counting them, and showing them. */
#ifndef GAMES_COMMON_UNITS_H
#define GAMES_COMMON_UNITS_H

#include "adjutant/ruleset.h"

enum unit_status { UNIT_NORMAL, UNIT_REMOVED };
extern const char *const unit_statuses[];

/* A roster has room to spell things out from this width. */
enum { ROOMY_WIDTH = 46 };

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

/* Those of a side (0 for both) still on the table, with any of the traits. */
int units_standing(const struct game *game, int side, unsigned traits);

/* The labels of a side's standing pieces that pass the test, parted by commas; or "". */
struct phrase units_named(const struct game *game, int side, unsigned traits, unit_test *test);

bool units_has_markers(const struct game *game, const struct piece *piece);

/* Adds a piece to a side in play, and says so. NULL if refused. */
struct piece *units_join(struct game *game, int kind, const struct piece *side, const char *name);

bool units_roomy(const struct view *view);

/* Begins a roster's row with the piece's tag and name. False if it is gone, which ends the row. */
bool units_begin_row(const struct game *game, const struct piece *piece, struct view *view);

/* Ends a roster's row with the piece's markers, and where it is. */
void units_end_row(const struct game *game, const struct piece *piece, struct view *view);

/* Rows for `explain`: a piece's markers, its terrain and its leaders. */
void units_explain(const struct game *game, const struct piece *piece, struct view *view);

/* The row that explains a terrain feature: who is in it. */
void units_explain_terrain(const struct game *game, const struct piece *terrain, struct view *view);

/* Rows for `on_table`: each unit with markers or in terrain, and those that have gone. */
void units_on_table(const struct game *game, struct view *view);

/* Begins a row with two cells. */
void units_table_row(struct view *view, enum tone tone, const char *name, const char *state);

/* The `waiting` row of a game that has been won. False if it has not. */
bool units_show_winner(const struct game *game, struct view *view);

/* For keys: the selected piece is a unit on the table. */
bool units_selected(const struct game *game, const struct piece *selected,
		    const struct burst *burst);

#endif
