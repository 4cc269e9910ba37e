/* Setting a game up: choosing files, the overview, supports, terrain, and a whole evening. */
#include "setting_up.h"

static const char outpost[] =
	"scenario: Our outpost\n"
	"briefing: Hold until relieved.\n"
	"rules: club.yaml\n"
	"first: Them\n"
	"terrain: [{name: Hedge, count: 2, cover: light}]\n"
	"sides:\n"
	"  - {name: Us, army: patrol.yaml, force_morale: 8, supports: [Med]}\n"
	"  - {name: Them, army: {units: [{name: Gun, figures: 2}]}, "
	"force_morale: 9}\n";
static const char patrol[] = "army: Night patrol\n"
			     "units: [{name: Scouts, figures: 4}]\n"
			     "supports: [{name: Medic, kind: item}]\n";
static const char club_rules[] = "base: chain-of-command\n"
				 "starting_morale: {regular: [3, 3, 3, 3, 3, 3]}\n";

START_TEST(a_scenario_is_four_keys_from_the_table)
{
	launch_start_screen();
	press("n" DOWN);
	see("Holland, September 1944");
	see("British rifle platoon");
	press(ENTER ENTER);
	see("Enter to the table");
	read_save("test.game");
	expect("british/vickers", "present");
	expect("terrain/canal", "present");
}
END_TEST

START_TEST(two_armies_are_five_keys_from_the_table)
{
	launch_start_screen();
	press("n" ENTER ENTER ENTER ENTER);
	see("Enter to the table");
	read_save("test.game");
	expect("british/section-3/bren.figures", "3");
	expect("german/squad-1/panzerfaust", "present");
	expect("questions", "starting-morale,starting-morale");
	press("rr");
	read_save("test.game");
	expect("questions", "none");
}
END_TEST

START_TEST(a_list_of_ones_own_does_not_become_its_own_enemy)
{
	write_scratch_file("mine.yaml",
			   "army: British club platoon\nunits: [{name: Team, figures: 3}]\n");
	launch_start_screen();
	press("n" ENTER ENTER ENTER ENTER);
	see("Enter to the table");
	read_save("test.game");
	expect("british/team", "present");
	expect("german/squad-1", "present");
}
END_TEST

static const char *const titles[] = {"crossroads",   "frozen", "sunken", "canal",    "hold the",
				     "race for the", "relay",  "olmutz", "hill farm"};
static const char *const sources[] = {"crossroads",    "frozen-mill",	 "sunken-lane",
				      "canal-bridge",  "hold-the-ridge", "race-for-the-bridges",
				      "relay-station", "road-to-olmutz", "hill-farm"};

START_TEST(an_unedited_scenario_is_the_game_that_its_file_gives)
{
	struct buffer direct = {0};
	struct buffer planned = {0};

	start(sources[_i]);
	game_json(session_game(playing()), NULL, &direct);
	set_up_scenario(titles[_i]);
	begin_game();
	game_json(session_game(playing()), NULL, &planned);
	ck_assert_str_eq(buffer_text(&planned), buffer_text(&direct));
	buffer_free(&direct);
	buffer_free(&planned);
}
END_TEST

START_TEST(the_second_army_is_for_the_same_game)
{
	launch_start_screen();
	press("n" ENTER "orbital" ENTER);
	see("Second army");
	see("Colony militia");
	see_no("British");
	press("orbital" ENTER);
	see("Orbital v Orbital 2");
	begin_game();
	expect("orbital-2/drop-squad-3", "present");
}
END_TEST

START_TEST(their_own_scenario_brings_the_files_that_it_names)
{
	write_scratch_file("outpost.yaml", outpost);
	write_scratch_file("patrol.yaml", patrol);
	write_scratch_file("club.yaml", club_rules);
	set_up_scenario("our outpost");
	see("club.yaml");
	see("Night patrol");
	see("2 features");
	press(RIGHT ENTER "Raiders" ENTER);
	see("First to play  Raiders");
	begin_game();
	expect("active", "raiders");
	expect("us/medic", "present");
	expect("terrain/hedge-2.cover", "light");
}
END_TEST

