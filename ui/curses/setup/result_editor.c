/* The screen for typing in a result table. */
#include "book.h"

#include "adjutant/house_rules.h"
#include "adjutant/memory.h"
#include "curses/widgets/cell_grid.h"
#include "curses/widgets/style.h"
#include "panes.h"

enum { TOTALS_WIDTH = 7, GAP = 2, WIDEST_DOES = 50 };

/* Above the rows are the title, the dice, a blank line and the headings. */
enum { HEAD_ROWS = 4, FEWEST_BELOW = 3 };

struct result_editor {
	struct layer layer;
	struct table_draft draft;
	struct phrase *kept;
	struct cell_grid grid; /* its cursor's row may also be DRAFT_TITLE or DRAFT_DICE */
	bool changed;	       /* there is something to keep */
	bool leaving;	       /* Esc was refused, so another gives up */
};

static int row_of(const struct result_editor *editor)
{
	return editor->grid.rows.cursor;
}

static enum draft_column column_of(const struct result_editor *editor)
{
	return (enum draft_column)editor->grid.column;
}

/* The title and the dice stay where they are when the rows scroll. */
static struct rect cell_rect(const struct cell_grid *grid, int row, int column)
{
	struct rect cell = grid_cell(grid, row, column);

	if (row < 0)
		cell.y = grid->rows.at.y - HEAD_ROWS + row - DRAFT_TITLE;
	return cell;
}

static void show_row(const struct result_editor *editor, int row, struct view *lines)
{
	const struct table_draft *draft = &editor->draft;
	bool fits = table_draft_row_fits(draft, row);

	view_row(lines);
	for (enum draft_column column = 0; column < DRAFT_COLUMNS; column++) {
		const struct screen_column *fitted = &editor->grid.columns.items[column];
		struct phrase text = table_draft_text(draft, row, column);
		enum tone tone = column == DRAFT_TOTALS ? TONE_STRONG : TONE_PLAIN;

		if (column == DRAFT_DOES && !*text.text && !*draft->table.rows[row].say)
			column_put(fitted, lines, TONE_FAINT, "no effect");
		else
			column_put(fitted, lines, fits ? tone : TONE_BAD, text.text);
	}
}

static void draw_draft(struct result_editor *editor, struct canvas *canvas, struct rect room)
{
	struct cell_grid *grid = &editor->grid;
	struct view head = {0};
	struct view lines = {0};

	grid->columns = (struct column_layout){
		{{"Roll", 0, TOTALS_WIDTH},
		 {"Does", GAP, .most = WIDEST_DOES, .sizing = COLUMN_TAKES_REST},
		 {"Says", GAP, .sizing = COLUMN_TAKES_REST}},
		DRAFT_COLUMNS,
	};
	columns_fit(&grid->columns, room.width);
	for (int row = DRAFT_TITLE; row < 0; row++) {
		view_line(&head, TONE_HEADING, row == DRAFT_TITLE ? "Title" : "Dice");
		column_put(&grid->columns.items[DRAFT_DOES], &head, TONE_PLAIN,
			   table_draft_text(&editor->draft, row, DRAFT_DOES).text);
	}
	for (int row = 0; row < editor->draft.table.count; row++)
		show_row(editor, row, &lines);
	canvas_lines(canvas, room, &head, 0);
	columns_draw_headings(&grid->columns, canvas, rect_row(room, HEAD_ROWS - 1));
	room.y += HEAD_ROWS;
	room.height -= HEAD_ROWS;
	grid_draw(grid, canvas, room, &lines);
	grid_draw_text_cursor(grid, canvas, cell_rect(grid, row_of(editor), grid->column));
	view_free(&head);
	view_free(&lines);
}

/* Below the rows is all that a row can do, narrowed by what has been typed. */
static void draw_offers(const struct result_editor *editor, struct canvas *canvas, struct rect at)
{
	struct buffer list = {0};
	struct view view = {0};

	effects_offer(&editor->draft.plan->setup->rulebook, grid_typed(&editor->grid), &list);
	if (list.length > 0)
		view_line(&view, TONE_PLAIN, "You can type: ");
	view_add(&view, TONE_NOTICE, "%s", buffer_text(&list));
	canvas_view(canvas, at, &view, OVERFLOW_WRAP);
	view_free(&view);
	buffer_free(&list);
}

