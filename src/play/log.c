/* The log: what stands of the game so far, read from its end so that a long game costs no more. */
#include <stdlib.h>

#include "adjutant/interpreter.h"
#include "adjutant/memory.h"
#include "adjutant/mending.h"

/* Reads entries until they have this many lines. Each step gets the number 1 for the time being.
 * Returns the number of the earliest entry that it looked at. */
static int read_latest(const struct seat *seat, int rows, struct log_walk *walk)
{
	int number = session_entry_end(seat->session);
	struct entry entry;

	while (number > 0 && rows > 0) {
		if (!session_entry(seat->session, seat->game.viewer, --number, &entry))
			continue;
		walk->items = memory_grow(walk->items, &walk->capacity, walk->count,
					  sizeof(*walk->items));
		walk->items[walk->count++] = (struct logged){
			entry, number, session_is_step(seat->session, seat->game.viewer, number)};
		rows -= entry.outcome.line_count;
	}
	for (int low = 0, high = walk->count - 1; low < high; low++, high--) {
		struct logged newer = walk->items[low];

		walk->items[low] = walk->items[high];
		walk->items[high] = newer;
	}
	return number;
}

void log_walk_begin(struct log_walk *walk, const struct seat *seat, int rows)
{
	*walk = (struct log_walk){0};
	int first = read_latest(seat, rows, walk);
	int steps = 0;

	for (int number = 0; number < first; number++)
		steps += session_is_step(seat->session, seat->game.viewer, number);
	FOR_EACH (logged, walk->items, walk->count) {
		if (logged->step)
			logged->step = ++steps;
		if (logged->entry.outcome.line_count == 0)
			outcome_add_line(&logged->entry.outcome, TONE_PLAIN, "",
					 viewer_is_side(seat->game.viewer)
						 ? command_title(&seat->game, logged->entry.command)
						 : logged->entry.command);
	}
	walk->cursor = larger_of(walk->count - 1, 0);
}

void log_walk_free(struct log_walk *walk)
{
	for (int i = 0; i < walk->count; i++)
		entry_free(&walk->items[i].entry);
	free(walk->items);
}

struct phrase log_stamp(const struct entry *entry, int line, struct moment *last)
{
	struct moment when = entry_moment(entry, line);
	bool is_new = when.turn != last->turn || when.phase != last->phase;

	*last = when;
	return is_new ? phrase_format("%d.%d", when.turn, when.phase) : (struct phrase){0};
}

struct phrase phone_name(const struct game *game, int force)
{
	if (force < FIRST_SIDE || force >= STATE_FORCE_END || !piece_at(game, force))
		return (struct phrase){""};
	return phrase_format("%s phone", force_name(game, force).text);
}

void log_show_line(const struct game *game, const struct entry *entry, int line, struct view *view)
{
	struct phrase phone = phone_name(game, line == 0 ? entry->phone : 0);

	view_add(view, entry->outcome.lines[line].tone, "%s", entry->outcome.lines[line].text);
	if (*phone.text)
		view_add(view, TONE_FAINT, " (%s)", phone.text);
}

void seat_show_latest(const struct seat *seat, struct view *view)
{
	struct entry told = {0};

	for (int number = session_change_end(seat->session) - 1;
	     number >= 0 && told.outcome.line_count == 0; number--) {
		const struct change *change =
			session_change(seat->session, seat->game.viewer, number);

		if (!change)
			continue;
		session_tell_change(seat->session, change, &told.outcome);
		told.phone = change->by.force;
	}
	for (int line = 0; line < told.outcome.line_count; line++) {
		view_row(view);
		log_show_line(&seat->game, &told, line, view);
	}
	if (told.outcome.line_count == 0)
		view_line(view, TONE_FAINT, "Nothing has happened yet.");
	entry_free(&told);
}

void seat_show_earlier_answers(const struct seat *seat, struct view *view)
{
	enum { MOST_ANSWERS_SHOWN = 3 };
	const struct session *session = seat->session;
	int answers = 0;
	struct entry entry;

	for (int number = session_change_end(session) - 1;
	     number >= 0 && answers <= MOST_ANSWERS_SHOWN; number--) {
		const struct change *change = session_change(session, seat->game.viewer, number);

		if (!change)
			continue;
		if (change->kind != CHANGE_ENTRY || change->entry < 0 ||
		    !session_entry(session, seat->game.viewer, change->entry, &entry))
			return;
		bool is_answer = command_is_answer(entry.command);

		if (is_answer && answers > 0 && entry.outcome.line_count > 0)
			view_line(view, TONE_PLAIN, "%s", entry.outcome.lines[0].text);
		entry_free(&entry);
		if (!is_answer)
			return;
		answers++;
	}
}

void seat_show_log(const struct seat *seat, int rows, struct view *view)
{
	struct log_walk latest = {0};
	struct moment last = {0};

	read_latest(seat, rows, &latest);
	for (int i = 0; i < latest.count; i++) {
		const struct entry *entry = &latest.items[i].entry;

		for (int line = 0; line < entry->outcome.line_count; line++) {
			struct phrase stamp = log_stamp(entry, line, &last);

			view_row(view);
			if (*stamp.text)
				view_add(view, TONE_FAINT, "%s", stamp.text);
			view_cell(view);
			log_show_line(&seat->game, entry, line, view);
		}
	}
	log_walk_free(&latest);
	if (view->count == 0)
		view_line(view, TONE_FAINT, "Nothing has happened yet.");
}
