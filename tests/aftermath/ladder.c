/* The result of a game chooses the next, and three keys open it. */
#include <dirent.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "adjutant/memory.h"
#include "adjutant/mission.h"
#include "saving.h"
#include "terminal_test.h"

#define SIDES                                                                                      \
	"sides:\n- {name: Red, army: german-infantry, force_rating: 0}\n"                          \
	"- {name: Blue, army: british-rifle, force_rating: 0, attacker: true}\n"
#define TO_NEXT_GAME ">n" ENTER

/* The files are not in the current folder, so that their paths have to be followed. */
static void make_folder(void)
{
	ck_assert_int_eq(mkdir(scratch_path("club").text, 0700), 0);
}

/* Plays a scenario that has these keys, and saves it as test.game. */
static void finish(const char *keys, const char *commands)
{
	write_scratch_file("club/first.yaml",
			   phrase_format("scenario: First\n%s" SIDES, keys).text);
	const struct program *run = program_run("run club/first.yaml --save test.game", commands);

	ck_assert_msg(run->status == 0, "%s%s", buffer_text(&run->output),
		      buffer_text(&run->errors));
}

static void open_finished_game(void)
{
	launch(80, 24, "test.game");
	see("Press > to count the casualties");
}

/* The game that the screen has begun, which is the only one in the data folder. */
static const struct game *next_game(void)
{
	screen_text();
	DIR *folder = opendir(scratch_path("data/adjutant").text);
	int games = 0;

	ck_assert_ptr_nonnull(folder);
	for (const struct dirent *entry; (entry = readdir(folder));) {
		if (!strstr(entry->d_name, ".game"))
			continue;
		read_save(phrase_format("data/adjutant/%s", entry->d_name).text);
		games++;
	}
	closedir(folder);
	ck_assert_int_eq(games, 1);
	return session_game(playing());
}

static const struct {
	const char *keys;
	const char *commands;
	const char *next;
} ladder[] = {
	{"mission: patrol\n", "win blue\n", "mission probe"},
	{"mission: probe\n", "win blue\n", "mission attack-and-defend"},
	{"mission: attack-and-defend\n", "win blue\n", "mission delaying-action"},
	{"mission: delaying-action\n", "win blue\n", "mission flank-attack"},
	{"mission: flank-attack\n", "set blue.force_morale 3\nwin blue\n",
	 "mission attack-on-an-objective"},
	{"mission: flank-attack\n", "set blue.force_morale 2\nwin blue\n", "same"},
	{"mission: attack-on-an-objective\n", "win blue\n", "none"},
	{"mission: probe\n", "win red\n", "mission probe"},
	{"mission: probe\n", "draw\n", "same"},
	{"mission: roll\n", "answer 2\nwin blue\n", "mission attack-and-defend"},
	{"mission: probe\nnext: {lost: crossroads}\n", "win red\n", "scenario crossroads"},
	{"next: roll\n", "win red\n", "mission roll"},
	{"next: crossroads\n", "draw\n", "scenario crossroads"},
	{"", "win red\n", "same"},
};

START_TEST(survivors_tells_a_script_what_is_next)
{
	finish(ladder[_i].keys, ladder[_i].commands);
	program_must_end("survivors test.game red", 0,
			 phrase_format("\n# next: %s\n", ladder[_i].next).text);
}
END_TEST

START_TEST(three_keys_lead_to_the_next_mission_with_the_survivors)
{
	finish("mission: probe\nterrain: normandy\nrules: chain-of-command-1e\nbriefing: Old news\n"
	       "objectives: [Barn]\n",
	       "kill red/squad-1/rifles 4\nwin blue\n");
	open_finished_game();
	press(">");
	see("Next: Attack and Defend, since the attacker won");
	see("1 game: 1 lost; 0 points; 2 dead");
	press("n" ENTER);
	const struct game *game = next_game();

	ck_assert_str_eq(game_mission(game)->name, "attack-and-defend");
	ck_assert_ptr_null(mission_objective(game_mission(game), "Barn"));
	ck_assert_str_eq(game->setup->title, "First");
	ck_assert_str_eq(game->setup->briefing, "");
	ck_assert_str_eq(game->setup->rulebook.base, "chain-of-command-1e");
	expect("step", "support");
	expect("attacker", "blue");
	expect("red/squad-1/rifles.figures", "2");
	expect("terrain/orchard", "present");
	assert_has(session_text(playing()), "Probe (First)");
}
END_TEST

