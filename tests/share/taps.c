/* Several phones changing one game: no tap is lost, doubled, or taken for something else. */
#include "adjutant/acting.h"
#include "adjutant/memory.h"
#include "adjutant/report.h"
#include "hosting.h"

#define SHOCK "shock section-1/bren 1"
#define BREN_SHOCK "british/section-1/bren.shock"
#define A_PLATOON "british/a-platoon"
#define B_PLATOON "british/b-platoon"

/* Both are sent before either is looked at. Returns the sum of their statuses. */
static int post_together(const char *headers, const char *command)
{
	struct http_connection *one = phone_send("british", "POST /command", headers, command);
	struct http_connection *other = phone_send("german", "POST /command", headers, command);
	int sum = http_receive(one) + http_receive(other);

	http_close(one);
	http_close(other);
	return sum;
}

START_TEST(two_taps_at_once_both_count)
{
	host("crossroads", "");
	ck_assert_int_eq(post_together("If-Match: 0\r\nIdempotency-Key: 1\r\n", SHOCK), 200 + 200);
	expect(BREN_SHOCK, "2");
}
END_TEST

START_TEST(two_nexts_end_one_phase)
{
	host("crossroads", "dice 12345");
	ck_assert_int_eq(post_together(if_match(1).text, "next"), 200 + 412);
	expect("phase", "2");
}
END_TEST

static const char *const timely[] = {"undo", "redo", "next", "revise 1", "  NEXT", "\"undo\""};

START_TEST(some_commands_need_the_newest_revision)
{
	static const char *const stale[] = {"3", "5", "-4", "*", "\"\"", "99999999999999999999"};

	host("crossroads", SHOCK "; dice 12345;" SHOCK "; undo");
	ck_assert_int_eq(post("british", "", timely[_i]), 428);
	for (int i = 0; i < COUNT_OF(stale); i++)
		ck_assert_int_eq(post("british", phrase_format("If-Match: %s\r\n", stale[i]).text,
				      timely[_i]),
				 412);
	ck_assert_int_eq(phone_revision("british"), 4);
	ck_assert_int_eq(post("british", "If-Match: \"4\"\r\n", timely[_i]), 200);
	assert_phrase(phone_value("revision"), "5");
}
END_TEST

START_TEST(a_repeated_key_is_applied_once_and_answered_again)
{
	static const char first[] = "Idempotency-Key: first\r\nIf-Match: 0\r\n";

	host("crossroads", "");
	post("british", first, "roll 10d6");
	char *reply = memory_copy_text(phone_body());

	post("german", "", SHOCK);
	ck_assert_int_eq(post("british", first, "roll 10d6"), 200);
	ck_assert_str_eq(phone_body(), reply);
	free(reply);
	for (int i = 0; i < 40; i++)
		post("british", phrase_format("Idempotency-Key: %d\r\n", i).text, "note more");
	ck_assert_int_eq(post("british", first, "roll 10d6"), 200);
	assert_phrase(phone_value("ok"), "true");
	assert_phrase(phone_value("revision"), "42");
}
END_TEST

START_TEST(a_repeated_undo_is_neither_stale_nor_done_twice)
{
	host("crossroads", SHOCK ";" SHOCK);
	for (int i = 0; i < 2; i++)
		ck_assert_int_eq(post("british", "Idempotency-Key: u\r\nIf-Match: 2\r\n", "undo"),
				 200);
	expect(BREN_SHOCK, "1");
}
END_TEST

START_TEST(an_answer_goes_only_to_the_question_that_was_shown)
{
	host("crossroads", "kill british/piat 2; kill british/2-mortar 3");
	expect("question.subject", "british/piat");
	post("german", "", "note This leaves the question as it was");
	ck_assert_int_eq(post_together(if_match(2).text, "answer skip"), 200 + 412);
	expect("question.subject", "british/2-mortar");
	int shown = phone_revision("british");

	play("undo");
	ck_assert_int_eq(post("british", if_match(shown).text, "answer 6"), 412);
	expect("question.subject", "british/piat");
}
END_TEST

