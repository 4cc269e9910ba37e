/* Seeded random games, on the test scenario and on each that is built in. */
#include "adjutant/memory.h"
#include "playing.h"

static const char *const scenarios[] = {"skirmish",    "skirmish",     "crossroads", "sunken-lane",
					"frozen-mill", "canal-bridge", "tutorial",   "tutorial"};

START_TEST(random_games_hold_together)
{
	play_random_game(scenarios[_i], (unsigned)_i + 1, 400);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, random_games_hold_together, 0, COUNT_OF(scenarios));
}
