/* Leaders who are hit, who rally, and who share a unit. */
#include "playing.h"

START_TEST(a_die_says_how_badly_a_leader_is_hit)
{
	start("combined");
	play("kill bren 2");
	said("1-2 on a D6 (1st ed.)");
	play("hit-leader blue/section/corporal; answer 1");
	expect("blue/section/corporal.status", "killed");
	play("undo; answer 3");
	expect("blue/section/corporal.status", "stunned");
	play("undo; answer 4");
	expect("blue/section/corporal.wounds", "1");
	expect("questions", "junior-wounded");
}
END_TEST

START_TEST(a_stunned_leader_rallies_nobody_unless_overruled)
{
	start("combined");
	play("shock bren 2; stun blue/section/corporal; answer skip");
	refused("rally blue/section/corporal", "is stunned");
	play("overrule rally blue/section/corporal");
	expect("blue/section/bren.shock", "1");
}
END_TEST

START_TEST(rallying_counts_orders_until_the_phase_ends_and_refuses_nothing)
{
	start("combined");
	play("shock bren 5; rally blue/section/corporal 2");
	expect("blue/section/bren.shock", "3");
	expect("blue/section/corporal.orders_used", "2");
	play("rally blue/section/corporal");
	expect("blue/section/corporal.orders_used", "3");
	play("next");
	expect("blue/section/corporal.orders_used", "0");
}
END_TEST

START_TEST(a_unit_may_have_several_leaders)
{
	start("combined");
	expect("blue/major.orders", "4");
	expect("blue/sappers/lance.orders", "1");
	expect("blue/sappers/sergeant.with", "blue/sappers/flame");
	expect("blue/sappers/guide.with", "blue/sappers/escort");
	expect("blue/sappers/guide.rank", "junior");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_die_says_how_badly_a_leader_is_hit);
	tcase_add_test(tests, a_stunned_leader_rallies_nobody_unless_overruled);
	tcase_add_test(tests, rallying_counts_orders_until_the_phase_ends_and_refuses_nothing);
	tcase_add_test(tests, a_unit_may_have_several_leaders);
}
