/*
 * Seeded random keys, clicks, pastes and resizes at each game. The program must keep answering,
 * draw its changes rightly, end cleanly, and leave a save that opens.
 */
#include <signal.h>
#include <string.h>

#include "monkey.h"

enum { ROUNDS = 70, KEYS_IN_A_ROUND = 8, LEAST_COMMANDS = 10 };

static void resume_game(void)
{
	ck_assert_int_eq(wait_for_exit(), 0);
	launch(80, 24, "test.game");
	see("Enter to the table");
	screen_text();
}

static void play_round(struct generator *dice)
{
	struct buffer keys = {0};

	if (random_below(dice, 2) == 0)
		give_command(dice);
	for (int i = 0; i < KEYS_IN_A_ROUND; i++)
		buffer_add(&keys, random_key(dice).text);
	/* The key bar and the menu can quit too. */
	if (press_and_compare(keys.bytes) == PROGRAM_QUIT)
		resume_game();
	buffer_free(&keys);
	if (random_below(dice, 10) > 0)
		return;
	int width = 80 + random_below(dice, 2) * random_below(dice, 100);

	resize(width, 24 + random_below(dice, 30));
}

START_TEST(random_keys_do_no_harm)
{
	struct generator dice = launch_for_monkey(_i);

	screen_text();
	for (int round = 0; round < ROUNDS; round++)
		play_round(&dice);
	kill(program_id(), SIGTERM);
	ck_assert_msg(wait_for_exit() == 0, "it ended badly: %.3000s",
		      strstr(take_output(), "The game is saved"));
	read_save("test.game");
	ck_assert_int_ge(session_entry_end(playing()), LEAST_COMMANDS);
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, random_keys_do_no_harm, 0, COUNT_OF(scenarios));
}
