#include "public_text.h"

#include <stdlib.h>

#include "adjutant/interpreter.h"
#include "adjutant/memory.h"
#include "adjutant/seat.h"

enum { TEXT_WIDTH = 400 };

static void flush(struct view *view, struct buffer *text)
{
	view_text(view, TEXT_WIDTH, text);
	view_free(view);
}

static void add_views(const struct game *game, struct view *view, struct buffer *text)
{
	const struct ruleset *ruleset = game->setup->ruleset;

	game->setup->views.headline(game, view);
	flush(view, text);
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		platoons_show(game, side, view);
		flush(view, text);
	}
	FOR_PIECES (force, game, 0, TRAIT_FORCE) {
		side_show(game, force->ref, view->width, view);
		flush(view, text);
		if (view->width > 0 && view->height > 0)
			roster_fit(game, force->ref,
				   piece_next(game, NULL, force->ref, TRAIT_TROOPS), view);
		flush(view, text);
		roster_show(game, force->ref, view);
		flush(view, text);
		buffer_format(text, "%d\n", game->setup->views.gauge(game, force->ref));
	}
	game->setup->views.waiting(game, view);
	flush(view, text);
	if (view->width > 0 && view->height > 0)
		stakes_fit(game, view);
	flush(view, text);
	game->setup->views.terms(game, view);
	flush(view, text);
	game->setup->views.on_table(game, view);
	flush(view, text);
	for (const struct panel *panel = ruleset->panels; panel->title; panel++) {
		panel->fill(game, view);
		flush(view, text);
	}
}

static void add_pieces_and_questions(const struct game *game, struct buffer *text)
{
	struct view view = {.width = 76};

	FOR_PIECES (piece, game, 0, TRAIT_ANY) {

		game->setup->views.explain(game, piece, &view);
		flush(&view, text);
	}
	FOR_QUESTIONS (question, game) {
		buffer_format(text, "%s\n", question->text);
		if (question_kind(game, question)->show)
			question_kind(game, question)->show(game, question, &view);
		flush(&view, text);
	}
}

static void add_checklist_and_log(const struct seat *seat, struct buffer *text)
{
	const struct session *session = seat->session;
	const struct game *game = &seat->game;
	struct checklist *list = memory_new(sizeof(*list));
	struct view view = {0};
	struct entry entry;

	game->setup->views.checklist(game, list);
	buffer_format(text, "%s\n", list->title.text);
	seat_show_checklist(seat, list, &view);
	flush(&view, text);
	free(list);
	for (int number = 0; number < session_entry_end(session); number++) {
		if (!session_entry(session, game->viewer, number, &entry))
			continue;
		buffer_format(text, "%d.%d %s\n", entry.turn, entry.phase, entry.command);
		for (int i = 0; i < entry.outcome.line_count; i++)
			buffer_format(text, "%s\n", entry.outcome.lines[i].text);
		entry_free(&entry);
	}
}

static void add_choosers(const struct game *game, struct buffer *text)
{
	for (int i = 0; command_at(game->setup->ruleset, i); i++) {
		const struct command *command = command_at(game->setup->ruleset, i);
		struct choices choices = {0};

		if (command->offered && !command->offered(game))
			continue;
		buffer_format(text, "%s:", command->name);
		if (command_arg_count(command) > 0)
			command_choices(game, command, 0, command->name, &choices);
		for (int j = 0; j < choices.count; j++)
			buffer_format(text, " %s (%s)", choices.items[j].label,
				      choices.items[j].note);
		buffer_add_char(text, '\n');
		choices_free(&choices);
	}
}

void visible_text_of(struct session *session, enum viewer viewer, struct buffer *text)
{
	struct seat seat;
	const struct game *game = &seat.game;

	seat_begin(&seat, session, viewer);

	add_views(game, &(struct view){.width = 37, .height = 3}, text);
	add_views(game, &(struct view){.width = 78, .height = 40}, text);
	add_pieces_and_questions(game, text);
	add_checklist_and_log(&seat, text);
	add_choosers(game, text);
	game_json(game, NULL, text);
	seat_free(&seat);
}
