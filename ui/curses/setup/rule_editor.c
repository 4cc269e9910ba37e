/*
 * The pane that shows one table or setting of the rules. It is made for copying a page of figures
 * from a book: digits go straight in, and the cursor moves on by itself.
 */
#include "book.h"

#include <string.h>

#include "adjutant/house_rules.h"
#include "adjutant/load_tree.h"
#include "adjutant/memory.h"
#include "curses/widgets/cell_grid.h"
#include "curses/widgets/picker.h"
#include "curses/widgets/style.h"
#include "editing.h"
#include "panes.h"

enum { NARROWEST_LIST = 32, WIDEST_LIST = 46, MOST_DIGITS = 4, NARROWEST_CELL = 2 };

struct rule_editor {
	struct layer layer;
	struct plan *plan;
	const struct rule_spec *spec;
	struct house_rows rows; /* listed afresh for each event and each drawing */
	/* Its columns are the rows' names, their values, and their editions. */
	struct cell_grid grid;
	/* A missing row that is being typed. It goes into the book only once it is whole. */
	struct rule begun;
};

struct rect rule_editor_frame(const struct canvas *canvas)
{
	struct rect frame = panes_of(canvas).whole;

	frame.x = clamped(frame.width * 2 / 5, NARROWEST_LIST, WIDEST_LIST) - 1;
	frame.width -= frame.x;
	return frame;
}

void add_edition_label(struct view *view, enum edition edition, int width)
{
	if (edition == EDITION_FIRST && width >= BRIEF_EDITION_WIDTH)
		view_add(view, TONE_CAUTION, width < EDITION_WIDTH ? " 1st" : " 1st ed.");
	else if (edition == EDITION_MISSING && width > 0)
		view_add(view, TONE_BAD, width < EDITION_WIDTH ? " !" : " missing");
	else if (edition == EDITION_UNCHECKED && width > 0)
		view_add(view, TONE_CAUTION, width < EDITION_WIDTH ? " ?" : " unchecked");
	else if (edition == EDITION_HOUSE && width > 0)
		view_add(view, TONE_GOOD, width < EDITION_WIDTH ? " ✓" : " yours");
}

/* Lists the rows again, since any edit replaces them, and returns the one under the cursor. */
static const struct rule *current(struct rule_editor *editor)
{
	int *row = &editor->grid.rows.cursor;

	house_list_rows(editor->plan, editor->spec, &editor->rows);
	*row = clamped(*row, 0, larger_of(editor->rows.count - 1, 0));
	struct rule *rule = &editor->rows.items[*row];

	if (rule->edition != EDITION_MISSING || strcmp(rule->row, editor->begun.row) != 0)
		editor->begun = (struct rule){0};
	if (editor->begun.spec)
		*rule = editor->begun;
	if (rule->edition == EDITION_MISSING)
		editor->grid.column = clamped(editor->grid.column, 0, larger_of(rule->count, 0));
	return rule;
}

static int longest_word(const char *text)
{
	int longest = 0;

	for (const char *word = text; *word; word += strspn(word, " ")) {
		longest = larger_of(longest, (int)strcspn(word, " "));
		word += strcspn(word, " ");
	}
	return longest;
}

/* A tight layout has narrow gaps, and wraps its headings. */
static struct column_layout list_columns(const struct rule_editor *editor, bool is_tight)
{
	const struct house_rows *rows = &editor->rows;
	struct column_layout columns = {0};
	struct screen_column *names =
		columns_add(&columns, (struct screen_column){.sizing = COLUMN_GIVES_WAY});

	for (int row = 0; row < rows->count; row++)
		column_widen(names, rule_row_label(&rows->items[row]).text);
	for (int i = 0; i < rule_columns(editor->spec); i++) {
		const char *heading = editor->spec->columns ? editor->spec->columns[i] : NULL;
		struct screen_column values = {heading, is_tight ? 1 : 2, NARROWEST_CELL,
					       .aligns_right = true};

		if (heading)
			values.width = larger_of(values.width, is_tight ? longest_word(heading)
									: text_width(heading));
		for (int row = 0; row < rows->count; row++)
			column_widen(&values, house_value(&rows->items[row], i).text);
		columns_add(&columns, values);
	}
	columns_add(&columns, (struct screen_column){.sizing = COLUMN_TAKES_REST});
	return columns;
}

static void show_rule(const struct column_layout *columns, const struct rule *rule, bool has_cursor,
		      struct view *lines)
{
	const struct screen_column *edition = &columns->items[columns->count - 1];

