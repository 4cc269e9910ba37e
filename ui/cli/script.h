/* Commands on standard input, in the encodings and line endings that editors save them in. */
#ifndef UI_SCRIPT_H
#define UI_SCRIPT_H

#include <stdbool.h>

#include "adjutant/buffer.h"

enum script_encoding { SCRIPT_UNREAD, SCRIPT_BYTES, SCRIPT_UTF16_LITTLE, SCRIPT_UTF16_BIG };

/* A zeroed script is ready. */
struct script {
	struct buffer command; /* in UTF-8, if it was text at all */
	int line;	       /* that the command is on */
	enum script_encoding encoding;
	const char *unread; /* bytes that began like a byte order mark, but were not one */
	int unread_count;
	bool after_return;
	bool unfinished; /* the last line was too long, and the rest of it is still to come */
};

/* Passes over blank lines and comments, and never reads beyond the line. False at the end. */
bool script_next(struct script *script);

#endif
