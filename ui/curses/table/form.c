#include "form.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/acting.h"
#include "adjutant/interpreter.h"
#include "form_draw.h"

static void point_into_force(struct form *form, int force)
{
	const struct game *game = form->draft.game;
	const struct choices *choices = &form->chooser.choices;

	for (int i = 0; i < choices->count; i++) {
		if (piece_force(game, piece_at(game, choices->items[i].piece)) == force) {
			chooser_point_at(&form->chooser, choices->items[i].text);
			form->chooser.list.hides_cursor = choices->items[i].is_never_default;
			return;
		}
	}
}

/* Among platoons a list is long, so the cursor starts in the selected one. If it is a platoon that
 * is wanted, that is usually one of the active side's. */
static void point_into_platoon(struct form *form)
{
	const struct game *game = form->draft.game;
	const struct piece *selected = seat_selected(&form->console->seat);
	bool wants_force = form->draft.slots[form->focus].arg->traits == TRAIT_FORCE;

	if (wants_force)
		point_into_force(form, force_first(game, game->state->active)->ref);
	if (piece_is_in_platoon(game, selected) &&
	    (!wants_force || piece_side(game, selected) == game->state->active))
		point_into_force(form, piece_force(game, selected));
}

/* The cursor starts on a piece of the selected unit, or on the active side. So with a section
 * selected, a form that wants a team starts on one of its own. */
static void point_near_selection(struct form *form)
{
	const struct game *game = form->draft.game;
	const struct piece *unit = piece_unit(game, seat_selected(&form->console->seat));
	const struct choices *choices = &form->chooser.choices;

	for (int i = choices->count - 1; i >= 0; i--) {
		const struct piece *piece = piece_at(game, choices->items[i].piece);

		if (piece && (piece_unit(game, piece) == unit || piece->ref == game->state->active))
			chooser_point_at(&form->chooser, choices->items[i].text);
	}
	for (int i = 0; i < choices->count; i++)
		if (choices->items[i].piece == form->console->seat.selected.piece &&
		    form->focus > 0)
			chooser_point_at(&form->chooser, choices->items[i].text);
}

static void focus_on(struct form *form, int slot)
{
	struct choices choices = {0};

	form->focus = slot;
	form->browsing = false;
	if (!form_is_ready(form))
		draft_choices(&form->draft, form->focus, &choices);
	chooser_fill(&form->chooser, &choices, form->draft.game);
	if (form_is_ready(form))
		return;
	if (form->draft.slots[slot].arg->is_never_default) {
		chooser_point_at(&form->chooser, form->draft.slots[slot].text);
		return;
	}
	if (game_has_platoons(form->draft.game))
		point_into_platoon(form);
	if (slot == 0 || form->draft.slots[slot].arg->asked)
		point_near_selection(form);
	if (*form->draft.slots[slot].text || !form->draft.slots[slot].arg->asked)
		chooser_point_at(&form->chooser, form->draft.slots[slot].text);
}

static bool run(struct form *form)
{
	struct console *console = form->console;
	struct buffer line = {0};

	draft_line(&form->draft, &line);
	bool accepted = console_run(console, buffer_text(&line));

	if (accepted) {
		layer_close(&form->layer);
	} else {
		view_free(&form->refusal);
		view_append(&form->refusal, &console->message);
		/* The refusal is shown only in the form, so that a secret leaves no trace once the
		 * form closes. */
		view_free(&console->message);
	}
	buffer_free(&line);
	return accepted;
}

static bool waits_for_review(const struct form *form)
{
	return form->draft.command->flags & COMMAND_REVIEW;
}

static void accept_slot(struct form *form)
{
	const char *pending = form_pending(form);

	if (pending)
		draft_set(&form->draft, form->focus, pending);
}

/*
 * Checks a number that has been typed for one part of an argument, so that a slip holds the cursor
 * and the numbers after it cannot land one place out. Digits that are run together, as faces are,
 * go one to each part.
 */
static bool part_fits(struct form *form)
{
	const struct arg *arg = form->draft.slots[form->focus].arg;
	struct phrase typed = phrase_format("%s", editor_text(&form->chooser.filter));
	int digits = (int)strspn(typed.text, "0123456789");
	int number;

	if (digits > 2 && !typed.text[digits] && digits == form->draft.count - form->focus) {
		for (int i = 0; i < digits; i++)
			draft_set(&form->draft, form->focus + i, (char[]){typed.text[i], '\0'});
		focus_on(form, form->draft.count - 1);
		return true;
	}
	if (!*typed.text || arg->type != ARG_NUMBER ||
	    (text_to_number(typed.text, &number) && number >= arg->least && number <= arg->most))
		return true;
	view_line(&form->refusal, TONE_BAD,
		  "✗ %s cannot be '%s'; give a whole number from %d to %d.", arg->label,
		  phrase_excerpt(typed.text).text, arg->least, arg->most);
	return false;
}

