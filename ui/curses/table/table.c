/* Opening the table, and the one path by which its keys change the game. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "adjutant/load.h"
#include "curses/widgets/page.h"
#include "data_folder.h"
#include "parts.h"

struct piece *table_selected(const struct table *table)
{
	return piece_at(table->game, table->selected.piece);
}

const struct question *table_question(const struct table *table)
{
	return table->question_aside ? NULL : question_next(table->game, NULL);
}

void table_say(struct table *table, enum tone tone, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	view_free(&table->message);
	view_line(&table->message, tone, "%s", phrase_vformat(format, values).text);
	va_end(values);
}

void show_refusal(const char *reason, struct view *view)
{
	size_t length = strlen(reason);
	bool ended = length == 0 || strchr(".?!", reason[length - 1]);
	/* A path keeps its case, since it may be typed back. */
	bool is_path = reason[strcspn(reason, " /")] == '/';
	int first = (unsigned char)*reason;

	view_line(view, TONE_BAD, "✗ %c%s%s", first < 0x80 && !is_path ? toupper(first) : first,
		  reason + (length > 0), ended ? "" : ".");
	if (strstr(reason, "overrule"))
		view_add(view, TONE_FAINT, " (Type : first.)");
}

static bool checklist_leads(const struct table *table)
{
	struct checklist *list = memory_new(sizeof(*list));

	table->ruleset->views.checklist(table->game, list);
	bool leads = list->leads;

	free(list);
	return leads;
}

/* What a step has done is in the checklist, and is not said twice while that is in view. */
static void show_outcome(struct table *table, const struct outcome *outcome, bool took_a_step)
{
	bool listed = took_a_step && checklist_leads(table);

	view_free(&table->message);
	if (outcome->refused)
		show_refusal(buffer_text(&outcome->error), &table->message);
	for (int i = 0; i < outcome->line_count; i++)
		if (!listed || !*outcome->lines[i].heading)
			view_line(&table->message, outcome->lines[i].tone, "%s",
				  outcome->lines[i].text);
	/* Kept until a command gets through, so that it cannot be missed. */
	if (outcome->unsaved || !outcome->refused)
		table->save_failed = outcome->unsaved;
}

static void advance_lessons(struct table *table)
{
	while (table->lesson && table->lesson->done &&
	       table->lesson->done(table->game, table_selected(table)))
		table->lesson++;
}

/* What the screen needs to remember of the position, to see what a command did to it. */
struct glance {
	struct question question;
	int turn;
	int step;
	int winner;
};

static struct glance glance_at(const struct game *game)
{
	const struct question *question = question_next(game, NULL);
	const struct state *state = game->state;

	return (struct glance){question ? *question : (struct question){0}, state->turn,
			       state->step, state->winner};
}

static void follow_changes(struct table *table, const struct glance *before)
{
	struct glance now = glance_at(table->game);

	if (strcmp(now.question.text, before->question.text) != 0) {
		table->question_aside = false;
		buffer_free(&table->typed);
	}
	if (now.turn != before->turn || now.step != before->step)
		table->forces_wanted = false;
	table->follow_checklist = true;
	if (!table_selected(table))
		selection_begin(table);
	if (now.winner && !before->winner)
		pages_open_summary(table);
}

static void remember_roll(struct table *table, const char *line)
{
	char *copy = memory_copy_text(line);

	if (strncmp(line, "roll ", strlen("roll ")) == 0) {
		buffer_free(&table->last_roll);
		buffer_add(&table->last_roll, copy);
	}
	free(copy);
}

bool table_run(struct table *table, const char *line)
{
	struct outcome outcome = {.page.width = table->page_width};
	struct glance before = glance_at(table->game);
	int entries = session_entry_end(table->session);
	bool accepted = session_run_in_public(table->session, line, &outcome);

	/* A secret that logs nothing leaves the screen exactly as it was. */
	if (!accepted || !outcome.secret || outcome.line_count > 0)
		show_outcome(table, &outcome, table->game->state->step != before.step);
	if (accepted) {
		table->burst = (struct burst){0};
		if (outcome.page.count > 0 && session_entry_end(table->session) == entries)
			page_show(table->layer.screen, line, &outcome.page)->passes_keys = true;
		remember_roll(table, line);
		follow_changes(table, &before);
	}
	outcome_free(&outcome);
	return accepted;
}

