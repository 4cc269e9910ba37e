#include "format.h"

#include <stdbool.h>
#include <stdio.h>

#include "adjutant/memory.h"

struct output {
	char *to;
	size_t room;
	size_t length; /* of the whole text, which may be more than there is room for */
};

static void put_char(struct output *output, char byte)
{
	if (output->length < output->room)
		output->to[output->length] = byte;
	output->length++;
}

static void put_text(struct output *output, const char *text)
{
	for (; *text; text++)
		put_char(output, *text);
}

static void put_digits(struct output *output, unsigned number)
{
	if (number >= 10)
		put_digits(output, number / 10);
	put_char(output, (char)('0' + number % 10));
}

static void put_number(struct output *output, int number)
{
	if (number < 0)
		put_char(output, '-');
	put_digits(output, number < 0 ? -(unsigned)number : (unsigned)number);
}

static bool is_simple(const char *format)
{
	for (; *format; format++)
		if (*format == '%' && format[1] != 's' && format[1] != 'd')
			return false;
	return true;
}

static size_t format_simple(char *to, size_t size, const char *format, va_list values)
{
	struct output output = {to, size - 1};

	for (; *format; format++) {
		if (*format != '%')
			put_char(&output, *format);
		else if (*++format == 's')
			put_text(&output, va_arg(values, const char *));
		else
			put_number(&output, va_arg(values, int));
	}
	to[output.length < size ? output.length : size - 1] = '\0';
	return output.length;
}

size_t format_into(char *to, size_t size, const char *format, va_list values)
{
	va_list copy;
	size_t length;

	va_copy(copy, values);
	if (is_simple(format))
		length = format_simple(to, size, format, copy);
	else
		length = (size_t)larger_of(vsnprintf(to, size, format, copy), 0);
	va_end(copy);
	return length;
}
