#include "onward.h"

#include "adjutant/memory.h"
#include "adjutant/unload.h"
#include "curses/setup/browser.h"
#include "curses/setup/overview.h"
#include "curses/setup/plan/next_scenario.h"
#include "curses/setup/plan/sources.h"
#include "curses/widgets/page.h"
#include <stdlib.h>
#include <string.h>

static const char cannot[] = "The next game cannot be set up";

/* Saves the lists, and plans the last game's scenario with them. */
static bool plan_same_again(struct desk *desk)
{
	struct returns *returns = &desk->returns;
	const struct game *game = session_game(returns->session);
	struct problems problems = {0};

	if (!returns_save(returns))
		return false;
	if (desk->same_again && desk->planned_after == returns->files_written)
		return true;
	struct node *scenario = unload_scenario(game->setup);

	for (const struct force_return *force = returns->forces;
	     force < returns->forces + returns->count; force++)
		node_set(plan_owner_node(scenario, game, force->aftermath.losses.force), "army",
			 node_copy(force->saved));
	plan_free(desk->same_again);
	plan_free(desk->sequel);
	desk->sequel = NULL;
	desk->planned_after = returns->files_written;
	desk->same_again = plan_from_tree(scenario, &problems);
	if (!desk->same_again)
		page_show_problems(desk->layer.screen, cannot, &problems);
	node_free(scenario);
	problems_free(&problems);
	return desk->same_again != NULL;
}

void onward_same_scenario(struct desk *desk)
{
	if (!plan_same_again(desk))
		return;
	plan_say(desk->same_again, "The survivors' lists are saved. Pick supports afresh, or press "
				   "Enter to begin. For another scenario, press Esc and then s.");
	overview_open(desk->layer.screen, desk->same_again, &desk->returns.catalogue);
}

static void chose_scenario(void *context, struct layer *browser, const struct listed_file *file)
{
	struct desk *desk = context;
	struct problems problems = {0};

	if (!desk->sequel || strcmp(desk->sequel_source, file->source) != 0) {
		plan_free(desk->sequel);
		free(desk->sequel_source);
		desk->sequel = plan_for_next_scenario(desk->same_again, file->source, &problems);
		desk->sequel_source = memory_copy_text(file->source);
	}
	if (desk->sequel) {
		plan_say(desk->sequel, "The survivors' lists are saved, and take the place of this "
				       "scenario's armies.");
		overview_open(browser->screen, desk->sequel, &desk->returns.catalogue);
	} else {
		page_show_problems(browser->screen, cannot, &problems);
	}
	problems_free(&problems);
}

void onward_another_scenario(struct desk *desk)
{
	if (plan_same_again(desk))
		browser_open(desk->layer.screen, &desk->returns.catalogue,
			     (struct browsing){"The next scenario", FILE_SCENARIO,
					       desk->same_again->ruleset, .done = chose_scenario,
					       .context = desk});
}