	view_row(lines);
	column_put(&columns->items[0], lines, has_cursor ? TONE_HEADING : TONE_PLAIN,
		   rule_row_label(rule).text);
	for (int i = 0; i < rule_columns(rule->spec); i++)
		column_put(&columns->items[1 + i], lines,
			   rule->count < 0 ? TONE_FAINT : TONE_STRONG, house_value(rule, i).text);
	if (edition->width > EDITION_WIDTH)
		view_add(lines, TONE_PLAIN, " ");
	add_edition_label(lines, rule->edition, edition->width);
}

static void draw_figures(struct rule_editor *editor, struct canvas *canvas, struct rect room,
			 bool has_keys)
{
	struct cell_grid *grid = &editor->grid;
	int cursor = grid->rows.cursor;
	struct view lines = {0};

	grid->columns = list_columns(editor, false);
	if (columns_width(&grid->columns) + 1 + EDITION_WIDTH > room.width)
		grid->columns = list_columns(editor, true);
	columns_fit(&grid->columns, room.width);
	int used = columns_draw_headings(&grid->columns, canvas, room);

	for (int row = 0; row < editor->rows.count; row++)
		show_rule(&grid->columns, &editor->rows.items[row], has_keys && row == cursor,
			  &lines);
	/* The shortest edition label may run into the margin. */
	grid_draw(grid, canvas,
		  (struct rect){room.y + used, room.x, room.height - used, room.width + 1}, &lines);
	view_free(&lines);
	if (!has_keys)
		return;
	struct phrase value = *grid_typed(grid)
				      ? phrase_format("%s_", grid_typed(grid))
				      : house_value(&editor->rows.items[cursor], grid->column);

	grid_draw_number_cursor(canvas, grid_cell(grid, cursor, grid->column),
				phrase_format(" %s", value.text).text);
}

static void draw_words(const struct rule *rule, struct canvas *canvas, struct rect room)
{
	const struct rule_spec *spec = rule->spec;
	struct view view = {0};

	for (int i = 0; house_is_choice(spec) && spec->words[i]; i++) {
		bool is_chosen = strcmp(spec->words[i], rule->words[0]) == 0;

		view_line(&view, is_chosen ? TONE_GOOD : TONE_FAINT, is_chosen ? "● " : "○ ");
		view_add(&view, is_chosen ? TONE_STRONG : TONE_PLAIN, "%s",
			 phrase_heading(rule_word_label(spec, spec->words[i]).text).text);
	}
	for (int i = 0; !house_is_choice(spec) && i < rule->count; i++) {
		view_line(&view, TONE_FAINT, "%d  ", i + 1);
		view_add(&view, TONE_STRONG, "%s",
			 phrase_heading(rule_word_label(spec, rule->words[i]).text).text);
	}
	if (rule->count == 0)
		view_line(&view, TONE_FAINT, "None is listed.");
	canvas_view(canvas, room, &view, OVERFLOW_CLIP_LAST);
	view_free(&view);
}

static void draw_pane(struct rule_editor *editor, struct canvas *canvas, bool has_keys)
{
	struct rect frame = rule_editor_frame(canvas);
	struct rect room = rect_inside(frame, 1, 2);
	const struct rule *rule = current(editor);
	struct view help = {0};

	canvas_fill(canvas, rect_inside(frame, 1, 1), TONE_PLAIN);
	canvas_frame(canvas, frame, has_keys ? STYLE_FOCUS : STYLE_FRAME);
	canvas_caption(canvas, frame, TONE_HEADING, editor->spec->title);
	view_line(&help, TONE_PLAIN, "%s", editor->spec->help);
	int used = canvas_view(canvas, room, &help, OVERFLOW_WRAP) + 1;

	view_free(&help);
	room.y += used;
	room.height -= used;
	if (editor->spec->type == RULE_WORDS)
		draw_words(rule, canvas, room);
	else if (editor->rows.count > 0)
		draw_figures(editor, canvas, room, has_keys);
}

void rule_editor_draw(struct canvas *canvas, struct plan *plan, const struct rule_spec *spec)
{
	draw_pane(&(struct rule_editor){.plan = plan, .spec = spec}, canvas, false);
}

/*
 * The largest number that the player is likely to be typing, judged from the others in the column.
 * A number is complete once another digit would take it past this, so a column of small numbers
 * needs only one key for each. Distances are larger, and vary more.
 */
static int likely_limit(const struct rule_editor *editor)
{
	int most = rule_bounds(&editor->rows.items[editor->grid.rows.cursor]).most;
	int largest = 0;

	if (editor->spec->type != RULE_TABLE)
		return most;
	for (int i = 0; i < editor->rows.count; i++)
		if (editor->rows.items[i].count > 0)
			largest = larger_of(largest,
					    editor->rows.items[i].values[editor->grid.column]);
	return largest ? smaller_of(largest * (largest < 10 ? 2 : 6), most) : most;
}

static struct phrase help_for(const struct rule_editor *editor, const struct rule *rule)
{
	const struct rule_spec *spec = editor->spec;

