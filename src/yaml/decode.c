/* Turns a file's bytes into UTF-8. libyaml could, but it gives no line for a bad byte. */
#include <iconv.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "adjutant/memory.h"
#include "input.h"

/*
 * Returns the position after the valid UTF-8 that a text begins with, and sets `left` to the number
 * of bytes beyond it.
 */
static struct position end_of_valid_text(const char *text, size_t *left)
{
	struct position at = {1, 1};

	while (*left > 0) {
		int32_t code;
		utf8proc_ssize_t used = utf8proc_iterate((const utf8proc_uint8_t *)text,
							 (utf8proc_ssize_t)*left, &code);

		if (used < 0)
			break;
		text += used;
		*left -= (size_t)used;
		if (code == '\n' || (code == '\r' && *text != '\n'))
			at = (struct position){at.line + 1, 1};
		else
			at.column++;
	}
	return at;
}

bool decode_bytes(struct input *input, const char *bytes, size_t length)
{
	/* This is YAML's own rule: a file is UTF-8, unless it begins with the mark of UTF-16. */
	bool is_utf16 = length >= 2 &&
			(memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0);
	const char *encoding = is_utf16 ? "UTF-16" : "UTF-8";
	iconv_t converter = iconv_open("UTF-8", encoding);

	if ((intptr_t)converter == -1) {
		input_error(input, (struct position){1, 1}, "this computer cannot read %s",
			    encoding);
		return false;
	}
	/* Two bytes of UTF-16 become three of UTF-8 at most. */
	size_t room = 2 * length;
	char *converted = memory_new(room + 1);
	char *from = (char *)bytes;
	char *to = converted;
	bool is_whole = iconv(converter, &from, &length, &to, &room) != (size_t)-1;

	iconv_close(converter);
	buffer_add_bytes(&input->text, converted, (size_t)(to - converted));
	free(converted);

	/* iconv stops at a bad byte, but glibc's lets numbers beyond Unicode through. */
	size_t left = input->text.length;
	struct position end = end_of_valid_text(buffer_text(&input->text), &left);

	if (is_whole && left == 0)
		return true;
	input_error(input, end, "this character is not %s; save the file as UTF-8", encoding);
	return false;
}
