/* What each key does at the table: a game's own actions, and those that every game has. */
#include <stdlib.h>
#include <string.h>

#include "adjutant/acting.h"
#include "adjutant/aftermath.h"
#include "adjutant/interpreter.h"
#include "adjutant/mission.h"
#include "controls.h"
#include "curses/widgets/picker.h"
#include "form.h"
#include "leaving.h"
#include "menu.h"
#include "pages.h"
#include "picks_menu.h"
#include "screens.h"

/* An action that every game has. With neither function, its name is the start of a command. */
struct shared_action {
	const char *name;
	enum bar bar;
	const char *label;
	const char *help;
	void (*act)(struct controls *controls);
	void (*open_page)(struct screen *screen, const struct seat *seat);
	const char *title; /* in the menu, if no command there does its job */
};

static void open_menu(struct controls *controls);

static void go_to(struct controls *controls)
{
	controls->going = true;
	controls->console.forces_wanted = true;
}

/* The r's that roll a volley are pressed in a run, and one too many must not end the Phase. */
static void warn_of_hand(struct console *console, const char *command)
{
	const struct game *game = &console->seat.game;
	struct outcome preview = {0};
	struct game copy = game_copy(game, &preview);

	if (command_run(&copy, command) && preview.origin_count > 0)
		console_say(console, TONE_NOTICE,
			    "Nothing more is asked. Another r would %sroll %s's Command Dice.",
			    copy.state->phase != game->state->phase ? "end this Phase, and " : "",
			    force_name(game, preview.origins[0]).text);
	else
		console_say(console, TONE_NOTICE, "Nothing more is asked.");
	free(copy.state);
	outcome_free(&preview);
}

static void roll_wanted(struct controls *controls)
{
	struct console *console = &controls->console;
	const char *command = console->seat.game.setup->ruleset->faces_command;

	buffer_free(&console->typed);
	if (console->question_aside && question_next(&console->seat.game, NULL))
		console->question_aside = console->question_cut_in = false;
	else if (command && console->rolled_before)
		warn_of_hand(console, command);
	else if (command)
		console_run(console, command);
	else
		console_say(console, TONE_PLAIN, "No question wants dice now; d rolls any others.");
}

static void roll_again(struct controls *controls)
{
	const struct buffer *last = &controls->console.seat.repeatable;

	menu_begin_command(&controls->console, last->length > 0 ? buffer_text(last) : "roll", 1);
}

/* The count that has been typed for this key, or 1. */
static int take_count(struct console *console)
{
	int count = console_count(console);

	if (count == 0)
		return 1;
	buffer_free(&console->typed);
	return count;
}

static void adjust(struct console *console, int amount)
{
	struct buffer line = {0};

	if (write_adjustment(&console->seat, amount * take_count(console), &line))
		console_run(console, buffer_text(&line));
	else
		console_say(console, TONE_BAD, "✗ %s has nothing for %c to correct.",
			    piece_label(&console->seat.game, seat_selected(&console->seat)).text,
			    amount > 0 ? '+' : '-');
	buffer_free(&line);
}

static void add_one(struct controls *controls)
{
	adjust(&controls->console, 1);
}

static void take_one(struct controls *controls)
{
	adjust(&controls->console, -1);
}

static void open_markers(struct controls *controls)
{
	menu_open_markers(&controls->console);
}

static void open_endings(struct controls *controls)
{
	menu_open_endings(&controls->console);
}

static void open_log(struct controls *controls)
{
	log_screen_open(&controls->console);
}

static void open_prompt(struct controls *controls)
{
	prompt_open(&controls->console, &controls->history);
}

static void open_help(struct controls *controls)
{
	struct view keys = {0};

	keys_describe(controls->console.seat.game.setup->ruleset, &keys);
	help_screen_open(&controls->console, keys);
}

static void overrule(struct controls *controls)
{
	console_overrule(&controls->console);
}

static void share(struct controls *controls)
{
	share_screen_open(&controls->console);
}

static void share_elsewhere(struct controls *controls)
{
	share_screen_ask_address(&controls->console);
}

static void count_casualties(struct console *console)
{
	console->screen->open_aftermath(console->screen, console->seat.session);
	console->is_counted = true;
}

static void open_aftermath(struct controls *controls)
{
	struct console *console = &controls->console;
	struct phrase lack = aftermath_lack(&console->seat.game);

	if (*lack.text)
		console_say(console, TONE_PLAIN, "%s.", lack.text);
	else if (!game_is_over(&console->seat.game))
		console_say(console, TONE_PLAIN, "The game is not over. To end it, press %c.",
			    keymap_key(&console->keymap, "win"));
	else
		count_casualties(console);
}

