/* The activation that an ambush gives. */
#include "playing.h"

START_TEST(in_the_enemys_phase_one_team_acts)
{
	start("combined");
	play("set red.points 6; dice 12344; shock militia 9; spend red ambush");
	refused("activate militia", "Pinned");
	refused("activate squad", "one team or a support unit");
	refused("activate panzer", "one team or a support unit");
	refused("activate captain", "one team or a support unit");
	play("activate men");
	expect("red/squad/men.activated", "true");
	expect("unspent", "4,4,3,2,1");
	refused("activate mg", "not of the active side");
}
END_TEST

START_TEST(in_its_own_phase_it_spends_no_die)
{
	start("combined");
	play("set blue.points 6; dice 11244; spend blue ambush; activate section; activate flame "
	     "1");
	expect("unspent", "4,4,1");
	play("activate gun");
	said("from ambush");
	expect("unspent", "4,4,1");
	play("activate mortar");
	expect("unspent", "4,4");
}
END_TEST

START_TEST(it_leaves_an_interrupt_for_another_unit)
{
	start("combined");
	play("set red.points 12; spend red interrupt; spend red ambush");
	play("activate mg; activate panzer");
	refused("activate men", "not of the active side");
}
END_TEST

START_TEST(it_lapses_with_the_phase)
{
	start("combined");
	play("set blue.points 6; spend blue ambush; next");
	refused("activate gun", "not of the active side");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, in_the_enemys_phase_one_team_acts);
	tcase_add_test(tests, in_its_own_phase_it_spends_no_die);
	tcase_add_test(tests, it_leaves_an_interrupt_for_another_unit);
	tcase_add_test(tests, it_lapses_with_the_phase);
}
