/* The screen that shows all of a new game: the sides, the terrain, the rules and Begin. */
#include "setup.h"

#include <ctype.h>

#include "adjutant/campaign_record_view.h"
#include "adjutant/load_tree.h"
#include "adjutant/memory.h"
#include "adjutant/mission.h"
#include "adjutant/plan_edits.h"
#include "adjutant/plan_views.h"
#include "curses/widgets/style.h"
#include "editing.h"
#include "overview_rows.h"
#include "panes.h"
#include "players_book.h"

/*
 * A zone is a pane that the cursor can be in: the game's, a side's, or a platoon's. A platoon's is
 * shown only while the cursor is in it, in the half of the screen that its side does not have.
 */
enum { ZONE_GAME = 0, ZONE_PLATOON = SECOND_SIDE + 1, ZONE_COUNT };

struct overview {
	struct layer layer;
	struct plan *plan;
	int zone;
	int side;		     /* the side that the cursor or a key last chose */
	int chosen[SECOND_SIDE + 1]; /* by side: the place of the force that its keys act on */
	struct list lists[ZONE_COUNT];
	struct link_use use;
	struct setting editing;
};

static int chosen_force(const struct overview *overview, int side)
{
	return plan_force(overview->plan, side, overview->chosen[side]);
}

static int owner_of(const struct overview *overview, int zone)
{
	return zone == ZONE_PLATOON ? chosen_force(overview, overview->side) : zone;
}

static int count_rows(const struct overview *overview, int zone)
{
	struct overview_rows rows;

	overview_rows_list(overview->plan, owner_of(overview, zone), &rows);
	return rows.count;
}

static struct overview_row current_row(const struct overview *overview)
{
	struct overview_rows rows;

	overview_rows_list(overview->plan, owner_of(overview, overview->zone), &rows);
	return rows.items[clamped(overview->lists[overview->zone].cursor, 0, rows.count - 1)];
}

/* An open platoon covers the other side's pane, and the one below that. */
static bool is_shown(const struct overview *overview, int zone)
{
	if (overview->zone != ZONE_PLATOON)
		return zone != ZONE_PLATOON;
	return zone == ZONE_PLATOON || overview->side == (zone == ZONE_GAME ? FIRST_SIDE : zone);
}

static void draw_rows(struct overview *overview, struct canvas *canvas, int zone, struct rect frame)
{
	struct overview_rows rows;
	struct view view = {0};

	overview_rows_list(overview->plan, owner_of(overview, zone), &rows);
	overview_rows_show(overview->plan, &rows,
			   zone == FIRST_SIDE || zone == SECOND_SIDE ? chosen_force(overview, zone)
								     : 0,
			   &view);
	pane_draw_list(canvas, frame, &overview->lists[zone], &view, overview->zone == zone);
	view_free(&view);
}

/* Draws the rows of a side or a platoon, and below them, if there is room, an army's units. */
static void draw_owner(struct overview *overview, struct canvas *canvas, int zone,
		       struct rect frame)
{
	enum { FEWEST_ROWS = 5, INDENT = 5 };
	const struct plan *plan = overview->plan;
	int owner = owner_of(overview, zone);
	int force = zone == ZONE_PLATOON ? owner : chosen_force(overview, zone);
	int above = count_rows(overview, zone) + 2;
	struct rect room = {frame.y + above, frame.x + INDENT, frame.height - above - 1,
			    frame.width - INDENT - 1};
	struct view units = {0};

	pane_caption_side(canvas, frame, plan, owner,
			  zone == ZONE_PLATOON ? "" : describe_command(plan, owner).text);
	draw_rows(overview, canvas, zone, frame);
	/* An open platoon's units are in its own pane. */
	if (force != owner && overview->zone == ZONE_PLATOON)
		return;
	if (force != owner)
		view_line(&units, TONE_HEADING, "%s", entry_name(plan_owner(plan, force)));
	if (force_has_campaign_record(plan->setup, force))
		view_line(&units, TONE_NOTICE, "%s",
			  campaign_record_summary(campaign_record_of(plan->setup, force)).text);
	describe_forces(plan->ruleset, &plan->parts[force], &units);
	if (room.height >= smaller_of(FEWEST_ROWS, units.count))
		canvas_view(canvas, room, &units, OVERFLOW_CLIP_LAST);
	view_free(&units);
}

static const char *briefing_of(const struct plan *plan)
{
	const struct mission *mission = game_mission(&plan->game);

	return *plan->setup->briefing || !mission ? plan->setup->briefing : mission->briefing;
}