static void quit(struct controls *controls)
{
	if (leaving_is_safe(&controls->console))
		layer_close(controls->console.layer);
}

static const struct shared_action shared_actions[] = {
	{"roll-wanted", OFF_BAR, "roll", "Roll the dice that are wanted", roll_wanted},
	{"mark", ON_BAR, "marker", "Put a marker on, or take it off", open_markers},
	{"go-to", ALWAYS_ON_BAR, "go to", "Select a piece, or a side's number, by its tag", go_to},
	{"more", OFF_BAR, "more", "Correct the selected number upwards", add_one},
	{"less", OFF_BAR, "less", "Correct it downwards", take_one},
	{"explain", OFF_BAR, "why", "Explain the selected unit", NULL, pages_open_explanation,
	 "Explain"},
	{"undo", ALWAYS_ON_BAR, "undo", "Take back the last change", .title = "Undo"},
	{"redo", OFF_BAR, "redo", "Put back what was undone", .title = "Redo"},
	{"overrule", OFF_BAR, "overrule", "Overrule the rule that has just refused you", overrule},
	{"roll", OFF_BAR, "dice", "Roll any dice, such as 2d6+6"},
	{"roll-again", OFF_BAR, "again", "Roll those dice again", roll_again},
	{"odds", OFF_BAR, "odds", "Exact odds"},
	{"note", OFF_BAR, "note", "Write a note for the report"},
	{"label", OFF_BAR, "label", "Put your own words on the selected row"},
	{"consult", OFF_BAR, "table", "Roll on a result table"},
	{"log", OFF_BAR, "log", "All that has happened; change or strike out an entry", open_log,
	 .title = "Log: mend a mistake"},
	{"checklist", OFF_BAR, "checklist", "The steps of the Turn, and what each does", NULL,
	 pages_open_checklist, "Checklist"},
	{"report", OFF_BAR, "report", "The battle so far", NULL, pages_open_summary, "Report"},
	{"share", OFF_BAR, "phones",
	 "Share the game with the players' phones, by a QR code for each", share,
	 .title = "Phones: share the game"},
	{"share-address", OFF_BAR, "address",
	 "The same, choosing which of this computer's addresses to use", share_elsewhere,
	 .title = "Phones: choose the address"},
	{"win", OFF_BAR, "victory", "End the game: declare the winner, or a draw", open_endings},
	{"aftermath", OFF_BAR, "next game", "After the game: casualties, and on to the next",
	 open_aftermath, .title = "Aftermath"},
	{"menu", ALWAYS_ON_BAR, "menu", "Every action, searchable", open_menu},
	{"command", LAST_ON_BAR, "command", "Type a command", open_prompt,
	 .title = "Command prompt"},
	{"help", ALWAYS_ON_BAR, "help", "Help on keys, rules and commands", open_help,
	 .title = "Help"},
	{"quit", LAST_ON_BAR, "quit", "Quit; the game is already saved", quit, .title = "Quit"},
	{0},
};

static void fill_panel(const void *context, struct view *view)
{
	const struct controls *controls = context;

	controls->page_panel->fill(&controls->console.seat.game, view);
}

static void open_panel(struct controls *controls, const struct panel *panel)
{
	controls->page_panel = panel;
	page_open(controls->console.screen, panel->title, fill_panel, controls);
}

static void take_action(struct console *console, const struct action *action)
{
	struct seat *seat = &console->seat;
	const struct selection selected = seat->selected;
	int count = action->burst_traits ? take_count(console) : 1;

	if (console_take_at_once(console, action, count))
		return;
	if (action->outright) {
		menu_open_outright(console, action);
		return;
	}
	if (!action->subject) {
		menu_begin_command(console, action->command, count);
		return;
	}
	/* A form begins with the selected piece, so the action's own is selected while it opens. */
	if (action_subject(seat, action))
		seat->selected = (struct selection){action_subject(seat, action)->ref};
	menu_begin_command(console, action->command, 1);
	seat->selected = selected;
	seat_refresh(seat);
}

