/* The screen for editing the pieces of one force's army, or of the terrain. */
#include "pieces.h"

#include "adjutant/memory.h"
#include "adjutant/plan.h"
#include "adjutant/plan_edits.h"
#include "adjutant/plan_views.h"
#include "browser.h"
#include "curses/widgets/picker.h"
#include "curses/widgets/style.h"
#include "editing.h"
#include "panes.h"
#include "save.h"

/* The right-hand pane, which lists every setting of one piece. */
struct details {
	struct layer layer;
	struct plan *plan;
	int part;
	int index;
	struct list list;
	struct setting editing;
};

static void draw_details_pane(struct details *details, struct canvas *canvas, bool has_keys)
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

/* Shows the pane without giving it the keyboard. */
static void details_draw(struct canvas *canvas, struct plan *plan, int part, int index)
{
	draw_details_pane(&(struct details){.plan = plan, .part = part, .index = index}, canvas,
			  false);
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
	draw_details_pane(details, canvas, true);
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

static void details_open(struct screen *screen, struct plan *plan, int part, int index)
{
	static const struct layer_ops ops = {draw_details, handle_details};
	struct details *details = screen_push(screen, &ops, sizeof(*details));

	details->plan = plan;
	details->part = part;
	details->index = index;
}

struct pieces {
	struct layer layer;
	struct plan *plan;
	struct catalogue *catalogue;
	int part;
	struct list list;
	struct setting editing;
	struct addition additions[MOST_ADDITIONS];
};

static const struct outline *outline_of(const struct pieces *pieces)
{
	return &pieces->plan->parts[pieces->part];
}

/* The entry under the cursor; NULL if this is the terrain and it has no features. */
static const struct outline_entry *selected(struct pieces *pieces)
{
	const struct outline *outline = outline_of(pieces);

	pieces->list.cursor = clamped(pieces->list.cursor, 0, outline->count - 1);
	return outline->count > 0 ? &outline->entries[pieces->list.cursor] : NULL;
}

static struct setting *edit(struct pieces *pieces, const struct field *field)
{
	pieces->editing = (struct setting){pieces->plan, pieces->part, pieces->list.cursor, field};
	return &pieces->editing;
}

static bool has_keys(const struct pieces *pieces)
{
	return pieces->layer.screen->top == &pieces->layer;
}

static void add_list_hints(struct hints *hints)
{
	hints_add(hints, 'a', "add");
	hints_add(hints, 'c', "copy");
	hints_add(hints, 'd', "delete");
	hints_add(hints, 'r', "rename");
	hints_add(hints, 's', "save");
}

/* The key bar has no room for + and - at 80 columns, so the help mentions them. */
static void draw_army_help(struct pieces *pieces, struct canvas *canvas)
{
	const struct field *number = entry_main_number(pieces->plan->ruleset, selected(pieces));
	struct view help = {0};

	view_line(&help, TONE_FAINT,
		  "Make it match your paper. Save it, and it is listed next time.");
	if (number) {
		view_line(&help, TONE_KEY, "+ -");
		view_add(&help, TONE_FAINT, " or a number sets the %s.", field_label(number).text);
	}
	panes_draw_message(canvas, pieces->plan, &help);
	view_free(&help);
}

static void draw_army(struct layer *layer, struct canvas *canvas)
{
	struct pieces *pieces = (struct pieces *)layer;
	struct plan *plan = pieces->plan;
	struct rect frame = panes_of(canvas).left;
	struct hints hints = {0};
	struct view rows = {0};

	draw_army_help(pieces, canvas);
	panes_draw_title(canvas, plan, "Army");
	details_draw(canvas, plan, pieces->part, pieces->list.cursor);
	canvas_frame(canvas, frame, has_keys(pieces) ? STYLE_FOCUS : STYLE_FRAME);
	pane_caption_side(canvas, frame, plan, pieces->part, "Army");
	describe_army(plan->ruleset, outline_of(pieces), &rows);
	pane_draw_list(canvas, frame, &pieces->list, &rows, true);
	view_free(&rows);
	hints_add(&hints, PRESS_ENTER, "details");
	add_list_hints(&hints);
	panes_draw_keys(canvas, plan, &hints);
}

/* Keys that the bar has no room for go on the frame's lower edge. */
static void draw_edge_keys(struct canvas *canvas, struct rect frame)
{
	static const char *const keys[][2] = {
		{"t", "tick all or none"}, {"o", "other set"}, {"s", "save"}};
	struct rect edge = rect_inside(rect_row(frame, frame.height - 1), 0, 2);
	struct view view = {0};

	for (int i = 0; i < COUNT_OF(keys); i++) {
		view_add(&view, TONE_KEY, " %s", keys[i][0]);
		view_add(&view, TONE_PLAIN, " %s ", keys[i][1]);
	}
	canvas_row(canvas, edge, &view.rows[0], 0);
	view_free(&view);
}

static void draw_terrain_keys(struct pieces *pieces, struct canvas *canvas)
{
	struct hints hints = {0};

	if (selected(pieces)) {
		hints_add(&hints, ' ', "tick");
		hints_add(&hints, PRESS_ENTER, "define");
		add_list_hints(&hints);
		if (has_keys(pieces))
			draw_edge_keys(canvas, panes_of(canvas).whole);
	} else {
		canvas_text(canvas, rect_inside(panes_of(canvas).whole, 1, 2), TONE_FAINT,
			    "No terrain yet. Choose a set, or add the features one by one.");
		hints_add(&hints, 'o', "choose a set");
		hints_add(&hints, 'a', "add");
	}
	panes_draw_keys(canvas, pieces->plan, &hints);
}

static void draw_terrain(struct layer *layer, struct canvas *canvas)
{
	struct pieces *pieces = (struct pieces *)layer;
	const struct outline *terrain = outline_of(pieces);
	struct rect frame = panes_of(canvas).whole;
	struct view pages = {0};
	struct view rows = {0};
	struct view help = {0};

	describe_pages(pieces->plan, &pages);
	for (int i = 0; i < terrain->count; i++) {
		const struct outline_entry *feature = &terrain->entries[i];
		bool ticked = feature_is_ticked(feature->node);

		pane_add_checkbox(&rows, ticked ? "✓" : " ");
		view_add(&rows, ticked ? TONE_STRONG : TONE_FAINT, "%s", entry_name(feature));
		view_cell(&rows);
		describe_feature(pieces->plan, &pages, feature, &rows);
	}
	if (selected(pieces)) {
		view_line(&help, TONE_STRONG, "%s  ", entry_name(selected(pieces)));
		describe_feature(pieces->plan, &pages, selected(pieces), &help);
	}
	panes_draw_title(canvas, pieces->plan, "Terrain");
	canvas_frame(canvas, frame, has_keys(pieces) ? STYLE_FOCUS : STYLE_FRAME);
	canvas_caption(canvas, frame, TONE_HEADING, "On the table, and what it counts as");
	pane_draw_list(canvas, frame, &pieces->list, &rows, true);
	panes_draw_message(canvas, pieces->plan, &help);
	draw_terrain_keys(pieces, canvas);
	view_free(&pages);
	view_free(&rows);
	view_free(&help);
}

static void add_chosen(void *context, const struct choice *choice, int index)
{
	struct pieces *pieces = context;
	int added = edit_add(pieces->plan, pieces->part, pieces->additions[index]);

	if (added < 0)
		return;
	pieces->list.cursor = added;
	editing_open(pieces->layer.screen, edit(pieces, &setting_name));
}

static struct phrase place_phrase(const struct pieces *pieces, const struct addition *addition)
{
	bool is_group = pieces->plan->ruleset->kinds[addition->kind].traits & TRAIT_GROUP;
	const struct outline_entry *entries = outline_of(pieces)->entries;

	if (addition->unit >= 0)
		return phrase_format(entries[addition->unit].listing == LISTED_IN_TEAMS
					     ? "of the team %s"
					     : "in %s",
				     entry_name(&entries[addition->unit]));
	return phrase_format("%samong the %s", is_group ? "of several teams, " : "",
			     outline_key(addition->listing));
}

static void offer_additions(struct pieces *pieces)
{
	int count = edits_list_additions(pieces->plan, pieces->part, pieces->list.cursor,
					 pieces->additions);
	struct choices choices = {0};

	if (count == 1) {
		add_chosen(pieces, NULL, 0);
		return;
	}
	for (int i = 0; i < count; i++) {
		const struct addition *addition = &pieces->additions[i];
		struct phrase kind = kind_phrase(&pieces->plan->ruleset->kinds[addition->kind]);

		choices_add(&choices, "", phrase_heading(kind.text).text,
			    place_phrase(pieces, addition).text);
	}
	picker_open(pieces->layer.screen, "Add", &choices, add_chosen, pieces);
}

static bool save_as(void *context, const char *title, struct phrase *error)
{
	struct pieces *pieces = context;
	bool saved = save_part(pieces->plan, pieces->part, phrase_trimmed(title).text);

	return editing_answer(pieces->plan, saved, error);
}

static void act_on_entry(struct pieces *pieces, const struct event *event)
{
	const struct field *number = entry_main_number(pieces->plan->ruleset, selected(pieces));
	struct screen *screen = pieces->layer.screen;
	int *cursor = &pieces->list.cursor;

	if (event->key == 'r') {
		editing_open(screen, edit(pieces, &setting_name));
	} else if (event->key == 'c') {
		*cursor = larger_of(*cursor, edit_copy(pieces->plan, pieces->part, *cursor));
	} else if (event->key == 'd' || event->key == PRESS_DELETE) {
		edit_delete(pieces->plan, pieces->part, *cursor);
	} else if (event->key == 's') {
		asker_open(screen, "Save as",
			   "It goes in your data folder as a new file, and is listed from now on.",
			   pieces->part == PART_TERRAIN
				   ? "Our table"
				   : entry_name(&outline_of(pieces)->entries[0]),
			   save_as, pieces);
	} else if (number) {
		editing_handle(screen, edit(pieces, number), event);
	} else if (step_of(event)) {
		plan_refuse(pieces->plan, "%s has no number to change; Enter shows what it has.",
			    entry_name(selected(pieces)));
	}
}

static void handle_pieces(struct layer *layer, const struct event *event)
{
	struct pieces *pieces = (struct pieces *)layer;

	if (panes_handle(layer, pieces->plan, event))
		return;
	if (event->key == 'a') {
		offer_additions(pieces);
		return;
	}
	if (!selected(pieces))
		return;
	enum list_result result = list_handle(&pieces->list, outline_of(pieces)->count, event);

	if (result == LIST_CHOSEN || event->key == PRESS_RIGHT || event->key == PRESS_TAB)
		details_open(layer->screen, pieces->plan, pieces->part, pieces->list.cursor);
	else if (result == LIST_IGNORED)
		act_on_entry(pieces, event);
}

static void use_set(void *context, struct layer *browser, const struct listed_file *file)
{
	struct pieces *pieces = context;

	layer_close(browser);
	if (file && plan_use_terrain(pieces->plan, file->source))
		pieces->list.cursor = 0;
	else if (!file)
		offer_additions(pieces);
}

static void choose_set(struct pieces *pieces)
{
	browser_open(pieces->layer.screen, pieces->catalogue,
		     (struct browsing){
			     "Terrain",
			     FILE_TERRAIN,
			     pieces->plan->ruleset,
			     {{"Define a feature", "Name one feature, and say what it counts as."}},
			     .done = use_set,
			     .context = pieces});
}

static void handle_terrain(struct layer *layer, const struct event *event)
{
	struct pieces *pieces = (struct pieces *)layer;
	bool has_features = selected(pieces) != NULL;

	if (event->key == 'o')
		choose_set(pieces);
	else if (event->key == ' ' && has_features)
		edit_toggle_feature(pieces->plan, pieces->list.cursor);
	else if (event->key == 't' && has_features)
		edit_toggle_all_features(pieces->plan);
	else
		handle_pieces(layer, event);
}

void pieces_open(struct screen *screen, struct plan *plan, struct catalogue *catalogue, int part)
{
	static const struct layer_ops army = {draw_army, handle_pieces, .opaque = true};
	static const struct layer_ops terrain = {draw_terrain, handle_terrain, .opaque = true};
	struct pieces *pieces =
		screen_push(screen, part == PART_TERRAIN ? &terrain : &army, sizeof(*pieces));

	pieces->plan = plan;
	pieces->catalogue = catalogue;
	pieces->part = part;
	if (!selected(pieces))
		choose_set(pieces);
}
