/* The rows of a force's table of losses: which there are, how each reads, and what it means. */
#pragma once

#include "adjutant/aftermath.h"
#include "adjutant/columns.h"

/* The table's columns. There is one for each fate, and the cursor keeps to those. */
enum {
	NAME_COLUMN,
	MEN_COLUMN,
	FIRST_FATE,
	NEXT_GAME_COLUMN = FIRST_FATE + FATE_COUNT,
	BAR_COLUMN
};

/* The kinds of row, in the order in which they come. */
enum losses_row_type {
	LOSSES_TEAM,
	LOSSES_ROUTED,
	LOSSES_LEADER,
	LOSSES_GAP,
	LOSSES_BONUS,
	LOSSES_TRACK,
	LOSSES_NEW_TRACK,
	LOSSES_TITLE,
};

struct losses_row {
	enum losses_row_type type;
	int index; /* of the team, which may be ALL_TEAMS; or of the leader, gap, bonus or track */
};

extern const char *const fate_headings[FATE_COUNT];

int losses_row_count(const struct aftermath *aftermath);
struct losses_row losses_row_at(const struct aftermath *aftermath, int row);
struct phrase losses_row_name(const struct aftermath *aftermath, struct losses_row row);

/* The orders of the leader on this row; NULL if it has none, as a gap that is left does not. */
struct leader_orders *losses_row_orders(const struct aftermath *aftermath, struct losses_row row);

struct column_layout losses_columns(const struct aftermath *aftermath, int width);
void losses_row_show(const struct aftermath *aftermath, const struct screen_column *columns,
		     struct losses_row row, struct view *view);

/* Adds what a row means. `column` matters only on a team's. */
void losses_row_help(const struct aftermath *aftermath, struct losses_row row, enum fate column,
		     struct view *help);
