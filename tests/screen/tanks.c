/* A tank fight by keys: how few they are, and what the screen shows. */
#include <string.h>

#include "terminal_test.h"

/* Presses f and the target's tag, and then the rest. */
static void shoot_in_at_most(size_t most, const char *firer, const char *target, const char *rest)
{
	select_piece(firer);
	struct phrase keys = phrase_format("f%s%s", tag_of(target).text, rest);

	ck_assert_uint_le(strlen(keys.text), most);
	press(keys.text);
}

START_TEST(a_shot_with_real_dice_takes_fourteen_keys_at_most)
{
	launch_game("@tanks");
	shoot_in_at_most(14, "blue/gun", "red/panzer", "34" ENTER "4" ENTER "2" ENTER "2" ENTER);
	see("GUNNER DEAD");
	see("2 of 3");
}
END_TEST

START_TEST(so_does_one_at_its_side)
{
	launch_game("@tanks");
	shoot_in_at_most(14, "blue/tank", "red/panzer",
			 "\ts" ENTER "34" ENTER "4" ENTER "2" ENTER "6" ENTER);
	see("GUN OUT");
	press("L");
	see("side of Panzer");
}
END_TEST

START_TEST(a_shot_that_adjutant_rolls_takes_seven)
{
	write_scratch_file(
		"sure.yaml",
		"scenario: Sure\nrules:\n  base: chain-of-command\n  aim: {open: 2}\n"
		"  anti_tank: {aim-dice: 2, shock: 1, front: 1, side: 1, rear: 1, save: 6}\n"
		"sides:\n"
		"- {name: Blue, force_morale: 9, army: {units: [{name: Gun, figures: 3, ap: 6}]}}\n"
		"- name: Red\n  force_morale: 9\n"
		"  army: {units: [{name: Panzer, kind: vehicle, armour: 2}]}\n");
	launch_game("sure.yaml");
	shoot_in_at_most(7, "blue/gun", "red/panzer", ENTER "rrrr");
	see("support lost");
	read_save("test.game");
	expect("red/panzer.status", "wiped-out");
}
END_TEST

START_TEST(the_form_shows_the_odds_and_a_squad_uses_its_panzerfaust)
{
	launch_game("@tanks");
	shoot_in_at_most(3, "red/squad", "blue/tank", ENTER);
	see("Shoot at a vehicle");
	see("Squad Panzerfaust");
	see("83%");
	see("Wrecked");
	press(ENTER "m");
	see("misses");
	read_save("test.game");
	expect("red/squad/panzerfaust.uses", "0");
}
END_TEST

START_TEST(a_bomb_is_thrown_from_its_own_row)
{
	launch_game("@tanks");
	shoot_in_at_most(4, "blue/gammon-bomb", "red/halftrack", "3" ENTER);
	see("3 strikes");
}
END_TEST

START_TEST(a_roll_is_never_taken_for_a_rating)
{
	launch_game("@tanks");
	shoot_in_at_most(4, "blue/gun", "red/hunter", _i ? ENTER : "");
	see_no("your roll");
	press("43" ENTER "4" ENTER);
	see("That roll was not taken");
	read_save("test.game");
	expect("questions", "none");
	press(_i ? ENTER : ENTER ENTER);
	see("its armour");
	press(ESCAPE "3" ENTER);
	see("3 was not taken");
	read_save("test.game");
	expect("red/hunter.armour", "0");
	press(ENTER "5" ENTER);
	read_save("test.game");
	expect("red/hunter.armour", "5");
	expect("questions", "aim");
}
END_TEST

START_TEST(shock_on_a_tank_offers_the_look_up_and_holds_nothing_up)
{
	launch_game("@combined");
	select_piece("red/panzer");
	press("sss");
	see("Its crew may bail out. Press I to look it up.");
	press("I");
	see("Bailing out");
	press("1 2 3" ENTER);
	see("bails out on 3 Shock");
}
END_TEST

START_TEST(a_squad_boards_and_gets_out_by_keys)
{
	launch_game("@tanks");
	select_piece("red/squad");
	press(phrase_format("e%s" ENTER, tag_of("red/halftrack").text).text);
	see("Squad is in Halftrack");
	press("Z");
	see("Squad leaves Halftrack");
}
END_TEST

START_TEST(a_look_up_that_is_left_holds_nothing_up)
{
	launch_game("@combined");
	select_piece("red/panzer");
	press("sI");
	see("Bailing out: look this up");
	press(_i ? "n" : ESCAPE "n");
	see_no("the question first");
	read_save("test.game");
	expect("questions", "none");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, a_look_up_that_is_left_holds_nothing_up, 0, 2);
	tcase_add_test(tests, a_shot_with_real_dice_takes_fourteen_keys_at_most);
	tcase_add_test(tests, so_does_one_at_its_side);
	tcase_add_test(tests, a_shot_that_adjutant_rolls_takes_seven);
	tcase_add_test(tests, the_form_shows_the_odds_and_a_squad_uses_its_panzerfaust);
	tcase_add_test(tests, a_bomb_is_thrown_from_its_own_row);
	tcase_add_loop_test(tests, a_roll_is_never_taken_for_a_rating, 0, 2);
	tcase_add_test(tests, shock_on_a_tank_offers_the_look_up_and_holds_nothing_up);
	tcase_add_test(tests, a_squad_boards_and_gets_out_by_keys);
}
