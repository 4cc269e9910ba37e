#include "losses_table.h"

#include "adjutant/campaign_record_view.h"
#include "adjutant/memory.h"
#include "curses/widgets/style.h"

enum {
	GUTTER = 2,
	HEADING_ROWS = 2,
	NARROWEST_NAME = 20,
	WIDEST_NAME = 40,
	MEN_WIDTH = 6,
	NEXT_WIDTH = 11,
	NUMBERS_WIDTH = 56, /* from the end of a team's name to the end of its next game */
};

struct losses_layout {
	const struct aftermath *aftermath;
	int name_width;
	int bar_width;
};

static int fate_width(enum fate fate)
{
	return text_width(fate_heading(fate)) + (fate == FATE_DEAD ? 3 : 1);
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

static struct losses_layout lay_out(const struct aftermath *aftermath, int width)
{
	struct losses_layout layout = {aftermath, NARROWEST_NAME};

	for (int row = 0; row < losses_row_count(aftermath); row++)
		layout.name_width = larger_of(
			layout.name_width,
			text_width(row_name(aftermath, losses_row_at(aftermath, row)).text));
	layout.name_width =
		smaller_of(layout.name_width, smaller_of(WIDEST_NAME, width - NUMBERS_WIDTH));
	layout.bar_width = width - layout.name_width - NUMBERS_WIDTH - 2;
	return layout;
}

static struct phrase men_phrase(int men)
{
	return men ? phrase_format("%d", men) : phrase_format("·");
}

static void add_right(struct view *view, enum tone tone, const char *text, int width)
{
	view_add(view, tone, "%*s%s", larger_of(width - text_width(text), 0), "", text);
}

static void show_team(const struct losses_layout *layout, int index, struct view *view)
{
	static const enum tone tones[FATE_COUNT] = {TONE_PLAIN, TONE_PLAIN, TONE_BAD, TONE_CAUTION,
						    TONE_GOOD};
	const struct team_losses team = aftermath_team(layout->aftermath, index);
	int fit = team_fit(&team);

	add_right(view, TONE_PLAIN,
		  team.rejoining ? phrase_format("%d+%d", team.had, team.rejoining).text
				 : phrase_format("%d", team.had).text,
		  MEN_WIDTH);
	for (enum fate fate = 0; fate < FATE_COUNT; fate++)
		add_right(view, team.men[fate] ? tones[fate] : TONE_FAINT,
			  men_phrase(team.men[fate]).text, fate_width(fate));
	struct phrase full = phrase_format(" of %-2d", team.establishment);

	add_right(view, fit ? TONE_STRONG : TONE_BAD, phrase_format("%d", fit).text,
		  NEXT_WIDTH - text_width(full.text));
	view_add(view, TONE_PLAIN, "%s  ", full.text);
	/* A team's bar is worth having only at a column for each man. */
	if (layout->bar_width >= (index == ALL_TEAMS ? NARROWEST_NAME : team.establishment))
		view_strength_bar(view, fit, team.men[FATE_RECOVERING], team.establishment,
				  layout->bar_width);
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

static void show_row(const struct losses_layout *layout, struct losses_row row, struct view *view)
{
	const struct aftermath *aftermath = layout->aftermath;
	struct phrase name = phrase_shortened(row_name(aftermath, row).text, layout->name_width);
	enum tone tone =
		row.type == LOSSES_TEAM && row.index == ALL_TEAMS ? TONE_STRONG : TONE_PLAIN;

	view_line(view, row.type == LOSSES_TRACK ? TONE_NOTICE : tone, "%s%*s", name.text,
		  layout->name_width - text_width(name.text), "");
	if (row.type == LOSSES_TEAM)
		show_team(layout, row.index, view);
	else if (row.type == LOSSES_GAP)
		show_gap(aftermath, &aftermath->losses.gaps[row.index], view);
	else if (row.type == LOSSES_TRACK)
		add_right(view, TONE_STRONG,
			  phrase_format("%d", aftermath->record.tracks[row.index].value).text,
			  MEN_WIDTH);
	else if (row.type == LOSSES_NEW_TRACK)
		view_add(view, TONE_FAINT, "  a number of your own, such as the colonel's opinion");
	else
		view_add(view, TONE_STRONG, "  %s", aftermath->record.army);
}

static void draw_headings(const struct losses_layout *layout, struct canvas *canvas, struct rect at)
{
	struct view view = {0};

	view_line(&view, TONE_FAINT, "%*s%s", layout->name_width + MEN_WIDTH, "",
		  " ┌ on the table ┐  ┌─── of the killed ──┐");
	view_line(&view, TONE_HEADING, "%*s", layout->name_width + MEN_WIDTH, "Men");
	for (enum fate fate = 0; fate < FATE_COUNT; fate++)
		add_right(&view, TONE_HEADING, fate_heading(fate), fate_width(fate));
	add_right(&view, TONE_HEADING, "Next game", NEXT_WIDTH);
	canvas_lines(canvas, (struct rect){at.y, at.x, HEADING_ROWS, at.width}, &view, 0);
	view_free(&view);
}

/* On a team's row the cursor is one cell, since the arrows move along it. */
static void draw_cursor(struct aftermath_screen *after, struct canvas *canvas,
			const struct view *lines)
{
	struct rect at = rect_row(after->rows.at, after->rows.cursor - after->rows.top);
	struct losses_row row = current_row(after);

	if (row.type != LOSSES_TEAM) {
		canvas_fill(canvas, at, STYLE_SELECTED);
		canvas_text(canvas, at, STYLE_SELECTED, "▸");
		canvas_row(canvas, (struct rect){at.y, at.x + GUTTER, 1, at.width - GUTTER},
			   &lines->rows[after->rows.cursor], STYLE_SELECTED);
		return;
	}
	int men = aftermath_team(&current_list(after)->aftermath, row.index).men[after->column];
	struct phrase cell = phrase_format("[%d]", men);
	int width = text_width(cell.text);

	canvas_text(canvas, at, TONE_KEY, "▸");
	canvas_text(canvas,
		    (struct rect){at.y, after->column_x[after->column + 1] + 1 - width, 1, width},
		    TONE_STRONG | STYLE_SELECTED, cell.text);
}

int losses_table_height(const struct aftermath *aftermath)
{
	return HEADING_ROWS + losses_row_count(aftermath);
}

void losses_table_draw(struct aftermath_screen *after, struct canvas *canvas, struct rect room)
{
	const struct aftermath *aftermath = &current_list(after)->aftermath;
	struct rect text = {room.y, room.x + GUTTER, room.height, room.width - GUTTER};
	struct losses_layout layout = lay_out(aftermath, text.width);
	struct list *rows = &after->rows;
	struct view lines = {0};

	after->column_x[0] = text.x + layout.name_width + MEN_WIDTH;
	for (enum fate fate = 0; fate < FATE_COUNT; fate++)
		after->column_x[fate + 1] = after->column_x[fate] + fate_width(fate);
	draw_headings(&layout, canvas, text);
	for (int row = 0; row < losses_row_count(aftermath); row++)
		show_row(&layout, losses_row_at(aftermath, row), &lines);
	rows->at = (struct rect){room.y + HEADING_ROWS, room.x, room.height - HEADING_ROWS,
				 room.width};
	rows->cursor = clamped(rows->cursor, 0, lines.count - 1);
	rows->top = scrolled_to(rows->top, rows->cursor, lines.count, rows->at.height);
	canvas_lines(canvas, (struct rect){rows->at.y, text.x, rows->at.height, text.width}, &lines,
		     rows->top);
	draw_cursor(after, canvas, &lines);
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

void losses_table_help(struct aftermath_screen *after, struct view *help)
{
	static const char *const helps[] = {
		[LOSSES_GAP] = "Promote a man, name a replacement, or leave the gap for now.",
		[LOSSES_TRACK] = "A track is your own, and is carried on as you leave it.",
		[LOSSES_NEW_TRACK] = "A track is any number that you want the list to remember.",
		[LOSSES_TITLE] = "What the choosers call this list, and its file.",
	};
	struct losses_row row = current_row(after);

	if (row.type == LOSSES_TEAM)
		help_team(&current_list(after)->aftermath, row.index, after->column, help);
	else
		view_line(help, TONE_PLAIN, "%s", helps[row.type]);
}
