#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/problems.h"
#include "adjutant/text.h"

static bool is_listed(const struct problems *problems, const char *text)
{
	for (int i = 0; i < problems->count; i++)
		if (strcmp(problems->items[i].text, text) == 0)
			return true;
	return false;
}

VPRINTF_LIKE(4)
static void add(struct problems *problems, struct location location, bool warning,
		const char *format, va_list values)
{
	/* Warnings must not crowd out the error that explains a refusal. */
	bool first_error = !warning && problems->errors == 0;
	struct buffer message = {0};
	struct buffer text = {0};

	problems->errors += !warning;
	if (problems->count >= PROBLEMS_MAX && !first_error)
		return;
	buffer_vformat(&message, format, values);
	text_add_clean(&text, location.file);
	if (location.line > 0)
		buffer_format(&text, ":%d:%d", location.line, larger_of(location.column, 1));
	buffer_add(&text, ": ");
	size_t location_length = text.length;

	buffer_add(&text, warning ? PROBLEM_WARNING : "");
	text_add_clean(&text, buffer_text(&message));
	buffer_free(&message);
	if (is_listed(problems, buffer_text(&text))) {
		buffer_free(&text);
		return;
	}
	problems->items = memory_grow(problems->items, &problems->capacity, problems->count,
				      sizeof(*problems->items));
	problems->items[problems->count++] =
		(struct problem){text.bytes, text.bytes + location_length,
				 memory_copy_text(location.file), location.line, warning};
}

void problems_verror(struct problems *problems, struct location location, const char *format,
		     va_list values)
{
	add(problems, location, false, format, values);
}

void problems_error(struct problems *problems, struct location location, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	add(problems, location, false, format, values);
	va_end(values);
}

void problems_warn(struct problems *problems, struct location location, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	add(problems, location, true, format, values);
	va_end(values);
}

const char *problems_first_error(const struct problems *problems)
{
	for (int i = 0; i < problems->count; i++)
		if (!problems->items[i].warning)
			return problems->items[i].text;
	return "";
}

void problems_roll_back(struct problems *problems, int count, int errors)
{
	while (problems->count > count) {
		problems->count--;
		free(problems->items[problems->count].text);
		free(problems->items[problems->count].file);
	}
	problems->errors = errors;
}

void problems_free(struct problems *problems)
{
	problems_roll_back(problems, 0, 0);
	free(problems->items);
	*problems = (struct problems){0};
}
