#include "rule_editor.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/house_rules.h"
#include "adjutant/memory.h"
#include "curses/widgets/picker.h"
#include "curses/widgets/style.h"
#include "editing.h"
#include "panes.h"

enum { NARROWEST_LIST = 32, WIDEST_LIST = 46, MOST_DIGITS = 4, CELL_WIDTH = 2 };

struct rule_grid {
	struct layer layer;
	struct plan *plan;
	const struct rule_spec *spec;
	struct house_rows rows; /* listed afresh for each event and each drawing */
	int row;
	int column;
	char digits[MOST_DIGITS + 1]; /* of a number that is not yet in */
	int top;
	/* Where the rows were last drawn, and the right-hand edge of each column's cells. */
	struct rect body;
	int edges[RULE_MAX_VALUES];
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
	else if (edition == EDITION_HOUSE && width > 0)
		view_add(view, TONE_GOOD, width < EDITION_WIDTH ? " ✓" : " yours");
}

static const struct rule *current(struct rule_grid *grid)
{
	house_list_rows(grid->plan, grid->spec, &grid->rows);
	grid->row = clamped(grid->row, 0, grid->rows.count - 1);
	return &grid->rows.items[grid->row];
}

static const char *heading_of(const struct rule_grid *grid, int column)
{
	return grid->spec->columns ? grid->spec->columns[column] : "";
}

/* A column is as wide as its figures and its heading; if that is to wrap, as its longest word. */
static int column_width(const struct rule_grid *grid, int column, bool wraps)
{
	const char *heading = heading_of(grid, column);
	int width = larger_of(CELL_WIDTH, wraps ? 0 : text_width(heading));

	for (const char *word = heading; *word; word += strspn(word, " ")) {
		width = larger_of(width, (int)strcspn(word, " "));
		word += strcspn(word, " ");
	}
	for (int i = 0; i < grid->rows.count; i++)
		width = larger_of(width,
				  text_width(house_value(&grid->rows.items[i], column).text));
	return width;
}

/* Sets the edges: a wide gap and whole headings if they fit. Returns the width of the rows' names.
 */
static int place_columns(struct rule_grid *grid, struct rect room)
{
	int columns = house_columns(grid->spec);
	int names = 0;
	int wide = 0;
	int narrow = 0;

	for (int i = 0; i < grid->rows.count; i++)
		names = larger_of(names, text_width(house_row_label(&grid->rows.items[i]).text));
	for (int column = 0; column < columns; column++) {
		wide += column_width(grid, column, false) + 2;
		narrow += column_width(grid, column, true) + 1;
	}
	bool wraps = names + wide + EDITION_WIDTH + 1 > room.width;
	int x = room.x + (names = smaller_of(names, room.width - narrow));

	for (int column = 0; column < columns; column++) {
		x += column_width(grid, column, wraps) + (wraps ? 1 : 2);
		grid->edges[column] = x;
	}
	return names;
}

static void draw_at_edge(struct canvas *canvas, int y, int edge, int style, const char *text)
{
	canvas_text(canvas, (struct rect){y, edge - text_width(text), 1, text_width(text)}, style,
		    text);
}

/* Returns the lines that the headings take. */
static int draw_headings(const struct rule_grid *grid, struct canvas *canvas, struct rect room,
			 int names)
{
	int height = 0;

	for (int column = 0; grid->spec->columns && grid->spec->columns[column]; column++) {
		int left = column > 0 ? grid->edges[column - 1] : room.x + names;
		struct view heading = {0};
		struct view lines = {0};

		view_line(&heading, TONE_HEADING, "%s", heading_of(grid, column));
		view_layout(&heading, grid->edges[column] - left - 1, OVERFLOW_WRAP, &lines);
		for (int i = 0; i < lines.count; i++) {
			int width = row_width(&lines.rows[i]);

			canvas_row(canvas,
				   (struct rect){room.y + i, grid->edges[column] - width, 1, width},
				   &lines.rows[i], 0);
		}
		height = larger_of(height, lines.count);
		view_free(&heading);
		view_free(&lines);
	}
	return height;
}

