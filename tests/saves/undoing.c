/* What undo takes back when there are several seats, and secrets. */
#include <string.h>

#include "keying.h"
#include "revising.h"

#define RIFLES "soviet/section-1/rifles"
#define FLANK "flank north left 4 north/rifles"

START_TEST(a_seat_takes_back_its_own_last_key_from_under_later_changes)
{
	start("skirmish");
	sign_as(FIRST_SIDE);
	give("mark scouts overwatch");
	press_keys(RIFLES, "ssx");
	sign_as(SECOND_SIDE);
	give("shock panzerschreck");
	sign_as(FIRST_SIDE);
	assert_phrase(undo_button(), "Kill on Section 1 Rifles.");
	assert_phrase(tap_undo(), "Undid: Kill on Section 1 Rifles.");
	expect(RIFLES ".figures", "6");
	expect(RIFLES ".shock", "2");
	tap_undo();
	tap_undo();
	expect(RIFLES ".deployed", "false");
	assert_has(undo_button().text, "Overwatch");
	tap_undo();
	expect("german/panzerschreck.shock", "1");
	assert_has(log_text(), "(German phone)");
	assert_has(give("redo").text, "Redid: Scouts");
	expect("soviet/scouts.markers", "overwatch");
}
END_TEST

START_TEST(with_no_change_of_its_own_in_this_phase_it_takes_back_the_last_of_all)
{
	start("skirmish");
	sign_as(FIRST_SIDE);
	assert_phrase(undo_button(), "");
	give("shock scouts");
	sign_as(SECOND_SIDE);
	give("next");
	give("shock panzerschreck");
	sign_as(FIRST_SIDE);
	assert_has(undo_button().text, "Panzerschreck takes 1 Shock");
	tap_undo();
	expect("german/panzerschreck.shock", "0");
	expect("soviet/scouts.shock", "1");
}
END_TEST

START_TEST(tapping_undo_again_never_undoes_the_undo)
{
	start("skirmish");
	sign_as(FIRST_SIDE);
	give("shock scouts");
	sign_as(SECOND_SIDE);
	give("shock panzerschreck");
	sign_as(FIRST_SIDE);
	tap_undo();
	tap_undo();
	expect("soviet/scouts.shock", "0");
	expect("german/panzerschreck.shock", "0");
	assert_has(tap_undo().text, "nothing to undo");
}
END_TEST

START_TEST(the_command_still_takes_back_the_last_change)
{
	start("skirmish");
	sign_as(FIRST_SIDE);
	give("shock scouts");
	sign_as(SECOND_SIDE);
	give("shock panzerschreck");
	sign_as(FIRST_SIDE);
	give("undo");
	expect("soviet/scouts.shock", "1");
	expect("german/panzerschreck.shock", "0");
}
END_TEST

START_TEST(every_seat_is_told_of_an_undo_and_whose_it_was)
{
	struct view view = {0};
	struct buffer text = {0};

	start("skirmish");
	play("shock scouts");
	sign_as(SECOND_SIDE);
	tap_undo();
	seat_show_latest(sit(VIEWER_FIRST_SIDE), &view);
	view_text(&view, 200, &text);
	assert_phrase(phrase_take(&text),
		      "Undid: Scouts takes 1 Shock, now 1 on 2. (German phone)\n");
	view_free(&view);
}
END_TEST

START_TEST(a_secret_order_outlives_the_undoing_of_a_public_step)
{
	struct phrase order;

	start("meeting");
	play("answer first");
	sign_as(SECOND_SIDE);
	give("place screen Ford");
	give("suppress bikes");
	sign_as(FIRST_SIDE);
	give(FLANK);
	sign_as(SECOND_SIDE);
	give("undo");
	tap_undo();
	reopen();
	expect("table/ford", "absent");
	expect("north/flank.arrives", "5");
	ck_assert_int_eq(session_cancelled_order(playing(), FIRST_SIDE, &order), 0);
	sign_as(SECOND_SIDE);
	give("redo");
	give("redo");
	expect("south/bikes.markers", "suppressed");
	expect("north/flank", "present");
	play("revise 2");
	expect("north/flank.arrives", "5");
}
END_TEST

START_TEST(if_it_cannot_its_owner_is_told_and_redo_brings_it_back)
{
	struct phrase order;

	start("meeting");
	play("answer first; add north sappers");
	sign_as(FIRST_SIDE);
	give("flank north left 4 sappers");
	sign_as(SECOND_SIDE);
	give(_i ? "revise 2" : "undo");
	reopen();
	expect("north/flank", "absent");
	ck_assert_int_eq(session_cancelled_order(playing(), SECOND_SIDE, &order), 0);
	ck_assert_int_gt(session_cancelled_order(playing(), FIRST_SIDE, &order), 0);
	assert_phrase(order, "flank north left 4 sappers");
	sign_as(SECOND_SIDE);
	give(_i ? "undo" : "redo");
	expect("north/flank", "present");
	ck_assert_int_eq(session_cancelled_order(playing(), FIRST_SIDE, &order), 0);
}
END_TEST

