/* A run of Shock, rally and kill keys on one unit. */
#include <string.h>

#include "keying.h"
#include "saving.h"

#define SCOUTS "soviet/scouts"
#define RIFLES "soviet/section-1/rifles"

START_TEST(a_stray_shock_is_taken_back_with_its_pin)
{
	start("skirmish");
	press_keys(SCOUTS, "sss");
	expect(SCOUTS ".status", "pinned");
	press_keys(SCOUTS, "S");
	expect(SCOUTS ".status", "normal");
	press_keys(SCOUTS, "SS");
	expect(SCOUTS ".deployed", "false");
}
END_TEST

START_TEST(it_makes_one_test_and_one_step)
{
	start("skirmish");
	press_keys(SCOUTS, "ssxx");
	expect("questions", "team-wiped-out");
	assert_has(press_keys(SCOUTS, "x").text, "has left the table");
	refused("revise 2", "the last is 1");
}
END_TEST

START_TEST(it_can_rally_one_team_and_hit_another)
{
	start("skirmish");
	play("shock soviet/section-1/lmg 2");
	press_keys("soviet/section-1/lmg", "S");
	press_keys(RIFLES, "xs");
	expect("soviet/section-1/lmg.shock", "1");
	expect(RIFLES ".figures", "5");
	play("revise 2");
	expect("soviet/section-1/lmg.shock", "2");
	expect(RIFLES ".figures", "6");
}
END_TEST

START_TEST(undo_takes_back_one_key_even_after_a_restart)
{
	start_saved("test.game");
	press_keys(RIFLES, "sssx");
	resume("test.game");
	play("undo");
	said("Undid: Kill on Section 1 Rifles.");
	expect(RIFLES ".figures", "6");
	expect(RIFLES ".shock", "3");
	play("undo");
	expect(RIFLES ".shock", "2");
	play("redo; redo");
	expect(RIFLES ".figures", "5");
	play("undo; undo; undo; undo");
	refused("undo", "nothing to undo");
}
END_TEST

START_TEST(a_refusal_speaks_of_the_team_as_it_now_is)
{
	start("skirmish");
	play("shock scouts 2");
	assert_phrase(press_keys(SCOUTS, "SSS"), "Scouts has no Shock to rally.");
	expect(SCOUTS ".shock", "0");
}
END_TEST

START_TEST(it_adds_up_while_another_seat_plays_on_other_units)
{
	start("skirmish");
	for (int i = 0; i < 3; i++) {
		sign_as(FIRST_SIDE);
		press_keys(RIFLES, "x");
		sign_as(SECOND_SIDE);
		press_keys("german/squad-1/rifles", i == 0 ? "s" : "x");
	}
	expect("soviet/section-1/sergeant.check", "3");
	expect("german/squad-1/corporal.check", "2");
	expect("german/squad-1/rifles.shock", "1");
	refused("revise 3", "the last is 2");
}
END_TEST

static const struct {
	int seat;
	const char *command;
} endings[] = {
	{FIRST_SIDE, "mark german/panzerschreck moved"},
	{FIRST_SIDE, "note Ouch"},
	{SECOND_SIDE, "mark scouts moved"},
	{SECOND_SIDE, "next"},
};

START_TEST(what_comes_after_it_has_ended_is_a_real_rally)
{
	start("skirmish");
	sign_as(FIRST_SIDE);
	press_keys(SCOUTS, "sss");
	sign_as(endings[_i].seat);
	give(endings[_i].command);
	sign_as(FIRST_SIDE);
	press_keys(SCOUTS, "S");
	expect(SCOUTS ".shock", "2");
	expect(SCOUTS ".status", "pinned");
}
END_TEST

START_TEST(a_question_stays_the_same_question_as_the_burst_grows)
{
	start("skirmish");
	press_keys(SCOUTS, "ssss");
	struct question asked = *question_next(session_game(playing()), NULL);

	press_keys(SCOUTS, "s");
	ck_assert(questions_are_same(&asked, question_next(session_game(playing()), NULL)));
	play("undo; undo; shock scouts");
	expect("questions", "team-breaks");
	ck_assert(!questions_are_same(&asked, question_next(session_game(playing()), NULL)));
}
END_TEST

START_TEST(a_very_long_run_of_keys_loses_none)
{
	start("skirmish");
	for (int i = 0; i < 40; i++)
		assert_phrase(press_keys("soviet/tank", "ssS"), "");
	expect("soviet/tank.shock", "40");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_stray_shock_is_taken_back_with_its_pin);
	tcase_add_test(tests, it_makes_one_test_and_one_step);
	tcase_add_test(tests, it_can_rally_one_team_and_hit_another);
	tcase_add_test(tests, undo_takes_back_one_key_even_after_a_restart);
	tcase_add_test(tests, a_refusal_speaks_of_the_team_as_it_now_is);
	tcase_add_test(tests, it_adds_up_while_another_seat_plays_on_other_units);
	tcase_add_loop_test(tests, what_comes_after_it_has_ended_is_a_real_rally, 0, 4);
	tcase_add_test(tests, a_question_stays_the_same_question_as_the_burst_grows);
	tcase_add_test(tests, a_very_long_run_of_keys_loses_none);
}
