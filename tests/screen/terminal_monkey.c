/*
 * Seeded random keys, clicks, pastes and resizes at each game. The program must keep answering,
 * draw its changes rightly, end cleanly, and leave a save that opens. MONKEY_SEED tries other keys.
 */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "random_command.h"
#include "terminal_test.h"

enum { ROUNDS = 70, KEYS_IN_A_ROUND = 8, LEAST_COMMANDS = 10 };

static const char *const scenarios[] = {"crossroads",	 "hold-the-ridge",
					"relay-station", "road-to-olmutz",
					"hill-farm",	 "tests/fixtures/battalions.yaml"};

static struct phrase random_key(struct generator *dice)
{
	static const char *const common[] = {
		ENTER,	   ENTER,     ENTER,	 ENTER,	  ENTER,     DOWN,     DOWN,
		UP,	   LEFT,      RIGHT,	 TAB,	  BACKSPACE, " ",      "n",
		"n",	   "r",	      "1",	 "6",	  "é",	     "東",     "\xE2",
		PAGE_DOWN, "\033[5~", "\033[3~", "\027",  "\033[Z",  "\033OH", "\033OF",
		ESCAPE,	   ESCAPE,    ESCAPE,	 "\033b", "\033f"};
	int kind = random_below(dice, 20);
	int letter = ' ' + random_below(dice, '~' - ' ' + 1);
	int button = random_below(dice, 3) ? 0 : 64 + random_below(dice, 2);
	int column = 1 + random_below(dice, 90);
	int row = 1 + random_below(dice, 30);

	if (kind == 0)
		return phrase_format("\033[<%d;%d;%dM", button, column, row);
	if (kind == 1)
		return phrase_format("\033[200~%c \"%d\r東\033[201~", letter, column);
	if (kind < 9 && letter != 'q')
		return phrase_format("%c", letter);
	return phrase_format("%s", common[random_below(dice, COUNT_OF(common))]);
}

/* Keys alone would seldom get far into a game. */
static void give_command(struct generator *dice)
{
	struct buffer line = {0};

	read_save("test.game");
	random_command(session_game(playing()), dice, &line);
	press(ESCAPE ESCAPE ESCAPE ":");
	paste(buffer_text(&line));
	press(ENTER);
	screen_text();
	buffer_free(&line);
}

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
	const char *chosen = getenv("MONKEY_SEED");
	struct generator dice = {.seed = (chosen ? strtoull(chosen, NULL, 10) : 1) * 10 +
					 (unsigned)_i};

	launch_game(strchr(scenarios[_i], '/') ? source_path(scenarios[_i]).text : scenarios[_i]);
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
