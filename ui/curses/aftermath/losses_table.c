#include "losses_table.h"

#include <stdlib.h>

#include "adjutant/campaign_record_view.h"
#include "adjutant/memory.h"
#include "curses/widgets/picker.h"
#include "curses/widgets/style.h"

enum {
	GUTTER = 2,
	HEADING_ROWS = 2,
	NARROWEST_NAME = 20,
	WIDEST_NAME = 40,
	MEN_WIDTH = 6,
	NEXT_GAME_WIDTH = 11,
	NARROWEST_TOTAL_BAR = 20,
};

/* The table's columns. There is one for each fate, and the cursor keeps to those. */
enum {
	NAME_COLUMN,
	MEN_COLUMN,
	FIRST_FATE,
	NEXT_GAME_COLUMN = FIRST_FATE + FATE_COUNT,
	BAR_COLUMN
};

/* The kinds of row, in the order in which they come. */
enum losses_row_type { LOSSES_TEAM, LOSSES_GAP, LOSSES_TRACK, LOSSES_NEW_TRACK, LOSSES_TITLE };

struct losses_row {
	enum losses_row_type type;
	int index; /* of the team, which may be ALL_TEAMS; or of the gap or the track */
};

static const char *const fate_headings[FATE_COUNT] = {"Captured", "Killed", "Dead", "Recovering",
						      "Back"};
static const char *const filling_words[] = {"left", "replaced", "promoted", NULL};

static int losses_row_count(const struct aftermath *aftermath)
{
	enum { OTHER_ROWS = 3 }; /* all the teams, a new track, and the title */

	return aftermath->losses.team_count + aftermath->losses.gap_count +
	       aftermath->record.track_count + OTHER_ROWS;
}

static struct losses_row losses_row_at(const struct aftermath *aftermath, int row)
{
	if (row <= aftermath->losses.team_count)
		return (struct losses_row){LOSSES_TEAM, row == 0 ? ALL_TEAMS : row - 1};
	row -= aftermath->losses.team_count + 1;
	if (row < aftermath->losses.gap_count)
		return (struct losses_row){LOSSES_GAP, row};
	row -= aftermath->losses.gap_count;
	if (row < aftermath->record.track_count)
		return (struct losses_row){LOSSES_TRACK, row};
	return (struct losses_row){row == aftermath->record.track_count ? LOSSES_NEW_TRACK
									: LOSSES_TITLE};
}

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

static struct phrase row_name(const struct aftermath *aftermath, struct losses_row row)
{
	switch (row.type) {
	case LOSSES_TEAM:
		return row.index == ALL_TEAMS
			       ? phrase_format("All teams")
			       : aftermath_label(aftermath,
						 aftermath->losses.teams[row.index].piece);
	case LOSSES_GAP:
		return aftermath_label(aftermath, aftermath->losses.gaps[row.index].piece);
	case LOSSES_TRACK:
		return phrase_format("%s", aftermath->record.tracks[row.index].name);
	case LOSSES_NEW_TRACK:
		return phrase_format("Add a track");
	case LOSSES_TITLE:
		break;
	}
	return phrase_format("The list's name");
}

static struct column_layout fit_columns(const struct aftermath *aftermath, int width)
{
	struct column_layout columns = {0};
	struct screen_column *names =
		columns_add(&columns, (struct screen_column){NULL, GUTTER, NARROWEST_NAME,
							     WIDEST_NAME, COLUMN_GIVES_WAY});

	for (int row = 0; row < losses_row_count(aftermath); row++)
		column_widen(names, row_name(aftermath, losses_row_at(aftermath, row)).text);
	columns_add(&columns, (struct screen_column){"Men", 0, MEN_WIDTH, .aligns_right = true});
	for (enum fate fate = 0; fate < FATE_COUNT; fate++)
		columns_add(&columns,
			    (struct screen_column){fate_headings[fate], fate == FATE_DEAD ? 3 : 1,
						   text_width(fate_headings[fate]),
						   .aligns_right = true});
	columns_add(&columns,
		    (struct screen_column){"Next game", 0, NEXT_GAME_WIDTH, .aligns_right = true});
	columns_add(&columns, (struct screen_column){.sizing = COLUMN_TAKES_REST});
	columns_fit(&columns, width);
	return columns;
}

