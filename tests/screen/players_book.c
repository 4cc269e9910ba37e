/* The players' book: what one game looks up, the next one knows. */
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "adjutant/aftermath.h"
#include "adjutant/figures.h"
#include "adjutant/memory.h"
#include "adjutant/unload.h"
#include "players_book.h"
#include "setting_up.h"

#define BOOK "data/adjutant/book-chain-of-command.yaml"
#define BASE "base: chain-of-command\n"
#define TANKS                                                                                      \
	"scenario: Tanks\nsides:\n"                                                                \
	"- {name: British, force_morale: 9, army: british-rifle}\n"                                \
	"- {name: Enemy, force_morale: 9, army: german-infantry, supports: [StuG III, StuG "       \
	"III]}\n"

static const char *book_text(void)
{
	static char bytes[4096];
	FILE *file = fopen(scratch_path(BOOK).text, "r");

	memset(bytes, 0, sizeof(bytes));
	if (file) {
		ck_assert_uint_lt(fread(bytes, 1, sizeof(bytes), file), sizeof(bytes));
		fclose(file);
	}
	return bytes;
}

static void expect_in_book(const char *text, bool wanted)
{
	screen_text();
	ck_assert_msg((strstr(book_text(), text) != NULL) == wanted, "'%s' in:\n%s", text,
		      book_text());
}

static void write_book(const char *text)
{
	mkdir(scratch_path("data").text, 0700);
	mkdir(scratch_path("data/adjutant").text, 0700);
	write_scratch_file(BOOK, text);
}

static void launch_tanks(const char *rules)
{
	write_scratch_file("tanks.yaml", phrase_format("%s%s", rules, TANKS).text);
	unlink(scratch_path("test.game").text);
	launch(80, 24, "play tanks.yaml --seed 1 --save test.game");
}

static void play_tanks(const char *rules)
{
	launch_tanks(rules);
	see("Enter to the table");
	press(ENTER);
	read_save("test.game");
}

static int most_shock(const char *quality)
{
	const struct game *game = session_game(playing());

	return figure_is_known(game, phrase_format("bail_out.%s", quality).text)
		       ? rule_figure(game, "bail_out", quality)
		       : 0;
}

static void look_up_bailing_out(void)
{
	press(":look-up bail-out" ENTER);
	see("Bailing out: look this up");
	press("2 3 4" ENTER);
}

START_TEST(a_figure_that_is_given_once_is_known_in_the_next_game)
{
	play_tanks("");
	look_up_bailing_out();
	press(":look-up anti-tank" ENTER "k");
	expect_in_book("bail_out: {green: 2, regular: 3, elite: 4}\n", true);
	play_tanks("");
	ck_assert_int_eq(most_shock("regular"), 3);
	ck_assert(figure_is_known(session_game(playing()), "anti_tank"));
	play_tanks("rules: {base: chain-of-command, bail_out: {elite: 9}}\n");
	ck_assert_int_eq(most_shock("regular"), 3);
	ck_assert_int_eq(most_shock("elite"), 9);
	play_tanks("rules: chain-of-command-1e\n");
	ck_assert_int_eq(most_shock("regular"), 0);
}
END_TEST

START_TEST(the_book_follows_undo_redo_and_revision_even_after_a_restart)
{
	play_tanks("");
	look_up_bailing_out();
	press("u");
	expect_in_book("bail_out", false);
	press("U");
	expect_in_book("elite: 4", true);
	launch(80, 24, "play test.game");
	see("Tanks");
	press(ESCAPE ":revise 2 answer 2 3 5" ENTER);
	see_no("Nothing on the table is different");
	expect_in_book("elite: 5", true);
	press("uu");
	expect_in_book("bail_out", false);
}
END_TEST

START_TEST(digits_may_be_run_together_and_a_slip_holds_the_cursor)
{
	play_tanks("");
	press(":look-up anti-tank" ENTER "2, 9 ");
	see("cannot be '9'; give a whole number from 0 to 6");
	press(BACKSPACE "0 6543" ENTER);
	expect_in_book("{aim-dice: 2, shock: 0, front: 6, side: 5, rear: 4, save: 3}", true);
}
END_TEST

