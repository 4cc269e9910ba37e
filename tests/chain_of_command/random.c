/* Seeded random games, on the test scenario and on each that is built in. */
#include "adjutant/memory.h"
#include "playing.h"
#include "random_command.h"

static const char *const scenarios[] = {"skirmish",    "skirmish",     "crossroads", "sunken-lane",
					"frozen-mill", "canal-bridge", "tutorial",   "tutorial",
					"combined",    "combined",     "combined",   "combined",
					"company",     "company",      "hill-farm",  "battalions",
					"battalions",  "battalions",   "tanks"};

START_TEST(random_games_hold_together)
{
	play_random_game(scenarios[_i], (unsigned)_i + 1, 400);
}
END_TEST

START_TEST(random_first_edition_games_hold_together)
{
	play_random_game("scenario: First\nrules: chain-of-command-1e\nterrain: normandy\nsides:\n"
			 "- {name: Blue, army: us-rifle}\n- {name: Red, army: british-rifle, "
			 "supports: [Sherman]}\n",
			 (unsigned)_i + 1, 400);
}
END_TEST

START_TEST(random_tank_fights_hold_together)
{
	random_favour((const char *const[]){"shoot", "enter", "damage", "undo", NULL});
	play_random_game("tanks", (unsigned)_i + 1, 200);
	random_favour(NULL);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, random_tank_fights_hold_together, 0, 8);
	tcase_add_loop_test(tests, random_first_edition_games_hold_together, 0, 2);
	tcase_add_loop_test(tests, random_games_hold_together, 0, COUNT_OF(scenarios));
}
