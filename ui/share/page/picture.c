/* The picture: all that the page shows without asking. */
#include "adjutant/acting.h"
#include "adjutant/interpreter.h"
#include "adjutant/json.h"
#include "adjutant/seat.h"
#include "keymap.h"
#include "offers.h"
#include "page.h"
#include "toned.h"

struct buttons {
	const struct seat *seat;
	/* For each action, the traits of the pieces whose cards have it in this step. */
	unsigned on_cards[KEYMAP_MAX_ACTIONS];
};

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

/* The seat must outlive them. */
static void buttons_begin(struct buttons *buttons, const struct seat *seat)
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
		    actions[i].is_drastic || actions[i].due || actions[i].opens_picks ||
		    !action_matters(buttons->seat, &actions[i]))
			continue;
		json_begin_object(json, NULL);
		json_text(json, "label", phrase_heading(actions[i].label).text);
		json_text(json, "action", actions[i].command);
		json_end_object(json);
	}
	json_end_array(json);
}

/* Adds `buttons`, which lists those of the cards, and the offers `moves` and `table`. */
static void buttons_json(const struct buttons *buttons, struct buffer *json)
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

/* Adds a piece's `buttons` as places in that list, and those of them that are `idle` for now. */
static void buttons_of_piece(const struct buttons *buttons, const struct piece *piece,
			     struct buffer *json)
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

static void add_condition(const struct game *game, const struct piece *piece, struct buffer *json)
{
	struct view view = PAGE_VIEW;

	view_row(&view);
	game->setup->views.condition(game, piece, DETAIL_MOST, &view);
	piece_show_label(&view, piece);
	toned_line(game, "condition", &view, json);
}

static void add_piece(const struct buttons *buttons, const struct piece *piece, struct buffer *json)
{
	const struct game *game = &buttons->seat->game;
	bool is_unit = piece_unit(game, piece) == piece;
	bool is_gone = piece_is_gone(game, piece);

	json_begin_object(json, NULL);
	json_text(json, "path", piece_path(game, piece).text);
	json_text(json, "name", piece->name);
	add_condition(game, piece, json);
	if (piece_is(game, piece, TRAIT_LEADER))
		json_flag(json, "leader", true);
	if (piece_is(game, piece, TRAIT_TROOPS))
		buttons_of_piece(buttons, piece, json);
	if (is_unit)
		json_flag(json, "unit", true);
	if (is_unit && game->setup->views.absence(game, piece))
		json_flag(json, "absent", true);
	if (is_gone)
		json_flag(json, "gone", true);
	else
		toned_meter(game->setup->views.meter(game, piece), json);
	json_end_object(json);
}

/* Units that are not in play keep their places, so that no card moves when one comes or goes. */
static void add_roster(const struct buttons *buttons, int force, struct buffer *json)
{
	const struct game *game = &buttons->seat->game;
	struct view roster = PAGE_VIEW;

	game->setup->views.roster(game, force, DETAIL_ALL, &roster);
	json_begin_array(json, "pieces");
	FOR_EACH (row, roster.rows, roster.count)
		if (row->piece)
			add_piece(buttons, piece_at(game, row->piece), json);
	json_end_array(json);
	json_begin_array(json, "others");
	FOR_EACH (row, roster.rows, roster.count)
		if (!row->piece && row->count > 0)
			toned_cell(game, NULL, row, -1, json);
	json_end_array(json);
	view_free(&roster);
}

static void add_force(const struct buttons *buttons, const struct piece *force, struct buffer *json)
{
	const struct game *game = &buttons->seat->game;
	struct view numbers = PAGE_VIEW;

	json_begin_object(json, NULL);
	json_text(json, "path", piece_path(game, force).text);
	json_text(json, "name", force->name);
	if (piece_is(game, force, TRAIT_PLATOON))
		add_condition(game, force, json);
	game->setup->views.side(game, force->ref, DETAIL_ALL, &numbers);
	json_begin_array(json, "numbers");
	for (int i = 0; i < numbers.count; i++) {
		struct view number = {0};

		view_append_spans(&number, &numbers.rows[i]);
		toned_line(game, NULL, &number, json);
	}
	json_end_array(json);
	view_free(&numbers);
	toned_meter(game->setup->views.score(game, force->ref), json);
	add_roster(buttons, force->ref, json);
	json_end_object(json);
}

/* Adds `sides` to an object. */
static void forces_json(const struct buttons *buttons, struct buffer *json)
{
	const struct game *game = &buttons->seat->game;

	json_begin_array(json, "sides");
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		json_begin_object(json, NULL);
		json_text(json, "path", piece_path(game, piece_at(game, side)).text);
		json_text(json, "name", side_name(game, side));
		json_flag(json, "active", game->state->active == side && !game_is_over(game));
		json_begin_array(json, "forces");
		FOR_PIECES (force, game, side, TRAIT_FORCE)
			add_force(buttons, force, json);
		json_end_array(json);
		json_end_object(json);
	}
	json_end_array(json);
}

