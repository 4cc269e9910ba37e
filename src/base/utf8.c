/* Characters: which are safe to show, and how wide they are. */
#include "utf8.h"

#include <string.h>
#include <utf8proc.h>

#include "adjutant/text.h"

enum {
	LONGEST_CHARACTER = 4,
	SOFT_HYPHEN = 0xAD,
	ZERO_WIDTH_JOINER = 0x200D,
	KEYCAP = 0x20E3,
	TEXT_STYLE = 0xFE0E,
	EMOJI_STYLE = 0xFE0F,
	FLAG_LETTER_A = 0x1F1E6,
	FLAG_LETTER_Z = 0x1F1FF,
	FIRST_TAG = 0xE0020,
	LAST_TAG = 0xE007F,
};

size_t utf8_decode(const char *text, int32_t *code)
{
	if ((unsigned char)*text < 0x80) {
		*code = (unsigned char)*text;
		return 1;
	}
	utf8proc_ssize_t available = (utf8proc_ssize_t)strnlen(text, LONGEST_CHARACTER);
	utf8proc_ssize_t used = utf8proc_iterate((const utf8proc_uint8_t *)text, available, code);

	if (used > 0)
		return (size_t)used;
	*code = UTF8_BROKEN;
	return 1;
}

void utf8_add(struct buffer *buffer, int32_t code)
{
	utf8proc_uint8_t bytes[LONGEST_CHARACTER];
	utf8proc_ssize_t length = utf8proc_encode_char(code, bytes);

	buffer_add_bytes(buffer, (const char *)bytes, (size_t)length);
}

bool utf8_is_control(int32_t code)
{
	bool c0_or_c1 = code < 0x20 || (code >= 0x7F && code <= 0x9F);
	bool separates_or_overrides = code >= 0x2028 && code <= 0x202E;
	bool isolates = code >= 0x2066 && code <= 0x2069;

	return c0_or_c1 || separates_or_overrides || isolates;
}

const char *text_problem(const char *text)
{
	while (*text) {
		int32_t code;

		text += utf8_decode(text, &code);
		if (code == UTF8_BROKEN)
			return "is not valid UTF-8";
		if (utf8_is_control(code))
			return "has a control character";
	}
	return NULL;
}

void text_add_clean(struct buffer *buffer, const char *text)
{
	const char *clean = text;

	while (*text) {
		int32_t code;
		size_t length = utf8_decode(text, &code);

		if (utf8_is_control(code)) {
			buffer_add_bytes(buffer, clean, (size_t)(text - clean));
			utf8_add(buffer, UTF8_REPLACEMENT);
			clean = text + length;
		}
		text += length;
	}
	if (text > clean)
		buffer_add_bytes(buffer, clean, (size_t)(text - clean));
}

void text_copy(char *to, size_t size, const char *from)
{
	size_t length = strnlen(from, size);

	if (length == size) {
		length--;
		while (length > 0 && ((unsigned char)from[length] & 0xC0) == 0x80)
			length--;
	}
	memmove(to, from, length);
	memset(to + length, 0, size - length);
}

/* The vowels and final consonants of decomposed Korean, which macOS gives in file names. */
static bool continues_syllable(int32_t code)
{
	return (code >= 0x1160 && code <= 0x11FF) || (code >= 0xD7B0 && code <= 0xD7FF);
}

static bool is_flag_letter(int32_t code)
{
	return code >= FLAG_LETTER_A && code <= FLAG_LETTER_Z;
}

static int columns_of(int32_t code)
{
	/* What cannot be shown is drawn as one replacement character. */
	if (code < 0x80 || code == SOFT_HYPHEN || utf8_is_control(code))
		return 1;
	if (is_flag_letter(code))
		return 1;
	if (continues_syllable(code))
		return 0;
	/* Terminals give a spacing mark, as Indic scripts have, a cell of its own. */
	if (utf8proc_category(code) == UTF8PROC_CATEGORY_MC)
		return 1;
	return utf8proc_charwidth(code);
}

/* ASCII, lines, bars and dashes are most of any screen, and need no tables. 0 for anything else. */
static size_t simple_length(const char *text)
{
	const unsigned char *bytes = (const unsigned char *)text;

	if (bytes[0] < 0x80)
		return 1;
	/* U+2500 to U+25BF. */
	if (bytes[0] == 0xE2 && bytes[1] >= 0x94 && bytes[1] <= 0x96 && (bytes[2] & 0xC0) == 0x80)
		return 3;
	return strncmp(text, "–", 3) == 0 ? 3 : 0;
}

size_t text_next(const char *text, int *width)
{
	int32_t code;

	*width = 0;
	if (!*text)
		return 0;
	size_t simple = simple_length(text);

	if (simple > 0 && simple_length(text + simple) > 0) {
		*width = 1;
		return simple;
	}
	size_t length = utf8_decode(text, &code);

	*width = columns_of(code);
	while (text[length]) {
		size_t more = utf8_decode(text + length, &code);

		if (columns_of(code) > 0)
			break;
		length += more;
	}
	return length;
}

/* These take no room themselves, but some terminals change the width of what they follow. */
static bool restyles_or_joins(int32_t code)
{
	return code == ZERO_WIDTH_JOINER || code == KEYCAP || code == TEXT_STYLE ||
	       code == EMOJI_STYLE || (code >= FIRST_TAG && code <= LAST_TAG);
}

void text_add_drawable(struct buffer *buffer, const char *text)
{
	while (*text) {
		int32_t codes[2];

		text += utf8_decode(text, &codes[0]);
		while (*text) {
			size_t length = utf8_decode(text, &codes[1]);

			if (!continues_syllable(codes[1]) || codes[0] == UTF8_BROKEN ||
			    utf8proc_normalize_utf32(codes, 2, UTF8PROC_COMPOSE) != 1)
				break;
			text += length;
		}
		if (is_flag_letter(codes[0]))
			utf8_add(buffer, codes[0] - FLAG_LETTER_A + 'A');
		else if (!restyles_or_joins(codes[0]))
			utf8_add(buffer, utf8_is_control(codes[0]) ? UTF8_REPLACEMENT : codes[0]);
	}
}

char text_base_letter(const char *text)
{
	int32_t parts[LONGEST_CHARACTER] = {0};
	int boundary = 0;
	int32_t code;

	utf8_decode(text, &code);
	if (code != UTF8_BROKEN)
		utf8proc_decompose_char(code, parts, LONGEST_CHARACTER, UTF8PROC_DECOMPOSE,
					&boundary);
	return (char)(parts[0] >= ' ' && parts[0] <= '~' ? parts[0] : '?');
}

int text_width(const char *text)
{
	int total = 0;

	while (*text) {
		size_t simple = simple_length(text);
		int32_t code = ' ';

		text += simple > 0 ? simple : utf8_decode(text, &code);
		total += simple > 0 ? 1 : columns_of(code);
	}
	return total;
}

size_t text_fit(const char *text, int width)
{
	size_t length = strlen(text);

	/* No character is wider than its bytes, and most texts are short. */
	if (width >= 0 && length <= (size_t)width)
		return length;
	for (length = 0; text[length];) {
		int columns;
		size_t next = text_next(text + length, &columns);

		if (columns > width)
			break;
		width -= columns;
		length += next;
	}
	return length;
}
