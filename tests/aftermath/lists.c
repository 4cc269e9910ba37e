/* A campaign's list: what it may say, how it plays, and that it is written as it was read. */
#include <stdlib.h>

#include "campaigning.h"

static const char awkward[] =
	"{army: 'No: #1 {lot}', quality: elite, command_dice: 6, "
	"small_arms: {carbine: [1, 1, 12, 0]}, crewed_weapons: {pom-pom: [9, 2, 4, 18]}, "
	"leaders: [{name: 'null', rank: ranking, with: Section 2/Rifles}, {name: Ünal, with: "
	"Guns}], "
	"units: [{name: Section, count: 2, quality: green, leader: [Cpl, {name: L/Cpl, with: "
	"Rifles}], "
	"  items: [Charge], teams: [{name: Gun, figures: 3, weapon: bar}, {name: Rifles, figures: "
	"6, arms: carbine}]}, "
	" {name: Guns, kind: support, teams: [{name: '010', figures: 2, ap: 4, leader: Layer}]}, "
	" {name: Big team, kind: team, figures: 7, leader: Boss, weapon: smg, arms: rifle}, "
	" {name: Car, kind: vehicle, hull: soft, speed: wheeled, leader: Driver}], "
	"supports: [{name: Flak, kind: support, figures: 4, weapon: pom-pom, cost: 3}, {name: "
	"Padre, kind: leader}]}";

static const char *const armies[] = {"british-rifle", "german-infantry", "soviet-rifle", "us-rifle",
				     awkward};

/* The pieces as text, without the establishment that a campaign adds. The caller frees it. */
static char *pieces_text(struct state *state)
{
	const struct game game = {.setup = session_game(playing())->setup, .state = state};
	struct buffer text = {0};

	FOR_PIECES (piece, &game, FIRST_SIDE, TRAIT_ANY) {
		buffer_format(&text, "\n%s %s %d %s %d %d", piece_path(&game, piece).text,
			      piece->name, piece->kind, piece->tag, piece->with, piece->cost);
		for (const struct field *field = piece_kind(&game, piece)->fields;
		     field && field->name; field++)
			if (strcmp(field->name, "establishment") != 0)
				buffer_format(&text, " %s",
					      field_phrase(&game, field, piece->data).text);
	}
	return buffer_take(&text);
}

START_TEST(a_list_with_no_losses_comes_back_the_same)
{
	start_with(armies[_i], "");
	char *own = pieces_text(session_game(playing())->setup->opening);
	char *supports = pieces_text(session_game(playing())->setup->supports);

	ck_assert(!session_game(playing())->setup->as_listed &&
		  !force_has_campaign_record(session_game(playing())->setup, FIRST_SIDE));
	reckon("blue");
	play_on();
	char *own_after = pieces_text(session_game(playing())->setup->opening);
	char *supports_after = pieces_text(session_game(playing())->setup->supports);

	ck_assert_str_eq(own_after, own);
	ck_assert_str_eq(supports_after, supports);
	free(own);
	free(supports);
	free(own_after);
	free(supports_after);
}
END_TEST

#define WITH_SUPPORTS(units, picked)                                                               \
	"{units: [" units "], supports: [{name: Section, figures: 4}, {name: MG, figures: 4}]}\n " \
	" supports: [" picked "]"

static const struct {
	const char *army;
	int men;
} supported[] = {
	{WITH_SUPPORTS("{name: Section, count: 2, figures: 4}", ""), 8},
	{WITH_SUPPORTS("{name: Section, count: 2, figures: 4}", "Section, MG, Section"), 8},
	{WITH_SUPPORTS("{name: MG, figures: 3}", "MG"), 3},
	{WITH_SUPPORTS("{name: MG, figures: 4}", ""), 4},
	{WITH_SUPPORTS("{name: MG, figures: 4}", "MG"), 4},
};

START_TEST(supports_stay_behind_even_with_a_units_name)
{
	start_with(supported[_i].army, "");
	play("add blue MG");
	reckon("blue");
	ck_assert_int_eq(aftermath_entry(&after).fit, supported[_i].men);
	play_on();
	play("add blue MG; add blue Section");
}
END_TEST

static const char battered[] =
	"{army: Battered, leaders: [{name: Officer, with: A/Gun}, {name: Sergeant, with: B}], "
	"units: ["
	"{name: A, leader: Cpl, teams: [{name: Gun, figures: 0, recovering: 2}, {name: Rifles, "
	"figures: 4}]}, "
	"{name: B, leader: Cpl, items: [Charge], teams: [{name: Gun, figures: 0, establishment: "
	"3}, {name: Rifles, figures: 0, recovering: 1}]}, "
	"{name: Last, figures: 2}], tracks: {\"The colonel's: opinion\": -2, 'no': 3}, "
	"history: [{scenario: By hand, result: lost}]}";

