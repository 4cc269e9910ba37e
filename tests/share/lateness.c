/* A page's tap is for the game as its player had time to see it. */
#include "hosting.h"
#include "json_reading.h"
#include "random_command.h"

enum { TAKEN = 200, TOO_LATE = 412 };

static int tap(const char *seat, int page, int seen, const char *route, const char *body)
{
	return phone_ask(
		seat,
		phrase_format("POST /%s%spage=%d", route, strchr(route, '?') ? "&" : "?", page)
			.text,
		if_match(seen).text, body);
}

START_TEST(two_pages_that_tap_next_end_one_phase)
{
	host("crossroads", "");
	ck_assert_int_eq(tap("british", 1, 0, "act", "next"), TAKEN);
	ck_assert_int_eq(tap(_i ? "british" : "german", 2, 0, "act", "next"), TOO_LATE);
	assert_phrase(phone_value("error"), "British phone was quicker: Turn 1, Phase 2: German.");
	expect("phase", "2");
}
END_TEST

START_TEST(neither_a_pages_own_taps_nor_the_enemys_shock_make_it_late)
{
	host("crossroads", "");
	tap("german", 2, 0, "act?piece=german/squad-1/mg42", "shock");
	ck_assert_int_eq(tap("british", 1, 0, "run", "hand british 66612"), TAKEN);
	for (int i = 0; i < 3; i++)
		ck_assert_int_eq(tap("british", 1, 0, "act", "next"), TAKEN);
	expect("step", "ammunition");
}
END_TEST

START_TEST(a_hand_is_late_only_if_somebody_else_has_given_it)
{
	host("hill-farm", "");
	ck_assert_int_eq(tap("british/a-platoon", 1, 0, "run", "hand british/a-platoon 12344"),
			 TAKEN);
	ck_assert_int_eq(tap("british/b-platoon", 2, 0, "run", "hand british/b-platoon 12344"),
			 TAKEN);
	play("hand 66523");
	ck_assert_int_eq(tap("german", 3, 2, "run", "hand german 66523"), TOO_LATE);
	assert_has(phone_value("error").text, "the laptop was quicker");
	expect("german.points", "1");
	play("next");
	ck_assert_int_eq(tap("german", 3, 3, "run", "hand german 66523"), TAKEN);
}
END_TEST

START_TEST(two_players_who_undo_one_mistake_take_back_one_change)
{
	host("crossroads", "shock british/piat; kill british/piat");
	ck_assert_int_eq(tap("british", 1, 2, "undo", ""), TAKEN);
	ck_assert_int_eq(tap("german", 2, 2, "undo", ""), TOO_LATE);
	assert_has(phone_value("error").text, "British phone was quicker: Undid: PIAT loses 1 man");
	expect("british/piat.shock", "1");
}
END_TEST

START_TEST(a_seats_own_change_can_be_undone_while_others_play)
{
	host("crossroads", "");
	tap("british", 1, 0, "act?piece=british/piat", "shock");
	tap("german", 2, 0, "act?piece=german/squad-1/mg42", "shock");
	ck_assert_int_eq(tap("british", 1, 0, "undo", ""), TAKEN);
	expect("british/piat.shock", "0");
	expect("german/squad-1/mg42.shock", "1");
}
END_TEST

START_TEST(an_answer_goes_only_to_the_question_with_its_serial)
{
	host("crossroads", "kill british/piat 2");
	int serial = question_next(session_game(playing()), NULL)->serial;
	struct phrase route = phrase_format("run?question=1&serial=%d", serial);

	play("undo; kill british/piat 2");
	ck_assert_int_eq(tap("british", 1, 3, route.text, "answer 6"), TOO_LATE);
	play("undo");
	expect("questions", "none");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, two_pages_that_tap_next_end_one_phase, 0, 2);
	tcase_add_test(tests, neither_a_pages_own_taps_nor_the_enemys_shock_make_it_late);
	tcase_add_test(tests, a_hand_is_late_only_if_somebody_else_has_given_it);
	tcase_add_test(tests, two_players_who_undo_one_mistake_take_back_one_change);
	tcase_add_test(tests, a_seats_own_change_can_be_undone_while_others_play);
	tcase_add_test(tests, an_answer_goes_only_to_the_question_with_its_serial);
}