START_TEST(what_a_mission_gave_out_is_not_taken_for_the_scenarios)
{
	finish("mission: {support: {attacker: 6, defender: half}, next: probe}\n", "win blue\n");
	read_save("test.game");
	expect("blue.support_points", "6");
	open_finished_game();
	press(TO_NEXT_GAME);
	next_game();
	expect("blue.support_points", "0");
	expect("red.support_points", "0");
	expect("step", "support");
	ck_assert_str_eq(session_game(playing())->setup->title, "Red v Blue");
}
END_TEST

START_TEST(picks_stay_behind_whether_they_were_used_or_not)
{
	finish("mission: {support: {attacker: 20, defender: half}}\n",
	       "next\npick red adjutant\npick red leutnant\nnext\nanswer 3\nanswer 3\nnext\nnext\n"
	       "add red leutnant\nwin blue\n");
	read_save("test.game");
	expect("red.picks", "adjutant");
	expect("red/leutnant", "present");
	open_finished_game();
	press(TO_NEXT_GAME);
	next_game();
	expect("red.picks", "none");
	expect("red/leutnant", "absent");
	expect("red.support_points", "10");
}
END_TEST

START_TEST(a_bonus_that_is_set_counts_in_the_same_mission_again)
{
	finish("mission: {support: {attacker: 6, defender: half}}\n", "win blue\n");
	open_finished_game();
	press(">" TAB UP UP UP "-" TAB UP UP UP "-" UP "2n" ENTER);
	next_game();
	expect("red.support_points", "5");
	expect("red.morale_bonus", "-1");
	expect("blue.support_points", "6");
	press(":next" ENTER ":next" ENTER);
	see("Morale     8   8   8   9   9  10");
	see("This allows for -1 from its list.");
}
END_TEST

START_TEST(an_attacker_who_loses_fights_again_on_the_same_terms)
{
	finish("mission: probe\nobjectives: [Barn]\nvictory: [{countdown: Barn}]\n",
	       "answer skip\nanswer total 7\nanswer total 3\nnext\nnext\n"
	       "answer 3\nanswer 3\nanswer skip\nnext\nanswer 3\nnext\ntake barn blue\nwin red\n");
	open_finished_game();
	press(">");
	see("Next: Probe again, since the attacker lost");
	press("n" ENTER);
	const struct game *game = next_game();

	ck_assert_str_eq(game->setup->title, "First");
	ck_assert_int_eq(game_mission(game)->condition_count, 2);
	ck_assert_str_eq(game_mission(game)->next_won, "attack-and-defend");
	expect("table/barn.held_by", "red");
	expect("table/final-countdown", "absent");
	expect("blue.support_points", "0");
	expect("blue.force_morale", "0");
	expect("winner", "null");
}
END_TEST

START_TEST(a_draw_keeps_the_mission_that_was_rolled)
{
	finish("mission: roll\n", "answer 5\ndraw\n");
	open_finished_game();
	press(">");
	see("Next: Flank Attack again, since nobody won");
	press("n" ENTER);
	see("Name some in the scenario, or use B.");
	ck_assert_str_eq(game_mission(next_game())->name, "flank-attack");
}
END_TEST

START_TEST(the_top_rung_ends_the_campaign)
{
	finish("mission: attack-on-an-objective\n", "win blue\n");
	open_finished_game();
	press(">");
	see("The campaign ends, since the attacker won; n plays this game again");
	press("n" ENTER);
	ck_assert_str_eq(game_mission(next_game())->name, "attack-on-an-objective");
}
END_TEST

START_TEST(a_game_that_ended_before_its_die_rolls_again)
{
	finish("mission: roll\n", "draw\n");
	open_finished_game();
	press(TO_NEXT_GAME);
	next_game();
	expect("questions", "mission");
}
END_TEST