	if (rule_is_flag(rule))
		return phrase_format("Press y or n.");
	if (*grid_typed(&editor->grid))
		return phrase_format("Type its next digit, or Space if that is all of it.");
	if (rule->edition == EDITION_MISSING)
		return phrase_format("We have no figures for this row. Type those in your book, or "
				     "leave it, and you are asked at the table.");
	if (spec->holds_dice)
		return phrase_format(
			"Type dice such as 2d6, or a number; or press Enter, and type half.");
	return phrase_format(
		"Type a number from %d to %d%s", rule_bounds(rule).least, rule_bounds(rule).most,
		likely_limit(editor) < 10 && spec->most >= 10
			? ", and the cursor moves on. For one of two digits, press Enter first."
			: ". If the cursor does not move on, press Space.");
}

static void draw_editor(struct layer *layer, struct canvas *canvas)
{
	struct rule_editor *editor = (struct rule_editor *)layer;
	const struct rule *rule = current(editor);
	struct hints hints = {0};

	draw_pane(editor, canvas, true);
	panes_draw_help(canvas, editor->plan, help_for(editor, rule).text);
	hints_add_named(&hints, rule_is_flag(rule) ? "y n" : "0-9", "set");
	if (house_needs_confirming(rule->edition))
		hints_add(&hints, 'c', "same in my book");
	else if (rule->edition == EDITION_HOUSE)
		hints_add(&hints, 'd', "take mine out");
	hints_add_named(&hints, "↑↓←→", "move");
	hints_add(&hints, PRESS_ENTER, "change");
	panes_draw_keys(canvas, editor->plan, &hints);
}

/* After the last cell the pane closes, so that a digit too many changes nothing. */
static void advance(struct rule_editor *editor)
{
	grid_step(&editor->grid, 1);
	if (editor->grid.rows.cursor >= editor->rows.count)
		layer_close(&editor->layer);
}

static bool begin_row(struct rule_editor *editor, struct rule rule, const char *text)
{
	int column = editor->grid.column;

	if (!house_read_value(editor->plan, &rule, column, text))
		return false;
	rule.count = larger_of(rule.count, column + 1);
	editor->begun = rule;
	return true;
}

static bool put(struct rule_editor *editor, const char *text)
{
	const struct rule *rule = current(editor);
	int column = editor->grid.column;
	bool has_gaps = rule->edition == EDITION_MISSING && column < rule_columns(rule->spec) - 1;

	if (!(has_gaps ? begin_row(editor, *rule, text)
		       : house_put(editor->plan, rule, column, text)))
		return false;
	grid_reset_cell(&editor->grid, "");
	return true;
}

static bool took_number(void *context, const char *text, struct phrase *error)
{
	struct rule_editor *editor = context;

	if (!editing_answer(editor->plan, put(editor, phrase_trimmed(text).text), error))
		return false;
	advance(editor);
	return true;
}

/* `typed` is the first digit of the answer, or NULL to begin with the present value. */
static void ask(struct rule_editor *editor)
{
	const struct rule_spec *spec = editor->spec;
	const struct rule *rule = current(editor);
	int column = editor->grid.column;
	struct phrase title = rule_row_label(rule);

	if (spec->columns)
		title = phrase_format("%s · %s", title.text, spec->columns[column]);
	struct phrase present =
		column >= rule->count ? (struct phrase){""} : house_value(rule, column);
	struct phrase help =
		spec->holds_dice ? phrase_format("Dice such as 2d6 or 1d6+6, a number, or half.")
				 : phrase_format("From %d to %d.", rule_bounds(rule).least,
						 rule_bounds(rule).most);

	asker_open(editor->layer.screen, title.text, help.text, present.text, took_number, editor);
}

/* A refused number stays in its cell, so that the digits after it cannot land one cell out. */
static void type_digit(struct rule_editor *editor, const struct event *event)
{
	struct cell_grid *grid = &editor->grid;
	int number = 0;

	if (strlen(grid_typed(grid)) < MOST_DIGITS)
		grid_type(grid, event);
	text_to_number(grid_typed(grid), &number);
	if ((number == 0 || number * 10 > likely_limit(editor)) && put(editor, grid_typed(grid)))
		advance(editor);
}

/* Returns whether the event has been dealt with. Any other key first ends the number. */
static bool handle_digits(struct rule_editor *editor, const struct event *event)
{
	struct cell_grid *grid = &editor->grid;
	int key = event->key;

	if (key >= '0' && key <= '9' && !rule_is_flag(current(editor)) &&
	    !editor->spec->holds_dice) {
		type_digit(editor, event);
		return true;
	}
	if (!*grid_typed(grid))
		return false;
	if (key == PRESS_BACKSPACE) {
		grid_type(grid, event);
		return true;
	}
	/* u drops the number. So does Esc, if the number is refused. */
	if (key == 'u' || !put(editor, grid_typed(grid))) {
		if (key == 'u' || key == PRESS_ESCAPE)
			grid_reset_cell(grid, "");
		return true;
	}
	bool moves_on = key == ' ' || key == ',' || key == PRESS_ENTER;

	if (moves_on)
		advance(editor);
	return moves_on;
}

