/* The log: what stands of the game so far, read from its end so that a long game costs no more. */
#include <stdlib.h>

#include "adjutant/memory.h"
#include "adjutant/seat.h"

struct entries {
	struct entry *items; /* newest first */
	int count;
	int capacity;
};

static void read_latest(const struct seat *seat, int rows, struct entries *latest)
{
	struct entry entry;

	for (int number = session_entry_end(seat->session) - 1; number >= 0 && rows > 0; number--) {
		if (!session_entry(seat->session, seat->game.viewer, number, &entry))
			continue;
		latest->items = memory_grow(latest->items, &latest->capacity, latest->count,
					    sizeof(*latest->items));
		latest->items[latest->count++] = entry;
		rows -= entry.outcome.line_count;
	}
}

void seat_show_log(const struct seat *seat, int rows, struct view *view)
{
	struct entries latest = {0};
	struct entry last = {0};

	read_latest(seat, rows, &latest);
	while (latest.count > 0) {
		struct entry *entry = &latest.items[--latest.count];

		for (int i = 0; i < entry->outcome.line_count; i++) {
			const struct log_line *line = &entry->outcome.lines[i];

			view_row(view);
			if (entry->turn != last.turn || entry->phase != last.phase)
				view_add(view, TONE_FAINT, "%d.%d", entry->turn, entry->phase);
			view_cell(view);
			view_add(view, line->tone, "%s", line->text);
			last = (struct entry){.turn = entry->turn, .phase = entry->phase};
		}
		entry_free(entry);
	}
	free(latest.items);
	if (view->count == 0)
		view_line(view, TONE_FAINT, "Nothing has happened yet.");
}
