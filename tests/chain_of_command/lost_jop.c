/* The Jump-Off Point that low Force Morale costs, and that the enemy picks. */
#include <string.h>

#include "adjutant/acting.h"
#include "adjutant/draft.h"
#include "seating.h"

static void fall_to_two(void)
{
	start("combined");
	play("kill mortar 2; answer lose 8");
}

static bool is_offered_to(enum viewer viewer)
{
	const struct seat *seat = sit(viewer);
	const struct action *action = seat->game.setup->ruleset->actions;

	while (strcmp(action->command, "take-jop") != 0)
		action++;
	return action_matters(seat, action);
}

START_TEST(the_offer_is_the_enemys_and_outlasts_play_and_a_restart)
{
	fall_to_two();
	play("shock militia; next; end-turn; next all; next");
	reopen();
	ck_assert(is_offered_to(VIEWER_SECOND_SIDE));
	ck_assert(is_offered_to(VIEWER_PUBLIC));
	ck_assert(!is_offered_to(VIEWER_FIRST_SIDE));
	refused("take-jop red/jop-1", "owes no");
	play("take-jop blue/jop-2");
	expect("blue/jop-2.status", "removed");
	expect("questions", "none");
	ck_assert(!is_offered_to(VIEWER_SECOND_SIDE));
	refused("take-jop blue/jop-1", "owes no");
}
END_TEST

START_TEST(the_losers_own_answer_brings_him_no_offer)
{
	struct outcome outcome = {0};

	start("combined");
	play("kill mortar 2");
	ck_assert(session_run_as(playing(), VIEWER_FIRST_SIDE, "answer lose 8", &outcome));
	ck_assert_ptr_null(outcome.offer);
	outcome_free(&outcome);
}
END_TEST

START_TEST(the_form_asks_even_with_a_point_selected)
{
	struct draft draft;

	fall_to_two();
	const struct seat *seat = sit(VIEWER_SECOND_SIDE);

	draft_begin(&draft, &seat->game, command_begun("take-jop"));
	draft_offer_piece(&draft, piece_find(draft.game, "blue/jop-1"), true);
	ck_assert_int_eq(draft_first_gap(&draft), 0);
	draft_free(&draft);
}
END_TEST

START_TEST(removing_a_point_or_correcting_the_morale_settles_it)
{
	fall_to_two();
	play("remove red/jop-1");
	expect("blue.jops_owed", "1");
	play("remove blue/jop-3");
	expect("blue.jops_owed", "0");
	play("undo; set blue/jop-3.status removed");
	expect("blue.jops_owed", "0");
	play("undo; set blue.force_morale 3");
	expect("blue.jops_owed", "0");
}
END_TEST

START_TEST(a_captured_point_does_not_settle_it_unless_it_is_the_last)
{
	start("combined");
	play("remove blue/jop-3; kill mortar 2; answer lose 8");
	play("mark blue/jop-1 captured; end-turn; next all; answer skip; next all; next");
	expect("blue.jops_owed", "1");
	play("mark blue/jop-2 captured; end-turn; next all");
	expect("blue.jops_owed", "0");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, the_offer_is_the_enemys_and_outlasts_play_and_a_restart);
	tcase_add_test(tests, the_losers_own_answer_brings_him_no_offer);
	tcase_add_test(tests, the_form_asks_even_with_a_point_selected);
	tcase_add_test(tests, removing_a_point_or_correcting_the_morale_settles_it);
	tcase_add_test(tests, a_captured_point_does_not_settle_it_unless_it_is_the_last);
}
