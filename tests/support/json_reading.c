#include "json_reading.h"

#include <string.h>

static const char *after_string(const char *at)
{
	for (at++; *at != '"'; at++)
		at += *at == '\\';
	return at + 1;
}

static const char *after_value(const char *at)
{
	if (*at == '"')
		return after_string(at);
	if (*at != '{' && *at != '[')
		return at + strcspn(at, ",]}");
	for (at++; *at != '}' && *at != ']'; at += strspn(at, ",: "))
		at = after_value(at);
	return at + 1;
}

static const char *next_value(const char *at)
{
	at = after_value(at);
	return at + strspn(at, ",: ");
}

const char *json_member(const char *object, const char *key)
{
	if (!object || *object != '{')
		return NULL;
	for (const char *at = object + 1; *at == '"'; at = next_value(next_value(at)))
		if (strcmp(json_plain(at).text, key) == 0)
			return next_value(at);
	return NULL;
}

struct phrase json_key(const char *object, int index)
{
	for (const char *at = object + 1; *at == '"'; at = next_value(next_value(at)))
		if (index-- == 0)
			return json_plain(at);
	return (struct phrase){""};
}

const char *json_item(const char *array, int index)
{
	for (const char *at = array + 1; *at != ']'; at = next_value(at))
		if (index-- == 0)
			return at;
	return NULL;
}

struct phrase json_plain(const char *value)
{
	const char *end = after_value(value);
	struct phrase plain = {""};
	size_t length = 0;

	if (*value != '"')
		return phrase_format("%.*s", (int)(end - value), value);
	for (const char *at = value + 1; at < end - 1 && length + 1 < sizeof(plain.text); at++) {
		at += *at == '\\';
		plain.text[length++] = *at;
	}
	return plain;
}

bool json_is_same_text(const char *one, const char *other)
{
	size_t length = (size_t)(after_value(one) - one);

	return strncmp(one, other, length) == 0 && after_value(other) == other + length;
}

static bool includes_items(const char *whole, const char *part, struct phrase *where)
{
	int count = 0;

	for (; json_item(part, count); count++)
		if (!json_includes(json_item(whole, count), json_item(part, count), where))
			return false;
	return !json_item(whole, count);
}

bool json_includes(const char *whole, const char *part, struct phrase *where)
{
	if (!whole || *whole != *part)
		return false;
	if (*part == '[')
		return includes_items(whole, part, where);
	if (*part != '{')
		return strcmp(json_plain(whole).text, json_plain(part).text) == 0;
	for (const char *at = part + 1; *at == '"'; at = next_value(next_value(at))) {
		struct phrase key = json_plain(at);

		if (!json_includes(json_member(whole, key.text), next_value(at), where)) {
			*where = phrase_format("%s %s", key.text, where->text);
			return false;
		}
	}
	return true;
}
