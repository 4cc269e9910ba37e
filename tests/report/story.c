/* The turning points and the Turns, in each game and from released saves. */
#include "reporting.h"

START_TEST(a_phase_is_a_paragraph_and_empty_ones_are_left_out)
{
	start("skirmish");
	play("dice 12345; next; dice 12345; deploy squad-1; deploy squad-2; deploy section-2");
	play("fire squad-1 section-2/rifles close; answer hits 0; next; next; note A lull");
	play("end-turn; next all; next");
	reported("### Turn 1\n\n**Phase 2 (German).** German deploys Squad 1 and Squad 2. Soviet "
		 "deploys Section 2. Squad 1 fires on Section 2 Rifles.\n\n> Note: A lull\n\n"
		 "*Force Morale: Soviet 9, German 9.*\n\n### Turn 2\n\n*Nothing to report.*");
	not_reported("Phase 1");
	not_reported("Phase 3");
}
END_TEST

START_TEST(a_note_stays_in_its_place)
{
	start("skirmish");
	play("shock section-1/lmg; note Ouch; shock section-1/lmg 2; shock section-1/rifles");
	reported("Section 1 takes 1 Shock.\n\n> Note: Ouch\n\nSection 1 takes 3 Shock.\n");
}
END_TEST

START_TEST(a_volley_is_one_sentence)
{
	start("skirmish");
	play("kill scouts 1; deploy squad-1; deploy section-1; next");
	play("fire squad-1/mg42 section-1 close; answer hits 2; answer 6; answer 4");
	reported("**Phase 2 (German).** Squad 1 MG42 fires on Section 1, which loses 1 man and "
		 "takes 1 Shock.\n");
}
END_TEST

START_TEST(a_tank_fight_is_told_shot_by_shot)
{
	start("tanks");
	play("enter squad halftrack; deploy gun; deploy tank; deploy hunter; next");
	reported("Squad boards Halftrack.");
	play("shoot gun halftrack; answer hit; answer hits 4; answer saves 0; answer 1");
	reported("Gun fires on Halftrack, which is hit.");
	reported("Squad gets out of Halftrack.");
	play("answer skip; answer skip; shoot tank hunter; answer 4; answer miss");
	reported("Tank fires on Hunter, which is missed.");
	play("shoot sticky hunter; answer hits 0; shock hunter 4");
	reported("Section attacks Hunter");
	reported("is abandoned by its crew");
}
END_TEST

/* Each is played from the start of its scenario. */
static const struct {
	const char *scenario;
	const char *commands;
	const char *told;
} tales[] = {
	{"skirmish", "kill scouts 1; kill squad-1/rifles 1",
	 "points\n\n1. **Turn 1, Phase 1 (Soviet).** First blood: Scouts loses 1 man.\n\n##"},
	{"skirmish", "shock section-1/lmg 11",
	 "1. **Turn 1, Phase 1 (Soviet).** Section 1 is Pinned."},
	{"skirmish",
	 "shock scouts 3; set scouts.shock 0; set scouts.status normal; next; shock scouts 3",
	 "Scouts is Pinned.\n\n## Turn by Turn\n\n### Turn 1\n\n**Phase 1"},
	{"skirmish", "shock scouts 4; answer lose 1; end-turn; next all",
	 "Scouts breaks.\n2. **Turn 1, Turn End.** Scouts routs.\n"},
	{"skirmish", "kill lieutenant; answer lose 3",
	 "First blood: Lieutenant is killed. Soviet Force Morale falls from 9 to 6.\n\n##"},
	{"skirmish", "wound feldwebel; answer lose 1", "Feldwebel is wounded.\n\n## Turn by Turn"},
	{"skirmish", "wound feldwebel; answer lose 1", "German Force Morale falls from 9 to 8."},
	{"skirmish", "damage tank 3; answer 1", "Tank is hit. First blood: Tank is wrecked."},
	{"skirmish", "damage tank 2; answer 4", "Tank is hit, takes 2 Shock and is immobilised."},
	{"skirmish", "rout tank",
	 "1. **Turn 1, Phase 1 (Soviet).** Tank is abandoned by its crew."},
	{"skirmish", "assault section-1 squad-1; answer scored 2 1; answer scored 1 0",
	 "Section 1 charges Squad 1 and wins the close combat."},
	{"skirmish", "assault section-1 squad-1 dice 2 2; answer 15; answer 56",
	 "Section 1 charges Squad 1 and loses the close combat."},
	{"skirmish", "assault section-1 squad-1 dice 2 0; answer 12", "draws the close combat."},
	{"skirmish", "assault section-1 squad-1; answer skip", "Squad 1 in close combat."},
	{"skirmish", "place bombardment Stonk 1 german; under stonk section-1",
	 "German calls down a bombardment (Stonk). Soviet deploys Section 1. Section 1 comes under "
	 "the bombardment and is Pinned."},
	{"skirmish", "exit scouts", "Scouts leaves the table in good order."},
	{"skirmish", "surrender squad-1", "Squad 1 surrenders. Squad 1 Corporal surrenders."},
	{"skirmish", "label tank Old Faithful", "Tank is labelled \"Old Faithful\"."},
	{"skirmish", "enter section-1 wood; add german pak",
	 "Section 1 moves into Wood. German brings on Pak."},
	{"skirmish", "win german; draw", "(Soviet).** The game is a draw.\n"},
	{"meeting", "answer first; remove south/armour", "First blood: South Armour is destroyed."},
	{"meeting", "answer first; remove bikes; remove south/armour",
	 "South has its units cut from 2 to 0."},
	{"meeting", "answer first; flank north left 3 rifles; set turn 4",
	 "North's flank march arrives on its left in period 4: Rifles."},
	{"meeting", "answer first; set step first-move; move jeeps half; move rifles full",
	 "**North's move.** North moves 2 units."},
	{"outpost", "shake robots; shake posse; shake posse; shake posse",
	 "First blood: Robots drops to steady. Posse drops to wavering."},
	{"outpost", "answer 34; answer 22; answer 0; answer 2; order posse dig in; answer 66",
	 "Posse is given the order \"dig in\". South carries out 1 order."},
	{"frontier", "set step combat; battle guard 1 host 6",
	 "Guard defeats Host. First blood: Guard loses 1 strength point. Host loses 6 strength "
	 "points and is disordered. South falls in strength from 21 to 15."},
	{"frontier", "set citadel.fortress 0", "1. **Turn 1, First half.** North takes Citadel."},
};

