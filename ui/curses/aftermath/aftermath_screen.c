#include "aftermath_screen.h"

#include <string.h>

#include "adjutant/campaign_record_view.h"
#include "adjutant/memory.h"
#include "curses/setup/panes.h"
#include "curses/widgets/page.h"
#include "curses/widgets/style.h"
#include "losses_table.h"
#include "next_game.h"

enum {
	FEWEST_FORCE_ROWS = 3,
	FEWEST_CAMPAIGN_ROWS = 3,
	SAVED_EARLIER_ROWS = 3,
	CAPTION_MARGINS = 6
};

struct aftermath_screen {
	struct layer layer;
	struct next_lists lists;
	struct list forces;
	struct losses_table table;
	struct next_game next;
};

static struct next_list *current_list(struct aftermath_screen *after)
{
	return &after->lists.forces[after->table.index];
}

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
	after->forces.cursor = after->table.index;
	list_draw(&after->forces, canvas, rect_inside(frame, 1, 1), &rows);
	view_free(&rows);
}

/* Fills a view with the campaign of a struct next_list, this game included. */
static void fill_campaign(const void *force, struct view *view)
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

/* If the campaign has no pane of its own, its summary follows the force's name. */
static void draw_force_caption(const struct next_list *force, struct canvas *canvas,
			       struct rect frame, bool has_summary)
{
	struct rect at = rect_inside(rect_row(frame, 0), 0, 2);
	struct phrase name = phrase_format(" %s ", force_title(force).text);
	struct campaign_record record;

	next_list_campaign_record(force, &record);
	struct phrase summary = phrase_format(" %s ", campaign_record_summary(&record).text);
	int spare = at.width - text_width(summary.text);

