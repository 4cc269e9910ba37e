/* What each side needs is always in view, and an objective is taken in two keys. */
#include "saving.h"
#include "terminal_test.h"

START_TEST(the_briefing_puts_victory_ahead_of_the_terrain)
{
	int victory;
	int terrain;
	int column;

	launch(80, 24, "frozen-mill --save test.game");
	see("Hold Mill as Turn 3 ends.");
	find_on_screen("How to win", &victory, &column);
	find_on_screen("Terrain", &terrain, &column);
	ck_assert_int_lt(victory, terrain);
}
END_TEST

START_TEST(two_keys_take_an_objective_and_the_countdown_runs_in_view)
{
	launch_game(source_path("tests/fixtures/objectives.yaml").text);
	see("holds Mill, Bridge · to win: hold out 9 Phases");
	press("@");
	see("2 British takes Bridge");
	press("2");
	see("keep Bridge for  3 Phases");
	press("nn");
	see("keep Bridge for  1 Phase");
	press("n");
	see("Has British won?");
	press("y");
	see("British wins a major victory");
	press(ESCAPE);
	see("holds Bridge · has won a major victory");
}
END_TEST

START_TEST(one_n_too_many_does_not_answer_for_the_players)
{
	launch_game("crossroads");
	see("@ take");
	press("@1Ennnnnnnnnnnn");
	see("Has British won?");
	see("holds Farmhouse · to win: hold it at a Turn End");
	press("p");
	see("British has not won");
}
END_TEST

START_TEST(phases_count_down_at_every_size)
{
	launch_game("canal-bridge");
	press("rr");
	see("hold out for 24 Phases");
	press("n");
	see("hold out for 23 more Phases");
	resize(200, 60);
	see("hold out for 23 more Phases, or break the enemy");
}
END_TEST

START_TEST(a_game_with_no_conditions_gives_up_no_room)
{
	int row;
	int column;

	launch_game(source_path("tests/fixtures/skirmish.yaml").text);
	find_on_screen("┌", &row, &column);
	ck_assert_int_eq(row, 1);
	press("@");
	see("nothing to take");
}
END_TEST

START_TEST(the_scoreboard_shows_them)
{
	struct problems problems = {0};

	start("frozen-mill");
	ck_assert(session_save_as(playing(), scratch_path("a.game").text, &problems));
	launch(80, 24, "watch a.game");
	see("German  holds Mill · to win: hold it as Turn 3 ends");
	play("take mill soviet");
	see("Soviet  holds Mill");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, the_briefing_puts_victory_ahead_of_the_terrain);
	tcase_add_test(tests, two_keys_take_an_objective_and_the_countdown_runs_in_view);
	tcase_add_test(tests, one_n_too_many_does_not_answer_for_the_players);
	tcase_add_test(tests, phases_count_down_at_every_size);
	tcase_add_test(tests, a_game_with_no_conditions_gives_up_no_room);
	tcase_add_test(tests, the_scoreboard_shows_them);
}
