#include "whole_file.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

#include "adjutant/folders.h"

/* Returns 0 or an errno, as do the functions below. */
static int write_draft(const char *path, const struct buffer *text)
{
	/* An earlier program with our process id may have been killed, and left its draft. */
	unlink(path);
	FILE *file = fopen(path, "wx");

	if (!file)
		return errno;
	bool written = fwrite(buffer_text(text), 1, text->length, file) == text->length &&
		       fflush(file) == 0 && fsync(fileno(file)) == 0;
	int error = written ? 0 : errno;

	if (fclose(file) != 0 && !error)
		error = errno;
	return error;
}

static int take_free_name(const char *draft, const char *path)
{
	if (link(draft, path) == 0)
		return 0;
	/* FAT has no links, so an empty file claims the name. That too fails if it is taken. */
	FILE *claim = fopen(path, "wx");

	if (!claim)
		return errno;
	fclose(claim);
	int error = rename(draft, path) == 0 ? 0 : errno;

	if (error)
		unlink(path);
	return error;
}

int whole_file_write(const char *path, const struct buffer *text, enum if_it_exists choice)
{
	struct buffer draft = {0};

	buffer_format(&draft, "%s.%ld~", path, (long)getpid());
	int error = write_draft(buffer_text(&draft), text);

	if (!error && choice == KEEP_EXISTING)
		error = take_free_name(buffer_text(&draft), path);
	else if (!error && rename(buffer_text(&draft), path) != 0)
		error = errno;
	unlink(buffer_text(&draft));
	if (!error)
		folders_sync(path);
	buffer_free(&draft);
	return error;
}
