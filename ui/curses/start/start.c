#include "start.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/aftermath.h"
#include "adjutant/columns.h"
#include "adjutant/games.h"
#include "adjutant/memory.h"
#include "curses/setup/setup.h"
#include "curses/table/table.h"
#include "curses/widgets/list.h"
#include "curses/widgets/page.h"
#include "curses/widgets/style.h"
#include "data_folder.h"
#include "keymap.h"

enum { WIDEST = 96, BANNER_ROWS = 5, DETAIL_ROWS = 3 };

/* The list's first rows. The saved games follow. */
enum { ROW_NEW_GAME, ROW_TUTORIAL, FIRST_SAVE };

/* What the list shows about a save. The save is not read until it scrolls into view. */
struct label {
	bool read;
	struct phrase title;
	struct phrase sides;
	struct phrase progress;
	bool has_aftermath;
	struct phrase platoons; /* "" if neither side has any */
	char *error;		/* or NULL */
};

struct start {
	struct layer layer;
	struct found_files games;
	struct label *labels;
	struct list list;
	struct setups setups;
	bool drawn;
};

static struct phrase platoons_phrase(const struct game *game)
{
	struct buffer text = {0};

	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		int count = 0;

		FOR_PIECES (platoon, game, side, TRAIT_PLATOON)
			count++;
		if (count > 0)
			buffer_list(&text, " ", "%s has %d platoons.", side_name(game, side),
				    count);
	}
	return phrase_take(&text);
}

static const struct label *label_of(struct start *start, int index)
{
	struct label *label = &start->labels[index];
	struct problems problems = {0};

	if (label->read)
		return label;
	struct session *session =
		session_open(start->games.items[index].path, SESSION_READ, &problems);

	label->read = true;
	if (session) {
		const struct game *game = session_game(session);

		label->has_aftermath = aftermath_is_due(game);
		label->title = phrase_format("%s", game->setup->title);
		label->sides = phrase_format("%s v %s", side_name(game, FIRST_SIDE),
					     side_name(game, SECOND_SIDE));
		label->platoons = platoons_phrase(game);
		label->progress =
			phrase_format("%s %d%s", game->setup->ruleset->turn_word, game->state->turn,
				      game_is_over(game) ? ", over" : "");
	} else {
		label->error = memory_copy_text(problems_first_error(&problems));
	}
	session_free(session);
	problems_free(&problems);
	return label;
}

static void add_clipped_cell(struct view *rows, enum tone tone, const char *text, int width)
{
	add_clipped(rows, tone, text, width);
	view_cell(rows);
}

static void show_save(struct start *start, int index, int width, struct view *rows)
{
	enum { DATE_AND_TURN = 38 };
	const struct found_file *game = &start->games.items[index];
	/* To appear quickly, the first frame reads only the save that Enter would resume. */
	bool put_off = !start->drawn && index != start->list.cursor - FIRST_SAVE;
	const struct label *label = put_off ? NULL : label_of(start, index);
	int share = (width - DATE_AND_TURN) / 2;
	char date[32] = "";
	struct tm changed;

	if (localtime_r(&game->changed.tv_sec, &changed))
		strftime(date, sizeof(date), "%Y-%m-%d %H:%M", &changed);
	if (!label) {
		add_clipped_cell(rows, TONE_FAINT, strrchr(game->path, '/') + 1, share);
		view_cell(rows);
		start->layer.screen->unfinished = true;
	} else if (label->error) {
		add_clipped_cell(rows, TONE_PLAIN, strrchr(game->path, '/') + 1, share);
		add_clipped_cell(rows, TONE_BAD, "WILL NOT OPEN", share);
	} else {
		add_clipped_cell(rows, TONE_STRONG, label->title.text, share);
		add_clipped_cell(rows, TONE_PLAIN, label->sides.text, share);
		view_add(rows, TONE_PLAIN, "%s", label->progress.text);
	}
	view_cell(rows);
	view_add(rows, TONE_FAINT, "%s", date);
}

static void draw_list(struct start *start, struct canvas *canvas, struct rect room)
{
	int count = FIRST_SAVE + start->games.count;
	int top = scrolled_to(start->list.top, start->list.cursor, count, room.height);
	struct view rows = {0};

	view_line(&rows, TONE_KEY, "n ");
	view_add(&rows, TONE_STRONG, "New game");
	view_line(&rows, TONE_KEY, "t ");
	view_add(&rows, TONE_STRONG, "Tutorial");
	for (int row = FIRST_SAVE; row < count; row++) {
		view_row(&rows);
		if (row >= top && row < top + room.height)
			show_save(start, row - FIRST_SAVE, room.width, &rows);
	}
	list_draw(&start->list, canvas, room, &rows);
	start->drawn = true;
	view_free(&rows);
}

static void draw_detail(struct start *start, struct canvas *canvas, struct rect at)
{
	int index = start->list.cursor - FIRST_SAVE;
	struct view detail = {0};

	if (start->list.cursor == ROW_NEW_GAME) {
		view_line(&detail, TONE_FAINT, "Pick a scenario or two armies, and play.");
	} else if (start->list.cursor == ROW_TUTORIAL) {
		view_line(&detail, TONE_FAINT,
			  "Ten minutes on the real screen, with the real rules.");
	} else if (label_of(start, index)->error) {
		view_line(&detail, TONE_PLAIN,
			  "Enter copies any good part into a new game, and opens that.");
		view_line(&detail, TONE_BAD, "%s", label_of(start, index)->error);
	} else {
		if (*label_of(start, index)->platoons.text)
			view_line(&detail, TONE_PLAIN, "%s", label_of(start, index)->platoons.text);
		view_line(&detail, TONE_FAINT, "%s", start->games.items[index].path);
	}
	canvas_view(canvas, at, &detail, OVERFLOW_WRAP);
	view_free(&detail);
}

