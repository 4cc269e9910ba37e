/* Supports: those in no list, items that stand on the table, notes, and the roll to deploy. */
#include <string.h>

#include "adjutant/help.h"
#include "adjutant/load.h"
#include "playing.h"
#include "random_command.h"

static struct phrase explanation(const char *path)
{
	const struct game *game = session_game(playing());
	struct view view = {0};
	struct buffer text = {0};

	piece_explain(game, piece_find(game, path), &view);
	view_text(&view, PHRASE_SIZE, &text);
	view_free(&view);
	return phrase_take(&text);
}

static struct phrase terms_of(int side)
{
	const struct game *game = session_game(playing());

	return game->setup->views.terms_of_entry(game, side);
}

START_TEST(any_kind_of_piece_can_be_added)
{
	start("defences");
	play("add blue item Resupply point uses 2");
	expect("blue/resupply-point.kind", "item");
	expect("blue/resupply-point.uses", "2");
	play("add blue vehicle Cromwell IV speed fast weapon Besa ap 7 leader Commander");
	expect("blue/cromwell-iv.weapon", "vehicle-mg");
	expect("blue/cromwell-iv.ap", "7");
	expect("blue/cromwell-iv/commander.with", "blue/cromwell-iv");
	expect("blue/cromwell-iv/commander.deployed", "true");
	play("add red leader Hauptmann rank ranking; add red leader Leutnant");
	expect("red/hauptmann.orders", "4");
	expect("red/leutnant.rank", "senior");
	play("add red section Reserve 8 arms MP40; kill red/reserve 8");
	expect("questions", "section-wiped-out");
	refused("add red vehicle Hetzer weapon LMG", "magazine-lmg or belt-lmg");
	refused("add blue item Medic", "already");
}

START_TEST(a_listed_support_may_begin_with_the_word_for_a_kind)
{
	start("defences");
	play("add blue leader; add blue vehicle park");
	expect("blue/leader.kind", "leader");
	expect("blue/vehicle-park.uses", "4");
}

START_TEST(a_medic_deploys_activates_and_is_lost)
{
	start("defences");
	expect("blue/medic.deployed", "false");
	play("deploy medic; dice 11234; activate medic");
	expect("blue/medic.deployed", "true");
	expect("unspent", "4,3,2,1");
	refused("activate medic", "has activated");
	play("next");
	expect("blue/medic.activated", "false");
	play("kill medic");
	expect("blue/medic.status", "lost");
	expect("questions", "none");
	refused("use medic", "left the table");
	play("remove panzerfaust");
	expect("red/panzerfaust", "absent");
}

START_TEST(a_name_cut_short_for_a_tank_never_loses_an_item)
{
	start("defences");
	play("kill panz; answer skip");
	expect("red/panzer-iv.status", "wiped-out");
	refused("kill panz", "left the table");
	expect("red/panzerfaust.status", "ready");
}

START_TEST(an_entrenchment_gives_its_cover_until_it_is_lost)
{
	start("defences");
	play("enter squad-1 trench");
	expect("red/squad-1/men.cover", "hard");
	expect("red/trench.deployed", "true");
	refused("enter squad-2 panzerfaust", "no cover");
	play("fire section-1 squad-1/mg close; answer hits 1; answer 5");
	expect("red/squad-1/mg.figures", "4");
	play("kill trench");
	expect("red/squad-1/men.cover", "none");
	expect("red/squad-1/men.in", "null");
}

START_TEST(each_try_at_a_minefield_is_easier)
{
	start("defences");
	play("clear minefield-2");
	expect("question.side", "blue");
	play("answer 4; clear minefield-2; answer 3");
	expect("red/minefield-2.status", "ready");
	said("needs 3 or more");
	play("clear minefield-2; answer 3; clear minefield-1; answer 5");
	expect("red/minefield-2.status", "cleared");
	expect("red/minefield-1.status", "cleared");
	refused("clear trench", "not a minefield");
}

START_TEST(wire_and_roadblocks_stop_those_whom_they_should)
{
	start("defences");
	refused("move section-1 normal barbed-wire", "fully tracked");
	refused("move jeep rapid barbed-wire", "fully tracked");
	refused("move tank rapid logs", "stops vehicles");
	refused("move section-1 double logs", "normal pace");
	refused("move section-1 normal wire-cutters", "does not hinder");
	play("move tank rapid barbed-wire; answer 33");
	expect("result.inches", "8");
	play("move section-1 normal logs; answer 25");
	expect("result.inches", "5");
}

