/* Force Morale: what raises a test, what it costs, and how the game ends. */
#include "adjutant/memory.h"
#include "playing.h"

static const struct {
	const char *commands;
	const char *event;
	const char *losses;
} events[] = {
	{"kill soviet/scouts 2", "team-wiped-out", "001111"},
	{"kill soviet/section-1/lmg 3", "team-wiped-out", "001111"},
	{"hit soviet/section-1/lmg 3 0 soviet/section-1/rifles 6 0", "section-wiped-out", "111222"},
	{"shock soviet/scouts 4", "team-breaks", "011112"},
	{"shock soviet/section-1/lmg 20", "section-breaks", "112222"},
	{"stun soviet/gun/layer", "junior-wounded", "001112"},
	{"kill soviet/gun/layer", "junior-killed", "111222"},
	{"rout soviet/section-1", "junior-routs", "112222"},
	{"wound soviet/lieutenant", "senior-wounded", "111122"},
	{"kill soviet/lieutenant", "senior-killed", "122223"},
	{"attach soviet/lieutenant soviet/scouts; rout soviet/scouts", "senior-routs", "222233"},
	{"kill soviet/gun 5", "support-killed", "111222"},
	{"detach soviet/gun/layer; rout soviet/gun", "support-routs", "111122"},
	{"mark soviet/jop-1 captured; end-turn; next all", "jop-lost", "111222"},
};

START_TEST(each_event_raises_one_test_with_its_own_row)
{
	start("skirmish");
	play(events[_i].commands);
	expect("questions", events[_i].event);
	expect("question.side", "soviet");
	for (int face = 1; face <= 6; face++) {
		int loss = events[_i].losses[face - 1] - '0';

		play(phrase_format("answer %d", face).text);
		expect("soviet.force_morale", phrase_format("%d", 9 - loss).text);
		said("1st ed.");
		play("undo");
	}
}
END_TEST

START_TEST(some_losses_raise_no_test)
{
	start("skirmish");
	play("shock soviet/gun 12; rout soviet/scouts; remove soviet/jop-1; remove soviet/tank");
	expect("soviet/gun.status", "broken");
	expect("questions", "none");
}
END_TEST

START_TEST(a_section_is_wiped_out_by_kills_but_never_by_a_rout)
{
	start("skirmish");
	play("rout soviet/section-1/rifles; kill soviet/section-1/lmg 3");
	expect("questions", "section-wiped-out");
	play("answer skip; kill soviet/section-2/rifles 6; answer skip; rout soviet/section-2/lmg");
	expect("questions", "junior-routs");
}
END_TEST

START_TEST(a_last_team_breaks_as_its_section)
{
	start("skirmish");
	play("hit soviet/section-1/lmg 3 0 soviet/section-1/rifles 0 14");
	expect("questions", "team-wiped-out,section-breaks");
}
END_TEST

START_TEST(kinds_of_unit_take_their_own_tests)
{
	start("scenario: Test\nsides:\n"
	      "  - {name: Red, force_morale: 9, army: soviet-rifle}\n"
	      "  - name: Blue\n    force_morale: 9\n    army:\n      army: Odd\n      units:\n"
	      "        - {name: Mob, kind: section, figures: 4}\n"
	      "        - name: Guns\n          kind: support\n"
	      "          teams: [{name: Left, figures: 2}, {name: Right, figures: 2}]\n");
	play("shock blue/mob 8; kill blue/mob 4; rout blue/guns");
	expect("questions", "section-breaks,section-wiped-out,support-routs");
}
END_TEST

START_TEST(a_test_can_be_avoided_skipped_or_read_from_the_book)
{
	start("skirmish");
	play("set german.points 5; stun german/feldwebel; stun german/feldwebel; wound "
	     "german/feldwebel");
	refused("answer avoid", "needs 6");
	play("set german.points 6; answer avoid; answer skip");
	expect("german.points", "0");
	expect("german.force_morale", "9");
	play("answer lose 5");
	expect("german.force_morale", "4");
	said("4 Command Dice");
}
END_TEST

START_TEST(falling_to_two_costs_a_jump_off_point_once)
{
	start("skirmish");
	play("wound german/feldwebel; wound german/feldwebel; wound german/feldwebel; answer lose "
	     "6");
	not_said("Jump-Off Point");
	play("answer lose 1");
	said("Soviet picks an enemy Jump-Off Point");
	play("answer lose 1");
	not_said("Jump-Off Point");
}
END_TEST

START_TEST(at_nothing_the_game_is_lost_until_corrected)
{
	start("skirmish");
	play("kill german/feldwebel; answer lose 12");
	expect("german.force_morale", "0");
	expect("winner", "soviet");
	refused("next", "");
	refused("dice 12345", "");
	play("set winner none; next");
	expect("winner", "null");
	play("set soviet.force_morale 0");
	expect("winner", "german");
	play("set soviet.force_morale 1");
	expect("winner", "null");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, each_event_raises_one_test_with_its_own_row, 0,
			    COUNT_OF(events));
	tcase_add_test(tests, some_losses_raise_no_test);
	tcase_add_test(tests, a_section_is_wiped_out_by_kills_but_never_by_a_rout);
	tcase_add_test(tests, a_last_team_breaks_as_its_section);
	tcase_add_test(tests, kinds_of_unit_take_their_own_tests);
	tcase_add_test(tests, a_test_can_be_avoided_skipped_or_read_from_the_book);
	tcase_add_test(tests, falling_to_two_costs_a_jump_off_point_once);
	tcase_add_test(tests, at_nothing_the_game_is_lost_until_corrected);
}
