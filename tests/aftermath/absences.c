/* Leaders and routed men who miss a game, and leaders who have orders of their own. */
#include "campaigning.h"

static struct phrase error;

/* Section 1 loses two men and routs with its corporal, and the lieutenant is wounded. */
static void rout_a_section(void)
{
	start_with("british-rifle", "");
	play("kill blue/section-1/rifles 2; set blue/lieutenant.wounds 1; set "
	     "blue/sergeant.status stunned; rout blue/section-1");
	reckon("blue");
}

static struct phrase leaders_listed(void)
{
	struct buffer text = {0};

	for (int i = 0; i < after.losses.leader_count; i++) {
		const struct leader_fate *leader = &after.losses.leaders[i];

		buffer_list(&text, "; ", "%s %s", aftermath_label(&after, leader->piece).text,
			    leader->cause ? leader->cause : "fit");
	}
	return phrase_take(&text);
}

START_TEST(all_come_back_unless_the_players_say_otherwise)
{
	rout_a_section();
	expect_same(leaders_listed(), "Lieutenant wounded; Section 1 Corporal routed");
	ck_assert_int_eq(aftermath_team(&after, ALL_TEAMS).routed, 7);
	expect_men("all", "2 0: 1 0 1: 31");
	play_on();
	expect("blue/lieutenant.orders", "3");
	expect("blue/section-1/corporal", "present");
	expect("blue/section-1/bren.figures", "3");
}
END_TEST

START_TEST(a_leader_misses_one_game_and_is_back_for_the_next)
{
	rout_a_section();
	ck_assert(aftermath_set_absent(&after, 0, true, &error));
	ck_assert(aftermath_set_absent(&after, 1, true, &error));
	assert_has(write_list("next.yaml"), "{name: Lieutenant, recovering: true}");
	play_on();
	expect("blue/lieutenant", "absent");
	expect("blue/section-1/corporal", "absent");
	reckon("blue");
	expect_same(leaders_listed(), "Lieutenant away; Section 1 Corporal away");
	ck_assert_int_eq(after.losses.gap_count, 0);
	play_on();
	expect("blue/lieutenant.wounds", "0");
	expect("blue/section-1/corporal.with", "blue/section-1/bren");
}
END_TEST

START_TEST(routed_men_miss_one_game_and_are_back_for_the_next)
{
	rout_a_section();
	ck_assert(!aftermath_set_stragglers(&after, team_index("Section 1 Bren"), 4, &error));
	ck_assert_str_eq(error.text,
			 "Section 1 Bren had 3 men routed, so from 0 to 3 can miss a game");
	ck_assert(aftermath_set_stragglers(&after, team_index("Section 1 Bren"), 3, &error));
	assert_has(write_list("next.yaml"), "recovering: 3\n    fit: 28\n");
	play_on();
	expect("blue/section-1/bren", "absent");
	reckon("blue");
	play_on();
	expect("blue/section-1/bren.figures", "3");
}
END_TEST

START_TEST(the_recovering_are_the_killed_first_and_then_the_routed)
{
	rout_a_section();
	ck_assert(aftermath_set_totals(&after, AS_PROPOSED, 1, &error));
	expect_men("all", "2 0: 1 1 0: 30");
	ck_assert(aftermath_set_totals(&after, AS_PROPOSED, 6, &error));
	expect_men("all", "2 0: 1 1 0: 25");
	ck_assert(aftermath_set_totals(&after, AS_PROPOSED, 9, &error));
	expect_men("all", "2 0: 0 2 0: 23");
	ck_assert(!aftermath_set_totals(&after, 1, 9, &error));
	ck_assert_str_eq(error.text, "Blue had 2 men killed and 7 routed, so there cannot be 1 "
				     "dead and 9 recovering");
	ck_assert(!aftermath_set_totals(&after, 3, AS_PROPOSED, &error));
}
END_TEST

START_TEST(a_routed_man_who_was_captured_after_all_counts_once)
{
	rout_a_section();
	ck_assert(aftermath_set_stragglers(&after, team_index("Section 1 Bren"), 3, &error));
	ck_assert(aftermath_set(&after, team_index("Section 1 Bren"), FATE_CAPTURED, 2, &error));
	expect_men("Section 1 Bren", "0 2: 0 0 0: 0");
	ck_assert_int_eq(aftermath_entry(&after).recovering, 1);
}
END_TEST

START_TEST(a_leaders_own_orders_count_in_play_and_stay_in_the_list)
{
	start_with("{leaders: [{name: Hale, orders: 2}], units: [{name: T, figures: 2}]}", "");
	expect("blue/hale.orders", "2");
	play("set blue/hale.wounds 1");
	expect("blue/hale.orders", "1");
	reckon("blue");
	assert_has(write_list("next.yaml"), "{name: Hale, orders: 2}");
	play_on();
	reckon("blue");
	expect_same(leaders_listed(), "Hale fit");
	ck_assert(!aftermath_set_absent(&after, 0, true, &error));
	ck_assert(!aftermath_set_orders(&after.losses.leaders[0].orders, 0, &error));
	ck_assert(aftermath_set_orders(&after.losses.leaders[0].orders, 3, &error));
	ck_assert_ptr_null(strstr(write_list("next.yaml"), "orders"));
}
END_TEST

START_TEST(a_new_leader_has_the_orders_that_he_is_given_and_not_the_dead_mans)
{
	start_with("{leaders: [{name: Hale, orders: 1}], units: [{name: T, figures: 2}]}", "");
	play("kill blue/hale");
	reckon("blue");
	ck_assert(aftermath_fill(&after, 0, GAP_PROMOTED, 0, "Dunn", &error));
	ck_assert_ptr_null(strstr(write_list("next.yaml"), "orders"));
	ck_assert(aftermath_set_orders(&after.losses.gaps[0].orders, 2, &error));
	play_on();
	expect("blue/dunn.orders", "2");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, all_come_back_unless_the_players_say_otherwise);
	tcase_add_test(tests, a_leader_misses_one_game_and_is_back_for_the_next);
	tcase_add_test(tests, routed_men_miss_one_game_and_are_back_for_the_next);
	tcase_add_test(tests, the_recovering_are_the_killed_first_and_then_the_routed);
	tcase_add_test(tests, a_routed_man_who_was_captured_after_all_counts_once);
	tcase_add_test(tests, a_leaders_own_orders_count_in_play_and_stay_in_the_list);
	tcase_add_test(tests, a_new_leader_has_the_orders_that_he_is_given_and_not_the_dead_mans);
}
