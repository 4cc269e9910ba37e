/* `history` and `revise`: what a revision does to the game, its log and its save. */
#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/report.h"
#include "json_reading.h"
#include "saving.h"
#include "seating.h"

static const char wrong_team[] = "dice 12345; shock german/squad-1/rifles 3; hand 12346; "
				 "shock soviet/scouts; hand 55123";

/* It lasts until the next call. */
static const char *log_text(void)
{
	static struct buffer text;
	struct view view = {0};

	buffer_free(&text);
	seat_show_log(sit(VIEWER_PUBLIC), 1000, &view);
	view_text(&view, 200, &text);
	view_free(&view);
	return buffer_text(&text);
}

/* All that a command says to a viewer, accepted or refused. It lasts until the next call. */
static const char *reply_to(enum viewer viewer, const char *command)
{
	static struct buffer text;
	struct outcome outcome = {0};

	buffer_free(&text);
	session_run_as(playing(), viewer, command, &outcome);
	buffer_format(&text, "%s%s\n", buffer_text(&outcome.error), buffer_text(&outcome.result));
	for (int i = 0; i < outcome.line_count; i++)
		buffer_format(&text, "%s\n", outcome.lines[i].text);
	view_text(&outcome.page, 200, &text);
	outcome_free(&outcome);
	return buffer_text(&text);
}

START_TEST(history_lists_the_steps_that_stand_and_changes_nothing)
{
	start("skirmish");
	play("history");
	expect("result.steps", "none");
	play("dice 12345; note Hello; roll 2d6; shock scouts; undo; hand 12346; shock scouts 2");
	size_t saved = strlen(session_text(playing()));

	assert_has(reply_to(VIEWER_UMPIRE, "history"),
		   "\"steps\": [{\"number\": 1, \"turn\": 1, \"phase\": 1, \"command\": \"dice "
		   "12345\"}, "
		   "{\"number\": 2, \"turn\": 1, \"phase\": 2, \"command\": \"hand 12346\"}, "
		   "{\"number\": 3, \"turn\": 1, \"phase\": 2, \"command\": \"shock scouts 2\"}]");
	ck_assert_uint_eq(strlen(session_text(playing())), saved);
}
END_TEST

START_TEST(a_hand_is_stamped_with_the_phase_that_it_begins)
{
	start("skirmish");
	play("dice 12346; hand 12346");
	assert_has(log_text(), "1.1  Soviet rolls 1 2 3 4 6.\n1.2  Turn 1, Phase 2: German.\n");
}
END_TEST

START_TEST(it_says_what_is_different)
{
	start("skirmish");
	play(wrong_team);
	play("revise 2 shock german/squad-2/rifles 3");
	said("Squad 1 is not deployed; Squad 1 Rifles has 0 Shock; Squad 2 is deployed; "
	     "Squad 2 Rifles has 3 Shock.");
	play("revise 2 mark german/squad-2/rifles overwatch");
	said("Squad 2 Rifles has 0 Shock and is marked Overwatch.");
	play("revise 5 hand 55122");
	said("The Command Dice in hand are different.");
	play("revise 5");
	said("Soviet has 1 point;");
	said("It is Turn 1");
	play("kill feldwebel; answer 6; add german pak; place smoke Cloud; revise 7");
	said("Pak is not in the game.");
	play("revise 5 kill panzerschreck 2");
	said("Feldwebel is not deployed and is no longer killed; Panzerschreck is wiped out; "
	     "German Force Morale is 9; Still to answer: \"Panzerschreck: team wiped out.");
}
END_TEST