START_TEST(a_script_neither_reads_nor_writes_the_book)
{
	write_book(BASE "bail_out: {green: 2, regular: 3, elite: 4}\n");
	write_scratch_file("tanks.yaml", TANKS);
	launch(80, 24, "run tanks.yaml");
	press("look-up bail-out\nanswer 5 6 7\nlook-up anti-tank\nanswer keep\n");
	see("a green crew 5");
	see("dice to aim 2");
	ck_assert_str_eq(book_text(), BASE "bail_out: {green: 2, regular: 3, elite: 4}\n");
}
END_TEST

START_TEST(what_somebody_wrote_meanwhile_stays)
{
	play_tanks("");
	write_book("# The club's\r\n" BASE "bail_out:\n    regular: 5  # page 60\n");
	look_up_bailing_out();
	see("has another figure");
	ck_assert_str_eq(book_text(),
			 "# The club's\r\nbase: chain-of-command\r\nbail_out:\r\n"
			 "    regular: 5  # page 60\r\n    green: 2\r\n    elite: 4\r\n");
	press("u");
	expect_in_book("    regular: 5  # page 60\r\n", true);
	expect_in_book("green", false);
}
END_TEST

START_TEST(games_that_write_at_once_lose_nothing)
{
	enum { GAMES = 4, FIGURES = 5 };

	setenv("XDG_DATA_HOME", scratch_path("data").text, 1);
	for (int game = 0; game < GAMES; game++) {
		if (fork() != 0)
			continue;
		struct node *kept = node_new_map();
		struct node *wanted = node_new_map();
		struct node *list = node_map_under(node_map_under(wanted, "ratings"), "German");
		bool failed = false;

		for (int i = 0; i < FIGURES; i++) {
			node_set_text(node_map_under(list, phrase_format("T%d%d", game, i).text),
				      "ap", "7");
			failed |= *players_book_update("chain-of-command", kept, wanted).text != 0;
		}
		_exit(failed);
	}
	for (int game = 0, status; game < GAMES; game++)
		ck_assert(wait(&status) > 0 && status == 0);
	for (int i = 0; i < GAMES * FIGURES; i++)
		ck_assert(strstr(book_text(),
				 phrase_format("T%d%d: {ap: 7}", i / FIGURES, i % FIGURES).text));
}
END_TEST

static const char *const damaged[][2] = {
	{BASE "bail_out: {green: 99}\n", "from 1 to 20"},
	{BASE "bail_out: [2\n", "book-chain-of-command.yaml:"},
	{"base: chain-of-command-1e\n", "must have the line"},
	{BASE "ratings: {German: {Tiger: {armor: 9}}}\n", "did you mean"},
};

START_TEST(a_damaged_book_is_named_and_left_alone_and_the_game_goes_on)
{
	write_book(damaged[_i][0]);
	write_scratch_file("tanks.yaml", TANKS);
	launch(300, 24, "play tanks.yaml --save test.game");
	see("this game goes without it");
	see(damaged[_i][1]);
	see_no("warning:");
	press(ENTER ENTER);
	look_up_bailing_out();
	see("This game only");
	see_no("?.");
	read_save("test.game");
	ck_assert_int_eq(most_shock("green"), 2);
	ck_assert_str_eq(book_text(), damaged[_i][0]);
}
END_TEST

START_TEST(a_book_that_cannot_be_written_catches_up_later)
{
	write_scratch_file("data", "a file where the folder should be");
	play_tanks("");
	look_up_bailing_out();
	see("This game only");
	unlink(scratch_path("data").text);
	press(":look-up anti-tank" ENTER "k");
	expect_in_book("green: 2", true);
}
END_TEST

START_TEST(the_second_game_asks_nothing_that_the_first_answered)
{
	play_tanks("");
	press(":add british Sherman" ENTER ":shoot british/sherman enemy/stug-iii" ENTER "k");
	see("Look up Sherman in your book, just this once: its AP.");
	press("8" ENTER "7" ENTER);
	expect_in_book("  British rifle platoon:\n    Sherman: {ap: 8}\n"
		       "  German infantry platoon:\n    StuG III: {armour: 7}\n",
		       true);
	play_tanks("");
	play("add british Sherman; shoot british/sherman enemy/stug-iii-2");
	expect("questions", "aim");
	expect("result.ap", "8");
	expect("result.armour", "7");
}
END_TEST