START_TEST(a_broken_file_is_listed_with_its_error)
{
	write_scratch_file("mine.yaml", "army: Mine\nunits: [{name: Bren, figures: few}]\n");
	launch_start_screen();
	press("n" ENTER);
	see("BROKEN");
	press(UP UP);
	see("Line 2: figures cannot be");
	press(ENTER);
	see("Mend this file to use it");
	write_scratch_file("mine.yaml", "army: Mine\nunits: [{name: Bren, figures: 3}]\n");
	press(ENTER ENTER);
	see("Second army");
}
END_TEST

START_TEST(the_sides_are_named_and_given_their_numbers)
{
	set_up_armies();
	see("to be rolled");
	press(RIGHT ENTER "british" ENTER);
	see("The name British is taken");
	press("\025Grenadiers" ENTER);
	see("British v Grenadiers");
	press(DOWN DOWN DOWN DOWN ENTER);
	see("Grenadiers attacks.");
	press(DOWN "100" ENTER);
	see("Force Morale cannot be '100'; give a whole number from 1 to 99.");
	press(BACKSPACE ENTER "+" LEFT "8" ENTER DELETE DOWN DOWN "+");
	begin_game();
	expect("attacker", "grenadiers");
	expect("grenadiers.force_morale", "11");
	expect("british/jop-4", "present");
	expect("questions", "starting-morale");
}
END_TEST

START_TEST(a_renamed_side_keeps_its_fortresses)
{
	set_up_scenario("olmutz");
	press(RIGHT ENTER "The Empire" ENTER "t");
	see("fortress 14 of 14, held by The Empire");
	press("+");
	see("fortress 15 of 15");
	back_to_overview();
	begin_game();
	expect("terrain/olmutz.owner", "the-empire");
}
END_TEST

START_TEST(supports_have_a_running_cost)
{
	set_up_armies();
	press("s");
	see("secret, leave it out");
	press(" " DOWN DOWN DOWN "++");
	see("Cost so far: 13");
	see_no("no known cost");
	press(DOWN DOWN ENTER);
	see("plus 1 with no known cost");
	back_to_overview();
	see("4, cost 13 + ?");
	press("s" DOWN DOWN DOWN DOWN DOWN "c4" ENTER);
	see("Cost so far: 17");
	press(DOWN "-" UP UP UP "-");
	see("Cost so far: 11");
	back_to_overview();
	begin_game();
	expect("british/sherman/commander", "present");
	expect("british/sherman-2", "absent");
	expect("british/vickers", "present");
}
END_TEST

START_TEST(another_list_keeps_the_supports_that_it_has)
{
	set_up_armies();
	press("s " DOWN " ");
	see("Cost so far: 3");
	back_to_overview();
	press("lsoviet" ENTER);
	see("Soviet v German");
	begin_game();
	expect("soviet/medic", "present");
	expect("soviet/piat-team", "absent");
}
END_TEST

START_TEST(terrain_is_ticked_and_defined)
{
	set_up_scenario("crossroads");
	press("t");
	see("light cover if still");
	press("t" DOWN DOWN " aDitch" ENTER ENTER DOWN DOWN ENTER);
	see("only broken or rough ground can be soft");
	see_no("new game:");
	press(UP ENTER "rough" ENTER DOWN ENTER);
	see("(vehicles may");
	press(ESCAPE);
	see("Space tick");
	press("sOur fields" ENTER);
	see("Saved for next time");
	expect_saved("our-fields.yaml",
		     "rules: chain-of-command\n"
		     "terrain:\n"
		     "  - {name: Wheat, cover: light, only_if_still: true, flammable: true}\n"
		     "  - {name: Ditch, ground: rough, soft: true}\n");
	back_to_overview();
	see("2 features");
	begin_game();
	expect("terrain/ditch.soft", "true");
	expect("terrain/wheat", "present");
	expect("terrain/lane", "absent");
}
END_TEST

START_TEST(house_rules_are_chosen_from_their_files)
{
	write_scratch_file("club.yaml", club_rules);
	write_scratch_file("other-game.yaml", "base: periods\n");
	set_up_armies();
	see("To play by your house rules, club, press h and Enter.");
	press("h");
	see("Starting Force Morale");
	see_no("other-game");
	press(ENTER);
	see("Rules: club.");
	begin_game();
	press("r");
	read_save("test.game");
	expect("british.force_morale", "3");
}
END_TEST

