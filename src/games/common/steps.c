/* Going through a Turn step by step. */
#include "steps.h"

#include <stdlib.h>

#include "adjutant/marker.h"
#include "adjutant/memory.h"

static const char reminders_key[] = "reminders";

bool steps_next(struct game *game, const struct args *args, const struct sequence *sequence)
{
	bool all = arg_given(args, "all");
	int turn = game->state->turn;

	do
		sequence->advance(game);
	while (all && game->state->turn == turn && !game->outcome->refused &&
	       sequence->is_idle(game) && !questions_pause(game));
	game_heading(game, "");
	sequence->announce(game);
	return true;
}

void steps_end_turn(struct game *game)
{
	markers_end_turn(game);
	game_heading(game, reminders_key);
	game_log_reminders(game);
	game_heading(game, "");
	game_begin_turn(game);
}

void steps_add(struct checklist *list, const char *key, const char *title, int to_go,
	       const char *note)
{
	enum progress progress = to_go > 0 ? PROGRESS_TO_COME : PROGRESS_IN_HAND;

	if (to_go < 0)
		checklist_add(list, key, title, PROGRESS_DONE);
	else
		checklist_add(list, key, title, progress)->note = phrase_format("%s", note);
}

void steps_add_reminders(const struct game *game, struct checklist *list)
{
	const struct rulebook *book = &game->setup->rulebook;
	struct buffer all = {0};

	if (book->reminder_count == 0)
		return;
	for (int i = 0; i < book->reminder_count; i++)
		buffer_list(&all, " · ", "%s", book->reminders[i]);
	struct checklist_entry *entry =
		checklist_add(list, reminders_key, "Reminders", PROGRESS_TO_COME);

	entry->note = phrase_take(&all);
	entry->is_reminder = true;
}

static void show_track(const struct checklist *list, struct view *view)
{
	for (int i = 0; i < list->count; i++) {
		const struct checklist_entry *entry = &list->entries[i];

		if (entry->progress == PROGRESS_IN_HAND)
			view_add(view, TONE_HEADING, "▶");
		else if (entry->progress == PROGRESS_DONE)
			view_add(view, TONE_GOOD, "●");
		else if (!entry->is_reminder)
			view_add(view, TONE_FAINT, "·");
	}
}

static void show_step(const struct checklist *list, int index, struct view *view)
{
	const struct checklist_entry *next =
		index + 1 < list->count ? &list->entries[index + 1] : NULL;

	view_row(view);
	/* Only the last step has reminders, and on a single row they come first. */
	if (next && next->is_reminder)
		view_add(view, TONE_NOTICE, "Remember: %s. ", next->note.text);
	view_add(view, TONE_PLAIN, "%s", list->entries[index].note.text);
	if (view->height == 1)
		return;
	view_row(view);
	show_track(list, view);
	if (next && !next->is_reminder)
		view_add(view, TONE_PLAIN, " → %s", next->title);
}

void steps_strip(const struct game *game, struct view *view)
{
	struct checklist *list = memory_new(sizeof(*list));

	game->setup->views.checklist(game, list);
	for (int i = 0; i < list->count; i++)
		if (list->entries[i].progress == PROGRESS_IN_HAND)
			show_step(list, i, view);
	free(list);
}

bool steps_show_halt(const struct game *game, struct view *view)
{
	const struct question *oldest = question_next(game, NULL);

	if (game_is_over(game)) {
		default_waiting(game, view);
		return true;
	}
	if (!oldest)
		return false;
	int side = oldest->side;

	FOR_QUESTIONS (question, game)
		if (question->kind == oldest->kind && question->side != oldest->side)
			side = 0;
	view_line(view, TONE_PLAIN, "%s: %s to answer.", question_kind(game, oldest)->title,
		  side ? side_name(game, side) : "both sides");
	return true;
}

const char *steps_check_questions(const struct game *game,
				  bool (*is_sound)(const struct game *, const struct question *))
{
	FOR_QUESTIONS (question, game)
		if (question->kind >= QUESTION_OWN && !is_sound(game, question))
			return "a question lacks its side, its subject or its dice";
	return NULL;
}

bool steps_can_go_on(const struct game *game, const struct piece *selected)
{
	return !game_is_over(game) && question_count(game, 0) == 0;
}
