/* What a tap on a phone does to the table's screen, and what it leaves alone. */
#include "adjutant/memory.h"
#include <unistd.h>

#include "adjutant/lateness.h"
#include "sharing.h"
#include <stdlib.h>

#define OVERTAKEN "A phone was quicker"
#define BREN "british/section-1/bren"
#define MG42 "german/squad-1/mg42"

/* Opens a Force Morale test. */
#define WIPE_OUT "kill panzerschreck 2"

/* The keys are dealt with before the tap is sent. */
static void tap(const char *commands)
{
	screen_text();
	phone_play("german", commands);
}

/* Until a player could have read a tap, a key that it might have spoilt is not taken. */
static void read_the_tap(void)
{
	screen_text();
	usleep(1000 * REACTION_MILLISECONDS);
}

START_TEST(a_key_straight_after_a_phones_next_is_not_taken)
{
	share_crossroads();
	tap("next");
	press(_i ? "u" : "n");
	see("Not taken, as German phone was quicker");
	read_save("test.game");
	expect("phase", "2");
	press(_i ? "u" : "n");
	read_save("test.game");
	expect("phase", _i ? "1" : "3");
}

START_TEST(the_message_and_the_log_say_whose_tap_it_was)
{
	share_crossroads();
	press(":shock " BREN ENTER);
	tap("shock " MG42 " 2");
	see("German phone: Squad 1");
	press("L");
	see("(German phone)");
	read_the_tap();
	press(ESCAPE "u");
	see_no("German phone");
	press("Uq");
	ck_assert_int_eq(wait_for_exit(), 0);
	launch(120, 40, "test.game");
	see("Enter to the table");
	press(ENTER);
	const char *said = strstr(screen_text(), "(German phone)");

	ck_assert(said && !strstr(said + 1, "(German phone)"));
}

START_TEST(a_tap_spoils_neither_the_burst_nor_the_count)
{
	share_crossroads();
	select_piece(BREN);
	press("ss3");
	tap("shock " MG42 "; kill piat");
	press("s");
	read_save("test.game");
	expect(BREN ".shock", "5");
	read_the_tap();
	press("u");
	read_save("test.game");
	expect(BREN ".shock", "2");
	expect(MG42 ".shock", "1");
}

START_TEST(a_half_typed_hand_is_not_taken_for_an_answer)
{
	share_crossroads();
	press("6");
	tap(WIPE_OUT);
	see("Dice:");
	press("64");
	tap("answer 1");
	press("21" ENTER);
	see_no(OVERTAKEN);
	see("British rolls 6 6 4 2 1");
}

START_TEST(a_question_waits_behind_a_hand_that_is_being_typed)
{
	share_crossroads();
	press("6");
	tap(WIPE_OUT);
	press(ENTER);
	see("✗");
	see("Force Morale test");
	read_save("test.game");
	expect("german.force_morale", "9");
	expect("question.side", "german");
}

START_TEST(a_hand_given_on_both_is_given_once)
{
	share_crossroads();
	press("664");
	tap("dice 66421");
	see(OVERTAKEN);
	press("21" ENTER);
	see_no(OVERTAKEN);
	read_save("test.game");
	ck_assert_int_eq(session_entry_end(playing()), 1);
}

/* Typed at the table, in the answer's form, and at the prompt. */
static const struct {
	const char *begun;
	const char *rest;
	const char *told;
} answering[] = {
	{"6", ENTER, OVERTAKEN},
	{"-", "2" ENTER, OVERTAKEN},
	{":answer", " 6" ENTER, ":answer"},
};

START_TEST(an_answer_goes_only_to_the_question_that_it_was_begun_for)
{
	share_crossroads();
	tap(WIPE_OUT "; kill piat 2");
	press(answering[_i].begun);
	tap("answer 1");
	see(answering[_i].told);
	press(answering[_i].rest);
	see("British: Force Morale test");
	read_save("test.game");
	expect("british.force_morale", "9");
	expect("question.side", "british");
}

START_TEST(an_answer_outlasts_taps_that_leave_its_question_open)
{
	share_crossroads();
	tap("kill piat 2");
	press(answering[_i].begun);
	tap("shock " MG42 "; undo; " WIPE_OUT);
	ck_assert_int_eq(phone_ask("german", "POST /command?question=2", "", "answer 1"), 200);
	press(answering[_i].rest);
	read_save("test.game");
	expect("questions", "none");
}

START_TEST(a_form_keeps_what_has_been_typed)
{
	share_crossroads();
	press("#Smoke drifts ");
	tap(WIPE_OUT "; answer 1; win german");
	press("east" ENTER);
	see("Smoke drifts east");
}

START_TEST(a_marker_put_on_by_both_stays_on)
{
	share_crossroads();
	select_piece(BREN);
	press("m");
	tap("mark " BREN " overwatch");
	press("o");
	read_save("test.game");
	expect(BREN ".markers", "overwatch");
}

