/* What the tests of the report share. */
#pragma once

#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/report.h"
#include "playing.h"

/* The Markdown, the summary at 80 columns and the web page. The caller frees it. */
static inline char *whole_report(void)
{
	struct buffer text = {0};
	struct view summary = {.width = 80};

	report_markdown(playing(), &text);
	report_summary(playing(), &summary);
	view_text(&summary, summary.width, &text);
	view_free(&summary);
	report_html(playing(), &text);
	return buffer_take(&text);
}

/* Runs of spaces count as one, so that a table's row can be written without its padding. */
static inline bool reports(const char *words)
{
	char *report = whole_report();
	char *end = report;

	for (const char *at = report; *at; at++)
		if (at[0] != ' ' || at[1] != ' ')
			*end++ = *at;
	*end = '\0';
	bool found = strstr(report, words) != NULL;

	free(report);
	return found;
}

#define reported(words) ck_assert_msg(reports(words), "no '%s' in:\n%s", words, whole_report())
#define not_reported(words) ck_assert_msg(!reports(words), "'%s' in:\n%s", words, whole_report())
