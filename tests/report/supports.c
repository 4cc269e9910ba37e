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

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_barrage_is_told_from_its_call_to_its_end);
	tcase_add_test(tests, items_are_told_of_as_they_are_used_lost_and_cleared);
}
