/* The rows of the overview's panes. Each pane is about one entry of PART_SCENARIO. */
#pragma once

#include "adjutant/plan_edits.h"
#include "links.h"

enum { MOST_ROWS = MOST_SETTINGS + 2 * SIDE_MAX_PLATOONS + 1 };

enum row_type {
	ROW_SETTING,
	ROW_LINK,
	ROW_PLATOON, /* in its side's pane */
	ROW_SUMMARY, /* the rest of the platoon above it; the cursor passes over this */
};

struct overview_row {
	enum row_type type;
	const struct screen_link *link; /* or NULL */
	/* For a platoon, the number that players most often set. Its index is the platoon. */
	struct setting setting;
};

struct overview_rows {
	struct overview_row items[MOST_ROWS];
	int count;
	int owner; /* the side or the platoon, or 0 for the game */
};

void overview_rows_list(struct plan *plan, int owner, struct overview_rows *rows);

/* `chosen` is the force that the side's keys act on. */
void overview_rows_show(const struct plan *plan, const struct overview_rows *rows, int chosen,
			struct view *view);

void overview_row_help(const struct plan *plan, const struct overview_row *row, struct view *help);

/* A link's key in the pane of a side, a platoon or the game. */
int overview_link_key(const struct screen_link *link, int owner);