static void draw_row(const struct rule_grid *grid, struct canvas *canvas, int row, int names,
		     bool has_cursor)
{
	const struct rule *rule = &grid->rows.items[row];
	struct rect at = rect_row(grid->body, row - grid->top);
	int columns = house_columns(grid->spec);
	int spare = at.x + at.width - grid->edges[columns - 1];
	struct view view = {0};

	view_line(&view, has_cursor ? TONE_HEADING : TONE_PLAIN, "%s", house_row_label(rule).text);
	canvas_view(canvas, (struct rect){at.y, at.x, 1, names}, &view, OVERFLOW_CLIP_LAST);
	for (int column = 0; column < columns; column++) {
		bool is_here = has_cursor && column == grid->column;
		struct phrase value = is_here && *grid->digits ? phrase_format("%s_", grid->digits)
							       : house_value(rule, column);

		draw_at_edge(canvas, at.y, grid->edges[column],
			     is_here	       ? STYLE_SELECTED | TONE_STRONG
			     : rule->count < 0 ? TONE_FAINT
					       : TONE_STRONG,
			     is_here ? phrase_format(" %s", value.text).text : value.text);
	}
	view_free(&view);
	at.x += at.width - spare + (spare > EDITION_WIDTH);
	at.width = EDITION_WIDTH;
	view_row(&view);
	add_edition_label(&view, rule->edition, spare);
	canvas_row(canvas, at, &view.rows[0], 0);
	view_free(&view);
}

static void draw_words(const struct rule *rule, struct canvas *canvas, struct rect room)
{
	const struct rule_spec *spec = rule->spec;
	struct view view = {0};

	for (int i = 0; house_is_choice(spec) && spec->words[i]; i++) {
		bool is_chosen = strcmp(spec->words[i], rule->words[0]) == 0;

		view_line(&view, is_chosen ? TONE_GOOD : TONE_FAINT, is_chosen ? "● " : "○ ");
		view_add(&view, is_chosen ? TONE_STRONG : TONE_PLAIN, "%s",
			 phrase_heading(house_word_label(spec, spec->words[i]).text).text);
	}
	for (int i = 0; !house_is_choice(spec) && i < rule->count; i++) {
		view_line(&view, TONE_FAINT, "%d  ", i + 1);
		view_add(&view, TONE_STRONG, "%s",
			 phrase_heading(house_word_label(spec, rule->words[i]).text).text);
	}
	if (rule->count == 0)
		view_line(&view, TONE_FAINT, "None is listed.");
	canvas_view(canvas, room, &view, OVERFLOW_CLIP_LAST);
	view_free(&view);
}

static void draw_pane(struct rule_grid *grid, struct canvas *canvas, bool has_keys)
{
	struct rect frame = rule_editor_frame(canvas);
	struct rect room = rect_inside(frame, 1, 2);
	const struct rule *rule = current(grid);
	struct view help = {0};

	canvas_fill(canvas, rect_inside(frame, 1, 1), TONE_PLAIN);
	canvas_frame(canvas, frame, has_keys ? STYLE_FOCUS : STYLE_FRAME);
	canvas_caption(canvas, frame, TONE_HEADING, grid->spec->title);
	view_line(&help, TONE_PLAIN, "%s", grid->spec->help);
	int used = canvas_view(canvas, room, &help, OVERFLOW_WRAP) + 1;

	view_free(&help);
	room.y += used;
	room.height -= used;
	if (grid->spec->type == RULE_WORDS) {
		draw_words(rule, canvas, room);
		return;
	}
	int names = place_columns(grid, room);

	used = draw_headings(grid, canvas, room, names);
	grid->body = (struct rect){room.y + used, room.x, room.height - used, room.width};
	grid->top = scrolled_to(grid->top, grid->row, grid->rows.count, grid->body.height);
	for (int row = grid->top; row < smaller_of(grid->rows.count, grid->top + grid->body.height);
	     row++)
		draw_row(grid, canvas, row, names, has_keys && row == grid->row);
	canvas_more(canvas, rect_inside(grid->body, 0, -1), grid->rows.count, grid->top);
}

