/* The part of a picture that says what has just happened, and what is to be done on the table. */
#include "adjutant/acting.h"
#include "adjutant/json.h"
#include "offers.h"
#include "page.h"
#include "toned.h"

static bool is_first_to_settle(const struct action *actions, const struct action *action)
{
	while (actions->due != action->due)
		actions++;
	return actions == action;
}

/* Adds something that the position calls for, with a button for each action that settles it. */
static void add_duty(const struct seat *seat, const struct action *first, const char *words,
		     struct buffer *json)
{
	json_begin_object(json, NULL);
	json_text(json, "text", words);
	json_number(json, "since",
		    session_origin_step(seat->session, seat->game.viewer, seat_selected(seat)));
	json_begin_array(json, "offers");
	for (const struct action *action = first; action->command; action++)
		if (action->due == first->due && viewer_is_side(seat->game.viewer) &&
		    action_matters(seat, action))
			offer_action(seat, action, json);
	json_end_array(json);
	json_end_object(json);
}

static void add_duties(const struct seat *seat, struct buffer *json)
{
	const struct game *game = &seat->game;
	const struct action *actions = game->setup->ruleset->actions;

	for (const struct action *action = actions; action->command; action++) {
		if (!action->due || !is_first_to_settle(actions, action))
			continue;
		FOR_STANDING (piece, game, 0, TRAIT_ANY) {
			struct phrase words = action->due(game, piece);

			if (!*words.text)
				continue;
			const struct seat for_piece = seat_selecting(seat, piece->ref);

			add_duty(&for_piece, action, words.text, json);
		}
	}
}

static void add_tasks(const struct seat *seat, struct buffer *json)
{
	struct outcome said = {0};

	session_phase_tasks(seat->session, &said);
	json_begin_array(json, "tasks");
	for (int i = 0; i < said.task_count; i++) {
		json_begin_object(json, NULL);
		json_text(json, "text", said.tasks[i]);
		json_end_object(json);
	}
	add_duties(seat, json);
	json_end_array(json);
	outcome_free(&said);
}

void news_json(const struct seat *seat, struct buffer *json)
{
	struct view view = PAGE_VIEW;

	seat_show_latest(seat, &view);
	toned_view(&seat->game, "latest", &view, json);
	seat_show_earlier_answers(seat, &view);
	toned_view(&seat->game, "earlier", &view, json);
	add_tasks(seat, json);
}
