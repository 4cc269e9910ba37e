/* Sight: each rule on both sides of its limit, and the drawing. */
#include "adjutant/memory.h"
#include "playing.h"

static const struct {
	const char *line;
	const char *verdict;
	const char *words;
} lines[] = {
	{"999", "clear", "Nothing lies in the way"},
	{"20 wall@0 wall@4 wall@8 wall@12 wall@20", "clear", "the target lines it"},
	{"20 wall@16 wall@4 wall@12 wall@8", "broken", "BROKEN at 16\""},
	{"20 wall@4 wall@8 wall@12 ditch@16 wire@17", "clear", "does not affect sight"},
	{"14.1 hedge@12.1", "clear", "2\" past a medium obstacle"},
	{"14.11 hedge@12.1", "broken", "BROKEN at 14.1\""},
	{"40 hedge@0 hedge@40", "clear", "the firer lines it"},
	{"9 bank@8.5", "broken", "a major obstacle breaks sight"},
	{"9 bank@0", "clear", "able to fire over or through"},
	{"9 bank@9", "clear", "able to fire over or through"},
	{"16 vineyard@10-30", "clear", "6\" into light"},
	{"16.5 vineyard@10-30", "broken", "BROKEN at 16\""},
	{"30 copse@10-14", "clear", "4\" through dense"},
	{"30 copse@10-14.5", "broken", "BROKEN at 14\""},
	{"30 copse@0-4", "clear", "4\" out of dense"},
	{"30 copse@0-5", "broken", "BROKEN at 5\""},
	{"30 copse@0-20", "broken", "BROKEN at 12\""},
	{"12 copse@0-12", "clear", "within dense"},
	{"12.5 copse@0-40", "broken", "BROKEN at 12\""},
	{"18 vineyard@0-18", "clear", "within light"},
	{"19 vineyard@0-19", "broken", "BROKEN at 18\""},
	{"30 copse@2-6 copse@10-14 vineyard@20-26", "clear", "Nothing on the line"},
	{"30 mill@10-12", "broken", "a building between"},
	{"30 mill@10", "broken", "a building between"},
	{"14 mill@10-18", "clear", "within 45° of straight out"},
	{"14 mill@10-14 angle 45", "clear", "aware of those inside"},
	{"14 mill@10-18 angle 46", "broken", "46° is outside"},
	{"14.5 mill@10-18", "broken", "Suppressing Fire needs neither"},
	{"30 mill@0-4 angle 0", "clear", "the firer is within 4\""},
	{"30 mill@0-4.5", "broken", "the firer is more than 4\""},
	{"30 mill@0-2 barn@28-34 angle 60", "broken", "Mill at 0-2\""},
	{"8 mill@0-10 angle 90", "clear", "both are inside"},
	{"30 smoke@5 smoke@9-12", "obscured", "Smoke at 5\""},
	{"30 smoke@5 thick-smoke@9", "broken", "Thick smoke at 9\""},
	{"30 figures@5", "broken", "figures in the way"},
	{"30 fire-smoke@5", "broken", "Fire smoke"},
	{"30 bombardment@5", "broken", "Bombardment"},
	{"30 barrage@5", "broken", "1st ed."},
	{"30 hedge@10 figures@11 bank@20", "broken", "Figures at 11\""},
};

START_TEST(a_line_is_judged_by_the_rule_that_ends_it_first)
{
	start("ground");
	play(phrase_format("sight %s", lines[_i].line).text);
	expect("result.sight", lines[_i].verdict);
	said(lines[_i].words);
}
END_TEST

START_TEST(rain_limits_sight_in_the_turn_after_it_begins)
{
	start("ground");
	play("dice 66661; next; answer 4; next all; sight 40");
	expect("result.sight", "clear");
	play("next; sight 18");
	expect("result.sight", "clear");
	play("sight 18.5");
	expect("result.why", "Rain limits sight to 18\".");
	play("sight 30 bank@17");
	said("Bank at 17\"");
}
END_TEST

START_TEST(things_on_the_table_go_by_their_names)
{
	start("ground");
	play("place smoke Grenade; place barrage Curtain 2; place countdown Dawn 3");
	play("sight 20 grenade@4");
	expect("result.sight", "obscured");
	play("sight 20 curtain@4");
	expect("result.sight", "broken");
	refused("sight 20 dawn@4", "no place on a line of sight");
}
END_TEST

START_TEST(a_line_that_makes_no_sense_is_refused)
{
	struct buffer crowded = {0};

	start("ground");
	refused("sight far", "not a range");
	refused("sight 99999999999999999999", "not a range");
	refused("sight 10 hedge@10.01", "beyond the target");
	refused("sight 10 copse@6-4", "no place for Copse");
	refused("sight 10 copse@6-", "no place for Copse");
	refused("sight 10 copse@6", "enters and leaves");
	refused("sight 10 fog@6", "thick-smoke");
	refused("sight 10 hedge", "AT");
	buffer_add(&crowded, "sight 10");
	buffer_repeat(&crowded, " wire@1", 33);
	refused(buffer_text(&crowded), "the most is 32");
	buffer_free(&crowded);
}
END_TEST

START_TEST(the_line_is_drawn_to_scale)
{
	struct outcome outcome = {.page.width = 43};
	struct buffer text = {0};

	start("ground");
	command_preview(session_game(playing()), "sight 40 wall@8 hedge@16 copse@28-32", &outcome);
	view_text(&outcome.page, 80, &text);
	ck_assert_str_eq(
		buffer_text(&text),
		"BROKEN at 18\"  Hedge at 16\": sight reaches 2\" past a medium obstacle.\n"
		"firer    Wall    Hedge       Copse   target\n"
		"●━━━━━━━━│━━━━━━━┃━✗╌╌╌╌╌╌╌╌╌▒▒▒▒▒╌╌╌╌╌╌╌╌○\n"
		"         8\"        ▲ 18\"     28-32\"     40\"\n"
		"✓ Wall 8\"       minor obstacle number 1, and 4 break sight\n"
		"✗ Hedge 16\"     sight reaches 2\" past a medium obstacle\n"
		"✓ Copse 28-32\"  sight carries 4\" through dense terrain\n");
	buffer_free(&text);
	outcome_free(&outcome);
}
END_TEST

START_TEST(eighths_contact_and_the_edge_of_an_area_can_be_measured)
{
	start("ground");
	play("sight 12.125 hedge@10.125");
	expect("result.sight", "clear");
	play("sight 12.25 hedge@10.125");
	said("BROKEN at 12.125");
	play("sight 0 hedge@0");
	expect("result.sight", "clear");
	play("sight 30 copse@0 copse@30");
	expect("result.sight", "clear");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, a_line_is_judged_by_the_rule_that_ends_it_first, 0,
			    COUNT_OF(lines));
	tcase_add_test(tests, rain_limits_sight_in_the_turn_after_it_begins);
	tcase_add_test(tests, things_on_the_table_go_by_their_names);
	tcase_add_test(tests, a_line_that_makes_no_sense_is_refused);
	tcase_add_test(tests, the_line_is_drawn_to_scale);
	tcase_add_test(tests, eighths_contact_and_the_edge_of_an_area_can_be_measured);
}