START_TEST(an_order_that_its_owner_took_back_stays_away)
{
	start("meeting");
	play("answer first");
	sign_as(FIRST_SIDE);
	give(FLANK);
	sign_as(SECOND_SIDE);
	give("suppress bikes");
	int seen = session_revision(playing(), VIEWER_SECOND_SIDE);

	sign_as(FIRST_SIDE);
	tap_undo();
	ck_assert_int_eq(session_revision(playing(), VIEWER_SECOND_SIDE), seen);
	expect("south/bikes.markers", "suppressed");
	sign_as(SECOND_SIDE);
	give("undo");
	give("redo");
	assert_has(give("redo").text, "nothing to redo");
	expect("north/flank", "absent");
}
END_TEST

static const int undoers[] = {TERMINAL, FIRST_SIDE, SECOND_SIDE};

START_TEST(once_bids_have_been_seen_both_sides_bid_again)
{
	start("outpost");
	play("answer 66; answer 66; answer 5; shake posse; answer 0");
	sign_as(undoers[_i]);
	assert_has((_i == 2 ? tap_undo() : give("undo")).text, "both sides must give theirs again");
	reopen();
	expect("questions", "bid,bid");
	expect("south/posse.morale", "steady");
	assert_has(log_text(), "had been seen");
	sign_as(undoers[_i]);
	give("redo");
	expect("step", "orders");
	expect("north.orders", "9");
}
END_TEST

START_TEST(a_seen_bid_cannot_be_changed_by_any_other_way)
{
	start("outpost");
	play("answer 66; answer 66; answer 5");
	sign_as(SECOND_SIDE);
	give("answer 0");
	assert_has(give("revise 3 answer 6").text, "has been seen");
	give("shake posse");
	sign_as(FIRST_SIDE);
	give("shake robots");
	sign_as(SECOND_SIDE);
	tap_undo();
	tap_undo();
	expect("step", "orders");
	assert_has(tap_undo().text, "both sides must give theirs again");
	expect("questions", "bid,bid");
}
END_TEST

START_TEST(the_umpire_undoes_one_bid_at_a_time)
{
	start("outpost");
	play("answer 66; answer 66; answer 5; answer 0; undo");
	expect("questions", "bid");
}
END_TEST

START_TEST(a_receipt_is_known_however_much_has_been_saved_since)
{
	const struct signature first = {FIRST_SIDE, 12345};

	start("skirmish");
	session_sign(playing(), first);
	play("shock scouts");
	sign_as(TERMINAL);
	while (strlen(session_text(playing())) < 600000)
		play(phrase_format("note %0600d", 0).text);
	reopen();
	ck_assert(session_has_signature(playing(), first));
	ck_assert(!session_has_signature(playing(), (struct signature){SECOND_SIDE, 12345}));
}
END_TEST

START_TEST(a_phase_that_the_enemy_has_rolled_for_is_not_offered_to_undo)
{
	start("skirmish");
	sign_as(FIRST_SIDE);
	give("dice 12345");
	give("next");
	sign_as(SECOND_SIDE);
	give("hand german 12335");
	give("shock panzerschreck");
	sign_as(FIRST_SIDE);
	assert_has(undo_button().text, "Panzerschreck");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_phase_that_the_enemy_has_rolled_for_is_not_offered_to_undo);
	tcase_add_test(tests, a_seat_takes_back_its_own_last_key_from_under_later_changes);
	tcase_add_test(tests,
		       with_no_change_of_its_own_in_this_phase_it_takes_back_the_last_of_all);
	tcase_add_test(tests, tapping_undo_again_never_undoes_the_undo);
	tcase_add_test(tests, the_command_still_takes_back_the_last_change);
	tcase_add_test(tests, every_seat_is_told_of_an_undo_and_whose_it_was);
	tcase_add_test(tests, a_secret_order_outlives_the_undoing_of_a_public_step);
	tcase_add_loop_test(tests, if_it_cannot_its_owner_is_told_and_redo_brings_it_back, 0, 2);
	tcase_add_test(tests, an_order_that_its_owner_took_back_stays_away);
	tcase_add_loop_test(tests, once_bids_have_been_seen_both_sides_bid_again, 0, 3);
	tcase_add_test(tests, a_seen_bid_cannot_be_changed_by_any_other_way);
	tcase_add_test(tests, the_umpire_undoes_one_bid_at_a_time);
	tcase_add_test(tests, a_receipt_is_known_however_much_has_been_saved_since);
}
