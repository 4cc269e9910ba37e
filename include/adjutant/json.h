/* Writes JSON on one line. A key of NULL writes an array's item, or the outermost value. */
#pragma once

#include <stdbool.h>

#include "adjutant/buffer.h"

void json_begin_object(struct buffer *json, const char *key);
void json_end_object(struct buffer *json);
void json_begin_array(struct buffer *json, const char *key);
void json_end_array(struct buffer *json);

/* A text of NULL is null. Broken UTF-8 is replaced, so the output is always valid. */
void json_text(struct buffer *json, const char *key, const char *text);
void json_number(struct buffer *json, const char *key, int number);
void json_real(struct buffer *json, const char *key, double number);
void json_flag(struct buffer *json, const char *key, bool flag);

/* A value that is JSON already. */
void json_value(struct buffer *json, const char *key, const char *value);