START_TEST(one_undo_takes_it_back_and_redo_restores_it_after_a_restart)
{
	start_saved("test.game");
	play(wrong_team);
	play("revise 2 shock german/squad-2/rifles 3");
	resume("test.game");
	expect("german/squad-2/rifles.shock", "3");
	play("undo");
	said("Undid: Changed 'shock german/squad-1/rifles 3' to");
	expect("german/squad-1/rifles.shock", "3");
	expect("german/squad-2/rifles.shock", "0");
	expect("phase", "3");
	play("undo");
	expect("phase", "2");
	resume("test.game");
	play("redo; redo");
	expect("german/squad-2/rifles.shock", "3");
	refused("redo", "nothing to redo");
}
END_TEST

START_TEST(history_the_log_and_the_report_show_the_game_as_it_stands)
{
	struct buffer revised = {0};
	struct buffer straight = {0};

	start("skirmish");
	play("dice 12345; kill panzerschreck; note Charge; hand 12346; shock scouts");
	play("revise 2 kill scouts");
	char *history = strdup(reply_to(VIEWER_UMPIRE, "history"));
	char *log = strdup(log_text());

	report_markdown(playing(), &revised);
	start("skirmish");
	play("dice 12345; kill scouts; note Charge; hand 12346; shock scouts");
	report_markdown(playing(), &straight);
	ck_assert_str_eq(history, reply_to(VIEWER_UMPIRE, "history"));
	ck_assert_str_eq(log, log_text());
	ck_assert_str_eq(buffer_text(&revised), buffer_text(&straight));
	free(history);
	free(log);
	buffer_free(&revised);
	buffer_free(&straight);
}
END_TEST

START_TEST(the_report_follows_an_answer_past_a_question_left_open)
{
	struct buffer report = {0};

	start("skirmish");
	play("kill panzerschreck; dice 66661; next; answer 4; revise 1 kill panzerschreck 2");
	report_markdown(playing(), &report);
	assert_has(buffer_text(&report), "Random Event for Soviet: Heavy rain");
	buffer_free(&report);
}
END_TEST

START_TEST(the_programs_dice_stay_through_two_revisions)
{
	start("skirmish");
	play("shock scouts; shock tank; dice; undo; roll 3d6; dice; kill feldwebel; answer roll");
	char *log = strdup(strstr(log_text(), "Soviet rolls"));

	play("revise 1; revise 1");
	ck_assert_str_eq(strstr(log_text(), "Soviet rolls"), log);
	play("revise 1 hand");
	ck_assert_str_eq(strstr(log_text(), "Soviet rolls"), log);
	free(log);
}
END_TEST

START_TEST(a_revision_does_not_rewind_or_spend_the_dice)
{
	start("skirmish");
	play("shock scouts; dice");
	char *unrevised = strdup(reply_to(VIEWER_UMPIRE, "roll 20d6"));

	start("skirmish");
	play("shock scouts; dice; revise 1");
	ck_assert_str_eq(reply_to(VIEWER_UMPIRE, "roll 20d6"), unrevised);
	free(unrevised);
}
END_TEST

START_TEST(a_hand_stands_as_it_was_rolled)
{
	static const char *const hands[] = {"dice 12345", "dice"};

	start("skirmish");
	play("set soviet.force_morale 8");
	play(hands[_i]);
	struct phrase five = look_up("dice");

	play("revise 1 set soviet.force_morale 3");
	expect("soviet.command_dice", "3");
	expect("dice", five.text);
	play(phrase_format("revise 2 %s", hands[_i]).text);
	expect("dice", five.text);
	refused("revise 2 dice 1111", "rolls 3 dice, not 4");
	ck_assert_ptr_null(strstr(reply_to(VIEWER_UMPIRE, "revise 2 dice 1111"), "overrule"));
	play("revise 2 dice 321; revise 1");
	expect("dice", "3,2,1");
}
END_TEST

START_TEST(an_answer_goes_only_to_its_own_question)
{
	start("skirmish");
	play("kill feldwebel; answer 6; kill panzerschreck 2; answer 3");
	play("revise 1 kill lieutenant");
	said("An answer is dropped, as this is no longer asked: Feldwebel");
	assert_has(log_text(), "An answer is dropped");
	expect("german.force_morale", "8");
	expect("soviet.force_morale", "9");
	expect("question.subject", "soviet/lieutenant");
	play("revise 2 kill panzerschreck 2");
	said("Nothing on the table is different");
	expect("german.force_morale", "8");
}
END_TEST