START_TEST(ratings_go_by_list_and_then_by_nation)
{
	write_book(BASE "ratings:\n"
			"  German: {StuG III: {armour: 5, ap: 7}, Tiger: {armour: 11}}\n"
			"  german infantry platoon: {stug iii: {armour: 7}, Leutnant: {cost: 9}}\n"
			"  British: {Panzer IV: {armour: 1}}\n");
	play_tanks("");
	expect("enemy/stug-iii-2.armour", "7");
	expect("enemy/stug-iii.ap", "7");
	play("add enemy Panzer IV; add enemy Leutnant");
	expect("enemy/panzer-iv.armour", "0");
	ck_assert_int_eq(piece_find(session_game(playing()), "enemy/leutnant")->cost, 9);
}
END_TEST

START_TEST(the_report_says_what_was_looked_up)
{
	play_tanks("");
	look_up_bailing_out();
	screen_text();
	assert_has(buffer_text(&program_run("report test.game", "")->output),
		   "Bailing out: an elite crew");
}
END_TEST

START_TEST(a_support_list_is_typed_at_one_sitting)
{
	set_up_armies();
	press("m");
	see("still to be looked up");
	press("/german inf" ENTER ENTER);
	point_at("Satchel charge");
	press(" 5" ENTER);
	see("The list itself gives the AP of Satchel charge");
	press(ESCAPE);
	point_at("Panzer IV");
	press(UP ENTER "6 6 7 5" ENTER "0 ");
	see("give a whole number from 1 to 999");
	press(BACKSPACE "7 7" ESCAPE);
	expect_in_book("ratings:\n  German infantry platoon:\n"
		       "    Panzer IV: {cost: 6, armour: 6, ap: 7, he: 5}\n"
		       "    StuG III: {cost: 7, armour: 7}\n",
		       true);
	press("u");
	expect_in_book("StuG III: {cost: 7}", true);
	play_tanks("");
	play("add enemy Panzer IV");
	expect("enemy/panzer-iv.ap", "7");
}
END_TEST

START_TEST(use_my_book_shows_the_same_file_and_what_it_lacks)
{
	write_book(BASE "bail_out: {green: 2}  # page 60\n");
	set_up_armies();
	see("Rules    Your book");
	press("m/bailing" ENTER);
	see("2  yours");
	see("missing");
	press(ENTER DOWN "3");
	expect_in_book("# page 60\nbail_out: {green: 2, regular: 3}\n", true);
	press(ESCAPE "/anti-tank f" ENTER "c");
	expect_in_book("anti_tank: {aim-dice: 2,", true);
	press("/morale tests" ENTER ENTER PAGE_DOWN "112" ESCAPE);
	expect_in_book("platoon-lost", false);
}
END_TEST

START_TEST(a_use_of_points_that_one_game_names_is_listed_in_the_next)
{
	play_tanks("");
	press(":set british.points 7" ENTER "c" ENTER "n" ENTER);
	press("Dig in" ENTER "2" ENTER);
	see("spends 2 points");
	expect_in_book("dig-in: 2", true);
	play_tanks("");
	press(":set british.points 7" ENTER "c" ENTER "d" ENTER);
	see("spends 2 points on \"dig in\", leaving 5");
}
END_TEST

START_TEST(a_rating_that_was_given_in_this_game_is_corrected_everywhere)
{
	play_tanks("");
	press(":add british Sherman" ENTER ":shoot british/sherman enemy/stug-iii" ENTER "k");
	press("8" ENTER "7" ENTER);
	press(ESCAPE ":look-up enemy/stug-iii-2" ENTER);
	see("It now has armour 7");
	press("6" ENTER);
	expect_in_book("StuG III: {armour: 6}", true);
	read_save("test.game");
	expect("enemy/stug-iii.armour", "6");
	expect("enemy/stug-iii-2.armour", "6");
	play("look-up sherman");
	refused("answer 77", "from 1 to 30");
	refused("look-up nothing", "British, Sherman, Enemy, StuG III");
	refused("look-up piat", "no rating from your book");
}
END_TEST

