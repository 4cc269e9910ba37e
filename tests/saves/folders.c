/* What is synced, so that a first save survives a power cut. */
#include <sys/stat.h>
#include <unistd.h>

#include "adjutant/folders.h"
#include "adjutant/memory.h"
#include "saving.h"

static ino_t synced[16];
static int synced_count;

/* Takes the place of the C library's, in this suite alone. */
int fsync(int fd)
{
	struct stat status;

	if (fstat(fd, &status) == 0 && synced_count < COUNT_OF(synced))
		synced[synced_count++] = status.st_ino;
	return 0;
}

static void assert_synced(const char *folder)
{
	struct stat status;
	bool found = false;

	ck_assert_int_eq(stat(scratch_path(folder).text, &status), 0);
	for (int i = 0; i < synced_count; i++)
		found |= synced[i] == status.st_ino;
	ck_assert_msg(found, "%s was not synced", folder);
}

START_TEST(every_folder_that_gains_a_name_is_synced)
{
	ck_assert_int_eq(folders_make(scratch_path("share/adjutant/test.game").text), 0);
	start_saved("share/adjutant/test.game");
	assert_synced(".");
	assert_synced("share");
	assert_synced("share/adjutant");
}

START_TEST(folders_that_are_there_cost_no_sync)
{
	ck_assert_int_eq(folders_make(scratch_path("test.game").text), 0);
	ck_assert_int_eq(synced_count, 0);
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, every_folder_that_gains_a_name_is_synced);
	tcase_add_test(tests, folders_that_are_there_cost_no_sync);
}
