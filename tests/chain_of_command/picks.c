/* Supports that are picked in secret for a mission. */
#include <string.h>

#include "adjutant/load_tree.h"
#include "adjutant/picks.h"
#include "adjutant/report.h"
#include "adjutant/unload.h"
#include "program.h"
#include "random_command.h"
#include "seating.h"

/* Blue has 10 points, and Red 5. */
#define TO_PICKS "answer 55; next"
#define TO_PLAY "next; answer 3; answer 3; next; next"

static void start_picking(void)
{
	start("picking");
	play(TO_PICKS);
}

/* The refusal that this viewer is given, or "". */
static struct phrase give_as(enum viewer viewer, const char *line)
{
	struct outcome outcome = {0};

	session_run_as(playing(), viewer, line, &outcome);
	struct phrase refusal = phrase_format("%s", buffer_text(&outcome.error));

	outcome_free(&outcome);
	return refusal;
}

static bool report_has(const char *words)
{
	struct buffer report = {0};

	report_markdown(playing(), &report);
	bool has = strstr(buffer_text(&report), words) != NULL;

	buffer_free(&report);
	return has;
}

START_TEST(a_pick_is_no_piece_until_it_is_added)
{
	start_picking();
	play("pick blue tank; pick blue medic; pick blue medic");
	expect("blue.picks", "tank,medic,medic");
	expect("blue/tank", "absent");
	play(TO_PLAY "; add blue medic");
	not_said("had not been picked");
	reopen();
	expect("blue.picks", "tank,medic");
	play("add blue sniper");
	said("Sniper had not been picked.");
	play("undo; undo");
	expect("blue.picks", "tank,medic,medic");
}
END_TEST

START_TEST(picks_are_made_only_in_their_step)
{
	start("picking");
	refused("pick blue tank", "once the support points are known");
	play(TO_PICKS "; pick blue tank; next");
	refused("pick blue medic", "The picks have been made");
	refused("unpick blue tank", "The picks have been made");
	start("crossroads");
	refused("pick british sherman", "Only a mission");
	play("add british sherman");
	not_said("had not been picked");
}
END_TEST

START_TEST(going_over_the_budget_must_be_meant)
{
	start_picking();
	play("pick red gun; pick red wire");
	refused("pick red wire", "Wire costs 1, and you have no points left.");
	play("pick red heavy anyway; overrule pick red wire");
	not_said("Overruled");
	expect("red.picks", "gun,wire,heavy,wire");
	play("unpick red heavy; unpick red gun; pick red wire");
	expect("red.picks", "wire,wire,wire");
	refused("unpick red gun", "not among the picks");
}
END_TEST

START_TEST(a_support_from_set_up_is_paid_for)
{
	start("scenario: Paid\nmission: {support: {attacker: 7, defender: 0}}\nsides:\n"
	      "- {name: Blue, attacker: true, supports: [Tank], army: {force_rating: 0, units: "
	      "[{name: Men, figures: 5}], supports: [{name: Tank, kind: vehicle, cost: 6}]}}\n"
	      "- {name: Red, army: {force_rating: 0, units: [{name: Men, figures: 5}]}}\n");
	play("next");
	refused("pick blue tank", "you have 1 point left");
}
END_TEST

START_TEST(a_force_has_only_so_many_picks)
{
	start_picking();
	for (int i = 0; i < 30; i++)
		play("pick blue medic anyway");
	refused("pick blue medic anyway", "at most 30 picks");
}
END_TEST

START_TEST(a_cost_is_asked_for_once_and_goes_into_the_book)
{
	start_picking();
	play("pick blue vickers");
	reopen();
	ck_assert_int_eq(question_count(&sit(VIEWER_FIRST_SIDE)->game, 0), 1);
	ck_assert_int_eq(question_count(&sit(VIEWER_SECOND_SIDE)->game, 0), 0);
	ck_assert_int_eq(question_count(&sit(VIEWER_PUBLIC)->game, 0), 0);
	refused("answer 0", "does not fit");
	play("answer 4; unpick blue vickers; pick blue vickers; pick blue tank");
	expect("blue.picks", "vickers,tank");
	refused("pick blue medic", "no points left");
	struct node *book = unload_looked_up(session_game(playing()));
	const struct node *list = node_find(node_find(book, "ratings"), "Blues");

	ck_assert_str_eq(node_find_text(node_find(list, "Vickers"), "cost"), "4");
	node_free(book);
}
END_TEST