START_TEST(a_scenario_can_have_every_mission_rolled)
{
	finish("mission: roll\nnext: roll\n", "answer 2\nwin blue\n");
	open_finished_game();
	press(TO_NEXT_GAME);
	const struct game *game = next_game();

	expect("questions", "mission");
	ck_assert_str_eq(game->setup->missions[2]->next_won, "roll");
}
END_TEST

static const struct {
	const char *sides;
	const char *attacker;
} parts[] = {
	{"[{name: Blue, army: us-rifle}, {name: Red, army: us-rifle, attacker: true}]", "red"},
	{"[{name: A, army: british-rifle}, {name: B, army: us-rifle, attacker: true}]", "red"},
	{"[{name: A, army: us-rifle, attacker: true}, {name: B, army: us-rifle}]", "blue"},
};

START_TEST(a_scenario_takes_the_lists_by_name_or_list_or_part)
{
	write_scratch_file("club/farm.yaml", "mission: Take the farm\nnext: {lost: farm.yaml}\n");
	write_scratch_file("club/second.yaml",
			   phrase_format("scenario: Second\nmission: farm.yaml\nnext: {won: "
					 "second.yaml}\nsides: %s\n",
					 parts[_i].sides)
				   .text);
	finish("next: second.yaml\n", "kill red/squad-1/rifles 4\nwin blue\n");
	open_finished_game();
	press(">");
	see("Next: Second ─");
	press("n" ENTER);
	const struct mission *mission = game_mission(next_game());

	expect("attacker", parts[_i].attacker);
	expect("red/squad-1/rifles.figures", "2");
	assert_has(mission->next_won, "/club/second.yaml");
	assert_has(mission->next_lost, "/club/farm.yaml");
}
END_TEST

START_TEST(a_file_that_has_gone_is_named_and_can_be_put_back)
{
	write_scratch_file("club/farm.yaml", "mission: Take the farm\n");
	finish("mission: probe\nnext: {won: farm.yaml}\n", "win blue\n");
	ck_assert_int_eq(remove(scratch_path("club/farm.yaml").text), 0);
	const struct program *survivors = program_run("survivors test.game red", "");

	assert_has(buffer_text(&survivors->output), "# next: missing /");
	assert_has(buffer_text(&survivors->errors), "no longer there");
	open_finished_game();
	press(">");
	see("Next: Probe again, since farm.yaml is missing");
	press("n");
	see("farm.yaml is missing, so this is the last game again.");
	write_scratch_file("club/farm.yaml", "mission: Take the farm\nleast_morale: none\n");
	press(ESCAPE "n");
	see("The lists are saved, but the next game cannot be set up");
	write_scratch_file("club/farm.yaml", "mission: Take the farm\n");
	press(ESCAPE "n" ENTER);
	ck_assert_str_eq(game_mission(next_game())->title, "Take the farm");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_checked_fixture(tests, make_folder, NULL);
	tcase_add_loop_test(tests, survivors_tells_a_script_what_is_next, 0, COUNT_OF(ladder));
	tcase_add_test(tests, three_keys_lead_to_the_next_mission_with_the_survivors);
	tcase_add_test(tests, what_a_mission_gave_out_is_not_taken_for_the_scenarios);
	tcase_add_test(tests, picks_stay_behind_whether_they_were_used_or_not);
	tcase_add_test(tests, a_bonus_that_is_set_counts_in_the_same_mission_again);
	tcase_add_test(tests, an_attacker_who_loses_fights_again_on_the_same_terms);
	tcase_add_test(tests, a_draw_keeps_the_mission_that_was_rolled);
	tcase_add_test(tests, the_top_rung_ends_the_campaign);
	tcase_add_test(tests, a_game_that_ended_before_its_die_rolls_again);
	tcase_add_test(tests, a_scenario_can_have_every_mission_rolled);
	tcase_add_loop_test(tests, a_scenario_takes_the_lists_by_name_or_list_or_part, 0,
			    COUNT_OF(parts));
	tcase_add_test(tests, a_file_that_has_gone_is_named_and_can_be_put_back);
}
