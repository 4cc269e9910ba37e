#include "saving.h"

#include <dirent.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "../../src/journal/line.h"

enum { SUM_AND_TAB = 9 };

void start_saved(const char *name)
{
	struct problems problems = {0};

	start("skirmish");
	ck_assert_msg(session_save_as(playing(), scratch_path(name).text, &problems), "%s",
		      problems_first_error(&problems));
}

void stop_playing(void)
{
	start("meeting");
}

struct phrase resume(const char *name)
{
	struct problems problems = {0};

	if (playing() && session_path(playing()))
		stop_playing();
	struct session *session = session_open(scratch_path(name).text, SESSION_PLAY, &problems);
	struct phrase warning = phrase_format("%s", problems.count ? problems.items->text : "");

	ck_assert_msg(session, "%s", problems_first_error(&problems));
	problems_free(&problems);
	start_session(session);
	return warning;
}

struct phrase refusal_to_open(const char *name, enum session_access access)
{
	struct problems problems = {0};

	ck_assert_ptr_null(session_open(scratch_path(name).text, access, &problems));
	struct phrase reason = phrase_format("%s", problems_first_error(&problems));

	problems_free(&problems);
	return reason;
}

struct buffer file_bytes(const char *name)
{
	FILE *file = fopen(scratch_path(name).text, "rb");
	struct buffer all = {0};
	char bytes[4096];

	ck_assert_msg(file, "%s is not there", name);
	for (size_t count; (count = fread(bytes, 1, sizeof(bytes), file)) > 0;)
		buffer_add_bytes(&all, bytes, count);
	fclose(file);
	return all;
}

size_t file_size(const char *name)
{
	struct stat status;

	ck_assert_int_eq(stat(scratch_path(name).text, &status), 0);
	return (size_t)status.st_size;
}

void write_bytes(const char *name, const char *bytes, size_t length)
{
	FILE *file = fopen(scratch_path(name).text, "wb");

	ck_assert_ptr_nonnull(file);
	ck_assert_uint_eq(fwrite(bytes, 1, length, file), length);
	ck_assert_int_eq(fclose(file), 0);
}

void assert_file_is(const char *name, const char *bytes, size_t length)
{
	struct buffer found = file_bytes(name);

	ck_assert_uint_eq(found.length, length);
	ck_assert_msg(memcmp(buffer_text(&found), bytes, length) == 0, "%s differs", name);
	buffer_free(&found);
}

void assert_saved_in(const char *name)
{
	assert_file_is(name, session_text(playing()), strlen(session_text(playing())));
}

int files_in_scratch(void)
{
	DIR *folder = opendir(scratch_folder());
	int count = 0;

	ck_assert_ptr_nonnull(folder);
	for (const struct dirent *entry; (entry = readdir(folder));)
		count += *entry->d_name != '.';
	closedir(folder);
	return count;
}

size_t line_offset(const char *text, int line)
{
	size_t offset = 0;

	while (--line > 0)
		offset += strcspn(text + offset, "\n") + 1;
	return offset;
}

int line_of(const char *text, size_t offset)
{
	int line = 1;

	for (size_t i = 0; i < offset; i++)
		line += text[i] == '\n';
	return line;
}

struct buffer forged(const char *text, const char *from, const char *to)
{
	const char *found = strstr(text, from);
	struct buffer changed = {0};
	struct journal journal = {0};

	ck_assert_msg(found, "'%s' is not in the save", from);
	buffer_format(&changed, "%.*s%s%s", (int)(found - text), text, to, found + strlen(from));
	char *rest = changed.bytes;

	buffer_format(&journal.text, "%s\n", strsep(&rest, "\n"));
	while (rest && *rest) {
		line_begin(&journal, "");
		buffer_add(&journal.text, strsep(&rest, "\n") + SUM_AND_TAB);
		line_end(&journal);
	}
	buffer_free(&changed);
	return journal.text;
}