void rule_editor_draw(struct canvas *canvas, struct plan *plan, const struct rule_spec *spec)
{
	draw_pane(&(struct rule_grid){.plan = plan, .spec = spec}, canvas, false);
}

/*
 * The largest number that may be typed straight in, judged from those in the column. Where they are
 * small each digit is a whole number, and needs no key after it. Distances get more room to grow.
 */
static int ceiling_of(const struct rule_grid *grid)
{
	int largest = 0;

	if (grid->spec->type != RULE_TABLE)
		return grid->spec->most;
	for (int i = 0; i < grid->rows.count; i++)
		largest = larger_of(largest, grid->rows.items[i].values[grid->column]);
	return smaller_of(largest * (largest < 10 ? 2 : 6), grid->spec->most);
}

static struct phrase help_for(const struct rule_grid *grid)
{
	const struct rule_spec *spec = grid->spec;
	const struct rule *rule = &grid->rows.items[grid->row];

	if (rule_is_flag(&grid->rows.items[grid->row]))
		return phrase_format("Press y or n.");
	if (*grid->digits)
		return phrase_format("Type its next digit, or Space if that is all of it.");
	if (rule->count < 0 && spec->unknown_row && strcmp(rule->row, spec->unknown_row) == 0)
		return phrase_format("We have no figures for this row. Type those in your book, or "
				     "leave it, and you are asked at the table.");
	return phrase_format(
		"Type a number from %d to %d%s", spec->least, spec->most,
		ceiling_of(grid) < 10 && spec->most >= 10
			? ", and the cursor moves on. For one of two digits, press Enter first."
			: ". If the cursor does not move on, press Space.");
}

static void draw_grid(struct layer *layer, struct canvas *canvas)
{
	struct rule_grid *grid = (struct rule_grid *)layer;
	const struct rule *rule = current(grid);
	struct hints hints = {0};

	draw_pane(grid, canvas, true);
	panes_draw_help(canvas, grid->plan, help_for(grid).text);
	hints_add_named(&hints, rule_is_flag(rule) ? "y n" : "0-9", "set");
	if (rule->edition == EDITION_FIRST)
		hints_add(&hints, 'c', "same in my book");
	else if (rule->edition == EDITION_HOUSE)
		hints_add(&hints, 'd', "take mine out");
	hints_add_named(&hints, "↑↓←→", "move");
	hints_add(&hints, PRESS_ENTER, "change");
	panes_draw_keys(canvas, grid->plan, &hints);
}

/* Moves in reading order. Past the last cell is the list of tables, so no digit can overrun. */
static void advance(struct rule_grid *grid, int by)
{
	int columns = house_columns(grid->spec);
	int cell = larger_of(grid->row * columns + grid->column + by, 0);

	if (cell >= grid->rows.count * columns) {
		layer_close(&grid->layer);
		return;
	}
	grid->row = cell / columns;
	grid->column = cell % columns;
}

static bool put(struct rule_grid *grid, const char *text)
{
	if (!house_put(grid->plan, current(grid), grid->column, text))
		return false;
	grid->digits[0] = '\0';
	return true;
}

static bool typed(void *context, const char *text, struct phrase *error)
{
	struct rule_grid *grid = context;

	if (!editing_answer(grid->plan, put(grid, phrase_trimmed(text).text), error))
		return false;
	advance(grid, 1);
	return true;
}

static void ask(struct rule_grid *grid)
{
	const struct rule *rule = current(grid);
	struct phrase title = house_row_label(rule);

	if (grid->spec->columns)
		title = phrase_format("%s · %s", title.text, heading_of(grid, grid->column));
	asker_open(grid->layer.screen, title.text,
		   phrase_format("From %d to %d.", grid->spec->least, grid->spec->most).text,
		   rule->count < 0 ? "" : house_value(rule, grid->column).text, typed, grid);
}

/* A refused number stays in its cell, so that the digits after it cannot land one cell out. */
static void type_digit(struct rule_grid *grid, int digit)
{
	size_t length = strlen(grid->digits);
	int number = 0;

	if (length < MOST_DIGITS) {
		grid->digits[length] = (char)digit;
		grid->digits[length + 1] = '\0';
	}
	text_to_number(grid->digits, &number);
	if ((number == 0 || number * 10 > ceiling_of(grid)) && put(grid, grid->digits))
		advance(grid, 1);
}

