/* The aftermath screen, and the way from it to the next game, by keys alone. */
#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "adjutant/memory.h"
#include "random_command.h"
#include "saving.h"
#include "terminal_test.h"

enum { MOST_KEYS = 12 };

#define DELETE "\033[3~"
#define FIRST_LIST "data/adjutant/british-rifle-platoon-after-game-1.yaml"
#define SECOND_LIST "data/adjutant/british-rifle-platoon-after-game-1-2.yaml"

static void command(const char *line)
{
	press(phrase_format(":%s" ENTER, line).text);
}

/* The British lose eight men and a corporal, and the game. */
static void lose_a_game(void)
{
	launch_game("crossroads");
	command("kill british/section-1/rifles 4");
	command("kill british/section-2/rifles 4");
	command("kill british/section-1/corporal");
	press("p");
	command("win german");
	see("Press > to count the casualties");
}

/* How many files of the data folder end so. `name` gets the last of them. */
static int files_ending(const char *ending, struct phrase *name)
{
	screen_text();
	DIR *folder = opendir(scratch_path("data/adjutant").text);
	int count = 0;

	for (const struct dirent *entry; folder && (entry = readdir(folder));) {
		if (!strstr(entry->d_name, ending))
			continue;
		*name = phrase_format("data/adjutant/%s", entry->d_name);
		count++;
	}
	if (folder)
		closedir(folder);
	return count;
}

static int lists_saved(void)
{
	return files_ending(".yaml", &(struct phrase){""});
}

static void read_next_game(void)
{
	struct phrase name;

	ck_assert_int_eq(files_ending(".game", &name), 1);
	read_save(name.text);
}

static void file_has(const char *name, const char *words)
{
	screen_text();
	struct buffer text = file_bytes(name);

	assert_has(buffer_text(&text), words);
	buffer_free(&text);
}

START_TEST(four_keys_lead_to_the_first_phase_with_the_survivors)
{
	lose_a_game();
	press(">");
	see("British  lost   4 lost for good   2 recovering  26 fit  1 gap");
	see("50% are dead and 25% miss a game (our reading)");
	press("n" ENTER ENTER);
	see("British to roll 5 Command Dice.");
	read_next_game();
	expect("british/section-1/rifles.figures", "3");
	expect("british/section-1/corporal", "absent");
	expect("german/panzerschreck", "absent");
	expect("terrain/orchard", "present");
	read_save("test.game");
	expect("winner", "german");
}
END_TEST

START_TEST(twelve_keys_are_enough_for_eight_platoons_that_roll_their_morale)
{
	static const char keys[] = ">n" ENTER ENTER "rrrrrrrr";
	struct buffer scenario = {0};

	ck_assert_uint_le(strlen(keys), MOST_KEYS);
	buffer_add(&scenario, "scenario: Big\nsides:\n");
	for (int i = 0; i < 8; i++)
		buffer_format(&scenario, "%s  - {name: P%d, army: us-rifle}\n",
			      i == 0   ? "- name: Blue\n  platoons:\n"
			      : i == 4 ? "- name: Red\n  platoons:\n"
				       : "",
			      i);
	write_scratch_file("big.yaml", buffer_text(&scenario));
	buffer_free(&scenario);
	launch_game("big.yaml");
	press("rrrrrrrr");
	command("kill p7/squad-1/bar 2");
	command("draw");
	press(keys);
	see("to roll 5 Command Dice.");
	read_next_game();
	expect("questions", "none");
	expect("red/p7/squad-1/bar.establishment", look_up("red/p6/squad-1/bar.figures").text);
	ck_assert_str_ne(look_up("red/p7/squad-1/bar.figures").text,
			 look_up("red/p6/squad-1/bar.figures").text);
	ck_assert_int_eq(lists_saved(), 8);
}
END_TEST

START_TEST(numbers_gaps_and_tracks_are_changed_and_refused)
{
	lose_a_game();
	press(">9");
	see("✗ British had 8 men killed, so there cannot be 9 dead.");
	press("1" RIGHT "+");
	see(" 1 lost for good   3 recovering  28 fit");
	press("u");
	see(" 1 lost for good   2 recovering  29 fit");
	press(LEFT LEFT "12");
	see("[12]");
	press("u" UP UP UP UP UP ENTER "Rifles" ENTER "Rifles" ENTER);
	see("is taken");
	press("\025Cpl Hale" ENTER);
	see("Cpl Hale, 2 orders, from Section 1 Rifles");
	press(DOWN DOWN DOWN ENTER "Spare" ENTER DELETE ENTER "Colonel's {opinion}" ENTER
				   "--" DOWN DOWN ENTER "The Buffs" ENTER "w");
	see("are saved in");
	for (const char *const *words = (const char *[]){"army: The Buffs\n", "leader: Cpl Hale\n",
							 "tracks: {\"Colonel's {opinion}\": -2}\n",
							 "dead: 1\n    recovering: 2\n",
							 "promoted: 1\n    fit: 28\n", NULL};
	     *words; words++)
		file_has("data/adjutant/the-buffs-after-game-1.yaml", *words);
}
END_TEST