START_TEST(the_unfit_stay_in_the_list_and_out_of_the_game)
{
	start_with(battered, "");
	expect("questions", "none");
	expect("blue/a/gun", "absent");
	expect("blue/a/cpl.with", "blue/a/rifles");
	expect("blue/officer.with", "blue/a/rifles");
	expect("blue/b", "absent");
	expect("blue/sergeant.with", "null");
	struct phrase tag =
		phrase_format("%s", piece_find(session_game(playing()), "blue/last")->tag);

	reckon("blue");
	play_on();
	expect("blue/a/gun.figures", "2");
	expect("blue/officer.with", "blue/a/gun");
	expect("blue/b/gun", "absent");
	expect("blue/b/cpl.with", "blue/b/rifles");
	expect("blue/b/charge", "present");
	ck_assert_str_eq(piece_find(session_game(playing()), "blue/last")->tag, tag.text);
}
END_TEST

START_TEST(the_record_is_carried_and_gains_the_game)
{
	start_with(battered, "");
	play("kill blue/a/rifles 3; kill blue/officer; draw");
	reckon("blue");
	const char *list = write_list("next.yaml");

	assert_has(list, "army: Battered\n");
	assert_has(list, "tracks: {\"The colonel's: opinion\": -2, \"no\": 3}\n");
	assert_has(list, "- {scenario: By hand, result: lost,");
	assert_has(
		list,
		"  - date: \"" TEST_DATE
		"\"\n    scenario: Next\n    result: drawn\n    strength: 6\n"
		"    losses: 3\n    dead: 1\n    recovering: 0\n    fit: 8\n    leaders_lost: 1\n");
}
END_TEST

START_TEST(a_game_keeps_its_id_until_its_losses_change)
{
	start("skirmish");
	play("kill soviet/gun 2");
	reckon("soviet");
	const struct past_game first = after.entry;

	play("note Well fought");
	reckon("soviet");
	ck_assert_str_eq(after.entry.id, first.id);
	play("kill soviet/gun");
	reckon("soviet");
	ck_assert_str_ne(after.entry.id, first.id);
}
END_TEST

static const struct {
	const char *file;
	const char *words;
} mistakes[] = {
	{"army: A\nunits: [{name: T, figures: 0}]", "from 1 to 99"},
	{"army: A\nunits: [{name: T, figures: 0, recovering: 0}]", "give it an 'establishment'"},
	{"army: A\nunits: [{name: T, figures: 3, recovering: 2, establishment: 4}]",
	 "more than its establishment"},
	{"army: A\nunits: [{name: T, figures: 90, recovering: 10}]", "at most 99 men"},
	{"army: A\nunits: [{name: T, figures: 3, recovering: -1}]", "from 0 to 99"},
	{"army: A\nsupports: [{name: T, figures: 0, recovering: 2}]", "never carried"},
	{"army: A\nhistory: [{result: victory}]", "won, lost, drawn or unfinished"},
	{"army: A\nhistory: [{losess: 2}]", "did you mean losses"},
	{"army: A\nhistory: [Won]", "a game of the history"},
	{"army: A\ntracks: {Opinion: 2.25}", "Opinion"},
	{"army: A\ntracks: {a: 1, b: 1, c: 1, d: 1, e: 1, f: 1, g: 1, h: 1, i: 1, j: 1, k: 1, l: "
	 "1, m: 1}",
	 "at most 12 tracks"},
	{"army: A\nrules: periods\nhistory: []", "history"},
	{"base: chain-of-command\naftermath: {dead: 80}",
	 "80 per cent dead and 25 per cent recovering"},
	{"base: chain-of-command\naftermath: {winner_recovers: 3}", "yes or no"},
};

START_TEST(what_cannot_be_is_refused_with_the_reason)
{
	struct problems problems = {0};
	struct file_summary summary;

	write_scratch_file("bad.yaml", mistakes[_i].file);
	ck_assert(!load_check(scratch_path("bad.yaml").text, &summary, &problems));
	assert_has(problems_first_error(&problems), mistakes[_i].words);
	problems_free(&problems);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, a_list_with_no_losses_comes_back_the_same, 0, COUNT_OF(armies));
	tcase_add_loop_test(tests, supports_stay_behind_even_with_a_units_name, 0,
			    COUNT_OF(supported));
	tcase_add_test(tests, the_unfit_stay_in_the_list_and_out_of_the_game);
	tcase_add_test(tests, the_record_is_carried_and_gains_the_game);
	tcase_add_test(tests, a_game_keeps_its_id_until_its_losses_change);
	tcase_add_loop_test(tests, what_cannot_be_is_refused_with_the_reason, 0,
			    COUNT_OF(mistakes));
}
