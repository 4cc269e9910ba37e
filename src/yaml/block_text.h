/*
 * Follows the text that comes after | or >, such as a briefing. Elsewhere all the space that begins
 * a line is indentation. There, a tab or an ideographic space after the indentation is text.
 */
#pragma once

#include <stdbool.h>

#include "adjutant/buffer.h"

/* A line's margin has one byte for each space that begins it: one of these, or else ' '. */
enum { MARGIN_TAB = '\t', MARGIN_WIDE = 'W' };

/* A zeroed one is outside any such text. */
struct block_text {
	bool open;
	size_t owner_indent; /* of the key or dash that the text belongs to */
	size_t indent;	     /* of the text; 0 until that is known */
};

/*
 * Takes each line that is not blank. The line is the end of `text`, from `start`, and its margin
 * has been written there as plain spaces. Whatever part of the margin is text is put back in the
 * line, and taken out of `margin`.
 */
void block_text_take_line(struct block_text *block, struct buffer *text, size_t start,
			  struct buffer *margin);
