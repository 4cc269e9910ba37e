/* A scenario that is rebuilt from a save is the scenario that was played. */
#include <stdlib.h>

#include "adjutant/unload.h"
#include "campaigning.h"

#define SIDES                                                                                      \
	"sides:\n- {name: Blue, army: us-rifle, points: 3, red_die: true, support_points: 9}\n"    \
	"- name: Red\n  attacker: true\n  platoons: [{name: One, army: us-rifle, force_morale: "   \
	"7}, {name: Two, army: us-rifle, jump_off_points: 1}]\n"

static const char *const scenarios[] = {
	"scenario: Plain\n" SIDES,
	"scenario: Town\nbriefing: |\n  Two\n  lines.\nterrain: town\nfirst: Blue\ndouble_phase: "
	"side\n" SIDES,
	"scenario: Old\nrules: chain-of-command-1e\nterrain: normandy\n" SIDES,
	"scenario: House\nterrain: eastern-front-winter\nrules:\n  base: chain-of-command-1e\n"
	"  aftermath: {dead: 10, winner_recovers: false}\n  morale_tests: {platoon-lost: [1, 1, 2, "
	"2, 3, 3]}\n"
	"  small_arms: {carbine: [1, 1, 12, 0]}\n  markers: [{name: dug-in, lasts: turn}]\n  "
	"reminders: [Roll for weather]\n"
	"  tables: {mines: {title: Mines, dice: 2d6, rows: {2-6: {}, 7-11: {shock: 2, mark: "
	"[dug-in, moved]}, 12: 'Boom, twice'}}}\n" SIDES,
	"scenario: Built in\nmission: delaying-action\n" SIDES,
	"scenario: Rolled\nmission: roll\nobjectives: [Barn]\nnext: {won: crossroads}\n" SIDES,
	"scenario: Own terms\nobjectives: [{name: Mill, held_by: none}]\nvictory: [{holds: Mill, "
	"side: "
	"attacker, turn: 3}, {ask: 'Is it burnt?', side: defender}]\nnext: probe\n" SIDES,
	"scenario: In place\nobjectives: [{name: Farm, held_by: attacker}]\nvictory: [{jops: 2, "
	"side: attacker}]\n"
	"mission:\n  mission: Take the farm\n  briefing: |\n    Two\n    lines.\n  book: probe\n"
	"  support: {attacker: 2d6, defender: half}\n  points: {attacker: 1d3, defender: 0}\n"
	"  patrol: {attacker: 4, defender: 3, free_moves: 1d6, note: From two edges.}\n  "
	"least_morale: 3\n"
	"  objectives: [Farm]\n  victory: [{countdown: Farm}, {exits: 2, side: attacker}, {phases: "
	"30, side: defender}]\n"
	"  next: {won: flank-attack, lost: roll}\n" SIDES,
};

START_TEST(it_saves_just_as_the_first_did)
{
	start(scenarios[_i]);
	char *first = memory_copy_text(session_text(playing()));
	struct buffer yaml = {0};

	reckon("blue");
	struct node *tree = unload_scenario(session_game(playing())->setup, NULL);
	const struct node *sides = node_find(tree, "sides");

	node_set_text(sides->items[0], "army", "us-rifle");
	for (int i = 0; i < 2; i++)
		node_set_text(node_find(sides->items[1], "platoons")->items[i], "army", "us-rifle");
	document_write(tree, &yaml);
	start(buffer_text(&yaml));
	ck_assert_msg(strcmp(session_text(playing()), first) == 0, "it differs, as:\n%s",
		      buffer_text(&yaml));
	free(first);
	node_free(tree);
	buffer_free(&yaml);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, it_saves_just_as_the_first_did, 0, COUNT_OF(scenarios));
}
