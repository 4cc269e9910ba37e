#include "losses_table.h"

#include <string.h>

#include "adjutant/memory.h"
#include "curses/widgets/picker.h"
#include "curses/widgets/style.h"
#include "losses_rows.h"

enum { HEADING_ROWS = 2 };

static const char *const filling_words[] = {"left", "replaced", "promoted", NULL};

static const struct aftermath *aftermath_of(const struct losses_table *table)
{
	return &table->lists->forces[table->index].aftermath;
}

static struct losses_row current_row(const struct losses_table *table)
{
	return losses_row_at(aftermath_of(table), table->grid.rows.cursor);
}

static enum fate current_fate(const struct losses_table *table)
{
	return (enum fate)table->grid.column;
}

void losses_table_begin(struct losses_table *table, struct screen *screen, struct next_lists *lists)
{
	*table = (struct losses_table){screen, lists,
				       .grid = {.first_column = FIRST_FATE,
						.column_count = FATE_COUNT,
						.column = FATE_DEAD}};
}

void losses_table_choose(struct losses_table *table, int index)
{
	if (index != table->index)
		table->grid.rows.cursor = table->grid.rows.top = 0;
	table->index = index;
}

static bool has_number(const struct losses_table *table)
{
	struct losses_row row = current_row(table);

	return row.type == LOSSES_TEAM || row.type == LOSSES_ROUTED || row.type == LOSSES_BONUS ||
	       row.type == LOSSES_TRACK || losses_row_orders(aftermath_of(table), row);
}

/* The number under the cursor, on a row that has one and is not a track's. */
static int current_number(const struct losses_table *table)
{
	const struct aftermath *aftermath = aftermath_of(table);
	struct losses_row row = current_row(table);

	if (row.type == LOSSES_TEAM)
		return aftermath_team(aftermath, row.index).men[current_fate(table)];
	if (row.type == LOSSES_ROUTED)
		return aftermath->losses.teams[row.index].stragglers;
	if (row.type == LOSSES_BONUS)
		return aftermath_bonus_value(aftermath, aftermath_bonus(aftermath, row.index));
	return losses_row_orders(aftermath, row)->given;
}

/* On a team's row the cursor is one cell, since the arrows move along it. */
static void draw_cursor(const struct losses_table *table, struct canvas *canvas,
			const struct view *lines)
{
	const struct list *rows = &table->grid.rows;
	struct rect row = rect_row(rows->at, rows->cursor - rows->top);
	struct rect cell = grid_cell(&table->grid, rows->cursor, table->grid.column);

	if (current_row(table).type != LOSSES_TEAM) {
		canvas_fill(canvas, row, STYLE_SELECTED);
		canvas_row(canvas, row, &lines->rows[rows->cursor], STYLE_SELECTED);
		canvas_text(canvas, row, STYLE_SELECTED, "▸");
		return;
	}
	/* The closing bracket goes in the gap, so that the digits stay where they were. */
	cell.width++;
	grid_draw_number_cursor(canvas, cell, phrase_format("[%d]", current_number(table)).text);
	canvas_text(canvas, row, TONE_KEY, "▸");
}

int losses_table_height(const struct losses_table *table)
{
	return HEADING_ROWS + losses_row_count(aftermath_of(table));
}

void losses_table_draw(struct losses_table *table, struct canvas *canvas, struct rect room)
{
	const struct aftermath *aftermath = aftermath_of(table);
	struct cell_grid *grid = &table->grid;
	struct view lines = {0};

	grid->columns = losses_columns(aftermath, room.width);
	int fates = grid->columns.items[FIRST_FATE].x;

	canvas_text(canvas, (struct rect){room.y, room.x + fates, 1, room.width - fates},
		    TONE_FAINT, "┌ on the table ┐  ┌─── of the killed ──┐");
	columns_draw_headings(&grid->columns, canvas, rect_row(room, 1));
	for (int row = 0; row < losses_row_count(aftermath); row++)
		losses_row_show(aftermath, grid->columns.items, losses_row_at(aftermath, row),
				&lines);
	room.y += HEADING_ROWS;
	room.height -= HEADING_ROWS;
	grid->rows.cursor = clamped(grid->rows.cursor, 0, lines.count - 1);
	grid_draw(grid, canvas, room, &lines);
	draw_cursor(table, canvas, &lines);
	view_free(&lines);
}

