/* The players may change every number, so long as it can be. */
#include "campaigning.h"

static struct phrase error;

static void lose_eight(void)
{
	start("skirmish");
	play("kill soviet/section-1/rifles 4; kill soviet/section-2/rifles 2; kill soviet/scouts "
	     "2; "
	     "kill soviet/section-1/sergeant; kill soviet/tank");
	reckon("soviet");
}

static bool set(const char *label, enum fate fate, int men)
{
	return aftermath_set(&after, team_index(label), fate, men, &error);
}

START_TEST(a_count_that_is_only_proposed_gives_way)
{
	ck_assert(aftermath_set_totals(&after, 1, AS_PROPOSED, &error));
	expect_men("all", "8 0: 1 2 5: 22");
	ck_assert(aftermath_set_totals(&after, 7, AS_PROPOSED, &error));
	expect_men("all", "8 0: 7 1 0: 17");
	ck_assert(aftermath_set_totals(&after, AS_PROPOSED, 8, &error));
	expect_men("all", "8 0: 0 8 0: 17");
	ck_assert(!aftermath_set_totals(&after, 5, 4, &error));
	ck_assert_str_eq(error.text,
			 "Soviet had 8 men killed, so there cannot be 5 dead and 4 recovering");
	expect_men("all", "8 0: 0 8 0: 17");
}
END_TEST

START_TEST(one_team_changes_and_the_others_stay)
{
	expect_men("Scouts", "2 0: 1 0 1: 1");
	ck_assert(set("Section 1 Rifles", FATE_DEAD, 4));
	expect_men("Section 1 Rifles", "4 0: 4 0 0: 2");
	ck_assert(set("Section 1 Rifles", FATE_BACK, 3));
	expect_men("Section 1 Rifles", "4 0: 1 0 3: 5");
	ck_assert(set("Section 1 Rifles", FATE_KILLED, 0));
	expect_men("Section 1 Rifles", "0 0: 0 0 0: 6");
	expect_men("Scouts", "2 0: 1 0 1: 1");
	ck_assert(!set("Scouts", FATE_RECOVERING, 3));
	ck_assert_str_eq(error.text, "Scouts had 2 men killed, so there cannot be 3 recovering");
	ck_assert(!set("Scouts", FATE_CAPTURED, 1));
	ck_assert_str_eq(error.text,
			 "Scouts had 2 men, with 2 killed, so there cannot be 1 captured");
	ck_assert(!set("Scouts", FATE_DEAD, -1));
}
END_TEST

START_TEST(the_proposal_follows_the_killed_until_it_is_overruled)
{
	ck_assert(set("Gun", FATE_KILLED, 4));
	expect_men("all", "12 0: 6 3 3: 16");
	ck_assert(set("all", FATE_DEAD, 2));
	ck_assert(set("all", FATE_KILLED, 16));
	expect_men("all", "16 0: 2 3 11: 20");
}
END_TEST

START_TEST(a_promoted_man_leaves_his_team)
{
	int scouts = team_index("Scouts");

	ck_assert(aftermath_fill(&after, 0, GAP_PROMOTED, scouts, "Cpl Orlov", &error));
	ck_assert(!set("Scouts", FATE_DEAD, 2));
	ck_assert_str_eq(error.text, "Scouts would have no fit man to promote");
	ck_assert(!aftermath_fill(&after, 0, GAP_REPLACED, 0, "Rifles", &error));
	assert_has(error.text, "is taken");
	ck_assert(!aftermath_fill(&after, 1, GAP_PROMOTED, 0, "Tank", &error));
	ck_assert(aftermath_fill(&after, 1, GAP_REPLACED, 0, "Tank", &error));
	assert_has(write_list("next.yaml"), "promoted: 1");
	play_on();
	expect("blue/section-1/cpl-orlov.rank", "junior");
	expect("blue/scouts", "absent");
	expect("blue/tank", "present");
}
END_TEST

START_TEST(leaving_the_gap_after_all_gives_the_man_back)
{
	ck_assert(aftermath_fill(&after, 0, GAP_PROMOTED, team_index("Gun"), "Orlov", &error));
	expect_men("Gun", "0 0: 0 0 0: 4");
	ck_assert(aftermath_fill(&after, 0, GAP_LEFT, 0, "", &error));
	expect_men("Gun", "0 0: 0 0 0: 5");
	assert_has(write_list("next.yaml"), "{name: Sergeant, vacant: true}");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_checked_fixture(tests, lose_eight, NULL);
	tcase_add_test(tests, a_count_that_is_only_proposed_gives_way);
	tcase_add_test(tests, one_team_changes_and_the_others_stay);
	tcase_add_test(tests, the_proposal_follows_the_killed_until_it_is_overruled);
	tcase_add_test(tests, a_promoted_man_leaves_his_team);
	tcase_add_test(tests, leaving_the_gap_after_all_gives_the_man_back);
}
