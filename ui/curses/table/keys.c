/* Where each event at the table goes, and the key bar that says what the keys would do. */
#include "adjutant/acting.h"
#include "adjutant/aftermath.h"
#include "controls.h"
#include "curses/widgets/list.h"
#include "question.h"
#include "tags.h"

static void explain_idle_key(struct console *console, const char *typed)
{
	if (*typed >= '0' && *typed <= '9')
		console_say(console, TONE_PLAIN,
			    "Nothing is waiting for a number; d rolls any dice.");
	else
		console_say(console, TONE_PLAIN,
			    "The key %s does nothing here. Space lists every action.", typed);
}

static void select_spot(struct controls *controls, const struct spot *spot)
{
	if (!spot)
		return;
	controls->spots.panel_line = spot->zone == ZONE_PANEL ? spot->line : NOT_IN_PANEL;
	console_select(&controls->console, spot->selects);
}

static void type_tag(struct controls *controls, const struct event *event)
{
	const struct game *game = &controls->console.seat.game;
	bool typed = event->type == EVENT_KEY && *event->text;

	buffer_add(&controls->tag, typed ? event->text : "");
	const char *tag = buffer_text(&controls->tag);
	struct selection found = typed ? tag_selects(game, tag) : (struct selection){0};

	/* A platoon opens as soon as its digit is typed, which shows the letters that may follow.
	 */
	if (found.piece)
		select_spot(controls, &(struct spot){found});
	if (typed && tag_is_begun(game, tag))
		return;
	if (typed && !found.piece)
		console_say(&controls->console, TONE_BAD, "✗ Nothing has the tag %s.", tag);
	controls->going = false;
	buffer_free(&controls->tag);
}

/* Players press Enter from the habit of typing dice, so with nothing typed it does nothing. */
static void press_enter(struct console *console)
{
	if (console_is_typing_hand(console))
		console_run_typed(console, console->seat.game.setup->ruleset->faces_command);
	else
		console->question_aside = false;
}

static void press_escape(struct controls *controls)
{
	struct console *console = &controls->console;

	if (console->typed.length > 0)
		buffer_free(&console->typed);
	else if (controls->checklist_leads)
		console->forces_wanted = !console->forces_wanted;
	else
		view_free(&console->message);
}

static void scroll(struct controls *controls, const struct event *event)
{
	if (rect_has(controls->checklist.at, event->y, event->x))
		controls->checklist.top += event->lines;
	for (int zone = 0; zone < ZONE_COUNT && !controls->forces_hidden; zone++)
		if (rect_has(controls->spots.zones[zone].at, event->y, event->x))
			controls->spots.zones[zone].top += event->lines;
}

/* A figure goes into the players' book, so it must not be given by digits that were meant as dice.
 * Returns whether the event was such a digit, or an Enter. */
static bool guard_figure(struct console *console, const struct event *event)
{
	if (event->key != PRESS_ENTER)
		return type_digit(&console->typed, event);
	if (console->typed.length > 0) {
		console_say(console, TONE_BAD,
			    "✗ %s was not taken. A figure from your book is needed first: press "
			    "Enter, and "
			    "then type it.",
			    phrase_excerpt(buffer_text(&console->typed)).text);
		buffer_free(&console->typed);
		return true;
	}
	console->question_aside = console->question_cut_in = false;
	view_free(&console->message);
	return true;
}

/* Returns whether the event went to the open question, or to the faces of the next hand. */
static bool answers_or_types(struct console *console, const struct event *event)
{
	const struct action *action = keymap_action(&console->keymap, event->key);
	const struct game *game = &console->seat.game;

	/* A question never takes a key that would go on with the burst that raised it. */
	if (action && action_outranks_question(action) && action_matters(&console->seat, action))
		return false;
	if (console->typed.length == 0)
		console->typing_hand = !question_next(game, NULL);
	if (console->typing_hand)
		return game->setup->ruleset->faces_command && type_digit(&console->typed, event);
	if (console_guards_figure(console) && guard_figure(console, event))
		return true;
	/* A digit brings back any other question that was put aside. */
	if (event->key >= '0' && event->key <= '9')
		console->question_aside = false;
	return !console->question_aside && question_handle(console, event);
}

