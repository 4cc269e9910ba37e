#include "result_editor.h"

#include <string.h>

#include "adjutant/house_rules.h"
#include "adjutant/memory.h"
#include "curses/widgets/editor.h"
#include "curses/widgets/style.h"
#include "panes.h"

enum { TOTALS_WIDTH = 7, GAP = 2, WIDEST_DOES = 50, HEAD_ROWS = 4, FEWEST_BELOW = 3 };

struct results {
	struct layer layer;
	struct table_draft draft;
	struct phrase *kept;
	int row; /* or DRAFT_TITLE or DRAFT_DICE */
	enum draft_column column;
	struct editor editor; /* the cell under the cursor */
	bool untouched;	      /* typing replaces the cell's text */
	bool changed;	      /* there is something to keep */
	bool leaving;	      /* Esc was refused, so another gives up */
	int top;
	struct rect room; /* where it was last drawn */
};

static int rows_in_sight(const struct results *results)
{
	return results->room.height - HEAD_ROWS;
}

static struct rect cell_rect(const struct results *results, int row, enum draft_column column)
{
	struct rect room = results->room;
	int does = room.x + TOTALS_WIDTH + GAP;
	int says = does + smaller_of((room.width - TOTALS_WIDTH) / 2 - GAP, WIDEST_DOES) + GAP;
	const int edges[] = {room.x, does, says, room.x + room.width + GAP};

	if (row < 0)
		return (struct rect){room.y + row - DRAFT_TITLE, does, 1, says - GAP - does};
	return (struct rect){room.y + HEAD_ROWS + row - results->top, edges[column], 1,
			     edges[column + 1] - GAP - edges[column]};
}

static void draw_cell(struct results *results, struct canvas *canvas, int row,
		      enum draft_column column)
{
	struct rect at = cell_rect(results, row, column);
	struct phrase text = table_draft_text(&results->draft, row, column);
	bool is_stray = row >= 0 && !table_draft_row_fits(&results->draft, row);
	struct view view = {0};

	if (row == results->row && (row < 0 || column == results->column)) {
		canvas_fill(canvas, at, STYLE_SELECTED);
		editor_draw(&results->editor, canvas, at);
		if (results->untouched) {
			canvas_fill(canvas, at, STYLE_SELECTED);
			canvas_text(canvas, at, STYLE_SELECTED, text.text);
		}
		return;
	}
	if (row >= 0 && column == DRAFT_DOES && !*text.text && !*results->draft.table.rows[row].say)
		view_line(&view, TONE_FAINT, "no effect");
	else
		view_line(&view,
			  is_stray		   ? TONE_BAD
			  : column == DRAFT_TOTALS ? TONE_STRONG
						   : TONE_PLAIN,
			  "%s", text.text);
	canvas_view(canvas, at, &view, OVERFLOW_CLIP_LAST);
	view_free(&view);
}

static void draw_draft(struct results *results, struct canvas *canvas)
{
	static const char *const headings[] = {"Roll", "Does", "Says"};
	int count = results->draft.table.count;
	int height = rows_in_sight(results);
	struct rect room = results->room;

	results->top = scrolled_to(results->top, larger_of(results->row, 0), count, height);
	for (int row = DRAFT_TITLE; row < 0; row++) {
		canvas_text(canvas, rect_row(room, row - DRAFT_TITLE), TONE_HEADING,
			    row == DRAFT_TITLE ? "Title" : "Dice");
		draw_cell(results, canvas, row, DRAFT_DOES);
	}
	for (enum draft_column column = 0; column < DRAFT_COLUMNS; column++) {
		struct rect heading = cell_rect(results, results->top, column);

		heading.y--;
		canvas_text(canvas, heading, TONE_HEADING, headings[column]);
		for (int row = results->top; row < smaller_of(count, results->top + height); row++)
			draw_cell(results, canvas, row, column);
	}
	canvas_more(canvas, (struct rect){room.y + HEAD_ROWS, room.x, height, room.width + 1},
		    count, results->top);
}