void losses_table_help(const struct losses_table *table, struct view *help)
{
	losses_row_help(aftermath_of(table), current_row(table), current_fate(table), help);
}

/* What Enter does, or NULL if it only opens a box for the number. */
static const char *enter_hint(const struct aftermath *aftermath, struct losses_row row)
{
	static const char *const hints[] = {
		[LOSSES_GAP] = "fill", [LOSSES_NEW_TRACK] = "add", [LOSSES_TITLE] = "rename"};

	if (row.type == LOSSES_LEADER && aftermath->losses.leaders[row.index].cause)
		return aftermath->losses.leaders[row.index].misses_game ? "comes back"
									: "misses a game";
	return hints[row.type];
}

void losses_table_add_hints(const struct losses_table *table, struct hints *hints)
{
	const struct aftermath *aftermath = aftermath_of(table);
	struct losses_row row = current_row(table);

	if (enter_hint(aftermath, row))
		hints_add(hints, PRESS_ENTER, enter_hint(aftermath, row));
	if (has_number(table))
		hints_add_named(hints, "0-9 + -",
				losses_row_orders(aftermath, row) ? "orders" : "change");
	if (row.type == LOSSES_TRACK)
		hints_add(hints, PRESS_DELETE, "remove");
}

static struct aftermath *begin_change(struct losses_table *table)
{
	return next_lists_begin_change(table->lists, table->index);
}

static bool end_change(struct losses_table *table, bool done, const struct phrase *error)
{
	next_lists_end_change(table->lists, done ? NULL : error);
	return done;
}

/* Ends a change that was typed in a box. The box shows any error, so the screen does not. */
static bool end_asked_change(struct losses_table *table, bool done, struct phrase *error)
{
	end_change(table, done, error);
	if (!done)
		*error = table->lists->message;
	next_lists_say(table->lists, "%s", "");
	return done;
}

static bool put_number(struct losses_table *table, struct aftermath *aftermath, int number,
		       struct phrase *error)
{
	struct losses_row row = current_row(table);

	if (row.type == LOSSES_TEAM)
		return aftermath_set(aftermath, row.index, current_fate(table), number, error);
	if (row.type == LOSSES_ROUTED)
		return aftermath_set_stragglers(aftermath, row.index, number, error);
	if (row.type == LOSSES_BONUS)
		return aftermath_set_bonus(aftermath, aftermath_bonus(aftermath, row.index), number,
					   error);
	return aftermath_set_orders(losses_row_orders(aftermath, row), number, error);
}

static bool put_typed(struct losses_table *table, struct aftermath *aftermath, const char *text,
		      struct phrase *error)
{
	struct losses_row row = current_row(table);
	int number;

	if (row.type == LOSSES_TRACK)
		return track_set(&aftermath->record.tracks[row.index], text, error);
	*error = phrase_format("type a whole number");
	return text_to_number(text, &number) && put_number(table, aftermath, number, error);
}

static void step_number(struct losses_table *table, int by)
{
	struct losses_row row = current_row(table);
	struct aftermath *aftermath = begin_change(table);
	struct phrase error;

	end_change(table,
		   row.type == LOSSES_TRACK
			   ? track_step(&aftermath->record.tracks[row.index], by, &error)
			   : put_number(table, aftermath, current_number(table) + by, &error),
		   &error);
}

static bool is_part_of_number(const struct losses_table *table, int key)
{
	return (key >= '0' && key <= '9') ||
	       (key == '.' && current_row(table).type == LOSSES_TRACK);
}

