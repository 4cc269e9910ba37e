/* Result tables, draws and labels, which every game has. */
#include <string.h>

#include "saving.h"

START_TEST(a_row_is_applied_as_one_step)
{
	start("combined");
	play("consult booby-trap section");
	said("56%");
	play("answer 66");
	expect("blue/section/bren.figures", "1");
	expect("blue/section/rifles.figures", "5");
	expect("blue/section/corporal.wounds", "1");
	play("undo; answer total 7");
	expect("blue/section/bren.figures", "3");
	expect("blue/section/bren.shock", "2");
}
END_TEST

START_TEST(a_table_that_does_not_fit_its_subject_is_refused)
{
	start("combined");
	refused("consult mud militia", "does not go on Militia");
	refused("consult tank-3 militia", "is for a vehicle");
	refused("consult mud", "needs a piece");
	refused("consult swamp", "swamp");
}
END_TEST

START_TEST(every_game_consults_draws_and_labels)
{
	static const char *const games[][2] = {{"chain-of-command", "figures: 3"},
					       {"periods", "elements: 3"},
					       {"order-pool", "command: 3"},
					       {"campaign", "strength: 3, morale: 3"}};

	for (size_t i = 0; i < sizeof(games) / sizeof(*games); i++) {
		start(phrase_format("scenario: S\nrules: {base: %s, markers: [{name: lost, lasts: "
				    "game}],\n"
				    "  tables: {map: {dice: d10, rows: {1-9: , 10: {mark: "
				    "lost}}}}}\nsides:\n"
				    "- {name: A, army: {units: [{name: One, %s}]}}\n- {name: B, "
				    "army: {units: [{name: Two, %s}]}}\n",
				    games[i][0], games[i][1], games[i][1])
			      .text);
		while (strcmp(look_up("questions").text, "none") != 0)
			play(strcmp(look_up("question.kind").text, "bid") == 0 ? "answer 0"
									       : "answer roll");
		play("consult map one; answer 10; label one Has the {map} 100%");
		expect("a/one.markers", "lost");
		expect("a/one.label", "Has the {map} 100%");
		play("label one; win a; draw");
		expect("a/one.label", "null");
		expect("drawn", "true");
		expect("winner", "null");
		refused("next", "draw");
	}
}
END_TEST

START_TEST(a_save_keeps_its_tables_and_weapons)
{
	struct problems problems = {0};

	start("combined");
	ck_assert(session_save_as(playing(), scratch_path("a.game").text, &problems));
	play("consult mud tank");
	stop_playing();
	resume("a.game");
	play("answer 1");
	said("It bogs down");
	expect("blue/tank.markers", "immobilised");
	play("fire escort militia close");
	expect("result.dice", "12");
}
END_TEST

START_TEST(the_players_own_marker_table_and_weapon_win)
{
	start("scenario: S\nrules: {base: chain-of-command, markers: [{name: gun-out, lasts: "
	      "phase}],\n"
	      "  small_arms: {pistol: [2, 0, 9, 9]}, tables: {tank-0: {rows: {1+: {shock: "
	      "5}}}}}\nsides:\n"
	      "- {name: A, force_morale: 9, army: {units: [{name: Crew, figures: 3, arms: "
	      "pistol}]}}\n"
	      "- {name: B, force_morale: 9, army: {units: [{name: Men, figures: 3}, {name: Tank, "
	      "kind: vehicle}]}}\n");
	play("mark crew gun-out; damage tank 0; answer 1");
	not_said("1st ed.");
	expect("b/tank.shock", "5");
	play("next; fire crew men close");
	expect("result.dice", "6");
	expect("a/crew.markers", "none");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_row_is_applied_as_one_step);
	tcase_add_test(tests, a_table_that_does_not_fit_its_subject_is_refused);
	tcase_add_test(tests, every_game_consults_draws_and_labels);
	tcase_add_test(tests, a_save_keeps_its_tables_and_weapons);
	tcase_add_test(tests, the_players_own_marker_table_and_weapon_win);
}
