#include "next_game.h"

#include "adjutant/memory.h"
#include "adjutant/plan.h"
#include "adjutant/unload.h"
#include "curses/setup/browser.h"
#include "curses/setup/overview.h"
#include "curses/widgets/page.h"
#include <stdlib.h>
#include <string.h>

static const char cannot[] = "The next game cannot be set up";

/* Saves the lists, and plans the last game's scenario with them. */
static bool plan_same_again(struct aftermath_screen *after)
{
	struct next_lists *lists = &after->lists;
	const struct game *game = session_game(lists->session);
	struct problems problems = {0};

	if (!next_lists_save(lists))
		return false;
	if (after->same_again && after->planned_after == lists->files_written)
		return true;
	struct node *scenario = unload_scenario(game->setup);

	for (const struct next_list *force = lists->forces; force < lists->forces + lists->count;
	     force++)
		node_set(plan_owner_node(scenario, game, force->aftermath.losses.force), "army",
			 node_copy(force->saved));
	plan_free(after->same_again);
	plan_free(after->next_scenario);
	after->next_scenario = NULL;
	after->planned_after = lists->files_written;
	after->same_again = plan_from_tree(scenario, &problems);
	if (!after->same_again)
		page_show_problems(after->layer.screen, cannot, &problems);
	node_free(scenario);
	problems_free(&problems);
	return after->same_again != NULL;
}

void next_game_same_scenario(struct aftermath_screen *after)
{
	if (!plan_same_again(after))
		return;
	plan_say(after->same_again,
		 "The survivors' lists are saved. Pick supports afresh, or press "
		 "Enter to begin. For another scenario, press Esc and then s.");
	overview_open(after->layer.screen, after->same_again, &after->lists.catalogue);
}

static void chose_scenario(void *context, struct layer *browser, const struct listed_file *file)
{
	struct aftermath_screen *after = context;
	struct problems problems = {0};

	if (!after->next_scenario || strcmp(after->next_scenario_source, file->source) != 0) {
		plan_free(after->next_scenario);
		free(after->next_scenario_source);
		after->next_scenario =
			plan_for_next_scenario(after->same_again, file->source, &problems);
		after->next_scenario_source = memory_copy_text(file->source);
	}
	if (after->next_scenario) {
		plan_say(after->next_scenario,
			 "The survivors' lists are saved, and take the place of this "
			 "scenario's armies.");
		overview_open(browser->screen, after->next_scenario, &after->lists.catalogue);
	} else {
		page_show_problems(browser->screen, cannot, &problems);
	}
	problems_free(&problems);
}

void next_game_another_scenario(struct aftermath_screen *after)
{
	if (plan_same_again(after))
		browser_open(after->layer.screen, &after->lists.catalogue,
			     (struct browsing){"The next scenario", FILE_SCENARIO,
					       after->same_again->ruleset, .done = chose_scenario,
					       .context = after});
}
