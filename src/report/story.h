/*
 * What happened, Turn by Turn, in Markdown: one list item for each command, made of its log lines.
 * The log is public and the items are not numbered, so a secret command leaves no trace.
 */
#pragma once

#include "adjutant/session.h"

/* `markdown` is a buffer. */
void story_write(void *markdown, const struct session *session);
