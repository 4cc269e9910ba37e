/* What scripts may rely on: exit statuses, which stream says what, and `list`. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "adjutant/memory.h"
#include "json_reading.h"
#include "saving.h"

static const struct {
	const char *arguments;
	int status;
	const char *words; /* on standard output if the status is 0, else on standard error */
} cases[] = {
	{"--help", 0, "usage: adjutant"},
	{"run --help", 0, "usage: adjutant"},
	{"--version", 0, "adjutant 2."},
	{"check crossroads @skirmish", 0, "ok: scenario, Skirmish"},
	{"roll 8d6 4+ --seed 1 --json", 0, "\"total\": "},
	{"--json odds 2d6", 0, "\"mean\": 7"},
	{"POSIXLY_CORRECT=1 odds 2d6 --json", 0, "\"mean\": 7"},
	{"check us-rifle", 0, "(taken for Chain of Command)"},
	{"check -- crossroads", 0, "ok: scenario"},
	{"show crossroads", 0, "scenario: The Crossroads"},
	{"run nowhere.yaml", 1, "nowhere.yaml: no such file"},
	{"run british-rifle", 1, "british-rifle"},
	{"run crossroads --save no/folder.game", 1, "No such file"},
	{"report nowhere.game", 1, "nowhere.game: cannot open"},
	{"report @skirmish", 1, "skirmish.yaml:1:1: this is not"},
	{"recover @skirmish new.game", 1, "skirmish.yaml:1:1: this is not"},
	{"roll 2d6junk", 1, "adjutant: "},
	{"odds 1001d6", 1, "1000"},
	{"show crosroads", 1, "the nearest is crossroads"},
	{"crossroads", 1, "adjutant run"},
	{"", 1, "adjutant run"},
	{"list 1>&-", 1, "standard output"},
	{"run", 2, "adjutant run FILE"},
	{"run crossroads crossroads", 2, "adjutant run FILE"},
	{"rnu crossroads", 2, "'rnu' is not"},
	{"check", 2, "adjutant check FILE"},
	{"check crossroads --json", 2, "adjutant check FILE"},
	{"odds 2d6 --seed 1", 2, "adjutant odds DICE"},
	{"run crossroads --jsno", 2, "'--jsno' is not"},
	{"run crossroads -xy", 2, "'-x' is not"},
	{"run crossroads --save", 2, "--save needs a value"},
	{"run crossroads --save=", 2, "needs a value"},
	{"run crossroads --seed -1", 2, "whole number"},
	{"run crossroads --seed 18446744073709551616", 2, "whole number"},
};

START_TEST(statuses_and_streams)
{
	program_must_end(cases[_i].arguments, cases[_i].status, cases[_i].words);
	ck_assert_int_eq(files_in_scratch(), 0);
}

START_TEST(check_goes_through_every_file)
{
	start_saved("test.game");
	write_scratch_file("bad.yaml", "army: Mine\nunts: []\n");
	const struct program *program = program_run("check bad.yaml test.game", "");

	ck_assert_int_eq(program->status, 1);
	assert_has(program->errors.bytes, "bad.yaml:2:1: ");
	assert_has(program->output.bytes, "test.game: ok: saved game, Skirmish");
}

START_TEST(run_saves_only_when_asked_and_only_a_new_game)
{
	ck_assert_int_eq(program_run("run crossroads", "next\n")->status, 0);
	ck_assert_int_eq(files_in_scratch(), 0);
	program_run("run crossroads --save test.game", "");
	ck_assert_int_eq(program_run("run test.game --save other.game", "")->status, 2);
	ck_assert_int_eq(files_in_scratch(), 1);
}

static const char *listed(const char *json, const char *name)
{
	const char *files = json_member(json, "files");

	for (int i = 0; json_item(files, i); i++)
		if (strstr(json_plain(json_member(json_item(files, i), "name")).text, name))
			return json_item(files, i);
	ck_abort_msg("%s is not listed", name);
}

START_TEST(list_has_the_users_own_files_and_says_which_are_broken)
{
	mkdir(scratch_path("data").text, 0700);
	mkdir(scratch_path("data/adjutant").text, 0700);
	write_scratch_file("data/adjutant/guards.yaml",
			   "army: The Guards\nunits: [{name: Guards, figures: 7}]\n");
	write_scratch_file("bad\033.yaml.txt", "army: Mine\nunts: []\n");
	ck_assert_int_eq(mkfifo(scratch_path("pipe.yaml").text, 0600), 0);
	const struct program *program = program_run("list", "");

	ck_assert_int_eq(program->status, 0);
	assert_has(program->output.bytes, "The Guards");
	assert_has(program->output.bytes, "BROKEN");
	ck_assert_ptr_null(strchr(program->output.bytes, '\033'));
	const char *json = program_run("list --json", "")->output.bytes;

	ck_assert_str_eq(json_plain(json_member(listed(json, "guards"), "type")).text, "army");
	ck_assert_str_eq(json_plain(json_member(listed(json, "guards"), "error")).text, "null");
	assert_has(json_plain(json_member(listed(json, ".yaml.txt"), "error")).text, ":2:1: ");
	ck_assert_str_eq(json_plain(json_member(listed(json, "crossroads"), "built_in")).text,
			 "true");
}

START_TEST(what_show_prints_can_be_played)
{
	write_scratch_file("copy.yaml", program_run("show crossroads", "")->output.bytes);
	char *copied = strdup(program_run("run copy.yaml --seed 1 --json", "dice\n")->output.bytes);

	ck_assert(!strcmp(program_run("run crossroads --seed 1 --json", "dice\n")->output.bytes,
			  copied));
	free(copied);
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, statuses_and_streams, 0, COUNT_OF(cases));
	tcase_add_test(tests, check_goes_through_every_file);
	tcase_add_test(tests, run_saves_only_when_asked_and_only_a_new_game);
	tcase_add_test(tests, list_has_the_users_own_files_and_says_which_are_broken);
	tcase_add_test(tests, what_show_prints_can_be_played);
}