static void show_team(const struct aftermath *aftermath, const struct screen_column *columns,
		      int index, struct view *view)
{
	static const enum tone tones[FATE_COUNT] = {TONE_PLAIN, TONE_PLAIN, TONE_BAD, TONE_CAUTION,
						    TONE_GOOD};
	const struct team_losses team = aftermath_team(aftermath, index);
	int fit = team_fit(&team);
	struct phrase had = team.rejoining ? phrase_format("%d+%d", team.had, team.rejoining)
					   : phrase_format("%d", team.had);
	struct phrase next = phrase_format("%d", fit);
	struct phrase full = phrase_format(" of %-2d", team.establishment);
	int bar_width = columns[BAR_COLUMN].width - 2;

	column_put(&columns[MEN_COLUMN], view, TONE_PLAIN, had.text);
	for (enum fate fate = 0; fate < FATE_COUNT; fate++)
		column_put(&columns[FIRST_FATE + fate], view,
			   team.men[fate] ? tones[fate] : TONE_FAINT,
			   team.men[fate] ? phrase_format("%d", team.men[fate]).text : "·");
	column_begin(&columns[NEXT_GAME_COLUMN], view,
		     text_width(next.text) + text_width(full.text));
	view_add(view, fit ? TONE_STRONG : TONE_BAD, "%s", next.text);
	view_add(view, TONE_PLAIN, "%s  ", full.text);
	/* A team's bar is shown only if there is room for a block for each man. */
	if (bar_width >= (index == ALL_TEAMS ? NARROWEST_TOTAL_BAR : team.establishment))
		view_strength_bar(view, fit, team.men[FATE_RECOVERING], team.establishment,
				  bar_width);
}

static void show_gap(const struct aftermath *aftermath, const struct gap *gap, struct view *view)
{
	view_add(view, gap->cause ? TONE_BAD : TONE_PLAIN, "  %-9s",
		 gap->cause ? gap->cause : "vacant");
	if (gap->filling == GAP_LEFT) {
		view_badge(view, TONE_WARNING, "gap");
		return;
	}
	view_add(view, TONE_GOOD, "%s", gap->name);
	if (gap->filling == GAP_REPLACED)
		view_add(view, TONE_PLAIN, ", a replacement");
	else
		view_add(view, TONE_PLAIN, ", promoted from %s",
			 aftermath_label(aftermath, aftermath->losses.teams[gap->from].piece).text);
}

static void show_row(const struct aftermath *aftermath, const struct screen_column *columns,
		     struct losses_row row, struct view *view)
{
	const struct screen_column *names = &columns[NAME_COLUMN];
	enum tone tone =
		row.type == LOSSES_TEAM && row.index == ALL_TEAMS ? TONE_STRONG : TONE_PLAIN;

	view_row(view);
	column_put(names, view, row.type == LOSSES_TRACK ? TONE_NOTICE : tone,
		   phrase_shortened(row_name(aftermath, row).text, names->width).text);
	/* A row that has no numbers runs on from where they would begin. */
	column_begin(&columns[MEN_COLUMN], view, MEN_WIDTH);
	if (row.type == LOSSES_TEAM)
		show_team(aftermath, columns, row.index, view);
	else if (row.type == LOSSES_GAP)
		show_gap(aftermath, &aftermath->losses.gaps[row.index], view);
	else if (row.type == LOSSES_TRACK)
		column_put(&columns[MEN_COLUMN], view, TONE_STRONG,
			   phrase_format("%d", aftermath->record.tracks[row.index].value).text);
	else if (row.type == LOSSES_NEW_TRACK)
		view_add(view, TONE_FAINT, "  a number of your own, such as the colonel's opinion");
	else
		view_add(view, TONE_STRONG, "  %s", aftermath->record.army);
}

/* The number under the cursor, on the row of a team or a track. */
static int current_number(const struct losses_table *table)
{
	const struct aftermath *aftermath = aftermath_of(table);
	struct losses_row row = current_row(table);

	return row.type == LOSSES_TRACK
		       ? aftermath->record.tracks[row.index].value
		       : aftermath_team(aftermath, row.index).men[current_fate(table)];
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

	grid->columns = fit_columns(aftermath, room.width);
	int fates = grid->columns.items[FIRST_FATE].x;

	canvas_text(canvas, (struct rect){room.y, room.x + fates, 1, room.width - fates},
		    TONE_FAINT, "┌ on the table ┐  ┌─── of the killed ──┐");
	columns_draw_headings(&grid->columns, canvas, rect_row(room, 1));
	for (int row = 0; row < losses_row_count(aftermath); row++)
		show_row(aftermath, grid->columns.items, losses_row_at(aftermath, row), &lines);
	room.y += HEADING_ROWS;
	room.height -= HEADING_ROWS;
	grid->rows.cursor = clamped(grid->rows.cursor, 0, lines.count - 1);
	grid_draw(grid, canvas, room, &lines);
	draw_cursor(table, canvas, &lines);
	view_free(&lines);
}

static void help_team(const struct aftermath *aftermath, int index, enum fate column,
		      struct view *help)
{
	static const char *const meanings[FATE_COUNT] = {
		"Prisoners never come back.", "Each man killed is dead, recovering or back.",
		"The dead never come back.", "Recovering men miss one game.",
		"These men are back for the next game."};
	const struct team_losses team = aftermath_team(aftermath, index);

