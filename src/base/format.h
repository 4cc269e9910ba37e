/* Formatting, which a frame of the screen does some hundreds of times. */
#ifndef BASE_FORMAT_H
#define BASE_FORMAT_H

#include "adjutant/buffer.h"

/*
 * As vsnprintf, but quick for a format that has only plain %s and %d. No text may be NULL, `size`
 * is at least 1, and `values` is left as it was, so that a text that did not fit can be made again.
 */
size_t format_into(char *to, size_t size, const char *format, va_list values) VPRINTF_LIKE(3);

#endif