START_TEST(notes_are_shown_with_the_piece_and_once_in_the_help)
{
	struct articles articles = {0};
	struct buffer text = {0};
	struct view page = {0};

	start("defences");
	play("add blue adjutant");
	expect("blue/adjutant.note", "He keeps the lists.");
	ck_assert(strstr(explanation("blue").text, "Five rounds rapid: a leader adds two dice."));
	ck_assert(strstr(explanation("blue/section-2/bren").text, "Each has a smoke grenade."));
	help_gather(session_game(playing()), &articles);
	for (int i = 0; i < articles.count; i++)
		if (strcmp(articles.items[i].section, "Lists") == 0)
			help_show(&articles.items[i], &page);
	view_text(&page, 80, &text);
	ck_assert_str_eq(buffer_text(&text), "Five rounds rapid: a leader adds two dice.\n\n"
					     "Section 1  Each has a smoke grenade.\n"
					     "Adjutant   He keeps the lists.\n");
	buffer_free(&text);
	view_free(&page);
	articles_free(&articles);
}

START_TEST(a_note_that_is_too_long_is_refused)
{
	struct problems problems = {0};
	struct phrase text = phrase_format("scenario: S\nsides:\n- {name: A, army: us-rifle}\n"
					   "- {name: B, army: {note: %0*d}}\n",
					   NOTE_MAX_BYTES + 1, 0);

	ck_assert_ptr_null(load_scenario_text("f", text.text, strlen(text.text), &problems));
	ck_assert(strstr(problems_first_error(&problems), "longer than 300 bytes"));
	problems_free(&problems);
}

START_TEST(every_built_in_support_has_a_note)
{
	static const char *const armies[] = {"british-rifle", "german-infantry", "soviet-rifle",
					     "us-rifle"};

	start(phrase_format("scenario: S\nsides:\n- {name: A, army: %s}\n- {name: B, army: %s}\n",
			    armies[_i], armies[_i])
		      .text);
	const struct setup *setup = session_game(playing())->setup;
	const struct game list = {.setup = setup, .state = setup->supports};

	FOR_PIECES (support, &list, FIRST_SIDE, TRAIT_ON_TABLE)
		ck_assert_msg(*support->note || support->parent != FIRST_SIDE, "%s has no note",
			      support->name);
}

START_TEST(the_roll_to_deploy_is_offered_and_never_forced)
{
	start("defences");
	ck_assert(!*terms_of(FIRST_SIDE).text);
	ck_assert(!strcmp(terms_of(SECOND_SIDE).text, "4+ to deploy (unchecked)"));
	refused("deploy-roll section-1", "needs no roll");
	play("deploy squad-2");
	expect("questions", "none");
	play("deploy-roll squad-1");
	expect("questions", "figure");
	play("answer keep; answer 3");
	expect("red/squad-1.deployed", "false");
	play("deploy-roll squad-1");
	expect("questions", "deploy");
	play("deploy squad-1; answer 1");
	said("is on the table already");
	play("undo; undo; answer 4");
	expect("red/squad-1.deployed", "true");
	ck_assert(!strcmp(terms_of(SECOND_SIDE).text, "4+ to deploy"));
}

START_TEST(an_adjutant_spares_the_roll)
{
	start("defences");
	play("deploy major");
	ck_assert(strstr(explanation("blue/section-1").text, "deploys on a D6 of 4+"));
	play("add blue adjutant");
	expect("blue/adjutant.deployed", "false");
	ck_assert(!strstr(explanation("blue/section-1").text, "deploys on"));
	refused("deploy-roll section-1", "needs no roll");
}

START_TEST(random_games_hold_together)
{
	random_favour((const char *const[]){"add", "clear", "deploy-roll", "enter", "kill",
					    "activate", "move", NULL});
	play_random_game("defences", (unsigned)_i + 1, 300);
	random_favour(NULL);
	ck_assert(strstr(session_text(playing()), "Engineers try"));
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, any_kind_of_piece_can_be_added);
	tcase_add_test(tests, a_listed_support_may_begin_with_the_word_for_a_kind);
	tcase_add_test(tests, a_medic_deploys_activates_and_is_lost);
	tcase_add_test(tests, a_name_cut_short_for_a_tank_never_loses_an_item);
	tcase_add_test(tests, an_entrenchment_gives_its_cover_until_it_is_lost);
	tcase_add_test(tests, each_try_at_a_minefield_is_easier);
	tcase_add_test(tests, wire_and_roadblocks_stop_those_whom_they_should);
	tcase_add_test(tests, notes_are_shown_with_the_piece_and_once_in_the_help);
	tcase_add_test(tests, a_note_that_is_too_long_is_refused);
	tcase_add_loop_test(tests, every_built_in_support_has_a_note, 0, 4);
	tcase_add_test(tests, the_roll_to_deploy_is_offered_and_never_forced);
	tcase_add_test(tests, an_adjutant_spares_the_roll);
	tcase_add_loop_test(tests, random_games_hold_together, 0, 3);
}
