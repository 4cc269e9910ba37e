/* The pane in which a whole list's costs and ratings are typed in, a row of the book at a time. */
#include "book.h"

#include <string.h>

#include "adjutant/list_ratings.h"
#include "adjutant/prices.h"
#include "curses/widgets/cell_grid.h"
#include "curses/widgets/style.h"
#include "panes.h"

enum { MOST_DIGITS = 3 };

struct ratings_editor {
	struct layer layer;
	struct plan *plan;
	int force;
	struct list_ratings ratings; /* gathered afresh for each event and each drawing */
	struct cell_grid grid;	     /* its first column has the names */
};

static struct phrase cell_text(const struct rating_cell *cell)
{
	if (cell->source == RATING_UNCHECKED)
		return phrase_format("%d?", cell->value);
	if (cell->source != RATING_NOT_TAKEN && cell->source != RATING_UNKNOWN)
		return phrase_format("%d", cell->value);
	return phrase_format("%s", cell->source == RATING_UNKNOWN ? "·" : "");
}

static struct rating_row *row_in_hand(const struct ratings_editor *editor)
{
	return &editor->ratings.rows[editor->grid.rows.cursor];
}

static struct rating_cell *cell_in_hand(const struct ratings_editor *editor)
{
	return &row_in_hand(editor)->cells[editor->grid.column];
}

/* `headings` holds the texts that the layout points to. */
static void fit_columns(struct ratings_editor *editor, struct phrase *headings, int width)
{
	const struct list_ratings *ratings = &editor->ratings;
	struct column_layout *columns = &editor->grid.columns;

	*columns = (struct column_layout){0};
	struct screen_column *names =
		columns_add(columns, (struct screen_column){.sizing = COLUMN_GIVES_WAY});

	for (int row = 0; row < ratings->count; row++)
		column_widen(names, ratings->rows[row].name);
	for (int i = 0; i < ratings->columns.count; i++) {
		headings[i] = phrase_heading(field_label(&ratings->columns.items[i]).text);
		columns_add(columns, (struct screen_column){
					     headings[i].text, 2,
					     larger_of(text_width(headings[i].text), MOST_DIGITS),
					     .aligns_right = true});
	}
	columns_fit(columns, width);
}

static void show_rows(const struct ratings_editor *editor, bool has_keys, struct view *lines)
{
	static const enum tone tones[] = {[RATING_UNKNOWN] = TONE_FAINT,
					  [RATING_UNCHECKED] = TONE_CAUTION,
					  [RATING_FROM_EDITION] = TONE_PLAIN,
					  [RATING_FROM_LIST] = TONE_PLAIN,
					  [RATING_FROM_BOOK] = TONE_GOOD};
	const struct screen_column *columns = editor->grid.columns.items;

	for (int at = 0; at < editor->ratings.count; at++) {
		const struct rating_row *row = &editor->ratings.rows[at];

		view_row(lines);
		column_put(&columns[0], lines,
			   has_keys && row == row_in_hand(editor) ? TONE_HEADING : TONE_PLAIN,
			   row->name);
		for (int i = 0; i < editor->ratings.columns.count; i++)
			column_put(&columns[1 + i], lines, tones[row->cells[i].source],
				   cell_text(&row->cells[i]).text);
	}
}

static void draw_pane(struct ratings_editor *editor, struct canvas *canvas, bool has_keys)
{
	struct rect frame = rule_editor_frame(canvas);
	struct rect room = rect_inside(frame, 1, 2);
	struct phrase headings[MOST_RATING_FIELDS];
	struct cell_grid *grid = &editor->grid;
	struct view lines = {0};

	list_ratings_gather(editor->plan, editor->force, &editor->ratings);
	canvas_fill(canvas, rect_inside(frame, 1, 1), TONE_PLAIN);
	canvas_frame(canvas, frame, has_keys ? STYLE_FOCUS : STYLE_FRAME);
	canvas_caption(canvas, frame, TONE_HEADING,
		       figure_list_name(&editor->plan->game, editor->force).text);
	fit_columns(editor, headings, room.width);
	int used = columns_draw_headings(&grid->columns, canvas, room);

	show_rows(editor, has_keys, &lines);
	grid_draw(grid, canvas,
		  (struct rect){room.y + used, room.x, room.height - used, room.width}, &lines);
	view_free(&lines);
	if (!has_keys || grid->rows.cursor >= editor->ratings.count)
		return;
	struct phrase value = *grid_typed(grid) ? phrase_format("%s_", grid_typed(grid))
						: cell_text(cell_in_hand(editor));

	grid_draw_number_cursor(canvas, grid_cell(grid, grid->rows.cursor, grid->column),
				phrase_format(" %s", value.text).text);
}

