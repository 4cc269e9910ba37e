/* Figures that are asked for once, through an aid that is made up for the purpose. */
#include "adjutant/figures.h"

#include <stdlib.h>

#include "adjutant/answers.h"
#include "adjutant/draft.h"
#include "adjutant/json.h"
#include "playing.h"

#define TANKS(rules)                                                                               \
	"scenario: Tanks\n" rules "sides:\n"                                                       \
	"- {name: Blue, force_morale: 9, army: {units: [{name: Rifles, figures: 5}]}}\n"           \
	"- name: Red\n  force_morale: 9\n  army:\n"                                                \
	"    units: [{name: StuG, kind: vehicle, count: 2}, {name: Pak 38, kind: vehicle},\n"      \
	"            {name: Pak 40, kind: vehicle, ap: 9}]\n"                                      \
	"    supports: [{name: StuG, kind: vehicle}]\n"

static bool run_probe(struct game *game, const struct args *args)
{
	struct piece *target = arg_piece(args, "VEHICLE");

	text_copy(target->label, sizeof(target->label), "probed");
	if (arg_given(args, "rashly"))
		game_object(game, "Probe it anyway.", "That is rash.");
	if (!figure_need(game, "anti_tank") || !figure_need_ratings(game, target, "armour ap"))
		return false;
	json_number(&game->outcome->result, "save", rule_figure(game, "anti_tank", "save"));
	return true;
}

static bool run_scare(struct game *game, const struct args *args)
{
	figure_offer(game, "bail_out", "Its crew may bail out.");
	return true;
}

static const struct command aids[] = {
	{"probe", "Probe", "Needs a table and two ratings.", COMMAND_WAITS,
	 .args = {{ARG_PIECE, "VEHICLE", .traits = TRAIT_TROOPS}, {ARG_SWITCH, "rashly"}},
	 .run = run_probe},
	{"guess", "Guess", "The same, as a query.", COMMAND_QUERY,
	 .args = {{ARG_PIECE, "VEHICLE", .traits = TRAIT_TROOPS}, {ARG_SWITCH, "rashly"}},
	 .run = run_probe},
	{"scare", "Scare", "Offers a table.", .run = run_scare},
	{0},
};

static bool answer_needing(struct game *game, const struct args *args)
{
	if (!figure_need(game, "bail_out.elite"))
		return false;
	json_number(&game->outcome->result, "sum",
		    args->faces.face[0] + rule_figure(game, "bail_out", "elite"));
	return true;
}

/* Chain of Command with the aids above, and with a Force Morale test that needs a figure. */
static void start_with_aids(const char *scenario)
{
	static const struct command answers[] = {DICE_ANSWER(answer_needing), {0}};
	static const struct command *commands[64];
	static struct question_kind questions[64];
	static struct ruleset ruleset;

	start(scenario);
	struct setup *setup = (struct setup *)session_game(playing())->setup;

	ruleset = *setup->ruleset;
	commands[0] = aids;
	for (int i = 0; ruleset.commands[i]; i++)
		commands[i + 1] = ruleset.commands[i];
	for (int kind = QUESTION_OWN; kind < ruleset.question_count; kind++) {
		questions[kind] = ruleset.questions[kind];
		if (text_same_name(questions[kind].name, "morale-test"))
			questions[kind].answers = answers;
	}
	ruleset.commands = commands;
	ruleset.questions = questions;
	setup->ruleset = &ruleset;
}

START_TEST(an_aid_asks_once_and_then_carries_on)
{
	start_with_aids(TANKS(""));
	play("probe red/stug-1");
	expect("questions", "figure");
	expect("question.figure", "anti_tank");
	expect("red/stug-1.label", "null");
	play("answer keep");
	expect("question.figure", "armour ap");
	play("answer 7 8");
	expect("questions", "none");
	expect("result.save", "5");
	expect("red/stug-1.label", "probed");
	expect("red/stug-1.ap", "8");
	play("probe red/stug-1");
	expect("questions", "none");
}
END_TEST

