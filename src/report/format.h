/* What the sections of the report need of Markdown, HTML and the screen. */
#pragma once

#include "prose.h"

/* Runs of blocks that a format may set apart. The two sides are within PART_BOTH_SIDES. */
enum part {
	PART_MASTHEAD,
	PART_BOTH_SIDES,
	PART_FIRST_SIDE,
	PART_SECOND_SIDE,
	PART_TURN,
	PART_CAMPAIGN
};

/* How one format sets out each kind of block. All text is given to it unescaped. */
struct report_format {
	void *output;
	int width;     /* that a table of dice should fit; 0 is no limit */
	bool is_brief; /* no briefing, order of battle, Turns or survivors; and so no quotations */
	void (*heading)(void *output, int level, const char *text);
	void (*paragraph)(void *output, enum tone tone, const char *text);
	void (*columns)(void *output, const struct view *view); /* its first row is the headings */
	void (*chart)(void *output, const struct chronicle *chronicle);
	void (*passage)(void *output, const struct passage *passage);
	/* The players' own lines, with a blank row between paragraphs. */
	void (*quotation)(void *output, const struct view *lines);
	/* These two may be NULL. */
	void (*begin_part)(void *output, enum part part);
	void (*end_part)(void *output);
};
