/*
 * Random keys at the table, and random commands from phones while whatever the keys opened is still
 * open. The program must keep answering both, draw its changes rightly, end cleanly, and leave a
 * save that opens.
 */
#include <signal.h>

#include "monkey.h"
#include "sharing.h"

enum { ROUNDS = 150, MOST_KEYS = 4, MOST_TAPS = 3, LEAST_TAPS_TAKEN = 30 };

/* The first two seats: both sides, or a side and one of its platoons. */
static const char *const seats[] = {"one", "other", NULL};

static void share(void)
{
	press(ESCAPE ESCAPE ESCAPE ESCAPE ESCAPE "P");
	see("Scan your seat's code");
	scan_seats(seats);
}

/* Keys can stop the sharing, replace the links, and quit. */
static void press_and_recover(const char *keys)
{
	if (press_and_compare(keys) == PROGRAM_QUIT) {
		ck_assert_int_eq(wait_for_exit(), 0);
		launch(80, 24, "test.game");
		see("Enter to the table");
	}
	if (!is_listening() || phone_ask(*seats, "GET /state", "", NULL) != 200)
		share();
}

/* Each of these leaves something open, or half typed. */
static const char *random_opening(struct generator *dice)
{
	/* NOLINTBEGIN(bugprone-suspicious-missing-comma): some are several keys. */
	static const char *const openings[] = {" ",
					       " " DOWN DOWN ENTER,
					       "m",
					       "i",
					       "L",
					       "Lx",
					       "Lc",
					       "Lg",
					       "L" UP "c" TAB,
					       ":answer ",
					       (":set " TAB),
					       "?",
					       "R",
					       "C",
					       "g",
					       "64",
					       ENTER,
					       "f",
					       "F",
					       "B",
					       "K",
					       "=",
					       "t",
					       "h",
					       "b",
					       "P",
					       ">"};
	/* NOLINTEND(bugprone-suspicious-missing-comma) */

	return openings[random_below(dice, COUNT_OF(openings))];
}

static void write_tap(struct generator *dice, struct buffer *line)
{
	catch_up_with_save();
	const struct game *game = session_game(playing());
	int kind = random_below(dice, 20);

	if (kind < (game_is_over(game) ? 10 : 3))
		buffer_add(line, "undo");
	else if (kind == 10)
		buffer_add(line, "redo");
	else if (kind == 11)
		buffer_format(line, "revise %d",
			      1 + random_below(dice, 1 + session_entry_end(playing())));
	else if (kind == 12 && random_below(dice, 3) == 0)
		buffer_format(line, "win %s", piece_path(game, piece_at(game, FIRST_SIDE)).text);
	else
		random_command(game, dice, line);
}

/* Returns whether it changed the game. */
static bool tap(struct generator *dice)
{
	const char *seat = seats[random_below(dice, 2)];
	struct buffer line = {0};

	write_tap(dice, &line);
	int revision = phone_revision(seat);

	ck_assert_msg(
		phone_ask(seat, "POST /command", if_match(revision).text, buffer_text(&line)) != 0,
		"'%s' got no answer; the program wrote:\n%.20000s", buffer_text(&line),
		take_output());
	buffer_free(&line);
	return phone_revision(seat) != revision;
}

static int play_round(struct generator *dice)
{
	struct buffer keys = {0};
	int taken = 0;

	if (random_below(dice, 2) == 0)
		buffer_format(&keys, ESCAPE ESCAPE "%s", random_opening(dice));
	for (int left = random_below(dice, MOST_KEYS + 1); left > 0; left--)
		buffer_add(&keys, random_key(dice).text);
	press_and_recover(buffer_text(&keys));
	buffer_free(&keys);
	for (int left = 1 + random_below(dice, MOST_TAPS); left > 0; left--)
		taken += tap(dice);
	press_and_recover(random_key(dice).text);
	return taken;
}

START_TEST(keys_and_taps_together_do_no_harm)
{
	struct generator dice = launch_for_monkey(_i);
	int taken = 0;

	share();
	struct http_connection *stream = phone_follow(*seats);

	if (_i % 2)
		resize(160, 50);
	for (int round = 0; round < ROUNDS; round++) {
		taken += play_round(&dice);
		/* A stream that was not read would be cut off, which changes the title at some
		 * moment. */
		http_is_open(stream);
	}
	kill(program_id(), SIGTERM);
	ck_assert_msg(wait_for_exit() == 0, "it ended badly: %.3000s",
		      strstr(take_output(), "The game is saved"));
	http_close(stream);
	read_save("test.game");
	ck_assert_int_ge(taken, LEAST_TAPS_TAKEN);
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, keys_and_taps_together_do_no_harm, 0, COUNT_OF(scenarios));
}
