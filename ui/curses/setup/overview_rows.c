#include "overview_rows.h"

#include <ctype.h>
#include <stdlib.h>

#include "adjutant/campaign_record_view.h"
#include "adjutant/load_tree.h"
#include "adjutant/memory.h"
#include "adjutant/mission.h"
#include "adjutant/plan.h"
#include "adjutant/plan_edits.h"
#include "adjutant/plan_views.h"
#include "book.h"
#include "browser.h"
#include "curses/table/table.h"
#include "curses/widgets/page.h"
#include "editing.h"
#include "pieces.h"

static void show_army(const struct plan *plan, int force, struct view *rows)
{
	const struct node *units = node_find(plan_file(plan, force), "units");

	view_add(rows, TONE_STRONG, "%s",
		 phrase_count(units ? units->count : 0, "unit", "units").text);
}

static void show_supports(const struct plan *plan, int force, struct view *rows)
{
	struct bill bill = supports_bill(plan, force);

	if (bill.count == 0)
		view_add(rows, TONE_FAINT, "none, or secret");
	else if (bill.unpriced == bill.count)
		view_add(rows, TONE_STRONG, "%d, cost unknown", bill.count);
	else
		view_add(rows, TONE_STRONG, "%d, cost %d%s", bill.count, bill.cost,
			 bill.unpriced ? " + ?" : "");
}

static void show_terrain(const struct plan *plan, int force, struct view *rows)
{
	int ticked = plan_count_ticked(plan);

	if (ticked == 0)
		view_add(rows, TONE_FAINT, "none");
	else
		view_add(rows, TONE_STRONG, "%s", phrase_count(ticked, "feature", "features").text);
}

static void show_rules(const struct plan *plan, int force, struct view *rows)
{
	view_add(rows, TONE_STRONG, "%s", plan_rules_title(plan).text);
}

static void open_army(struct link_use *use)
{
	pieces_open(use->screen, use->plan, use->catalogue, use->force);
}

static void open_supports(struct link_use *use)
{
	supports_open(use->screen, use->plan, use->catalogue, use->force);
}

static void open_terrain(struct link_use *use)
{
	pieces_open(use->screen, use->plan, use->catalogue, PART_TERRAIN);
}

static bool has_campaign(const struct plan *plan, int force)
{
	return force_has_campaign_record(plan->setup, force);
}

static void show_campaign(const struct plan *plan, int force, struct view *rows)
{
	view_add(rows, TONE_STRONG, "game %d",
		 campaign_record_of(plan->setup, force)->game_count + 1);
}

static void fill_campaign(const void *record, struct view *view)
{
	view_line(view, TONE_STRONG, "%s",
		  phrase_heading(campaign_record_summary(record).text).text);
	view_row(view);
	campaign_record_show(record, NULL, view);
}

static void open_campaign(struct link_use *use)
{
	const struct campaign_record *record = campaign_record_of(use->plan->setup, use->force);

	if (has_campaign(use->plan, use->force))
		page_open(use->screen, record->army, fill_campaign, record);
	else
		plan_say(use->plan, "This list has no campaign behind it.");
}

static void use_list(void *context, struct layer *browser, const struct listed_file *file)
{
	struct link_use *use = context;

	layer_close(browser);
	plan_use_army(use->plan, use->force, file->source);
}

