/* The Turn End as a checklist. */
#include "../rules/effects.h"
#include "../rules/events.h"
#include "../rules/hand.h"
#include "../rules/step_order.h"
#include "../rules/turn_end.h"
#include "views.h"

enum progress progress_of(int place, int place_in_hand)
{
	if (place == place_in_hand)
		return PROGRESS_IN_HAND;
	return place < place_in_hand ? PROGRESS_DONE : PROGRESS_TO_COME;
}

static enum progress progress_of_step(const struct game *game, enum coc_step step)
{
	if (coc_event_is_in_hand(game))
		return PROGRESS_TO_COME;
	return progress_of(coc_step_place(game, step),
			   coc_step_place(game, (enum coc_step)game->state->step));
}

static struct checklist_entry *list_step(const struct game *game, struct checklist *list,
					 enum coc_step step)
{
	struct checklist_entry *entry = checklist_add(
		list, coc_step_words[step], coc_step_title(step), progress_of_step(game, step));

	entry->note = phrase_format("%s", coc_step_note(game, step));
	return entry;
}

static void list_reminders(const struct game *game, struct checklist *list)
{
	const struct rulebook *book = &game->setup->rulebook;

	for (int i = 0; i < book->reminder_count; i++) {
		enum progress progress = progress_of_step(game, STEP_REMINDER);

		if (progress == PROGRESS_IN_HAND)
			progress = progress_of(i, coc_phase(game)->reminders_read);
		checklist_add(list, coc_reminder_key(i).text, coc_step_title(STEP_REMINDER),
			      progress)
			->note = phrase_format("%s", book->reminders[i]);
	}
}

void coc_checklist(const struct game *game, struct checklist *list)
{
	int turn = game->state->turn;

	if (coc_before_play(game)) {
		coc_preparation_checklist(game, list);
		return;
	}
	list->leads = !coc_in_phase(game);
	list->title = list->leads ? phrase_format("End of Turn %d", turn)
				  : phrase_format("If Turn %d ended now", turn);
	if (list->leads && coc_event_is_rolled(game))
		checklist_add(list, EVENT_HEADING, "Random Event",
			      coc_event_is_in_hand(game) ? PROGRESS_IN_HAND : PROGRESS_DONE);
	enum coc_step step;

	for (int place = 0; (step = coc_ordered_step(game, place)); place++)
		list_step(game, list, step);
	if (coc_is_raining(game))
		list_step(game, list, STEP_RAIN);
	list_reminders(game, list);
	if (!list->leads)
		return;

	list_step(game, list, STEP_NEW_TURN)->note =
		phrase_format("%s begins Turn %d.", side_name(game, coc_next_side(game)), turn + 1);
}