static void draw_banner(struct canvas *canvas, struct rect at)
{
	static const char *const lines[] = {
		"┌─┐ ┌┬┐  ┬ ┬ ┬ ┌┬┐ ┌─┐ ┌┐┌ ┌┬┐",
		"├─┤  ││  │ │ │  │  ├─┤ │││  │ ",
		"┴ ┴ ─┴┘ └┘ └─┘  ┴  ┴ ┴ ┘└┘  ┴ ",
		"Adjutant keeps the score. You keep the dice.",
	};

	for (int i = 0; i < COUNT_OF(lines); i++) {
		struct rect row =
			rect_inside(rect_row(at, i), 0, (at.width - text_width(lines[i])) / 2);
		bool letters = i + 1 < COUNT_OF(lines);

		row.width = at.width;
		if (!letters || !canvas_is_ascii(canvas))
			canvas_text(canvas, row, letters ? TONE_HEADING : TONE_FAINT, lines[i]);
	}
}

static void draw_start(struct layer *layer, struct canvas *canvas)
{
	struct start *start = (struct start *)layer;
	int rows = FIRST_SAVE + start->games.count;
	struct rect all = canvas_centre(canvas, BANNER_ROWS + rows + 2 + DETAIL_ROWS,
					smaller_of(canvas_bounds(canvas).width - 2, WIDEST));
	struct rect box = {all.y + BANNER_ROWS, all.x, all.height - BANNER_ROWS - DETAIL_ROWS,
			   all.width};
	struct hints hints = {0};

	draw_banner(canvas, all);
	canvas_frame(canvas, box, STYLE_FRAME);
	draw_list(start, canvas, rect_inside(box, 1, 2));
	draw_detail(start, canvas,
		    (struct rect){box.y + box.height, box.x + 2, DETAIL_ROWS, box.width - 4});
	hints_add(&hints, PRESS_ENTER, start->list.cursor >= FIRST_SAVE ? "resume" : "choose");
	if (start->list.cursor >= FIRST_SAVE &&
	    label_of(start, start->list.cursor - FIRST_SAVE)->has_aftermath)
		hints_add(&hints, key_for_aftermath(), "casualties and next game");
	hints_add_named(&hints, "↑↓", "move");
	hints_add(&hints, 'n', "new game");
	hints_add(&hints, 't', "tutorial");
	hints_add(&hints, 'q', "quit");
	canvas_key_bar(canvas, &hints);
}

static void resume(struct start *start, int index)
{
	const char *path = start->games.items[index].path;
	struct screen *screen = start->layer.screen;
	struct problems problems = {0};
	struct session *session = label_of(start, index)->error
					  ? saved_game_recover(path, NULL, &problems)
					  : session_open(path, SESSION_PLAY, &problems);

	if (session)
		table_open(screen, session, false, &problems);
	else
		page_show_problems(screen, "This game cannot be opened", &problems);
	problems_free(&problems);
}

static void open_aftermath(struct start *start, int index)
{
	struct screen *screen = start->layer.screen;
	struct problems problems = {0};
	const struct location save = {start->games.items[index].path};
	struct session *session = session_open(save.file, SESSION_READ, &problems);
	struct phrase lack = session ? aftermath_lack(session_game(session)) : (struct phrase){""};

	if (session && aftermath_is_due(session_game(session)))
		screen->open_aftermath(screen, session);
	else if (session)
		problems_error(
			&problems, save, "%s",
			*lack.text ? lack.text
				   : "it is not over; resume it, and declare the winner or a draw");
	if (problems.errors > 0)
		page_show_problems(screen, "No game follows this one", &problems);
	session_free(session);
	problems_free(&problems);
}

static void take_tutorial(struct screen *screen)
{
	struct problems problems = {0};
	int game = 0;

	while (ruleset_at(game) && !ruleset_at(game)->tutorial)
		game++;
	if (ruleset_at(game) && !table_begin_tutorial(screen, ruleset_at(game), &problems))
		page_show_problems(screen, "The tutorial cannot be opened", &problems);
	problems_free(&problems);
}

static void handle_start(struct layer *layer, const struct event *event)
{
	struct start *start = (struct start *)layer;
	bool chosen =
		list_handle(&start->list, FIRST_SAVE + start->games.count, event) == LIST_CHOSEN;
	int row = chosen ? start->list.cursor : -1;

	if (event->key == 'q')
		layer_close(layer);
	else if (event->key == 'n' || row == ROW_NEW_GAME)
		setup_open(layer->screen, &start->setups);
	else if (event->key == 't' || row == ROW_TUTORIAL)
		take_tutorial(layer->screen);
	else if (event->key == key_for_aftermath() && start->list.cursor >= FIRST_SAVE)
		open_aftermath(start, start->list.cursor - FIRST_SAVE);
	else if (chosen)
		resume(start, row - FIRST_SAVE);
}

static void release_start(struct layer *layer)
{
	struct start *start = (struct start *)layer;

	for (int i = 0; i < start->games.count; i++)
		free(start->labels[i].error);
	free(start->labels);
	found_files_free(&start->games);
	setups_free(&start->setups);
}

void start_open(struct screen *screen)
{
	static const struct layer_ops ops = {draw_start, handle_start, release_start,
					     .opaque = true};
	struct start *start = screen_push(screen, &ops, sizeof(*start));

	saved_games_find(&start->games);
	start->labels = memory_new((size_t)start->games.count * sizeof(*start->labels));
	start->list.cursor = start->games.count > 0 ? FIRST_SAVE : ROW_NEW_GAME;
}