static void lay_out_briefing(const struct plan *plan, int width, struct view *lines)
{
	const char *briefing = briefing_of(plan);
	struct view view = {0};

	if (*briefing)
		view_paragraphs(&view, TONE_PLAIN, briefing);
	else
		view_line(&view, TONE_FAINT,
			  "Everything here has a default, so you can begin at once. To change "
			  "something, press its letter, or move to it and press Enter.");
	view_layout(&view, width, OVERFLOW_WRAP, lines);
	view_free(&view);
}

static void draw_briefing(const struct plan *plan, struct canvas *canvas, struct rect frame,
			  const struct view *lines)
{
	struct rect room = rect_inside(frame, 1, 2);

	canvas_caption(canvas, frame, TONE_HEADING,
		       *briefing_of(plan) ? "Briefing" : "Before you begin");
	for (int row = 0; row < smaller_of(lines->count, room.height); row++)
		canvas_row(canvas, rect_row(room, row), &lines->rows[row], 0);
	if (lines->count > room.height)
		canvas_caption(canvas, rect_row(frame, frame.height - 1), TONE_FAINT,
			       "… in full as the game opens");
}

static void add_overview_hints(const struct overview *overview, struct hints *hints)
{
	hints_add_named(hints, "↑↓←→", "move");
	if (overview->plan->ruleset->missions)
		hints_add(hints, 'o', "mission");
	hints_add_named(hints, "a A", "armies");
	hints_add_named(hints, "s S", "supports");
	hints_add(hints, 't', "terrain");
	hints_add(hints, 'h', "rules");
	hints_add(hints, 'm', "my book");
	if (load_platoon_kind(overview->plan->ruleset))
		hints_add_named(hints, "p P", "add a platoon");
}

static void draw_keys(const struct overview *overview, struct canvas *canvas)
{
	struct overview_row row = current_row(overview);
	struct hints hints = {0};
	struct view help = {0};

	overview_row_help(overview->plan, &row, &help);
	panes_draw_message(canvas, overview->plan, &help);
	view_free(&help);
	if (row.type == ROW_LINK) {
		hints_add(&hints, PRESS_ENTER, row.link->verb);
	} else if (row.type == ROW_SETTING) {
		editing_add_hints(&row.setting, &hints);
	} else {
		hints_add(&hints, PRESS_ENTER, "open");
		hints_add(&hints, 'r', "rename");
		hints_add(&hints, link_remove_platoon.key, link_remove_platoon.verb);
	}
	if (!link_begins(row.link))
		hints_add(&hints, 'b', "begin")->essential = true;
	if (overview->zone == ZONE_PLATOON)
		hints_add(&hints, PRESS_TAB, "next platoon")->essential = true;
	else
		add_overview_hints(overview, &hints);
	panes_draw_keys(canvas, overview->plan, &hints);
}

/* The lower panes take what the briefing needs, as long as the sides' rows are all in sight. */
static int lower_height(const struct overview *overview, int height, int briefing_lines)
{
	int sides = larger_of(count_rows(overview, FIRST_SIDE), count_rows(overview, SECOND_SIDE));
	int most = smaller_of(height / 2, height - sides - 1);

	return larger_of(smaller_of(briefing_lines + 2, most), count_rows(overview, ZONE_GAME) + 2);
}

static void draw_overview(struct layer *layer, struct canvas *canvas)
{
	struct overview *overview = (struct overview *)layer;
	struct rect all = panes_of(canvas).whole;
	int half = all.width / 2;
	struct view briefing = {0};

	lay_out_briefing(overview->plan, all.width - half - 3, &briefing);
	int lower = lower_height(overview, all.height, briefing.count);
	int upper = all.height - lower + 1;
	struct rect briefing_frame = {all.y + upper - 1, half - 1, lower, all.width - half + 1};
	struct rect frames[ZONE_COUNT] = {
		{all.y + upper - 1, 0, lower, half},
		{all.y, 0, upper, half},
		{all.y, half - 1, upper, all.width - half + 1},
	};

	frames[ZONE_PLATOON] = frames[other_side(overview->side)];
	frames[ZONE_PLATOON].height = all.height;
	panes_draw_title(canvas, overview->plan, overview->plan->setup->title);
	if (is_shown(overview, SECOND_SIDE))
		canvas_frame(canvas, briefing_frame, STYLE_FRAME);
	for (int zone = 0; zone < ZONE_COUNT; zone++)
		if (is_shown(overview, zone))
			canvas_frame(canvas, frames[zone], STYLE_FRAME);
	canvas_frame(canvas, frames[overview->zone], STYLE_FOCUS);
	if (is_shown(overview, ZONE_GAME)) {
		canvas_caption(canvas, frames[ZONE_GAME], TONE_HEADING, "The game");
		draw_rows(overview, canvas, ZONE_GAME, frames[ZONE_GAME]);
	}
	for (int zone = FIRST_SIDE; zone < ZONE_COUNT; zone++)
		if (is_shown(overview, zone))
			draw_owner(overview, canvas, zone, frames[zone]);
	if (is_shown(overview, SECOND_SIDE))
		draw_briefing(overview->plan, canvas, briefing_frame, &briefing);
	draw_keys(overview, canvas);
	view_free(&briefing);
}