bool table_amends(const struct table *table, const struct key *key)
{
	return key->amends && session_may_amend(table->session, table->selected.piece);
}

/* A key has been pressed on the selected piece, which stays in view. Frees the outcome. */
static void follow_tally(struct table *table, const struct glance *before, struct outcome *outcome)
{
	show_outcome(table, outcome, false);
	if (!outcome->refused)
		follow_changes(table, before);
	table->forces_wanted = true;
	table->follow_selection = true;
	outcome_free(outcome);
}

void table_amend(struct table *table)
{
	struct glance before = glance_at(table->game);
	struct outcome outcome = {0};

	session_amend(table->session, table->selected.piece, &outcome);
	follow_tally(table, &before, &outcome);
}

void table_burst(struct table *table, const struct key *key)
{
	struct glance before = glance_at(table->game);
	struct outcome outcome = {0};

	session_burst(table->session, &table->burst, key, table->selected.piece, &outcome);
	follow_tally(table, &before, &outcome);
}

static void draw_table(struct layer *layer, struct canvas *canvas)
{
	struct table *table = (struct table *)layer;

	table->page_width = page_width(canvas);
	advance_lessons(table);
	table_draw(table, canvas);
	if (selection_find_again(table)) {
		table->follow_selection = true;
		canvas_begin(canvas);
		table_draw(table, canvas);
	}
}

static void handle_table(struct layer *layer, const struct event *event)
{
	keys_handle((struct table *)layer, event);
}

static void release_table(struct layer *layer)
{
	struct table *table = (struct table *)layer;

	if (session_path(table->session)) {
		buffer_add(&layer->screen->farewell, "The game is saved in ");
		text_add_clean(&layer->screen->farewell, session_path(table->session));
		buffer_add_char(&layer->screen->farewell, '\n');
	}
	for (int i = 0; i < table->history_count; i++)
		free(table->history[i]);
	free(table->history);
	free(table->spots);
	view_free(&table->message);
	buffer_free(&table->typed);
	buffer_free(&table->tag);
	buffer_free(&table->last_roll);
	session_free(table->session);
}

static struct table *push_table(struct screen *screen, struct session *session)
{
	static const struct layer_ops ops = {draw_table, handle_table, release_table,
					     .opaque = true};
	struct table *table = screen_push(screen, &ops, sizeof(*table));

	table->session = session;
	table->game = session_game(session);
	table->ruleset = table->game->setup->ruleset;
	table->follow_checklist = true;
	selection_begin(table);
	return table;
}

void table_open(struct screen *screen, struct session *session, const struct problems *warnings)
{
	/* Quitting a game leaves the program, whatever screens led to it. */
	screen_close_all(screen);
	pages_greet(push_table(screen, session));
	page_show_problems(screen, "Take note", warnings);
}

bool table_begin(struct screen *screen, struct setup *setup, struct problems *problems)
{
	struct session *session = session_new(setup, screen->seed);
	bool saved = screen->save ? session_save_as(session, screen->save, problems)
				  : data_folder_save(session, problems);

	if (saved)
		table_open(screen, session, problems);
	else
		session_free(session);
	return saved;
}

bool table_begin_tutorial(struct screen *screen, const struct ruleset *ruleset,
			  struct problems *problems)
{
	const char *text = builtin_find(ruleset->tutorial)->text;
	struct setup *setup = load_scenario_text(ruleset->tutorial, text, strlen(text), problems);

	if (setup)
		push_table(screen, session_new(setup, screen->seed))->lesson = ruleset->lessons;
	return setup != NULL;
}