static bool goes_to_question(struct console *console, const struct event *event)
{
	console->key_ends_digits = (event->key >= '0' && event->key <= '9') ||
				   (event->key == PRESS_ENTER && console->typed.length > 0);
	bool taken = answers_or_types(console, event);

	console->key_ends_digits = false;
	return taken;
}

void keys_handle(struct controls *controls, const struct event *event)
{
	struct console *console = &controls->console;
	int key = event->key;

	console->rolled_before = console->rolled_now;
	console->rolled_now = false;
	if (controls->going) {
		type_tag(controls, event);
	} else if (goes_to_question(console, event)) {
		return;
	} else if (event->type == EVENT_PASTE) {
		console_say(console, TONE_NOTICE,
			    "A paste is not run as keys. Press : to paste a command.");
	} else if (event->type == EVENT_CLICK) {
		select_spot(controls, spots_at(&controls->spots, event->y, event->x));
	} else if (event->type == EVENT_SCROLL) {
		scroll(controls, event);
	} else if (controls->forces_hidden && scroll_distance(event, 1)) {
		controls->checklist.top += scroll_distance(event, controls->checklist.at.height);
	} else if ((key >= PRESS_UP && key <= PRESS_PAGE_DOWN) || key == PRESS_TAB ||
		   key == PRESS_BACK_TAB) {
		console->forces_wanted = true;
		select_spot(controls, spots_move(&controls->spots, key));
	} else if (key == PRESS_ENTER) {
		press_enter(console);
	} else if (key == PRESS_ESCAPE) {
		press_escape(controls);
	} else if (!key_act(controls, key) && *event->text) {
		explain_idle_key(console, event->text);
	}
}

/* Returns whether the action belongs on the bar, and so was added. */
static bool add_hint(const struct controls *controls, const struct action *action,
		     struct hints *hints)
{
	const struct console *console = &controls->console;

	/* While a question is open, only the keys of a burst are sure to work. */
	if ((console_question(console) && !action_outranks_question(action)) ||
	    (controls->forces_hidden && !action->moves_on && !action->opens_picks))
		return false;
	if (!action_matters(&console->seat, action))
		return false;
	hints_add(hints, keymap_key(&console->keymap, action->command), action->label);
	return true;
}

void keys_draw_bar(const struct controls *controls, struct canvas *canvas)
{
	enum { BEFORE_MARKER = 4 };
	const struct console *console = &controls->console;
	const struct action *action = console->keymap.actions;
	bool asking = console_question(console) != NULL;
	struct hints hints = {0};

	if (asking)
		question_hints(console, &hints);
	if (aftermath_is_due(&console->seat.game))
		hints_add(&hints, key_for_aftermath(), "casualties and next game");
	if (console->seat.selected.field)
		hints_add_named(&hints, "+ -", "correct");
	/* The marker key comes after the game's first few, and after all the keys of a burst. */
	for (int shown = 0;
	     action->command && (shown < BEFORE_MARKER || action_outranks_question(action));
	     action++)
		shown += add_hint(controls, action, &hints);
	if (!controls->forces_hidden)
		key_add_shared_hints(&console->keymap, ON_BAR, &hints);
	for (; action->command; action++)
		add_hint(controls, action, &hints);
	if (controls->checklist_leads && !asking &&
	    (controls->forces_hidden || console->forces_wanted))
		hints_add(&hints, PRESS_ESCAPE, controls->forces_hidden ? "forces" : "checklist")
			->essential = true;
	key_add_shared_hints(&console->keymap, ALWAYS_ON_BAR, &hints);
	key_add_shared_hints(&console->keymap, LAST_ON_BAR, &hints);
	/* An open question needs the room more than anything but undo and help. */
	for (int i = 0; i < hints.count && asking; i++)
		hints.items[i].essential &= hints.items[i].key == 'u' || hints.items[i].key == '?';
	canvas_key_bar(canvas, &hints);
}