/* Moving onto a platoon chooses it. */
static void go_to(struct overview *overview, int zone, int row)
{
	overview->zone = zone;
	overview->lists[zone].cursor = clamped(row, 0, count_rows(overview, zone) - 1);
	if (zone != FIRST_SIDE && zone != SECOND_SIDE)
		return;
	overview->side = zone;
	if (current_row(overview).type == ROW_SUMMARY)
		overview->lists[zone].cursor--;
	if (current_row(overview).type == ROW_PLATOON)
		overview->chosen[zone] =
			current_row(overview).setting.index - plan_force(overview->plan, zone, 0);
}

/* Goes to the row of the side's chosen platoon, or to its first row if it has no platoons. */
static void go_to_chosen(struct overview *overview, int side)
{
	int force = chosen_force(overview, side);
	struct overview_rows rows;
	int row = 0;

	overview_rows_list(overview->plan, side, &rows);
	for (int i = 0; i < rows.count; i++)
		if (rows.items[i].type == ROW_PLATOON && rows.items[i].setting.index == force)
			row = i;
	go_to(overview, side, row);
}

static bool click_zone(struct overview *overview, const struct event *event)
{
	for (int zone = 0; zone < ZONE_COUNT && event->type == EVENT_CLICK; zone++) {
		if (zone != overview->zone && is_shown(overview, zone) &&
		    rect_has(overview->lists[zone].at, event->y, event->x)) {
			go_to(overview, zone, event->y - overview->lists[zone].at.y);
			return true;
		}
	}
	return false;
}

/* Returns whether the event took the cursor to another pane. */
static bool change_zone(struct overview *overview, const struct event *event)
{
	int zone = overview->zone;
	int row = overview->lists[zone].cursor;
	int height = current_row(overview).type == ROW_PLATOON ? 2 : 1;
	int across = zone == ZONE_GAME ? overview->side : ZONE_GAME;

	if (event->key == PRESS_UP && row == 0)
		go_to(overview, across, MOST_ROWS);
	else if (event->key == PRESS_DOWN && row + height >= count_rows(overview, zone))
		go_to(overview, across, 0);
	else if (event->key == PRESS_DOWN)
		go_to(overview, zone, row + height);
	else if (event->key == PRESS_LEFT || event->key == PRESS_RIGHT)
		go_to(overview, event->key == PRESS_LEFT ? FIRST_SIDE : SECOND_SIDE,
		      zone == ZONE_GAME ? 0 : row);
	else if (event->key == PRESS_TAB)
		go_to(overview, (zone + 1) % ZONE_PLATOON, zone == FIRST_SIDE ? row : 0);
	else
		return false;
	return true;
}

/*
 * Returns whether the event took the cursor out of a platoon's pane. Tab goes to the same row of
 * the next platoon, so that one setting is quickly given to them all.
 */
static bool change_platoon(struct overview *overview, const struct event *event)
{
	int side = overview->side;
	int count = plan_count_forces(overview->plan, side);

	if (event->key == PRESS_TAB || event->key == PRESS_BACK_TAB)
		overview->chosen[side] =
			(overview->chosen[side] + (event->key == PRESS_TAB ? 1 : count - 1)) %
			count;
	else if (event->key == PRESS_ESCAPE || event->key == PRESS_LEFT ||
		 event->key == PRESS_RIGHT)
		go_to_chosen(overview, side);
	else
		return false;
	return true;
}

