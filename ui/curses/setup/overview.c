#include "overview.h"

#include <ctype.h>
#include <stdlib.h>

#include "adjutant/memory.h"
#include "book.h"
#include "browser.h"
#include "curses/setup/plan/describe.h"
#include "curses/setup/plan/picks.h"
#include "curses/setup/plan/sources.h"
#include "curses/table/table.h"
#include "curses/widgets/page.h"
#include "curses/widgets/style.h"
#include "editing.h"
#include "panes.h"
#include "pieces.h"
#include "supports.h"

/* A zone is the game's pane or a side's. Its number is also its index in PART_SCENARIO. */
enum { ZONE_GAME = 0, ZONE_COUNT = SECOND_SIDE + 1, MOST_LINES = MOST_SETTINGS + 5 };

struct overview {
	struct layer layer;
	struct plan *plan;
	struct catalogue *catalogue;
	int zone;
	int side; /* the side that the cursor or a key last chose */
	struct list lists[ZONE_COUNT];
	struct setting editing;
};

/* A row that opens another screen. For the second side, its key is the capital letter. */
struct screen_link {
	char key;
	const char *label;
	const char *verb;
	const char *help;
	void (*show)(const struct plan *plan, int side, struct view *rows);
	void (*open)(struct overview *overview);
};

struct overview_row {
	const struct screen_link *link; /* or NULL for a setting */
	struct setting setting;
};

static void show_army(const struct plan *plan, int side, struct view *rows)
{
	const struct node *units = node_find(plan_file(plan, side), "units");

	view_add(rows, TONE_STRONG, "%s",
		 phrase_count(units ? units->count : 0, "unit", "units").text);
}

static void show_supports(const struct plan *plan, int side, struct view *rows)
{
	struct bill bill = picks_bill(plan, side);

	if (bill.count == 0)
		view_add(rows, TONE_FAINT, "none, or secret");
	else if (bill.unpriced == bill.count)
		view_add(rows, TONE_STRONG, "%d, cost unknown", bill.count);
	else
		view_add(rows, TONE_STRONG, "%d, cost %d%s", bill.count, bill.cost,
			 bill.unpriced ? " + ?" : "");
}

static void show_terrain(const struct plan *plan, int side, struct view *rows)
{
	int ticked = plan_count_ticked(plan);

	if (ticked == 0)
		view_add(rows, TONE_FAINT, "none");
	else
		view_add(rows, TONE_STRONG, "%s", phrase_count(ticked, "feature", "features").text);
}

static void show_rules(const struct plan *plan, int side, struct view *rows)
{
	view_add(rows, TONE_STRONG, "%s", plan_rules_title(plan).text);
}

static void open_army(struct overview *overview)
{
	pieces_open(overview->layer.screen, overview->plan, overview->catalogue, overview->side);
}

static void open_supports(struct overview *overview)
{
	supports_open(overview->layer.screen, overview->plan, overview->catalogue, overview->side);
}

static void open_terrain(struct overview *overview)
{
	pieces_open(overview->layer.screen, overview->plan, overview->catalogue, PART_TERRAIN);
}

static void use_list(void *context, struct layer *browser, const struct listed_file *file)
{
	struct overview *overview = context;

	layer_close(browser);
	plan_use_army(overview->plan, overview->side, file->source);
}

static void open_lists(struct overview *overview)
{
	browser_open(overview->layer.screen, overview->catalogue,
		     (struct browsing){"Another list", FILE_ARMY, overview->plan->ruleset,
				       .done = use_list, .context = overview});
}

static void use_rules(void *context, struct layer *browser, const struct listed_file *file)
{
	struct plan *plan = context;

	layer_close(browser);
	if (file->summary.ruleset != plan->ruleset)
		plan_refuse(plan, "Those rules are for %s.", file->summary.ruleset->title);
	else
		plan_use_rules(plan, file->source, listed_file_title(file));
}

static void open_rules(struct overview *overview)
{
	const struct ruleset *ruleset = overview->plan->ruleset;

	catalogue_gather(overview->catalogue);
	const struct listed_file *newest = catalogue_newest_rules(overview->catalogue, ruleset);
	/* Opening the browser gathers the catalogue again, which frees this entry. */
	char *start_at = memory_copy_text(newest ? newest->source : "");

	browser_open(overview->layer.screen, overview->catalogue,
		     (struct browsing){"Rules", FILE_RULES, ruleset, .start_at = start_at,
				       .done = use_rules, .context = overview->plan});
	free(start_at);
}

static void open_book(struct overview *overview)
{
	book_open(overview->layer.screen, overview->plan);
}

static void begin(struct overview *overview)
{
	struct screen *screen = overview->layer.screen;
	struct problems problems = {0};
	struct setup *setup = plan_load(overview->plan, &problems);

	if (!setup || !table_begin(screen, setup, &problems))
		page_show_problems(screen, "This game cannot begin", &problems);
	problems_free(&problems);
}

