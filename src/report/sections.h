/* The sections of the report, written once for Markdown, HTML and the screen. */
#pragma once

#include "format.h"

void sections_write(const struct session *session, const struct report_format *format);
/* Whether a column of a table holds figures, which are aligned right, and not words. */
bool sections_has_figures(const struct view *table, int cell);
