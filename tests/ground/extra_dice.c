/* Extra dice and re-rolls: who earns them, how they are asked for, and how they are revised. */
#include "playing.h"
#include "program.h"

START_TEST(each_six_from_the_rifles_earns_one_die_and_no_more)
{
	start("garands");
	play("fire squad column close");
	assert_has(look_up("question.text").text, "The first 5 are semi-auto rifle dice");
	play("answer 661146611");
	expect("questions", "to-hit");
	assert_has(look_up("question.text").text, "5 hits on Column so far: roll 2 extra dice");
	refused("answer hits 3", "0 to 2");
	play("answer 61");
	said("6 hits in all");
	expect("questions", "effect");
	play("undo; answer hits 2");
	said("7 hits");
}
END_TEST

START_TEST(the_bars_sixes_earn_nothing)
{
	start("garands");
	play("fire squad column close; answer 111116666");
	expect("questions", "effect");
}
END_TEST

START_TEST(a_count_of_hits_is_one_step_and_must_be_possible)
{
	start("garands");
	play("fire squad column close");
	refused("answer hits 15", "0 to 14");
	play("answer hits 14");
	expect("questions", "effect");
}
END_TEST

START_TEST(the_odds_count_the_extra_dice)
{
	start("garands");
	play("odds fire squad column close");
	expect("result.kills", phrase_format("%.7f", (4 + 5 * 7 / 6.0) / 2 / 3).text);
}
END_TEST

START_TEST(lost_dice_and_the_players_own_are_shared_in_proportion)
{
	start("garands");
	play("fire rifles column close dice 7");
	expect("question.batch_1_dice", "7");
	play("undo; fire squad column close dice 18");
	expect("question.batch_1_dice", "10");
	play("undo; shock rifles 8; fire squad column close");
	expect("result.dice", "2");
	expect("question.batch_1_dice", "0");
	play("undo; undo; shock rifles 2; fire squad column close");
	expect("question.batch_1_dice", "4");
}
END_TEST

START_TEST(house_weapons_each_have_their_own_batch)
{
	start("garands");
	play("fire mixed column close");
	assert_has(look_up("question.text").text, "The next 2 are carbine dice: each 1 is rolled");
	play("answer 61611");
	assert_has(look_up("question.text").text, "roll 2 more dice");
	play("answer skip; set others.arms repeater");
	refused("fire mixed column close", "one by one");
	refused("fire rifles column close dice 501", "more than 1000 dice");
}
END_TEST

START_TEST(both_rolls_are_kept_in_a_revision)
{
	start("garands");
	play("label column A; fire rifles column close dice 60; answer roll");
	said("in all");
	struct phrase effect = look_up("question.text");

	play("revise 1 label column B");
	assert_phrase(look_up("question.text"), effect.text);
	play("answer skip; fire rifles column close; answer 6611; answer 41; answer 555; revise 1");
	expect("german/column.figures", "17");
	expect("questions", "none");
}
END_TEST

/* This save was made before extra dice were rolled. Its four volleys are typed with 6s, rolled with
 * 6s, counted with more hits than dice, and not yet answered. */
static void open_old_save(void)
{
	struct problems problems = {0};
	struct buffer text = {0};

	read_source_file("tests/fixtures/garands-1.game", &text);
	start_session(
		session_parse("old", buffer_text(&text), text.length, SESSION_READ, &problems));
	buffer_free(&text);
}

START_TEST(an_old_saves_open_volley_can_be_answered)
{
	open_old_save();
	play("answer 6611");
	expect("questions", "effect");
	play("undo; answer hits 6; undo; answer roll");
	said("To hit");
}
END_TEST

START_TEST(an_old_saves_volleys_replay_as_they_were_rolled)
{
	open_old_save();
	struct phrase figures = look_up("german/column.figures");
	struct phrase shock = look_up("german/column.shock");

	play("revise 1 fire us/squad/rifles german/column close needs 4");
	expect("german/column.figures", figures.text);
	expect("german/column.shock", shock.text);
	expect("questions", "to-hit");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, each_six_from_the_rifles_earns_one_die_and_no_more);
	tcase_add_test(tests, the_bars_sixes_earn_nothing);
	tcase_add_test(tests, a_count_of_hits_is_one_step_and_must_be_possible);
	tcase_add_test(tests, the_odds_count_the_extra_dice);
	tcase_add_test(tests, lost_dice_and_the_players_own_are_shared_in_proportion);
	tcase_add_test(tests, house_weapons_each_have_their_own_batch);
	tcase_add_test(tests, both_rolls_are_kept_in_a_revision);
	tcase_add_test(tests, an_old_saves_open_volley_can_be_answered);
	tcase_add_test(tests, an_old_saves_volleys_replay_as_they_were_rolled);
}
