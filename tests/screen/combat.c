/* How few keys the rest of the fight takes. */
#include <string.h>

#include "terminal_test.h"

static void press_at_most(size_t most, const char *keys)
{
	ck_assert_uint_le(strlen(keys), most);
	press(keys);
}

START_TEST(a_hit_on_a_vehicle_takes_four_keys)
{
	launch_game("@combined");
	select_piece("red/panzer");
	press_at_most(4, "h22" ENTER);
	see("GUNNER DEAD");
	press("i");
	see("cannot fire");
}
END_TEST

START_TEST(a_hit_on_a_commander_is_on_his_vehicle)
{
	launch_game("@combined");
	select_piece("red/panzer/ace");
	press("h26" ENTER);
	see("GUN OUT");
}
END_TEST

START_TEST(a_close_combat_takes_fourteen_keys_at_most)
{
	launch_game("@combined");
	select_piece("blue/section");
	press_at_most(14, phrase_format("F%s" ENTER "2y" ENTER "21" ENTER "10" ENTER,
					tag_of("red/squad").text)
				  .text);
	see("thrown back");
	see("Press j");
	press("s");
	read_save("test.game");
	expect("red/squad/mg.figures", "2");
	expect("red/squad/mg.shock", "2");
	expect("blue/section/bren.figures", "2");
}
END_TEST

START_TEST(the_losers_shock_is_one_key_away)
{
	launch_game("@combined");
	press(":assault section squad dice 9 0" ENTER "20" ENTER);
	see("Press I");
	press("I1 0 0 2 3 0 4 0" ENTER);
	read_save("test.game");
	expect("red/squad/men.shock", "2");
}
END_TEST

static void begin_a_volley(void)
{
	launch_game("@ground");
	press(":enter squad hedge" ENTER ":fire section squad close" ENTER);
}

START_TEST(a_volley_of_seven_hits_on_a_section_takes_ten_keys)
{
	launch_game("@ground");
	select_piece("blue/section");
	press_at_most(
		10,
		phrase_format("f%s7" ENTER "12" ENTER "11" ENTER, tag_of("red/squad").text).text);
	read_save("test.game");
	expect("red/squad/mg.figures", "3");
	expect("red/squad/mg.shock", "2");
	expect("red/squad/men.figures", "4");
	expect("red/squad/men.shock", "1");
}
END_TEST

START_TEST(a_digit_in_a_targets_name_fires_nothing)
{
	launch_game("@ground");
	select_piece("blue/section");
	press("fsquad1");
	see("Nothing matches");
	read_save("test.game");
	expect("questions", "none");
}
END_TEST

START_TEST(a_volleys_questions_show_the_cover_and_ask_for_counts)
{
	begin_a_volley();
	see("Cover   LIGHT   4-5 Shock, 6 kill · Hedge");
	see("Hits: [_] and Enter, or all 13 faces");
	press("10" ENTER);
	see("5 hits on Squad MG in light cover");
	see("Kills: [_] Shock: [_] and Enter");
	press("1" ENTER);
	see("Type the Shock too");
	press("5" ENTER);
	see("5 hits cannot make 1 kill and 5 Shock");
}
END_TEST

START_TEST(all_the_faces_are_taken_in_place_of_a_count)
{
	begin_a_volley();
	press("1111111116654");
	see("Faces: 1111111116654");
	press(ENTER "64" ENTER "13" ENTER);
	read_save("test.game");
	expect("red/squad/mg.figures", "3");
	expect("red/squad/mg.shock", "1");
	expect("red/squad/men.figures", "5");
	expect("red/squad/men.shock", "0");
}
END_TEST

START_TEST(digits_that_could_be_counts_or_faces_are_not_guessed_at)
{
	launch_game("@ground");
	press(":effect recruits 2" ENTER "11" ENTER);
	see("Kills: 1, Shock: 1");
	see("Faces: 11");
	press(_i ? DOWN ENTER : ENTER);
	read_save("test.game");
	expect("red/recruits.figures", _i ? "3" : "2");
}
END_TEST