START_TEST(ratings_go_to_copies_and_to_nothing_else)
{
	start_with_aids(TANKS(""));
	play("probe red/stug-2; answer keep; answer 7 8; add red stug");
	expect("red/stug-1.armour", "7");
	expect("red/stug.armour", "7");
	play("probe red/pak-40");
	expect("question.figure", "armour");
	play("answer 3");
	expect("red/pak-40.ap", "9");
	play("probe red/pak-38");
	expect("question.figure", "armour ap");
}
END_TEST

START_TEST(numbers_are_read_as_people_type_them)
{
	static const char *const answers[] = {"answer 2 0 6 5 4 3", "answer 2,0, 6,5,4,3",
					      "answer 206543"};

	start_with_aids(TANKS(""));
	play("probe red/stug-1");
	play(answers[_i]);
	play("answer 12 8");
	expect("result.save", "3");
}
END_TEST

START_TEST(a_figure_that_cannot_be_right_is_refused_with_its_range)
{
	start_with_aids(TANKS(""));
	play("probe red/stug-1");
	refused("answer 0 1 5 4 3 5", "Dice to aim cannot be '0'; give a whole number from 1 to 6");
	refused("answer 2 1 5 4 3 x", "from 1 to 6");
	refused("answer 2 1", "that is 2 numbers, and this takes 6");
	refused("answer 2 1 5 4 3 5 5", "that is 7 numbers");
	play("answer keep");
	refused("answer keep", "no figures here to keep");
	refused("answer 0 1", "from 1 to 30");
}
END_TEST

START_TEST(skipping_does_nothing_and_keeps_nothing)
{
	start_with_aids(TANKS(""));
	char *before = state_now();

	play("probe red/stug-1; answer skip");
	char *after = state_now();

	ck_assert_str_eq(before, after);
	play("probe red/stug-1");
	expect("question.figure", "anti_tank");
	free(before);
	free(after);
}
END_TEST

START_TEST(an_answer_is_undone_and_revised)
{
	start_with_aids(TANKS(""));
	play("probe red/stug-1; answer keep; answer 7 8; undo");
	expect("question.figure", "armour ap");
	play("undo");
	ck_assert(!figure_is_known(session_game(playing()), "anti_tank"));
	play("redo; redo; revise 2 answer 2 1 5 4 3 6");
	said("Anti-tank fire: a save is 6");
	play("revise 3 answer 6 8");
	expect("red/stug-2.armour", "6");
	play("probe red/stug-1");
	expect("result.save", "6");
}
END_TEST

START_TEST(a_later_step_keeps_a_figure_whose_answer_is_struck_out)
{
	start_with_aids(TANKS(""));
	play("probe red/stug-1; answer keep; answer 7 8; probe red/stug-2; revise 1 scare");
	expect("questions", "none");
	expect("red/stug-1.label", "null");
	expect("red/stug-2.label", "probed");
	expect("red/stug-2.armour", "7");
}
END_TEST

START_TEST(an_overrule_is_offered_first_and_lasts_through_the_question)
{
	start_with_aids(TANKS(""));
	refused("probe red/stug-1 rashly", "That is rash");
	play("overrule probe red/stug-1 rashly; answer keep; answer 7 8");
	said("Overruled");
	expect("red/stug-1.label", "probed");
}
END_TEST

START_TEST(a_query_names_what_it_lacks)
{
	start_with_aids(TANKS(""));
	refused("guess red/stug-1", "Anti-tank fire");
}
END_TEST

START_TEST(an_answer_can_wait_for_a_figure)
{
	start_with_aids(TANKS(""));
	play("kill red/stug-1; kill red/stug-2; answer 4");
	expect("questions", "figure,support-killed,support-killed");
	play("answer skip");
	expect("questions", "support-killed,support-killed");
	play("answer 4; answer 10");
	expect("result.sum", "14");
	expect("question.subject", "red/stug-2");
	play("revise 6 answer 11; answer 1");
	expect("result.sum", "12");
}
END_TEST