/* Returns whether the event has been dealt with. Any other key first ends the number. */
static bool handle_digits(struct rule_grid *grid, const struct event *event)
{
	int key = event->key;

	if (key >= '0' && key <= '9' && !rule_is_flag(current(grid)))
		type_digit(grid, key);
	else if (!*grid->digits)
		return false;
	else if (key == PRESS_BACKSPACE)
		grid->digits[strlen(grid->digits) - 1] = '\0';
	else if (key == 'u' || (!put(grid, grid->digits) && key == PRESS_ESCAPE))
		grid->digits[0] = '\0';
	else if (!*grid->digits && (key == ' ' || key == ',' || key == PRESS_ENTER))
		advance(grid, 1);
	else
		return *grid->digits;
	return true;
}

static void click(struct rule_grid *grid, const struct event *event)
{
	int row = grid->top + event->y - grid->body.y;

	if (event->x < grid->body.x - 1) {
		layer_close(&grid->layer);
	} else if (rect_has(grid->body, event->y, event->x) && row < grid->rows.count) {
		grid->row = row;
		for (grid->column = 0; grid->column < house_columns(grid->spec) - 1 &&
				       event->x >= grid->edges[grid->column];)
			grid->column++;
	}
}

static void change(struct rule_grid *grid, const struct event *event)
{
	const struct rule *rule = current(grid);
	bool is_flag = rule_is_flag(rule);
	int key = event->key;

	if (key == 'c' && house_confirm(grid->plan, grid->spec, rule->row))
		advance(grid, house_columns(grid->spec) - grid->column);
	else if (key == 'd' || key == PRESS_DELETE)
		house_restore(grid->plan, grid->spec, rule->row);
	else if (is_flag && (key == 'y' || key == 'n'))
		put(grid, key == 'y' ? "yes" : "no");
	else if (is_flag && (key == ' ' || key == PRESS_ENTER || step_of(event)))
		put(grid, rule->values[0] ? "no" : "yes");
	else if (key == PRESS_ENTER)
		ask(grid);
	else if (step_of(event))
		put(grid, phrase_format("%d", rule->values[grid->column] + step_of(event)).text);
}

static void handle_grid(struct layer *layer, const struct event *event)
{
	struct rule_grid *grid = (struct rule_grid *)layer;
	int key = event->key;

	current(grid);
	/* A pasted row goes in as if it had been typed, with a Space after it. */
	if (event->type == EVENT_PASTE) {
		for (size_t i = 0; i <= strlen(event->text) && !layer->closed; i++) {
			char byte = event->text[i];

			current(grid);
			handle_digits(grid,
				      &(struct event){EVENT_KEY,
						      byte >= '0' && byte <= '9' ? byte : ' ', ""});
		}
		return;
	}
	plan_say(grid->plan, "%s", "");
	if (handle_digits(grid, event) || panes_handle(layer, grid->plan, event))
		return;
	if (event->type == EVENT_CLICK)
		click(grid, event);
	else if (key == PRESS_LEFT && grid->column == 0)
		layer_close(layer);
	else if (key == PRESS_LEFT || key == PRESS_BACKSPACE || key == PRESS_BACK_TAB)
		advance(grid, -1);
	else if (key == PRESS_RIGHT || key == PRESS_TAB)
		advance(grid, 1);
	else if (scroll_distance(event, grid->body.height))
		grid->row += scroll_distance(event, grid->body.height);
	else
		change(grid, event);
}

void rule_editor_open(struct screen *screen, struct plan *plan, const struct rule_spec *spec,
		      const char *row)
{
	static const struct layer_ops ops = {draw_grid, handle_grid};
	struct rule_grid *grid = screen_push(screen, &ops, sizeof(*grid));

	grid->plan = plan;
	grid->spec = spec;
	current(grid);
	for (int i = 0; row && i < grid->rows.count; i++)
		if (text_same_name(grid->rows.items[i].row, row))
			grid->row = i;
}
