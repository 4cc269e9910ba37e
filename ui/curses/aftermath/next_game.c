#include "next_game.h"

#include <string.h>

#include "adjutant/mission.h"
#include "curses/setup/browser.h"
#include "curses/setup/setup.h"
#include "curses/widgets/page.h"

static const struct game *last_game(const struct next_game *next)
{
	return session_game(next->lists->session);
}

void next_game_begin(struct next_game *next, struct screen *screen, struct next_lists *lists)
{
	*next = (struct next_game){screen, lists, successor_of(session_game(lists->session))};
}

static void forget(struct planned_game *kept)
{
	plan_free(kept->plan);
	node_free(kept->ours);
	*kept = (struct planned_game){0};
}

void next_game_free(struct next_game *next)
{
	forget(&next->named);
	forget(&next->chosen);
}

static const char *file_name(const char *path)
{
	return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

struct phrase next_game_caption(const struct next_game *next, int width)
{
	const struct successor *successor = &next->successor;

	if (successor->kind == SUCCESSOR_NONE)
		return phrase_format("The campaign ends, since %s; n plays this game again",
				     successor->reason.text);
	struct phrase what = phrase_format("Next: %s%s", successor->title.text,
					   successor->is_repeat ? " again" : "");
	struct phrase why =
		successor->kind == SUCCESSOR_MISSING
			? phrase_format("%s is missing", file_name(successor->source.text))
			: successor->reason;
	struct phrase whole = phrase_format("%s, since %s", what.text, why.text);

	return *why.text && text_width(whole.text) <= width ? whole : what;
}

/* The last game's scenario as the successor changes it, with the lists that have been saved. */
static struct node *our_scenario(const struct next_game *next, const struct successor *successor,
				 struct phrase *missing)
{
	const struct next_lists *lists = next->lists;
	struct node *scenario = successor_scenario(last_game(next), successor, missing);

	FOR_EACH (force, lists->forces, lists->count)
		node_set(plan_owner_node(scenario, last_game(next), force->aftermath.losses.force),
			 "army", node_copy(force->saved));
	return scenario;
}

/* Takes over `ours`. Returns NULL after showing why there can be no such game. */
static struct plan *make_plan(struct next_game *next, struct planned_game *kept, struct node *ours,
			      const char *theirs)
{
	struct problems problems = {0};

	if (kept->plan && node_equal(kept->ours, ours) && strcmp(kept->theirs.text, theirs) == 0) {
		node_free(ours);
		return kept->plan;
	}
	forget(kept);
	*kept = (struct planned_game){plan_from_tree(ours, &problems), ours,
				      phrase_format("%s", theirs)};
	if (kept->plan && *theirs) {
		struct plan *sides = kept->plan;

		kept->plan = plan_for_next_scenario(sides, theirs, &problems);
		plan_free(sides);
	}
	if (!kept->plan)
		page_show_problems(next->screen,
				   "The lists are saved, but the next game cannot be set up",
				   &problems);
	problems_free(&problems);
	return kept->plan;
}

static void open_scenario(struct next_game *next, struct planned_game *kept, const char *source)
{
	struct node *ours =
		our_scenario(next, &(struct successor){SUCCESSOR_SAME}, &(struct phrase){""});
	struct plan *plan = make_plan(next, kept, ours, source);

	if (!plan)
		return;
	plan_say(plan,
		 "The survivors' lists are saved, and take the place of this scenario's armies.");
	overview_open(next->screen, plan, &next->lists->catalogue);
}

void next_game_open_successor(struct next_game *next)
{
	struct phrase missing;

	if (!next_lists_save(next->lists))
		return;
	/* A file that was missing may have been put back. */
	next->successor = successor_of(last_game(next));
	if (next->successor.kind == SUCCESSOR_SCENARIO) {
		open_scenario(next, &next->named, next->successor.source.text);
		return;
	}
	struct plan *plan =
		make_plan(next, &next->named, our_scenario(next, &next->successor, &missing), "");

	if (!plan)
		return;
	if (next->successor.kind == SUCCESSOR_MISSING)
		plan_refuse(
			plan,
			"%s is missing, so this is the last game again. The lists are saved. If "
			"you put the file back, press Esc and then n.",
			phrase_shortened(file_name(next->successor.source.text), 30).text);
	else if (*missing.text)
		plan_refuse(
			plan,
			"%s is missing, so it will not follow this game. The lists are saved. If "
			"you put the file back, press Esc and then n.",
			phrase_shortened(file_name(missing.text), 30).text);
	else
		plan_say(plan,
			 "The survivors' lists are saved. %s For another scenario, press Esc and "
			 "then s.",
			 game_has_mission(&plan->game)
				 ? phrase_format("Press Enter to begin %s.",
						 next->successor.title.text)
					   .text
				 : "Pick supports afresh, or press Enter to begin.");
	overview_open(next->screen, plan, &next->lists->catalogue);
}

static void chose_scenario(void *context, struct layer *browser, const struct listed_file *file)
{
	struct next_game *next = context;

	open_scenario(next, &next->chosen, file->source);
}

void next_game_choose_scenario(struct next_game *next)
{
	if (next_lists_save(next->lists))
		browser_open(next->screen, &next->lists->catalogue,
			     (struct browsing){"The next scenario", FILE_SCENARIO,
					       last_game(next)->setup->ruleset,
					       .done = chose_scenario, .context = next});
}
