#include "links.h"

#include <stdlib.h>

#include "adjutant/campaign_record_view.h"
#include "adjutant/memory.h"
#include "adjutant/plan.h"
#include "adjutant/plan_edits.h"
#include "book.h"
#include "browser.h"
#include "curses/table/table.h"
#include "curses/widgets/page.h"
#include "pieces.h"
#include "supports.h"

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
