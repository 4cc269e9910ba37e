/* The report for the screen. It leaves out what the log and the rosters already show. */
#include "adjutant/report.h"
#include "sections.h"

enum { USUAL_WIDTH = 76 };

struct summary {
	struct view *view;
	int width;
	bool wants_gap;
};

static void add_block(struct summary *summary, const struct view *block, enum overflow overflow)
{
	if (summary->wants_gap)
		view_row(summary->view);
	view_layout(block, summary->width, overflow, summary->view);
	summary->wants_gap = true;
}

static void add_text(struct summary *summary, enum tone tone, const char *text)
{
	struct view paragraph = {0};

	view_line(&paragraph, tone, "%s", text);
	add_block(summary, &paragraph, OVERFLOW_WRAP);
	view_free(&paragraph);
}

/* No blank row comes before the result, so that the chart and its key fit on 24 rows. */
static void add_paragraph(void *output, enum tone tone, const char *text)
{
	struct summary *summary = output;

	summary->wants_gap &= tone != TONE_STRONG;
	add_text(summary, tone, text);
}

/* A screen has few rows, so no blank row follows a heading. */
static void add_heading(void *output, int level, const char *text)
{
	struct summary *summary = output;

	add_text(summary, level < 3 ? TONE_HEADING : level == 3 ? TONE_STRONG : TONE_NOTICE, text);
	summary->wants_gap = false;
}

static void add_columns(void *output, const struct view *view)
{
	struct view toned = {0};

	/* Column headings are made faint, to tell them from the headings of sections. */
	view_append(&toned, view);
	for (int i = 0; i < toned.rows[0].count; i++)
		toned.rows[0].spans[i].tone = TONE_FAINT;
	add_block(output, &toned, OVERFLOW_WRAP);
	view_free(&toned);
}

static void add_chart(void *output, const struct chronicle *chronicle)
{
	struct summary *summary = output;
	struct view view = {.width = summary->width};
	bool has_platoons = game_has_platoons(chronicle->game);

	(has_platoons ? strips_draw : chart_draw)(chronicle, &view);
	add_block(summary, &view, OVERFLOW_CLIP);
	view_free(&view);
	if (has_platoons)
		return;
	summary->wants_gap = false;
	chart_key(chronicle, &view);
	add_columns(summary, &view);
	view_free(&view);
}

static void add_passage(void *output, const struct passage *passage)
{
	struct summary *summary = output;
	struct view view = {0};

	view_line(&view, TONE_FAINT, "%2d", passage->number);
	view_cell(&view);
	view_add(&view, TONE_STRONG, "%s. ", passage->title.text);
	view_append_spans(&view, passage->text.rows);
	summary->wants_gap = false;
	add_block(summary, &view, OVERFLOW_WRAP);
	view_free(&view);
}

void report_summary(const struct session *session, struct view *view)
{
	struct summary summary = {view, view->width > 0 ? view->width : USUAL_WIDTH};
	const struct report_format format = {
		.output = &summary,
		.width = summary.width,
		.is_brief = true,
		.heading = add_heading,
		.paragraph = add_paragraph,
		.columns = add_columns,
		.chart = add_chart,
		.passage = add_passage,
	};

	sections_write(session, &format);
}
