/* A folder for one test's files. */
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "scratch.h"

static struct phrase folder;
static pid_t owner;

static void remove_tree(const char *path)
{
	struct stat status;

	if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode) && chmod(path, 0700) == 0) {
		DIR *listing = opendir(path);

		for (struct dirent *entry; listing && (entry = readdir(listing));)
			if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
				remove_tree(phrase_format("%s/%s", path, entry->d_name).text);
		if (listing)
			closedir(listing);
	}
	remove(path);
}

static void remove_folder(void)
{
	if (getpid() == owner)
		remove_tree(folder.text);
}

const char *scratch_folder(void)
{
	const char *temporary = getenv("TMPDIR");

	if (!*folder.text) {
		folder = phrase_format("%s/adjutant-XXXXXX", temporary ? temporary : "/tmp");
		ck_assert_ptr_nonnull(mkdtemp(folder.text));
		owner = getpid();
		atexit(remove_folder);
	}
	return folder.text;
}

struct phrase scratch_path(const char *name)
{
	return phrase_format("%s/%s", scratch_folder(), name);
}

void write_scratch_file(const char *name, const char *text)
{
	FILE *file = fopen(scratch_path(name).text, "w");

	ck_assert_ptr_nonnull(file);
	fputs(text, file);
	ck_assert_int_eq(fclose(file), 0);
}
