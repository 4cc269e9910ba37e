#include "returns_draw.h"

#include <string.h>

#include "adjutant/campaign_record_view.h"
#include "adjutant/memory.h"
#include "curses/setup/panes.h"
#include "curses/widgets/style.h"
#include "return_sheet.h"

enum { FEWEST_FORCE_ROWS = 3, FEWEST_CAMPAIGN_ROWS = 3, SETTLED_ROWS = 3 };

static struct phrase force_title(const struct force_return *force)
{
	return force_name(force->aftermath.game, force->aftermath.losses.force);
}

static int gaps_left(const struct losses *losses)
{
	int gaps = 0;

	for (int i = 0; i < losses->gap_count; i++)
		gaps += losses->gaps[i].filling == GAP_LEFT;
	return gaps;
}

static void add_count(struct view *rows, enum tone tone, int men, const char *what)
{
	view_cell(rows);
	view_add(rows, men ? tone : TONE_PLAIN, "%2d %s", men, what);
}

static void show_force(const struct force_return *force, struct view *rows)
{
	const struct past_game entry = return_entry(force);
	int gaps = gaps_left(&force->aftermath.losses);
	bool has_men = force->aftermath.losses.team_count > 0;

	view_line(rows, TONE_STRONG, "%s", phrase_shortened(force_title(force).text, 18).text);
	view_cell(rows);
	view_add(rows, TONE_PLAIN, "%s", ending_words[entry.result]);
	add_count(rows, TONE_BAD, has_men ? entry.dead : entry.losses, "lost for good");
	add_count(rows, TONE_CAUTION, entry.recovering, "recovering");
	add_count(rows, TONE_GOOD, entry.fit, "fit");
	view_cell(rows);
	if (force->is_settled)
		view_add(rows, TONE_PLAIN, "saved earlier");
	else if (gaps > 0)
		view_add(rows, TONE_NOTICE, "%s", phrase_count(gaps, "gap", "gaps").text);
}

static void draw_forces(struct desk *desk, struct canvas *canvas, struct rect frame)
{
	struct view rows = {0};

	for (int i = 0; i < desk->returns.count; i++)
		show_force(&desk->returns.forces[i], &rows);
	list_draw(&desk->forces, canvas, rect_inside(frame, 1, 1), &rows);
	view_free(&rows);
}

void returns_fill_campaign(const void *force, struct view *view)
{
	struct campaign_record record;

	return_campaign_record(force, &record);
	view_line(view, TONE_STRONG, "%s", campaign_record_summary(&record).text);
	campaign_record_show(&record, NULL, view);
	campaign_record_free(&record);
}

static void draw_campaign(struct desk *desk, struct canvas *canvas, struct rect frame)
{
	struct rect room = rect_inside(frame, 1, 2);
	struct view lines = {.width = room.width};

	canvas_caption(canvas, frame, TONE_HEADING, "The campaign so far");
	returns_fill_campaign(desk_force(desk), &lines);
	canvas_lines(canvas, room, &lines, 0);
	view_free(&lines);
}

static void draw_settled(const struct force_return *force, struct canvas *canvas, struct rect room)
{
	struct view view = {0};

	view_line(&view, TONE_PLAIN,
		  "Its list was saved earlier, and the next game will use that:");
	view_line(&view, TONE_STRONG, "%s", strrchr(force->path, '/') + 1);
	canvas_view(canvas, rect_inside(room, 0, 1), &view, OVERFLOW_WRAP);
	view_free(&view);
}

static void draw_message(struct desk *desk, struct canvas *canvas, struct rect at)
{
	const struct returns *returns = &desk->returns;
	struct view view = {0};

	if (*returns->message.text)
		view_line(&view, returns->refused ? TONE_BAD : TONE_GOOD, "%s%s",
			  returns->refused ? "✗ " : "", returns->message.text);
	else if (desk_force(desk)->is_settled)
		view_line(&view, TONE_PLAIN,
			  "To make another list from this game, press r. The one that you saved "
			  "stays as it is.");
	else
		return_sheet_help(desk, &view);
	canvas_view(canvas, at, &view, OVERFLOW_WRAP);
	view_free(&view);
}

static void add_row_hints(struct desk *desk, struct hints *hints)
{
	enum return_row_type type = desk_row(desk).type;

	if (type == RETURN_TEAM || type == RETURN_TRACK)
		hints_add_named(hints, "0-9 + -", "change");
	else
		hints_add(hints, PRESS_ENTER,
			  type == RETURN_GAP	 ? "fill"
			  : type == RETURN_TITLE ? "rename"
						 : "add");
	if (type == RETURN_TRACK)
		hints_add(hints, PRESS_DELETE, "remove");
}

static void draw_keys(struct desk *desk, struct canvas *canvas)
{
	bool is_settled = desk_force(desk)->is_settled;
	struct hints hints = {0};

	hints_add(&hints, 'n', "next game")->essential = true;
	hints_add(&hints, 's', "new scenario")->essential = true;
	hints_add(&hints, PRESS_TAB,
		  game_has_platoons(desk_force(desk)->aftermath.game) ? "platoon" : "side")
		->essential = true;
	if (is_settled)
		hints_add(&hints, 'r', "start again");
	else
		add_row_hints(desk, &hints);
	if (desk->returns.step_count > 0)
		hints_add(&hints, 'u', "undo");
	hints_add(&hints, 'w', "save lists");
	hints_add(&hints, 'c', "campaign");
	if (!is_settled)
		hints_add_named(&hints, "↑↓←→", "move");
	hints_add(&hints, PRESS_ESCAPE, "back");
	hints_add(&hints, '?', "help")->essential = true;
	canvas_key_bar(canvas, &hints);
}

/* The return has the rows that it needs, then the list of forces, and the campaign has the rest. */
void returns_draw(struct desk *desk, struct canvas *canvas)
{
	const struct force_return *force = desk_force(desk);
	struct panes panes = panes_of(canvas);
	struct rect all = panes.whole;
	int wanted = force->is_settled ? SETTLED_ROWS : return_sheet_height(&force->aftermath);
	int listed = smaller_of(desk->returns.count,
				larger_of(FEWEST_FORCE_ROWS, all.height - wanted - 3));
	int spare = all.height - listed - wanted - 4;
	struct rect forces = {all.y, 0, listed + 2, all.width};
	struct rect sheet = {all.y + listed + 1, 0,
			     spare < FEWEST_CAMPAIGN_ROWS ? all.height - listed - 1 : wanted + 2,
			     all.width};
	struct rect campaign = {sheet.y + sheet.height - 1, 0, spare + 2, all.width};

	screen_title_bar(
		canvas,
		phrase_format("After the game · %s", force->aftermath.game->setup->title).text,
		"our reading: change any number");
	canvas_frame(canvas, forces, STYLE_FRAME);
	if (spare >= FEWEST_CAMPAIGN_ROWS)
		canvas_frame(canvas, campaign, STYLE_FRAME);
	canvas_frame(canvas, sheet, STYLE_FOCUS);
	canvas_text(canvas, rect_inside(rect_row(sheet, 0), 0, 2), STYLE_SIDE,
		    phrase_format(" %s ", force_title(force).text).text);
	draw_forces(desk, canvas, forces);
	if (force->is_settled)
		draw_settled(force, canvas, rect_inside(sheet, 1, 1));
	else
		return_sheet_draw(desk, canvas, rect_inside(sheet, 1, 1));
	if (spare >= FEWEST_CAMPAIGN_ROWS)
		draw_campaign(desk, canvas, campaign);
	draw_message(desk, canvas, panes.message);
	draw_keys(desk, canvas);
}
