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
	see("keep it for  3 Phases");
	press("nn");
	see("keep it for  1 Phase");
	see("capture 2 JOPs");
	see("hold it as Turn 2 ends");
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
	see("holds Farmhouse · may have won");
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

START_TEST(a_built_in_missions_countdown_is_never_cut_short)
{
	write_scratch_file(
		"a.yaml",
		"scenario: A\nmission: attack-and-defend\nsides:\n"
		"- {name: American, attacker: true, army: us-rifle, support_points: 1, "
		"force_morale: 9}\n"
		"- {name: German, army: german-infantry, support_points: 1, force_morale: 10}\n");
	launch(80, 24, "a.yaml --save test.game");
	see("Mission: Attack and Defend");
	see("or use B.");
	press(ENTER "nn:answer skip" ENTER "nn@2");
	see("American  holds Objective 2 · to win: keep it for  10 Phases");
	see("German    holds Objective 1 · to win: retake Objective 2 within 10 Phases");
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
	tcase_add_test(tests, a_built_in_missions_countdown_is_never_cut_short);
	tcase_add_test(tests, the_scoreboard_shows_them);
}
