/* From the encodings that editors save in to UTF-8. libyaml gives no line for a bad byte. */
#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <string.h>
#include <utf8proc.h>

#include "stages.h"

enum { CHUNK_SIZE = 4096, END_OF_LATIN = 0x180 };

static bool begins(const char *bytes, size_t length, const char *mark, size_t mark_length)
{
	return length >= mark_length && memcmp(bytes, mark, mark_length) == 0;
}

/* Known by its byte order mark, or else by the NUL in a first character that is ASCII. */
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
static bool refuse_next(const struct draft *draft, const char *problem, const char *encoding)
{
	const char *text = buffer_text(&draft->text);
	struct position at = {1, 1};

	for (size_t i = 0; i < draft->text.length; i++) {
		if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n'))
			at = (struct position){at.line + 1, 1};
		else if (!is_continuation_byte(text[i]))
			at.column++;
	}
	problems_error(draft->problems, draft_place(draft, at),
		       "%s %s; retype it, and save the file as plain text in UTF-8", problem,
		       encoding);
	return false;
}

static bool convert(struct draft *draft, const char *encoding, const char *bytes, size_t length)
{
	iconv_t converter = iconv_open("UTF-8", encoding);
	char *input = (char *)bytes;
	bool sound = true;

	if ((intptr_t)converter == -1)
		return refuse_next(draft, "this computer cannot read", encoding);
	while (sound && length > 0) {
		char chunk[CHUNK_SIZE];
		char *output = chunk;
		size_t room = sizeof(chunk);

		sound = iconv(converter, &input, &length, &output, &room) != (size_t)-1 ||
			errno == E2BIG;
		buffer_add_bytes(&draft->text, chunk, sizeof(chunk) - room);
	}
	iconv_close(converter);
	return sound || refuse_next(draft, "this character is neither UTF-8 nor", encoding);
}

/* How a file fares when it is read as UTF-8. */
struct survey {
	size_t first_broken;
	int broken;
	int sound;    /* characters beyond ASCII */
	bool certain; /* one of which Windows-1252 text would hardly make by chance */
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

bool decode_bytes(struct draft *draft, const char *bytes, size_t length)
{
	const char *wide = wide_encoding(bytes, length);

	if (wide)
		return convert(draft, wide, bytes, length);
	struct survey survey = survey_utf8(bytes, length);

	if (survey.broken == 0) {
		buffer_add_bytes(&draft->text, bytes, length);
		return true;
	}
	if (!survey.certain && survey.sound <= survey.broken)
		return convert(draft, "WINDOWS-1252", bytes, length);
	/* Either reading would garble some of the names. */
	buffer_add_bytes(&draft->text, bytes, survey.first_broken);
	return refuse_next(draft, "this character, unlike the rest, is not", "UTF-8");
}
