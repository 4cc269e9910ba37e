/* Text that grows. A zeroed buffer is empty and ready to use. */
#pragma once

#include <stdarg.h>
#include <stddef.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#define VPRINTF_LIKE(format_at) __attribute__((format(printf, format_at, 0)))

struct buffer {
	char *bytes;
	size_t length;
	size_t capacity;
};

/* Never NULL, and always terminated. Valid until the buffer next changes. */
const char *buffer_text(const struct buffer *buffer);

void buffer_add(struct buffer *buffer, const char *text);
void buffer_add_char(struct buffer *buffer, char byte);
void buffer_add_bytes(struct buffer *buffer, const char *bytes, size_t length);
void buffer_repeat(struct buffer *buffer, const char *text, int times);
void buffer_format(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_vformat(struct buffer *buffer, const char *format, va_list values) VPRINTF_LIKE(2);

/* Adds one item of a list: the separator goes before every item but the first. */
void buffer_list(struct buffer *buffer, const char *separator, const char *format, ...)
	PRINTF_LIKE(3);

void buffer_truncate(struct buffer *buffer, size_t length);

/* Hands over the text, for the caller to free, and leaves the buffer empty. */
char *buffer_take(struct buffer *buffer);
void buffer_free(struct buffer *buffer);
