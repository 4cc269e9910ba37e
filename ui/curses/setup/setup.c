/* The first steps of a new game: choosing a scenario, or one army and then another. */
#include "setup.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/plan.h"
#include "browser.h"
#include "curses/widgets/page.h"

/* A plan that is kept after Esc, and the choices that will reopen it. */
struct kept_plan {
	struct kept_plan *next;
	struct setups *owner;
	char *scenario;		       /* its source, or NULL for two armies */
	const struct ruleset *ruleset; /* of the two armies */
	char *armies[SECOND_SIDE + 1]; /* their sources, by side */
	struct plan *plan;
};

static void keep_text(char **kept, const char *text)
{
	free(*kept);
	*kept = memory_copy_text(text);
}

static struct kept_plan *kept_plan_for(struct setups *setups, const char *scenario,
				       const struct ruleset *ruleset)
{
	for (struct kept_plan *kept = setups->plans; kept; kept = kept->next)
		if (scenario ? kept->scenario && strcmp(kept->scenario, scenario) == 0
			     : kept->ruleset == ruleset)
			return kept;
	struct kept_plan *kept = memory_new(sizeof(*kept));

	*kept = (struct kept_plan){setups->plans, setups,
				   scenario ? memory_copy_text(scenario) : NULL, ruleset};
	setups->plans = kept;
	return kept;
}

/* Returns whether there is an edited plan. An unedited one is dropped, as its files may change. */
static bool resume(struct kept_plan *kept)
{
	if (kept->plan && plan_is_edited(kept->plan)) {
		plan_say(kept->plan, "This is as you left it.");
		return true;
	}
	plan_free(kept->plan);
	kept->plan = NULL;
	return false;
}

/* Opens the plan, or shows why there is none. Frees the problems. */
static void open_plan(struct screen *screen, struct kept_plan *kept, struct problems *problems)
{
	if (kept->plan)
		overview_open(screen, kept->plan, &kept->owner->catalogue);
	else
		page_show_problems(screen, "This game cannot be set up", problems);
	problems_free(problems);
}

static void chose_second_army(void *context, struct layer *browser, const struct listed_file *file)
{
	struct kept_plan *kept = context;
	const char *first_army = kept->owner->first_army;
	const char *sources[] = {NULL, first_army, file->source};
	struct problems problems = {0};
	bool resumed = resume(kept);

	if (!resumed)
		kept->plan = plan_from_armies(kept->ruleset, first_army, file->source, &problems);
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++)
		if (!resumed || strcmp(kept->armies[side], sources[side]) == 0 ||
		    plan_use_army(kept->plan, force_first(&kept->plan->game, side)->ref,
				  sources[side]))
			keep_text(&kept->armies[side], sources[side]);
	open_plan(browser->screen, kept, &problems);
}

static void chose_first_army(void *context, struct layer *browser, const struct listed_file *file)
{
	struct setups *setups = context;
	struct kept_plan *kept = kept_plan_for(setups, NULL, file->summary.ruleset);

	keep_text(&setups->first_army, file->source);
	browser_open(browser->screen, &setups->catalogue,
		     (struct browsing){"Second army", FILE_ARMY, kept->ruleset,
				       .start_at = kept->armies[SECOND_SIDE],
				       .enemy_of = setups->first_army, .done = chose_second_army,
				       .context = kept});
}

static void chose_scenario(void *context, struct layer *browser, const struct listed_file *file)
{
	struct setups *setups = context;
	struct problems problems = {0};

	if (!file) {
		browser_open(browser->screen, &setups->catalogue,
			     (struct browsing){"First army", FILE_ARMY,
					       .start_at = setups->first_army,
					       .done = chose_first_army, .context = setups});
		return;
	}
	struct kept_plan *kept = kept_plan_for(setups, file->source, NULL);

	if (!resume(kept))
		kept->plan = plan_from_scenario(file->source, &problems);
	open_plan(browser->screen, kept, &problems);
}

void setup_open(struct screen *screen, struct setups *setups)
{
	static const char help[] =
		"Pick a list for each side, and then a mission if you want one.\n"
		"Is your force on paper? Pick the nearest list. Next you can change its names, "
		"figures and units to match, and save it for another day.\n"
		"Or choose a scenario below, whose armies can be changed in the same way.";

	browser_open(screen, &setups->catalogue,
		     (struct browsing){"What are you playing?",
				       FILE_SCENARIO,
				       NULL,
				       {{"Two armies", help}},
				       .done = chose_scenario,
				       .context = setups});
}

void setups_free(struct setups *setups)
{
	while (setups->plans) {
		struct kept_plan *kept = setups->plans;

		setups->plans = kept->next;
		plan_free(kept->plan);
		free(kept->scenario);
		free(kept->armies[FIRST_SIDE]);
		free(kept->armies[SECOND_SIDE]);
		free(kept);
	}
	free(setups->first_army);
	catalogue_free(&setups->catalogue);
}
