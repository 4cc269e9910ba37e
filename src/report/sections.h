/* The parts that the Markdown and the summary share, written once for both. */
#ifndef REPORT_SECTIONS_H
#define REPORT_SECTIONS_H

#include "chronicle.h"

/* How one form of the report sets out each kind of block. Every text is plain, and unescaped. */
struct writer {
	void *output;
	int table_width; /* 0 is no limit */
	int chart_width;
	void (*heading)(void *output, int level, const char *text);
	void (*paragraph)(void *output, enum tone tone, const char *text);
	void (*table)(void *output, const struct view *table); /* its first row is the headings */
	void (*drawing)(void *output, const struct view *drawing);
};

void section_result(const struct chronicle *chronicle, const struct writer *writer);
void section_gauge(const struct chronicle *chronicle, const struct writer *writer);
void section_losses(const struct chronicle *chronicle, const struct writer *writer);
void section_dice(const struct chronicle *chronicle, const struct writer *writer);

#endif
