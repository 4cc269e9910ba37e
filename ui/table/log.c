/* The log: what stands of the game so far, read from its end so that a long game costs no more. */
#include "parts.h"

static int first_entry_needed(const struct session *session, int rows)
{
	int number = session_entry_end(session);
	struct entry entry;

	while (number > 0 && rows > 0) {
		if (!session_entry(session, --number, &entry))
			continue;
		rows -= entry.outcome.line_count;
		entry_free(&entry);
	}
	return number;
}

void log_show(const struct table *table, int rows, struct view *view)
{
	int end = session_entry_end(table->session);
	struct entry last = {0};
	struct entry entry;

	for (int number = first_entry_needed(table->session, rows); number < end; number++) {
		if (!session_entry(table->session, number, &entry))
			continue;
		for (int i = 0; i < entry.outcome.line_count; i++) {
			view_row(view);
			if (entry.turn != last.turn || entry.phase != last.phase)
				view_add(view, TONE_FAINT, "%d.%d", entry.turn, entry.phase);
			view_cell(view);
			view_add(view, entry.outcome.lines[i].tone, "%s",
				 entry.outcome.lines[i].text);
			last = (struct entry){.turn = entry.turn, .phase = entry.phase};
		}
		entry_free(&entry);
	}
	if (view->count == 0)
		view_line(view, TONE_FAINT, "Nothing has happened yet.");
}
