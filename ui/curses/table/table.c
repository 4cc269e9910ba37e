/* Opening and closing the table screen. */
#include "table.h"

#include <stdlib.h>
#include <string.h>

#include "controls.h"
#include "data_folder.h"
#include "leaving.h"
#include "pages.h"
#include "players_book.h"
#include "sharing.h"

struct table_screen {
	struct layer layer;
	struct controls controls;
	const struct lesson *lesson; /* in hand, or NULL outside the tutorial */
};

static void draw_table(struct layer *layer, struct canvas *canvas)
{
	struct table_screen *table = (struct table_screen *)layer;
	struct console *console = &table->controls.console;

	/* The aftermath hides the table, so it has closed. */
	console->is_counted = false;
	console->page_width = page_width(canvas);
	while (table->lesson && table->lesson->done && table->lesson->done(&console->seat.game))
		table->lesson++;
	table_draw(&table->controls, table->lesson, canvas);
	if (spots_find_again(&table->controls.spots)) {
		console->follow_selection = true;
		canvas_begin(canvas);
		table_draw(&table->controls, table->lesson, canvas);
	}
}

static void handle_table(struct layer *layer, const struct event *event)
{
	keys_handle(&((struct table_screen *)layer)->controls, event);
}

static void release_table(struct layer *layer)
{
	struct controls *controls = &((struct table_screen *)layer)->controls;
	struct console *console = &controls->console;

	sharing_end(console);
	leaving_finish(console);
	prompt_history_free(&controls->history);
	free(controls->spots.items);
	buffer_free(&controls->tag);
	view_free(&console->message);
	buffer_free(&console->typed);
	console_forget_overrule(console);
	seat_free(&console->seat);
	session_free(console->seat.session);
}

static struct table_screen *push_table(struct screen *screen, struct session *session)
{
	static const struct layer_ops ops = {draw_table, handle_table, release_table,
					     .opaque = true};
	struct table_screen *table = screen_push(screen, &ops, sizeof(*table));
	struct console *console = &table->controls.console;

	*console = (struct console){screen, &table->layer, .follow_selection = true,
				    .follow_checklist = true};
	seat_begin(&console->seat, session, VIEWER_PUBLIC);
	keymap_begin(&console->keymap, console->seat.game.setup->ruleset);

	table->controls.spots = (struct spots){&console->seat.selected, NOT_IN_PANEL};
	return table;
}

void table_open(struct screen *screen, struct session *session, bool is_new,
		const struct problems *warnings)
{
	struct buffer folder = {0};

	data_folder_path(&folder);
	session_set_spare_folder(session, buffer_text(&folder));
	buffer_free(&folder);
	players_book_follow(session);
	/* A game that follows this one has its own file and its own dice. */
	screen->save = NULL;
	screen->seed++;
	/* Quitting a game leaves the program, whatever screens led to it. */
	screen_close_all(screen);
	struct console *console = &push_table(screen, session)->controls.console;

	console->needs_new_links = is_new;
	if (screen->idle_work.serve)
		console_say(console, TONE_NOTICE,
			    "The phones' links were for the last game. Press %c to share this one.",
			    keymap_key(&console->keymap, "share"));
	pages_greet(screen, &console->seat);
	page_show_problems(screen, "Take note", warnings);
}

bool table_begin(struct screen *screen, struct setup *setup, struct problems *problems)
{
	struct session *session = session_new(setup, screen->seed);
	bool saved = screen->save ? session_save_as(session, screen->save, problems)
				  : data_folder_save(session, problems);

	if (saved)
		table_open(screen, session, true, problems);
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