void ratings_editor_draw(struct canvas *canvas, struct plan *plan, int force)
{
	struct ratings_editor editor = {.plan = plan, .force = force};

	draw_pane(&editor, canvas, false);
	list_ratings_free(&editor.ratings);
}

static void draw_editor(struct layer *layer, struct canvas *canvas)
{
	struct ratings_editor *editor = (struct ratings_editor *)layer;
	struct hints hints = {0};

	draw_pane(editor, canvas, true);
	bool is_unchecked = editor->grid.rows.cursor < editor->ratings.count &&
			    cell_in_hand(editor)->source == RATING_UNCHECKED;
	struct phrase doubt = phrase_format("This is unchecked, since it is from the %s Type your "
					    "book's number, or press c if it is the same.",
					    price_offered_label(&editor->plan->game));

	panes_draw_help(
		canvas, editor->plan,
		is_unchecked
			? doubt.text
			: "Type each number from your book. Leave a dot where a piece has none, or "
			  "to be asked at the table.");
	hints_add_named(&hints, "0-9", "set");
	if (is_unchecked)
		hints_add(&hints, 'c', "confirm");
	hints_add(&hints, ' ', "next cell");
	hints_add(&hints, PRESS_ENTER, "next row");
	hints_add(&hints, 'd', "take out");
	panes_draw_keys(canvas, editor->plan, &hints);
}

/* Moves to the next cell that takes a number, if there is one that way. */
static void step(struct ratings_editor *editor, int by)
{
	struct cell_grid *grid = &editor->grid;
	int row = grid->rows.cursor;
	int column = grid->column;

	do {
		grid_step(grid, by);
		if (grid->rows.cursor < 0 || grid->rows.cursor >= editor->ratings.count) {
			grid->rows.cursor = row;
			grid->column = column;
			return;
		}
	} while (cell_in_hand(editor)->source == RATING_NOT_TAKEN);
}

/* Every row has a cell that takes a number, and the cursor goes to the nearest. */
static void go_to(struct ratings_editor *editor, int row, int column)
{
	struct cell_grid *grid = &editor->grid;

	grid->rows.cursor = clamped(row, 0, editor->ratings.count - 1);
	grid->column = clamped(column, 0, grid->column_count - 1);
	for (int away = 1; cell_in_hand(editor)->source == RATING_NOT_TAKEN; away++)
		grid->column = clamped(column + (away % 2 ? away + 1 : -away) / 2, 0,
				       grid->column_count - 1);
}

static bool put(struct ratings_editor *editor, const char *text)
{
	struct rating_row row = *row_in_hand(editor);

	if (!list_ratings_put(editor->plan, editor->force, &row, editor->grid.column, text))
		return false;
	grid_reset_cell(&editor->grid, "");
	return true;
}

/* Returns whether the key has been dealt with. Any other key first ends the number, and a number
 * that is refused holds the cursor. */
static bool handle_digits(struct ratings_editor *editor, const struct event *event)
{
	struct cell_grid *grid = &editor->grid;
	bool is_sign = (event->key == '-' || event->key == '+') &&
		       row_in_hand(editor)->is_whole_list && !*grid_typed(grid);
	bool is_digit = is_sign || (event->key >= '0' && event->key <= '9');

	if (!is_digit && !*grid_typed(grid))
		return false;
	if (is_digit || event->key == PRESS_BACKSPACE) {
		if (!is_digit || strlen(grid_typed(grid)) < MOST_DIGITS)
			grid_type(grid, event);
		return true;
	}
	if (event->key != 'u' && put(editor, grid_typed(grid)))
		return false;
	if (event->key == 'u' || event->key == PRESS_ESCAPE)
		grid_reset_cell(grid, "");
	return true;
}