/* Below the rows: all that a row can do, narrowed by what has been typed. */
static void draw_offers(const struct results *results, struct canvas *canvas, struct rect at)
{
	struct buffer list = {0};
	struct view view = {0};

	effects_offer(&results->draft.plan->setup->rulebook,
		      results->untouched ? "" : editor_text(&results->editor), &list);
	if (list.length > 0)
		view_line(&view, TONE_PLAIN, "You can type: ");
	view_add(&view, TONE_NOTICE, "%s", buffer_text(&list));
	canvas_view(canvas, at, &view, OVERFLOW_WRAP);
	view_free(&view);
	buffer_free(&list);
}

static const char *help_for(const struct results *results)
{
	if (results->row == DRAFT_TITLE)
		return "What the table is called. In play you consult it by this name.";
	if (results->row == DRAFT_DICE)
		return "Such as 1d6, 2d6 or 1d10+2. Each total gets a row.";
	if (results->column == DRAFT_TOTALS)
		return "A total, or a range such as 2-6 or 9+, which takes in the empty rows.";
	if (results->column == DRAFT_SAYS)
		return "Words for the players, shown when this row is rolled.";
	return "What Adjutant applies, with commas between. The first letters of each word will "
	       "do. Put - before a marker to take it off.";
}

/* Under Says, a quotation mark is only text. */
static bool can_repeat(const struct results *results)
{
	return results->untouched && results->row > 0 && results->column != DRAFT_SAYS;
}

static void draw_results(struct layer *layer, struct canvas *canvas)
{
	struct results *results = (struct results *)layer;
	const struct plan *plan = results->draft.plan;
	int count = results->draft.table.count;
	struct rect frame = panes_of(canvas).whole;
	struct rect room = rect_inside(frame, 1, 2);
	struct hints hints = {0};

	results->room = room;
	results->room.height = smaller_of(HEAD_ROWS + count, room.height - FEWEST_BELOW);
	panes_draw_title(canvas, plan, "Use my book");
	canvas_frame(canvas, frame, STYLE_FOCUS);
	canvas_caption(canvas, frame, TONE_HEADING,
		       results->draft.is_new ? "New result table" : "Result table");
	draw_draft(results, canvas);
	room.y += results->room.height + 1;
	room.height -= results->room.height + 1;
	if (results->row >= 0 && results->column == DRAFT_DOES)
		draw_offers(results, canvas, room);
	panes_draw_help(canvas, plan, help_for(results));
	hints_add(&hints, PRESS_ENTER,
		  results->row == count - 1 && results->column != DRAFT_TOTALS ? "keep" : "next");
	hints_add(&hints, PRESS_TAB, "across");
	if (can_repeat(results))
		hints_add(&hints, '"', "same as above");
	hints_add(&hints, PRESS_DELETE, "empty");
	hints_add_named(&hints, "↑↓", "move");
	hints_add(&hints, PRESS_ESCAPE,
		  results->leaving			    ? "give up"
		  : results->changed || !results->untouched ? "keep"
							    : "back")
		->essential = true;
	canvas_key_bar(canvas, &hints);
}

static void go_to(struct results *results, int row, enum draft_column column)
{
	results->row = clamped(row, DRAFT_TITLE, results->draft.table.count - 1);
	results->column = results->row < 0 ? DRAFT_DOES : column;
	results->untouched = true;
	editor_set(&results->editor,
		   table_draft_text(&results->draft, results->row, results->column).text);
}

/* Takes what has been typed in the cell. If it is refused, the text and the cursor stay. */
static bool accept_cell(struct results *results)
{
	struct phrase error;

	if (results->untouched)
		return true;
	if (!table_draft_put(&results->draft, &results->row, results->column,
			     editor_text(&results->editor), &error))
		return plan_refuse(results->draft.plan, "%s", error.text);
	results->changed = true;
	go_to(results, results->row, results->column);
	return true;
}

static bool keep(struct results *results)
{
	int row = results->row;

	if (!table_draft_keep(&results->draft, &row)) {
		go_to(results, row, DRAFT_TOTALS);
		return false;
	}
	*results->kept = phrase_format("%s", results->draft.table.name);
	layer_close(&results->layer);
	return true;
}

