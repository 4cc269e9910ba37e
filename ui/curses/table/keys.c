/* The table's keys. One table gives their dispatch, the key bar and the help. */
#include <string.h>

#include "curses/widgets/list.h"
#include "parts.h"

enum bar { OFF_BAR, LAST_ON_BAR, ON_BAR, ALWAYS_ON_BAR };

struct shared_key {
	int key;
	enum bar bar;
	const char *label;
	const char *help;
	void (*act)(struct table *table);
	const char *command; /* the start of one, if there is no `act` */
	const char *title;   /* in the menu, if no command there does its job */
};

static void go_to(struct table *table)
{
	table->going = true;
	table->forces_wanted = true;
}

static void roll_hand(struct table *table)
{
	buffer_free(&table->typed);
	if (table->question_aside && question_next(table->game, NULL))
		table->question_aside = false;
	else if (table->ruleset->faces_command)
		table_run(table, table->ruleset->faces_command);
	else
		table_say(table, TONE_PLAIN, "No question wants dice now; d rolls any others.");
}

static void roll_again(struct table *table)
{
	if (table->last_roll.length > 0)
		table_run(table, buffer_text(&table->last_roll));
	else
		menu_begin_command(table, "roll");
}

static void add_one(struct table *table)
{
	selection_adjust(table, 1);
}

static void take_one(struct table *table)
{
	selection_adjust(table, -1);
}

static void quit(struct table *table)
{
	layer_close(&table->layer);
}

static const struct shared_key shared_keys[] = {
	{'n', OFF_BAR, "next", "Go on to the next Phase or step", .command = "next"},
	{'r', OFF_BAR, "roll", "Roll the dice that are wanted", roll_hand},
	{'m', ON_BAR, "marker", "Put a marker on, or take it off", menu_open_markers},
	{'g', ALWAYS_ON_BAR, "go to", "Select by tag; 1 to 4 are the sides' numbers", go_to},
	{'+', OFF_BAR, "more", "Correct the selected number upwards", add_one},
	{'-', OFF_BAR, "less", "Correct it downwards", take_one},
	{'i', OFF_BAR, "why", "Explain the selected unit", pages_open_explanation,
	 .title = "Explain"},
	{'u', ALWAYS_ON_BAR, "undo", "Take back the last change", .command = "undo",
	 .title = "Undo"},
	{'U', OFF_BAR, "redo", "Put back what was undone", .command = "redo", .title = "Redo"},
	{'d', OFF_BAR, "dice", "Roll any dice, such as 2d6+6", .command = "roll"},
	{'D', OFF_BAR, "again", "Roll those dice again", roll_again},
	{'O', OFF_BAR, "odds", "Exact odds", .command = "odds"},
	{'#', OFF_BAR, "note", "Write a note for the report", .command = "note"},
	{'L', OFF_BAR, "log", "All that has happened", pages_open_log, .title = "Log"},
	{'C', OFF_BAR, "checklist", "The steps of the Turn, and what each does",
	 pages_open_checklist, .title = "Checklist"},
	{'R', OFF_BAR, "report", "The battle so far", pages_open_summary, .title = "Report"},
	{' ', ALWAYS_ON_BAR, "menu", "Every action, searchable", menu_open},
	{':', LAST_ON_BAR, "command", "Type a command", prompt_open, .title = "Command prompt"},
	{'?', ALWAYS_ON_BAR, "help", "Help on keys, rules and commands", help_open,
	 .title = "Help"},
	{'q', LAST_ON_BAR, "quit", "Quit; the game is already saved", quit, .title = "Quit"},
};

static const struct key *game_key(const struct ruleset *ruleset, int pressed)
{
	for (const struct key *key = ruleset->keys; key->key; key++)
		if (key->key == pressed)
			return key;
	return NULL;
}

static bool is_whole_of(const struct command *command, const char *start)
{
	return start && command_begins_with(command, start) && !strchr(start, ' ');
}

