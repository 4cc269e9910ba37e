/* Just enough of a JSON reader to look into what json.h writes. Values are pointers into it. */
#pragma once

#include "adjutant/text.h"

/* NULL if there is no such member, or `object` is NULL or not an object. */
const char *json_member(const char *object, const char *key);

/* The name of an object's member, or "" past the end. */
struct phrase json_key(const char *object, int index);

/* NULL past the end. */
const char *json_item(const char *array, int index);

/* A string without its quotes, or any other value as it is written. */
struct phrase json_plain(const char *value);

/* Whether `whole` has all that `part` has. If not, `where` gains the keys that lead there. */
bool json_includes(const char *whole, const char *part, struct phrase *where);

/* Whether two values are written with the same bytes. */
bool json_is_same_text(const char *one, const char *other);