void losses_table_notice_key(struct losses_table *table, int key)
{
	enum losses_row_type type = current_row(table).type;

	if (is_part_of_number(table, key))
		return;
	grid_reset_cell(&table->grid, "");
	table->is_negative = key == '-' && (type == LOSSES_BONUS || type == LOSSES_TRACK);
}

/* Each digit takes effect at once, so a second one first takes back what the first did. */
static void type_digit(struct losses_table *table, const struct event *event)
{
	struct cell_grid *grid = &table->grid;
	struct phrase error;

	if (grid->is_typing)
		next_lists_undo(table->lists);
	grid_type(grid, event);
	/* A point by itself is the beginning of a half. */
	struct phrase typed =
		phrase_format("%s%s", table->is_negative ? "-" : "",
			      strcmp(grid_typed(grid), ".") == 0 ? "0" : grid_typed(grid));

	if (!end_change(table, put_typed(table, begin_change(table), typed.text, &error), &error))
		grid_reset_cell(grid, "");
}

static bool took_value(void *context, const char *text, struct phrase *error)
{
	struct losses_table *table = context;

	return end_asked_change(
		table, put_typed(table, begin_change(table), phrase_trimmed(text).text, error),
		error);
}

static bool took_track(void *context, const char *text, struct phrase *error)
{
	struct losses_table *table = context;

	return end_asked_change(table,
				campaign_record_add_track(&begin_change(table)->record,
							  phrase_trimmed(text).text, "0", error),
				error);
}

static bool took_title(void *context, const char *text, struct phrase *error)
{
	struct losses_table *table = context;
	struct phrase title = phrase_trimmed(text);
	struct campaign_record *record = &begin_change(table)->record;
	const char *problem = text_name_problem(title.text);

	text_copy(record->army, sizeof(record->army), title.text);
	*error = phrase_format("that name %s", problem ? problem : "");
	return end_asked_change(table, !problem, error);
}

static bool took_name(void *context, const char *text, struct phrase *error)
{
	struct losses_table *table = context;

	return end_asked_change(table,
				aftermath_fill(begin_change(table), current_row(table).index,
					       table->filling, table->promoted_from,
					       phrase_trimmed(text).text, error),
				error);
}

static void chose_filling(void *context, const struct choice *choice, int index)
{
	struct losses_table *table = context;
	const struct losses *losses = &aftermath_of(table)->losses;
	int gap = current_row(table).index;
	struct phrase error;

	table->filling = (enum filling)text_find_word(choice->text, filling_words);
	table->promoted_from = 0;
	for (int i = 0; i < losses->team_count; i++)
		if (losses->teams[i].piece == choice->piece)
			table->promoted_from = i;
	if (table->filling == GAP_LEFT)
		end_change(table, aftermath_fill(begin_change(table), gap, GAP_LEFT, 0, "", &error),
			   &error);
	else
		asker_open(table->screen, choice->label,
			   "Type a name, or press Enter to keep this one.", losses->gaps[gap].name,
			   took_name, table);
}

static void offer_men(const struct aftermath *aftermath, const struct gap *gap, bool own_unit,
		      struct choices *choices)
{
	const struct game *as_listed = &aftermath->as_listed;
	const struct piece *unit = piece_unit(as_listed, piece_at(as_listed, gap->piece));

	for (int i = 0; i < aftermath->losses.team_count; i++) {
		const struct team_losses *team = &aftermath->losses.teams[i];
		int fit = team_fit(team) + (gap->filling == GAP_PROMOTED && gap->from == i);

		if (fit > 0 &&
		    own_unit == (piece_unit(as_listed, piece_at(as_listed, team->piece)) == unit))
			choices_add(choices, filling_words[GAP_PROMOTED],
				    phrase_format("Promote a man from %s",
						  aftermath_label(aftermath, team->piece).text)
					    .text,
				    phrase_format("%d fit", fit).text)
				->piece = team->piece;
	}
}

