/* The screen on which a force picks its supports, with their running cost. */
#include "pieces.h"

#include <string.h>

#include "adjutant/mission.h"
#include "adjutant/plan_edits.h"
#include "adjutant/plan_views.h"
#include "adjutant/prices.h"
#include "curses/widgets/style.h"
#include "editing.h"
#include "keymap.h"
#include "panes.h"

struct supports {
	struct layer layer;
	struct plan *plan;
	struct catalogue *catalogue;
	int force;
	struct list list;
	struct setting editing;
};

/* The index in the army's outline of the support on a row, or -1 past the last row. */
static int entry_on_row(const struct supports *supports, int row)
{
	const struct outline *army = &supports->plan->parts[supports->force];

	for (int i = 0; i < army->count; i++)
		if (army->entries[i].listing == LISTED_IN_SUPPORTS && row-- == 0)
			return i;
	return -1;
}

static int count_rows(const struct supports *supports)
{
	int count = 0;

	while (entry_on_row(supports, count) >= 0)
		count++;
	return count;
}

static void show_support(const struct supports *supports, int index, struct view *rows)
{
	const struct outline_entry *entry = &supports->plan->parts[supports->force].entries[index];
	int count = supports_count_picked(supports->plan, supports->force, entry);

	pane_add_checkbox(rows, count ? phrase_format("%d", count).text : " ");
	view_add(rows, count ? TONE_STRONG : TONE_PLAIN, "%s", entry_name(entry));
	view_cell(rows);
	struct phrase cost = entry->piece ? price_phrase(&supports->plan->game, entry->piece)
					  : (struct phrase){""};

	if (*cost.text)
		view_add(rows, entry->piece->cost ? TONE_PLAIN : TONE_CAUTION, "cost %s",
			 cost.text);
	else
		view_add(rows, TONE_FAINT, "cost unknown");
	view_cell(rows);
	describe_entry(supports->plan->ruleset, entry, rows);
}

/* The key bar has no room for this key at 80 columns. */
static void add_budget_key(struct view *view)
{
	view_line(view, TONE_KEY, "b");
	view_add(view, TONE_PLAIN, " sets the budget.");
	view_row(view);
}

static void add_secrecy(const struct setup *setup, struct view *view)
{
	bool has_picks = game_has_mission(&(struct game){setup, setup->opening});
	struct keymap keymap;

	keymap_begin(&keymap, setup->ruleset);
	int key = keymap_key(&keymap, has_picks ? "pick" : "add");

	view_line(view, TONE_FAINT,
		  "Both players see what is picked here. To keep one secret, leave it out and %s",
		  has_picks ? "pick it in the mission" : "add it as it deploys");
	if (key) {
		view_add(view, TONE_FAINT, ", with ");
		view_add(view, TONE_KEY, "%c", key);
		view_add(view, TONE_FAINT, " at the table");
	}
	view_add(view, TONE_FAINT, ".");
}

static const char *help_for(const struct supports *supports)
{
	int index = entry_on_row(supports, supports->list.cursor);
	const struct piece *piece =
		index < 0 ? NULL : supports->plan->parts[supports->force].entries[index].piece;

	return piece && *piece->note ? piece->note
				     : "These are from the army's list, where you can add to them.";
}

static void draw_supports(struct layer *layer, struct canvas *canvas)
{
	struct supports *supports = (struct supports *)layer;
	struct panes panes = panes_of(canvas);
	struct view rows = {0};
	struct view bill = {0};
	struct hints hints = {0};

	for (int row = 0; entry_on_row(supports, row) >= 0; row++)
		show_support(supports, entry_on_row(supports, row), &rows);
	describe_bill(supports->plan, supports->force, &bill);
	if (supports_budget_field(supports->plan, supports->force))
		add_budget_key(&bill);
	add_secrecy(supports->plan->setup, &bill);
	panes_draw_title(canvas, supports->plan, "Supports");
	canvas_frame(canvas, panes.right, STYLE_FRAME);
	canvas_frame(canvas, panes.left, STYLE_FOCUS);
	pane_caption_side(canvas, panes.left, supports->plan, supports->force, "Supports");
	canvas_caption(canvas, panes.right, TONE_HEADING, "Picked");
	pane_draw_list(canvas, panes.left, &supports->list, &rows, true);
	if (rows.count == 0)
		canvas_text(canvas, rect_inside(panes.left, 1, 2), TONE_FAINT,
			    "This army lists no supports.");
	canvas_view(canvas, rect_inside(panes.right, 1, 2), &bill, OVERFLOW_WRAP);
	panes_draw_help(canvas, supports->plan, help_for(supports));
	if (rows.count > 0) {
		hints_add(&hints, ' ', "pick");
		hints_add(&hints, '+', "one more");
		hints_add(&hints, '-', "one fewer");
		hints_add(&hints, 'c', "set cost");
	}
	hints_add(&hints, 'a', "army");
	if (supports_budget_field(supports->plan, supports->force))
		hints_add(&hints, 'b', "budget");
	panes_draw_keys(canvas, supports->plan, &hints);
	view_free(&rows);
	view_free(&bill);
}

static void handle_supports(struct layer *layer, const struct event *event)
{
	struct supports *supports = (struct supports *)layer;
	struct plan *plan = supports->plan;
	const struct field *budget = supports_budget_field(plan, supports->force);

	if (panes_handle(layer, plan, event))
		return;
	bool chosen = list_handle(&supports->list, count_rows(supports), event) == LIST_CHOSEN;
	int index = entry_on_row(supports, supports->list.cursor);

	if (event->key == 'a')
		pieces_open(layer->screen, plan, supports->catalogue, supports->force);
	if (event->key == 'b' && budget) {
		supports->editing = (struct setting){plan, PART_SCENARIO, supports->force, budget};
		editing_open(layer->screen, &supports->editing);
	}
	if (index < 0)
		return;
	const struct outline_entry *entry = &plan->parts[supports->force].entries[index];
	int count = supports_count_picked(plan, supports->force, entry);

	if (chosen || event->key == ' ') {
		supports_pick(plan, supports->force, entry, !count);
	} else if (step_of(event)) {
		supports_pick(plan, supports->force, entry, count + step_of(event));
	} else if (event->key == 'c') {
		supports->editing = (struct setting){plan, supports->force, index, &setting_cost};
		editing_open(layer->screen, &supports->editing);
	}
}

void supports_open(struct screen *screen, struct plan *plan, struct catalogue *catalogue, int force)
{
	static const struct layer_ops ops = {draw_supports, handle_supports, .opaque = true};
	struct supports *supports = screen_push(screen, &ops, sizeof(*supports));

	supports->plan = plan;
	supports->catalogue = catalogue;
	supports->force = force;
}
