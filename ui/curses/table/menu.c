/* Menus: of every action, of the commands that begin alike, and of markers. */
#include <ctype.h>
#include <string.h>

#include "curses/widgets/picker.h"
#include "parts.h"

static bool is_offered(const struct table *table, const struct command *command)
{
	return !command->offered || command->offered(table->game);
}

/* The choice's text is the command's index, and then its name for a search to find. */
static void add_command(struct choices *choices, const struct command *command, int index)
{
	choices_add(choices, phrase_format("%d %s", index, command->name).text, command->title,
		    command->help);
}

static const struct command *chosen_command(const struct table *table, const struct choice *choice)
{
	struct phrase digits = phrase_format("%.*s", (int)strcspn(choice->text, " "), choice->text);
	int index = 0;

	text_to_number(digits.text, &index);
	return command_at(table->ruleset, index);
}

static bool is_a_key(const struct choice *choice)
{
	return strlen(choice->text) == 1;
}

static void open_chosen(void *table, const struct choice *choice, int index)
{
	if (is_a_key(choice))
		keys_press(table, *choice->text);
	else
		form_open(table, chosen_command(table, choice), FORM_OFFER_SELECTED);
}

/* Whether the selected piece is what the command would act on first. */
static bool suits_selection(const struct table *table, const struct command *command)
{
	struct choices choices = {0};
	bool suits = false;

	if (command->args[0].type != ARG_PIECE)
		return false;
	command_choices(table->game, command, 0, command->name, &choices);
	for (int i = 0; i < choices.count; i++)
		suits |= choices.items[i].piece == table->selected.piece;
	choices_free(&choices);
	return suits;
}

void menu_open(struct table *table)
{
	struct choices choices = {0};

	for (int suited = 1; suited >= 0; suited--) {
		for (int i = 0; command_at(table->ruleset, i); i++) {
			const struct command *command = command_at(table->ruleset, i);

			if (!(command->flags & COMMAND_HIDDEN) && is_offered(table, command) &&
			    suits_selection(table, command) == suited)
				add_command(&choices, command, i);
		}
	}
	keys_add_to_menu(table->ruleset, &choices);
	struct phrase title =
		phrase_format("Actions: %s", piece_label(table->game, table_selected(table)).text);
	struct chooser *chooser =
		&picker_open(table->layer.screen, title.text, &choices, open_chosen, table)
			 ->chooser;

	for (int i = 0; i < chooser->choices.count; i++) {
		const struct choice *choice = &chooser->choices.items[i];
		int key = is_a_key(choice)
				  ? *choice->text
				  : key_for_command(table->ruleset, chosen_command(table, choice));

		if (key)
			chooser_set_shortcut(chooser, i, key_phrase(key).text);
	}
}

/* Gives each choice that has no key the first free letter of its words, or any free letter. */
static void give_letters(struct chooser *chooser, int (*word_at)(const struct choice *choice))
{
	bool taken[128] = {0};

	for (int i = 0; i < chooser->choices.count; i++)
		taken[*chooser->shortcuts[i] & 0x7F] = true;
	for (int i = 0; i < chooser->choices.count; i++) {
		const struct choice *choice = &chooser->choices.items[i];
		struct phrase letters =
			phrase_format("%sabcdefghijklmnopqrstuvwxyz0123456789",
				      text_id(choice->label + word_at(choice)).text);

		for (const char *at = letters.text; *at && !*chooser->shortcuts[i]; at++) {
			if ((*at & 0x80) || !isalnum((unsigned char)*at) || taken[*at & 0x7F])
				continue;
			taken[*at & 0x7F] = true;
			chooser_set_shortcut(chooser, i, key_phrase(*at).text);
		}
	}
}

static int first_word(const struct choice *choice)
{
	return 0;
}

/* Commands that begin alike have titles that do too, so the last word tells them apart. */
static int last_word(const struct choice *choice)
{
	const char *space = strrchr(choice->label, ' ');

	return space ? (int)(space - choice->label) : 0;
}