/* A pasted row goes in as if it had been typed, with a Space after it. */
static void paste(struct rule_editor *editor, const char *text)
{
	for (size_t i = 0; i <= strlen(text) && !editor->layer.closed; i++) {
		char key[] = " ";

		if (text[i] >= '0' && text[i] <= '9')
			*key = text[i];
		current(editor);
		handle_digits(editor, &(struct event){EVENT_KEY, *key, key});
	}
}

static void click(struct rule_editor *editor, const struct event *event)
{
	struct cell_grid *grid = &editor->grid;
	int row = grid_row_at(grid, event);

	if (event->x < grid->rows.at.x - 1) {
		layer_close(&editor->layer);
	} else if (row >= 0 && row < editor->rows.count) {
		grid->rows.cursor = row;
		grid->column = clamped(grid_column_at(grid, event->x), 0, grid->column_count - 1);
	}
}

static void change(struct rule_editor *editor, const struct event *event)
{
	struct cell_grid *grid = &editor->grid;
	const struct rule *rule = current(editor);
	bool is_flag = rule_is_flag(rule);
	int key = event->key;

	if (key == 'c' && house_confirm(editor->plan, editor->spec, rule->row)) {
		grid->column = grid->column_count - 1;
		advance(editor);
	} else if (key == 'd' || key == PRESS_DELETE) {
		house_restore(editor->plan, editor->spec, rule->row);
	} else if (is_flag && (key == 'y' || key == 'n')) {
		put(editor, key == 'y' ? "yes" : "no");
	} else if (is_flag && (key == ' ' || key == PRESS_ENTER || step_of(event))) {
		put(editor, rule->values[0] ? "no" : "yes");
	} else if (key == PRESS_ENTER) {
		ask(editor);
	} else if (editor->spec->holds_dice && key >= '0' && key <= '9') {
		/* The digit is the first key of the box that it opens. */
		ask(editor);
		editor->layer.screen->top->ops->handle(editor->layer.screen->top, event);
	} else if (!editor->spec->holds_dice && step_of(event)) {
		put(editor, phrase_format("%d", rule->values[grid->column] + step_of(event)).text);
	}
}

static void edit(struct rule_editor *editor, const struct event *event)
{
	struct layer *layer = &editor->layer;
	struct cell_grid *grid = &editor->grid;
	int down = scroll_distance(event, grid->rows.at.height);
	int key = event->key;

	current(editor);
	if (event->type == EVENT_PASTE) {
		paste(editor, event->text);
		return;
	}
	plan_say(editor->plan, "%s", "");
	if (handle_digits(editor, event) || panes_handle(layer, editor->plan, event))
		return;
	bool goes_back = key == PRESS_LEFT || key == PRESS_BACKSPACE || key == PRESS_BACK_TAB;

	if (event->type == EVENT_CLICK)
		click(editor, event);
	else if (key == PRESS_LEFT && grid->column == 0)
		layer_close(layer);
	else if (goes_back && (grid->column > 0 || grid->rows.cursor > 0))
		grid_step(grid, -1);
	else if (key == PRESS_RIGHT || key == PRESS_TAB)
		advance(editor);
	else if (down)
		grid->rows.cursor += down;
	else
		change(editor, event);
}

/* A table whose rows are all the players' own may lose its last. */
static void handle_editor(struct layer *layer, const struct event *event)
{
	struct rule_editor *editor = (struct rule_editor *)layer;

	edit(editor, event);
	house_list_rows(editor->plan, editor->spec, &editor->rows);
	if (editor->rows.count == 0)
		layer_close(layer);
}

static void release_editor(struct layer *layer)
{
	grid_free(&((struct rule_editor *)layer)->grid);
}

void rule_editor_open(struct screen *screen, struct plan *plan, const struct rule_spec *spec,
		      const char *row)
{
	static const struct layer_ops ops = {draw_editor, handle_editor, release_editor};
	struct rule_editor *editor = screen_push(screen, &ops, sizeof(*editor));

	editor->plan = plan;
	editor->spec = spec;
	editor->grid = (struct cell_grid){.first_column = 1, .column_count = rule_columns(spec)};
	current(editor);
	for (int i = 0; row && i < editor->rows.count; i++)
		if (text_same_name(editor->rows.items[i].row, row))
			editor->grid.rows.cursor = i;
}