START_TEST(a_figure_is_kept_although_its_aid_can_no_longer_be_used)
{
	start_with_aids(TANKS(""));
	play("probe red/stug-1; remove red/stug-1; answer keep");
	said("cannot be done now");
	ck_assert(figure_is_known(session_game(playing()), "anti_tank"));
}
END_TEST

START_TEST(an_offer_holds_nothing_up)
{
	start_with_aids(TANKS("rules: {base: chain-of-command, bail_out: {green: 2}}\n"));
	refused("look-up", "no figure is waiting");
	play("scare");
	said("may bail out");
	play("next; look-up");
	refused("look-up", "being asked already");
	play("answer 3 4; scare");
	not_said("may bail out");
	play("look-up bail-out; answer 5 6");
	ck_assert_int_eq(rule_figure(session_game(playing()), "bail_out", "green"), 2);
	ck_assert_int_eq(rule_figure(session_game(playing()), "bail_out", "elite"), 6);
}
END_TEST

START_TEST(only_house_rules_that_give_a_figure_have_kept_it)
{
	static const struct {
		const char *scenario;
		bool is_known;
	} cases[] = {
		{TANKS("rules: chain-of-command-1e\n"), false},
		{TANKS("rules: {base: chain-of-command, editions: current}\n"), false},
		{TANKS("rules: {base: chain-of-command, anti_tank: {save: 5}}\n"), true},
		{TANKS("rules: {base: chain-of-command-1e, editions: first, anti_tank: {save: "
		       "5}}\n"),
		 true},
	};

	start(cases[_i].scenario);
	ck_assert_int_eq(figure_is_known(session_game(playing()), "anti_tank.save"),
			 cases[_i].is_known);
	ck_assert(!figure_is_known(session_game(playing()), "bail_out"));
}
END_TEST

START_TEST(a_form_asks_for_each_number_by_its_name)
{
	struct buffer line = {0};
	struct answers answers;
	struct draft draft;

	start_with_aids(TANKS(""));
	play("probe red/pak-40");
	answers_gather(session_game(playing()), &answers);
	draft_begin(&draft, session_game(playing()), answers.usual);
	ck_assert_int_eq(draft.count, 6);
	ck_assert_str_eq(draft.slots[5].arg->label, "A save");
	draft_set(&draft, 5, "6");
	draft_line(&draft, &line);
	ck_assert_str_eq(buffer_text(&line), "answer 2 1 5 4 3 6");
	draft_free(&draft);
	play(buffer_text(&line));
	answers_gather(session_game(playing()), &answers);
	ck_assert_int_eq(answers.typed, TYPED_NUMBER);
	ck_assert_str_eq(answers.typed_arg->label, "Armour");
	buffer_free(&line);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, an_aid_asks_once_and_then_carries_on);
	tcase_add_test(tests, ratings_go_to_copies_and_to_nothing_else);
	tcase_add_loop_test(tests, numbers_are_read_as_people_type_them, 0, 3);
	tcase_add_test(tests, a_figure_that_cannot_be_right_is_refused_with_its_range);
	tcase_add_test(tests, skipping_does_nothing_and_keeps_nothing);
	tcase_add_test(tests, an_answer_is_undone_and_revised);
	tcase_add_test(tests, a_later_step_keeps_a_figure_whose_answer_is_struck_out);
	tcase_add_test(tests, an_overrule_is_offered_first_and_lasts_through_the_question);
	tcase_add_test(tests, a_query_names_what_it_lacks);
	tcase_add_test(tests, an_answer_can_wait_for_a_figure);
	tcase_add_test(tests, a_figure_is_kept_although_its_aid_can_no_longer_be_used);
	tcase_add_test(tests, an_offer_holds_nothing_up);
	tcase_add_loop_test(tests, only_house_rules_that_give_a_figure_have_kept_it, 0, 4);
	tcase_add_test(tests, a_form_asks_for_each_number_by_its_name);
}