START_TEST(a_count_of_ten_is_parted_from_the_next_by_a_space)
{
	launch_game("@ground");
	press(":effect blue/section/rifles 12" ENTER "010" ENTER);
	see("too many digits");
	press("0 10" ENTER);
	read_save("test.game");
	expect("blue/section/rifles.shock", "10");
}
END_TEST

START_TEST(a_close_combat_shows_its_cover_and_both_players_dice)
{
	launch_game("@ground");
	press(":enter squad wall" ENTER);
	select_piece("blue/section");
	press("F");
	press_tag("red/squad");
	see("Defender's cover   HARD   Wall");
	press(ENTER "2n" ENTER);
	see("Defender's cover   HARD");
	see("Section attacks with 6 dice, against 13 for Squad");
	press("10" ENTER);
	see("Red: Close combat");
	see("Defender's cover   HARD");
}
END_TEST

START_TEST(a_drawn_close_combat_is_fought_again_on_a_key)
{
	launch_game("@combined");
	press(":assault section squad" ENTER "00" ENTER "h00");
	see("G fight again");
	press("G" ENTER);
	see("fights round 2");
	read_save("test.game");
	expect("questions", "assault");
}
END_TEST

START_TEST(a_squad_goes_under_a_bombardment_in_five_keys)
{
	launch_game("@combined");
	press(":place bombardment Stonk 3" ENTER);
	press_at_most(5, phrase_format("g%so", tag_of("red/squad").text).text);
	see("PINNED");
	read_save("test.game");
	expect("red/squad/men.under", "table/stonk");
}
END_TEST

static void launch_under_a_barrage(void)
{
	launch_game("@defences");
	press(":place bombardment Stonk 3 blue" ENTER ":under stonk squad-1 squad-2" ENTER);
	see("BARRAGE DUE");
}

START_TEST(a_phase_of_a_barrage_on_two_sections_takes_twelve_keys_at_most)
{
	launch_under_a_barrage();
	press_at_most(12, "z12030011");
	see_no("BARRAGE DUE");
	read_save("test.game");
	expect("questions", "none");
	expect("red/squad-1/mg.figures", "3");
	expect("red/squad-1/men.shock", "3");
	expect("red/squad-2/men.figures", "4");
	expect("table/stonk.rounds", "2");
}
END_TEST

START_TEST(it_takes_two_keys_if_the_program_rolls)
{
	launch_under_a_barrage();
	press("zrknn");
	see("BARRAGE DUE");
	press_at_most(2, "zr");
	see_no("BARRAGE DUE");
	read_save("test.game");
	expect("questions", "none");
	expect("table/stonk.rounds", "1");
}
END_TEST

START_TEST(an_observer_calls_on_one_key)
{
	launch_game("@defences");
	press("*" ENTER "4" ENTER "34" ENTER "5" ENTER);
	see("strays 5\"");
	press(phrase_format("c%s" ENTER ENTER, tag_of("red/squad-1").text).text);
	see("PINNED");
	see("BARRAGE DUE");
}
END_TEST

START_TEST(enter_alone_puts_nobody_under_a_barrage_and_a_tag_begins_the_choice)
{
	int enemy_row;
	int own_row;
	int column;

	launch_game("@defences");
	press("*" ENTER "4" ENTER "66" ENTER "c" ENTER ENTER);
	see("pick one");
	find_on_screen("pick one", &own_row, &column);
	find_on_screen("Squad 1  ", &enemy_row, &column);
	ck_assert_int_eq(enemy_row, own_row + 1);
	read_save("test.game");
	expect("questions", "under");
	press(phrase_format(ESCAPE "%s" ENTER ENTER, tag_of("red/squad-2").text).text);
	read_save("test.game");
	expect("red/squad-2/men.under", "table/bombardment");
}
END_TEST

START_TEST(a_long_result_keeps_its_losses)
{
	launch_under_a_barrage();
	press("z11111111");
	see("Squad 1 MG loses 1 man");
	see("Squad 2 Men loses 1 man");
}
END_TEST