static const char *help_for(const struct result_editor *editor)
{
	if (row_of(editor) == DRAFT_TITLE)
		return "What the table is called. In play you consult it by this name.";
	if (row_of(editor) == DRAFT_DICE)
		return "Such as 1d6, 2d6 or 1d10+2. Each total gets a row.";
	if (column_of(editor) == DRAFT_TOTALS)
		return "A total, or a range such as 2-6 or 9+, which takes in the empty rows.";
	if (column_of(editor) == DRAFT_SAYS)
		return "Words for the players, shown when this row is rolled.";
	return "What Adjutant applies, with commas between. The first letters of each word will "
	       "do. Put - before a marker to take it off.";
}

/* A quotation mark repeats the row above, except under Says, where it is only text. */
static bool can_repeat(const struct result_editor *editor)
{
	return !editor->grid.is_typing && row_of(editor) > 0 && column_of(editor) != DRAFT_SAYS;
}

static void draw_keys(const struct result_editor *editor, struct canvas *canvas)
{
	bool is_last_cell = row_of(editor) == editor->draft.table.count - 1 &&
			    column_of(editor) != DRAFT_TOTALS;
	const char *escape = editor->changed || editor->grid.is_typing ? "keep" : "back";
	struct hints hints = {0};

	hints_add(&hints, PRESS_ENTER, is_last_cell ? "keep" : "next");
	hints_add(&hints, PRESS_TAB, "across");
	if (can_repeat(editor))
		hints_add(&hints, '"', "same as above");
	hints_add(&hints, PRESS_DELETE, "empty");
	hints_add_named(&hints, "↑↓", "move");
	hints_add(&hints, PRESS_ESCAPE, editor->leaving ? "give up" : escape)->essential = true;
	canvas_key_bar(canvas, &hints);
}

static void draw_editor(struct layer *layer, struct canvas *canvas)
{
	struct result_editor *editor = (struct result_editor *)layer;
	const struct plan *plan = editor->draft.plan;
	struct rect frame = panes_of(canvas).whole;
	struct rect room = rect_inside(frame, 1, 2);
	int height = smaller_of(HEAD_ROWS + editor->draft.table.count, room.height - FEWEST_BELOW);

	panes_draw_title(canvas, plan, "Use my book");
	canvas_frame(canvas, frame, STYLE_FOCUS);
	canvas_caption(canvas, frame, TONE_HEADING,
		       editor->draft.is_new ? "New result table" : "Result table");
	draw_draft(editor, canvas, (struct rect){room.y, room.x, height, room.width});
	room.y += height + 1;
	room.height -= height + 1;
	if (row_of(editor) >= 0 && column_of(editor) == DRAFT_DOES)
		draw_offers(editor, canvas, room);
	panes_draw_help(canvas, plan, help_for(editor));
	draw_keys(editor, canvas);
}

/* Moves to a cell, forgetting anything that was typed and not accepted. */
static void go_to(struct result_editor *editor, int row, enum draft_column column)
{
	struct cell_grid *grid = &editor->grid;

	grid->rows.cursor = clamped(row, DRAFT_TITLE, editor->draft.table.count - 1);
	grid->column = (int)(row_of(editor) < 0 ? DRAFT_DOES : column);
	grid_reset_cell(grid,
			table_draft_text(&editor->draft, row_of(editor), column_of(editor)).text);
}

/* Takes what has been typed in the cell. If it is refused, the text and the cursor stay. */
static bool accept_cell(struct result_editor *editor)
{
	struct cell_grid *grid = &editor->grid;
	struct phrase error;

	if (!grid->is_typing)
		return true;
	if (!table_draft_put(&editor->draft, &grid->rows.cursor, column_of(editor),
			     grid_typed(grid), &error))
		return plan_refuse(editor->draft.plan, "%s", error.text);
	editor->changed = true;
	go_to(editor, row_of(editor), column_of(editor));
	return true;
}

static bool keep(struct result_editor *editor)
{
	int row = row_of(editor);

	if (!table_draft_keep(&editor->draft, &row)) {
		go_to(editor, row, DRAFT_TOTALS);
		return false;
	}
	*editor->kept = phrase_format("%s", editor->draft.table.name);
	layer_close(&editor->layer);
	return true;
}

