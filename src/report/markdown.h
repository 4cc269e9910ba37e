/* Writing Markdown, in GitHub's dialect. */
#ifndef REPORT_MARKDOWN_H
#define REPORT_MARKDOWN_H

#include "adjutant/session.h"

/*
 * Adds any text so that it reads as itself wherever it stands: in a heading, a list, a quotation
 * or a table. The spaces at its ends are dropped.
 */
void markdown_escape(struct buffer *markdown, const char *text);

/* Leaves a blank line, unless nothing has been written. */
void markdown_begin_block(struct buffer *markdown);

/* A block of one line: the text, escaped, between two pieces of markup. */
void markdown_block(struct buffer *markdown, const char *before, const char *text,
		    const char *after);

/* What happened, Turn by Turn. */
void story_write(const struct session *session, struct buffer *markdown);

#endif
