/* What the report tells of barrages and of items. */
#include "reporting.h"

START_TEST(a_barrage_is_told_from_its_call_to_its_end)
{
	start("defences");
	play("call spotter rounds 1; answer 66; answer squad-1; shell bombardment");
	play("answer 1 0; answer 1 2");
	reported("Blue deploys Spotter and calls down a bombardment.");
	reported("is shelled");
	reported("The bombardment lifts.");
	reported("Squad 1 loses 2 men and takes 2 Shock.");
}

START_TEST(items_are_told_of_as_they_are_used_lost_and_cleared)
{
	start("defences");
	play("enter squad-1 trench; use panzerfaust; kill medic; clear minefield-1; answer 6");
	reported("| Trench | hard cover |");
	reported("Squad 1 moves into Trench");
	not_reported("deploys Panzerfaust");
	reported("Medic is lost.");
	reported("| Medic | lost |");
	reported("Minefield 1 is cleared.");
}

START_TEST(a_barrage_lifts_after_the_losses_of_its_last_round)
{
	start("defences");
	play("call spotter rounds 1; answer 66; answer squad-1; shell bombardment; answer 1 0");
	not_reported("lifts");
	play("answer 1 2");
	reported("The bombardment lifts.");
	not_reported("lifts. Squad 1 loses");
}

static const char *const shots[][2] = {
	{"answer miss", "is missed"},
	{"answer hit; answer hits 0", "is hit but unharmed"},
	{"answer hit; answer hits 1; answer saves 2", "is hit but unharmed"},
	{"answer hit; answer hits 3; answer saves 0", "Tank is hit."},
};

START_TEST(a_shot_is_told_with_its_result)
{
	start("defences");
	play("shoot panzerfaust tank; answer keep; answer 9; answer 6");
	play(shots[_i][0]);
	reported(shots[_i][1]);
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_barrage_lifts_after_the_losses_of_its_last_round);
	tcase_add_loop_test(tests, a_shot_is_told_with_its_result, 0, COUNT_OF(shots));
	tcase_add_test(tests, a_barrage_is_told_from_its_call_to_its_end);
	tcase_add_test(tests, items_are_told_of_as_they_are_used_lost_and_cleared);
}