int key_for_command(const struct ruleset *ruleset, const struct command *command)
{
	for (const struct key *key = ruleset->keys; key->key; key++)
		if (is_whole_of(command, key->command) ||
		    strcmp(key->command, command_opening(command).text) == 0)
			return key->key;
	for (int i = 0; i < COUNT_OF(shared_keys); i++)
		if (is_whole_of(command, shared_keys[i].command))
			return shared_keys[i].key;
	return 0;
}

void keys_add_to_menu(const struct ruleset *ruleset, struct choices *choices)
{
	for (const struct panel *panel = ruleset->panels; panel->title; panel++)
		if (panel->key)
			choices_add(choices, key_phrase(panel->key).text, panel->title, "");
	for (const struct shared_key *key = shared_keys; key < shared_keys + COUNT_OF(shared_keys);
	     key++)
		if (key->title)
			choices_add(choices, key_phrase(key->key).text, key->title, key->help);
}

static void press_game_key(struct table *table, const struct key *key)
{
	if (table_amends(table, key))
		table_amend(table);
	else if (piece_is(table->game, table_selected(table), key->burst_traits))
		table_burst(table, key);
	else
		menu_begin_command(table, key->command);
}

void keys_press(struct table *table, int pressed)
{
	const struct key *own = game_key(table->ruleset, pressed);

	if (own) {
		press_game_key(table, own);
		return;
	}
	for (const struct panel *panel = table->ruleset->panels; panel->title; panel++)
		if (panel->key == pressed)
			pages_open_panel(table, panel);
	for (const struct shared_key *key = shared_keys; key < shared_keys + COUNT_OF(shared_keys);
	     key++) {
		if (key->key == pressed && key->act)
			key->act(table);
		else if (key->key == pressed)
			menu_begin_command(table, key->command);
	}
}

/* A stray Enter, from the habit of typing dice, must do nothing. */
static void press_enter(struct table *table)
{
	if (question_next(table->game, NULL))
		table->question_aside = false;
	else if (table->typed.length > 0)
		run_with_typed(table, table->ruleset->faces_command);
}

static void press_escape(struct table *table)
{
	if (table->typed.length > 0)
		buffer_free(&table->typed);
	else if (table->checklist_leads)
		table->forces_wanted = !table->forces_wanted;
	else
		view_free(&table->message);
}

static void scroll(struct table *table, const struct event *event)
{
	if (rect_has(table->checklist.at, event->y, event->x))
		table->checklist.top += event->lines;
	for (int zone = 0; zone < ZONE_COUNT && !table->forces_hidden; zone++)
		if (rect_has(table->zones[zone].at, event->y, event->x))
			table->zones[zone].top += event->lines;
}

static bool moves_selection(int key)
{
	return (key >= PRESS_UP && key <= PRESS_PAGE_DOWN) || key == PRESS_TAB ||
	       key == PRESS_BACK_TAB;
}

/* Digits are faces for the next hand, or else they bring back the question that waits for them. */
static bool handle_digits(struct table *table, const struct event *event)
{
	if (!question_next(table->game, NULL))
		return table->ruleset->faces_command && type_digit(table, event);
	if (event->key < '0' || event->key > '9')
		return false;
	table->question_aside = false;
	question_handle(table, event);
	return true;
}

/* A question never takes a key that would go on with the burst that raised it. */
static bool continues_burst(const struct table *table, int pressed)
{
	const struct key *key = game_key(table->ruleset, pressed);

	return key && key->burst_traits && key->on_bar &&
	       key->on_bar(table->game, table_selected(table), &table->burst);
}

static bool answers_or_types(struct table *table, const struct event *event)
{
	return (table_question(table) && question_handle(table, event)) ||
	       handle_digits(table, event);
}