	if (aftermath->overruled)
		view_line(help, TONE_PLAIN,
			  "By our reading it would be %d dead and %d recovering; r starts again. ",
			  aftermath->proposal.dead, aftermath->proposal.recovering);
	else
		view_line(help, TONE_PLAIN, "%s ", aftermath->proposal.working.text);
	if (index != ALL_TEAMS && team_fit(&team) == 0)
		view_add(help, TONE_CAUTION, "This team sits the next game out.");
	else if (team.rejoining > 0)
		view_add(help, TONE_PLAIN, "The +%d missed this game.", team.rejoining);
	else
		view_add(help, TONE_PLAIN, "%s", meanings[column]);
}

void losses_table_help(const struct losses_table *table, struct view *help)
{
	static const char *const helps[] = {
		[LOSSES_GAP] = "Promote a man, name a replacement, or leave the gap for now.",
		[LOSSES_TRACK] = "A track is your own, and is carried on as you leave it.",
		[LOSSES_NEW_TRACK] = "A track is any number that you want the list to remember.",
		[LOSSES_TITLE] = "What the choosers call this list, and its file.",
	};
	struct losses_row row = current_row(table);

	if (row.type == LOSSES_TEAM)
		help_team(aftermath_of(table), row.index, current_fate(table), help);
	else
		view_line(help, TONE_PLAIN, "%s", helps[row.type]);
}

void losses_table_add_hints(const struct losses_table *table, struct hints *hints)
{
	enum losses_row_type type = current_row(table).type;

	if (type == LOSSES_TEAM || type == LOSSES_TRACK)
		hints_add_named(hints, "0-9 + -", "change");
	else
		hints_add(hints, PRESS_ENTER,
			  type == LOSSES_GAP	 ? "fill"
			  : type == LOSSES_TITLE ? "rename"
						 : "add");
	if (type == LOSSES_TRACK)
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
	*error = phrase_format("a track runs from %d to %d", -TRACK_MAX_VALUE, TRACK_MAX_VALUE);
	aftermath->record.tracks[row.index].value = number;
	return abs(number) <= TRACK_MAX_VALUE;
}

static bool set_number(struct losses_table *table, int number)
{
	struct phrase error;

	return end_change(table, put_number(table, begin_change(table), number, &error), &error);
}

/* Each digit takes effect at once, so a second one first takes back what the first did. */
static void type_digit(struct losses_table *table, const struct event *event)
{
	struct cell_grid *grid = &table->grid;
	int number = 0;

	if (grid->is_typing)
		next_lists_undo(table->lists);
	grid_type(grid, event);
	text_to_number(grid_typed(grid), &number);
	if (!set_number(table, number))
		grid_reset_cell(grid, "");
}

static bool took_number(void *context, const char *text, struct phrase *error)
{
	struct losses_table *table = context;
	int number;

	*error = phrase_format("Type a whole number.");
	return text_to_number(text, &number) &&
	       end_asked_change(table, put_number(table, begin_change(table), number, error),
				error);
}

static bool took_track(void *context, const char *text, struct phrase *error)
{
	struct losses_table *table = context;

	return end_asked_change(table,
				campaign_record_add_track(&begin_change(table)->record,
							  phrase_trimmed(text).text, 0, error),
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

/* Opens the box that changes the row under the cursor. */
static void open_row(struct losses_table *table)
{
	const struct campaign_record *record = &aftermath_of(table)->record;
	struct screen *screen = table->screen;
	struct losses_row row = current_row(table);

	if (row.type == LOSSES_GAP)
		offer_fillings(table);
	else if (row.type == LOSSES_NEW_TRACK)
		asker_open(screen, "A new track",
			   "Name any number that you want to keep, such as the colonel's opinion.",
			   "", took_track, table);
	else if (row.type == LOSSES_TITLE)
		asker_open(screen, "The list's name", "It keeps this for the rest of the campaign.",
			   record->army, took_title, table);
	else
		asker_open(screen,
			   row.type == LOSSES_TRACK ? record->tracks[row.index].name
						    : fate_headings[current_fate(table)],
			   "Type the number.", phrase_format("%d", current_number(table)).text,
			   took_number, table);
}

/* Handles digits, + and -, and Del. Returns whether the key was one of those. */
static bool handle_number_key(struct losses_table *table, const struct event *event)
{
	struct losses_row row = current_row(table);
	int key = event->key;

	if (row.type != LOSSES_TEAM && row.type != LOSSES_TRACK)
		return false;
	if (key >= '0' && key <= '9') {
		type_digit(table, event);
	} else if (key == '+' || key == '-') {
		set_number(table, current_number(table) + (key == '+' ? 1 : -1));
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
