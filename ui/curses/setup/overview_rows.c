#include "overview_rows.h"

#include <ctype.h>

#include "adjutant/load_tree.h"
#include "adjutant/plan_edits.h"
#include "adjutant/plan_views.h"
#include "editing.h"

static void add_link(struct overview_rows *rows, const struct screen_link *link)
{
	rows->items[rows->count++] = (struct overview_row){ROW_LINK, link};
}

static bool has_row(const struct screen_link *link, const struct plan *plan, int owner)
{
	return !link->has_row || link->has_row(plan, owner);
}

static void add_links(const struct plan *plan, struct overview_rows *rows,
		      const struct screen_link *links)
{
	for (const struct screen_link *link = links; link->key; link++)
		if (has_row(link, plan, rows->owner))
			add_link(rows, link);
}

static void add_platoons(struct plan *plan, int side, struct overview_rows *rows)
{
	FOR_PIECES (platoon, &plan->game, side, TRAIT_PLATOON) {
		const struct kind *kind = piece_kind(&plan->game, platoon);
		struct setting number = {plan, PART_SCENARIO, platoon->ref,
					 field_find(kind->fields, kind->adjusts)};

		rows->items[rows->count++] = (struct overview_row){ROW_PLATOON, NULL, number};
		rows->items[rows->count++] = (struct overview_row){ROW_SUMMARY, NULL, number};
	}
	if (load_platoon_kind(plan->ruleset) && plan_count_forces(plan, side) < SIDE_MAX_PLATOONS)
		add_link(rows, &link_add_platoon);
}

/* A force's links follow its name. The game's come last, so that its pane ends with Begin. */
void overview_rows_list(struct plan *plan, int owner, struct overview_rows *rows)
{
	const struct piece *piece = plan_owner(plan, owner)->piece;
	struct setting settings[MOST_SETTINGS];
	int count = settings_list(plan, PART_SCENARIO, owner, settings);

	*rows = (struct overview_rows){.owner = owner};
	for (int i = 0; i < count; i++) {
		rows->items[rows->count++] = (struct overview_row){ROW_SETTING, NULL, settings[i]};
		if (i == 0 && piece_is(&plan->game, piece, TRAIT_FORCE))
			add_links(plan, rows, force_links);
	}
	if (!piece)
		add_links(plan, rows, game_links);
	else if (piece_is(&plan->game, piece, TRAIT_SIDE))
		add_platoons(plan, owner, rows);
	else
		add_link(rows, &link_remove_platoon);
}

int overview_link_key(const struct screen_link *link, int owner)
{
	return owner == SECOND_SIDE ? toupper(link->key) : link->key;
}

static void show_link(const struct plan *plan, int owner, const struct screen_link *link,
		      struct view *view)
{
	view_line(view, TONE_KEY, "%c ", overview_link_key(link, owner));
	view_add(view, link_begins(link) ? TONE_HEADING : TONE_PLAIN, "%s", link->label);
	if (link->show) {
		view_cell(view);
		link->show(plan, owner, view);
	}
}

static void show_setting(const struct setting *setting, struct view *view)
{
	view_line(view, TONE_KEY, "  ");
	editing_show(setting, view);
	if (setting->field == supports_budget_field(setting->plan, setting->index) &&
	    setting_is_stated(setting)) {
		view_add(view, TONE_PLAIN, ", ");
		describe_balance(supports_bill(setting->plan, setting->index), view);
	}
}

static void show_platoon(const struct plan *plan, int platoon, bool is_chosen, struct view *view)
{
	view_line(view, is_chosen ? TONE_KEY : TONE_FAINT, is_chosen ? "● " : "○ ");
	view_add(view, TONE_HEADING, "%s", entry_name(plan_owner(plan, platoon)));
	view_add(view, TONE_PLAIN, "  %s", describe_command(plan, platoon).text);
}

/* At 80 columns this has room for about 16. */
static void show_spending(struct bill bill, struct view *view)
{
	enum tone tone = bill.unpriced ? TONE_CAUTION : TONE_PLAIN;

	if (bill.count == 0 && !bill.has_budget)
		return;
	view_add(view, TONE_FAINT, " · ");
	if (bill_excess(bill)) {
		view_add(view, TONE_BAD, "%d%s over budget", bill_excess(bill),
			 bill.unpriced ? "+" : "");
		return;
	}
	if (bill.unpriced && bill.cost == 0)
		view_add(view, tone, bill.has_budget ? "cost ?" : "cost unknown");
	else
		view_add(view, tone, "cost %d%s", bill.cost, bill.unpriced ? " + ?" : "");
	if (bill.has_budget)
		view_add(view, tone, " of %d", bill.budget);
}

static void show_summary(const struct setting *number, struct view *view)
{
	view_line(view, TONE_PLAIN, "  %s ", setting_label(number).text);
	if (setting_is_stated(number))
		view_add(view, TONE_STRONG, "%s", setting_phrase(number).text);
	else
		view_add(view, TONE_FAINT, "?");
	show_spending(supports_bill(number->plan, number->index), view);
}

void overview_rows_show(const struct plan *plan, const struct overview_rows *rows, int chosen,
			struct view *view)
{
	for (const struct overview_row *row = rows->items; row < rows->items + rows->count; row++) {
		if (row->type == ROW_LINK)
			show_link(plan, rows->owner, row->link, view);
		else if (row->type == ROW_SETTING)
			show_setting(&row->setting, view);
		else if (row->type == ROW_PLATOON)
			show_platoon(plan, row->setting.index, row->setting.index == chosen, view);
		else
			show_summary(&row->setting, view);
	}
}

static void help_platoon(const struct plan *plan, const struct setting *number, struct view *help)
{
	int side = setting_entry(number)->piece->parent;

	view_line(help, TONE_KEY, "+ -");
	view_add(help, TONE_FAINT, " or a number sets its %s, now %s.",
		 field_label(number->field).text, setting_phrase(number).text);
	view_line(help, TONE_FAINT, "For the platoon marked ●:");
	for (const struct screen_link *link = force_links; link->key; link++) {
		if (!has_row(link, plan, number->index))
			continue;
		view_add(help, TONE_KEY, "  %c", overview_link_key(link, side));
		view_add(help, TONE_PLAIN, " %s", link->label);
	}
}

static void warn_of_budgets(const struct plan *plan, struct view *help)
{
	struct buffer over = {0};

	FOR_PIECES (force, &plan->game, 0, TRAIT_FORCE) {
		int excess = bill_excess(supports_bill(plan, force->ref));

		if (excess)
			buffer_list(&over, ", ", "%s by %d",
				    force_name(&plan->game, force->ref).text, excess);
	}
	if (over.length > 0)
		view_line(help, TONE_CAUTION, "Over budget, which is allowed: %s.",
			  buffer_text(&over));
	buffer_free(&over);
}

void overview_row_help(const struct plan *plan, const struct overview_row *row, struct view *help)
{
	if (row->type == ROW_LINK)
		view_line(help, TONE_FAINT, "%s", row->link->help);
	else if (row->type == ROW_SETTING)
		view_line(help, TONE_FAINT, "%s", setting_help(&row->setting).text);
	else
		help_platoon(plan, &row->setting, help);
	if (link_begins(row->link))
		warn_of_budgets(plan, help);
}
