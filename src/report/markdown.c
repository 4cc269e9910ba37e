/* The report in Markdown, with its tables lined up so that it reads well as plain text too. */
#include "markdown.h"

#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/report.h"
#include "sections.h"

/* The chart fits a blog's column without scrolling. */
enum { CHART_WIDTH = 66, NARROWEST_COLUMN = 3 };

struct column {
	int width;
	bool has_words; /* and so lines up on the left */
};

static void add_heading(void *markdown, int level, const char *text)
{
	markdown_block(markdown, phrase_format("%.*s ", level, "###").text, text, "");
}

static void add_paragraph(void *markdown, enum tone tone, const char *text)
{
	const char *emphasis = tone == TONE_STRONG ? "**" : "";

	markdown_block(markdown, emphasis, text, emphasis);
}

static void escape_cell(const struct row *row, int cell, struct buffer *escaped)
{
	struct buffer text = {0};

	row_text(row, cell, &text);
	markdown_escape(escaped, buffer_text(&text));
	buffer_free(&text);
}

static bool has_words(const struct row *row, int cell)
{
	struct buffer text = {0};

	row_text(row, cell, &text);
	bool found = strspn(buffer_text(&text), "0123456789 .+-<>%") < text.length;

	buffer_free(&text);
	return found;
}

static struct column measure_column(const struct view *table, int cell)
{
	struct column column = {NARROWEST_COLUMN, cell == 0};

	for (int i = 0; i < table->count; i++) {
		struct buffer escaped = {0};

		escape_cell(&table->rows[i], cell, &escaped);
		column.width = larger_of(column.width, text_width(buffer_text(&escaped)));
		column.has_words |= i > 0 && has_words(&table->rows[i], cell);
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

static void add_table(void *markdown, const struct view *table)
{
	struct column columns[VIEW_MAX_CELLS] = {0};
	int count = table->rows[0].last_cell + 1;

	for (int cell = 0; cell < count; cell++)
		columns[cell] = measure_column(table, cell);
	markdown_begin_block(markdown);
	add_row(markdown, &table->rows[0], columns, count);
	for (int cell = 0; cell < count; cell++) {
		buffer_add(markdown, "| ");
		buffer_repeat(markdown, "-", columns[cell].width - 1);
		buffer_add(markdown, columns[cell].has_words ? "- " : ": ");
	}
	buffer_add(markdown, "|\n");
	for (int i = 1; i < table->count; i++)
		add_row(markdown, &table->rows[i], columns, count);
}

/* Nothing can be escaped inside a fence, which is why a drawing has no names in it. */
static void add_drawing(void *markdown, const struct view *drawing)
{
	markdown_begin_block(markdown);
	buffer_add(markdown, "```text\n");
	view_text(drawing, drawing->width, markdown);
	buffer_add(markdown, "```\n");
}

static void add_briefing(const char *briefing, struct buffer *markdown)
{
	struct view lines = {0};

	view_paragraphs(&lines, TONE_PLAIN, briefing);
	if (lines.count > 0)
		markdown_begin_block(markdown);
	for (int i = 0; i < lines.count; i++) {
		buffer_add(markdown, lines.rows[i].count > 0 ? "> " : ">");
		escape_cell(&lines.rows[i], 0, markdown);
		buffer_add_char(markdown, '\n');
	}
	view_free(&lines);
}

void report_markdown(const struct session *session, struct buffer *markdown)
{
	const struct writer writer = {
		.output = markdown,
		.chart_width = CHART_WIDTH,
		.heading = add_heading,
		.paragraph = add_paragraph,
		.table = add_table,
		.drawing = add_drawing,
	};
	struct chronicle chronicle;

	chronicle_gather(session, &chronicle);
	section_result(&chronicle, &writer);
	add_briefing(chronicle.game->setup->briefing, markdown);
	section_gauge(&chronicle, &writer);
	section_losses(&chronicle, &writer);
	story_write(session, markdown);
	section_dice(&chronicle, &writer);
	chronicle_free(&chronicle);
}
