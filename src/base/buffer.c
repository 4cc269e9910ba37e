#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "adjutant/buffer.h"
#include "adjutant/memory.h"

enum { USUAL_LENGTH = 64 };

static void reserve(struct buffer *buffer, size_t more)
{
	size_t needed = buffer->length + more + 1;

	if (buffer->bytes && needed <= buffer->capacity)
		return;
	buffer->capacity = needed + buffer->length / 2 + USUAL_LENGTH;
	buffer->bytes = memory_resize(buffer->bytes, buffer->capacity);
}

const char *buffer_text(const struct buffer *buffer)
{
	return buffer->bytes ? buffer->bytes : "";
}

void buffer_add(struct buffer *buffer, const char *text)
{
	buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_add_char(struct buffer *buffer, char byte)
{
	reserve(buffer, 1);
	buffer->bytes[buffer->length++] = byte;
	buffer->bytes[buffer->length] = '\0';
}

void buffer_add_bytes(struct buffer *buffer, const char *bytes, size_t length)
{
	reserve(buffer, length);
	memcpy(buffer->bytes + buffer->length, bytes, length);
	buffer->length += length;
	buffer->bytes[buffer->length] = '\0';
}

void buffer_repeat(struct buffer *buffer, const char *text, int times)
{
	size_t length = strlen(text);

	if (times <= 0)
		return;
	reserve(buffer, length * (size_t)times);
	for (int i = 0; i < times; i++, buffer->length += length)
		memcpy(buffer->bytes + buffer->length, text, length);
	buffer->bytes[buffer->length] = '\0';
}

void buffer_vformat(struct buffer *buffer, const char *format, va_list values)
{
	va_list again;

	/* Most formats are one of these two, and vsnprintf is slow to set up. */
	if (strcmp(format, "%s") == 0 || !strchr(format, '%')) {
		buffer_add(buffer, *format == '%' ? va_arg(values, const char *) : format);
		return;
	}
	va_copy(again, values);
	reserve(buffer, 0);
	size_t room = buffer->capacity - buffer->length;
	int written = vsnprintf(buffer->bytes + buffer->length, room, format, values);
	size_t length = (size_t)larger_of(written, 0);

	if (length >= room) {
		reserve(buffer, length);
		vsnprintf(buffer->bytes + buffer->length, length + 1, format, again);
	}
	va_end(again);
	buffer->length += length;
	buffer->bytes[buffer->length] = '\0';
}

void buffer_format(struct buffer *buffer, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	buffer_vformat(buffer, format, values);
	va_end(values);
}

void buffer_list(struct buffer *buffer, const char *separator, const char *format, ...)
{
	va_list values;

	if (buffer->length > 0)
		buffer_add(buffer, separator);
	va_start(values, format);
	buffer_vformat(buffer, format, values);
	va_end(values);
}

void buffer_truncate(struct buffer *buffer, size_t length)
{
	if (length >= buffer->length)
		return;
	buffer->length = length;
	buffer->bytes[length] = '\0';
}

char *buffer_take(struct buffer *buffer)
{
	char *text = buffer->bytes ? buffer->bytes : memory_copy_text("");

	*buffer = (struct buffer){0};
	return text;
}

void buffer_free(struct buffer *buffer)
{
	free(buffer->bytes);
	*buffer = (struct buffer){0};
}