START_TEST(a_cost_that_cannot_be_paid_is_kept_without_the_pick)
{
	start_picking();
	play("pick red scouts; answer 6");
	said("So it is not picked.");
	expect("red.picks", "none");
	refused("pick red scouts", "Scouts costs 6");
}
END_TEST

START_TEST(the_other_editions_cost_is_only_offered)
{
	start_picking();
	play("pick blue mortar");
	assert_has(question_next(&sit(VIEWER_FIRST_SIDE)->game, NULL)->text,
		   "We have 2, but that is from the 1st ed.");
	play("answer skip");
	expect("blue.picks", "none");
	play("pick blue mortar; answer keep; pick blue tank");
	refused("pick blue sniper", "you have 2 points left");
}
END_TEST

START_TEST(the_question_of_a_cost_holds_up_nothing_of_the_enemys)
{
	start_picking();
	assert_phrase(give_as(VIEWER_FIRST_SIDE, "pick blue vickers"), "");
	assert_has(give_as(VIEWER_FIRST_SIDE, "ready blue").text, "Give the cost");
	ck_assert(*give_as(VIEWER_SECOND_SIDE, "answer 3").text);
	assert_phrase(give_as(VIEWER_SECOND_SIDE, "pick red scouts"), "");
	assert_phrase(give_as(VIEWER_SECOND_SIDE, "answer 2"), "");
	assert_phrase(give_as(VIEWER_SECOND_SIDE, "ready red"), "");
	expect("red.picks", "scouts");
	expect("blue.picks", "none");
	assert_phrase(give_as(VIEWER_PUBLIC, "next"), "");
	expect("questions", "starting-morale,starting-morale");
}
END_TEST

START_TEST(the_step_ends_when_both_are_ready)
{
	start_picking();
	assert_has(give_as(VIEWER_FIRST_SIDE, "next").text, "Red is still picking");
	assert_has(give_as(VIEWER_FIRST_SIDE, "next all").text, "Red is still picking");
	assert_has(give_as(VIEWER_FIRST_SIDE, "ready red").text, "Only Red");
	play("ready blue; pick blue tank");
	refused("pick blue vickers", "you have said that you are ready");
	expect("step", "picks");
	play("ready red");
	expect("step", "morale");
	play("undo");
	expect("step", "picks");
}
END_TEST

START_TEST(a_phone_picks_and_adds_only_its_own)
{
	start_picking();
	assert_has(give_as(VIEWER_SECOND_SIDE, "pick blue tank").text, "only its own side");
	play("pick blue tank; " TO_PLAY);
	assert_has(give_as(VIEWER_SECOND_SIDE, "add blue tank").text, "Only Blue");
	assert_has(give_as(VIEWER_SECOND_SIDE, "add blue pick").text, "Only Blue");
	assert_has(give_as(VIEWER_SECOND_SIDE, "revise 7 add blue tank").text, "Only Blue");
	assert_phrase(give_as(VIEWER_FIRST_SIDE, "add blue tank"), "");
}
END_TEST

START_TEST(no_preview_says_what_was_picked)
{
	struct outcome unpicked = {0};
	struct outcome drawn = {0};

	start_picking();
	play("pick blue tank; " TO_PLAY);
	command_preview(session_game(playing()), "add blue sniper", &unpicked);
	ck_assert_int_gt(unpicked.line_count, 0);
	for (int i = 0; i < unpicked.line_count; i++)
		ck_assert_ptr_null(strstr(unpicked.lines[i].text, "picked"));
	command_preview(session_game(playing()), "add blue pick", &drawn);
	ck_assert_int_eq(drawn.line_count, 0);
	outcome_free(&unpicked);
	outcome_free(&drawn);
}
END_TEST

START_TEST(undo_and_revisions_of_other_steps_leave_picks_alone)
{
	start_picking();
	assert_phrase(give_as(VIEWER_PUBLIC, "pick blue tank"), "");
	assert_phrase(give_as(VIEWER_PUBLIC, "undo"), "");
	expect("step", "support");
	assert_phrase(give_as(VIEWER_PUBLIC, "redo"), "");
	play(TO_PLAY "; add blue tank; add blue medic; revise 1 answer 66");
	expect("blue.support_points", "12");
	expect("blue.picks", "none");
	play("undo; undo; undo");
	reopen();
	expect("blue.picks", "tank");
}
END_TEST

