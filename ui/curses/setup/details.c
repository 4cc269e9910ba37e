#include "details.h"

#include "adjutant/memory.h"
#include "adjutant/plan_views.h"
#include "curses/widgets/style.h"
#include "editing.h"
#include "panes.h"

struct details {
	struct layer layer;
	struct plan *plan;
	int part;
	int index;
	struct list list;
	struct setting editing;
};

static void draw_pane(struct details *details, struct canvas *canvas, bool has_keys)
{
	struct setting settings[MOST_SETTINGS];
	int count = settings_list(details->plan, details->part, details->index, settings);
	struct rect frame = panes_of(canvas).right;
	struct rect room = rect_inside(frame, 1, 2);
	struct view rows = {0};
	struct view notes = {0};

	for (int i = 0; i < count; i++) {
		view_row(&rows);
		editing_show(&settings[i], &rows);
	}
	canvas_fill(canvas, rect_inside(frame, 1, 1), TONE_PLAIN);
	canvas_frame(canvas, frame, has_keys ? STYLE_FOCUS : STYLE_FRAME);
	canvas_caption(canvas, frame, TONE_HEADING, entry_name(setting_entry(settings)));
	pane_draw_list(canvas, frame, &details->list, &rows, has_keys);
	room.y += count + 1;
	room.height -= count + 1;
	if (details->part == PART_TERRAIN) {
		struct view pages = {0};

		describe_pages(details->plan, &pages);
		describe_feature(details->plan, &pages, setting_entry(settings), &notes);
		view_free(&pages);
	}
	describe_mistakes(details->plan, details->part, details->index, &notes);
	if (room.height > 0)
		canvas_view(canvas, room, &notes, OVERFLOW_WRAP);
	view_free(&notes);
	view_free(&rows);
}

void details_draw(struct canvas *canvas, struct plan *plan, int part, int index)
{
	draw_pane(&(struct details){.plan = plan, .part = part, .index = index}, canvas, false);
}

/* Finds the setting under the cursor, and returns how many settings there are. */
static int find_setting(struct details *details, struct setting *setting)
{
	struct setting settings[MOST_SETTINGS];
	int count = settings_list(details->plan, details->part, details->index, settings);

	*setting = settings[clamped(details->list.cursor, 0, count - 1)];
	return count;
}

static void draw_details(struct layer *layer, struct canvas *canvas)
{
	struct details *details = (struct details *)layer;
	struct hints hints = {0};
	struct setting setting;

	find_setting(details, &setting);
	draw_pane(details, canvas, true);
	panes_draw_help(canvas, details->plan, setting_help(&setting).text);
	editing_add_hints(&setting, &hints);
	hints_add_named(&hints, "↑↓", "move");
	panes_draw_keys(canvas, details->plan, &hints);
}

static void handle_details(struct layer *layer, const struct event *event)
{
	struct details *details = (struct details *)layer;
	const struct outline *outline = &details->plan->parts[details->part];
	int entries = outline->count;
	int count = find_setting(details, &details->editing);

	if (panes_handle(layer, details->plan, event)) {
		/* An undo that adds or removes pieces may have removed or renumbered this one. */
		if (outline->count != entries)
			layer_close(layer);
		return;
	}
	enum list_result result = list_handle(&details->list, count, event);

	if (result == LIST_CHOSEN)
		editing_open(layer->screen, &details->editing);
	else if (event->key == PRESS_LEFT || event->key == PRESS_TAB ||
		 (event->type == EVENT_CLICK && !rect_has(details->list.at, event->y, event->x)))
		layer_close(layer);
	else if (result == LIST_IGNORED)
		editing_handle(layer->screen, &details->editing, event);
}

void details_open(struct screen *screen, struct plan *plan, int part, int index)
{
	static const struct layer_ops ops = {draw_details, handle_details};
	struct details *details = screen_push(screen, &ops, sizeof(*details));

	details->plan = plan;
	details->part = part;
	details->index = index;
}
