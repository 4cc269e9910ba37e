/* A form asks for a command's arguments one after another, with a chooser for each that has one. */
#include "form.h"

#include <string.h>

bool form_is_ready(const struct form *form)
{
	return form->focus >= form->draft.count;
}

bool form_has_choices(const struct form *form)
{
	return form->chooser.choices.count > 0;
}

const char *form_pending(const struct form *form)
{
	const char *typed = editor_text(&form->chooser.filter);
	int current = chooser_current(&form->chooser);

	if (form_is_ready(form))
		return NULL;
	if (current >= 0)
		return form->chooser.choices.items[current].text;
	/* What matches no choice is still tried: a chooser offers only what is usual. */
	return *typed || !*form->draft.slots[form->focus].text ? typed : NULL;
}

static void gather_choices(const struct form *form, struct choices *choices)
{
	const struct arg *arg = form->draft.slots[form->focus].arg;
	struct choices offered = {0};

	draft_choices(&form->draft, form->focus, &offered);
	if (arg->type == ARG_SWITCH) {
		choices_add(choices, "", "no", "");
		choices_add(choices, arg->name, "yes", "");
	} else if (offered.count > 0 && !draft_needs(&form->draft, form->focus)) {
		choices_add(choices, "", arg->repeats ? "(no more)" : "(as usual)", "");
	}
	for (int i = 0; i < offered.count && arg->type != ARG_SWITCH; i++) {
		const struct choice *choice = &offered.items[i];

		choices_add(choices, choice->text, choice->label, choice->note)->piece =
			choice->piece;
	}
	choices_free(&offered);
}

/* With a section selected, `s` asks which team: its own come first to hand, as does the active
 * side. */
static void point_near_selection(struct form *form)
{
	const struct game *game = form->table->game;
	const struct piece *unit = piece_unit(game, table_selected(form->table));
	const struct choices *choices = &form->chooser.choices;

	for (int i = choices->count - 1; i >= 0; i--) {
		const struct piece *piece = piece_at(game, choices->items[i].piece);

		if (piece && (piece_unit(game, piece) == unit || piece->ref == game->state->active))
			chooser_point_at(&form->chooser, choices->items[i].text);
	}
}

static void focus_on(struct form *form, int slot)
{
	struct choices choices = {0};

	form->focus = slot;
	form->browsing = false;
	if (!form_is_ready(form))
		gather_choices(form, &choices);
	chooser_fill(&form->chooser, &choices, form->table->game);
	if (form_is_ready(form))
		return;
	if (slot == 0)
		point_near_selection(form);
	chooser_point_at(&form->chooser, form->draft.slots[slot].text);
}

static void run(struct form *form)
{
	struct table *table = form->table;
	struct buffer line = {0};

	draft_line(&form->draft, &line);
	if (table_run(table, buffer_text(&line))) {
		layer_close(&form->layer);
	} else {
		view_free(&form->refusal);
		view_append(&form->refusal, &table->message);
		/* The form shows it, and a secret must leave no trace behind the form. */
		view_free(&table->message);
	}
	buffer_free(&line);
}

static bool waits_for_review(const struct form *form)
{
	return form->draft.command->flags & COMMAND_REVIEW;
}

static bool is_worth_a_stop(const struct form *form, int slot)
{
	const struct slot *at = &form->draft.slots[slot];

	if (draft_opens_round(&form->draft, slot))
		return !*at->text;
	if (!draft_needs(&form->draft, slot))
		return false;
	/* A guess is passed over only if it will be seen before it counts, and never at a piece. */
	return !*at->text ||
	       (at->suggested && (!waits_for_review(form) || at->arg->type == ARG_PIECE));
}

static int next_stop(const struct form *form, int from)
{
	for (int slot = from; slot < form->draft.count; slot++)
		if (is_worth_a_stop(form, slot))
			return slot;
	int gap = draft_first_gap(&form->draft);

	return gap >= 0 ? gap : form->draft.count;
}

static void accept_slot(struct form *form)
{
	const char *pending = form_pending(form);

	if (pending)
		draft_set(&form->draft, form->focus, pending);
}

static void press_enter(struct form *form)
{
	if (form_is_ready(form) && draft_first_gap(&form->draft) < 0) {
		run(form);
		return;
	}
	accept_slot(form);
	int stop = next_stop(form, form->focus + 1);

	if (!form_is_ready(form) && !*form->draft.slots[form->focus].text &&
	    draft_needs(&form->draft, form->focus))
		return;
	if (stop == form->draft.count && !waits_for_review(form))
		run(form);
	else
		focus_on(form, stop);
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

/* Backspace with nothing typed goes back into the value that is there, or empties it. */
static void take_back_value(struct form *form)
{
	const struct slot *slot = &form->draft.slots[form->focus];

	if (!form_has_choices(form) && !(form->draft.command->flags & COMMAND_SECRET))
		editor_set(&form->chooser.filter, slot->text);
	draft_set(&form->draft, form->focus, "");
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

static void handle_form(struct layer *layer, const struct event *event)
{
	struct form *form = (struct form *)layer;

	view_free(&form->refusal);
	if (event->key == PRESS_ESCAPE) {
		layer_close(layer);
	} else if (event->key == PRESS_ENTER) {
		press_enter(form);
	} else if (focus_step(form, event->key)) {
		step_focus(form, focus_step(form, event->key));
		form->browsing = event->key == PRESS_UP || event->key == PRESS_DOWN;
	} else if (turns_choice(form, event->key)) {
		int key = event->key == PRESS_LEFT ? PRESS_UP : PRESS_DOWN;

		chooser_handle(&form->chooser, &(struct event){EVENT_KEY, key, ""});
	} else if (event->type == EVENT_CLICK && rect_has(form->slots.at, event->y, event->x)) {
		click_slot(form, event);
	} else if (!form_is_ready(form)) {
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

/* A command that cannot be given now says so at once, and not after its form is filled in. */
static bool is_barred(struct table *table, const struct command *command)
{
	const struct game *game = table->game;
	bool barred = ((command->flags & COMMAND_WAITS) && question_next(game, NULL)) ||
		      ((command->flags & COMMAND_IN_PLAY) && game->state->winner);

	if (barred)
		table_run(table, command_opening(command).text);
	return barred;
}

static int first_open_slot(const struct draft *draft)
{
	int slot = 0;

	while (slot < draft->count && *draft->slots[slot].text)
		slot++;
	return slot;
}

void form_open(struct table *table, const struct command *command, enum form_opening opening)
{
	static const struct layer_ops ops = {form_draw, handle_form, release_form};
	bool hurry = opening == FORM_HURRY;

	if (is_barred(table, command))
		return;
	struct form *form = screen_push(table->layer.screen, &ops, sizeof(*form));

	form->table = table;
	draft_begin(&form->draft, table->game, command);
	if (opening != FORM_BLANK && strcmp(command->name, "answer") != 0)
		draft_offer_piece(&form->draft, table_selected(table), hurry);
	focus_on(form, next_stop(form, 0));
	if (!form_is_ready(form) || waits_for_review(form))
		return;
	if (!hurry && first_open_slot(&form->draft) < form->draft.count) {
		focus_on(form, first_open_slot(&form->draft));
		return;
	}
	struct buffer line = {0};

	layer_close(&form->layer);
	draft_line(&form->draft, &line);
	table_run(table, buffer_text(&line));
	buffer_free(&line);
}