/* Most links leave the cursor where it is, so that Enter still begins the game afterwards. */
static void follow(struct overview *overview, const struct screen_link *link)
{
	int side = overview->side;
	int before = plan_count_forces(overview->plan, side);

	overview->use.force = chosen_force(overview, side);
	link->open(&overview->use);
	int after = plan_count_forces(overview->plan, side);

	if (after > before)
		overview->chosen[side] = after - 1;
	if (after != before)
		go_to_chosen(overview, side);
}

static const struct screen_link *link_with_key(const struct screen_link *links, int key)
{
	while (links->key && links->key != key)
		links++;
	return links->key ? links : NULL;
}

/* A capital is for the second side; but in a platoon's pane, either letter is for that platoon. */
static bool follow_key(struct overview *overview, int key)
{
	int letter = key >= 'A' && key <= 'Z' ? tolower(key) : key;
	const struct screen_link *link = letter == link_add_platoon.key
						 ? &link_add_platoon
						 : link_with_key(force_links, letter);

	if (link && overview->zone != ZONE_PLATOON)
		overview->side = letter == key ? FIRST_SIDE : SECOND_SIDE;
	if (letter == link_remove_platoon.key &&
	    (overview->zone == ZONE_PLATOON || current_row(overview).type == ROW_PLATOON)) {
		if (overview->zone != ZONE_PLATOON)
			overview->side = overview->zone;
		link = &link_remove_platoon;
	} else if (letter == link_remove_platoon.key && game_has_platoons(&overview->plan->game)) {
		plan_refuse(overview->plan, "To remove a platoon, move to it first.");
	}
	if (!link)
		link = link_with_key(game_links, key);
	if (link)
		follow(overview, link);
	return link != NULL;
}

static void handle_row(struct overview *overview, const struct event *event)
{
	struct screen *screen = overview->layer.screen;
	int zone = overview->zone;
	enum list_result result =
		list_handle(&overview->lists[zone], count_rows(overview, zone), event);

	go_to(overview, zone, overview->lists[zone].cursor);
	struct overview_row row = current_row(overview);

	overview->editing = row.setting;
	if (result == LIST_CHOSEN && row.type == ROW_LINK) {
		follow(overview, row.link);
	} else if (result == LIST_CHOSEN && row.type == ROW_PLATOON) {
		go_to(overview, ZONE_PLATOON, 0);
	} else if (result == LIST_CHOSEN) {
		editing_open(screen, &overview->editing);
	} else if (event->key == 'r' && row.type == ROW_PLATOON) {
		overview->editing.field = &setting_name;
		editing_open(screen, &overview->editing);
	} else if (result == LIST_IGNORED && row.type != ROW_LINK) {
		editing_handle(screen, &overview->editing, event);
	}
}

/* An undo may remove the platoon that is open, or change which row the cursor is on. */
static void undo(struct overview *overview)
{
	if (overview->zone == ZONE_PLATOON && plan_undo_renumbers(overview->plan))
		go_to_chosen(overview, overview->side);
	plan_undo(overview->plan);
	go_to(overview, overview->zone, overview->lists[overview->zone].cursor);
}

static void handle_overview(struct layer *layer, const struct event *event)
{
	struct overview *overview = (struct overview *)layer;

	plan_say(overview->plan, "%s", "");
	if (overview->zone == ZONE_PLATOON ? change_platoon(overview, event)
					   : change_zone(overview, event))
		return;
	if (event->key == PRESS_ESCAPE)
		layer_close(layer);
	else if (event->key == 'u')
		undo(overview);
	else if (!click_zone(overview, event) && !follow_key(overview, event->key))
		handle_row(overview, event);
}

static void offer_house_rules(struct plan *plan, const struct catalogue *catalogue)
{
	const struct listed_file *newest = catalogue_newest_rules(catalogue, plan->ruleset);

	if (newest)
		plan_say(plan, "To play by your house rules, %s, press h and Enter.",
			 newest->summary.title.text);
}

void overview_open(struct screen *screen, struct plan *plan, struct catalogue *catalogue)
{
	static const struct layer_ops ops = {draw_overview, handle_overview, .opaque = true};
	struct overview *overview = screen_push(screen, &ops, sizeof(*overview));

	plan_use_books(plan, players_books_read(), players_book_update);
	overview->plan = plan;
	overview->use = (struct link_use){screen, plan, catalogue};
	overview->side = FIRST_SIDE;
	go_to(overview, ZONE_GAME, MOST_ROWS);
	if (!plan_has_house_rules(plan) && !plan_is_edited(plan) && !*plan->message.text)
		offer_house_rules(plan, catalogue);
}
