/* Writing GitHub's Markdown and HTML, without letting the players' text be read as markup. */
#pragma once

#include "adjutant/buffer.h"

/* Adds text that will display literally, in any kind of block. Spaces at its ends are dropped. */
void markdown_escape(struct buffer *markdown, const char *text);

/* Leaves a blank line, unless nothing has been written. */
void markdown_begin_block(struct buffer *markdown);

/* A block of one line: the text, escaped, between two pieces of markup. */
void markdown_block(struct buffer *markdown, const char *before, const char *text,
		    const char *after);

/* Adds text as the content of an element. */
void html_escape(struct buffer *html, const char *text);
