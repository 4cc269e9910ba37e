/* Reads a file into a tree: decodes it, tidies it, and parses it, correcting what it can. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "adjutant/memory.h"
#include "tree.h"

enum {
	CHUNK_SIZE = 16384,
	/* Each correction costs another parse, so a long file is allowed fewer. */
	MOST_MENDS = 100,
	MOST_BYTES_PARSED_AGAIN = DOCUMENT_MAX_BYTES,
};

static struct node *build_mending(struct input *input)
{
	size_t parsed = 0;

	for (int mends = 0; mends < MOST_MENDS && parsed <= MOST_BYTES_PARSED_AGAIN; mends++) {
		struct syntax_fault fault;
		struct node *root = tree_build(input, &fault);

		if (!fault.problem)
			return root;
		if (!syntax_mend(input, &fault)) {
			syntax_explain(input, &fault);
			break;
		}
		parsed += input->text.length;
	}
	return NULL;
}

/* What a file is, if it was saved by a word processor or a browser and not as text; or NULL. */
static const char *other_format(const char *bytes, size_t length)
{
	static const char *const formats[][2] = {
		{"{\\rtf", "rich text (RTF)"},
		{"%PDF-", "a PDF"},
		{"<!DOCTYPE html", "a web page"},
		{"<html", "a web page"},
	};

	for (int i = 0; i < COUNT_OF(formats); i++)
		if (length >= strlen(formats[i][0]) &&
		    strncasecmp(bytes, formats[i][0], strlen(formats[i][0])) == 0)
			return formats[i][1];
	return NULL;
}

struct node *document_parse(const char *file, const char *bytes, size_t length,
			    struct problems *problems)
{
	struct input input = {file, problems};
	const char *format = other_format(bytes, length);
	struct node *root = NULL;

	if (format)
		problems_error(problems, (struct location){file, 1, 1},
			       "this is %s; save it as plain text (in TextEdit, choose Format, "
			       "Make Plain Text)",
			       format);
	else if (length > DOCUMENT_MAX_BYTES)
		problems_error(problems, (struct location){file, 1, 1},
			       "the file is larger than 1 MB, far more than any game needs; "
			       "is it the right one?");
	else if (decode_bytes(&input, bytes, length) && tidy_text(&input))
		root = build_mending(&input);
	buffer_free(&input.text);
	return root;
}

/* Stops reading just past the size limit. Returns why it failed, or NULL. */
static const char *read_bytes(const char *path, struct buffer *bytes)
{
	struct stat status;
	char chunk[CHUNK_SIZE];
	ssize_t got = 0;

	if (stat(path, &status) != 0)
		return strerror(errno);
	if (S_ISDIR(status.st_mode))
		return "it is a folder, not a file";
	if (!S_ISREG(status.st_mode))
		return "it is a pipe or a device, not an ordinary file";
	/* O_NONBLOCK, in case the file has been replaced by a pipe since the stat. */
	int file = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);

	if (file < 0)
		return strerror(errno);
	while (bytes->length <= DOCUMENT_MAX_BYTES && (got = read(file, chunk, sizeof(chunk))) > 0)
		buffer_add_bytes(bytes, chunk, (size_t)got);
	const char *failure = got < 0 ? strerror(errno) : NULL;

	close(file);
	return failure;
}

bool document_read_bytes(const char *path, struct buffer *bytes, struct problems *problems)
{
	const char *failure = read_bytes(path, bytes);

	if (failure)
		problems_error(problems, (struct location){path}, "cannot be read: %s", failure);
	return !failure;
}

struct node *document_read(const char *path, struct problems *problems)
{
	struct buffer bytes = {0};
	struct node *root =
		document_read_bytes(path, &bytes, problems)
			? document_parse(path, buffer_text(&bytes), bytes.length, problems)
			: NULL;

	buffer_free(&bytes);
	return root;
}
