/* The sections of the report, written once for both the Markdown and the on-screen summary. */
#pragma once

#include "adjutant/session.h"

/* How one format sets out each kind of block. All text is given to it unescaped. */
struct report_format {
	void *output;
	int width; /* for columns; 0 is no limit */
	int chart_width;
	void (*heading)(void *output, int level, const char *text);
	void (*paragraph)(void *output, enum tone tone, const char *text);
	void (*columns)(void *output, const struct view *view); /* its first row is the headings */
	void (*drawing)(void *output, const struct view *drawing);
	/* If these are NULL, their sections are left out. */
	void (*briefing)(void *output, const char *briefing);
	void (*story)(void *output, const struct session *session);
};

void sections_write(const struct session *session, const struct report_format *format);
