/* The report in Markdown, with its columns lined up so that it reads well as plain text too. */
#include "adjutant/memory.h"
#include "adjutant/report.h"
#include "escape.h"
#include "sections.h"

/* The chart fits a blog's column without scrolling. */
enum { CHART_WIDTH = 66, NARROWEST_COLUMN = 3 };

struct column {
	int width;
	bool has_words; /* words are aligned left, and figures right */
};

static void add_heading(void *markdown, int level, const char *text)
{
	markdown_block(markdown, phrase_format("%.*s ", level, "####").text, text, "");
}

static void add_paragraph(void *markdown, enum tone tone, const char *text)
{
	const char *emphasis = tone == TONE_STRONG ? "**" : "";

	if (tone == TONE_FAINT)
		emphasis = "*";
	markdown_block(markdown, emphasis, text, emphasis);
}

static void escape_cell(const struct row *row, int cell, struct buffer *escaped)
{
	struct buffer text = {0};

	row_text(row, cell, &text);
	markdown_escape(escaped, buffer_text(&text));
	buffer_free(&text);
}

static struct column measure_column(const struct view *view, int cell)
{
	struct column column = {NARROWEST_COLUMN, !sections_has_figures(view, cell)};

	for (int i = 0; i < view->count; i++) {
		struct buffer escaped = {0};

		escape_cell(&view->rows[i], cell, &escaped);
		column.width = larger_of(column.width, text_width(buffer_text(&escaped)));
		buffer_free(&escaped);
	}
	return column;
}

static void add_row(struct buffer *markdown, const struct row *row, const struct column *columns,
		    int count)
{
	for (int cell = 0; cell < count; cell++) {
		struct buffer escaped = {0};

		escape_cell(row, cell, &escaped);
		int spare = columns[cell].width - text_width(buffer_text(&escaped));
		int before = columns[cell].has_words ? 0 : spare;

		buffer_format(markdown, "| %*s%s%*s ", before, "", buffer_text(&escaped),
			      spare - before, "");
		buffer_free(&escaped);
	}
	buffer_add(markdown, "|\n");
}

static void add_columns(void *markdown, const struct view *view)
{
	struct column columns[VIEW_MAX_CELLS] = {0};
	int count = view->rows[0].last_cell + 1;

	for (int cell = 0; cell < count; cell++)
		columns[cell] = measure_column(view, cell);
	markdown_begin_block(markdown);
	add_row(markdown, &view->rows[0], columns, count);
	for (int cell = 0; cell < count; cell++) {
		buffer_add(markdown, "| ");
		buffer_repeat(markdown, "-", columns[cell].width - 1);
		buffer_add(markdown, columns[cell].has_words ? "- " : ": ");
	}
	buffer_add(markdown, "|\n");
	for (int i = 1; i < view->count; i++)
		add_row(markdown, &view->rows[i], columns, count);
}

/* Nothing can be escaped inside a code fence, so the players' names go in the key. */
static void add_chart(void *markdown, const struct chronicle *chronicle)
{
	struct view view = {.width = CHART_WIDTH};
	bool has_platoons = game_has_platoons(chronicle->game);

	(has_platoons ? strips_draw : chart_draw)(chronicle, &view);
	markdown_begin_block(markdown);
	buffer_add(markdown, "```text\n");
	view_text(&view, view.width, markdown);
	buffer_add(markdown, "```\n");
	view_free(&view);
	if (has_platoons)
		return;
	chart_key(chronicle, &view);
	add_columns(markdown, &view);
	view_free(&view);
}

static void add_quotation(void *markdown, const struct view *lines)
{
	markdown_begin_block(markdown);
	for (int i = 0; i < lines->count; i++) {
		bool has_words = lines->rows[i].count > 0;
		bool runs_on = has_words && i + 1 < lines->count && lines->rows[i + 1].count > 0;

		buffer_add(markdown, has_words ? "> " : ">");
		escape_cell(&lines->rows[i], 0, markdown);
		/* Without two spaces at its end, a line would be joined to the next. */
		buffer_add(markdown, runs_on ? "  \n" : "\n");
	}
}

static void add_passage(void *markdown, const struct passage *passage)
{
	if (passage->number <= 1)
		markdown_begin_block(markdown);
	if (passage->number > 0)
		buffer_format(markdown, "%d. ", passage->number);
	if (*passage->title.text) {
		buffer_add(markdown, "**");
		markdown_escape(markdown, passage->title.text);
		buffer_add(markdown, ".** ");
	}
	escape_cell(passage->text.rows, 0, markdown);
	buffer_add_char(markdown, '\n');
}

void report_markdown(const struct session *session, struct buffer *markdown)
{
	const struct report_format format = {
		.output = markdown,
		.heading = add_heading,
		.paragraph = add_paragraph,
		.columns = add_columns,
		.chart = add_chart,
		.passage = add_passage,
		.quotation = add_quotation,
	};

	sections_write(session, &format);
}