START_TEST(a_question_that_is_asked_again_is_a_new_one)
{
	host("outpost", "answer 34; answer 22; answer 1; answer 1");
	int shown = 0;

	/* Until the roll-off is tied. */
	for (int tries = 0; tries < 100; tries++) {
		shown = phone_revision("south");
		ck_assert_int_eq(post("north", if_match(shown).text, "answer roll"), 200);
		if (question_count(session_game(playing()), 0) > 0)
			break;
		play("undo");
	}
	assert_has(phone_body(), "roll again");
	ck_assert_int_eq(post("south", if_match(shown).text, "answer 61"), 412);
}
END_TEST

START_TEST(both_sides_bid_in_either_order)
{
	static const char *const bids[][2] = {{"north", "answer 5"}, {"south", "answer 2"}};

	host("outpost", "answer 34; answer 22");
	ck_assert_int_eq(post(bids[_i][0], if_match(2).text, bids[_i][1]), 200);
	ck_assert_int_eq(post(bids[!_i][0], if_match(2).text, bids[!_i][1]), 200);
	assert_has(phone_body(), "North wins the bidding, 5 to 2.");
}
END_TEST

/* A Platoon is asked first, but B Platoon answers first, and loses the more. */
static void answer_out_of_turn(void)
{
	host("company", "kill a-platoon/piat 2; kill b-platoon/piat 2");
	int shown = phone_revision(B_PLATOON);

	ck_assert_int_eq(phone_ask("german", "POST /command?question=2", "", "answer lose 3"), 412);
	ck_assert_int_eq(phone_ask(B_PLATOON, "POST /command?question=2", if_match(shown).text,
				   "answer lose 3"),
			 200);
	expect(B_PLATOON ".force_morale", "7");
	expect(A_PLATOON ".force_morale", "9");
	ck_assert_int_eq(post(A_PLATOON, if_match(shown).text, "answer lose 1"), 200);
	expect(A_PLATOON ".force_morale", "8");
	expect("questions", "none");
}

START_TEST(an_answer_out_of_turn_is_undone_and_resumed)
{
	answer_out_of_turn();
	host_stop();
	reopen();
	expect(B_PLATOON ".force_morale", "7");
	play("undo; undo");
	expect(B_PLATOON ".force_morale", "10");
	ck_assert_int_eq(question_count(session_game(playing()), 0), 2);
	play("redo");
	expect("question.subject", A_PLATOON "/piat");
}
END_TEST

START_TEST(an_answer_out_of_turn_is_revised_and_reported)
{
	struct buffer report = {0};

	answer_out_of_turn();
	phone_play("german", "revise 1");
	expect(A_PLATOON ".force_morale", "9");
	expect(B_PLATOON ".force_morale", "7");
	phone_play("german", "undo");
	phone_play("german", " revise 3 answer lose 4");
	expect(A_PLATOON ".force_morale", "8");
	expect(B_PLATOON ".force_morale", "6");
	report_markdown(playing(), &report);
	assert_has(buffer_text(&report), "B Platoon Force Morale falls from 10 to 6.");
	assert_has(buffer_text(&report), "A Platoon at 8, B Platoon at 6, German at 9.");
	buffer_free(&report);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_checked_fixture(tests, NULL, host_stop);
	tcase_add_test(tests, two_taps_at_once_both_count);
	tcase_add_test(tests, two_nexts_end_one_phase);
	tcase_add_loop_test(tests, some_commands_need_the_newest_revision, 0, COUNT_OF(timely));
	tcase_add_test(tests, a_repeated_key_is_applied_once_and_answered_again);
	tcase_add_test(tests, a_repeated_undo_is_neither_stale_nor_done_twice);
	tcase_add_test(tests, an_answer_goes_only_to_the_question_that_was_shown);
	tcase_add_test(tests, a_question_that_is_asked_again_is_a_new_one);
	tcase_add_loop_test(tests, both_sides_bid_in_either_order, 0, 2);
	tcase_add_test(tests, an_answer_out_of_turn_is_undone_and_resumed);
	tcase_add_test(tests, an_answer_out_of_turn_is_revised_and_reported);
}