static void go_on(struct result_editor *editor)
{
	if (column_of(editor) == DRAFT_TOTALS)
		go_to(editor, row_of(editor), DRAFT_DOES);
	else if (row_of(editor) < editor->draft.table.count - 1)
		go_to(editor, row_of(editor) + 1, DRAFT_DOES);
	else
		keep(editor);
}

static void go_across(struct result_editor *editor, int by)
{
	if (row_of(editor) < 0) {
		go_to(editor, row_of(editor) + by, DRAFT_TOTALS);
		return;
	}
	grid_step(&editor->grid, by);
	go_to(editor, row_of(editor), column_of(editor));
}

static void leave(struct result_editor *editor, bool gives_up)
{
	struct plan *plan = editor->draft.plan;
	bool typed = editor->grid.is_typing;

	if (gives_up && typed) {
		go_to(editor, row_of(editor), column_of(editor));
	} else if (gives_up || (!typed && !editor->changed)) {
		layer_close(&editor->layer);
	} else if (!accept_cell(editor) || !keep(editor)) {
		plan_refuse(plan, "%s Esc again gives up %s.", plan->message.text,
			    editor->grid.is_typing ? "this cell" : "the whole table");
		editor->leaving = true;
	}
}

static void click(struct result_editor *editor, const struct event *event)
{
	const struct cell_grid *grid = &editor->grid;
	int row = grid_row_at(grid, event);
	int column = grid_column_at(grid, event->x);

	if (row >= 0 && rect_has(grid_cell(grid, row, column), event->y, event->x))
		go_to(editor, row, (enum draft_column)column);
	for (row = DRAFT_TITLE; row < 0; row++)
		if (rect_has(cell_rect(grid, row, DRAFT_DOES), event->y, event->x))
			go_to(editor, row, DRAFT_DOES);
}

/* 1 or -1 for a key that moves across. An arrow does so only from that end of the text. */
static int sideways(const struct editor *text, int key)
{
	if (key == PRESS_TAB || (key == PRESS_RIGHT && text->cursor == text->text.length))
		return 1;
	return key == PRESS_BACK_TAB || (key == PRESS_LEFT && text->cursor == 0) ? -1 : 0;
}

static void handle_editor(struct layer *layer, const struct event *event)
{
	struct result_editor *editor = (struct result_editor *)layer;
	int down = scroll_distance(event, editor->grid.rows.at.height);
	int across = sideways(&editor->grid.editor, event->key);
	bool gives_up = editor->leaving;

	editor->leaving = false;
	plan_say(editor->draft.plan, "%s", "");
	if (event->key == PRESS_ESCAPE) {
		leave(editor, gives_up);
	} else if (event->key == '"' && can_repeat(editor)) {
		table_draft_repeat(&editor->draft, row_of(editor));
		editor->changed = true;
		go_to(editor, row_of(editor), DRAFT_DOES);
		go_on(editor);
	} else if (!down && !across && event->key != PRESS_ENTER && event->type != EVENT_CLICK) {
		grid_type(&editor->grid, event);
	} else if (!accept_cell(editor)) {
		return;
	} else if (down) {
		go_to(editor, row_of(editor) + down, column_of(editor));
	} else if (across) {
		go_across(editor, across);
	} else if (event->type == EVENT_CLICK) {
		click(editor, event);
	} else {
		go_on(editor);
	}
}

static void release_editor(struct layer *layer)
{
	struct result_editor *editor = (struct result_editor *)layer;

	table_draft_free(&editor->draft);
	grid_free(&editor->grid);
}

void result_editor_open(struct screen *screen, struct plan *plan, const struct result_table *table,
			struct phrase *kept)
{
	static const struct layer_ops ops = {draw_editor, handle_editor, release_editor,
					     .opaque = true};
	struct result_editor *editor = screen_push(screen, &ops, sizeof(*editor));

	editor->kept = kept;
	editor->grid.column_count = DRAFT_COLUMNS;
	table_draft_begin(&editor->draft, plan, table);
	go_to(editor, table ? 0 : DRAFT_TITLE, DRAFT_DOES);
}
