/* Files on the disk: paths, what is not a file at all, and checking each type by itself. */
#include <dirent.h>

#include "loading.h"

static char folder[PHRASE_SIZE];

static void enter_scratch_folder(void)
{
	const char *temporary = getenv("TMPDIR");

	snprintf(folder, sizeof(folder), "%s/adjutant-XXXXXX", temporary ? temporary : "/tmp");
	ck_assert_ptr_nonnull(mkdtemp(folder));
	ck_assert_int_eq(chdir(folder), 0);
}

static void remove_all(const char *path)
{
	DIR *listing = opendir(path);

	for (const struct dirent *entry; listing && (entry = readdir(listing));)
		if (entry->d_name[0] != '.')
			remove_all(phrase_format("%s/%s", path, entry->d_name).text);
	if (listing)
		closedir(listing);
	ck_assert_int_eq(remove(path), 0);
}

static void leave_scratch_folder(void)
{
	remove_all(folder);
}

static void write_file(const char *path, const char *text)
{
	FILE *file = fopen(path, "w");

	ck_assert_ptr_nonnull(file);
	fputs(text, file);
	ck_assert_int_eq(fclose(file), 0);
}

static struct phrase scenario_with_army(const char *army)
{
	return phrase_format("scenario: S\nsides:\n- {name: A, army: '%s'}\n"
			     "- {name: B, army: british-rifle}\n",
			     army);
}

START_TEST(paths_are_relative_to_the_scenario)
{
	struct problems problems = {0};

	mkdir("club", S_IRWXU);
	mkdir("club/lists", S_IRWXU);
	write_file("club/lists/mine.yaml", "army: Mine\nunits: [{name: Gun, figures: 4}]\n");
	write_file("club/board.yaml", "terrain: [Pond]\n");
	write_file("club/house.yaml", "base: chain-of-command\nreminders: [Tea]\n");
	write_file("club/night.yaml",
		   "scenario: S\nterrain: board.yaml\nrules: ../club/house.yaml\n"
		   "sides:\n"
		   "- {name: A, army: lists/mine.yaml}\n"
		   "- {name: B, army: lists\\mine.yaml}\n");
	struct setup *setup = load_scenario("club/night.yaml", &problems);

	expect_no_problems(&problems);
	expect_field(setup, "a/gun", "figures", "4");
	expect_field(setup, "b/gun", "figures", "4");
	opening_piece(setup, "terrain/pond");
	ck_assert_int_eq(setup->rulebook.reminder_count, 1);
	setup_free(setup);
}

START_TEST(a_mistake_is_placed_in_the_file_that_has_it_and_listed_once)
{
	write_file("mine.yaml", "army: Mine\nunits: [{name: Gun, figures: x}]\n");
	expect_refused(
		"scenario: S\nsides: [{name: A, army: mine.yaml}, {name: B, army: mine.yaml}]",
		"mine.yaml:2:30:", "'x'");
	expect_refused(scenario_with_army("mine").text, "f:3:19:", "did you mean mine.yaml?");
}

START_TEST(a_scenario_cannot_be_its_own_army)
{
	struct problems problems = {0};

	write_file("self.yaml", scenario_with_army("self.yaml").text);
	ck_assert_ptr_null(load_scenario("self.yaml", &problems));
	expect_only_problem(&problems, "self.yaml:1:1:", "a scenario, but an army is needed");
}

START_TEST(a_scenario_prefers_a_built_in_name_and_the_command_line_a_file)
{
	struct problems problems = {0};
	struct file_summary summary;

	write_file("british-rifle", "army: Mine\nunits: [{name: Gun, figures: 4}]\n");
	struct setup *built_in = load(scenario_with_army("british-rifle").text);
	struct setup *own = load(scenario_with_army("./british-rifle").text);

	opening_piece(built_in, "a/section-1");
	opening_piece(own, "a/gun");
	ck_assert(load_check("british-rifle", &summary, &problems));
	ck_assert_str_eq(summary.title.text, "Mine");
	setup_free(built_in);
	setup_free(own);
}

START_TEST(pipes_and_folders_are_refused_without_waiting)
{
	struct problems problems = {0};

	ck_assert_int_eq(mkfifo("pipe", S_IRWXU), 0);
	ck_assert_int_eq(mkdir("folder", S_IRWXU), 0);
	ck_assert_ptr_null(load_scenario("pipe", &problems));
	expect_only_problem(&problems, "pipe: ", "not an ordinary file");
	ck_assert_ptr_null(load_scenario("folder", &problems));
	expect_only_problem(&problems, "folder: ", "a folder");
	ck_assert_ptr_null(load_scenario("absent", &problems));
	expect_only_problem(&problems, "absent: ", "no such file");
	expect_refused(scenario_with_army("pipe").text, "f:3:19:", "not an ordinary file");
}

