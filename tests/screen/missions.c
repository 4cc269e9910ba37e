/* A mission's steps before the first Phase, by keys. */
#include "terminal_test.h"

static void launch_mission(const char *mission)
{
	write_scratch_file(
		"mission.yaml",
		phrase_format(
			"scenario: Test\nmission: %s\nsides:\n"
			"- {name: Blue, army: {army: Blues, units: [{name: Men, figures: 5}]}}\n"
			"- {name: Red, army: {army: Reds, units: [{name: Men, figures: 5}]}}\n",
			mission)
			.text);
	launch_game(scratch_path("mission.yaml").text);
}

START_TEST(a_force_rating_is_typed_with_its_sign)
{
	launch_mission("{support: {attacker: 6, defender: 3}}");
	see("its Force Rating");
	press("-2" ENTER "+1" ENTER);
	see("Blue has 9 support points");
	read_save("test.game");
	expect("blue.force_rating", "-2");
	expect("red.force_rating", "1");
}
END_TEST

START_TEST(the_patrol_phase_fits_the_smallest_screen)
{
	launch_mission("{patrol: {attacker: 4, defender: 3, free_moves: 1d6}}");
	press("0" ENTER "0" ENTER "nn3" ENTER "6" ENTER "n2" ENTER);
	see("Blue has 4 markers, and Red 3.");
	see("2 free");
	see("Red moves first");
	see("enemy markers");
	see("place it here");
	see("Units deploy within 6\"");
	press("12345" ENTER);
	read_save("test.game");
	expect("step", "null");
	expect("red.points", "1");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_force_rating_is_typed_with_its_sign);
	tcase_add_test(tests, the_patrol_phase_fits_the_smallest_screen);
}