static const struct screen_link side_links[] = {
	{'a', "Army", "edit",
	 "Change names, figures and units to match your paper, and save the list.", show_army,
	 open_army},
	{'l', "Another list", "choose", "Put another army in this one's place.", NULL, open_lists},
	{'s', "Supports", "pick",
	 "Pick supports with a running cost, or leave them to be added in secret as they deploy.",
	 show_supports, open_supports},
	{0},
};

static const struct screen_link game_links[] = {
	{'t', "Terrain", "agree it", "Tick what is on the table, and agree what each counts as.",
	 show_terrain, open_terrain},
	{'h', "Rules", "choose", "Play by another edition, or by house rules that you have saved.",
	 show_rules, open_rules},
	{'m', "Use my book", "open",
	 "Change any table or setting to match your rule book, add tables of your own, and save "
	 "them as house rules.",
	 NULL, open_book},
	{'b', "Begin the game", "begin",
	 "Ready as it stands. Anything left to be rolled is asked for at the table.", NULL, begin},
	{0},
};

static const struct screen_link *links_of(int zone)
{
	return zone == ZONE_GAME ? game_links : side_links;
}

static int link_key(const struct screen_link *link, int zone)
{
	return zone == SECOND_SIDE ? toupper(link->key) : link->key;
}

/* A side's links follow its name. The game's come last, so that its pane ends with Begin. */
static int list_lines(const struct overview *overview, int zone,
		      struct overview_row lines[MOST_LINES])
{
	struct setting settings[MOST_SETTINGS];
	int setting_count = settings_list(overview->plan, PART_SCENARIO, zone, settings);
	int before_links = zone == ZONE_GAME ? setting_count : 1;
	int count = 0;

	for (int i = 0; i < setting_count; i++) {
		lines[count++] = (struct overview_row){NULL, settings[i]};
		for (const struct screen_link *link = links_of(zone);
		     i + 1 == before_links && link->key; link++)
			lines[count++] = (struct overview_row){link};
	}
	return count;
}

static int count_lines(const struct overview *overview, int zone)
{
	struct overview_row lines[MOST_LINES];

	return list_lines(overview, zone, lines);
}

static struct overview_row current_line(const struct overview *overview)
{
	struct overview_row lines[MOST_LINES] = {0};
	int count = list_lines(overview, overview->zone, lines);

	return lines[clamped(overview->lists[overview->zone].cursor, 0, count - 1)];
}

static void draw_zone(struct overview *overview, struct canvas *canvas, int zone, struct rect frame)
{
	struct overview_row lines[MOST_LINES];
	int count = list_lines(overview, zone, lines);
	struct view rows = {0};

	for (const struct overview_row *line = lines; line < lines + count; line++) {
		const struct screen_link *link = line->link;

		view_line(&rows, TONE_KEY, "%c ", link ? link_key(link, zone) : ' ');
		if (!link) {
			editing_show(&line->setting, &rows);
			continue;
		}
		view_add(&rows, link->open == begin ? TONE_HEADING : TONE_PLAIN, "%s", link->label);
		if (link->show) {
			view_cell(&rows);
			link->show(overview->plan, zone, &rows);
		}
	}
	pane_draw_list(canvas, frame, &overview->lists[zone], &rows, overview->zone == zone);
	view_free(&rows);
}

/* Draws a side's settings, and its forces below them if there is room. */
static void draw_side(struct overview *overview, struct canvas *canvas, int side, struct rect frame)
{
	enum { FEWEST_ROWS = 5, INDENT = 5 };
	const struct outline *army = &overview->plan->parts[side];
	int above = count_lines(overview, side) + 2;
	struct rect room = {frame.y + above, frame.x + INDENT, frame.height - above - 1,
			    frame.width - INDENT - 1};
	struct view forces = {0};

	pane_caption_side(canvas, frame, overview->plan, side, entry_name(&army->entries[0]));
	draw_zone(overview, canvas, side, frame);
	describe_forces(overview->plan->ruleset, army, &forces);
	if (room.height >= smaller_of(FEWEST_ROWS, forces.count))
		canvas_view(canvas, room, &forces, OVERFLOW_CLIP_LAST);
	view_free(&forces);
}

static void lay_out_briefing(const struct plan *plan, int width, struct view *lines)
{
	const char *briefing = plan->setup->briefing;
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
		       *plan->setup->briefing ? "Briefing" : "Before you begin");
	for (int row = 0; row < smaller_of(lines->count, room.height); row++)
		canvas_row(canvas, rect_row(room, row), &lines->rows[row], 0);
	if (lines->count > room.height)
		canvas_caption(canvas, rect_row(frame, frame.height - 1), TONE_FAINT,
			       "… in full as the game opens");
}