static void open_lists(struct link_use *use)
{
	browser_open(use->screen, use->catalogue,
		     (struct browsing){"Another list", FILE_ARMY, use->plan->ruleset,
				       .done = use_list, .context = use});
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

static void open_rules(struct link_use *use)
{
	const struct ruleset *ruleset = use->plan->ruleset;

	catalogue_gather(use->catalogue);
	const struct listed_file *newest = catalogue_newest_rules(use->catalogue, ruleset);
	/* Opening the browser gathers the catalogue again, which frees this entry. */
	char *start_at = memory_copy_text(newest ? newest->source : "");

	browser_open(use->screen, use->catalogue,
		     (struct browsing){"Rules", FILE_RULES, ruleset, .start_at = start_at,
				       .done = use_rules, .context = use->plan});
	free(start_at);
}

static bool has_missions(const struct plan *plan, int force)
{
	return plan->ruleset->missions != NULL;
}

static void show_mission(const struct plan *plan, int force, struct view *rows)
{
	if (game_rolls_mission(&plan->game))
		view_add(rows, TONE_STRONG, "to be rolled");
	else if (game_has_mission(&plan->game))
		view_add(rows, TONE_STRONG, "%s", game_mission(&plan->game)->title);
	else
		view_add(rows, TONE_FAINT, "none");
}

static void use_mission(void *context, struct layer *browser, const struct listed_file *file)
{
	layer_close(browser);
	plan_use_mission(context, file ? file->source : NULL);
}

static void open_missions(struct link_use *use)
{
	static const struct extra_row roll = {
		"Roll for it", "A D6 chooses one of the six below, as the game begins.",
		MISSION_ROLLED};
	static const struct extra_row none = {"No mission", "Go straight to the first Phase."};

	if (has_missions(use->plan, 0))
		browser_open(use->screen, use->catalogue,
			     (struct browsing){"The mission",
					       FILE_MISSION,
					       use->plan->ruleset,
					       {roll, none},
					       .done = use_mission,
					       .context = use->plan});
}

static void open_book(struct link_use *use)
{
	book_open(use->screen, use->plan);
}

static void begin(struct link_use *use)
{
	struct screen *screen = use->screen;
	struct problems problems = {0};
	struct setup *setup = plan_load(use->plan, &problems);

	if (!setup || !table_begin(screen, setup, &problems))
		page_show_problems(screen, "This game cannot begin", &problems);
	problems_free(&problems);
}

static void add_platoon(struct link_use *use)
{
	platoon_add(use->plan, use->force);
}

static void remove_platoon(struct link_use *use)
{
	platoon_remove(use->plan, use->force);
}

const struct screen_link force_links[] = {
	{'a', "Army", "edit",
	 "Change names, figures and units to match your paper, and save the list.", show_army,
	 open_army},
	{'l', "Another list", "choose", "Put another army in this one's place.", NULL, open_lists},
	{'s', "Supports", "pick",
	 "Pick supports with a running cost, or leave them to be added in secret as they deploy.",
	 show_supports, open_supports},
	{'c', "Campaign", "read", "Its games so far, its strength after each, and your tracks.",
	 show_campaign, open_campaign, has_campaign},
	{0},
};

const struct screen_link game_links[] = {
	{'o', "Mission", "choose",
	 "Choose or roll a mission, to be taken through support points, secret picks and the "
	 "Patrol Phase.",
	 show_mission, open_missions, has_missions},
	{'t', "Terrain", "agree it", "Tick what is on the table, and agree what each counts as.",
	 show_terrain, open_terrain},
	{'h', "Rules", "choose", "Play by another edition, or by house rules that you have saved.",
	 show_rules, open_rules},
	{'m', "Use my book", "open",
	 "See which figures are still missing, type in costs and ratings, and make any table match "
	 "your rule book. Every later game remembers them.",
	 NULL, open_book},
	{'b', "Begin the game", "begin",
	 "Ready as it stands. Anything left to be rolled is asked for at the table.", NULL, begin},
	{0},
};

const struct screen_link link_add_platoon = {'p',
					     "Add a platoon",
					     "add",
					     "For another player on this side. Each platoon has "
					     "its own list, supports and settings. How "
					     "they play together is our reading.",
					     NULL,
					     add_platoon};

const struct screen_link link_remove_platoon = {
	'd',	  "Remove this platoon",
	"remove", "If one platoon is left, it becomes the side's single army.",
	NULL,	  remove_platoon};

bool link_begins(const struct screen_link *link)
{
	return link && link->open == begin;
}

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

/* These words are brief, since an 80-column screen has room for about 16 characters of them. */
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
	FOR_EACH (row, rows->items, rows->count) {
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
