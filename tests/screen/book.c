/* "Use my book": choosing the rules, changing their tables on screen, and saving house rules. */
#include "adjutant/memory.h"
#include "setting_up.h"

#define BACK_TAB "\033[Z"
#define MY_BOOK "title: My book\nbase: chain-of-command\n"

static void open_book(void)
{
	press("m");
	see("t new result table");
}

static void start_book(void)
{
	set_up_armies();
	open_book();
}

static void leave_grid(void)
{
	press(ESCAPE);
	see("t new result table");
}

static void find(const char *title)
{
	press(phrase_format("/%s" ENTER, title).text);
}

static void expect_book(const char *text)
{
	screen_text();
	expect_saved("book-chain-of-command.yaml", text);
}

static void save_and_expect(const char *name, const char *text)
{
	press("s" ENTER);
	see("Saved for next time");
	expect_saved(name, text);
}

/* Each byte of these is one key. */
static void press_at_most(const char *keys, int most)
{
	ck_assert_int_le((int)strlen(keys), most);
	press(keys);
}

static void begin_with_morale(void)
{
	back_to_overview();
	press(LEFT DOWN DOWN DOWN DOWN DOWN "9" ENTER RIGHT "9" ENTER);
	begin_game();
	press(ENTER);
}

static void run_command(const char *command)
{
	press(phrase_format(":%s" ENTER, command).text);
}

START_TEST(the_first_edition_is_chosen_and_may_be_a_base)
{
	set_up_armies();
	press("h" DOWN ENTER);
	see("Rules: First edition.");
	open_book();
	see_no("1st");
	see_no("✓");
	press(ENTER "001111"
		    "3");
	leave_grid();
	save_and_expect("my-book.yaml", "title: My book\nbase: chain-of-command-1e\n"
					"morale_tests:\n  section-wiped-out: [3, 1, 1, 2, 2, 2]\n");
}
END_TEST

START_TEST(a_first_edition_scenario_has_no_house_rules)
{
	write_scratch_file("old.yaml",
			   "scenario: Old days\nrules: chain-of-command-1e\n"
			   "sides: [{name: A, army: british-rifle}, {name: B, army: us-rifle}]\n");
	set_up_scenario("Old days");
	see("First edition");
	open_book();
	find("Random Events");
	see("Stray barrage");
	see_no("✓");
}
END_TEST

START_TEST(a_morale_row_is_eight_keys_from_the_overview)
{
	set_up_armies();
	press_at_most("m" ENTER "112233", 8);
	see("team wiped out         1  1  2  2  3  3 ✓");
	press_at_most("222333", 6);
	leave_grid();
	save_and_expect("my-book.yaml", MY_BOOK "morale_tests:\n"
						"  team-wiped-out: [1, 1, 2, 2, 3, 3]\n"
						"  section-wiped-out: [2, 2, 2, 3, 3, 3]\n");
}
END_TEST

START_TEST(numbers_of_two_digits_are_typed_or_pasted)
{
	start_book();
	press(DOWN ENTER "789101112");
	paste("9, 9, 10, 10, 11, 11");
	press(ENTER "10" ENTER);
	leave_grid();
	save_and_expect("my-book.yaml", MY_BOOK "starting_morale:\n"
						"  green: [7, 8, 9, 10, 11, 12]\n"
						"  regular: [9, 9, 10, 10, 11, 11]\n"
						"  elite: [10, 9, 10, 11, 11, 11]\n");
}
END_TEST

START_TEST(a_refused_number_holds_the_cursor)
{
	start_book();
	find("To hit");
	press(ENTER "29");
	see("Close cannot be '9'; give a whole number from 1 to 7.");
	press("4" BACKSPACE BACKSPACE "34");
	see("Close: 2 3 4.");
}
END_TEST

static const char *const morale_keys[] = {"", "c", ENTER "001111" LEFT};

START_TEST(a_table_that_is_entered_or_confirmed_loses_its_label_in_play)
{
	start_book();
	press(morale_keys[_i]);
	begin_with_morale();
	run_command("kill british/piat 2");
	see("Force Morale test");
	press("3" ENTER);
	see("rolled 3 for team wiped out");
	ck_assert_int_eq(strstr(screen_text(), "1st ed.") != NULL, _i == 0);
}
END_TEST

START_TEST(a_six_row_table_is_44_keys)
{
	static const char file[] = MY_BOOK "tables:\n"
					   "  mines:\n"
					   "    title: Mines\n"
					   "    dice: 1d6\n"
					   "    rows:\n"
					   "      1: {}\n"
					   "      2: {shock: 1}\n"
					   "      3: {shock: 1, mark: engine-damaged}\n"
					   "      4: {shock: 2, mark: driver-dead}\n"
					   "      5: {shock: 2, stuck: true}\n"
					   "      6: {wreck: true, leader: killed}\n";

	start_book();
	press_at_most("tMines" ENTER ENTER ENTER "1s" ENTER "1s engi" ENTER "2s dr de" ENTER
		      "2s good" ENTER "wr,kil" ENTER,
		      44);
	see("Mines is as you entered it.");
	see("2 Shock, Driver dead");
	save_and_expect("my-book.yaml", file);
}
END_TEST