/* The men of a leader's own unit come first. */
static void offer_fillings(struct losses_table *table)
{
	const struct aftermath *aftermath = aftermath_of(table);
	const struct gap *gap = &aftermath->losses.gaps[current_row(table).index];
	bool is_leader = piece_is(&aftermath->as_listed,
				  piece_at(&aftermath->as_listed, gap->piece), TRAIT_LEADER);
	struct choices choices = {0};

	choices_add(&choices, filling_words[GAP_REPLACED], "Name a replacement", "from outside");
	choices_add(&choices, filling_words[GAP_LEFT], "Leave the gap", "");
	if (is_leader) {
		offer_men(aftermath, gap, true, &choices);
		offer_men(aftermath, gap, false, &choices);
	}
	picker_open(table->screen, aftermath_label(aftermath, gap->piece).text, &choices,
		    chose_filling, table);
}

static void change_absence(struct losses_table *table, int leader)
{
	struct aftermath *aftermath = begin_change(table);
	struct phrase error;

	end_change(table,
		   aftermath_set_absent(aftermath, leader,
					!aftermath->losses.leaders[leader].misses_game, &error),
		   &error);
}

/* Does what Enter does on the row under the cursor. */
static void open_row(struct losses_table *table)
{
	const struct aftermath *aftermath = aftermath_of(table);
	const struct campaign_record *record = &aftermath->record;
	struct screen *screen = table->screen;
	struct losses_row row = current_row(table);

	if (row.type == LOSSES_LEADER && aftermath->losses.leaders[row.index].cause)
		change_absence(table, row.index);
	else if (row.type == LOSSES_GAP)
		offer_fillings(table);
	else if (row.type == LOSSES_NEW_TRACK)
		asker_open(screen, "A new track",
			   "Name anything that you want to keep, such as the colonel's opinion.",
			   "", took_track, table);
	else if (row.type == LOSSES_TITLE)
		asker_open(screen, "The list's name", "It keeps this for the rest of the campaign.",
			   record->army, took_title, table);
	else if (row.type == LOSSES_TRACK)
		asker_open(screen, record->tracks[row.index].name,
			   "Type a number, such as 3 or 2.5, or a word.",
			   record->tracks[row.index].value, took_value, table);
	else
		asker_open(screen,
			   row.type == LOSSES_TEAM ? fate_headings[current_fate(table)]
						   : losses_row_name(aftermath, row).text,
			   "Type the number.", phrase_format("%d", current_number(table)).text,
			   took_value, table);
}

/* Handles digits, + and -, and Del. Returns whether the key was one of those. */
static bool handle_number_key(struct losses_table *table, const struct event *event)
{
	struct losses_row row = current_row(table);
	int key = event->key;

	if (!has_number(table))
		return false;
	if (is_part_of_number(table, key)) {
		type_digit(table, event);
	} else if (key == '+' || key == '-') {
		step_number(table, key == '+' ? 1 : -1);
	} else if (key == PRESS_DELETE && row.type == LOSSES_TRACK) {
		campaign_record_remove_track(&begin_change(table)->record, row.index);
		next_lists_end_change(table->lists, NULL);
	} else {
		return false;
	}
	return true;
}

bool losses_table_handle(struct losses_table *table, const struct event *event)
{
	struct cell_grid *grid = &table->grid;
	int before = grid->column;
	int clicked = event->type == EVENT_CLICK ? grid_column_at(grid, event->x) : -1;

	if (handle_number_key(table, event))
		return true;
	if (event->key == PRESS_LEFT || event->key == PRESS_RIGHT) {
		grid->column =
			clamped(before + (event->key == PRESS_LEFT ? -1 : 1), 0, FATE_COUNT - 1);
		return true;
	}
	if (clicked >= 0 && clicked < FATE_COUNT)
		grid->column = clicked;
	enum list_result result =
		list_handle(&grid->rows, losses_row_count(aftermath_of(table)), event);

	/* A click on another number of the same team only moves the cursor. */
	if (result == LIST_CHOSEN &&
	    (grid->column == before || current_row(table).type != LOSSES_TEAM))
		open_row(table);
	return result != LIST_IGNORED;
}