START_TEST(an_answer_finds_a_subject_whose_slot_has_moved)
{
	start("skirmish");
	play("place smoke Cloud; add german pak; kill pak 5; answer 6; revise 1");
	expect("german.force_morale", "7");
	expect("questions", "none");
}
END_TEST

START_TEST(a_new_question_holds_up_nothing_and_is_open_at_the_end)
{
	start("skirmish");
	play("kill panzerschreck 1; next; hand 12346; end-turn; next all; next; dice 12346");
	play("revise 1 kill panzerschreck 2");
	expect("turn", "2");
	expect("questions", "team-wiped-out");
	refused("next", "answer the question first");
	play("revise 2 hand 12346; answer 6; revise 3 hand 12345");
	expect("questions", "none");
	expect("german.force_morale", "8");
}
END_TEST

START_TEST(a_rout_that_is_new_does_not_stop_the_turn_end)
{
	start("skirmish");
	play("shock scouts; end-turn; next all; next; dice 12346; revise 1 shock scouts 4");
	expect("soviet/scouts.status", "routed");
	expect("turn", "2");
	expect("dice", "6,4,3,2,1");
	expect("questions", "team-breaks");
}
END_TEST

START_TEST(a_turn_end_stops_where_it_did_though_its_question_has_gone)
{
	start("skirmish");
	play("mark german/jop-1 captured; end-turn; next all; answer 6; next; next; next; next");
	expect("turn", "2");
	play("revise 1; revise 1 end-turn");
	expect("german.force_morale", "9");
	expect("turn", "2");
	expect("phase", "1");
}
END_TEST

START_TEST(an_unanswered_volley_holds_back_no_later_one)
{
	start("skirmish");
	play("fire soviet/section-1/lmg panzerschreck close; answer hits 1; answer 1; next");
	play("fire german/squad-1/mg42 scouts close; answer hits 1; answer 6; revise 3");
	expect("soviet/scouts.figures", "1");
	expect("question.subject", "german/panzerschreck");
}
END_TEST

static void open_frozen(const char *name)
{
	struct problems problems = {0};

	start_session(
		session_open(source_path(phrase_format("tests/frozen/%s.game", name).text).text,
			     SESSION_READ, &problems));
	ck_assert_int_eq(problems.count, 0);
}

START_TEST(a_campaigns_question_outlasts_its_step)
{
	open_frozen("campaign-1");
	struct phrase step = look_up("step");

	play("revise 26");
	expect("questions", "attrition");
	expect("austria/militia.strength", "4");
	play("answer 1");
	expect("austria/militia.strength", "3");
	expect("step", step.text);
}
END_TEST

START_TEST(a_late_answer_leaves_the_sequence_of_play_alone)
{
	start("outpost");
	play("answer 66; answer 66; answer 1; answer 2; order posse; answer 66");
	play("pass; revise 6; answer 66");
	expect("south/posse.orders", "1");
	expect("passed", "true");
	open_frozen("chain-of-command-1");
	struct phrase active = look_up("active");

	play("revise 1; answer morale 11");
	expect("active", active.text);
	not_said("first Phase");
}
END_TEST

START_TEST(play_cannot_go_on_without_the_initiative)
{
	start("meeting");
	play("answer first; next");
	refused("revise 1",
		"step 2 (next, at 1.2) could not follow: The initiative must be settled");
}
END_TEST

