/* The report as one web page. The players' text is only ever an element's content, and escaped. */

#include "adjutant/load.h"
#include "adjutant/piece.h"
#include "adjutant/report.h"
#include "escape.h"
#include "sections.h"
#include "svg.h"

/* Two tables stand side by side, so each is given the room of a narrow screen. */
enum { TABLE_WIDTH = 48 };

/* The policy has the browser refuse scripts and other files, should any ever get into the page. */
static const char head[] = "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
			   "<meta name=\"viewport\" content=\"width=device-width\">\n"
			   "<meta http-equiv=\"Content-Security-Policy\" "
			   "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n";

/* The build compiles these in, in the order of their names. */
enum { PLATOONS_CSS, REPORT_CSS };
extern const struct builtin report_styles[];

/* `class` may be NULL. */
static void add_element(struct buffer *html, const char *tag, const char *class, const char *text)
{
	buffer_format(html, "<%s", tag);
	if (class)
		buffer_format(html, " class=\"%s\"", class);
	buffer_add_char(html, '>');
	html_escape(html, text);
	buffer_format(html, "</%s>", tag);
}

static const char *class_of(enum tone tone)
{
	static const char *const classes[TONE_COUNT] = {
		[TONE_FAINT] = "faint",
		[TONE_STRONG] = "strong",
		[TONE_BAD] = "bad",
		[TONE_NOTICE] = "bar",
	};

	if (tone == side_tone(FIRST_SIDE))
		return "first";
	return tone == side_tone(SECOND_SIDE) ? "second" : classes[tone];
}

static void add_cell(struct buffer *html, const struct row *row, int cell)
{
	for (int i = 0; i < row->count; i++) {
		const struct span *span = &row->spans[i];

		if (span->cell == cell && class_of(span->tone))
			add_element(html, "span", class_of(span->tone), span->text);
		else if (span->cell == cell)
			html_escape(html, span->text);
	}
}

static void add_heading(void *html, int level, const char *text)
{
	add_element(html, phrase_format("h%d", level).text, NULL, text);
	buffer_add_char(html, '\n');
}

static void add_paragraph(void *html, enum tone tone, const char *text)
{
	add_element(html, "p", class_of(tone), text);
	buffer_add_char(html, '\n');
}

static void add_columns(void *html, const struct view *view)
{
	bool has_figures[VIEW_MAX_CELLS] = {0};
	int count = view->rows[0].last_cell + 1;

	for (int cell = 0; cell < count; cell++)
		has_figures[cell] = sections_has_figures(view, cell);
	buffer_add(html, "<table>\n");
	for (int i = 0; i < view->count; i++) {
		const char *tag = i == 0 ? "th" : "td";

		buffer_add(html, "<tr>");
		for (int cell = 0; cell < count; cell++) {
			buffer_format(html, "<%s%s>", tag,
				      has_figures[cell] ? " class=\"figure\"" : "");
			add_cell(html, &view->rows[i], cell);
			buffer_format(html, "</%s>", tag);
		}
		buffer_add(html, "</tr>\n");
	}
	buffer_add(html, "</table>\n");
}

/* With no platoons, the scores are the chart's key as well. */
enum { WIDE_CHART = 900, NARROW_CHART = 340 };

static void add_chart(void *html, const struct chronicle *chronicle)
{
	const struct game *game = chronicle->game;
	const struct reading *last = &chronicle->readings[chronicle->reading_count - 1];
	bool has_platoons = game_has_platoons(game);
	int side_so_far = FIRST_SIDE;

	buffer_add(html, "<div class=\"scores\">\n");
	for (int i = 0; i < chronicle->force_count; i++) {
		const struct piece *force = chronicle->forces[i];
		int side = piece_side(game, force);

		if (has_platoons && side != side_so_far)
			buffer_add(html, "<br>\n");
		side_so_far = side;
		buffer_format(html, "<div class=\"score %s\"><b>%d</b>", class_of(side_tone(side)),
			      last->gauge[i]);
		if (!has_platoons)
			buffer_add(html, side == FIRST_SIDE ? "━━ " : "╍╍ ");
		html_escape(html, force_name(game, force->ref).text);
		buffer_format(html, "%sfrom %d</div>\n", has_platoons ? "<br>" : ", ",
			      chronicle->readings[0].gauge[i]);
	}
	buffer_add(html, "</div>\n");
	/* A wide chart that was shrunk to fit a phone could not be read, so the styles choose one.
	 */
	svg_chart(chronicle, WIDE_CHART, "wide", html);
	svg_chart(chronicle, NARROW_CHART, "narrow", html);
}

static void add_passage(void *html, const struct passage *passage)
{
	if (passage->number > 0)
		buffer_format(html, "<p class=\"point\"><b class=\"number\">%d</b> ",
			      passage->number);
	else
		buffer_add(html, "<p>");
	if (*passage->title.text) {
		add_element(html, "b", "when", passage->title.text);
		buffer_add_char(html, ' ');
	}
	add_cell(html, passage->text.rows, 0);
	buffer_add(html, "</p>\n");
}

static void add_quotation(void *html, const struct view *lines)
{
	buffer_add(html, "<blockquote><p>");
	for (int i = 0; i < lines->count; i++) {
		if (lines->rows[i].count == 0)
			buffer_add(html, "</p><p>");
		else if (i > 0 && lines->rows[i - 1].count > 0)
			buffer_add(html, "<br>");
		add_cell(html, &lines->rows[i], 0);
	}
	buffer_add(html, "</p></blockquote>\n");
}

static void begin_part(void *html, enum part part)
{
	static const char *const classes[] = {
		[PART_MASTHEAD] = "masthead",
		[PART_BOTH_SIDES] = "sides",
		[PART_FIRST_SIDE] = "side first",
		[PART_SECOND_SIDE] = "side second",
		[PART_TURN] = "turn",
		[PART_CAMPAIGN] = "turn", /* the same card suits it */
	};

	buffer_format(html, "<div class=\"%s\">\n", classes[part]);
}

static void end_part(void *html)
{
	buffer_add(html, "</div>\n");
}

void report_html(const struct session *session, struct buffer *html)
{
	const struct report_format format = {
		.output = html,
		.width = TABLE_WIDTH,
		.heading = add_heading,
		.paragraph = add_paragraph,
		.columns = add_columns,
		.chart = add_chart,
		.passage = add_passage,
		.quotation = add_quotation,
		.begin_part = begin_part,
		.end_part = end_part,
	};

	buffer_add(html, head);
	add_element(html, "title", NULL, session_game(session)->setup->title);
	buffer_format(
		html, "\n<style>\n%s%s</style>\n</head>\n<body>\n", report_styles[REPORT_CSS].text,
		game_has_platoons(session_game(session)) ? report_styles[PLATOONS_CSS].text : "");
	sections_write(session, &format);
	buffer_add(html, "</body>\n</html>\n");
}
