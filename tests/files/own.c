/* The players' own files: writing them safely, and listing them without reading them twice. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "catalogue.h"
#include "reading.h"
#include "scratch.h"
#include "whole_file.h"

static void enter_scratch_folder(void)
{
	setenv("XDG_DATA_HOME", scratch_path("data").text, 1);
	ck_assert_int_eq(chdir(scratch_folder()), 0);
}

static int write_list(const char *words, enum if_it_exists choice)
{
	struct buffer text = {0};

	buffer_add(&text, words);
	int error = whole_file_write("list.yaml", &text, choice);

	buffer_free(&text);
	return error;
}

/* Checks that the folder has no file but the list, which has these words; or with NULL, none. */
static void expect_only_list(const char *words)
{
	DIR *folder = opendir(".");
	FILE *file = fopen("list.yaml", "r");
	char read[100];

	for (const struct dirent *entry; (entry = readdir(folder));)
		if (entry->d_name[0] != '.')
			ck_assert_str_eq(entry->d_name, "list.yaml");
	closedir(folder);
	ck_assert_pstr_eq(file ? fgets(read, sizeof(read), file) : NULL, words);
	ck_assert_int_eq(file != NULL, words != NULL);
	if (file)
		fclose(file);
}

START_TEST(a_file_is_replaced_only_if_that_is_asked_for)
{
	ck_assert_int_eq(write_list("first", KEEP_EXISTING), 0);
	ck_assert_int_eq(write_list("second", KEEP_EXISTING), EEXIST);
	expect_only_list("first");
	ck_assert_int_eq(write_list("third", REPLACE_EXISTING), 0);
	expect_only_list("third");
}

/* The limit is lifted before anything is checked, since Check keeps its results in a file. */
static int write_list_to_full_disk(enum if_it_exists choice)
{
	struct rlimit before;

	signal(SIGXFSZ, SIG_IGN);
	getrlimit(RLIMIT_FSIZE, &before);
	setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, before.rlim_max});
	int error = write_list("more than there is room for", choice);

	setrlimit(RLIMIT_FSIZE, &before);
	return error;
}

START_TEST(a_write_that_fails_changes_nothing)
{
	ck_assert_int_eq(write_list_to_full_disk(KEEP_EXISTING), EFBIG);
	expect_only_list(NULL);
	ck_assert_int_eq(write_list("first", KEEP_EXISTING), 0);
	ck_assert_int_eq(write_list_to_full_disk(REPLACE_EXISTING), EFBIG);
	expect_only_list("first");
}

static void write_at_time(const char *name, const char *text, time_t seconds)
{
	const struct timespec times[] = {{seconds}, {seconds}};

	write_scratch_file(name, text);
	ck_assert_int_eq(utimensat(AT_FDCWD, name, times, 0), 0);
}

START_TEST(a_listed_file_is_read_again_only_once_it_has_changed)
{
	struct catalogue catalogue = {0};

	write_at_time("a.yaml", "army: First", 100);
	write_at_time("b.yaml", "army: Other", 100);
	catalogue_gather(&catalogue);
	int count = catalogue.count;

	write_at_time("a.yaml", "army: Unseen", 100);
	catalogue_gather(&catalogue);
	ck_assert_int_eq(catalogue.count, count);
	ck_assert_str_eq(catalogue.files[0].summary.title.text, "First");
	write_at_time("a.yaml", "army: Second", 101);
	ck_assert_int_eq(unlink("b.yaml"), 0);
	catalogue_gather(&catalogue);
	ck_assert_int_eq(catalogue.count, count - 1);
	ck_assert_str_eq(catalogue.files[0].summary.title.text, "Second");
	catalogue_free(&catalogue);
}

START_TEST(a_scenario_is_mended_with_the_army_that_it_names)
{
	struct catalogue catalogue = {0};

	write_scratch_file(
		"a.yaml", "scenario: S\nsides: [{name: A, army: b.yaml}, {name: B, army: b.yaml}]");
	catalogue_gather(&catalogue);
	ck_assert_ptr_nonnull(catalogue.files[0].error);
	write_scratch_file("b.yaml", "army: Mine\nunits: [{name: Gun, figures: 4}]");
	catalogue_gather(&catalogue);
	ck_assert_pstr_eq(catalogue.files[0].error, NULL);
	catalogue_free(&catalogue);
}

void add_tests(TCase *tests)
{
	tcase_add_checked_fixture(tests, enter_scratch_folder, NULL);
	tcase_add_test(tests, a_file_is_replaced_only_if_that_is_asked_for);
	tcase_add_test(tests, a_write_that_fails_changes_nothing);
	tcase_add_test(tests, a_listed_file_is_read_again_only_once_it_has_changed);
	tcase_add_test(tests, a_scenario_is_mended_with_the_army_that_it_names);
}