static void go_on(struct results *results)
{
	if (results->column == DRAFT_TOTALS)
		go_to(results, results->row, DRAFT_DOES);
	else if (results->row < results->draft.table.count - 1)
		go_to(results, results->row + 1, DRAFT_DOES);
	else
		keep(results);
}

static void go_across(struct results *results, int by)
{
	int column = (int)results->column + by;

	if (results->row < 0 || column == DRAFT_COLUMNS)
		go_to(results, results->row + by, DRAFT_TOTALS);
	else if (column < 0)
		go_to(results, results->row - 1, DRAFT_SAYS);
	else
		go_to(results, results->row, (enum draft_column)column);
}

static void leave(struct results *results, bool gives_up)
{
	struct plan *plan = results->draft.plan;
	bool typed = !results->untouched;

	if (gives_up && typed) {
		go_to(results, results->row, results->column);
	} else if (gives_up || (!typed && !results->changed)) {
		layer_close(&results->layer);
	} else if (!accept_cell(results) || !keep(results)) {
		plan_refuse(plan, "%s Esc again gives up %s.", plan->message.text,
			    results->untouched ? "the whole table" : "this cell");
		results->leaving = true;
	}
}

static void click(struct results *results, const struct event *event)
{
	for (int row = DRAFT_TITLE; row < results->top + rows_in_sight(results); row++)
		for (enum draft_column column = 0; column < DRAFT_COLUMNS; column++)
			if ((row < 0 || row >= results->top) &&
			    rect_has(cell_rect(results, row, column), event->y, event->x))
				go_to(results, row, column);
}

/* 1 or -1 for a key that moves across. An arrow does so only from that end of the text. */
static int sideways(const struct results *results, int key)
{
	const struct editor *editor = &results->editor;

	if (key == PRESS_TAB || (key == PRESS_RIGHT && editor->cursor == editor->text.length))
		return 1;
	return key == PRESS_BACK_TAB || (key == PRESS_LEFT && editor->cursor == 0) ? -1 : 0;
}

static void type(struct results *results, const struct event *event)
{
	if (results->untouched && (*event->text || event->key == PRESS_DELETE))
		editor_set(&results->editor, "");
	if (editor_handle(&results->editor, event))
		results->untouched = false;
}

static void handle_results(struct layer *layer, const struct event *event)
{
	struct results *results = (struct results *)layer;
	int down = scroll_distance(event, rows_in_sight(results));
	int across = sideways(results, event->key);
	bool gives_up = results->leaving;

	results->leaving = false;
	plan_say(results->draft.plan, "%s", "");
	if (event->key == PRESS_ESCAPE) {
		leave(results, gives_up);
	} else if (event->key == '"' && can_repeat(results)) {
		table_draft_repeat(&results->draft, results->row);
		results->changed = true;
		go_to(results, results->row, DRAFT_DOES);
		go_on(results);
	} else if (!down && !across && event->key != PRESS_ENTER && event->type != EVENT_CLICK) {
		type(results, event);
	} else if (!accept_cell(results)) {
		return;
	} else if (down) {
		go_to(results, results->row + down, results->column);
	} else if (across) {
		go_across(results, across);
	} else if (event->type == EVENT_CLICK) {
		click(results, event);
	} else {
		go_on(results);
	}
}

static void release_results(struct layer *layer)
{
	struct results *results = (struct results *)layer;

	table_draft_free(&results->draft);
	editor_free(&results->editor);
}

void result_editor_open(struct screen *screen, struct plan *plan, const struct result_table *table,
			struct phrase *kept)
{
	static const struct layer_ops ops = {draw_results, handle_results, release_results,
					     .opaque = true};
	struct results *results = screen_push(screen, &ops, sizeof(*results));

	results->kept = kept;
	table_draft_begin(&results->draft, plan, table);
	go_to(results, table ? 0 : DRAFT_TITLE, DRAFT_DOES);
}
