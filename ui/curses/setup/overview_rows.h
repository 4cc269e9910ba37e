/* The rows of the overview's panes. Each pane is about one entry of PART_SCENARIO. */
#pragma once

#include "adjutant/plan_edits.h"
#include "catalogue.h"
#include "curses/widgets/screen.h"

/* What a link acts on. A screen that it opens may keep the pointer, so store this in a layer. */
struct link_use {
	struct screen *screen;
	struct plan *plan;
	struct catalogue *catalogue;
	int force;
};

/* A row that does something when it is chosen, which is usually to open another screen. */
struct screen_link {
	char key; /* for the second side, its capital */
	const char *label;
	const char *verb;
	const char *help;
	void (*show)(const struct plan *plan, int force, struct view *rows); /* may be NULL */
	void (*open)(struct link_use *use);
	bool (*has_row)(const struct plan *plan, int force); /* NULL if it is always shown */
};

/* These end with a zeroed entry. */
extern const struct screen_link force_links[];
extern const struct screen_link game_links[];

extern const struct screen_link link_add_platoon;
extern const struct screen_link link_remove_platoon;

/* Whether the link, which may be NULL, is the one that begins the game. */
bool link_begins(const struct screen_link *link);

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
