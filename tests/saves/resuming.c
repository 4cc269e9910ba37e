/* A save holds all that the game needs: its lists, its rules, its history and its dice. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "saving.h"

static int points_lost_on_a_one(void)
{
	return rule_value(session_game(playing()), "morale_tests", "jop-lost", 0);
}

static void save_game_with_house_rules(void)
{
	write_scratch_file("army.yaml", "army: Mine\nunits: [{name: Guards, figures: 7}]\n"
					"supports: [{name: Maxim, kind: support, figures: 4}]\n");
	write_scratch_file("house.yaml", "base: chain-of-command\n"
					 "morale_tests: {jop-lost: [3, 3, 3, 3, 3, 3]}\n"
					 "markers: [{name: lost, lasts: game}]\n");
	write_scratch_file("game.yaml", "scenario: Mine\nrules: house.yaml\nsides:\n"
					"  - {name: Red, army: army.yaml, force_morale: 9}\n"
					"  - {name: Blue, army: army.yaml, force_morale: 9}\n");
	ck_assert_int_eq(program_run("run game.yaml --save test.game", "kill red/guards\n")->status,
			 0);
}

START_TEST(a_save_opens_after_its_files_are_edited_or_gone)
{
	save_game_with_house_rules();
	write_scratch_file("army.yaml", "army: Mine\nunits: [{name: Others, figures: 2}]\n");
	unlink(scratch_path("house.yaml").text);
	unlink(scratch_path("game.yaml").text);
	ck_assert_str_eq(resume("test.game").text, "");
	expect("red/guards.figures", "6");
	ck_assert_int_eq(points_lost_on_a_one(), 3);
	play("undo; mark blue/guards lost; add blue maxim");
	expect("red/guards.figures", "7");
	expect("blue/maxim.figures", "4");
}

START_TEST(a_table_that_the_save_lacks_comes_from_the_built_in_rules)
{
	start("skirmish");
	int built_in = points_lost_on_a_one();

	save_game_with_house_rules();
	struct buffer text = file_bytes("test.game");

	for (const char *row; (row = strstr(text.bytes, "\trule\tmorale_tests\t"));) {
		struct phrase line = phrase_format("%.*s", (int)strcspn(row, "\n") + 9, row - 8);
		struct buffer shorter = forged(text.bytes, line.text, "");

		buffer_free(&text);
		text = shorter;
	}
	write_bytes("older.game", text.bytes, text.length);
	ck_assert_str_eq(resume("older.game").text, "");
	ck_assert_int_ne(built_in, 3);
	ck_assert_int_eq(points_lost_on_a_one(), built_in);
	buffer_free(&text);
}

START_TEST(undo_and_redo_reach_across_restarts)
{
	start_saved("test.game");
	play("set turn 2; set turn 3; note kept; undo");
	resume("test.game");
	play("redo");
	expect("turn", "3");
	resume("test.game");
	play("undo; undo");
	refused("undo", "nothing to undo");
	play("set turn 7");
	resume("test.game");
	refused("redo", "nothing to redo");
}

static struct phrase next_faces(void)
{
	play("roll 20d6");
	return look_up("result.faces");
}

START_TEST(the_dice_do_not_rewind)
{
	start("skirmish");
	struct phrase first = next_faces();

	start("skirmish");
	play("dice");
	struct phrase after_a_hand = next_faces();
	struct phrase after_that = next_faces();

	ck_assert_str_ne(first.text, after_a_hand.text);
	start_saved("test.game");
	play("dice; undo");
	if (_i)
		resume("test.game");
	ck_assert_str_eq(next_faces().text, after_a_hand.text);
	if (_i)
		resume("test.game");
	ck_assert_str_eq(next_faces().text, after_that.text);
}

START_TEST(the_largest_seed_is_kept)
{
	const char *game = "run @skirmish --seed 18446744073709551615";
	char *unsaved = strdup(program_run(game, "roll 20d6\n")->output.bytes);

	program_run(phrase_format("%s --save test.game", game).text, "");
	const struct program *program = program_run("run test.game --seed 1", "roll 20d6\n");

	ck_assert_str_eq(program->output.bytes, unsaved);
	assert_has(program->errors.bytes, "keeps its own seed");
	free(unsaved);
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_save_opens_after_its_files_are_edited_or_gone);
	tcase_add_test(tests, a_table_that_the_save_lacks_comes_from_the_built_in_rules);
	tcase_add_test(tests, undo_and_redo_reach_across_restarts);
	tcase_add_loop_test(tests, the_dice_do_not_rewind, 0, 2);
	tcase_add_test(tests, the_largest_seed_is_kept);
}