START_TEST(going_back_loses_nothing)
{
	set_up_armies();
	press(LEFT ENTER "Guards" ENTER ESCAPE);
	see("Second army");
	press(ESCAPE);
	see("First army");
	press(ESCAPE);
	see("What are you playing?");
	press(ESCAPE);
	see("Tutorial");
	press("n" ENTER ENTER "soviet" ENTER);
	see("Guards v Soviet");
}
END_TEST

START_TEST(every_screen_works_in_ascii_without_colour)
{
	static const char *const keys[] = {"a", "s", "t", "h"};

	launch(80, 24, "LC_ALL=C NO_COLOR=1");
	see("New game");
	press("n" DOWN ENTER);
	for (size_t i = 0; i < sizeof(keys) / sizeof(*keys); i++) {
		see("> b Begin the game");
		press(keys[i]);
		see_no("Begin the game");
		for (const char *byte = screen_text(); *byte; byte++)
			ck_assert_msg((unsigned char)*byte < 0x80, "%s", screen_text());
		see("Esc back");
		back_to_overview();
	}
}
END_TEST

static void copy_the_paper(void)
{
	press("a" DOWN "rCaptain" ENTER);
	point_at("Rifles");
	press("-sB Company" ENTER);
	see("Saved for next time");
	back_to_overview();
}

START_TEST(a_club_night_runs_from_the_start_screen_to_the_report)
{
	set_up_armies();
	copy_the_paper();
	press("s" DOWN DOWN " ");
	see("Cost so far: 3");
	back_to_overview();
	press("tnormandy" ENTER "t" DOWN DOWN DOWN DOWN " ");
	see("Orchard is on the table.");
	back_to_overview();
	press(RIGHT DOWN DOWN DOWN DOWN DOWN "2" ENTER);
	begin_game();
	expect("british/section-1/rifles.figures", "5");
	expect("british/sniper", "present");
	expect("terrain/orchard", "present");
	press("r54321" ENTER);
	select_piece("german/squad-1/mg42");
	press("xss");
	select_piece("german/feldwebel");
	press("x-2" ENTER);
	see("The game is over");
	see("British wins in Turn 1.");
	read_save("test.game");
	expect("winner", "british");
	expect("british/captain", "present");
	press(ENTER "q");
	ck_assert_int_eq(wait_for_exit(), 0);

	launch(120, 150, "report test.game");
	see("# British v German");
	see("Feldwebel");
	ck_assert_int_eq(wait_for_exit(), 0);
	launch(120, 60, "list");
	see("B Company");
}
END_TEST

START_TEST(a_garrison_follows_its_fortress_being_renamed_or_left_out)
{
	static const char *const edits[][2] = {
		{"r\025Brno" ENTER, "terrain/brno"}, {"d", "null"}, {" ", "null"}};

	set_up_scenario("olmutz");
	press("t");
	press(edits[_i][0]);
	see_no("Nothing that fits");
	back_to_overview();
	begin_game();
	expect("terrain/olmutz", "absent");
	expect("austria/militia.in", edits[_i][1]);
	expect("prussia/garrison.in", "terrain/breslau");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_scenario_is_four_keys_from_the_table);
	tcase_add_test(tests, a_list_of_ones_own_does_not_become_its_own_enemy);
	tcase_add_test(tests, two_armies_are_five_keys_from_the_table);
	tcase_add_loop_test(tests, an_unedited_scenario_is_the_game_that_its_file_gives, 0,
			    sizeof(sources) / sizeof(*sources));
	tcase_add_test(tests, the_second_army_is_for_the_same_game);
	tcase_add_test(tests, their_own_scenario_brings_the_files_that_it_names);
	tcase_add_test(tests, a_broken_file_is_listed_with_its_error);
	tcase_add_test(tests, the_sides_are_named_and_given_their_numbers);
	tcase_add_test(tests, a_renamed_side_keeps_its_fortresses);
	tcase_add_test(tests, supports_have_a_running_cost);
	tcase_add_test(tests, another_list_keeps_the_supports_that_it_has);
	tcase_add_test(tests, terrain_is_ticked_and_defined);
	tcase_add_test(tests, house_rules_are_chosen_from_their_files);
	tcase_add_test(tests, going_back_loses_nothing);
	tcase_add_test(tests, every_screen_works_in_ascii_without_colour);
	tcase_add_test(tests, a_club_night_runs_from_the_start_screen_to_the_report);
	tcase_add_loop_test(tests, a_garrison_follows_its_fortress_being_renamed_or_left_out, 0, 3);
}