	canvas_text(canvas, at, STYLE_SIDE, name.text);
	if (has_summary && spare > text_width(name.text))
		canvas_text(canvas, (struct rect){at.y, at.x + spare, 1, at.width - spare},
			    TONE_PLAIN, summary.text);
	campaign_record_free(&record);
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
		losses_table_help(&after->table, &view);
	canvas_view(canvas, at, &view, OVERFLOW_WRAP);
	view_free(&view);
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
		losses_table_add_hints(&after->table, &hints);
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

/* The table of losses gets its rows first, then the list of forces. The campaign has the rest. */
static void draw_aftermath(struct layer *layer, struct canvas *canvas)
{
	struct aftermath_screen *after = (struct aftermath_screen *)layer;
	const struct next_list *force = current_list(after);
	struct panes panes = panes_of(canvas);
	struct rect all = panes.whole;
	int wanted =
		force->is_saved_earlier ? SAVED_EARLIER_ROWS : losses_table_height(&after->table);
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
	draw_force_caption(force, canvas, table, spare < FEWEST_CAMPAIGN_ROWS);
	canvas_caption(canvas, forces, TONE_NOTICE,
		       next_game_caption(&after->next, forces.width - CAPTION_MARGINS).text);
	draw_forces(after, canvas, forces);
	if (force->is_saved_earlier)
		draw_saved_earlier(force, canvas, rect_inside(table, 1, 1));
	else
		losses_table_draw(&after->table, canvas, rect_inside(table, 1, 1));
	if (spare >= FEWEST_CAMPAIGN_ROWS)
		draw_campaign(after, canvas, campaign);
	draw_message(after, canvas, panes.message);
	draw_keys(after, canvas);
}

static void open_help(struct aftermath_screen *after)
{
	static const char *const keys[][2] = {
		{"n", "Save the lists, and set up the game that is named at the top"},
		{"s", "Save the lists, and choose another scenario for them"},
		{"w", "Save the lists for another day"},
		{"Tab", "The next side or platoon"},
		{"↑↓←→", "Move among the numbers"},
		{"0-9 + -", "Change a number; the others give way if they must"},
		{"Enter",
		 "Make a leader miss a game, fill a gap, add or word a track, rename the list"},
		{"Del", "Remove a track"},
		{"u", "Take back the last change"},
		{"r", "Start again from what the rules propose"},
		{"c", "The campaign so far"},
		{"Esc", "Go back, saving the lists if you have changed anything"},
	};
	struct view *view = &page_open(after->layer.screen, "After the game", NULL, NULL)->kept;

	view_line(view, TONE_PLAIN,
		  "We have not seen the publisher's figures for a campaign, so these are our "
		  "reading. "
		  "House rules can change them, and you can overrule any number here. A list is "
		  "always saved as a new file.");
	view_row(view);
	for (int i = 0; i < COUNT_OF(keys); i++)
		view_pair(view, TONE_KEY, keys[i][0], keys[i][1]);
}

static void undo(struct aftermath_screen *after)
{
	int index = next_lists_undo(&after->lists);

	next_lists_say(&after->lists,
		       index < 0 ? "There is nothing to undo." : "The last change is undone.");
	if (index >= 0)
		losses_table_choose(&after->table, index);
}

static void start_again(struct aftermath_screen *after)
{
	next_lists_start_again(&after->lists, after->table.index);
	after->table.grid.rows.cursor = 0;
}

/* If the lists cannot be saved the screen stays, and says why; Esc again leaves without them. */
static void go_back(struct aftermath_screen *after)
{
	struct next_lists *lists = &after->lists;

	if (!lists->has_unsaved_changes || next_lists_save(lists))
		layer_close(&after->layer);
	lists->has_unsaved_changes = false;
}

static bool handle_screen_key(struct aftermath_screen *after, int key)
{
	int count = after->lists.count;

	if (key == 'n')
		next_game_open_successor(&after->next);
	else if (key == 's')
		next_game_choose_scenario(&after->next);
	else if (key == 'w')
		next_lists_save(&after->lists);
	else if (key == 'c')
		page_open(after->layer.screen, "The campaign so far", fill_campaign,
			  current_list(after));
	else if (key == 'r')
		start_again(after);
	else if (key == 'u')
		undo(after);
	else if (key == '?')
		open_help(after);
	else if (key == PRESS_TAB || key == PRESS_BACK_TAB)
		losses_table_choose(&after->table,
				    (after->table.index + (key == PRESS_TAB ? 1 : count - 1)) %
					    count);
	else if (key == PRESS_ESCAPE || key == 'q')
		go_back(after);
	else
		return false;
	return true;
}

static void handle_aftermath(struct layer *layer, const struct event *event)
{
	struct aftermath_screen *after = (struct aftermath_screen *)layer;
	struct list clicked = after->forces;

	next_lists_say(&after->lists, "%s", "");
	losses_table_notice_key(&after->table, event->key);
	if (handle_screen_key(after, event->key))
		return;
	if (event->type == EVENT_CLICK &&
	    list_handle(&clicked, after->lists.count, event) != LIST_IGNORED)
		losses_table_choose(&after->table, clicked.cursor);
	else if (!current_list(after)->is_saved_earlier &&
		 !losses_table_handle(&after->table, event) && event->type == EVENT_KEY &&
		 *event->text)
		next_lists_say(&after->lists,
			       "The key %s does nothing here; ? lists those that do.", event->text);
}

/* A signal to quit leaves no chance to ask, so the players' changes are saved on the way out. */
static void release_aftermath(struct layer *layer)
{
	struct aftermath_screen *after = (struct aftermath_screen *)layer;

	if (after->lists.has_unsaved_changes) {
		layer->screen->failed |= !next_lists_save(&after->lists);
		text_add_clean(&layer->screen->farewell, after->lists.message.text);
		buffer_add(&layer->screen->farewell, "\n");
	}
	next_game_free(&after->next);
	grid_free(&after->table.grid);
	next_lists_free(&after->lists);
}

void aftermath_screen_open(struct screen *screen, const struct session *session)
{
	static const struct layer_ops ops = {draw_aftermath, handle_aftermath, release_aftermath,
					     .opaque = true};
	struct aftermath_screen *after = screen_push(screen, &ops, sizeof(*after));

	losses_table_begin(&after->table, screen, &after->lists);
	next_lists_begin(&after->lists, session);
	if (after->lists.session)
		next_game_begin(&after->next, screen, &after->lists);
	else
		layer_close(&after->layer);
}
