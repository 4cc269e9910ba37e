#include "console.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/acting.h"
#include "adjutant/answers.h"
#include "adjutant/interpreter.h"
#include "adjutant/lateness.h"
#include "adjutant/memory.h"
#include "curses/widgets/picker.h"
#include "message.h"
#include "pages.h"
#include "waiting.h"

bool console_is_typing_hand(const struct console *console)
{
	return console->typing_hand && console->typed.length > 0;
}

const struct question *console_question(const struct console *console)
{
	return console->question_aside || console_is_typing_hand(console)
		       ? NULL
		       : question_next(&console->seat.game, NULL);
}

bool console_guards_figure(const struct console *console)
{
	const struct question *question = question_next(&console->seat.game, NULL);

	return question && question->kind == QUESTION_FIGURE &&
	       (console->question_aside || console->question_cut_in);
}

bool console_is_idle(const struct console *console)
{
	return console->screen->top == console->layer && console->typed.length == 0;
}

int console_count(const struct console *console)
{
	/* More than this is more likely to be the start of a hand of dice. */
	enum { LARGEST_COUNT = 20 };
	int count = 0;

	return text_to_number(buffer_text(&console->typed), &count) && count <= LARGEST_COUNT
		       ? count
		       : 0;
}

void console_say(struct console *console, enum tone tone, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	view_free(&console->message);
	view_line(&console->message, tone, "%s", phrase_vformat(format, values).text);
	va_end(values);
}

void show_refusal(const struct console *console, const struct outcome *outcome, struct view *view)
{
	outcome_show_refusal(outcome, "✗ ", view);
	keymap_fill_advice(&console->keymap, view);
	if (outcome->overrule_count == 0)
		return;
	view_add(view, TONE_KEY, " Press ! to overrule: ");
	view_add(view, TONE_PLAIN, "%s%s", outcome->overrules[0].words,
		 outcome->overrule_count > 1 ? " It offers another way too." : "");
}

static bool checklist_leads(const struct console *console)
{
	struct checklist *list = memory_new(sizeof(*list));

	console->seat.game.setup->views.checklist(&console->seat.game, list);
	bool leads = list->leads;

	free(list);
	return leads;
}

static void name_key(struct console *console, const char *name)
{
	const struct action *action =
		name ? action_find(console->seat.game.setup->ruleset, name) : NULL;

	if (action)
		view_line(&console->message, TONE_KEY, "Press %c to %s.",
			  keymap_key(&console->keymap, name),
			  action->offered_as ? action->offered_as : action->label);
}

/* While the checklist is showing, the message leaves out the lines that the checklist has. */
static void show_outcome(struct console *console, const struct outcome *outcome, bool took_a_step)
{
	bool listed = took_a_step && checklist_leads(console);

	console_forget_overrule(console);
	view_free(&console->message);
	if (outcome->refused)
		show_refusal(console, outcome, &console->message);
	for (int i = 0; i < outcome->line_count; i++)
		if (!listed || !*outcome->lines[i].heading)
			view_line(&console->message, outcome->lines[i].tone, "%s",
				  outcome->lines[i].text);
	name_key(console, outcome->due);
	name_key(console, outcome->offer);
	message_add_tasks(&console->message, outcome);
	/* The warning stays until a command gets through, so that it cannot be missed. */
	if (outcome->unsaved || !outcome->refused)
		console->save_failed = outcome->unsaved;
}

struct snapshot console_snapshot(const struct console *console)
{
	const struct seat *seat = &console->seat;
	const struct question *question = question_next(&seat->game, NULL);
	const struct state *state = seat->game.state;

	return (struct snapshot){question ? *question : (struct question){0}, state->turn,
				 state->step, game_is_over(&seat->game), seat->selected.piece};
}

void console_meet_question(struct console *console)
{
	console->question_aside = false;
	console->question_cut_in = true;
	console->question_box.top = 0;
	console->question_changes++;
}

void console_follow_play(struct console *console, const struct snapshot *before)
{
	struct snapshot now = console_snapshot(console);

	if (now.turn != before->turn || now.step != before->step)
		console->forces_wanted = false;
	console->follow_checklist = true;
	console->follow_selection |= now.selected != before->selected;
	console->ending_changes += now.over != before->over;
}

void console_show_ending(struct console *console)
{
	pages_open_summary(console->screen, &console->seat);
	layer_close_on_change(console->screen->top, &console->ending_changes);
}

/* A player who has asked for a roll expects to type a die, and a lone figure looks just like one.
 */
static bool asks_figure_for_a_roll(const struct game *game)
{
	const struct question *question = question_next(game, NULL);
	struct answers answers;

	if (!question || question->kind != QUESTION_FIGURE || !*question->then)
		return false;
	answers_gather(game, &answers);
	return answers.typed == TYPED_NUMBER;
}