static void draw_keys(const struct overview *overview, struct canvas *canvas)
{
	struct overview_row line = current_line(overview);
	struct hints hints = {0};

	panes_draw_help(canvas, overview->plan,
			line.link ? line.link->help : setting_help(&line.setting).text);
	if (line.link)
		hints_add(&hints, PRESS_ENTER, line.link->verb);
	else
		editing_add_hints(&line.setting, &hints);
	if (!line.link || line.link->open != begin)
		hints_add(&hints, 'b', "begin")->essential = true;
	hints_add_named(&hints, "↑↓←→", "move");
	hints_add_named(&hints, "a A", "armies");
	hints_add_named(&hints, "s S", "supports");
	hints_add(&hints, 't', "terrain");
	hints_add(&hints, 'h', "rules");
	hints_add(&hints, 'm', "my book");
	panes_draw_keys(canvas, overview->plan, &hints);
}

static void draw_overview(struct layer *layer, struct canvas *canvas)
{
	struct overview *overview = (struct overview *)layer;
	struct rect all = panes_of(canvas).whole;
	int half = all.width / 2;
	struct view briefing = {0};

	lay_out_briefing(overview->plan, all.width - half - 3, &briefing);
	int lower =
		clamped(briefing.count + 2, count_lines(overview, ZONE_GAME) + 2, all.height / 2);
	int upper = all.height - lower + 1;
	const struct rect frames[] = {
		{all.y + upper - 1, 0, lower, half},
		{all.y, 0, upper, half},
		{all.y, half - 1, upper, all.width - half + 1},
		{all.y + upper - 1, half - 1, lower, all.width - half + 1},
	};

	panes_draw_title(canvas, overview->plan, overview->plan->setup->title);
	for (int i = 0; i < COUNT_OF(frames); i++)
		canvas_frame(canvas, frames[i], STYLE_FRAME);
	canvas_frame(canvas, frames[overview->zone], STYLE_FOCUS);
	canvas_caption(canvas, frames[ZONE_GAME], TONE_HEADING, "The game");
	draw_zone(overview, canvas, ZONE_GAME, frames[ZONE_GAME]);
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++)
		draw_side(overview, canvas, side, frames[side]);
	draw_briefing(overview->plan, canvas, frames[ZONE_COUNT], &briefing);
	draw_keys(overview, canvas);
	view_free(&briefing);
}

static void go_to(struct overview *overview, int zone, int row)
{
	overview->zone = zone;
	overview->lists[zone].cursor = clamped(row, 0, count_lines(overview, zone) - 1);
	if (zone != ZONE_GAME)
		overview->side = zone;
}

/* Returns whether the event took the cursor to another pane. */
static bool change_zone(struct overview *overview, const struct event *event)
{
	int zone = overview->zone;
	int row = overview->lists[zone].cursor;
	int across = zone == ZONE_GAME ? overview->side : ZONE_GAME;

	for (int i = 0; i < ZONE_COUNT && event->type == EVENT_CLICK; i++) {
		if (i != zone && rect_has(overview->lists[i].at, event->y, event->x)) {
			go_to(overview, i, event->y - overview->lists[i].at.y);
			return true;
		}
	}
	if (event->key == PRESS_UP && row == 0)
		go_to(overview, across, MOST_LINES);
	else if (event->key == PRESS_DOWN && row >= count_lines(overview, zone) - 1)
		go_to(overview, across, 0);
	else if (event->key == PRESS_LEFT || event->key == PRESS_RIGHT)
		go_to(overview, event->key == PRESS_LEFT ? FIRST_SIDE : SECOND_SIDE,
		      zone == ZONE_GAME ? 0 : row);
	else if (event->key == PRESS_TAB)
		go_to(overview, (zone + 1) % ZONE_COUNT, zone == FIRST_SIDE ? row : 0);
	else
		return false;
	return true;
}

/* A link's key does not move the cursor, so that Enter still begins the game afterwards. */
static bool open_by_key(struct overview *overview, int key)
{
	for (int zone = 0; zone < ZONE_COUNT; zone++) {
		for (const struct screen_link *link = links_of(zone); link->key; link++) {
			if (link_key(link, zone) != key)
				continue;
			if (zone != ZONE_GAME)
				overview->side = zone;
			link->open(overview);
			return true;
		}
	}
	return false;
}

static void handle_overview(struct layer *layer, const struct event *event)
{
	struct overview *overview = (struct overview *)layer;
	int zone = overview->zone;

	if (panes_handle(layer, overview->plan, event) || change_zone(overview, event) ||
	    open_by_key(overview, event->key))
		return;
	enum list_result result =
		list_handle(&overview->lists[zone], count_lines(overview, zone), event);
	struct overview_row line = current_line(overview);

	go_to(overview, zone, overview->lists[zone].cursor);
	overview->editing = line.setting;
	if (result == LIST_CHOSEN && line.link)
		line.link->open(overview);
	else if (result == LIST_CHOSEN)
		editing_open(layer->screen, &overview->editing);
	else if (result == LIST_IGNORED && !line.link)
		editing_handle(layer->screen, &overview->editing, event);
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

	overview->plan = plan;
	overview->catalogue = catalogue;
	overview->side = FIRST_SIDE;
	go_to(overview, ZONE_GAME, MOST_LINES);
	if (!plan_has_house_rules(plan) && !plan_is_edited(plan))
		offer_house_rules(plan, catalogue);
}
