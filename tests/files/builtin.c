/* Every built-in file is there, is sound, and explains itself to whoever copies it. */
#include <glob.h>

#include "loading.h"

enum { FEWEST_COMMENT_LINES = 3 };

static int count_builtins(void)
{
	int count = 0;

	while (builtin_at(count))
		count++;
	return count;
}

static int count_games(void)
{
	int count = 0;

	while (ruleset_at(count))
		count++;
	return count;
}

START_TEST(checks_without_errors_or_warnings)
{
	const struct builtin *builtin = builtin_at(_i);
	struct problems problems = {0};
	struct file_summary summary;

	load_check(builtin->name, &summary, &problems);
	expect_no_problems(&problems);
	ck_assert_int_eq(summary.type, builtin->type);
	ck_assert_ptr_nonnull(summary.ruleset);
}

START_TEST(has_a_name_of_its_own_in_its_place_in_the_list)
{
	const struct builtin *builtin = builtin_at(_i);
	const struct builtin *next = builtin_at(_i + 1);
	struct phrase id = text_id(builtin->name);

	ck_assert_str_eq(builtin->name, id.text);
	ck_assert_ptr_eq(builtin_find(builtin->name), builtin);
	ck_assert(!next || next->type > builtin->type ||
		  (next->type == builtin->type && strcmp(next->name, builtin->name) > 0));
}

START_TEST(opens_with_a_comment_and_explains_its_keys)
{
	const struct builtin *builtin = builtin_at(_i);
	int comments = 0;

	for (const char *at = builtin->text; (at = strstr(at, "# ")); at += strcspn(at, "\n"))
		comments++;
	ck_assert_msg(builtin->text[0] == '#' && comments >= FEWEST_COMMENT_LINES,
		      "%s needs comments", builtin->name);
}

START_TEST(is_the_same_once_it_has_been_written_out)
{
	struct node *root = parse(builtin_at(_i)->text);
	struct buffer text = {0};

	document_write(root, &text);
	struct node *again = parse(buffer_text(&text));

	ck_assert(node_equal(root, again));
	node_free(root);
	node_free(again);
	buffer_free(&text);
}

START_TEST(every_file_in_the_source_is_compiled_in)
{
	const char *source = getenv("ADJUTANT_SOURCE");
	glob_t found;

	ck_assert(source && chdir(source) == 0);
	ck_assert_int_eq(glob("scenarios/*.yaml", 0, NULL, &found), 0);
	ck_assert_int_eq(glob("scenarios/*/*.yaml", GLOB_APPEND, NULL, &found), 0);
	for (size_t i = 0; i < found.gl_pathc; i++) {
		const char *name = strrchr(found.gl_pathv[i], '/') + 1;

		ck_assert_msg(
			builtin_find(phrase_format("%.*s", (int)strcspn(name, "."), name).text),
			"list %s in scenarios/meson.build", found.gl_pathv[i]);
	}
	ck_assert_uint_eq(found.gl_pathc, (size_t)count_builtins());
	globfree(&found);
}

static struct setup *with_builtin_rules(const struct ruleset *ruleset)
{
	struct setup *setup = setup_new(ruleset);
	struct problems problems = {0};

	load_builtin_rules(&setup->rulebook, &problems);
	expect_no_problems(&problems);
	return setup;
}

START_TEST(a_rules_file_gives_every_table_and_setting)
{
	struct setup *setup = with_builtin_rules(ruleset_at(_i));
	const struct rulebook *book = &setup->rulebook;

	for (const struct rule_spec *spec = book->ruleset->rules; spec && spec->name; spec++) {
		int rows = 0;

		for (int i = 0; i < book->rule_count; i++)
			rows += book->rules[i].spec == spec;
		ck_assert_msg(rows > 0 || spec->more_rows == ROWS_NAMED, "%s lacks %s",
			      book->ruleset->name, spec->name);
	}
	setup_free(setup);
}

static void expect_same_rules(const struct rulebook *one, const struct rulebook *other)
{
	ck_assert_int_eq(one->rule_count, other->rule_count);
	for (int i = 0; i < one->rule_count; i++) {
		ck_assert_int_eq(one->rules[i].edition, other->rules[i].edition);
		ck_assert_mem_eq(one->rules[i].values, other->rules[i].values,
				 sizeof(one->rules[i].values));
	}
}

/* A built-in scenario for the game, as a tree. */
static struct node *scenario_for(const struct ruleset *ruleset)
{
	for (int i = 0; builtin_at(i)->type == FILE_SCENARIO; i++) {
		struct problems problems = {0};
		struct file_summary summary;

		if (load_check(builtin_at(i)->name, &summary, &problems) &&
		    summary.ruleset == ruleset)
			return parse(builtin_at(i)->text);
		problems_free(&problems);
	}
	ck_abort_msg("%s has no built-in scenario", ruleset->name);
	return NULL;
}

START_TEST(a_copy_of_a_rules_file_keeps_its_numbers_and_labels)
{
	const struct ruleset *ruleset = ruleset_at(_i);
	struct node *scenario = scenario_for(ruleset);

	node_set_text(scenario, "rules", ruleset->name);
	struct setup *plain = load_tree(scenario);

	node_set(scenario, "rules", parse(builtin_find(ruleset->name)->text));
	struct setup *copied = load_tree(scenario);

	expect_same_rules(&plain->rulebook, &copied->rulebook);
	setup_free(plain);
	setup_free(copied);
	node_free(scenario);
}

void add_tests(TCase *tests)
{
	int files = count_builtins();

	tcase_add_loop_test(tests, checks_without_errors_or_warnings, 0, files);
	tcase_add_loop_test(tests, has_a_name_of_its_own_in_its_place_in_the_list, 0, files);
	tcase_add_loop_test(tests, opens_with_a_comment_and_explains_its_keys, 0, files);
	tcase_add_loop_test(tests, is_the_same_once_it_has_been_written_out, 0, files);
	tcase_add_test(tests, every_file_in_the_source_is_compiled_in);
	tcase_add_loop_test(tests, a_rules_file_gives_every_table_and_setting, 0, count_games());
	tcase_add_loop_test(tests, a_copy_of_a_rules_file_keeps_its_numbers_and_labels, 0,
			    count_games());
}
