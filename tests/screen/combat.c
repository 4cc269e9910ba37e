/* How few keys the rest of the fight takes. */
#include <string.h>

#include "terminal_test.h"

static void press_at_most(size_t most, const char *keys)
{
	ck_assert_uint_le(strlen(keys), most);
	press(keys);
}

START_TEST(a_hit_on_a_vehicle_takes_four_keys)
{
	launch_game("@combined");
	select_piece("red/panzer");
	press_at_most(4, "h22" ENTER);
	see("GUNNER DEAD");
	press("i");
	see("cannot fire");
}
END_TEST

START_TEST(a_hit_on_a_commander_is_on_his_vehicle)
{
	launch_game("@combined");
	select_piece("red/panzer/ace");
	press("h26" ENTER);
	see("GUN OUT");
}
END_TEST

START_TEST(a_close_combat_takes_fourteen_keys_at_most)
{
	launch_game("@combined");
	select_piece("blue/section");
	press_at_most(
		14, phrase_format("F%s" ENTER "2y" ENTER "h21h10", tag_of("red/squad").text).text);
	see("thrown back");
	press("s");
	read_save("test.game");
	expect("red/squad/mg.figures", "2");
	expect("red/squad/mg.shock", "2");
	expect("blue/section/bren.figures", "2");
}
END_TEST

START_TEST(a_drawn_close_combat_is_fought_again_on_a_key)
{
	launch_game("@combined");
	press(":assault section squad" ENTER "h00h00");
	see("G fight again");
	press("G" ENTER);
	see("fights round 2");
	read_save("test.game");
	expect("questions", "assault");
}
END_TEST

START_TEST(a_squad_goes_under_a_bombardment_in_five_keys)
{
	launch_game("@combined");
	press(":place bombardment Stonk 3" ENTER);
	press_at_most(5, phrase_format("g%so", tag_of("red/squad").text).text);
	see("PINNED");
	read_save("test.game");
	expect("red/squad/men.under", "table/stonk");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_hit_on_a_vehicle_takes_four_keys);
	tcase_add_test(tests, a_hit_on_a_commander_is_on_his_vehicle);
	tcase_add_test(tests, a_close_combat_takes_fourteen_keys_at_most);
	tcase_add_test(tests, a_drawn_close_combat_is_fought_again_on_a_key);
	tcase_add_test(tests, a_squad_goes_under_a_bombardment_in_five_keys);
}