START_TEST(the_hurt_miss_a_game_and_a_track_takes_a_half_or_a_word)
{
	launch_game("crossroads");
	command("set british/lieutenant.wounds 1");
	command("rout british/piat");
	command("win german");
	press(">" UP UP ENTER "Outlook" ENTER ENTER "Gloomy" ENTER "+");
	see("Outlook is a word, so it cannot be added to.");
	press(DOWN ENTER "Opinion" ENTER "2.5+" UP UP UP UP);
	see("wounded  back for the next game, 3 orders");
	press(ENTER "2" UP "3");
	see("PIAT had 2 men routed, so from 0 to 2 can miss a game.");
	press("1");
	see("routed   2 men, and 1 misses the next game");
	see("wounded  misses the next game, 2 orders");
	press("n" ENTER);
	file_has(FIRST_LIST, "tracks: {Outlook: Gloomy, Opinion: 3.5}");
	file_has(FIRST_LIST, "{name: Lieutenant, orders: 2, recovering: true}");
	read_next_game();
	expect("british/lieutenant", "absent");
	expect("british/piat.figures", "1");
}
END_TEST

START_TEST(a_number_that_is_typed_with_a_minus_is_below_zero)
{
	lose_a_game();
	press(">" UP UP ENTER "Opinion" ENTER "-12.5" UP "-2" UP "-3" DOWN UP "4");
	see("1 game: 1 lost; 0 points; 4 dead");
	press("w");
	see("are saved in");
	file_has(FIRST_LIST, "support_bonus: 4\nmorale_bonus: -2\n");
	file_has(FIRST_LIST, "tracks: {Opinion: -12.5}");
}
END_TEST

START_TEST(coming_back_loses_nothing_and_doubles_nothing)
{
	lose_a_game();
	press(">" ESCAPE);
	ck_assert_int_eq(lists_saved(), 0);
	press(">0" ESCAPE);
	file_has(FIRST_LIST, "dead: 0\n");
	press(">");
	see("British  lost   0 lost for good   2 recovering  30 fit  saved earlier");
	press("w");
	ck_assert_int_eq(lists_saved(), 2);
	press("r1ww");
	ck_assert_int_eq(lists_saved(), 3);
	file_has(FIRST_LIST, "dead: 0\n");
	file_has(SECOND_LIST, "dead: 1\n");
	launch(80, 24, "");
	see("> casualties and next game");
	press(">nc");
	see("1 game: 1 lost; 0 points; 1 dead");
	ck_assert_int_eq(lists_saved(), 3);
}
END_TEST

START_TEST(changes_are_saved_when_the_program_is_stopped)
{
	lose_a_game();
	press(">3");
	see("3 lost for good");
	kill(program_id(), SIGTERM);
	wait_for_exit();
	struct buffer text = file_bytes(FIRST_LIST);

	assert_has(buffer_text(&text), "dead: 3\n");
	buffer_free(&text);
}
END_TEST

START_TEST(lists_that_cannot_be_saved_keep_the_screen_open)
{
	write_scratch_file("data", "");
	lose_a_game();
	press(">n");
	see("NOT SAVED");
	see("After the game");
}
END_TEST

START_TEST(another_scenario_keeps_the_platoons_and_the_house_rules)
{
	write_scratch_file("club.yaml", "scenario: Club\nrules: {base: chain-of-command, "
					"aftermath: {dead: 100, recovering: 0}}\n"
					"sides:\n- {name: German, army: german-infantry, "
					"force_morale: 5}\n- name: British\n  platoons:\n"
					"  - {name: A, army: british-rifle, force_morale: 5}\n  - "
					"{name: B, army: british-rifle, force_morale: 5}\n");
	launch_game("club.yaml");
	command("kill british/b/section-1/rifles 2");
	command("draw");
	press(">s"
	      "crossroads" ENTER);
	see("As in the last game");
	press(ENTER ENTER);
	read_next_game();
	expect("british/b/section-1/rifles.figures", "4");
	expect("british/b.force_morale", "9");
	expect("german/panzerschreck", "present");
	ck_assert_str_eq(
		side_name(session_game(playing()), session_game(playing())->state->attacker),
		"British");
	ck_assert_int_eq(rule_figure(session_game(playing()), "aftermath", "dead"), 100);
}
END_TEST

START_TEST(the_latest_list_comes_first_and_the_editor_keeps_its_record)
{
	int latest;
	int built_in;
	int old;

	lose_a_game();
	press(">" UP UP ENTER "Rung" ENTER "4n" ENTER ENTER);
	command("surrender british/piat");
	press("p");
	command("draw");
	press(">nl");
	find_on_screen("British rifle plat… 2 games  latest", &latest, &(int){0});
	find_on_screen("British rifle platoon  ", &built_in, &(int){0});
	ck_assert(latest < built_in);
	press(UP);
	find_on_screen("US Marine platoon", &built_in, &(int){0});
	find_on_screen("1 game  old", &old, &(int){0});
	ck_assert(built_in < old);
	press(DOWN);
	see("2 games: 1 lost, 1 drawn; 0 points; 6");
	see("Rung 4");
	press(ESCAPE "a" DOWN DOWN DOWN DOWN);
	see("0 figures");
	press("+s"
	      "Mended" ENTER);
	file_has("data/adjutant/mended.yaml", "{name: PIAT, figures: 1,");
	file_has("data/adjutant/mended.yaml", "tracks: {Rung: 4}");
	file_has("data/adjutant/mended.yaml", "result: drawn");
}
END_TEST