START_TEST(what_came_from_the_book_is_corrected_there_even_after_a_restart)
{
	write_book(BASE "bail_out: {green: 2, regular: 3, elite: 4}\n"
			"ratings:\n  German:\n    StuG III: {armour: 5}\n");
	play_tanks("");
	launch(80, 24, "play test.game");
	see("Tanks");
	press(ESCAPE ":look-up enemy/stug-iii" ENTER "7" ENTER);
	expect_in_book("  German:\n    StuG III: {armour: 7}\n", true);
	press(":look-up bail-out" ENTER "2 3 5" ENTER);
	expect_in_book("elite: 5", true);
	read_save("test.game");
	play("add enemy StuG III");
	expect("enemy/stug-iii-3.armour", "7");
	play("kill enemy/stug-iii; look-up enemy/stug-iii; answer 8");
	expect("enemy/stug-iii-2.armour", "8");
	press("uuu");
	expect_in_book("elite: 4", true);
	expect_in_book("StuG III: {armour: 5}", true);
}
END_TEST

START_TEST(another_lists_rating_may_be_kept_unless_lists_disagree)
{
	write_book(BASE "ratings:\n  Mine: {StuG III: {armour: 7, ap: 7}}\n"
			"  Yours: {StuG III: {ap: 8}}\n");
	play_tanks("");
	play("add british Sherman; shoot british/sherman enemy/stug-iii ap 7; answer keep");
	expect("question.text",
	       "Check StuG III against your book: its armour. Another list has armour 7.");
	play("answer keep; answer skip; shoot enemy/stug-iii british/sherman");
	expect("enemy/stug-iii.armour", "7");
	refused("answer keep", "no figures here");
}
END_TEST

START_TEST(the_next_game_copies_nothing_from_the_book)
{
	struct aftermath aftermath;
	struct buffer text = {0};

	write_book(BASE "bail_out: {green: 2, elite: 4}\nbombardment_rounds: 3\n"
			"markers: [{name: Dug in, lasts: game}]\nreminders: [Tidy up.]\n"
			"tables: {mud: {rows: {1+: Stuck}}}\nweapon_names: {smg: [Beretta]}\n"
			"ratings: {German: {StuG III: {armour: 5, cost: 9}}}\n");
	play_tanks("rules: {base: chain-of-command, bail_out: {elite: 4}}\n");
	struct node *scenario = unload_scenario(session_game(playing())->setup, NULL);
	const struct node *rules = node_find(scenario, "rules");

	ck_assert_int_eq(rules->count, 3); /* with its base and its title */
	ck_assert_int_eq(node_find(rules, "bail_out")->count, 1);
	ck_assert_str_eq(node_find_text(node_find(rules, "bail_out"), "elite"), "4");
	aftermath_begin(&aftermath, playing(), SECOND_SIDE, "2026-01-01");
	struct node *list = aftermath_list(&aftermath);

	document_write(list, &text);
	assert_has(buffer_text(&text), "StuG III");
	ck_assert(!strstr(buffer_text(&text), "armour: 5") &&
		  !strstr(buffer_text(&text), "cost: 9"));
	buffer_free(&text);
	node_free(list);
	node_free(scenario);
	aftermath_free(&aftermath);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_rating_that_was_given_in_this_game_is_corrected_everywhere);
	tcase_add_test(tests, what_came_from_the_book_is_corrected_there_even_after_a_restart);
	tcase_add_test(tests, another_lists_rating_may_be_kept_unless_lists_disagree);
	tcase_add_test(tests, the_next_game_copies_nothing_from_the_book);
	tcase_add_test(tests, a_use_of_points_that_one_game_names_is_listed_in_the_next);
	tcase_add_test(tests, a_figure_that_is_given_once_is_known_in_the_next_game);
	tcase_add_test(tests, the_book_follows_undo_redo_and_revision_even_after_a_restart);
	tcase_add_test(tests, digits_may_be_run_together_and_a_slip_holds_the_cursor);
	tcase_add_test(tests, a_script_neither_reads_nor_writes_the_book);
	tcase_add_test(tests, what_somebody_wrote_meanwhile_stays);
	tcase_add_test(tests, games_that_write_at_once_lose_nothing);
	tcase_add_loop_test(tests, a_damaged_book_is_named_and_left_alone_and_the_game_goes_on, 0,
			    COUNT_OF(damaged));
	tcase_add_test(tests, a_book_that_cannot_be_written_catches_up_later);
	tcase_add_test(tests, the_second_game_asks_nothing_that_the_first_answered);
	tcase_add_test(tests, ratings_go_by_list_and_then_by_nation);
	tcase_add_test(tests, the_report_says_what_was_looked_up);
	tcase_add_test(tests, a_support_list_is_typed_at_one_sitting);
	tcase_add_test(tests, use_my_book_shows_the_same_file_and_what_it_lacks);
}
