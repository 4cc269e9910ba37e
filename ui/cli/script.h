/* Commands on standard input, in the encodings and line endings that editors save them in. */
#pragma once

#include <stdbool.h>

#include "adjutant/buffer.h"

enum script_encoding { SCRIPT_UNREAD, SCRIPT_BYTES, SCRIPT_UTF16_LITTLE, SCRIPT_UTF16_BIG };

/* A zeroed script is ready. */
struct script {
	struct buffer command; /* in UTF-8, unless it could not be decoded */
	int line;	       /* the command's line number */
	enum script_encoding encoding;
	const char *unread; /* bytes that began like a byte order mark, but were not one */
	int unread_count;
	bool after_return; /* the last line ended with a CR, so a LF may follow */
	bool unfinished;   /* the last line was too long, and the rest of it is still to come */
};

/* Reads the next command, skipping blank lines and comments. It never reads ahead. False at EOF. */
bool script_next(struct script *script);