START_TEST(a_released_save_goes_on_to_a_next_game)
{
	struct buffer save = {0};

	read_source_file("tests/frozen/corrected-kill-1.game", &save);
	write_scratch_file("old.game", buffer_text(&save));
	buffer_free(&save);
	launch(80, 24, "old.game");
	press(ENTER);
	command("draw");
	press(">n" ENTER ENTER);
	see("Soviet to roll 5 Command Dice.");
	read_next_game();
	expect("soviet/section-1/rifles.figures", "5");
}
END_TEST

START_TEST(the_key_says_why_it_does_nothing)
{
	launch_game("crossroads");
	press(">");
	see("The game is not over.");
	launch(80, 24, "");
	press(">");
	see("it is not over");
	launch(80, 24, "relay-station");
	press(ENTER ESCAPE ">");
	see("Order Pool has no campaign");
}
END_TEST

START_TEST(the_book_changes_the_three_figures)
{
	launch(80, 24, "");
	press("ncrossroads" ENTER "m");
	press("/After the game" ENTER);
	see("winner recovers");
	press(ENTER "90");
	see("90 per cent dead and 25 per cent recovering");
	press("u60" DOWN "n");
	see("Winner recovers: no.");
}
END_TEST

START_TEST(random_keys_leave_only_sound_lists)
{
	static const char *const keys[] = {UP,	  UP,	  DOWN, DOWN, LEFT, RIGHT, TAB, ENTER,
					   ENTER, DELETE, "0",	"1",  "2",  "9",   "+", "-",
					   "u",	  "r",	  "w",	"c",  "?",  ESCAPE};
	struct generator generator = {.seed = (unsigned)_i + 1};
	struct buffer save = {0};

	read_source_file("tests/frozen/survivors-1.game", &save);
	write_scratch_file("test.game", buffer_text(&save));
	buffer_free(&save);
	launch(80 + 60 * _i, 24 + 20 * _i, "test.game");
	press(">");
	for (int i = 0; i < 400; i++) {
		const char *key = keys[random_below(&generator, COUNT_OF(keys))];

		/* Esc may leave the screen, so it is opened again. */
		press(strcmp(key, ESCAPE) == 0 ? ESCAPE ">" : key);
	}
	press(ESCAPE ESCAPE ESCAPE ">n");
	see("The survivors' lists are saved.");
	const char *listed = buffer_text(&program_run("list", "")->output);

	assert_has(listed, "after-game-3");
	ck_assert_msg(!strstr(listed, ".yaml:"), "a list is broken:\n%s", listed);
}
END_TEST

START_TEST(a_platoon_that_withdrew_goes_on_with_its_own_list)
{
	launch_game("hill-farm");
	command("kill british/a-platoon/section-1/rifles 4");
	command("set british/a-platoon.force_morale 0");
	command("win british");
	press(">n" ENTER ENTER);
	read_next_game();
	expect("british/a-platoon.status", "fighting");
	expect("british/a-platoon/section-1/rifles.figures", "3");
	expect("british/b-platoon/section-1/rifles.figures", "6");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, four_keys_lead_to_the_first_phase_with_the_survivors);
	tcase_add_test(tests, twelve_keys_are_enough_for_eight_platoons_that_roll_their_morale);
	tcase_add_test(tests, numbers_gaps_and_tracks_are_changed_and_refused);
	tcase_add_test(tests, the_hurt_miss_a_game_and_a_track_takes_a_half_or_a_word);
	tcase_add_test(tests, a_number_that_is_typed_with_a_minus_is_below_zero);
	tcase_add_test(tests, coming_back_loses_nothing_and_doubles_nothing);
	tcase_add_test(tests, changes_are_saved_when_the_program_is_stopped);
	tcase_add_test(tests, lists_that_cannot_be_saved_keep_the_screen_open);
	tcase_add_test(tests, another_scenario_keeps_the_platoons_and_the_house_rules);
	tcase_add_test(tests, the_latest_list_comes_first_and_the_editor_keeps_its_record);
	tcase_add_test(tests, a_released_save_goes_on_to_a_next_game);
	tcase_add_test(tests, the_key_says_why_it_does_nothing);
	tcase_add_test(tests, the_book_changes_the_three_figures);
	tcase_add_loop_test(tests, random_keys_leave_only_sound_lists, 0, 2);
	tcase_add_test(tests, a_platoon_that_withdrew_goes_on_with_its_own_list);
}