START_TEST(a_refusal_names_the_step_and_changes_nothing)
{
	start("skirmish");
	refused("revise 1", "no steps");
	play("shock scouts 2; next; rally scouts 2");
	refused("revise 1",
		"step 3 (rally scouts 2, at 1.2) could not follow: Scouts has no Shock");
	refused("revise 4", "there is no step 4; the last is 3");
	refused("revise 0", "whole number");
	refused("revise 1 shock nobody", "that cannot be step 1: nothing that fits");
	refused("revise 2 undo", "only a command that changes the game");
	refused("revise 2 revise 1", "only a command that changes the game");
	refused("revise 2 note Hello", "only a command that changes the game");
}
END_TEST

START_TEST(a_save_cut_at_any_byte_has_the_whole_revision_or_none)
{
	start("skirmish");
	play("shock scouts; note Hello; next; shock tank");
	size_t before = strlen(session_text(playing()));

	play("revise 1 shock scouts 2");
	char *text = strdup(session_text(playing()));
	size_t length = strlen(text);

	for (size_t cut = before; cut <= length; cut++) {
		struct problems problems = {0};

		start_session(session_parse("save", text, cut, SESSION_READ, &problems));
		problems_free(&problems);
		expect("soviet/scouts.shock", cut >= length - 1 ? "2" : "1");
		expect("soviet/tank.shock", "1");
		play("undo");
		expect("soviet/tank.shock", cut >= length - 1 ? "1" : "0");
	}
	free(text);
}
END_TEST

START_TEST(a_power_cut_that_loses_a_sector_of_a_revision_loses_only_the_revision)
{
	enum { SECTOR = 512 };
	struct problems problems = {0};

	start("skirmish");
	play(wrong_team);
	size_t before = strlen(session_text(playing()));

	play("revise 1 dice 12346");
	char *text = strdup(session_text(playing()));
	size_t length = strlen(text);

	ck_assert_uint_gt(length, before + SECTOR + 20);
	memset(text + before + 10, 0, SECTOR);
	start_session(session_parse("save", text, length, SESSION_READ, &problems));
	expect("soviet.points", "3");
	problems_free(&problems);
	free(text);
}
END_TEST

START_TEST(a_revision_that_does_not_fit_the_save_is_damage)
{
	static const char *const counts[] = {"replaces\t3", "replaces\t1", "replaces\t0",
					     "rolled\t2"};
	struct problems problems = {0};

	start("skirmish");
	play("shock scouts; next; revise 1 shock scouts 2");
	struct buffer text = forged(session_text(playing()), "replaces\t2", counts[_i]);

	ck_assert_ptr_null(session_parse("save", text.bytes, text.length, SESSION_READ, &problems));
	start_session(session_parse("save", text.bytes, text.length, SESSION_SALVAGE, &problems));
	expect("soviet/scouts.shock", "1");
	problems_free(&problems);
	buffer_free(&text);
}
END_TEST

/* Each has dice that the released program rolled after the step, except Periods, which has a
 * secret. */
static const struct {
	const char *name;
	const char *revision;
	const char *kept;
} released[] = {
	{"chain-of-command-1", "revise 3 activate british/section-3/bren", "british.force_morale"},
	{"order-pool-1", "revise 5 order drop-squad-1 retreat", "fleet.orders"},
	{"campaign-1", "revise 1 place depot Glatz", "prussia/royal-army.morale"},
	{"periods-1", "revise 3 place strike Planes 1", "blue/flank.arrives"},
};

/* The faces of every roll in the game. */
static struct phrase all_faces(void)
{
	struct buffer faces = {0};
	struct entry entry;

	for (int number = 0; number < session_entry_end(playing()); number++) {
		if (!session_entry(playing(), VIEWER_UMPIRE, number, &entry))
			continue;
		for (int i = 0; i < entry.outcome.roll_count; i++)
			buffer_list(&faces, " ", "%s", entry.outcome.rolls[i].faces);
		entry_free(&entry);
	}
	return phrase_take(&faces);
}

