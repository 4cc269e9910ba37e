/* Fire: the dice, the score, the effect, and how a volley lands. */
#include <string.h>

#include "adjutant/memory.h"
#include "playing.h"

static const struct {
	const char *commands;
	const char *dice;
	const char *working;
} volleys[] = {
	{"fire gun squad close", "7", "magazine LMG 6 + 1 rifle"},
	{"kill gun; fire gun squad close", "6", "magazine LMG 6"},
	{"kill gun 2; fire gun squad close", "4", "with one man 4"},
	{"fire blue/section squad effective", "13", "Rifles 6: 6 rifles"},
	{"fire raiders squad close", "12", "3 SMGs × 4"},
	{"fire raiders squad effective", "6", "3 SMGs × 2"},
	{"fire stormers squad close", "6", "2 assault rifles × 3"},
	{"fire stormers squad effective", "2", "2 assault rifles"},
	{"fire browning squad close", "5", "BAR 4 + 1 semi-auto rifle"},
	{"kill browning 2; fire browning squad close", "4", "BAR with one man 4"},
	{"fire belt squad close", "8", "belt LMG 8"},
	{"kill belt; fire belt squad close", "5", "with one man 5"},
	{"fire tripod squad close", "10", "tripod MG 10"},
	{"kill tripod 4; fire tripod squad close", "7", "with one man 7"},
	{"shock gun 1; fire gun squad close", "7", "6 + 1 rifle\n"},
	{"shock gun 3; shock rifles 3; fire blue/section squad close", "11", "– 1 for 3 Shock"},
	{"shock raiders 5; fire raiders squad close", "5", "halved as Pinned"},
	{"shock gun 11; fire gun squad close", "1", "– 5 for 11 Shock, halved"},
	{"shock gun 16; fire blue/section squad close", "3", "Gun 0:"},
	{"split gun; shock gun 8; answer skip; fire blue/section squad close", "6", "Broken, so"},
	{"shock raiders 5; fire raiders squad close dice 9", "9", "your own figure"},
	{"fire tank squad close dice 6", "6", "your own figure"},
};

START_TEST(the_dice_come_with_their_working)
{
	start("ground");
	play(volleys[_i].commands);
	expect("result.dice", volleys[_i].dice);
	said(volleys[_i].working);
}
END_TEST

static const struct {
	const char *aim;
	const char *hits;
} scores[] = {
	{"recruits close", "4 hits"},	 {"mg close", "3 hits"},
	{"guards close", "2 hits"},	 {"recruits effective", "3 hits"},
	{"mg effective", "2 hits"},	 {"guards effective", "1 hit"},
	{"mg close obscured", "2 hits"}, {"guards effective obscured needs 2", "5 hits"},
};

START_TEST(the_score_to_hit_goes_by_range_and_the_targets_quality)
{
	start("ground");
	play(phrase_format("fire rifles %s; answer 123456", scores[_i].aim).text);
	said(scores[_i].hits);
}
END_TEST

static const struct {
	const char *before;
	const char *option;
	const char *figures;
	const char *shock;
} covers[] = {
	{"note open", "", "3", "2"},
	{"enter men hedge", "", "4", "2"},
	{"enter men wall", "", "4", "1"},
	{"mark men tactical", "", "4", "2"},
	{"enter men wall", "cover none", "3", "2"},
	{"enter men blockhouse", "cover hard", "4", "1"},
	{"mark men tactical", "cover light", "4", "1"},
};

START_TEST(the_effect_goes_by_cover)
{
	start("ground");
	play(covers[_i].before);
	play(phrase_format("fire rifles men close %s", covers[_i].option).text);
	play("answer 666666; answer 123456");
	expect("red/squad/men.figures", covers[_i].figures);
	expect("red/squad/men.shock", covers[_i].shock);
	expect("red/squad/mg.shock", "0");
}
END_TEST

START_TEST(hits_are_shared_in_the_group_with_odd_ones_to_the_earlier_teams)
{
	start("ground");
	play("fire rifles patrol close; answer hits 5; answer 33; answer 33; answer 3");
	expect("red/patrol/point.shock", "2");
	expect("red/patrol/rear.shock", "1");
	start("ground");
	play("split middle; fire rifles patrol close; answer hits 3; answer 33; answer 3");
	expect("red/patrol/middle.shock", "0");
	expect("red/patrol/rear.shock", "1");
	play("fire rifles patrol close; answer 611111");
	expect("questions", "effect");
	play("answer 1; fire rifles patrol close; answer 111111");
	expect("questions", "none");
}
END_TEST

static void resume(void)
{
	struct problems problems = {0};
	const char *text = session_text(playing());

	start_session(session_parse("saved", text, strlen(text), SESSION_READ, &problems));
	ck_assert_int_eq(problems.count, 0);
}

/* Judged team by team, this would be a team wiped out and then a section. */
START_TEST(a_volley_lands_as_one_burst_across_records_undo_and_resume)
{
	start("ground");
	play("kill mg 3; kill men 4; fire rifles squad close; answer hits 4; answer 66");
	expect("red/squad/mg.figures", "1");
	play("shock raiders; answer 11; undo");
	resume();
	expect("red/squad/mg.figures", "1");
	play("answer 16");
	expect("red/squad/mg.status", "wiped-out");
	expect("questions", "section-wiped-out");
}
END_TEST

