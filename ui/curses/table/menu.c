#include "menu.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "adjutant/acting.h"
#include "curses/widgets/picker.h"
#include "form.h"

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

void menu_give_letters(struct chooser *chooser)
{
	give_letters(chooser, first_word);
}

/* Commands that begin alike have titles that do too, so the last word tells them apart. */
static int last_word(const struct choice *choice)
{
	const char *space = strrchr(choice->label, ' ');

	return space ? (int)(space - choice->label) : 0;
}

static void open_chosen(void *console, const struct choice *choice, int index)
{
	form_open(console, choice->command, FORM_ON_SELECTED);
}

static void open_menu(struct console *console, const char *start, struct choices *commands)
{
	struct phrase title = phrase_format("%c%s", toupper((unsigned char)*start), start + 1);
	struct picker *picker =
		picker_open(console->screen, title.text, commands, open_chosen, console);

	picker->by_key = true;
	layer_close_on_change(&picker->layer, &console->seat.selected.piece);
	give_letters(&picker->chooser, last_word);
}

void menu_begin_command(struct console *console, const char *start, int count)
{
	struct choices commands = {0};
	struct buffer line = {0};

	command_for_start(&console->seat, start, count, true, &line, &commands);
	if (line.length > 0)
		console_run(console, buffer_text(&line));
	else if (commands.count == 1)
		form_open_counted(console, commands.items[0].command, FORM_ON_SELECTED, count);
	else
		open_menu(console, start, &commands);
	choices_free(&commands);
	buffer_free(&line);
}

static void run_chosen(void *console, const struct choice *choice, int index)
{
	console_run(console, choice->text);
}

void menu_open_outright(struct console *console, const struct action *action)
{
	static const char keys[] = "123456789abcdefghijklmnopqrstuvwxyz";
	struct choices choices = {0};

	action->outright(&console->seat.game, &choices);
	if (choices.count == 0) {
		console_say(console, TONE_PLAIN, "There is nothing to %s now.", action->command);
		return;
	}
	struct picker *picker = picker_open(console->screen, phrase_heading(action->label).text,
					    &choices, run_chosen, console);

	picker->by_key = true;
	for (int i = 0; i < picker->chooser.choices.count && keys[i]; i++)
		chooser_set_shortcut(&picker->chooser, i, key_phrase(keys[i]).text);
}

void menu_open_endings(struct console *console)
{
	const struct game *game = &console->seat.game;
	struct choices choices = {0};

	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++)
		choices_add(
			&choices,
			phrase_format("win %s", piece_path(game, piece_at(game, side)).text).text,
			phrase_format("%s wins", side_name(game, side)).text, "");
	choices_add(&choices, "draw", "A draw", "");
	struct picker *picker =
		picker_open(console->screen, "End the game", &choices, run_chosen, console);

	picker->by_key = true;
	/* A stray Enter must not end the game. */
	picker->chooser.list.hides_cursor = true;
	layer_close_on_change(&picker->layer, &console->ending_changes);
	for (int i = 0; i < picker->chooser.choices.count; i++)
		chooser_set_shortcut(&picker->chooser, i, key_phrase("12d"[i]).text);
}

static void choose_what_to_mark(struct console *console)
{
	struct choices choices = {0};

	offer_commands_begun(&console->seat, "mark", &choices);
	form_open(console, choices.items[0].command, FORM_BLANK);
	choices_free(&choices);
}

/* Each choice's text is its command. */
static void toggle_marker(void *console, const struct choice *choice, int index)
{
	if (*choice->text)
		console_run(console, choice->text);
	else
		choose_what_to_mark(console);
}

/* The commands are written as the menu opens, so that each does what its line says, even if a phone
 * has since done the same. */
static void write_toggle(const struct seat *seat, struct choice *choice)
{
	struct buffer line = {0};

	write_marker_toggle(seat, choice->text, &line);
	free(choice->text);
	choice->text = buffer_take(&line);
}

void menu_open_markers(struct console *console)
{
	struct phrase label = piece_label(&console->seat.game, seat_selected(&console->seat));
	struct choices choices = {0};

	offer_markers(&console->seat, &choices);
	if (choices.count == 0) {
		choose_what_to_mark(console);
		return;
	}
	choices_add(&choices, "", "Mark something else", "such as a building");
	struct picker *picker =
		picker_open(console->screen, phrase_format("Markers: %s", label.text).text,
			    &choices, toggle_marker, console);
	struct chooser *chooser = &picker->chooser;

	picker->by_key = true;
	layer_close_on_change(&picker->layer, &console->seat.selected.piece);
	for (int i = 0; i < chooser->choices.count; i++) {
		const char *name = chooser->choices.items[i].text;

		chooser_set_shortcut(chooser, i,
				     (char[]){(char)(*name ? key_for_marker(name) : '.'), '\0'});
		if (*name)
			write_toggle(&console->seat, &chooser->choices.items[i]);
	}
	menu_give_letters(chooser);
}
