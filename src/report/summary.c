/* The report for the screen: all but the story, which the log already tells. */
#include "adjutant/report.h"
#include "sections.h"

enum { USUAL_WIDTH = 76 };

struct page {
	struct view *view;
	int width;
	bool wants_gap;
};

static void add_block(struct page *page, const struct view *block, enum overflow overflow)
{
	if (page->wants_gap)
		view_row(page->view);
	view_layout(block, page->width, overflow, page->view);
	page->wants_gap = true;
}

static void add_paragraph(void *output, enum tone tone, const char *text)
{
	struct view paragraph = {0};

	view_line(&paragraph, tone, "%s", text);
	add_block(output, &paragraph, OVERFLOW_WRAP);
	view_free(&paragraph);
}

/* Rows are scarce on a screen, so what a heading heads comes straight after it. */
static void add_heading(void *output, int level, const char *text)
{
	struct page *page = output;

	add_paragraph(page, level < 3 ? TONE_HEADING : TONE_STRONG, text);
	page->wants_gap = false;
}

static void add_table(void *output, const struct view *table)
{
	struct view toned = {0};

	/* Column headings must not be mistaken for the headings above them. */
	view_append(&toned, table);
	for (int i = 0; i < toned.rows[0].count; i++)
		toned.rows[0].spans[i].tone = TONE_FAINT;
	add_block(output, &toned, OVERFLOW_WRAP);
	view_free(&toned);
}

static void add_drawing(void *output, const struct view *drawing)
{
	struct page *page = output;

	add_block(page, drawing, OVERFLOW_CLIP);
	page->wants_gap = false;
}

void report_summary(const struct session *session, struct view *view)
{
	struct page page = {view, view->width > 0 ? view->width : USUAL_WIDTH};
	const struct writer writer = {
		.output = &page,
		.table_width = page.width,
		.chart_width = page.width,
		.heading = add_heading,
		.paragraph = add_paragraph,
		.table = add_table,
		.drawing = add_drawing,
	};
	struct chronicle chronicle;

	chronicle_gather(session, &chronicle);
	section_result(&chronicle, &writer);
	section_gauge(&chronicle, &writer);
	section_losses(&chronicle, &writer);
	section_dice(&chronicle, &writer);
	chronicle_free(&chronicle);
}