START_TEST(a_menu_does_not_pass_to_another_piece)
{
	share_crossroads();
	tap("add german team Scouts 2");
	select_piece("german/scouts");
	press("m");
	tap("undo");
	see(OVERTAKEN);
	see("What was selected has gone");
	press("o" ENTER);
	read_save("test.game");
	ck_assert(state_equal(session_game(playing())->state,
			      session_game(playing())->setup->opening));
}

START_TEST(a_revision_in_hand_stays_with_its_entry)
{
	share_crossroads();
	tap("shock " MG42 " 2");
	press("Lx");
	tap("shock " MG42 " 1");
	see("Strike out step 1");
	see("MG42 has 1 Shock");
	press(ENTER);
	read_save("test.game");
	expect(MG42 ".shock", "1");
}

START_TEST(a_revision_does_not_fall_on_the_step_that_took_its_number)
{
	share_crossroads();
	tap("dice 12345; shock " MG42 " 2");
	press("Lx");
	tap("undo; shock " BREN);
	see(OVERTAKEN);
	press(ENTER);
	read_save("test.game");
	expect(BREN ".shock", "1");
}

START_TEST(the_ending_is_shown_and_goes_if_it_is_undone)
{
	share_crossroads();
	tap("win german");
	see("─ The game is over");
	tap("undo");
	see_no("The game is over");
	see_no(OVERTAKEN);
}

START_TEST(an_open_page_follows_the_game)
{
	share_crossroads();
	select_piece(MG42);
	press("i");
	see_no("7 Shock");
	tap("shock " MG42 " 7");
	see("7 Shock");
	see("Enter back");
}

START_TEST(the_aftermath_says_when_it_has_missed_a_change)
{
	share_crossroads();
	tap("win german");
	press(">");
	tap("note Well played");
	see_no(OVERTAKEN);
	tap("undo");
	see("The casualties were counted before this change");
	press(ENTER ESCAPE);
	see("British to roll");
}

START_TEST(sharing_ends_with_the_game_and_the_next_has_its_own_links)
{
	share_crossroads();
	struct phrase old = phrase_format("%s", phone_token("british"));

	tap("win german");
	press(">n" ENTER);
	see("Enter to the table");
	press(ENTER);
	see("The phones' links were for the last game");
	ck_assert(!is_listening());
	press("P");
	scan_seats((const char *[]){"british", NULL});
	ck_assert_str_ne(phone_token("british"), old.text);
	phone_play("british", "note Again");
	see("British phone");
}

static char *screens_after_bid(const char *bid)
{
	struct buffer seen = {0};

	launch(120, 40, "@outpost --seed 1");
	see("Enter to the table");
	press("P");
	scan_seats((const char *[]){"north", NULL});
	press("66" ENTER "11" ENTER);
	screen_text();
	phone_play("north", phrase_format("answer %s", bid).text);
	see("North phone: North has made its bid.");
	buffer_add(&seen, screen_text());
	press(ESCAPE "L");
	buffer_add(&seen, screen_text());
	phone_play("north", "undo");
	press(ESCAPE);
	see("North phone: Undid");
	buffer_add(&seen, screen_text());
	return buffer_take(&seen);
}

START_TEST(a_bid_from_a_phone_leaves_no_trace_on_the_screen)
{
	char *low = screens_after_bid("0");
	char *high = screens_after_bid("14");

	ck_assert_str_eq(low, high);
	free(low);
	free(high);
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, a_key_straight_after_a_phones_next_is_not_taken, 0, 2);
	tcase_add_test(tests, the_message_and_the_log_say_whose_tap_it_was);
	tcase_add_test(tests, a_tap_spoils_neither_the_burst_nor_the_count);
	tcase_add_test(tests, a_half_typed_hand_is_not_taken_for_an_answer);
	tcase_add_test(tests, a_question_waits_behind_a_hand_that_is_being_typed);
	tcase_add_test(tests, a_hand_given_on_both_is_given_once);
	tcase_add_loop_test(tests, an_answer_goes_only_to_the_question_that_it_was_begun_for, 0,
			    COUNT_OF(answering));
	tcase_add_loop_test(tests, an_answer_outlasts_taps_that_leave_its_question_open, 0,
			    COUNT_OF(answering));
	tcase_add_test(tests, a_form_keeps_what_has_been_typed);
	tcase_add_test(tests, a_marker_put_on_by_both_stays_on);
	tcase_add_test(tests, a_menu_does_not_pass_to_another_piece);
	tcase_add_test(tests, a_revision_in_hand_stays_with_its_entry);
	tcase_add_test(tests, a_revision_does_not_fall_on_the_step_that_took_its_number);
	tcase_add_test(tests, the_ending_is_shown_and_goes_if_it_is_undone);
	tcase_add_test(tests, an_open_page_follows_the_game);
	tcase_add_test(tests, a_bid_from_a_phone_leaves_no_trace_on_the_screen);
	tcase_add_test(tests, the_aftermath_says_when_it_has_missed_a_change);
	tcase_add_test(tests, sharing_ends_with_the_game_and_the_next_has_its_own_links);
}