START_TEST(a_released_save_is_revised_with_its_dice)
{
	open_frozen(released[_i].name);
	struct phrase faces = all_faces();
	struct phrase kept = look_up(released[_i].kept);

	ck_assert_str_ne(kept.text, "(missing)");
	play(released[_i].revision);
	not_said("dropped");
	ck_assert_str_eq(all_faces().text, faces.text);
	expect(released[_i].kept, kept.text);
}
END_TEST

/* Like the saves beside it, this one must open in every later release, and is never changed. */
START_TEST(a_frozen_save_with_revisions_resumes_whole)
{
	struct buffer positions = {0};
	struct buffer now = {0};
	struct phrase missing = {""};

	read_source_file("tests/frozen/revised-1.jsonl", &positions);
	open_frozen("revised-1");
	game_json(session_game(playing()), NULL, &now);
	ck_assert_msg(json_includes(buffer_text(&now), strchr(buffer_text(&positions), '\n') + 1,
				    &missing),
		      "%s differs", missing.text);
	struct phrase faces = all_faces();

	play("revise 1 shock soviet/scouts 1");
	ck_assert_str_eq(all_faces().text, faces.text);
	expect("turn", "2");
	play("undo; undo; undo; undo");
	expect("german/feldwebel.status", "killed");
	while (!strstr(reply_to(VIEWER_UMPIRE, "undo"), "nothing to undo"))
		continue;
	buffer_free(&now);
	game_json(session_game(playing()), NULL, &now);
	ck_assert_msg(json_includes(buffer_text(&now), buffer_text(&positions), &missing),
		      "%s differs", missing.text);
	buffer_free(&now);
	buffer_free(&positions);
}
END_TEST

/* All that a shared screen is told of some revisions, first in a preview and then in earnest. */
static char *seen_after(const char *secret)
{
	static const struct {
		int step;
		const char *command;
	} revisions[] = {
		{3, "reveal north"},
		{3, "set turn 9"},
		{2, "remove north/rifles"},
		{2, "flank north left 1 jeeps"},
		{2, "set north.initiative none"},
		{4, ""},
	};
	struct buffer seen = {0};

	start("meeting");
	play("answer first; place screen Ford");
	play(secret);
	play("next");
	for (int i = 0; i < COUNT_OF(revisions); i++) {
		struct outcome outcome = {0};

		session_preview_revision(playing(), VIEWER_PUBLIC, revisions[i].step,
					 revisions[i].command, &outcome);
		buffer_add(&seen, buffer_text(&outcome.error));
		for (int line = 0; line < outcome.line_count; line++)
			buffer_add(&seen, outcome.lines[line].text);
		outcome_free(&outcome);
	}
	/* The first two bring a flank march into the open, as they would if they were simply given.
	 */
	for (int i = 2; i < COUNT_OF(revisions); i++) {
		buffer_add(&seen,
			   reply_to(VIEWER_PUBLIC, phrase_format("revise %d %s", revisions[i].step,
								 revisions[i].command)
							   .text));
		buffer_add(&seen, reply_to(VIEWER_PUBLIC, "history"));
		buffer_add(&seen, log_text());
	}
	for (int i = 0; i < 6; i++)
		buffer_add(&seen, reply_to(VIEWER_PUBLIC, "undo"));
	return buffer_take(&seen);
}

START_TEST(a_shared_screen_cannot_tell_a_flank_march_from_none)
{
	char *without = seen_after("");
	char *with = seen_after("flank north left 4 north/rifles");

	assert_has(with, "Rifles is");
	ck_assert_str_eq(with, without);
	free(with);
	free(without);
}
END_TEST

