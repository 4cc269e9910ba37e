/* ASCII stand-ins for the symbols that we draw, for terminals that are not UTF-8. */
#pragma once

#include <stdbool.h>

#include "adjutant/buffer.h"

/* Whether the environment names a locale that is not UTF-8, or names none. */
bool glyphs_wanted_in_ascii(void);

/* Adds the text with our own symbols replaced. The players' letters are left as they are. */
void glyphs_add_ascii(struct buffer *buffer, const char *text);

/* The same for a screen that can show nothing else: letters lose their accents, or become ?. */
void glyphs_add_only_ascii(struct buffer *buffer, const char *text);