START_TEST(a_huge_file_is_not_read_to_its_end)
{
	struct problems problems = {0};

	write_file("film", "");
	ck_assert_int_eq(truncate("film", (off_t)1024 * DOCUMENT_MAX_BYTES), 0);
	ck_assert_ptr_null(load_scenario("film", &problems));
	expect_only_problem(&problems, "film:1:1:", "larger than 1 MB");
}

static const struct {
	const char *text;
	enum file_type type;
	const char *game;
	const char *title;
	const char *error; /* NULL if it is sound */
	const char *warning;
} checks[] = {
	{"scenario: Mill\n" TWO_SIDES, FILE_SCENARIO, "chain-of-command", "Mill"},
	{"scenario: Mill\nrules: periods\n", FILE_SCENARIO, "periods", "Mill", "sides"},
	{"army: Mine\nunits: [{name: A, figures: 3}]", FILE_ARMY, "chain-of-command", "Mine"},
	{"army: Mine\nunits: [{name: A, recce: close}]", FILE_ARMY, "periods", "Mine"},
	{"army: Mine\nunits: [{name: A, strength: 9, morale: 5}]", FILE_ARMY, "campaign", "Mine"},
	{"army: Mine\nunits: [{name: A, strength: 9, moral: 5}]", FILE_ARMY, "campaign", "Mine",
	 "did you mean morale?", "checked as a list for"},
	{"army: Mine\nunits: [{name: A, figrues: 3}]", FILE_ARMY, "chain-of-command", "Mine",
	 "did you mean figures?", "checked as a list for Chain of Command"},
	{"army: Mine\nunits: [{name: A, men: 3}]", FILE_ARMY, "chain-of-command", "Mine",
	 "no key 'men'", "checked as a list for Chain of Command"},
	{"army: Mine\nunits: [{name: A, elements: 2, men: 3}]", FILE_ARMY, "periods", "Mine",
	 "no key 'men'", "checked as a list for Periods"},
	{"army: Mine\nunits: [A, {name: B, count: 2}]", FILE_ARMY, "periods", "Mine", NULL,
	 "add 'rules: periods'"},
	{"army: Mine\nrules: perods\nunits: [{name: A, elements: 2}]", FILE_ARMY, "periods", "Mine",
	 "did you mean periods?"},
	{"terrain: [{name: Wood, sight: thick}]", FILE_TERRAIN, "chain-of-command", "list",
	 "'thick'", "checked as a list for Chain of Command"},
	{"army: Mine\nrules: periods\nunits: [{name: A, figures: 3}]", FILE_ARMY, "periods", "Mine",
	 "no key 'figures'"},
	{"units: [{name: A, figures: 3}]", FILE_ARMY, "chain-of-command", "list", "needs 'army:'",
	 "checked as"},
	{"terrain: [{name: Wood, cover: light}]", FILE_TERRAIN, "chain-of-command", "list"},
	{"terrain: [{name: Keep, fortress: 8, owner: Anyone}]", FILE_TERRAIN, "campaign", "list"},
	{"base: periods\nreminders: [Tea]", FILE_RULES, "periods", "list"},
	{"shopping: [milk]", FILE_UNKNOWN, "", "list", "does not say what it is"},
};

START_TEST(check_learns_what_a_file_is_for)
{
	struct problems problems = {0};
	struct file_summary summary;

	write_file("list.yaml", checks[_i].text);
	ck_assert_int_eq(load_check("./list.yaml", &summary, &problems), !checks[_i].error);
	ck_assert_int_eq(summary.type, checks[_i].type);
	ck_assert_str_eq(summary.ruleset ? summary.ruleset->name : "", checks[_i].game);
	ck_assert_str_eq(summary.title.text, checks[_i].title);
	bool warns = checks[_i].warning != NULL;

	if (warns)
		expect_problem(&problems, 0, "./list.yaml:1:1: warning:", checks[_i].warning);
	if (checks[_i].error)
		expect_problem(&problems, warns, "./list.yaml:", checks[_i].error);
	else
		ck_assert_int_eq(problems.count, warns);
	problems_free(&problems);
}

void add_tests(TCase *tests)
{
	tcase_add_checked_fixture(tests, enter_scratch_folder, leave_scratch_folder);
	tcase_add_test(tests, paths_are_relative_to_the_scenario);
	tcase_add_test(tests, a_mistake_is_placed_in_the_file_that_has_it_and_listed_once);
	tcase_add_test(tests, a_scenario_cannot_be_its_own_army);
	tcase_add_test(tests, a_scenario_prefers_a_built_in_name_and_the_command_line_a_file);
	tcase_add_test(tests, pipes_and_folders_are_refused_without_waiting);
	tcase_add_test(tests, a_huge_file_is_not_read_to_its_end);
	tcase_add_loop_test(tests, check_learns_what_a_file_is_for, 0, COUNT_OF(checks));
}