enum { LOG_ROWS = 4 };

static void add_status(const struct game *game, struct buffer *json)
{
	struct view view = PAGE_VIEW;

	json_text(json, "title", game->setup->title);
	json_text(json, "turn", game->setup->ruleset->turn_word);
	json_text(json, "hand", game->setup->ruleset->faces_command);
	json_text(json, "moment",
		  phrase_format("%d.%d", game->state->turn, game->state->phase).text);
	json_flag(json, "over", game_is_over(game));
	game->setup->views.headline(game, &view);
	toned_line(game, "headline", &view, json);
	game->setup->views.waiting(game, &view);
	toned_line(game, "waiting", &view, json);
}

static void add_panel(const struct game *game, const char *key, enum panel_role role,
		      struct buffer *json)
{
	for (const struct panel *panel = game->setup->ruleset->panels; panel->title; panel++) {
		if (panel->role != role)
			continue;
		json_begin_object(json, key);
		toned_panel(game, panel, json);
		json_end_object(json);
	}
}

/* A phone's head has room for few words, and the board has room for all. */
static void add_stakes(const struct game *game, struct buffer *json)
{
	const struct action *take = outright_action(game);
	struct choices commands = {0};
	struct view view = PAGE_VIEW;

	game->setup->views.stakes(game, viewer_is_side(game->viewer) ? DETAIL_SHORT : DETAIL_MOST,
				  &view);
	if (view.count == 0)
		return;
	json_begin_object(json, "stakes");
	json_text(json, "title", TERMS_TITLE);
	toned_view(game, "rows", &view, json);
	game->setup->views.terms(game, &view);
	toned_view(game, "terms", &view, json);
	if (take)
		take->outright(game, &commands);
	json_begin_array(json, "offers");
	for (int i = 0; i < commands.count; i++)
		offer_line(commands.items[i].label, commands.items[i].text, json);
	json_end_array(json);
	json_end_object(json);
	choices_free(&commands);
}

/* One picture serves every seat of a side, so it has a part for each of them. */
static void add_seats(const struct seat *seat, struct buffer *json)
{
	const struct game *game = &seat->game;
	const struct ruleset *ruleset = game->setup->ruleset;

	json_begin_object(json, "seats");
	FOR_PIECES (force, game, (int)game->viewer, TRAIT_SIDE | TRAIT_PLATOON) {
		struct undoable undoable =
			session_undoable(seat->session, game->viewer, force->ref);

		json_begin_object(json, piece_path(game, force).text);
		json_text(json, "undo", undoable.words.text);
		if (ruleset->faces_command)
			json_text(json, "dice", ruleset->faces_wanted(game, force).text);
		json_end_object(json);
	}
	json_end_object(json);
}

static void add_cancelled_order(const struct seat *seat, struct buffer *json)
{
	struct phrase command;
	int number = session_cancelled_order(seat->session, (int)seat->game.viewer, &command);

	if (!number)
		return;
	json_begin_object(json, "cancelled");
	json_number(json, "number", number);
	json_text(json, "order", command_title(&seat->game, command.text));
	json_end_object(json);
}

/* Which page made the last change, so that a page can tell what its own taps have brought about. */
static int last_page(const struct seat *seat)
{
	for (int number = session_change_end(seat->session) - 1; number >= 0; number--) {
		const struct change *change =
			session_change(seat->session, seat->game.viewer, number);

		if (change)
			return change->by.page;
	}
	return 0;
}

void picture_json(const struct seat *seat, struct buffer *json)
{
	/* Nothing in it may depend on what one phone has selected. */
	const struct seat anybody = {seat->session, seat->game, {FIRST_SIDE}};
	const struct game *game = &anybody.game;
	struct buttons buttons = {0};
	struct view log = PAGE_VIEW;

	add_status(game, json);
	add_stakes(game, json);
	add_panel(game, "now", PANEL_NOW, json);
	buttons_begin(&buttons, &anybody);
	buttons_json(&buttons, json);
	forces_json(&buttons, json);
	asked_json(game, json);
	reading_checklist(&anybody, true, json);
	news_json(&anybody, json);
	json_number(json, "page", last_page(seat));
	if (viewer_is_side(game->viewer)) {
		add_seats(seat, json);
		picked_json(game, json);
		add_cancelled_order(seat, json);
	} else {
		add_panel(game, "things", PANEL_PIECES, json);
		seat_show_log(&anybody, LOG_ROWS, &log);
		toned_view(game, "log", &log, json);
	}
}