START_TEST(ranges_repeats_and_words_make_a_table_that_is_applied_in_play)
{
	start_book();
	press("tPanic" ENTER "2d6" ENTER LEFT "2-9" ENTER "2 shock, -overwatch, tact" TAB
	      "Run, all of you" ENTER "1k" ENTER "\"\"");
	see("10-12");
	begin_with_morale();
	run_command("consult panic british/section-1/rifles");
	run_command("answer 3 4");
	see("Run, all of you");
	read_save("test.game");
	expect("british/section-1/rifles.shock", "2");
}
END_TEST

static const struct {
	const char *keys;
	const char *reason;
	const char *still_there;
} refusals[] = {
	{"1s, imobilised" ENTER, "Did you mean Immobilised?", "1s, imobilised"},
	{"driver" ENTER, "'driver' could be Driver panics or Driver dead.", "driver  "},
	{"999 shock" ENTER, "Shock cannot be '999'", "999 shock"},
	{"wrecked" ENTER LEFT "1-3" ENTER, "1-3 overlaps the row for 1", "Wrecked"},
	{LEFT "5-7" ENTER, "1d6 cannot give 7", "5-7"},
	{UP "2d100" ENTER, "more than 100 totals", "2d100"},
	{"wrecked" UP "2d6" ENTER ESCAPE, "2d6 gives only 2 to 12.", "Wrecked"},
};

START_TEST(a_bad_table_is_refused_and_nothing_typed_is_lost)
{
	start_book();
	press("tBad" ENTER ENTER);
	press(refusals[_i].keys);
	see(refusals[_i].reason);
	see(refusals[_i].still_there);
	see("New result table");
}
END_TEST

START_TEST(totals_may_be_below_zero)
{
	start_book();
	press("tDrift" ENTER "1d3-2" ENTER TAB "Left" ENTER ENTER TAB "Right" ENTER);
	see("-1   33%  Left");
	see("1    33%  Right");
}
END_TEST

START_TEST(a_built_in_table_is_changed_and_put_back)
{
	start_book();
	find("leader-hit");
	press(ENTER DOWN BACK_TAB "2" ENTER DOWN "fit" ESCAPE);
	see("Leader hit is as you entered it.");
	save_and_expect("my-book.yaml", MY_BOOK "tables:\n"
						"  leader-hit:\n"
						"    title: Leader hit\n"
						"    dice: 1d6\n"
						"    rows:\n"
						"      1: {leader: killed}\n"
						"      2: {leader: stunned}\n"
						"      3: {leader: fit}\n"
						"      4-6: {leader: wounded}\n");
	press("d");
	see("2-3");
	press("ttank-1" ENTER);
	see("This will replace the table Tank with 1 net hit.");
	press(ENTER LEFT "1+" ENTER "3s" ENTER);
	expect_book("base: chain-of-command\ntables:\n"
		    "  tank-1:\n"
		    "    title: Tank with 1 net hit\n"
		    "    dice: 1d6\n"
		    "    rows:\n"
		    "      1-6: {shock: 3}\n");
}
END_TEST

START_TEST(a_new_weapon_is_given_to_a_team_and_saved_with_its_army)
{
	start_book();
	press("w" ENTER "rifle" ENTER);
	see("The name rifle is taken");
	press("\025Shotgun" ENTER "3 1 6 12");
	see("Shotgun: 3 1 6 12.");
	back_to_overview();
	press("a");
	point_at("Rifles");
	press(ENTER DOWN DOWN DOWN ENTER "shot" ENTER LEFT "sHunters" ENTER);
	see("Saved for next time");
	back_to_overview();
	open_book();
	find("Small arms");
	press("d");
	see("An army has a weapon that would go.");
	set_up_armies();
	begin_game();
	expect("hunters/section-1/rifles.arms", "shotgun");
}
END_TEST

START_TEST(a_saved_copy_is_offered_first_and_later_changes_go_into_the_book)
{
	start_book();
	find("Losing a Jump");
	press("cs" ENTER);
	see("Saved for next time");
	set_up_armies();
	see("To play by your house rules, My book, press h and Enter.");
	press("h" ENTER);
	open_book();
	find("Smoke barrages");
	press(ENTER "n");
	expect_book("base: chain-of-command\nlose_jop_at: 2\nbarrage_breaks_sight: false\n");
	expect_saved("my-book.yaml", MY_BOOK "lose_jop_at: 2\n");
}
END_TEST