START_TEST(what_happens_is_told)
{
	start(tales[_i].scenario);
	play(tales[_i].commands);
	reported(tales[_i].told);
}
END_TEST

START_TEST(the_side_is_named_even_before_the_enemy_has_a_unit_of_that_name)
{
	start("skirmish");
	play("kill section-1/lmg 3; answer skip; next; add german team \"Section 1\" 4");
	reported("First blood: Soviet Section 1 loses 3 men. Soviet Section 1 LMG is wiped out.");
}
END_TEST

START_TEST(a_roll_off_that_changes_nothing_is_no_note)
{
	start("outpost");
	play("answer 34; answer 22; answer 1; answer 1; answer 55; answer 16");
	reported("### Turn 1\n\nSouth goes first, with the bids tied at 1.\n");
}
END_TEST

START_TEST(a_briefing_keeps_its_lines)
{
	start("scenario: Test\nbriefing: |\n  Red holds\n  the mill\n\n  Blue attacks.\nsides:\n"
	      "  - {name: Red, force_morale: 9, army: soviet-rifle}\n"
	      "  - {name: Blue, force_morale: 9, army: german-infantry}\n");
	char *report = whole_report();

	ck_assert_ptr_nonnull(strstr(report, "> Red holds  \n> the mill\n>\n> Blue attacks.\n"));
	free(report);
	reported("<p>Red holds<br>the mill</p><p>Blue attacks.</p>");
}
END_TEST

static const struct {
	const char *name;
	const char *told;
	const char *untold; /* it is in the save's log */
} released[] = {
	{"chain-of-command-1",
	 "1. **Turn 1, Phase 2 (Jäger).** First blood: Squad 1 Obergefreiter is stunned. Section 1 "
	 "is Pinned.\n",
	 "Check whether"},
	{"chain-of-command-1", "Section 2 Bren fires on Squad 1 MG42. Squad 1 loses 3 men.",
	 "Take off"},
	{"periods-1", "First blood: Flak section is destroyed.\n\n> Note: A close call", "test as"},
	{"order-pool-1", "Fleet wins the bidding, 3 to 1.", "has made its bid"},
	{"campaign-1", "Royal army defeats Main army.", "base_morale"},
	/* Its `killed` still counts a kill that was corrected. */
	{"corrected-kill-1", "| Men lost | 2 | 0 |", "Squad 1 loses"},
};

START_TEST(a_released_save_gets_the_same_report)
{
	struct problems problems = {0};
	struct phrase path = phrase_format("tests/frozen/%s.game", released[_i].name);

	start_session(session_open(source_path(path.text).text, SESSION_READ, &problems));
	reported(released[_i].told);
	not_reported(released[_i].untold);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_phase_is_a_paragraph_and_empty_ones_are_left_out);
	tcase_add_test(tests, a_note_stays_in_its_place);
	tcase_add_test(tests, a_volley_is_one_sentence);
	tcase_add_test(tests, a_tank_fight_is_told_shot_by_shot);
	tcase_add_loop_test(tests, what_happens_is_told, 0, COUNT_OF(tales));
	tcase_add_test(tests, the_side_is_named_even_before_the_enemy_has_a_unit_of_that_name);
	tcase_add_test(tests, a_roll_off_that_changes_nothing_is_no_note);
	tcase_add_test(tests, a_briefing_keeps_its_lines);
	tcase_add_loop_test(tests, a_released_save_gets_the_same_report, 0, COUNT_OF(released));
}
