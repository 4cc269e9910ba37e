/*
 * Seeded random keys from the end of a random game, through the aftermath and set-up, and into the
 * next game. The program must keep answering and end cleanly, and all that it saved must open.
 */
#include <glob.h>
#include <signal.h>

#include "adjutant/aftermath.h"
#include "monkey.h"

enum { COMMANDS_IN_A_GAME = 60, KEYS_ON_A_SCREEN = 25 };

enum finish { FINISH_WON, FINISH_DRAWN, FINISH_WITHDRAWN, FINISH_COUNT };

static void try_command(const char *line)
{
	struct outcome outcome = {0};

	session_run(playing(), line, &outcome);
	outcome_free(&outcome);
}

/* Plays a game without the screen, which is far quicker. */
static void finish_a_random_game(const char *scenario, enum finish finish, struct generator *dice)
{
	start(strchr(scenario, '/') ? "battalions" : scenario);
	const struct game *game = session_game(playing());

	for (int i = 0; i < COMMANDS_IN_A_GAME; i++) {
		struct buffer line = {0};

		random_command(game, dice, &line);
		try_command(buffer_text(&line));
		buffer_free(&line);
	}
	/* A side's first platoon always goes, since that leaves the others out of their places. */
	FOR_PIECES (force, game, 0, TRAIT_FORCE)
		if (finish == FINISH_WITHDRAWN &&
		    (force == piece_next(game, NULL, piece_side(game, force), TRAIT_PLATOON) ||
		     random_below(dice, 3) == 0))
			try_command(
				phrase_format("set %s.force_morale 0", piece_path(game, force).text)
					.text);
	const struct piece *winner = piece_at(game, FIRST_SIDE + random_below(dice, 2));

	if (!game_is_over(game))
		play(finish == FINISH_DRAWN
			     ? "draw"
			     : phrase_format("win %s", piece_path(game, winner).text).text);
}

/* Returns false if the keys made the program quit, as the key bar and the menu can. */
static bool press_random_keys(struct generator *dice)
{
	for (int i = 0; i < KEYS_ON_A_SCREEN; i++)
		if (press_and_compare(random_key(dice).text) == PROGRAM_QUIT)
			return false;
	return true;
}

static void expect_clean_exit(void)
{
	ck_assert_msg(wait_for_exit() == 0, "it ended badly: %.3000s", take_output());
}

static void stop_program(void)
{
	kill(program_id(), SIGTERM);
	expect_clean_exit();
}

/* Each visit starts from the game as it ended, since random keys may have undone its ending. */
static void visit(const char *keys, const char *arrival, struct generator *dice)
{
	int width = 80 + random_below(dice, 2) * random_below(dice, 100);

	write_scratch_file("test.game", session_text(playing()));
	launch(width, 24 + random_below(dice, 30), "test.game");
	see("Enter to the table");
	press(keys);
	see(arrival);
	if (press_random_keys(dice))
		stop_program();
	else
		expect_clean_exit();
	ck_assert_int_eq(program_run("check test.game", "")->status, 0);
}

/* Every list and game in it must open. Returns how many games it has. */
static size_t check_data_folder(void)
{
	glob_t files = {0};

	glob(scratch_path("data/adjutant/*.yaml").text, 0, NULL, &files);
	size_t lists = files.gl_pathc;

	glob(scratch_path("data/adjutant/*.game").text, GLOB_APPEND, NULL, &files);
	size_t games = files.gl_pathc - lists;

	for (size_t i = 0; i < files.gl_pathc; i++) {
		const struct program *check =
			program_run(phrase_format("check %s", files.gl_pathv[i]).text, "");

		ck_assert_msg(check->status == 0, "%s", buffer_text(&check->errors));
	}
	globfree(&files);
	return games;
}

START_TEST(random_keys_after_a_game_do_no_harm)
{
	struct generator dice = monkey_dice(_i);

	finish_a_random_game(scenarios[_i / FINISH_COUNT], (enum finish)(_i % FINISH_COUNT), &dice);
	bool goes_on = aftermath_is_due(session_game(playing()));

	if (goes_on) {
		visit(">", "After the game", &dice);
		visit(">n", "The survivors' lists are saved", &dice);
		visit(">s", "The next scenario", &dice);
		visit(">n" ENTER ENTER, "Turn 1", &dice);
	} else {
		visit(ENTER ESCAPE ">", "has no campaign", &dice);
	}
	ck_assert_uint_ge(check_data_folder(), goes_on);
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, random_keys_after_a_game_do_no_harm, 0,
			    FINISH_COUNT * COUNT_OF(scenarios));
}
