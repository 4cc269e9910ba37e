/* Random games of Periods, Order Pool and Map Campaign. */
#include "adjutant/memory.h"
#include "playing.h"

enum { SEEDS = 3, COMMANDS = 500 };

static const char *const scenarios[] = {
	"meeting",  "race-for-the-bridges", "hold-the-ridge", "outpost", "relay-station",
	"frontier", "road-to-olmutz",
};

START_TEST(random_games_hold_the_properties)
{
	play_random_game(scenarios[_i / SEEDS], (unsigned)_i + 1, COMMANDS);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, random_games_hold_the_properties, 0,
			    SEEDS * COUNT_OF(scenarios));
}