static const char *const departures[] = {"kill men 5", "rout men", "set men.figures 0",
					 "answer skip"};

START_TEST(what_was_rolled_lands_when_the_last_question_goes)
{
	start("ground");
	play("fire rifles squad close; answer hits 4; answer 36");
	play(departures[_i]);
	expect("red/squad/mg.figures", "3");
	expect("red/squad/mg.shock", "1");
}
END_TEST

START_TEST(a_volley_set_down_by_a_correction_still_raises_its_tests)
{
	start("ground");
	play("fire rifles patrol close; answer hits 2; answer 6; set middle.figures 0");
	expect("red/patrol/point.status", "wiped-out");
	expect("questions", "team-wiped-out");
}
END_TEST

START_TEST(scouts_who_rejoin_in_mid_volley_take_their_question_with_them)
{
	start("ground");
	play("scouts men; fire rifles scouts close; answer hits 2; join scouts");
	expect("questions", "none");
	expect("red/squad/men.figures", "5");
}
END_TEST

START_TEST(nothing_lands_on_a_team_that_has_left)
{
	start("ground");
	play("fire rifles squad close; answer hits 4; answer 36; rout mg; answer 33");
	expect("red/squad/mg.shock", "0");
	expect("red/squad/men.shock", "2");
}
END_TEST

START_TEST(firing_lifts_tactical_and_deploys_both_but_its_odds_do_neither)
{
	start("ground");
	play("odds fire gun guards close");
	expect("blue/section/gun.deployed", "false");
	play("mark blue/section tactical; fire gun guards close");
	expect("blue/section/gun.markers", "none");
	expect("blue/section/rifles.markers", "tactical");
	expect("red/guards.deployed", "true");
}
END_TEST

START_TEST(what_cannot_be_done_is_refused_with_a_way_round)
{
	start("ground");
	refused("fire gun halftrack close", "`damage`");
	refused("fire gun raiders close", "own side");
	play("shock raiders 6; answer skip; enter men blockhouse");
	refused("fire raiders guards close", "Broken");
	refused("odds fire gun squad close", "from your book");
	play("fire gun mg close");
	refused("fire gun mg close", "answer");
	refused("answer 66", "7");
	refused("answer hits 8", "0 to 7");
	play("answer skip");
	expect("questions", "none");
}
END_TEST

START_TEST(a_volley_that_cannot_hit_may_still_be_fired)
{
	start("ground");
	play("fire mortar squad close");
	said("your own number of dice");
	expect("result.dice", "0");
	expect("questions", "none");
	play("fire gun squad close dice 0");
	expect("questions", "none");
	play("fire gun guards effective obscured");
	said("your own score to hit");
	expect("questions", "to-hit");
	play("answer 6666666");
	said("0 hits");
	expect("questions", "none");
}
END_TEST

START_TEST(an_effect_can_be_counted)
{
	start("ground");
	play("fire blue/section squad close; answer hits 7; answer scored 1 2");
	expect("red/squad/mg.figures", "4");
	play("answer scored 0 3");
	expect("red/squad/mg.figures", "3");
	expect("red/squad/mg.shock", "2");
	expect("red/squad/men.shock", "3");
}
END_TEST

START_TEST(counts_that_the_hits_cannot_make_are_refused)
{
	start("ground");
	play("effect men 3");
	refused("answer scored 2 2", "3 hits cannot make 2 kills and 2 Shock");
}
END_TEST

START_TEST(counted_shock_is_doubled_by_a_flamethrower)
{
	start("ground");
	play("set belt.weapon flamethrower; fire belt men close; answer hits 3; answer scored 0 2");
	expect("red/squad/men.shock", "4");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, an_effect_can_be_counted);
	tcase_add_test(tests, counts_that_the_hits_cannot_make_are_refused);
	tcase_add_test(tests, counted_shock_is_doubled_by_a_flamethrower);
	tcase_add_loop_test(tests, the_dice_come_with_their_working, 0, COUNT_OF(volleys));
	tcase_add_loop_test(tests, the_score_to_hit_goes_by_range_and_the_targets_quality, 0,
			    COUNT_OF(scores));
	tcase_add_loop_test(tests, the_effect_goes_by_cover, 0, COUNT_OF(covers));
	tcase_add_test(tests, hits_are_shared_in_the_group_with_odd_ones_to_the_earlier_teams);
	tcase_add_test(tests, a_volley_lands_as_one_burst_across_records_undo_and_resume);
	tcase_add_loop_test(tests, what_was_rolled_lands_when_the_last_question_goes, 0,
			    COUNT_OF(departures));
	tcase_add_test(tests, a_volley_set_down_by_a_correction_still_raises_its_tests);
	tcase_add_test(tests, scouts_who_rejoin_in_mid_volley_take_their_question_with_them);
	tcase_add_test(tests, nothing_lands_on_a_team_that_has_left);
	tcase_add_test(tests, firing_lifts_tactical_and_deploys_both_but_its_odds_do_neither);
	tcase_add_test(tests, what_cannot_be_done_is_refused_with_a_way_round);
	tcase_add_test(tests, a_volley_that_cannot_hit_may_still_be_fired);
}
