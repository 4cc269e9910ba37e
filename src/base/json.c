#include <string.h>

#include "adjutant/json.h"
#include "utf8.h"

static bool is_plain(char byte)
{
	return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
}

/* Returns how many bytes of the text the character takes. */
static size_t add_character(struct buffer *json, const char *text)
{
	int32_t code;
	size_t length = utf8_decode(text, &code);

	if (code == UTF8_BROKEN)
		utf8_add(json, UTF8_REPLACEMENT);
	else if (code == '"' || code == '\\')
		buffer_format(json, "\\%c", code);
	else if (utf8_is_control(code))
		buffer_format(json, "\\u%04x", (unsigned)code);
	else
		buffer_add_bytes(json, text, length);
	return length;
}

static void add_string(struct buffer *json, const char *text)
{
	buffer_add_char(json, '"');
	while (*text) {
		size_t plain = 0;

		while (is_plain(text[plain]))
			plain++;
		buffer_add_bytes(json, text, plain);
		text += plain;
		if (*text)
			text += add_character(json, text);
	}
	buffer_add_char(json, '"');
}

/* The last byte written says whether a comma is due, so the writer needs no state. */
static void begin_value(struct buffer *json, const char *key)
{
	if (json->length > 0 && !strchr("{[\n", json->bytes[json->length - 1]))
		buffer_add(json, ", ");
	if (key) {
		add_string(json, key);
		buffer_add(json, ": ");
	}
}

void json_value(struct buffer *json, const char *key, const char *value)
{
	begin_value(json, key);
	buffer_add(json, value);
}

void json_begin_object(struct buffer *json, const char *key)
{
	json_value(json, key, "{");
}

void json_end_object(struct buffer *json)
{
	buffer_add_char(json, '}');
}

void json_begin_array(struct buffer *json, const char *key)
{
	json_value(json, key, "[");
}

void json_end_array(struct buffer *json)
{
	buffer_add_char(json, ']');
}

void json_text(struct buffer *json, const char *key, const char *text)
{
	begin_value(json, key);
	if (text)
		add_string(json, text);
	else
		buffer_add(json, "null");
}

void json_number(struct buffer *json, const char *key, int number)
{
	begin_value(json, key);
	buffer_format(json, "%d", number);
}

/* The program sets LC_CTYPE alone, so the decimal mark is always a point. */
void json_real(struct buffer *json, const char *key, double number)
{
	begin_value(json, key);
	buffer_format(json, "%.15g", number);
}

void json_flag(struct buffer *json, const char *key, bool flag)
{
	json_value(json, key, flag ? "true" : "false");
}