bool key_act(struct controls *controls, int key)
{
	struct console *console = &controls->console;
	const struct action *action = keymap_action(&console->keymap, key);

	if (action && action->opens_picks) {
		picks_menu_open(console);
		return true;
	}
	if (action) {
		take_action(console, action);
		return true;
	}
	for (const struct panel *panel = console->seat.game.setup->ruleset->panels; panel->title;
	     panel++) {
		if (key && key_for_page(panel) == key) {
			open_panel(controls, panel);
			return true;
		}
	}
	for (const struct shared_action *shared = shared_actions; shared->name; shared++) {
		if (keymap_key(&console->keymap, shared->name) != key)
			continue;
		if (shared->act)
			shared->act(controls);
		else if (shared->open_page)
			shared->open_page(console->screen, &console->seat);
		else
			menu_begin_command(console, shared->name, 1);
		return true;
	}
	return false;
}

/* The key that begins a command, or 0. */
static int key_for_command(const struct keymap *keymap, const struct command *command)
{
	struct phrase opening = command_opening(command);

	for (const struct action *action = keymap->actions; action->command; action++)
		if (strcmp(action->command, command->name) == 0 ||
		    strcmp(action->command, opening.text) == 0)
			return keymap_key(keymap, action->command);
	for (const struct shared_action *shared = shared_actions; shared->name; shared++)
		if ((!shared->act || shared->act == open_endings) &&
		    strcmp(shared->name, command->name) == 0)
			return keymap_key(keymap, shared->name);
	return 0;
}

/* A choice that is not a command has a key as its text. */
static void take_from_menu(void *context, const struct choice *choice, int index)
{
	struct controls *controls = context;

	if (choice->command)
		form_open(&controls->console, choice->command, FORM_OFFER_SELECTED);
	else
		key_act(controls, *choice->text);
}

static void open_menu(struct controls *controls)
{
	const struct console *console = &controls->console;
	const struct seat *seat = &console->seat;
	struct phrase title =
		phrase_format("Actions: %s", piece_label(&seat->game, seat_selected(seat)).text);
	struct choices choices = {0};

	offer_all_commands(seat, &choices);
	for (const struct action *action = console->keymap.actions; action->command; action++)
		if (action->opens_picks && game_has_mission(&seat->game))
			choices_add(&choices,
				    key_phrase(keymap_key(&console->keymap, action->command)).text,
				    "Secret picks", action->help);
	for (const struct panel *panel = seat->game.setup->ruleset->panels; panel->title; panel++)
		if (panel->has_page)
			choices_add(&choices, key_phrase(key_for_page(panel)).text, panel->title,
				    "");
	for (const struct shared_action *shared = shared_actions; shared->name; shared++)
		if (shared->title)
			choices_add(
				&choices,
				(char[]){(char)keymap_key(&console->keymap, shared->name), '\0'},
				shared->title, shared->help);
	struct picker *picker =
		picker_open(console->screen, title.text, &choices, take_from_menu, controls);
	struct chooser *chooser = &picker->chooser;

	layer_close_on_change(&picker->layer, &seat->selected.piece);

	for (int i = 0; i < chooser->choices.count; i++) {
		const struct choice *choice = &chooser->choices.items[i];
		int key = choice->command ? key_for_command(&console->keymap, choice->command)
					  : *choice->text;

		if (key)
			chooser_set_shortcut(chooser, i, key_phrase(key).text);
	}
}

void key_add_shared_hints(const struct keymap *keymap, enum bar bar, struct hints *hints)
{
	for (const struct shared_action *shared = shared_actions; shared->name; shared++)
		if (shared->bar == bar)
			hints_add(hints, keymap_key(keymap, shared->name), shared->label)
				->essential = bar == ALWAYS_ON_BAR;
}

static void describe(struct view *view, const char *name, const char *help)
{
	view_line(view, TONE_KEY, "%s", name);
	view_cell(view);
	view_advice(view, TONE_PLAIN, help);
}

void keys_describe(const struct ruleset *ruleset, struct view *view)
{
	struct keymap keymap;

	keymap_begin(&keymap, ruleset);
	describe(view, "1-6", "Type dice that you rolled, or how many scored, then Enter");
	if (ruleset->hooks.burst)
		describe(view, "3s", "A number first is a count: of Shock, rallies, kills, + or -");
	describe(view, "↑↓←→", "Select; so do Tab and the mouse");
	for (const struct action *action = ruleset->actions; action->command; action++)
		describe(view, key_phrase(keymap_key(&keymap, action->command)).text, action->help);
	for (const struct panel *panel = ruleset->panels; panel->title; panel++)
		if (panel->has_page)
			describe(view, key_phrase(key_for_page(panel)).text, panel->title);
	for (const struct shared_action *shared = shared_actions; shared->name; shared++)
		describe(view, key_phrase(keymap_key(&keymap, shared->name)).text, shared->help);
	describe(view, "Esc", "Put a question aside, or close a box");
	keymap_fill_advice(&keymap, view);
}
