/* An offer to overrule says what it will change, works, and changes nothing else. */
#include <stdlib.h>
#include <string.h>

#include "json_reading.h"
#include "random_command.h"
#include "seating.h"

#define A "british/a-platoon"
#define B "british/b-platoon"

/* The ways that a refused command offers, separated by " / ". */
static struct phrase ways_for(const char *command)
{
	struct outcome outcome = {0};
	struct buffer ways = {0};

	ck_assert_msg(!session_run(playing(), command, &outcome), "'%s' was accepted", command);
	for (int i = 0; i < outcome.overrule_count; i++)
		buffer_list(&ways, " / ", "%s", outcome.overrules[i].words);
	outcome_free(&outcome);
	return phrase_take(&ways);
}

static bool overrule(const char *command, const char *way)
{
	struct outcome outcome = {0};
	bool accepted = seat_overrule(sit(VIEWER_PUBLIC), command, way, &outcome);

	outcome_free(&outcome);
	return accepted;
}

#define REPLACE "Replace British's hand of 5 5 3 2 1 with this one."
#define PASS_ON                                                                                    \
	"End British's Phase, end German's Phase with no dice, and begin Phase 3 with this hand."

START_TEST(a_second_hand_replaces_the_first_or_begins_a_phase)
{
	start("crossroads");
	play("hand british 55123; activate british/piat");
	assert_phrase(ways_for("hand british 51124"), REPLACE " / " PASS_ON);
	ck_assert(overrule("hand british 51124", REPLACE));
	expect("phase", "1");
	expect("unspent", "4,2,1");
	expect("british.points", "1");
	play("undo");
	ck_assert(overrule("hand british 51124", PASS_ON));
	expect("phase", "3");
	expect("british.points", "3");
	expect("german.points", "0");
	play("undo");
	expect("dice", "5,5,3,2,1");
}
END_TEST

START_TEST(an_offer_is_not_taken_once_the_game_has_changed_its_meaning)
{
	start("crossroads");
	play("hand british 55123; hand german 11223");
	ck_assert(!overrule("hand british 51124", REPLACE));
	expect("phase", "2");
}
END_TEST

START_TEST(no_platoon_gets_a_hand_that_it_did_not_roll)
{
	start("hill-farm");
	play("hand " A " 55123");
	assert_phrase(
		ways_for("hand german 51111"),
		"End British's Phase without B Platoon's dice, and begin Phase 2 with this hand.");
	play("overrule hand german 51111");
	expect("german.points", "1");
	expect(A ".points", "2");
	play("undo; hand " B " 54444");
	ck_assert(overrule("hand " A " 11223",
			   "Replace A Platoon's hand of 5 5 3 2 1 with this one."));
	expect(A ".dice", "3,2,2,1,1");
	expect(A ".points", "0");
	expect(B ".dice", "5,4,4,4,4");
	expect(B ".points", "1");
}
END_TEST

START_TEST(a_side_of_platoons_rolls_only_for_its_own)
{
	start("hill-farm");
	play("hand british 11111; hand british 22222");
	expect(B ".dice", "2,2,2,2,2");
	refused("hand british 33333", "British has its dice for this Phase.");
}
END_TEST

START_TEST(a_platoon_that_sits_out_can_be_let_in)
{
	start("hill-farm");
	play("hand " A " 66123; hand " B " 11111; hand " A " 12344");
	play("undo; next");
	assert_phrase(ways_for("hand " B " 22222"), "Let B Platoon play in this Phase.");
	play("overrule hand " B " 22222");
	expect("phase", "2");
	expect(B ".dice", "2,2,2,2,2");
}
END_TEST

START_TEST(it_names_every_rule_and_whatever_goes_for_good)
{
	start("skirmish");
	play("mark tank driver-dead; mark tank immobilised");
	assert_phrase(ways_for("move tank rapid"), "Take Driver dead off for good, and go ahead. "
						   "Move it this once; it stays immobilised.");
	play("overrule move tank rapid");
	expect("soviet/tank.markers", "immobilised");
	expect("questions", "move");
}
END_TEST

START_TEST(nothing_is_offered_that_could_not_work)
{
	start("skirmish");
	play("shock scouts 3");
	assert_phrase(ways_for("mark scouts tactical"), "");
	assert_phrase(ways_for("shock overrule"), "");
	assert_phrase(ways_for("overrule shock nobody"), "");
	assert_phrase(ways_for("overrule"), "");
}
END_TEST

START_TEST(a_script_is_told_the_command)
{
	struct outcome outcome = {0};
	struct buffer told = {0};

	start("skirmish");
	session_run(playing(), "dice 123", &outcome);
	outcome_explain_refusal(&outcome, &told);
	assert_phrase(phrase_take(&told),
		      "Soviet rolls 5 dice, not 3. To overrule (Take 3 dice as the "
		      "whole hand): overrule dice 123");
	outcome_free(&outcome);
}
END_TEST

/*
 * What each offer may change in the JSON state, by some of its words. An offer that is not here
 * fails the test, so a new rule must say what it changes. One that ends a Phase may change
 * anything.
 */
