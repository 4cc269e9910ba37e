/* The list of games. A new game is a folder beside this file, and a line GAME(its_name) below. */
#include "adjutant/games.h"
#include "adjutant/memory.h"

/* clang-format off */
#define GAMES(GAME) \
	GAME(chain_of_command) \
	GAME(periods) \
	GAME(order_pool) \
	GAME(campaign) \
	/* end of the list */
/* clang-format on */

#define DECLARED(name) extern const struct ruleset name##_ruleset;
#define LISTED(name) &name##_ruleset,

GAMES(DECLARED)

static const struct ruleset *const rulesets[] = {GAMES(LISTED) NULL};

const struct ruleset *ruleset_at(int index)
{
	return index >= 0 && index < COUNT_OF(rulesets) ? rulesets[index] : NULL;
}

const struct ruleset *ruleset_find(const char *name)
{
	for (int i = 0; ruleset_at(i); i++)
		if (text_same_name(ruleset_at(i)->name, name))
			return ruleset_at(i);
	return NULL;
}
