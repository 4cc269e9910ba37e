/* The built-in platoons, and lists that share another's supports. */
#include <stdlib.h>
#include <string.h>

#include "adjutant/aftermath.h"
#include "adjutant/load.h"
#include "adjutant/memory.h"
#include "adjutant/prices.h"
#include "playing.h"

static const struct platoon_as_reported {
	const char *name;
	int figures; /* without the leaders */
	int senior;
	int junior;
	int sections;
	const char *shares; /* the list whose supports it has, or NULL */
} platoons[] = {
	{"british-rifle", 32, 2, 3, 3},
	{"german-infantry", 27, 1, 3, 3},
	{"soviet-rifle", 27, 1, 3, 3},
	{"us-rifle", 35, 2, 3, 3},
	{"british-1940", 2 + 2 + 3 * 7, 2, 3, 3},
	{"british-airborne", 2 + 3 + 1 + 2 * 9 + 9, 2, 3, 3, "british-rifle"},
	{"us-airborne", 6 + 2 * 11, 2, 2, 2, "us-rifle"},
	{"us-marines", 3 * 3 * 4, 2, 3, 3, "us-rifle"},
	{"german-panzergrenadier", 31 - 4, 1, 3, 3, "german-infantry"},
	{"german-fallschirmjager", 2 + 3 * 9, 1, 3, 3, "german-infantry"},
	{"german-1940", 3 + 4 * 10, 1, 4, 4},
	{"soviet-tank-riders", 3 * 6, 1, 3, 3, "soviet-rifle"},
	{"soviet-1939", 4 * 14, 2, 4, 4},
	{"french-1940", 1 + 3 * (6 + 5), 1, 5, 3},
	{"polish-1939", 2 + 3 + 3 * 17, 2, 3, 3},
	{"italian-1940", 2 * 21 - 4, 1, 4, 2},
	{"japanese", 4 * 12, 2, 4, 4},
};

static void start_with(const char *rules, const char *blue, const char *red)
{
	start(phrase_format("scenario: Lists\nrules: %s\nsides:\n"
			    "- {name: Blue, force_morale: 9, army: %s}\n"
			    "- {name: Red, force_morale: 9, army: %s}\n",
			    rules, blue, red)
		      .text);
}

/* Its supports' names and prices, for the caller to free. */
static char *supports_of(int side)
{
	const struct setup *setup = session_game(playing())->setup;
	const struct game list = {setup, setup->supports};
	struct buffer text = {0};

	FOR_PIECES (support, &list, side, TRAIT_ANY)
		if (support->parent == side)
			buffer_format(&text, "[%s %s]", support->name,
				      price_phrase(&list, support).text);
	return buffer_take(&text);
}

static void expect_same_supports(void)
{
	char *blue = supports_of(FIRST_SIDE);
	char *red = supports_of(SECOND_SIDE);

	ck_assert(*blue);
	ck_assert_str_eq(blue, red);
	free(blue);
	free(red);
}

static struct phrase value_of(const struct piece *piece, const char *key)
{
	return look_up(
		phrase_format("%s.%s", piece_path(session_game(playing()), piece).text, key).text);
}

START_TEST(a_platoon_has_the_men_that_its_source_reports)
{
	const struct platoon_as_reported *wanted = &platoons[_i];
	struct platoon_as_reported found = {0};

	start_with("chain-of-command", wanted->name,
		   wanted->shares ? wanted->shares : wanted->name);
	const struct game *game = session_game(playing());

	FOR_PIECES (piece, game, FIRST_SIDE, TRAIT_TROOPS | TRAIT_LEADER | TRAIT_GROUP) {
		int figures = 0;

		if (piece_is(game, piece, TRAIT_GROUP))
			found.sections++;
		else if (piece_is(game, piece, TRAIT_TROOPS))
			ck_assert(text_to_number(value_of(piece, "figures").text, &figures));
		else if (strcmp(value_of(piece, "rank").text, "senior") == 0)
			found.senior++;
		else
			found.junior++;
		found.figures += figures;
	}
	ck_assert_int_eq(found.figures, wanted->figures);
	ck_assert_int_eq(found.senior, wanted->senior);
	ck_assert_int_eq(found.junior, wanted->junior);
	ck_assert_int_eq(found.sections, wanted->sections);
	expect("blue.command_dice", strcmp(wanted->name, "british-airborne") == 0 ? "6" : "5");
	expect_same_supports();
}
END_TEST

START_TEST(each_support_comes_on_and_a_random_game_holds_together)
{
	start_with(_i % 2 ? "chain-of-command" : "chain-of-command-1e", platoons[_i].name,
		   platoons[(_i + 7) % COUNT_OF(platoons)].name);
	const struct setup *setup = session_game(playing())->setup;
	const struct game list = {setup, setup->supports};

	FOR_PIECES (support, &list, FIRST_SIDE, TRAIT_ANY)
		if (support->parent == FIRST_SIDE) {
			play(phrase_format("add blue %s", support->id).text);
			said(phrase_format("Blue adds %s", support->name).text);
		}
	play_on_at_random((unsigned)_i + 1, 120);
}
END_TEST

START_TEST(eight_of_the_longest_list_fit_in_a_game)
{
#define FOUR                                                                                       \
	"platoons: [{name: A, army: french-1940}, {name: B, army: french-1940}, "                  \
	"{name: C, army: french-1940}, {name: D, army: french-1940}]"
	start("scenario: Eight\nsides:\n- {name: Blue, " FOUR "}\n- {name: Red, " FOUR "}\n");
	reopen();
	expect("red/d/section-3/lmg.figures", "6");
}
END_TEST

