/* A piece can be named in a command just as its name is shown. */
#include "loading.h"

static const char scenario[] =
	"scenario: Names\n"
	"sides:\n"
	"  - name: Red\n"
	"    army:\n"
	"      units:\n"
	"        - {name: T-34/76, kind: vehicle, leader: Commander}\n"
	"        - {name: T-34/85, kind: vehicle, leader: Commander}\n"
	"        - {name: 1/2/3 Squad, teams: [{name: MG 08/15, figures: 2}]}\n"
	"        - {name: A, teams: [{name: B, figures: 2}]}\n"
	"        - {name: A/B, figures: 2}\n"
	"  - {name: Blue, army: {units: [{name: \"Panzer\\u00ADjäger\", figures: 2}]}}\n";

static const char *const typed[][2] = {
	{"T-34/85", "red/t-34-85"},
	{"t-34/7", "red/t-34-76"},
	{"Red/T-34/85", "red/t-34-85"},
	{"T-34/76/Commander", "red/t-34-76/commander"},
	{"Red/1/2/3 Squad/MG 08/15", "red/1-2-3-squad/mg-08-15"},
	{"A/B", "red/a/b"},
	{"panzerjäger", "blue/panzer\u00ADjäger"},
	{"T-34/\u200B85", "red/t-34-85"},
	{"T-34/100", NULL},
	{"/A", NULL},
};

START_TEST(a_name_is_found_as_it_is_shown)
{
	struct setup *setup = load(scenario);
	struct phrase error = {""};
	const struct piece *found =
		piece_resolve(&(struct game){setup, setup->opening}, typed[_i][0], ~0U, &error);

	ck_assert_ptr_eq(found, typed[_i][1] ? opening_piece(setup, typed[_i][1]) : NULL);
	if (!found)
		ck_assert_ptr_nonnull(strstr(error.text, typed[_i][0]));
	setup_free(setup);
}

START_TEST(a_saved_game_may_have_names_that_look_the_same)
{
	struct setup *setup = load(scenario);
	const struct game game = {setup, setup->opening};
	struct piece *first = opening_piece(setup, "red/t-34-76");
	struct piece *second = opening_piece(setup, "red/t-34-85");
	struct phrase error;

	text_copy(first->id, sizeof(first->id), "ta\u00ADnk");
	text_copy(second->id, sizeof(second->id), "tank");
	ck_assert_ptr_eq(piece_resolve(&game, "red/ta\u00ADnk", ~0U, &error), first);
	ck_assert_ptr_eq(piece_resolve(&game, "red/tank", ~0U, &error), second);
	setup_free(setup);
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, a_name_is_found_as_it_is_shown, 0, COUNT_OF(typed));
	tcase_add_test(tests, a_saved_game_may_have_names_that_look_the_same);
}
