/* What a row of a result table does, as a player types it: "2 Shock, Gunner dead", or "2s gun d".
 */
#pragma once

#include "adjutant/rulebook.h"

/* The row without what it says; "" if it does nothing. effects_read reads it back. */
struct phrase effects_phrase(const struct rulebook *book, const struct result *row);

/* Replaces what the row does. If the text is refused, the row is left as it was. */
bool effects_read(const struct rulebook *book, struct result *row, const char *text,
		  struct phrase *error);

/* Adds a list of the effects that the last item of the text could be the beginning of. */
void effects_offer(const struct rulebook *book, const char *text, struct buffer *list);