void keys_handle(struct table *table, const struct event *event)
{
	int key = event->key;

	if (table->going) {
		selection_go_to(table, event);
	} else if (!continues_burst(table, key) && answers_or_types(table, event)) {
		return;
	} else if (event->type == EVENT_PASTE) {
		table_say(table, TONE_NOTICE,
			  "A paste is not run as keys. Press : to paste a command.");
	} else if (event->type == EVENT_CLICK) {
		selection_click(table, event->y, event->x);
	} else if (event->type == EVENT_SCROLL) {
		scroll(table, event);
	} else if (table->forces_hidden && scroll_distance(event, 1)) {
		table->checklist.top += scroll_distance(event, table->checklist.at.height);
	} else if (moves_selection(key)) {
		selection_move(table, key);
	} else if (key == PRESS_ENTER) {
		press_enter(table);
	} else if (key == PRESS_ESCAPE) {
		press_escape(table);
	} else {
		keys_press(table, key);
	}
}

static void add_shared_hints(enum bar bar, struct hints *hints)
{
	for (int i = 0; i < COUNT_OF(shared_keys); i++) {
		const struct shared_key *key = &shared_keys[i];

		if (key->bar == bar)
			hints_add(hints, key->key, key->label)->essential = bar == ALWAYS_ON_BAR;
	}
}

static bool is_on_bar(const struct table *table, const struct key *key)
{
	/* While a question is open, record keeping is all that is sure to work. */
	if (table_question(table) && !key->burst_traits)
		return false;
	if (table->forces_hidden && strncmp(key->command, "next", strlen("next")) != 0)
		return false;
	return table_amends(table, key) ||
	       (key->on_bar && key->on_bar(table->game, table_selected(table), &table->burst));
}

/* The marker key has the next claim to the bar after the game's first few, and its bursts. */
static void add_game_hints(const struct table *table, struct hints *hints)
{
	enum { BEFORE_MARKER = 4 };
	const struct key *key = table->ruleset->keys;

	for (int shown = 0; key->key && (shown < BEFORE_MARKER || key->burst_traits); key++) {
		if (is_on_bar(table, key)) {
			hints_add(hints, key->key, key->label);
			shown++;
		}
	}
	if (!table->forces_hidden)
		add_shared_hints(ON_BAR, hints);
	for (; key->key; key++)
		if (is_on_bar(table, key))
			hints_add(hints, key->key, key->label);
}

void keys_draw_bar(const struct table *table, struct canvas *canvas)
{
	struct hints hints = {0};

	if (table_question(table))
		question_hints(table, &hints);
	else if (!game_key(table->ruleset, 'n'))
		hints_add(&hints, 'n', "next");
	if (table->selected.field)
		hints_add_named(&hints, "+ -", "correct");
	add_game_hints(table, &hints);
	if (table->checklist_leads && !table_question(table) &&
	    (table->forces_hidden || table->forces_wanted))
		hints_add(&hints, PRESS_ESCAPE, table->forces_hidden ? "forces" : "checklist")
			->essential = true;
	add_shared_hints(ALWAYS_ON_BAR, &hints);
	add_shared_hints(LAST_ON_BAR, &hints);
	/* An open question needs the room more than anything but undo and help. */
	for (int i = 0; i < hints.count && table_question(table); i++)
		hints.items[i].essential &= hints.items[i].key == 'u' || hints.items[i].key == '?';
	canvas_key_bar(canvas, &hints);
}

static void describe(struct view *view, const char *name, const char *help)
{
	view_line(view, TONE_KEY, "%s", name);
	view_cell(view);
	view_add(view, TONE_PLAIN, "%s", help);
}

void table_describe_keys(const struct ruleset *ruleset, struct view *view)
{
	describe(view, "1-6", "Type dice that you rolled, then Enter");
	describe(view, "↑↓←→", "Select; so do Tab and the mouse");
	for (const struct key *key = ruleset->keys; key->key; key++)
		describe(view, key_phrase(key->key).text, key->help);
	for (const struct panel *panel = ruleset->panels; panel->title; panel++)
		if (panel->key)
			describe(view, key_phrase(panel->key).text, panel->title);
	for (int i = 0; i < COUNT_OF(shared_keys); i++)
		if (!game_key(ruleset, shared_keys[i].key))
			describe(view, key_phrase(shared_keys[i].key).text, shared_keys[i].help);
	describe(view, "Esc", "Put a question aside, or close a box");
}