START_TEST(prices_are_known_only_in_their_own_edition)
{
	static const char *const cases[][3] = {
		{"chain-of-command", "british-airborne", "[Firefly 7]"},
		{"chain-of-command", "british-rifle", "[Replenishment point 1]"},
		{"chain-of-command-1e", "british-rifle", "[Sherman 6? (2nd ed.)]"},
		{"chain-of-command", "german-infantry", "[Mortar observer 4]"},
		{"chain-of-command", "german-infantry", "[Pak 40 4? (1st ed.)]"},
		{"chain-of-command-1e", "german-panzergrenadier", "[Pak 40 4][Panzer IV 7]"},
		{"chain-of-command-1e", "german-infantry", "[Rifle team 3]"},
		{"chain-of-command-1e", "us-marines", "[Jeep 1]"},
		{"chain-of-command-1e", "soviet-tank-riders", "[Entrenchment 1]"},
		{"chain-of-command-1e", "french-1940",
		 "[Medic 1][Adjutant 1][Satchel charge 1][Petrol bombs 1][Engineer team 1]"
		 "[Minefield 1][Wire 1][Entrenchment 1][Roadblock 2][Boys rifle 2]"
		 "[Lorraine carrier 2][25mm gun 3][Hotchkiss MG 3][Sniper 3][60mm mortar 3]"
		 "[Pre-game barrage 3][Panhard 178 3][FT-17 3][H35 4][R35 4][FCM 36 4]"
		 "[Rifle section 4][47mm gun 5][Char D2 5][Somua S35 6][Char B1 6]"},
		{"chain-of-command-1e", "japanese", "[Ha-Go ]"},
	};

	for (int i = 0; i < COUNT_OF(cases); i++) {
		start_with(cases[i][0], cases[i][1], cases[i][1]);
		char *supports = supports_of(FIRST_SIDE);

		ck_assert_msg(strstr(supports, cases[i][2]), "%s lacks %s", supports, cases[i][2]);
		free(supports);
	}
	start_with("chain-of-command-1e", "us-airborne", "german-fallschirmjager");
	expect("blue.force_rating", "1");
	expect("red.force_rating", "7");
	start_with("chain-of-command", "us-airborne", "german-fallschirmjager");
	expect("red.force_rating", "null");
}
END_TEST

START_TEST(a_list_may_share_the_supports_of_one_that_shares_them)
{
	start_with("chain-of-command", "{units: [{name: Men, figures: 5}], supports: US Marines}",
		   "us-rifle");
	reopen();
	expect_same_supports();
}
END_TEST

START_TEST(a_mistake_in_sharing_names_its_cause_and_line)
{
	static const char *const cases[][2] = {
		{"british-rifel", "did you mean british-rifle?"},
		{"orbital-marines", "orbital-marines is for Order Pool"},
		{"Medic", "supports must be a list"},
		{"normandy", "supports must be a list"},
	};
	struct problems problems = {0};
	struct phrase text =
		phrase_format("scenario: S\nsides:\n- {name: Blue, army: japanese}\n"
			      "- name: Red\n  army:\n    units: [{name: A, figures: 5}]\n"
			      "    supports: %s\n",
			      cases[_i][0]);

	ck_assert_ptr_null(load_scenario_text("f", text.text, strlen(text.text), &problems));
	ck_assert_int_eq(problems.count, 1);
	ck_assert_int_eq(problems.items[0].line, 7);
	ck_assert_msg(strstr(problems.items[0].message, cases[_i][1]), "%s",
		      problems.items[0].message);
	problems_free(&problems);
}
END_TEST

START_TEST(a_campaigns_next_list_has_the_same_supports)
{
	struct aftermath aftermath;
	struct buffer text = {0};

	start_with("chain-of-command", platoons[_i].name, "japanese");
	play("win blue");
	aftermath_begin(&aftermath, playing(), FIRST_SIDE, "2025-01-01");
	struct node *scenario = node_new_map();
	struct node *sides = node_set(scenario, "sides", node_new_list());

	node_set_text(scenario, "scenario", "Next");
	node_set_text(node_add(sides, node_new_map()), "name", "Blue");
	node_set_text(node_add(sides, node_new_map()), "name", "Red");
	node_set(sides->items[0], "army", aftermath_list(&aftermath));
	node_set_text(sides->items[1], "army", platoons[_i].name);
	document_write(scenario, &text);
	aftermath_free(&aftermath);
	start(buffer_text(&text));
	expect_same_supports();
	node_free(scenario);
	buffer_free(&text);
}
END_TEST

void add_tests(TCase *tests)
{
	int count = COUNT_OF(platoons);

	tcase_add_loop_test(tests, a_platoon_has_the_men_that_its_source_reports, 0, count);
	tcase_add_loop_test(tests, each_support_comes_on_and_a_random_game_holds_together, 0,
			    count);
	tcase_add_test(tests, eight_of_the_longest_list_fit_in_a_game);
	tcase_add_test(tests, prices_are_known_only_in_their_own_edition);
	tcase_add_test(tests, a_list_may_share_the_supports_of_one_that_shares_them);
	tcase_add_loop_test(tests, a_mistake_in_sharing_names_its_cause_and_line, 0, 4);
	tcase_add_loop_test(tests, a_campaigns_next_list_has_the_same_supports, 0, count);
}
