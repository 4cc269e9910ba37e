/* A pre-game barrage, and the rolls to deploy under it. */
#include <string.h>

#include "playing.h"
#include "random_command.h"

#define GAME(supports)                                                                             \
	"scenario: Barrage\nsides:\n"                                                              \
	"- {name: Blue, force_morale: 9, army: french-1940, supports: [" supports "]}\n"           \
	"- {name: Red, force_morale: 8, army: german-1940}\n"

static struct phrase terms_of(int side)
{
	const struct game *game = session_game(playing());

	return game->setup->views.terms_of_entry(game, side);
}

static void expect_terms(int side, const char *wanted)
{
	struct phrase terms = terms_of(side);

	ck_assert_str_eq(terms.text, wanted);
}

static void end_the_turn(void)
{
	play("end-turn");
	while (session_game(playing())->state->turn == 1)
		play("next");
}

START_TEST(only_the_enemy_rolls_and_the_score_is_checked_once)
{
	start(GAME(""));
	expect_terms(SECOND_SIDE, "");
	play("add blue pre-game");
	said("each unit of Red needs 4+ (unchecked) to deploy");
	expect_terms(FIRST_SIDE, "");
	expect_terms(SECOND_SIDE, "4+ to deploy (unchecked)");
	refused("deploy-roll blue/section-1", "needs no roll");
	play("deploy-roll red/squad-1");
	expect("questions", "figure");
	play("answer 5");
	reopen();
	play("answer 4");
	expect("red/squad-1.deployed", "false");
	play("deploy-roll red/squad-1; answer 5");
	expect("red/squad-1.deployed", "true");
	expect("questions", "none");
	expect_terms(SECOND_SIDE, "5+ to deploy");
}
END_TEST

START_TEST(a_unit_with_nobody_to_send_it_on_makes_both_rolls)
{
	start(GAME("Pre-game barrage"));
	play("deploy red/leutnant");
	expect_terms(SECOND_SIDE, "4+ and 4+ to deploy (unchecked)");
	play("deploy-roll red/squad-1; answer keep; answer 4; answer 3");
	reopen();
	expect("questions", "deploy");
	expect("red/squad-1.deployed", "false");
	play("answer 3");
	expect("red/squad-1.deployed", "true");
	play("deploy-roll red/squad-2; answer 3");
	expect("questions", "none");
	expect("red/squad-2.deployed", "false");
}
END_TEST

START_TEST(troops_who_are_added_under_it_wait_for_their_roll)
{
	start(GAME("Pre-game barrage"));
	play("add red Pak 36");
	said("must roll to deploy");
	expect("red/pak-36.deployed", "false");
	play("add red team Scouts 3; add red Wire; add blue H35");
	expect("red/scouts.deployed", "false");
	expect("red/wire.deployed", "true");
	expect("blue/h35.deployed", "true");
	refused("move red/squad-1 normal blue/pre-game-barrage", "does not hinder");
}
END_TEST

START_TEST(it_lifts_as_the_first_turn_ends)
{
	start(GAME("Pre-game barrage"));
	end_the_turn();
	said("Pre-game barrage lifts");
	expect_terms(SECOND_SIDE, "");
	refused("deploy-roll red/squad-1", "needs no roll");
	play("add red Pre-game barrage");
	said("no effect");
	expect_terms(FIRST_SIDE, "");
}
END_TEST

START_TEST(it_may_be_picked_but_is_never_drawn_unseen)
{
	start("scenario: Picks\nmission: {support: {attacker: 3, defender: 3}}\nsides:\n"
	      "- {name: Blue, force_morale: 9, army: &list {force_rating: 0, units: [{name: Men, "
	      "figures: 5}], supports: [{name: Pre-game barrage, kind: item, cost: 1}, "
	      "{name: Medic, kind: item, cost: 1}]}}\n"
	      "- {name: Red, force_morale: 8, army: *list}\n");
	play("next; pick blue pre-game; pick red random");
	expect("red.picks", "medic,medic,medic");
	while (strcmp(look_up("step").text, "null") != 0)
		play("next");
	expect_terms(SECOND_SIDE, "4+ to deploy (unchecked)");
	play("add blue pre-game");
	expect_terms(SECOND_SIDE, "4+ and 4+ to deploy (unchecked)");
}
END_TEST

START_TEST(random_games_under_one_hold_together)
{
	random_favour((const char *const[]){"deploy-roll", "add", "undo", NULL});
	play_random_game(GAME("Pre-game barrage"), (unsigned)_i + 1, 150);
	random_favour(NULL);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, only_the_enemy_rolls_and_the_score_is_checked_once);
	tcase_add_test(tests, a_unit_with_nobody_to_send_it_on_makes_both_rolls);
	tcase_add_test(tests, troops_who_are_added_under_it_wait_for_their_roll);
	tcase_add_test(tests, it_lifts_as_the_first_turn_ends);
	tcase_add_test(tests, it_may_be_picked_but_is_never_drawn_unseen);
	tcase_add_loop_test(tests, random_games_under_one_hold_together, 0, 3);
}