static void hurry_chosen(void *context, const struct choice *choice, int index)
{
	const struct command *command = chosen_command(context, choice);

	form_open(context, command, FORM_HURRY);
}

/* The commands that begin so. One that is not on offer is better than none: it can say why. */
static void gather_alike(const struct table *table, const char *start, struct choices *choices)
{
	for (int strict = 1; strict >= 0 && choices->count == 0; strict--) {
		for (int i = 0; command_at(table->ruleset, i); i++) {
			const struct command *command = command_at(table->ruleset, i);
			bool listed =
				is_offered(table, command) && !(command->flags & COMMAND_HIDDEN);

			if (command_begins_with(command, start) && (listed || !strict))
				add_command(choices, command, i);
		}
	}
}

static bool is_whole_command(const struct table *table, const char *start)
{
	for (int i = 0; command_at(table->ruleset, i); i++) {
		const struct command *command = command_at(table->ruleset, i);

		if (command_begins_with(command, start) &&
		    command_needs_nothing_after(command, start))
			return true;
	}
	return false;
}

void menu_begin_command(struct table *table, const char *start)
{
	struct choices choices = {0};

	if (is_whole_command(table, start)) {
		table_run(table, start);
		return;
	}
	gather_alike(table, start, &choices);
	if (choices.count == 1) {
		hurry_chosen(table, &choices.items[0], 0);
		choices_free(&choices);
		return;
	}
	struct phrase title = phrase_format("%c%s", toupper((unsigned char)*start), start + 1);
	struct picker *picker =
		picker_open(table->layer.screen, title.text, &choices, hurry_chosen, table);

	picker->by_key = true;
	give_letters(&picker->chooser, last_word);
}

static void choose_what_to_mark(struct table *table)
{
	int index = 0;

	while (!command_begins_with(command_at(table->ruleset, index), "mark"))
		index++;
	form_open(table, command_at(table->ruleset, index), FORM_BLANK);
}

static void toggle_marker(void *context, const struct choice *choice, int index)
{
	struct table *table = context;
	const struct piece *piece = table_selected(table);
	int marker = rulebook_find_marker(&table->game->setup->rulebook, choice->text);
	struct buffer line = {0};

	if (marker < 0) {
		choose_what_to_mark(table);
		return;
	}
	buffer_format(&line, "%s %s %s",
		      marker_is_on(table->game, piece, marker) ? "unmark" : "mark",
		      piece_path(table->game, piece).text, choice->text);
	table_run(table, buffer_text(&line));
	buffer_free(&line);
}

void menu_open_markers(struct table *table)
{
	const struct game *game = table->game;
	const struct piece *piece = table_selected(table);
	struct choices choices = {0};
	char keys[STATE_MAX_MARKERS + 1][2] = {{0}};

	for (int marker = 0; marker < game->setup->rulebook.marker_count; marker++) {
		if (piece_is_gone(game, piece) || !marker_fits(game, piece, marker))
			continue;
		keys[choices.count][0] = marker_at(game, marker)->key;
		choices_add(&choices, marker_at(game, marker)->name, marker_label(game, marker),
			    marker_is_on(game, piece, marker) ? "✓ on: takes it off" : "");
	}
	if (choices.count == 0) {
		choose_what_to_mark(table);
		return;
	}
	keys[choices.count][0] = '.';
	choices_add(&choices, "", "Mark something else", "such as a building");
	struct phrase title = phrase_format("Markers: %s", piece_label(game, piece).text);
	struct picker *picker =
		picker_open(table->layer.screen, title.text, &choices, toggle_marker, table);

	picker->by_key = true;
	for (int i = 0; i < picker->chooser.choices.count; i++)
		chooser_set_shortcut(&picker->chooser, i, keys[i]);
	give_letters(&picker->chooser, first_word);
}