START_TEST(a_secret_step_is_played_again_and_its_side_may_revise_it)
{
	start("meeting");
	play("answer first; place screen Ford; flank north left 4 north/rifles; next");
	reply_to(VIEWER_PUBLIC, "revise 2");
	expect("north/flank.edge", "left");
	assert_has(reply_to(VIEWER_FIRST_SIDE, "history"), "flank north left");
	ck_assert_ptr_null(strstr(reply_to(VIEWER_SECOND_SIDE, "history"), "flank"));
	ck_assert_ptr_null(
		strstr(reply_to(VIEWER_FIRST_SIDE, "revise 2 flank north right 4 jeeps"), "right"));
	expect("north/flank.edge", "right");
	refused("revise 1 set north.initiative none", "step 2 (flank north right");
	/* Undo takes the secret revision with the public one before it. */
	assert_has(reply_to(VIEWER_PUBLIC, "undo"), "Struck out 'place screen Ford'");
}
END_TEST

START_TEST(a_bid_is_neither_seen_nor_found_out)
{
	start("outpost");
	play("answer 66; answer 66; answer 9");
	ck_assert_ptr_null(strstr(reply_to(VIEWER_PUBLIC, "history"), "answer 9"));
	assert_has(reply_to(VIEWER_PUBLIC, "revise 3 answer 1"), "there is no step 3");
	assert_has(reply_to(VIEWER_PUBLIC, "revise 1 answer 11"), "could give a secret away");
	assert_has(reply_to(VIEWER_PUBLIC, "revise 1 answer 56"), "could give a secret away");
	play("answer 2");
	assert_has(reply_to(VIEWER_PUBLIC, "revise 1 answer 11"), "the secret step after step 2");
	assert_has(reply_to(VIEWER_PUBLIC, "revise 1 answer 56"), "North has 4 in its pool");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, history_lists_the_steps_that_stand_and_changes_nothing);
	tcase_add_test(tests, a_hand_is_stamped_with_the_phase_that_it_begins);
	tcase_add_test(tests, it_says_what_is_different);
	tcase_add_test(tests, one_undo_takes_it_back_and_redo_restores_it_after_a_restart);
	tcase_add_test(tests, history_the_log_and_the_report_show_the_game_as_it_stands);
	tcase_add_test(tests, the_report_follows_an_answer_past_a_question_left_open);
	tcase_add_test(tests, the_programs_dice_stay_through_two_revisions);
	tcase_add_test(tests, a_revision_does_not_rewind_or_spend_the_dice);
	tcase_add_loop_test(tests, a_hand_stands_as_it_was_rolled, 0, 2);
	tcase_add_test(tests, an_answer_goes_only_to_its_own_question);
	tcase_add_test(tests, an_answer_finds_a_subject_whose_slot_has_moved);
	tcase_add_test(tests, a_new_question_holds_up_nothing_and_is_open_at_the_end);
	tcase_add_test(tests, a_rout_that_is_new_does_not_stop_the_turn_end);
	tcase_add_test(tests, a_turn_end_stops_where_it_did_though_its_question_has_gone);
	tcase_add_test(tests, an_unanswered_volley_holds_back_no_later_one);
	tcase_add_test(tests, a_campaigns_question_outlasts_its_step);
	tcase_add_test(tests, a_late_answer_leaves_the_sequence_of_play_alone);
	tcase_add_test(tests, play_cannot_go_on_without_the_initiative);
	tcase_add_test(tests, a_refusal_names_the_step_and_changes_nothing);
	tcase_add_test(tests, a_save_cut_at_any_byte_has_the_whole_revision_or_none);
	tcase_add_test(tests,
		       a_power_cut_that_loses_a_sector_of_a_revision_loses_only_the_revision);
	tcase_add_loop_test(tests, a_revision_that_does_not_fit_the_save_is_damage, 0, 4);
	tcase_add_loop_test(tests, a_released_save_is_revised_with_its_dice, 0, COUNT_OF(released));
	tcase_add_test(tests, a_frozen_save_with_revisions_resumes_whole);
	tcase_add_test(tests, a_shared_screen_cannot_tell_a_flank_march_from_none);
	tcase_add_test(tests, a_secret_step_is_played_again_and_its_side_may_revise_it);
	tcase_add_test(tests, a_bid_is_neither_seen_nor_found_out);
}
