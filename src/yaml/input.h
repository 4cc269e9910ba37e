/* A file's text, as decode.c and tidy.c prepare it for libyaml. */
#pragma once

#include "adjutant/document.h"

/* Whatever changes the text keeps each line at its number, so that errors point into the file. */
struct input {
	const char *file;
	struct problems *problems;
	struct buffer text;
};

void input_error(const struct input *input, struct position at, const char *format, ...)
	PRINTF_LIKE(3);

static inline bool is_continuation_byte(char byte)
{
	return ((unsigned char)byte & 0xC0) == 0x80;
}

/*
 * Fills the text with valid UTF-8, which may hold NULs. The bytes must be UTF-8, or UTF-16 with its
 * byte order mark.
 */
bool decode_bytes(struct input *input, const char *bytes, size_t length);

/* Undoes what editors and browsers do to text. False if its layout cannot be trusted. */
bool tidy_text(struct input *input);

/* A place in the tidied text, which only moves forwards. */
struct cursor {
	const char *text;
	struct position at;
};

/* Moves on to a position, or to the end of the text, and returns the text from there. */
const char *cursor_seek(struct cursor *cursor, struct position to);
