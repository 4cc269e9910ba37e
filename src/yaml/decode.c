/* Converts the encodings that editors use to UTF-8. libyaml would give no line for a bad byte. */
#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <string.h>
#include <utf8proc.h>

#include "input.h"

enum { CHUNK_SIZE = 4096, END_OF_LATIN = 0x180 };

static bool begins(const char *bytes, size_t length, const char *mark, size_t mark_length)
{
	return length >= mark_length && memcmp(bytes, mark, mark_length) == 0;
}

/* Detects UTF-16 or UTF-32 by a byte order mark, or by the NUL in an ASCII first character. */
static const char *wide_encoding(const char *bytes, size_t length)
{
	if (begins(bytes, length, "\xFF\xFE\0\0", 4))
		return "UTF-32LE";
	if (begins(bytes, length, "\0\0\xFE\xFF", 4))
		return "UTF-32BE";
	if (begins(bytes, length, "\xFF\xFE", 2) || (length >= 2 && bytes[0] && !bytes[1]))
		return "UTF-16LE";
	if (begins(bytes, length, "\xFE\xFF", 2) || (length >= 2 && !bytes[0] && bytes[1]))
		return "UTF-16BE";
	return NULL;
}

/* Reports a problem with whatever comes after the text decoded so far. */
static bool refuse_next(const struct input *input, const char *problem, const char *encoding)
{
	const char *text = buffer_text(&input->text);
	struct position at = {1, 1};

	for (size_t i = 0; i < input->text.length; i++) {
		if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n'))
			at = (struct position){at.line + 1, 1};
		else if (!is_continuation_byte(text[i]))
			at.column++;
	}
	input_error(input, at, "%s %s; retype it, and save the file as plain text in UTF-8",
		    problem, encoding);
	return false;
}

static bool convert(struct input *input, const char *encoding, const char *bytes, size_t length)
{
	iconv_t converter = iconv_open("UTF-8", encoding);
	char *from = (char *)bytes;
	bool sound = true;

	if ((intptr_t)converter == -1)
		return refuse_next(input, "this computer cannot read", encoding);
	while (sound && length > 0) {
		char chunk[CHUNK_SIZE];
		char *output = chunk;
		size_t room = sizeof(chunk);

		sound = iconv(converter, &from, &length, &output, &room) != (size_t)-1 ||
			errno == E2BIG;
		buffer_add_bytes(&input->text, chunk, sizeof(chunk) - room);
	}
	iconv_close(converter);
	return sound || refuse_next(input, "this character is neither UTF-8 nor", encoding);
}

/* What is found when a file is read as UTF-8. */
struct survey {
	size_t first_broken;
	int broken;
	int sound;    /* valid characters beyond ASCII */
	bool certain; /* one of them is very unlikely to occur by chance in Windows-1252 */
};

static struct survey survey_utf8(const char *bytes, size_t length)
{
	struct survey survey = {0};

	for (size_t at = 0; at < length; at++) {
		int32_t code;

		if ((unsigned char)bytes[at] < 0x80)
			continue;
		utf8proc_ssize_t used = utf8proc_iterate((const utf8proc_uint8_t *)bytes + at,
							 (utf8proc_ssize_t)(length - at), &code);

		if (used > 0) {
			survey.sound++;
			survey.certain |= code < END_OF_LATIN || (unsigned char)bytes[at] == 0xE2 ||
					  code == 0xFEFF;
			at += (size_t)used - 1;
		} else if (survey.broken++ == 0) {
			survey.first_broken = at;
		}
	}
	return survey;
}

bool decode_bytes(struct input *input, const char *bytes, size_t length)
{
	const char *wide = wide_encoding(bytes, length);

	if (wide)
		return convert(input, wide, bytes, length);
	struct survey survey = survey_utf8(bytes, length);

	if (survey.broken == 0) {
		buffer_add_bytes(&input->text, bytes, length);
		return true;
	}
	if (!survey.certain && survey.sound <= survey.broken)
		return convert(input, "WINDOWS-1252", bytes, length);
	/* The file mixes encodings, so reading it as either would garble some names. */
	buffer_add_bytes(&input->text, bytes, survey.first_broken);
	return refuse_next(input, "this character, unlike the rest, is not", "UTF-8");
}