static const struct {
	const char *words;
	const char *keys;
} allowances[] = {
	{"as the whole hand", "*"},
	{"with this hand", "*"},
	{"with this one", "*"},
	{"play in this Phase", "sits_out dice unspent next points"},
	{"ctivate", "activated deployed markers unspent interrupting ambushing"},
	{"point", "points interrupted interrupting ambushed ambushing turn_ending questions"},
	{"off for good", "markers deployed questions"},
	{"this once", "markers deployed questions"},
	{"as if it were not there", "deployed questions"},
	{"Fire", "markers deployed questions"},
	{"fire at them", "markers deployed questions"},
	{"Shoot", "markers deployed questions uses"},
	{"Get them out first", "in deployed questions"},
	{"Take the point off", "status markers"},
	{"Put him with", "with deployed"},
	{"a building, and mark", "building markers"},
	{"the man all the same", "figures questions"},
	{"Block this one", "markers questions"},
	{"Use it once more", "deployed"},
	{"Let him rally", "shock orders_used deployed"},
	{"as a minefield", "role deployed questions"},
	{"Roll all the same", "questions"},
	{"all the fire", "observer deployed new questions"},
	{"Begin another", "observer deployed new questions"},
	{"Record them all", "*"},
	{"Record the battle", "strength morale markers status with in besieging resting_in general "
			      "initiative questions"},
	{"over to", "owner in besieging resting_in questions"},
	{"Declare it now", "forced"},
	{"and give the order", "active passed questions"},
	{"Go back to the orders", "step active passed questions"},
	{"one more order", "questions"},
	{"End the Turn now", "*"},
	{"Give the order all", "flanking flank"},
	{"Record the move", "moved"},
	{"Record its fire", "fired"},
	{"Let it fire", "fired"},
	{"as due now", "new"},
	{"Pick it anyway", "picks"},
};

static bool is_allowed(const char *way, const char *key)
{
	for (int i = 0; i < COUNT_OF(allowances); i++)
		if (strstr(way, allowances[i].words) &&
		    (*allowances[i].keys == '*' || text_mentions(allowances[i].keys, key)))
			return true;
	return false;
}

/* Checks each member of `now` that differs from the same member of `was`. */
static void check_members(const char *way, const char *line, const char *was, const char *now)
{
	for (int i = 0; *json_key(now, i).text; i++) {
		struct phrase key = json_key(now, i);
		const char *old = json_member(was, key.text);
		const char *new = json_member(now, key.text);
		struct phrase ignored = {""};

		if (old && json_is_same_text(old, new))
			continue;
		if (old && *new == '{')
			check_members(way, line, old, new);
		else if (!old || !json_includes(old, new, &ignored) ||
			 !json_includes(new, old, &ignored))
			ck_assert_msg(is_allowed(way, old			   ? key.text
						      : strstr(key.text, "/flank") ? "flank"
										   : "new"),
				      "'%s', offered as \"%s\", changed %s", line, way, key.text);
	}
}

/* Whatever else an offer of a hand changes, nobody but its roller loses a point by it. */
static void check_points(const struct overrule *way, const struct state *before)
{
	const struct game *game = session_game(playing());
	const struct field *points = field_find(game->setup->kinds[1].fields, "points");

	FOR_PIECES (force, game, 0, TRAIT_FORCE)
		if (strstr(way->words, "with this hand"))
			ck_assert_msg(field_get(points, force->data) >=
					      field_get(points, before->pieces[force->ref].data),
				      "'%s' took points away", way->command);
}

static void check_offer(const struct overrule *way)
{
	struct state *before = state_new();
	char *was = state_now();

	state_copy(before, session_game(playing())->state);
	int changes = session_change_end(playing());

	play(way->command);
	char *now = state_now();

	check_members(way->words, way->command, was, now);
	check_points(way, before);
	if (!state_equal(before, session_game(playing())->state)) {
		ck_assert_int_eq(session_change_end(playing()), changes + 1);
		play("undo");
		ck_assert(state_equal(before, session_game(playing())->state));
	}
	free(before);
	free(was);
	free(now);
}

static const char *const scenarios[] = {"skirmish", "combined",	      "hill-farm", "battalions",
					"meeting",  "hold-the-ridge", "outpost",   "frontier"};
enum { SEEDS = 2, COMMANDS = 700 };

START_TEST(every_offer_in_a_random_game_works_as_one_step_and_changes_only_what_it_says)
{
	struct generator generator = {.seed = (uint64_t)_i + 1};
	int offers = 0;

	start(scenarios[_i / SEEDS]);
	for (int i = 0; i < COMMANDS; i++) {
		struct outcome outcome = {0};
		struct buffer line = {0};

		random_command(session_game(playing()), &generator, &line);
		session_run(playing(), buffer_text(&line), &outcome);
		for (int way = 0; way < outcome.overrule_count; way++)
			check_offer(&outcome.overrules[way]);
		offers += outcome.overrule_count;
		if (outcome.overrule_count > 0 && random_below(&generator, 3) == 0)
			play(outcome.overrules[0].command);
		outcome_free(&outcome);
		buffer_free(&line);
	}
	ck_assert_int_gt(offers, 0);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_second_hand_replaces_the_first_or_begins_a_phase);
	tcase_add_test(tests, an_offer_is_not_taken_once_the_game_has_changed_its_meaning);
	tcase_add_test(tests, no_platoon_gets_a_hand_that_it_did_not_roll);
	tcase_add_test(tests, a_side_of_platoons_rolls_only_for_its_own);
	tcase_add_test(tests, a_platoon_that_sits_out_can_be_let_in);
	tcase_add_test(tests, it_names_every_rule_and_whatever_goes_for_good);
	tcase_add_test(tests, nothing_is_offered_that_could_not_work);
	tcase_add_test(tests, a_script_is_told_the_command);
	tcase_add_loop_test(
		tests, every_offer_in_a_random_game_works_as_one_step_and_changes_only_what_it_says,
		0, SEEDS * COUNT_OF(scenarios));
}
