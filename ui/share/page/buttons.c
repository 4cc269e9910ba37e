#include "buttons.h"

#include "adjutant/acting.h"
#include "adjutant/interpreter.h"
#include "adjutant/json.h"
#include "offers.h"

/* The rest are a tap further off, with all else that can be done to the piece. */
enum { MOST_ON_A_CARD = 3 };

static unsigned first_traits(const struct ruleset *ruleset, const struct action *action)
{
	const struct command *command;
	unsigned traits = 0;

	for (int i = 0; (command = command_at(ruleset, i)); i++)
		if (command->args[0].type == ARG_PIECE &&
		    command_begins_with(command, action->command))
			traits |= command->args[0].traits;
	return traits;
}

/*
 * A game with bursts has just those on its cards. In any other, a card has the actions of the step
 * that take its piece, even while they do not matter for it, so that no button moves under a thumb.
 */
static unsigned card_traits(const struct game *game, const struct action *action)
{
	if (game->setup->ruleset->hooks.burst)
		return action->burst_traits;
	if (action->steps ? !(action->steps & STEP_BIT(game->state->step))
			  : !action->traits && !action->when)
		return 0;
	return TRAIT_TROOPS &
	       (action->traits ? action->traits : first_traits(game->setup->ruleset, action));
}

void buttons_begin(struct buttons *buttons, const struct seat *seat)
{
	const struct action *actions = seat->game.setup->ruleset->actions;

	buttons->seat = seat;
	for (int i = 0; actions[i].command; i++)
		buttons->on_cards[i] = card_traits(&seat->game, &actions[i]);
}

static void offer_for_table(const struct buttons *buttons, const char *key, bool moves_on,
			    struct buffer *json)
{
	const struct action *actions = buttons->seat->game.setup->ruleset->actions;

	json_begin_array(json, key);
	for (int i = 0; actions[i].command; i++) {
		if (buttons->on_cards[i] || actions[i].moves_on != moves_on ||
		    actions[i].is_drastic || !action_matters(buttons->seat, &actions[i]))
			continue;
		if (actions[i].subject) {
			offer_action(buttons->seat, &actions[i], json);
			continue;
		}
		json_begin_object(json, NULL);
		json_text(json, "label", phrase_heading(actions[i].label).text);
		json_text(json, "action", actions[i].command);
		json_end_object(json);
	}
	json_end_array(json);
}

/* The first action that follows something up, as a leader's check does a kill. It is on offer on
 * every phone for as long as the position allows it. */
static void offer_follow_up(const struct seat *seat, struct buffer *json)
{
	const struct action *action = seat->game.setup->ruleset->actions;

	while (action->command && !(action->subject && action_matters(seat, action)))
		action++;
	json_begin_array(json, "following");
	if (action->command)
		offer_action(seat, action, json);
	json_end_array(json);
}

void buttons_json(const struct buttons *buttons, struct buffer *json)
{
	const struct action *actions = buttons->seat->game.setup->ruleset->actions;

	json_begin_array(json, "buttons");
	for (int i = 0; actions[i].command; i++) {
		if (!buttons->on_cards[i])
			continue;
		json_begin_object(json, NULL);
		json_text(json, "label", phrase_heading(actions[i].label).text);
		json_text(json, "action", actions[i].command);
		if (actions[i].burst_traits)
			json_number(json, "amount", actions[i].amount);
		json_end_object(json);
	}
	json_end_array(json);
	offer_for_table(buttons, "moves", true, json);
	offer_for_table(buttons, "table", false, json);
	offer_follow_up(buttons->seat, json);
}

static void list_buttons(const struct buttons *buttons, const struct piece *piece, bool only_idle,
			 struct buffer *json)
{
	const struct game *game = &buttons->seat->game;
	const struct action *actions = game->setup->ruleset->actions;
	const struct seat seat = seat_selecting(buttons->seat, piece->ref);
	int place = 0;
	int shown = 0;

	for (int i = 0; actions[i].command && shown < MOST_ON_A_CARD; i++) {
		if (piece_is(game, piece, buttons->on_cards[i])) {
			shown++;
			if (!only_idle || !action_matters(&seat, &actions[i]))
				json_number(json, NULL, place);
		}
		place += buttons->on_cards[i] != 0;
	}
}

void buttons_of_piece(const struct buttons *buttons, const struct piece *piece, struct buffer *json)
{
	json_begin_array(json, "buttons");
	list_buttons(buttons, piece, false, json);
	json_end_array(json);
	if (buttons->seat->game.setup->ruleset->hooks.burst)
		return;
	json_begin_array(json, "idle");
	list_buttons(buttons, piece, true, json);
	json_end_array(json);
}
