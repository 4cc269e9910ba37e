/* `adjutant survivors`. */
#include <stdio.h>

#include "campaigning.h"

static void play_games(void)
{
	program_run("run @company --save club.game",
		    "kill a-platoon/section-1/rifles 4\nkill "
		    "a-platoon/section-2/rifles 4\nset a-platoon/section-2/corporal.wounds 1\n"
		    "rout b-platoon/section-1\nwin german\n");
	program_run("run relay-station --save other.game", "");
	program_run("run crossroads --save begun.game", "");
}

static const struct {
	const char *arguments;
	int status;
	const char *words; /* on standard output if the status is 0, else on standard error */
} cases[] = {
	{"survivors club.game a-platoon", 0, "dead: 4\n    recovering: 2\n    fit: 26\n"},
	{"survivors club.game british/a-platoon --dead 1 --recovering 7", 0,
	 "dead: 1\n    recovering: 7\n"},
	{"survivors --dead=0 club.game a-platoon", 0, "dead: 0\n    recovering: 2\n"},
	{"survivors club.game German", 0, "result: won"},
	{"survivors club.game a-platoon --dead 9", 1,
	 "had 8 men killed, so there cannot be 9 dead"},
	{"survivors club.game a-platoon --dead 5 --recovering 4", 1, "5 dead and 4 recovering"},
	{"survivors club.game british", 1, "name one of british/a-platoon, british/b-platoon\n"},
	{"survivors club.game french", 1, "german, british/a-platoon, british/b-platoon\n"},
	{"survivors other.game red", 1, "has no campaign"},
	{"survivors nowhere.game red", 1, "cannot open"},
	{"survivors club.game", 2, "survivors GAME SIDE|PLATOON"},
	{"survivors club.game b-platoon", 0,
	 "# routed: british/b-platoon/section-1/corporal\n# routed: "
	 "british/b-platoon/section-1/bren, 3 men\n"},
	{"survivors club.game b-platoon --recovering 9", 0, "recovering: 9\n    fit: 23\n"},
	{"survivors club.game b-platoon --recovering 10", 1, "0 men killed and 9 routed"},
	{"survivors club.game a-platoon --absent section-2/corporal", 0,
	 "{name: Corporal, recovering: true}"},
	{"survivors club.game b-platoon --absent british/b-platoon/section-1/corporal", 0,
	 "recovering: true"},
	{"survivors club.game a-platoon --absent lieutenant", 1,
	 "name one of british/a-platoon/section-2/corporal\n"},
	{"survivors club.game german --absent feldwebel", 1, "this list has none"},
	{"survivors club.game german --support-bonus 2 --morale-bonus -1", 0,
	 "support_bonus: 2\nmorale_bonus: -1\n"},
	{"survivors club.game german --morale-bonus 9", 1, "from -5 to 5"},
	{"survivors club.game german --support-bonus lots", 2, "whole number"},
	{"survivors club.game german --track Outlook=Gloomy --track Rung=1 --track rung=2.5", 0,
	 "tracks: {Outlook: Gloomy, Rung: 2.5}"},
	{"survivors club.game german --track Rung=2.25", 1, "Rung cannot be '2.25'"},
	{"survivors club.game german --track Rung", 2, "Outlook=Gloomy"},
	{"report club.game --absent sergeant", 2, "report GAME"},
	{"survivors club.game german --dead -1", 2, "whole number of men"},
	{"survivors club.game german --recovering some", 2, "whole number of men"},
	{"report club.game --dead 1", 2, "report GAME"},
	{"--help", 0, "our reading"},
	{"--complete survivors club.game b", 0, "british/b-platoon\tB Platoon\n"},
	{"--complete survivors --dead 2 club.game g", 0, "german\t"},
	{"--complete survivors club.game b-platoon --absent b", 0,
	 "british/b-platoon/section-1/corporal\trouted\n"},
	{"--complete survivors --", 0, "--recovering\t"},
};

START_TEST(statuses_and_streams)
{
	program_must_end(cases[_i].arguments, cases[_i].status, cases[_i].words);
	ck_assert_int_eq(files_in_scratch(), 3);
}
END_TEST

START_TEST(an_unfinished_game_is_said_to_be)
{
	const struct program *program = program_run("survivors begun.game british", "");

	assert_has(buffer_text(&program->output), "result: unfinished");
	assert_has(buffer_text(&program->errors), "not over");
	ck_assert_int_eq(program->status, 0);
}
END_TEST

START_TEST(the_save_is_enough_once_its_list_is_gone)
{
	write_scratch_file("mine.yaml",
			   buffer_text(&program_run("survivors club.game a-platoon", "")->output));
	write_scratch_file("next.yaml", "scenario: Next\nsides:\n- {name: Blue, army: "
					"mine.yaml}\n- {name: Red, army: us-rifle}\n");
	program_run("run next.yaml --save next.game", "draw\n");
	ck_assert_int_eq(remove(scratch_path("mine.yaml").text), 0);
	const char *list = buffer_text(&program_run("survivors next.game blue", "")->output);

	assert_has(list, "army: A Platoon (British rifle platoon)\n");
	assert_has(list, "scenario: Company attack");
	assert_has(list, "result: drawn\n    strength: 26\n");
	assert_has(list, "fit: 28\n");
}
END_TEST

START_TEST(a_released_save_has_survivors)
{
	struct phrase save = source_path("tests/frozen/chain-of-command-1.game");
	const struct program *program =
		program_run(phrase_format("survivors %s british", save.text).text, "");

	ck_assert_int_eq(program->status, 0);
	assert_has(buffer_text(&program->output), "strength: 32\n");
	write_scratch_file("old.yaml", buffer_text(&program->output));
	ck_assert_int_eq(program_run("check old.yaml", "")->status, 0);
}
END_TEST

START_TEST(a_kill_that_a_released_save_took_back_is_no_loss)
{
	struct phrase save = source_path("tests/frozen/corrected-kill-1.game");

	assert_has(
		buffer_text(&program_run(phrase_format("survivors %s german", save.text).text, "")
				     ->output),
		"losses: 0\n");
	assert_has(
		buffer_text(&program_run(phrase_format("survivors %s soviet", save.text).text, "")
				     ->output),
		"losses: 2\n");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_checked_fixture(tests, play_games, NULL);
	tcase_add_loop_test(tests, statuses_and_streams, 0, COUNT_OF(cases));
	tcase_add_test(tests, an_unfinished_game_is_said_to_be);
	tcase_add_test(tests, the_save_is_enough_once_its_list_is_gone);
	tcase_add_test(tests, a_released_save_has_survivors);
	tcase_add_test(tests, a_kill_that_a_released_save_took_back_is_no_loss);
}
