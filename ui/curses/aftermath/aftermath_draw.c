#include "aftermath_draw.h"

#include <string.h>

#include "adjutant/campaign_record_view.h"
#include "adjutant/memory.h"
#include "curses/setup/panes.h"
#include "curses/widgets/style.h"
#include "losses_table.h"

enum { FEWEST_FORCE_ROWS = 3, FEWEST_CAMPAIGN_ROWS = 3, SAVED_EARLIER_ROWS = 3 };

static struct phrase force_title(const struct next_list *force)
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

static void show_force(const struct next_list *force, struct view *rows)
{
	const struct past_game entry = next_list_entry(force);
	int gaps = gaps_left(&force->aftermath.losses);
	bool has_men = force->aftermath.losses.team_count > 0;

	view_line(rows, TONE_STRONG, "%s", phrase_shortened(force_title(force).text, 18).text);
	view_cell(rows);
	view_add(rows, TONE_PLAIN, "%s", ending_words[entry.result]);
	add_count(rows, TONE_BAD, has_men ? entry.dead : entry.losses, "lost for good");
	add_count(rows, TONE_CAUTION, entry.recovering, "recovering");
	add_count(rows, TONE_GOOD, entry.fit, "fit");
	view_cell(rows);
	if (force->is_saved_earlier)
		view_add(rows, TONE_PLAIN, "saved earlier");
	else if (gaps > 0)
		view_add(rows, TONE_NOTICE, "%s", phrase_count(gaps, "gap", "gaps").text);
}

static void draw_forces(struct aftermath_screen *after, struct canvas *canvas, struct rect frame)
{
	struct view rows = {0};

	for (int i = 0; i < after->lists.count; i++)
		show_force(&after->lists.forces[i], &rows);
	list_draw(&after->forces, canvas, rect_inside(frame, 1, 1), &rows);
	view_free(&rows);
}

void fill_campaign(const void *force, struct view *view)
{
	struct campaign_record record;

	next_list_campaign_record(force, &record);
	view_line(view, TONE_STRONG, "%s", campaign_record_summary(&record).text);
	campaign_record_show(&record, NULL, view);
	campaign_record_free(&record);
}

static void draw_campaign(struct aftermath_screen *after, struct canvas *canvas, struct rect frame)
{
	struct rect room = rect_inside(frame, 1, 2);
	struct view lines = {.width = room.width};

	canvas_caption(canvas, frame, TONE_HEADING, "The campaign so far");
	fill_campaign(current_list(after), &lines);
	canvas_lines(canvas, room, &lines, 0);
	view_free(&lines);
}

static void draw_saved_earlier(const struct next_list *force, struct canvas *canvas,
			       struct rect room)
{
	struct view view = {0};

	view_line(&view, TONE_PLAIN,
		  "Its list was saved earlier, and the next game will use that:");
	view_line(&view, TONE_STRONG, "%s", strrchr(force->path, '/') + 1);
	canvas_view(canvas, rect_inside(room, 0, 1), &view, OVERFLOW_WRAP);
	view_free(&view);
}

static void draw_message(struct aftermath_screen *after, struct canvas *canvas, struct rect at)
{
	const struct next_lists *lists = &after->lists;
	struct view view = {0};

	if (*lists->message.text)
		view_line(&view, lists->refused ? TONE_BAD : TONE_GOOD, "%s%s",
			  lists->refused ? "✗ " : "", lists->message.text);
	else if (current_list(after)->is_saved_earlier)
		view_line(&view, TONE_PLAIN,
			  "To make another list from this game, press r. The one that you saved "
			  "stays as it is.");
	else
		losses_table_help(after, &view);
	canvas_view(canvas, at, &view, OVERFLOW_WRAP);
	view_free(&view);
}

static void add_row_hints(struct aftermath_screen *after, struct hints *hints)
{
	enum losses_row_type type = current_row(after).type;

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

static void draw_keys(struct aftermath_screen *after, struct canvas *canvas)
{
	bool is_saved_earlier = current_list(after)->is_saved_earlier;
	struct hints hints = {0};

	hints_add(&hints, 'n', "next game")->essential = true;
	hints_add(&hints, 's', "new scenario")->essential = true;
	hints_add(&hints, PRESS_TAB,
		  game_has_platoons(current_list(after)->aftermath.game) ? "platoon" : "side")
		->essential = true;
	if (is_saved_earlier)
		hints_add(&hints, 'r', "start again");
	else
		add_row_hints(after, &hints);
	if (after->lists.step_count > 0)
		hints_add(&hints, 'u', "undo");
	hints_add(&hints, 'w', "save lists");
	hints_add(&hints, 'c', "campaign");
	if (!is_saved_earlier)
		hints_add_named(&hints, "↑↓←→", "move");
	hints_add(&hints, PRESS_ESCAPE, "back");
	hints_add(&hints, '?', "help")->essential = true;
	canvas_key_bar(canvas, &hints);
}

/* The table of losses has the rows that it needs, then the list of forces, and the campaign has the
 * rest. */
void aftermath_screen_draw(struct aftermath_screen *after, struct canvas *canvas)
{
	const struct next_list *force = current_list(after);
	struct panes panes = panes_of(canvas);
	struct rect all = panes.whole;
	int wanted = force->is_saved_earlier ? SAVED_EARLIER_ROWS
					     : losses_table_height(&force->aftermath);
	int listed = smaller_of(after->lists.count,
				larger_of(FEWEST_FORCE_ROWS, all.height - wanted - 3));
	int spare = all.height - listed - wanted - 4;
	struct rect forces = {all.y, 0, listed + 2, all.width};
	struct rect table = {all.y + listed + 1, 0,
			     spare < FEWEST_CAMPAIGN_ROWS ? all.height - listed - 1 : wanted + 2,
			     all.width};
	struct rect campaign = {table.y + table.height - 1, 0, spare + 2, all.width};

	screen_title_bar(
		canvas,
		phrase_format("After the game · %s", force->aftermath.game->setup->title).text,
		"our reading: change any number");
	canvas_frame(canvas, forces, STYLE_FRAME);
	if (spare >= FEWEST_CAMPAIGN_ROWS)
		canvas_frame(canvas, campaign, STYLE_FRAME);
	canvas_frame(canvas, table, STYLE_FOCUS);
	canvas_text(canvas, rect_inside(rect_row(table, 0), 0, 2), STYLE_SIDE,
		    phrase_format(" %s ", force_title(force).text).text);
	draw_forces(after, canvas, forces);
	if (force->is_saved_earlier)
		draw_saved_earlier(force, canvas, rect_inside(table, 1, 1));
	else
		losses_table_draw(after, canvas, rect_inside(table, 1, 1));
	if (spare >= FEWEST_CAMPAIGN_ROWS)
		draw_campaign(after, canvas, campaign);
	draw_message(after, canvas, panes.message);
	draw_keys(after, canvas);
}
