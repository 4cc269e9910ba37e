/* One code point at a time, for the files of this folder. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "adjutant/buffer.h"

enum { UTF8_BROKEN = -1, UTF8_REPLACEMENT = 0xFFFD };

/* Returns the bytes used: one, with UTF8_BROKEN, for a byte that begins no character. */
size_t utf8_decode(const char *text, int32_t *code);
void utf8_add(struct buffer *buffer, int32_t code);

/* Would move the cursor, break the line or reorder the text around it. */
bool utf8_is_control(int32_t code);