static void press_enter(struct form *form)
{
	if (form->draft.parts && !form_is_ready(form) && !part_fits(form))
		return;
	if (form_is_ready(form) && draft_first_gap(&form->draft) < 0) {
		run(form);
		return;
	}
	accept_slot(form);
	int stop = draft_next_stop(&form->draft, form->focus + 1);

	if (!form_is_ready(form) && !*form->draft.slots[form->focus].text &&
	    draft_needs(&form->draft, form->focus))
		return;
	if (stop == form->draft.count && !waits_for_review(form))
		run(form);
	else
		focus_on(form, stop);
}

static bool is_roll_key(const struct form *form, int key)
{
	return ((key >= '0' && key <= '9') || (key == 'r' && form_is_ready(form))) &&
	       form_is_at_roll(form);
}

static void say_why_no_roll(struct form *form, const struct outcome *preview)
{
	if (preview->refused)
		show_refusal(form->console, preview, &form->refusal);
	else
		view_line(&form->refusal, TONE_BAD, "✗ That roll was not taken. %s",
			  preview->sequel == SEQUEL_FIGURE
				  ? "A figure from your book is needed first: Enter asks for it."
				  : "No dice are asked for yet: Enter goes ahead.");
}

/* The event is `r`, or the first digit of what the players rolled. It takes the form ahead only if
 * that opens the question for those dice. */
static void take_roll(struct form *form, const struct event *event)
{
	struct console *console = form->console;
	struct outcome preview = {0};
	struct buffer line = {0};

	form_preview(form, &preview, &line);
	bool asks_dice = preview.sequel == SEQUEL_DICE;

	if (!asks_dice)
		say_why_no_roll(form, &preview);
	outcome_free(&preview);
	buffer_free(&line);
	form->has_stray_roll = !asks_dice && event->key != 'r';
	if (!asks_dice)
		return;
	accept_slot(form);
	if (!run(form))
		return;
	if (event->key == 'r') {
		console->rolled_now = console_run(console, "answer roll");
		return;
	}
	console->typing_hand = false;
	buffer_add(&console->typed, event->text);
}

/* The Enter that ends a roll which was not taken belongs to that roll. If it went ahead, the next
 * roll that was typed would answer the wrong question. */
static bool ends_stray_roll(struct form *form, int key)
{
	if (!form->has_stray_roll || key == ' ' || key == ',')
		return form->has_stray_roll;
	form->has_stray_roll = false;
	return key == PRESS_ENTER;
}

static void step_focus(struct form *form, int direction)
{
	int places = form->draft.count + 1;
	int slot = form->focus;

	if (*editor_text(&form->chooser.filter) || form_has_choices(form))
		accept_slot(form);
	do
		slot = (slot + direction + places) % places;
	while (slot < form->draft.count && form->draft.slots[slot].arg->type == ARG_LITERAL);
	focus_on(form, slot);
}

static int focus_step(const struct form *form, int key)
{
	bool arrows = form->browsing || !form_has_choices(form);

	if (key == PRESS_TAB || (arrows && key == PRESS_DOWN))
		return 1;
	return key == PRESS_BACK_TAB || (arrows && key == PRESS_UP) ? -1 : 0;
}

static bool turns_choice(const struct form *form, int key)
{
	return form->browsing && form_has_choices(form) &&
	       (key == PRESS_LEFT || key == PRESS_RIGHT);
}

/* Backspace with nothing typed empties the slot. If its value was typed, that is brought back to be
 * edited. */
static void take_back_value(struct form *form)
{
	const struct slot *slot = &form->draft.slots[form->focus];

	if (!form_has_choices(form) && !(form->draft.command->flags & COMMAND_SECRET))
		editor_set(&form->chooser.filter, slot->text);
	draft_set(&form->draft, form->focus, "");
}

/* Returns whether the key picked a choice: by its text for a digit, or by its label for yes and no.
 */
static bool pick_by_one_key(struct form *form, int key)
{
	const struct choices *choices = &form->chooser.choices;

	if (!key || form_is_ready(form) || !form->draft.slots[form->focus].arg->one_key)
		return false;
	for (int i = 0; i < choices->count; i++) {
		const struct choice *choice = &choices->items[i];
		bool is_switch = form->draft.slots[form->focus].arg->type == ARG_SWITCH;

		if (is_switch ? *choice->label == key : *choice->text == key && !choice->text[1]) {
			chooser_point_at(&form->chooser, choice->text);
			return true;
		}
	}
	return false;
}

/* A run of numbers may be typed as it is written, with spaces or commas between. */
static bool ends_part(const struct form *form, int key)
{
	return form->draft.parts && (key == ' ' || key == ',') &&
	       *editor_text(&form->chooser.filter) && form->focus < form->draft.count - 1;
}

static void click_slot(struct form *form, const struct event *event)
{
	int row = form->slots.top + event->y - form->slots.at.y;

	for (int slot = 0; slot <= form->draft.count; slot++) {
		if (slot < form->draft.count && form->draft.slots[slot].arg->type == ARG_LITERAL)
			continue;
		if (row-- == 0 && slot == form->draft.count && form_is_ready(form))
			press_enter(form);
		else if (row == -1)
			focus_on(form, slot);
	}
}