static void follow_changes(struct console *console, const struct snapshot *before)
{
	struct snapshot now = console_snapshot(console);

	if (!questions_are_same(&now.question, &before->question)) {
		console_meet_question(console);
		console->question_cut_in =
			(console->key_ends_digits || asks_figure_for_a_roll(&console->seat.game)) &&
			before->question.kind != QUESTION_FIGURE;
		buffer_free(&console->typed);
	}
	/* A count that was meant for this command must not become part of the next hand. */
	if (console_count(console) && !question_next(&console->seat.game, NULL))
		buffer_free(&console->typed);
	console_follow_play(console, before);
	if (now.over && !before->over)
		console_show_ending(console);
}

void console_forget_overrule(struct console *console)
{
	choices_free(&console->overrules);
}

/* A key that comes straight after a phone's tap was pressed for the game as it was before. */
static bool is_too_late(struct console *console, const char *line)
{
	if (!console->tapped_at || waiting_clock() - console->tapped_at >= REACTION_MILLISECONDS ||
	    text_problem(line))
		return false;
	struct phrase lateness = lateness_of_command(
		&console->seat, (struct sighting){console->revision_seen}, line);

	if (!*lateness.text)
		return false;
	console->tapped_at = 0;
	console_say(console, TONE_BAD, "✗ Not taken, as %s ", lateness.text);
	view_add(&console->message, TONE_KEY, "Do it again if you still mean it.");
	return true;
}

/* `overrule` is the words of a way to overrule the line's refusal, or NULL. */
static bool run_line(struct console *console, const char *line, const char *overrule)
{
	struct seat *seat = &console->seat;
	struct outcome outcome = {.page.width = console->page_width};
	struct snapshot before = console_snapshot(console);
	int entries = session_entry_end(seat->session);

	bool accepted = overrule ? seat_overrule(seat, line, overrule, &outcome)
				 : seat_run(seat, line, &outcome);

	/* A secret that logs nothing leaves the screen exactly as it was. */
	if (!accepted || !outcome.secret || outcome.line_count > 0)
		show_outcome(console, &outcome, seat->game.state->step != before.step);
	keymap_fill_advice(&console->keymap, &outcome.page);
	if (outcome.page.count > 0 && session_entry_end(seat->session) == entries)
		page_show(console->screen, line, &outcome.page)->passes_keys = true;
	if (accepted)
		follow_changes(console, &before);
	for (int i = 0; i < outcome.overrule_count; i++)
		choices_add(&console->overrules, line, outcome.overrules[i].words, "");
	outcome_free(&outcome);
	return accepted;
}

bool console_run(struct console *console, const char *line)
{
	return !is_too_late(console, line) && run_line(console, line, NULL);
}

static void take_overrule(void *console, const struct choice *choice, int index)
{
	run_line(console, choice->text, choice->label);
}

void console_overrule(struct console *console)
{
	struct choices ways = console->overrules;

	console->overrules = (struct choices){0};
	if (ways.count > 1) {
		picker_open(console->screen, "Overrule", &ways, take_overrule, console);
		return;
	}
	if (ways.count == 0)
		console_say(console, TONE_PLAIN, "There is no refusal to overrule.");
	else
		take_overrule(console, ways.items, 0);
	choices_free(&ways);
}

void console_run_typed(struct console *console, const char *command)
{
	struct buffer line = {0};

	buffer_format(&line, "%s %s", command, buffer_text(&console->typed));
	buffer_free(&console->typed);
	console_run(console, buffer_text(&line));
	buffer_free(&line);
}

bool console_take_at_once(struct console *console, const struct action *action, int times)
{
	struct snapshot before = console_snapshot(console);
	struct outcome outcome = {0};

	if (!action_take_at_once(&console->seat, action, times, &outcome))
		return false;
	show_outcome(console, &outcome, false);
	if (!outcome.refused)
		follow_changes(console, &before);
	console->forces_wanted = true;
	console->follow_selection = true;
	outcome_free(&outcome);
	return true;
}

void console_select(struct console *console, struct selection selection)
{
	const struct game *game = &console->seat.game;
	const struct piece *piece = piece_at(game, selection.piece);
	struct view all = {0};

	console_forget_overrule(console);
	console->seat.selected = selection;
	console->follow_selection = true;
	console->forces_wanted = true;
	if (selection.field) {
		console_say(
			console, TONE_PLAIN, "%s, %s: + and - correct it.",
			piece_label(game, piece).text,
			field_label(field_find(piece_kind(game, piece)->fields, selection.field))
				.text);
		return;
	}
	view_free(&console->message);
	piece_explain(game, piece, &all);
	if (all.count > 0)
		view_append_spans(&console->message, &all.rows[0]);
	view_free(&all);
}