START_TEST(a_close_combat_keeps_its_losses_and_its_winner)
{
	launch_game("@combined");
	press(":assault section squad" ENTER "32" ENTER "h11");
	see("loses 2 men");
	see("wins the close");
	see("thrown back");
}
END_TEST

START_TEST(a_form_shows_the_numbers_that_it_has_worked_out)
{
	launch_game("@tanks");
	select_piece("blue/gun");
	press(phrase_format("f%s" ENTER, tag_of("red/panzer").text).text);
	see("To hit    5");
	see("AP        9");
}
END_TEST

START_TEST(a_figure_is_named_once_and_is_not_given_by_the_roll_that_was_expected)
{
	launch_game("@defences");
	press("*");
	see("Rounds of a barrage: look this up");
	see_no("This needs a figure");
	press("34" ENTER);
	see("34 was not taken");
	press(ENTER "4" ENTER);
	see("Rounds of a barrage, from your book: 4.");
}
END_TEST

START_TEST(a_figure_that_cuts_in_takes_none_of_the_next_roll)
{
	launch_game("@defences");
	press(":fire section-1 red/squad-1 close" ENTER ":enter red/squad-1 bunker" ENTER);
	press("3" ENTER "12" ENTER);
	see("12 was not taken");
	read_save("test.game");
	expect("questions", "figure,to-hit");
}
END_TEST

START_TEST(fire_that_needs_a_figure_says_so_and_takes_no_roll)
{
	launch_game("@defences");
	press(":enter red/squad-1 bunker" ENTER);
	select_piece("blue/section-1");
	press(phrase_format("f%s" ENTER, tag_of("red/squad-1").text).text);
	see("Enter asks for a figure first");
	press("r43" ENTER);
	see("That roll was not taken");
	read_save("test.game");
	expect("questions", "none");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, fire_that_needs_a_figure_says_so_and_takes_no_roll);
	tcase_add_test(tests, a_figure_that_cuts_in_takes_none_of_the_next_roll);
	tcase_add_test(tests,
		       a_figure_is_named_once_and_is_not_given_by_the_roll_that_was_expected);
	tcase_add_test(tests, a_form_shows_the_numbers_that_it_has_worked_out);
	tcase_add_test(tests, a_close_combat_keeps_its_losses_and_its_winner);
	tcase_add_test(tests, a_long_result_keeps_its_losses);
	tcase_add_test(tests, enter_alone_puts_nobody_under_a_barrage_and_a_tag_begins_the_choice);
	tcase_add_test(tests, the_losers_shock_is_one_key_away);
	tcase_add_test(tests, a_hit_on_a_vehicle_takes_four_keys);
	tcase_add_test(tests, a_hit_on_a_commander_is_on_his_vehicle);
	tcase_add_test(tests, a_close_combat_takes_fourteen_keys_at_most);
	tcase_add_test(tests, a_volley_of_seven_hits_on_a_section_takes_ten_keys);
	tcase_add_test(tests, a_digit_in_a_targets_name_fires_nothing);
	tcase_add_test(tests, a_volleys_questions_show_the_cover_and_ask_for_counts);
	tcase_add_test(tests, all_the_faces_are_taken_in_place_of_a_count);
	tcase_add_test(tests, a_count_of_ten_is_parted_from_the_next_by_a_space);
	tcase_add_test(tests, a_close_combat_shows_its_cover_and_both_players_dice);
	tcase_add_loop_test(tests, digits_that_could_be_counts_or_faces_are_not_guessed_at, 0, 2);
	tcase_add_test(tests, a_drawn_close_combat_is_fought_again_on_a_key);
	tcase_add_test(tests, a_squad_goes_under_a_bombardment_in_five_keys);
	tcase_add_test(tests, a_phase_of_a_barrage_on_two_sections_takes_twelve_keys_at_most);
	tcase_add_test(tests, it_takes_two_keys_if_the_program_rolls);
	tcase_add_test(tests, an_observer_calls_on_one_key);
}
