/* The report of a game with several platoons a side. */
#include "reporting.h"

static int times_told(const char *words)
{
	struct buffer markdown = {0};
	int count = 0;

	report_markdown(playing(), &markdown);
	for (const char *at = strstr(buffer_text(&markdown), "## Turn by Turn");
	     (at = strstr(at + 1, words));)
		count++;
	buffer_free(&markdown);
	return count;
}

START_TEST(forces_losses_and_survivors_are_listed_by_platoon)
{
	start("company");
	play("kill b-platoon/section-1/rifles 2; set turn 2; add a-platoon sherman");
	reported("### British\n\n#### A Platoon\n\n| Unit | Details |");
	reported("| Sherman | tank, Commander | 6 | Turn 2 |\n\n#### B Platoon");
	reported("| Support | Details | Cost |\n| ------- | --------------- | ---: |\n"
		 "| Sherman | tank, Commander | 6 |\n\n### German\n\n| Unit |");
	reported("| Men fielded | 64 | 27 |\n| Men lost | 2 | 0 |");
	reported("| In all | A Platoon | B Platoon |");
	reported("| Men fielded | 32 | 32 |\n| Men lost | 0 | 2 |");
	reported("#### A Platoon\n\nNo losses.\n\n#### B Platoon\n\n| Unit | Men lost |");
	reported("| Section 1 | 7 of 9 |");
}
END_TEST

START_TEST(a_support_that_costs_nothing_is_still_a_support)
{
	start("battalions");
	reported("| Support | Details | Cost |\n| --------- | -------------------- | ---: |\n| "
		 "Panzer IV |");
}
END_TEST

START_TEST(each_fall_is_its_own_platoons)
{
	start("company");
	play("kill a-platoon/lieutenant; answer lose 1; kill b-platoon/lieutenant; answer lose 2");
	play("kill a-platoon/sergeant; answer lose 2");
	reported("A Platoon Force Morale falls from 9 to 6.");
	reported("B Platoon Force Morale falls from 10 to 8.");
	not_reported("British Force Morale falls");
	reported("*Force Morale: A Platoon at 6, B Platoon at 8, German at 9.*");
	reported(
		"British Force Morale: A Platoon at 6, B Platoon at 8.\n\nGerman Force Morale: 9.");
}
END_TEST

START_TEST(a_withdrawal_is_told_once_after_its_fall)
{
	start("company");
	play("deploy a-platoon/section-1; kill a-platoon/lieutenant; answer lose 9; answer lose 1");
	reported("A Platoon Force Morale falls from 9 to 0. A Platoon withdraws. "
		 "B Platoon Force Morale falls from 10 to 9.");
	ck_assert_int_eq(times_told("withdraws"), 1);
	not_reported("leaves the table");
	not_reported("Jump-Off Points lost");
	reported("| Section 2 | 9 of 9 | left in good order |");
	reported("A Platoon withdrawn, B Platoon at 9.");
	play("set a-platoon.force_morale 2");
	not_reported("withdraws");
	reported("A Platoon Force Morale falls from 9 to 2.");
	play("set a-platoon.force_morale 0; set b-platoon.force_morale 0");
	reported("B Platoon withdraws. German wins.");
}
END_TEST

START_TEST(each_platoon_has_its_own_strip_and_lane)
{
	start("company");
	play("set a-platoon.force_morale 7; set b-platoon.force_morale 0");
	reported("British\n A Platoon ┤9────────────────7──────────────────────────────── 7\n"
		 " B Platoon ┤10────────────────────────────────0 0\nGerman ┤9─");
	reported(">British · A Platoon</text><path class=\"area\" "
		 "d=\"M44 162H44V121H324V130H884V162Z\"/>");
	reported(">German</text><path class=\"area\"");
}
END_TEST

START_TEST(a_name_in_the_chart_is_no_markup)
{
	start("scenario: Odd\nsides:\n  - name: '``` Red'\n    platoons:\n"
	      "      - {name: '{{No. 1}}', force_morale: 9, army: soviet-rifle}\n"
	      "      - {name: '<b>Two', force_morale: 8, army: soviet-rifle}\n"
	      "  - {name: Blue, force_morale: 9, army: german-infantry}\n");
	reported("```text\n Red\n No. 1 ┤9");
	reported("\n bTwo ┤8");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, forces_losses_and_survivors_are_listed_by_platoon);
	tcase_add_test(tests, a_support_that_costs_nothing_is_still_a_support);
	tcase_add_test(tests, each_fall_is_its_own_platoons);
	tcase_add_test(tests, a_withdrawal_is_told_once_after_its_fall);
	tcase_add_test(tests, each_platoon_has_its_own_strip_and_lane);
	tcase_add_test(tests, a_name_in_the_chart_is_no_markup);
}