START_TEST(a_file_written_by_hand_is_left_alone_and_its_keys_are_kept)
{
	write_scratch_file("club.yaml", "title: Club  # agreed in March\n"
					"base: chain-of-command\n"
					"editions: {lose_jop_at: first}\n"
					"lose_jop_at: 2\n"
					"assault_rounds: 3\n"
					"markers: [{name: dug-in, lasts: game}]\n"
					"reminders: [Make tea]\n");
	set_up_armies();
	press("h" ENTER);
	open_book();
	find("Losing a Jump");
	press("c");
	expect_book("base: chain-of-command\nlose_jop_at: 2\n");
	save_and_expect("my-book.yaml", MY_BOOK "editions: {lose_jop_at: house}\n"
						"markers:\n"
						"  - {name: dug-in, lasts: game}\n"
						"reminders: [Make tea]\nlose_jop_at: 2\n");
}
END_TEST

START_TEST(rules_that_cannot_be_saved_say_why_and_are_kept)
{
	write_scratch_file("data", "a file where the folder should be");
	start_book();
	press("c");
	see("This game only");
	press("s" ENTER);
	see("Not saved: Not a directory");
	press(ESCAPE ESCAPE);
	see("Rules    Your book");
}
END_TEST

static const struct {
	const char *scenario;
	const char *keys;
	const char *saved;
} other_games[] = {
	{"olmutz", ENTER "12", "base: campaign\nforced_march_loss: 12\n"},
	{"bridges", DOWN ENTER "2" ENTER, "base: periods\nleast_notice: 2\n"},
	{"relay", DOWN DOWN ENTER "move, dig in" ENTER,
	 "base: order-pool\nnamed_orders: [move, dig in]\n"},
};

START_TEST(every_game_has_its_settings_and_takes_a_table)
{
	set_up_scenario(other_games[_i].scenario);
	open_book();
	see_no("new weapon");
	press(other_games[_i].keys);
	press("tWeather" ENTER "d2" ENTER TAB "Rain" ENTER ENTER);
	save_and_expect("my-book.yaml", phrase_format("title: My book\n%stables:\n"
						      "  weather:\n"
						      "    title: Weather\n"
						      "    dice: 1d2\n"
						      "    rows:\n"
						      "      1: {say: Rain}\n"
						      "      2: {}\n",
						      other_games[_i].saved)
						.text);
}
END_TEST

START_TEST(steps_are_read_and_typed_in_plain_words)
{
	set_up_armies();
	press("m/steps of" ENTER);
	see("Jump-Off Points");
	press(ENTER);
	see_no("jops");
	press("smoke, jump-off points" ENTER);
	see("2  Jump-Off Points");
	back_to_overview();
	begin_game();
	ck_assert_str_eq(rule_words(session_game(playing()), "turn_end_steps")[1], "jops");
}
END_TEST

START_TEST(a_missions_dice_are_typed_straight_in)
{
	start_book();
	find("Free patrol moves");
	press(ENTER "2d6+1" ENTER);
	see("2d6+1");
	leave_grid();
	expect_book("base: chain-of-command\nmission_free_moves: {probe: 2d6+1}\n");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_missions_dice_are_typed_straight_in);
	tcase_add_test(tests, steps_are_read_and_typed_in_plain_words);
	tcase_add_test(tests, the_first_edition_is_chosen_and_may_be_a_base);
	tcase_add_test(tests, a_first_edition_scenario_has_no_house_rules);
	tcase_add_test(tests, a_morale_row_is_eight_keys_from_the_overview);
	tcase_add_test(tests, numbers_of_two_digits_are_typed_or_pasted);
	tcase_add_test(tests, a_refused_number_holds_the_cursor);
	tcase_add_loop_test(tests, a_table_that_is_entered_or_confirmed_loses_its_label_in_play, 0,
			    COUNT_OF(morale_keys));
	tcase_add_test(tests, a_six_row_table_is_44_keys);
	tcase_add_test(tests, ranges_repeats_and_words_make_a_table_that_is_applied_in_play);
	tcase_add_loop_test(tests, a_bad_table_is_refused_and_nothing_typed_is_lost, 0,
			    COUNT_OF(refusals));
	tcase_add_test(tests, totals_may_be_below_zero);
	tcase_add_test(tests, a_built_in_table_is_changed_and_put_back);
	tcase_add_test(tests, a_new_weapon_is_given_to_a_team_and_saved_with_its_army);
	tcase_add_test(tests, a_saved_copy_is_offered_first_and_later_changes_go_into_the_book);
	tcase_add_test(tests, a_file_written_by_hand_is_left_alone_and_its_keys_are_kept);
	tcase_add_test(tests, rules_that_cannot_be_saved_say_why_and_are_kept);
	tcase_add_loop_test(tests, every_game_has_its_settings_and_takes_a_table, 0,
			    COUNT_OF(other_games));
}
