/* The table screen with several platoons a side. */
#include <string.h>

#include "terminal_test.h"

START_TEST(every_platoon_shows_its_morale_and_whether_it_has_rolled)
{
	launch_game(source_path("tests/fixtures/company.yaml").text);
	see("1 A Platoon  Morale 9   CoC 0 to roll");
	see("2 B Platoon  Morale 10  CoC 0 to roll");
	press("55421" ENTER);
	see("B Platoon to roll 5 Command Dice.");
	see_no("CoC 2 to roll");
	press("66123" ENTER "12345" ENTER);
	see("CoC 2 sits out");
	read_save("test.game");
	expect("british/b-platoon.dice", "5,4,3,2,1");
}
END_TEST

START_TEST(any_piece_is_three_keys_away)
{
	start("battalions");
	FOR_PIECES (piece, session_game(playing()), 0, TRAIT_ON_TABLE & ~TRAIT_TERRAIN)
		ck_assert_uint_eq(strlen(piece->tag), 2);
	launch_game(source_path("tests/fixtures/battalions.yaml").text);
	press("3" ENTER "4" ENTER "g8");
	see("Go to Zug 4");
	see("8a Feldwebel");
	press("dss"
	      "g22+");
	read_save("test.game");
	expect("german/zug-4/squad-1/mg42.shock", "2");
	expect("british/2-platoon.points", "15");
	for (const char *const *row = (const char *[]){"FM 11", "FM 3", "FM 2", "6 Zug 2",
						       "7 Zug 3", "8 Zug 4", NULL};
	     *row; row++)
		see(*row);
}
END_TEST

START_TEST(the_numbers_of_a_lone_side_have_tags_too)
{
	launch_game(source_path("tests/fixtures/company.yaml").text);
	press("g");
	see("[02]0");
	press("02+");
	read_save("test.game");
	expect("german.points", "1");
}
END_TEST

START_TEST(arrows_go_from_one_platoon_into_the_next)
{
	launch_game(source_path("tests/fixtures/company.yaml").text);
	press("g1" ENTER);
	for (int i = 0; i < 30 && !strstr(screen_text(), "2a Lieutenant"); i++)
		press(DOWN);
	see("▸2 B Platoon");
	see_no("1a Lieutenant");
	press(UP);
	see("1a Lieutenant");
}
END_TEST

START_TEST(a_tall_screen_opens_several_platoons)
{
	launch_game(source_path("tests/fixtures/company.yaml").text);
	resize(120, 40);
	see("1a Lieutenant");
	see("2a Lieutenant");
}
END_TEST

START_TEST(the_test_for_a_lost_platoon_takes_a_number)
{
	launch_game(source_path("tests/fixtures/company.yaml").text);
	press(":set a-platoon.force_morale 1" ENTER "g1ax"
	      "1" ENTER);
	see("WITHDRAWN");
	see("B Platoon: Force Morale test");
	press("2" ENTER);
	read_save("test.game");
	expect("british/b-platoon.force_morale", "8");
}
END_TEST

START_TEST(a_platoons_digit_narrows_a_chooser_to_its_pieces)
{
	launch_game("hill-farm");
	press("gDf2");
	see("▸ 2c B Platoon 2\" mortar");
	see_no("A Platoon");
	press("g");
	see("Target    2g Section 1 Bren");
}
END_TEST

START_TEST(a_chooser_starts_in_the_selected_platoon)
{
	launch_game("hill-farm");
	press("g2bA" DOWN);
	see("▸ 2c B Platoon 2\" mortar");
	press(ESCAPE "Bs");
	see("▸ Platoon  B Platoon");
	press(ESCAPE "gBBs");
	see("▸ Platoon  A Platoon");
}
END_TEST

START_TEST(a_question_takes_a_platoons_tag)
{
	launch_game("hill-farm");
	press("n66661" ENTER "n3" ENTER);
	see("2q B Platoon Jump-Off Point 1");
	press("2q" ENTER);
	see("B Platoon Jump-Off Point 1 is blocked");
}
END_TEST

START_TEST(the_offer_to_remove_a_jump_off_point_spares_the_selection)
{
	launch_game("hill-farm");
	press(":set b-platoon.force_morale 3" ENTER "g2ax-1" ENTER);
	see("Press J");
	see("German picks a Jump-Off Point.");
	press("g1eJ" ENTER DOWN);
	see("▸ 2q B Platoon Jump-Off Point 1");
	press(DOWN ENTER);
	see("German picks B Platoon Jump-Off Point 2");
	see_no("German picks a Jump-Off Point.");
	press("X");
	see("A Platoon Section 1 is taken off the table.");
}
END_TEST

START_TEST(platoons_that_go_again_are_all_named)
{
	launch_game(source_path("tests/fixtures/battalions.yaml").text);
	press("3" ENTER "4" ENTER "66661" ENTER "123" ENTER "1234" ENTER "66123" ENTER);
	see("Event, then 1, 4 again");
}
END_TEST

START_TEST(resuming_says_who_has_withdrawn)
{
	launch_game("hill-farm");
	press("g2eb:set a-platoon.force_morale 0" ENTER "q");
	ck_assert_int_eq(wait_for_exit(), 0);
	launch(80, 24, "test.game");
	see("│ A Platoon          WITHDRAWN");
	see("│ Section 1 Rifles  6 men");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, every_platoon_shows_its_morale_and_whether_it_has_rolled);
	tcase_add_test(tests, any_piece_is_three_keys_away);
	tcase_add_test(tests, the_numbers_of_a_lone_side_have_tags_too);
	tcase_add_test(tests, arrows_go_from_one_platoon_into_the_next);
	tcase_add_test(tests, a_tall_screen_opens_several_platoons);
	tcase_add_test(tests, the_test_for_a_lost_platoon_takes_a_number);
	tcase_add_test(tests, a_platoons_digit_narrows_a_chooser_to_its_pieces);
	tcase_add_test(tests, a_chooser_starts_in_the_selected_platoon);
	tcase_add_test(tests, a_question_takes_a_platoons_tag);
	tcase_add_test(tests, the_offer_to_remove_a_jump_off_point_spares_the_selection);
	tcase_add_test(tests, platoons_that_go_again_are_all_named);
	tcase_add_test(tests, resuming_says_who_has_withdrawn);
}
