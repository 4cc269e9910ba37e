#include "script.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "adjutant/command.h"

#define NO_BREAK_SPACE "\xC2\xA0"

enum { NUL_STAND_IN = 1, HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATE_MASK = 0xFC00 };

static void read_byte_order_mark(struct script *script)
{
	static const char *const marks[] = {
		[SCRIPT_BYTES] = "\xEF\xBB\xBF",
		[SCRIPT_UTF16_LITTLE] = "\xFF\xFE",
		[SCRIPT_UTF16_BIG] = "\xFE\xFF",
	};
	int byte = getchar();
	int kind = SCRIPT_UTF16_BIG;
	int matched = 0;

	while (kind > SCRIPT_BYTES && byte != (unsigned char)*marks[kind])
		kind--;
	for (; byte == (unsigned char)marks[kind][matched]; byte = getchar()) {
		if (!marks[kind][++matched]) {
			script->encoding = (enum script_encoding)kind;
			return;
		}
	}
	ungetc(byte, stdin);
	*script = (struct script){
		.encoding = SCRIPT_BYTES, .unread = marks[kind], .unread_count = matched};
}

/* Reads a byte, or a 16-bit unit of UTF-16. */
static int read_unit(struct script *script)
{
	if (script->unread_count > 0) {
		script->unread_count--;
		return (unsigned char)*script->unread++;
	}
	int first = getchar();

	if (script->encoding == SCRIPT_BYTES || first == EOF)
		return first;
	int second = getchar();

	if (second == EOF)
		return NUL_STAND_IN;
	return script->encoding == SCRIPT_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

/* An unpaired surrogate becomes invalid UTF-8, so the command is refused. */
static void add_utf16(struct buffer *line, int unit, int before)
{
	enum { BYTES_OF_A_HALF = 3 };
	utf8proc_uint8_t bytes[4];

	if ((before & SURROGATE_MASK) == HIGH_SURROGATE &&
	    (unit & SURROGATE_MASK) == LOW_SURROGATE) {
		buffer_truncate(line, line->length - BYTES_OF_A_HALF);
		unit = 0x10000 + ((before - HIGH_SURROGATE) << 10) + (unit - LOW_SURROGATE);
	}
	buffer_add_bytes(line, (const char *)bytes, (size_t)utf8proc_encode_char(unit, bytes));
}

static void add_unit(struct script *script, int unit, int before)
{
	/* A NUL would hide the rest of the line. Its stand-in gets the command refused. */
	if (unit == '\0')
		unit = NUL_STAND_IN;
	if (unit == '\t')
		unit = ' ';
	if (unit == ' ' && script->command.length == 0)
		return;
	if (script->encoding == SCRIPT_BYTES)
		buffer_add_char(&script->command, (char)unit);
	else
		add_utf16(&script->command, unit, before);
}

/* Reads up to a LF, CR or CRLF. It stops early once a line is too long to be a command. */
static bool read_line(struct script *script)
{
	int unit = read_unit(script);

	if (unit == '\n' && script->after_return)
		unit = read_unit(script);
	if (unit == EOF)
		return false;
	buffer_truncate(&script->command, 0);
	script->after_return = false;
	for (int before = 0; unit != EOF && unit != '\n' && unit != '\r';) {
		add_unit(script, unit, before);
		script->unfinished = script->command.length > COMMAND_MAX_LENGTH;
		if (script->unfinished)
			return true;
		before = unit;
		unit = read_unit(script);
	}
	script->unfinished = false;
	script->after_return = unit == '\r';
	return true;
}

static bool is_blank_or_comment(const char *line)
{
	while (*line == ' ' || strncmp(line, NO_BREAK_SPACE, strlen(NO_BREAK_SPACE)) == 0)
		line += *line == ' ' ? 1 : strlen(NO_BREAK_SPACE);
	return *line == '\0' || *line == '#';
}

bool script_next(struct script *script)
{
	if (script->encoding == SCRIPT_UNREAD)
		read_byte_order_mark(script);
	do {
		while (script->unfinished)
			if (!read_line(script))
				return false;
		if (!read_line(script))
			return false;
		script->line++;
	} while (is_blank_or_comment(buffer_text(&script->command)));
	return true;
}
