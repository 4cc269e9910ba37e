/*
 * One force's losses as a table that the players can change. losses_rows.h has its rows.
 */
#pragma once

#include "curses/widgets/cell_grid.h"
#include "curses/widgets/screen.h"
#include "next_lists.h"

/* The boxes that it opens keep its address, so store it in a layer. Free it with grid_free. */
struct losses_table {
	struct screen *screen;
	struct next_lists *lists;
	int index; /* of the list that it shows */
	struct cell_grid grid;
	bool is_negative; /* a - came before the digits, on a row that can go below 0 */
	/* How a gap is to be filled, while its new name is asked for. */
	enum filling filling;
	int promoted_from;
};

void losses_table_begin(struct losses_table *table, struct screen *screen,
			struct next_lists *lists);

/* Shows the list that has this index. */
void losses_table_choose(struct losses_table *table, int index);

/* The rows that it needs, its headings included. */
int losses_table_height(const struct losses_table *table);
void losses_table_draw(struct losses_table *table, struct canvas *canvas, struct rect room);

/* These add what the row under the cursor means, and the keys that change it. */
void losses_table_help(const struct losses_table *table, struct view *help);
void losses_table_add_hints(const struct losses_table *table, struct hints *hints);

/* Give it every event's key first, since any but a digit ends the number that is being typed. */
void losses_table_notice_key(struct losses_table *table, int key);

/* Returns whether the event meant anything. */
bool losses_table_handle(struct losses_table *table, const struct event *event);
