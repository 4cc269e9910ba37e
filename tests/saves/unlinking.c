/*
 * A new save is written as a draft, linked to its name, and the draft unlinked. This disk is like a
 * Windows drive under WSL, where fstat fails on a descriptor whose name has been unlinked.
 */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "saving.h"

#ifdef __linux__
static int failures;
/* Is called at each step of making a save, once the file has its name. May be NULL. */
static void (*meanwhile)(void);

/* These take the place of the C library's, whose parameters have reserved names. */
/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
int fstat(int fd, struct stat *status)
{
	struct phrase entry = phrase_format("/proc/self/fd/%d", fd);
	char name[4096] = "";

	if (readlink(entry.text, name, sizeof(name) - 1) > 0 && strstr(name, " (deleted)")) {
		failures++;
		errno = ENOENT;
		return -1;
	}
	return stat(entry.text, status);
}

int unlink(const char *path)
{
	if (meanwhile)
		meanwhile();
	int result = unlinkat(AT_FDCWD, path, 0);

	if (meanwhile)
		meanwhile();
	return result;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

START_TEST(a_new_save_stays_one_file)
{
	start_saved("test.game");
	for (int turn = 2; turn < 10; turn++) {
		play(phrase_format("set turn %d", turn).text);
		not_said("saved afresh");
	}
	ck_assert_int_eq(files_in_scratch(), 1);
	assert_saved_in("test.game");
}

START_TEST(a_save_that_is_deleted_is_written_again_only_once)
{
	start_saved("test.game");
	unlink(scratch_path("test.game").text);
	play("set turn 2");
	said("saved afresh");
	ck_assert_int_gt(failures, 0);
	play("set turn 3");
	not_said("saved afresh");
	ck_assert_int_eq(files_in_scratch(), 1);
	assert_saved_in("test.game");
}

static int writers_refused;

static void refuse_a_second_writer(void)
{
	assert_has(refusal_to_open("test.game", SESSION_PLAY).text, "another Adjutant");
	writers_refused++;
}

START_TEST(a_new_save_is_locked_from_when_it_has_its_name_until_it_is_closed)
{
	meanwhile = refuse_a_second_writer;
	start_saved("test.game");
	meanwhile = NULL;
	ck_assert_int_eq(writers_refused, 2);
	refuse_a_second_writer();
	play("set turn 2");
	refuse_a_second_writer();
	stop_playing();
	ck_assert_str_eq(resume("test.game").text, "");
	expect("turn", "2");
}

static struct buffer stranger;

/* The other file is as long as the save, so that only its contents give it away. */
static void take_the_saves_name(void)
{
	meanwhile = NULL;
	stranger = file_bytes("test.game");
	stranger.bytes[100] = '!';
	write_bytes("other", stranger.bytes, stranger.length);
	ck_assert_int_eq(rename(scratch_path("other").text, scratch_path("test.game").text), 0);
}

START_TEST(a_file_that_takes_the_name_before_it_is_opened_again_is_left_alone)
{
	meanwhile = take_the_saves_name;
	start_saved("test.game");
	play("set turn 2");
	assert_saved_in("test-2.game");
	assert_file_is("test.game", stranger.bytes, stranger.length);
	buffer_free(&stranger);
}
#endif

void add_tests(TCase *tests)
{
#ifdef __linux__
	tcase_add_test(tests, a_new_save_stays_one_file);
	tcase_add_test(tests, a_save_that_is_deleted_is_written_again_only_once);
	tcase_add_test(tests, a_new_save_is_locked_from_when_it_has_its_name_until_it_is_closed);
	tcase_add_test(tests, a_file_that_takes_the_name_before_it_is_opened_again_is_left_alone);
#endif
}
