/* The scoreboard follows a game that this test is playing, and so has locked. */
#include <stdio.h>
#include <string.h>

#include "saving.h"
#include "terminal_test.h"

START_TEST(it_follows_commands_undo_and_a_restart_and_never_writes)
{
	start_saved("a.game");
	launch(80, 24, "watch a.game");
	see("Phase 1");
	play("shock soviet/scouts 3");
	see("PINNED");
	play("undo");
	see_no("PINNED");
	stop_playing();
	resume("a.game");
	play("end-turn");
	see("End of Turn 1 · Stunned leaders");
	press("sxnuq");
	ck_assert_int_eq(wait_for_exit(), 0);
	assert_saved_in("a.game");
	ck_assert_int_eq(files_in_scratch(), 1);
}
END_TEST

START_TEST(it_says_when_the_save_has_gone_and_follows_it_when_it_is_back)
{
	start_saved("a.game");
	launch(80, 24, "watch a.game");
	see("Phase 1");
	remove(scratch_path("a.game").text);
	see("The saved game has gone");
	play("next");
	see("Phase 2");
	see_no("has gone");
	write_scratch_file("a.game", "rubbish\n");
	see("cannot be read");
}
END_TEST

START_TEST(it_shows_no_secret)
{
	struct problems problems = {0};

	start("outpost");
	ck_assert(session_save_as(playing(), scratch_path("a.game").text, &problems));
	play("answer 66; answer 66");
	launch(120, 40, "watch a.game");
	see("Bids");
	struct buffer before = {0};

	buffer_add(&before, screen_text());
	play("answer 7; set turn 2");
	see("Turn 2");
	play("undo");
	see_screen(buffer_text(&before));
	buffer_free(&before);
}
END_TEST

static void watch_at_80x24(const char *scenario)
{
	struct problems problems = {0};

	start(scenario);
	ck_assert(session_save_as(playing(), scratch_path("a.game").text, &problems));
	launch(80, 24, "watch a.game");
}

START_TEST(each_platoon_has_its_numbers_and_says_if_it_is_to_roll)
{
	watch_at_80x24("hill-farm");
	play("dice 55123; set german.points 8");
	see("│     ▄▄▄  A Platoon                ▄▄▄ │     ▄▄▄                          ▄▄▄ │\n"
	    "│     █▄█  ███████████████████      ▄▄█ │     █▄█  ██████████████████      █▄█ │\n"
	    "│     ▄▄█                           █▄▄ │     ▄▄█                          █▄█ │");
	see("█▄█   TO ROLL");
	play("dice 12344");
	see_no("TO ROLL");
	play("set a-platoon.force_morale 0");
	see("WITHDRAWN");
}
END_TEST

START_TEST(the_units_that_have_suffered_most_keep_their_rows)
{
	watch_at_80x24("battalions");
	play("answer 3; answer 3; deploy zug-2/squad-1; deploy zug-2/squad-2; deploy "
	     "zug-2/squad-3");
	play("deploy zug-3/squad-1; deploy zug-3/squad-2; shock zug-4/squad-3/rifles 11");
	see("Squad 3  █████│█░░░░│  PINNED");
	see("+2 units");
	see("Attached Americans");
	see("Zug 4");
	see_no("▼");
}
END_TEST

START_TEST(every_game_is_drawn_at_every_size)
{
	static const char *const games[] = {"crossroads",    "race-for-the-bridges",
					    "relay-station", "road-to-olmutz",
					    "names",	     "hill-farm",
					    "battalions"};
	static const int sizes[][2] = {{80, 24}, {100, 30}, {120, 40}, {200, 55}, {81, 90}};
	struct problems problems = {0};

	for (size_t game = 0; game < sizeof(games) / sizeof(*games); game++) {
		struct phrase name = phrase_format("%s.game", games[game]);

		start(games[game]);
		ck_assert(session_save_as(playing(), scratch_path(name.text).text, &problems));
		for (size_t i = 0; i < sizeof(sizes) / sizeof(*sizes); i++) {
			launch(sizes[i][0], sizes[i][1], phrase_format("watch %s", name.text).text);
			see("q quit");
			see("█");
			see_no("▼");
		}
	}
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, it_follows_commands_undo_and_a_restart_and_never_writes);
	tcase_add_test(tests, it_says_when_the_save_has_gone_and_follows_it_when_it_is_back);
	tcase_add_test(tests, it_shows_no_secret);
	tcase_add_test(tests, each_platoon_has_its_numbers_and_says_if_it_is_to_roll);
	tcase_add_test(tests, the_units_that_have_suffered_most_keep_their_rows);
	tcase_add_test(tests, every_game_is_drawn_at_every_size);
}