START_TEST(each_platoon_has_its_own_budget_and_picks)
{
	start("picking-platoons");
	play(TO_PICKS "; pick blue/left tank");
	refused("pick blue/left tank", "you have 1 point left");
	play("pick blue/right vickers; answer 1; pick blue/right tank; pick blue/left vickers");
	expect("blue/left.picks", "tank,vickers");
	expect("blue/right.picks", "vickers,tank");
	play("ready blue/left; ready red");
	expect("step", "picks");
	play("ready blue/right; add blue/right tank");
	expect("step", "morale");
	expect("blue/left.picks", "tank,vickers");
	expect("blue/right.picks", "vickers");
}
END_TEST

static void start_picking_with_seed(uint64_t seed)
{
	struct problems problems = {0};
	struct phrase path = source_path("tests/fixtures/picking.yaml");

	start_session(session_new(load_scenario(path.text, &problems), seed));
	problems_free(&problems);
	play(TO_PICKS);
}

/* With 9 points, the costs 6, 1 and 3 can be spent exactly in whatever order they are drawn. */
START_TEST(random_picks_spend_what_is_left_unseen)
{
	struct phrase first = {""};
	bool varies = false;

	for (uint64_t seed = 1; seed <= 12; seed++) {
		start_picking_with_seed(seed);
		play("pick blue medic; pick blue random");
		said("only 3 of its 5 supports");
		struct phrase picks = look_up("blue.picks");
		int spent = 0;

		for (const char *at = picks.text; at; at = strchr(at + 1, ','))
			spent += at[*at == ','] == 't' ? 6 : at[*at == ','] == 's' ? 3 : 1;
		ck_assert_msg(spent == 10 && !strstr(picks.text, "vickers"), "%s", picks.text);
		varies |= seed > 1 && strcmp(first.text, picks.text) != 0;
		first = seed == 1 ? picks : first;
		ck_assert_int_eq(picks_waiting(&sit(VIEWER_FIRST_SIDE)->game, FIRST_SIDE).count, 1);
	}
	ck_assert(varies);
	play("unpick blue random");
	expect("blue.picks", "medic");
}
END_TEST

START_TEST(a_random_pick_comes_on_once_and_survives_a_revision)
{
	start_picking();
	play("pick red gun; pick red wire; " TO_PLAY "; add red pick; add red pick");
	expect("red/gun", "present");
	expect("red/wire", "present");
	refused("add red pick", "no picks left");
	play("undo");
	struct phrase left = look_up("red.picks");

	play("revise 1 answer 66");
	expect("red.picks", left.text);
}
END_TEST

START_TEST(only_a_finished_games_report_tells_the_unused_picks)
{
	start_picking();
	play("pick blue tank; pick blue sniper; " TO_PLAY "; add blue tank");
	ck_assert(!report_has("never used") && !report_has("Sniper"));
	play("win red");
	ck_assert(report_has("Picked, but never used") && report_has("Sniper"));
	play("undo; add blue sniper; win red");
	ck_assert(!report_has("never used"));
}
END_TEST

START_TEST(random_games_with_picks_hold_together)
{
	start(_i % 2 ? "picking" : "picking-platoons");
	play(TO_PICKS "; pick red gun");
	random_favour((const char *const[]){"pick", "unpick", "ready", "add", "undo", "redo",
					    "revise", "allot", NULL});
	play_on_at_random((unsigned)_i + 1, 120);
	random_favour(NULL);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_pick_is_no_piece_until_it_is_added);
	tcase_add_test(tests, picks_are_made_only_in_their_step);
	tcase_add_test(tests, going_over_the_budget_must_be_meant);
	tcase_add_test(tests, a_support_from_set_up_is_paid_for);
	tcase_add_test(tests, a_force_has_only_so_many_picks);
	tcase_add_test(tests, a_cost_is_asked_for_once_and_goes_into_the_book);
	tcase_add_test(tests, a_cost_that_cannot_be_paid_is_kept_without_the_pick);
	tcase_add_test(tests, the_other_editions_cost_is_only_offered);
	tcase_add_test(tests, the_question_of_a_cost_holds_up_nothing_of_the_enemys);
	tcase_add_test(tests, the_step_ends_when_both_are_ready);
	tcase_add_test(tests, a_phone_picks_and_adds_only_its_own);
	tcase_add_test(tests, no_preview_says_what_was_picked);
	tcase_add_test(tests, undo_and_revisions_of_other_steps_leave_picks_alone);
	tcase_add_test(tests, each_platoon_has_its_own_budget_and_picks);
	tcase_add_test(tests, random_picks_spend_what_is_left_unseen);
	tcase_add_test(tests, a_random_pick_comes_on_once_and_survives_a_revision);
	tcase_add_test(tests, only_a_finished_games_report_tells_the_unused_picks);
	tcase_add_loop_test(tests, random_games_with_picks_hold_together, 0, 24);
}