static bool confirm(struct ratings_editor *editor, const struct rating_cell *cell)
{
	return cell->source == RATING_UNCHECKED &&
	       put(editor, phrase_format("%d", cell->value).text);
}

static void move_or_clear(struct ratings_editor *editor, const struct event *event)
{
	struct cell_grid *grid = &editor->grid;
	int down = scroll_distance(event, grid->rows.at.height);
	struct rating_cell cell = *cell_in_hand(editor);
	int key = event->key;

	if (event->type == EVENT_CLICK && event->x < grid->rows.at.x - 1)
		layer_close(&editor->layer);
	else if (event->type == EVENT_CLICK && grid_row_at(grid, event) >= 0)
		go_to(editor, grid_row_at(grid, event), grid_column_at(grid, event->x));
	else if (key == ' ' || key == ',' || key == PRESS_TAB || key == PRESS_RIGHT)
		step(editor, 1);
	else if (key == PRESS_LEFT || key == PRESS_BACK_TAB || key == PRESS_BACKSPACE)
		step(editor, -1);
	else if (key == PRESS_ENTER || (key == 'c' && confirm(editor, &cell)))
		go_to(editor, grid->rows.cursor + 1, 0);
	else if (down)
		go_to(editor, grid->rows.cursor + down, grid->column);
	else if ((key == 'd' || key == PRESS_DELETE) && cell.source >= RATING_FROM_LIST)
		put(editor, "");
}

static void handle_key(struct ratings_editor *editor, const struct event *event)
{
	list_ratings_gather(editor->plan, editor->force, &editor->ratings);
	/* An undo may have taken away the rows under the cursor. */
	if (editor->grid.rows.cursor >= editor->ratings.count) {
		layer_close(&editor->layer);
		return;
	}
	plan_say(editor->plan, "%s", "");
	if (handle_digits(editor, event))
		return;
	if (event->key == 'u' || event->key == PRESS_ESCAPE)
		panes_handle(&editor->layer, editor->plan, event);
	else
		move_or_clear(editor, event);
}

/* Pasted numbers go in as if they had been typed, with a Space after each. */
static void paste(struct ratings_editor *editor, const char *text)
{
	for (const char *at = text; *at && !editor->plan->refused; at++) {
		const char digit[] = {*at, '\0'};

		bool is_sign = *at == '-' && at[1] >= '0' && at[1] <= '9';

		if (!is_sign && (*at < '0' || *at > '9'))
			continue;
		handle_key(editor, &(struct event){EVENT_KEY, *at, digit});
		if (at[1] < '0' || at[1] > '9')
			handle_key(editor, &(struct event){EVENT_KEY, ' ', " "});
	}
}

static void handle_editor(struct layer *layer, const struct event *event)
{
	struct ratings_editor *editor = (struct ratings_editor *)layer;

	plan_say(editor->plan, "%s", "");
	if (event->type == EVENT_PASTE)
		paste(editor, event->text);
	else
		handle_key(editor, event);
}

static void release_editor(struct layer *layer)
{
	struct ratings_editor *editor = (struct ratings_editor *)layer;

	list_ratings_free(&editor->ratings);
	grid_free(&editor->grid);
}

void ratings_editor_open(struct screen *screen, struct plan *plan, int force)
{
	static const struct layer_ops ops = {draw_editor, handle_editor, release_editor};
	struct ratings_editor *editor = screen_push(screen, &ops, sizeof(*editor));

	editor->plan = plan;
	editor->force = force;
	list_ratings_gather(plan, force, &editor->ratings);
	editor->grid = (struct cell_grid){.first_column = 1,
					  .column_count = editor->ratings.columns.count};
	/* Most who come here have a page of costs to type. */
	if (editor->ratings.count > 0)
		go_to(editor, editor->ratings.rows[0].is_whole_list, 0);
	else
		layer_close(&editor->layer);
}
