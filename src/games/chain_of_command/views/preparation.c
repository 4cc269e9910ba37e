/* What the players see of a mission's steps before the first Phase. */
#include "../rules/preparation.h"

#include "../rules/allowances.h"
#include "../rules/step_order.h"
#include "../rules/turn_end.h"
#include "views.h"

static struct checklist_entry *list_step(const struct game *game, struct checklist *list,
					 enum coc_step step)
{
	int in_hand = game->state->step;
	enum progress progress = (int)step < in_hand ? PROGRESS_DONE : PROGRESS_TO_COME;

	return checklist_add(list, coc_step_words[step], coc_step_title(step),
			     (int)step == in_hand ? PROGRESS_IN_HAND : progress);
}

void coc_preparation_checklist(const struct game *game, struct checklist *list)
{
	list->leads = true;
	list->title = phrase_format("Before the game");
	for (enum coc_step step = STEP_SUPPORT; step <= STEP_PATROL; step++)
		list_step(game, list, step);
}

void coc_show_preparation_waiting(const struct game *game, struct view *view)
{
	view_add(view, TONE_PLAIN, "Go on when you are ready.");
}