/* Whether the key asks to overrule a refusal that the form is showing, and if so does that. */
static bool overrules(struct form *form, int key)
{
	struct outcome preview = {0};
	struct buffer line = {0};

	if (key != keymap_key(&form->console->keymap, "overrule"))
		return false;
	if (form->console->overrules.count == 0) {
		form_preview(form, &preview, &line);
		if (preview.overrule_count > 0)
			console_run(form->console, buffer_text(&line));
		outcome_free(&preview);
		buffer_free(&line);
	}
	if (form->console->overrules.count == 0)
		return false;
	layer_close(&form->layer);
	console_overrule(form->console);
	return true;
}

static void handle_form(struct layer *layer, const struct event *event)
{
	struct form *form = (struct form *)layer;

	if (ends_stray_roll(form, event->key) || overrules(form, event->key))
		return;
	view_free(&form->refusal);
	console_forget_overrule(form->console);
	if (event->key == PRESS_ESCAPE) {
		layer_close(layer);
	} else if (event->key == PRESS_ENTER || ends_part(form, event->key) ||
		   pick_by_one_key(form, event->key)) {
		press_enter(form);
	} else if (is_roll_key(form, event->key)) {
		take_roll(form, event);
	} else if (focus_step(form, event->key)) {
		step_focus(form, focus_step(form, event->key));
		form->browsing = event->key == PRESS_UP || event->key == PRESS_DOWN;
	} else if (turns_choice(form, event->key)) {
		int key = event->key == PRESS_LEFT ? PRESS_UP : PRESS_DOWN;

		chooser_handle(&form->chooser, &(struct event){EVENT_KEY, key, ""});
	} else if (event->type == EVENT_CLICK && rect_has(form->slots.at, event->y, event->x)) {
		click_slot(form, event);
	} else if (!form_is_ready(form) && !(form->draft.parts && event->key == ' ')) {
		form->browsing = false;
		if (event->key == PRESS_BACKSPACE && !*editor_text(&form->chooser.filter))
			take_back_value(form);
		if (chooser_handle(&form->chooser, event) == LIST_CHOSEN)
			press_enter(form);
	}
}

static void release_form(struct layer *layer)
{
	struct form *form = (struct form *)layer;

	draft_free(&form->draft);
	chooser_free(&form->chooser);
	view_free(&form->refusal);
}

/* A command that cannot be given now is run at once, so that the player has the refusal before
 * filling in a form. */
static bool is_barred(struct console *console, const struct command *command)
{
	const struct game *game = &console->seat.game;
	bool barred = ((command->flags & COMMAND_WAITS) && question_holding_up(game)) ||
		      ((command->flags & COMMAND_IN_PLAY) && game_is_over(game));

	if (barred)
		console_run(console, command_opening(command).text);
	return barred;
}

static struct form *push_form(struct console *console, const struct command *command)
{
	static const struct layer_ops ops = {form_draw, handle_form, release_form};
	struct form *form = screen_push(console->screen, &ops, sizeof(*form));

	form->console = console;
	if (question_answered_by(&console->seat.game, command))
		layer_close_on_change(&form->layer, &console->question_changes);
	console_forget_overrule(console);
	draft_begin(&form->draft, &console->seat.game, command);
	return form;
}

static bool has_nothing_to_offer(const struct form *form)
{
	const struct arg *arg = form_is_ready(form) ? NULL : form->draft.slots[form->focus].arg;

	return arg && arg->type == ARG_PIECE && draft_needs(&form->draft, form->focus) &&
	       !form_has_choices(form);
}

void form_open_counted(struct console *console, const struct command *command,
		       enum form_opening opening, int count)
{
	bool on_selected = opening == FORM_ON_SELECTED;

	if (is_barred(console, command))
		return;
	struct form *form = push_form(console, command);

	if (opening != FORM_BLANK && !question_answered_by(form->draft.game, command))
		draft_offer_piece(&form->draft, seat_selected(&console->seat), on_selected);
	if (count > 1)
		draft_offer_number(&form->draft, count);
	focus_on(form, draft_next_stop(&form->draft, 0));
	if (has_nothing_to_offer(form)) {
		console_say(console, TONE_BAD, "✗ %s: there is nothing to choose for \"%s\". ",
			    command->title, form->draft.slots[form->focus].arg->label);
		view_add(&console->message, TONE_PLAIN, "%s", command->help);
		layer_close(&form->layer);
	}
	if (!form_is_ready(form) || waits_for_review(form))
		return;
	if (!on_selected && draft_first_empty(&form->draft) < form->draft.count) {
		focus_on(form, draft_first_empty(&form->draft));
		return;
	}
	struct buffer line = {0};

	layer_close(&form->layer);
	draft_line(&form->draft, &line);
	console_run(console, buffer_text(&line));
	buffer_free(&line);
}

void form_open(struct console *console, const struct command *command, enum form_opening opening)
{
	form_open_counted(console, command, opening, 1);
}

void form_open_typing(struct console *console, const struct command *command,
		      const struct event *first)
{
	struct form *form = push_form(console, command);

	focus_on(form, draft_next_stop(&form->draft, 0));
	chooser_handle(&form->chooser, first);
}
