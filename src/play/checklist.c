/* The checklist's words: what each step did comes from the history, and the rest from a preview. */
#include <string.h>

#include "adjutant/seat.h"

static void begin_entry(const struct checklist *list, int index, struct view *view)
{
	static const char *const signs[] = {" ", "▸", "✓"};
	static const enum tone tones[] = {TONE_PLAIN, TONE_HEADING, TONE_FAINT};
	const struct checklist_entry *entry = &list->entries[index];

	view_row(view)->is_current = entry->progress == PROGRESS_IN_HAND;
	view_add(view, entry->progress == PROGRESS_DONE ? TONE_GOOD : TONE_HEADING, "%s ",
		 signs[entry->progress]);
	view_add(view, tones[entry->progress], "%*d %s", list->count > 9 ? 2 : 1, index + 1,
		 entry->title);
	view_cell(view);
}

/* Adds the lines that were logged under a key. Returns how many the entry now has. */
static int add_lines(const struct outcome *said, const char *key, int shown, struct view *view)
{
	for (int i = 0; i < said->line_count; i++) {
		if (strcmp(said->lines[i].heading, key) != 0)
			continue;
		if (shown++ > 0) {
			view_row(view);
			view_cell(view);
		}
		view_add(view, said->lines[i].tone, "%s", said->lines[i].text);
	}
	return shown;
}

void seat_show_checklist(const struct seat *seat, const struct checklist *list, struct view *view)
{
	void (*look_ahead)(struct game *) = seat->game.setup->ruleset->hooks.look_ahead;
	struct outcome done = {0};
	struct outcome ahead = {0};

	session_turn_lines(seat->session, &done);
	if (look_ahead)
		game_preview(&seat->game, look_ahead, &ahead);
	for (int i = 0; i < list->count; i++) {
		const struct checklist_entry *entry = &list->entries[i];
		bool now = entry->progress == PROGRESS_IN_HAND;
		int shown = 0;

		begin_entry(list, i, view);
		if (entry->progress != PROGRESS_TO_COME)
			shown = add_lines(&done, entry->key, shown, view);
		if (entry->progress != PROGRESS_DONE)
			shown = add_lines(&ahead, entry->key, shown, view);
		if (shown == 0)
			view_add(view, now || list->leads ? TONE_PLAIN : TONE_FAINT, "%s",
				 entry->note.text);
	}
	if (list->guide)
		list->guide(&seat->game, view);
	outcome_free(&done);
	outcome_free(&ahead);
}
