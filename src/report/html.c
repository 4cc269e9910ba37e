/* The report as one web page. The players' text is only ever an element's content, and escaped. */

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

static const char style[] =
	"body { max-width: 900px; margin: 0 auto; padding: 20px 20px 60px; color: #26241f;\n"
	"  background: #f7f3e9; font: 17px/1.5 Georgia, 'DejaVu Serif', serif;\n"
	"  word-wrap: break-word; }\n"
	"h2, h3, table, svg, .when, .number, .score, .faint {\n"
	"  font-family: 'Segoe UI', Helvetica, Arial, sans-serif; }\n"
	"h2 { margin: 44px 0 14px; padding-bottom: 5px; border-bottom: 2px solid #39432f;\n"
	"  color: #39432f; font-size: 17px; letter-spacing: 2px; text-transform: uppercase; }\n"
	"h3 { margin: 14px 0 6px; font-size: 20px; }\n"
	"p { margin: 8px 0; }\n"
	".masthead { padding: 36px 24px 30px; background: #39432f; color: #f7f3e9;\n"
	"  border-bottom: 6px solid #c9a646; text-align: center; }\n"
	".masthead h1 { margin: 0 0 6px; font-size: 46px; line-height: 1.15; }\n"
	".masthead .strong { margin-top: 16px; color: #f0d688; font-size: 25px; }\n"
	"blockquote { margin: 16px 0; padding: 6px 20px; border-left: 4px solid #c9a646;\n"
	"  background: #efe7d0; font-style: italic; }\n"
	"blockquote p { white-space: pre-wrap; }\n"
	".first { color: #1d5a96; }\n"
	".second { color: #a8431c; }\n"
	"span.first, span.second, .bad, .strong { font-weight: bold; }\n"
	".bad { color: #8f1424; }\n"
	".faint { color: #686253; font-size: 14px; }\n"
	".side { overflow-x: auto; }\n"
	".side h3 { border-bottom: 3px solid; }\n"
	".side p, table { color: #26241f; }\n"
	"table { width: 100%; margin: 0 0 16px; border-collapse: collapse; font-size: 14px; }\n"
	"th, td { padding: 4px 6px; border-bottom: 1px solid #ddd5bf; text-align: left;\n"
	"  vertical-align: baseline; }\n"
	"th { color: #686253; font-size: 12px; }\n"
	"td:first-child { font-weight: 600; }\n"
	".figure { text-align: right; white-space: nowrap; }\n"
	".figure + :not(.figure) { padding-left: 16px; }\n"
	"body > table { max-width: 560px; margin: 0 auto 16px; font-size: 17px; }\n"
	"body > table th { font-size: 15px; }\n"
	".bar { color: #b9a878; white-space: nowrap; letter-spacing: -1px; }\n"
	".scores { text-align: center; }\n"
	".score { display: inline-block; margin: 0 36px 14px; line-height: 1.2; }\n"
	".score b { display: block; font-size: 56px; }\n"
	"svg { display: block; max-width: 100%; }\n"
	"svg text { fill: #686253; font-size: 14px; text-anchor: middle; }\n"
	".band { fill: #ebe4d0; }\n"
	".grid { stroke: #d9d0b8; }\n"
	".line { fill: none; stroke: currentColor; stroke-width: 4; stroke-linejoin: round; }\n"
	".second .line { stroke-dasharray: 10 3; }\n"
	"circle { fill: currentColor; }\n"
	".flag { color: #39432f; }\n"
	".flag path { stroke: #9a927c; stroke-dasharray: 2 4; }\n"
	".flag text { fill: #fff; font-size: 12px; font-weight: bold; }\n"
	".point { margin: 10px 0 10px 38px; }\n"
	".number { float: left; width: 26px; margin-left: -38px; border-radius: 13px; color: "
	"#fff;\n"
	"  background: #39432f; font-size: 13px; line-height: 26px; text-align: center; }\n"
	".when { margin-right: 4px; color: #686253; font-size: 14px; }\n"
	".turn { margin: 18px 0; padding: 4px 22px 10px; border: 1px solid #ddd5bf;\n"
	"  background: #fffdf7; }\n"
	".turn .faint { text-align: right; }\n"
	"@media (min-width: 760px) {\n"
	"  .sides { overflow: hidden; }\n"
	"  .side { float: left; width: 48%; }\n"
	"  .side.second { float: right; }\n"
	"}\n"
	"@media (max-width: 759px) { svg { height: auto; } }\n"
	"@media print { body { background: none; } .masthead { background: none; color: #000; } "
	"}\n";

static const char platoon_style[] =
	"h4 { margin: 14px 0 2px; font: bold 16px 'Segoe UI', Helvetica, Arial, sans-serif; }\n"
	".score { margin: 0 20px 14px; }\n"
	".score b { font-size: 44px; }\n"
	"svg .name { fill: currentColor; font-weight: bold; text-anchor: start; }\n"
	"svg .value { fill: #26241f; font-size: 13px; font-weight: bold; text-anchor: start;\n"
	"  paint-order: stroke; stroke: #f7f3e9; stroke-width: 3; }\n"
	".lane { fill: none; stroke: #b9b096; }\n"
	".area { fill: currentColor; fill-opacity: 0.25; stroke: currentColor; stroke-width: 2; "
	"}\n";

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
	svg_chart(chronicle, html);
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
	buffer_format(html, "\n<style>\n%s%s</style>\n</head>\n<body>\n", style,
		      game_has_platoons(session_game(session)) ? platoon_style : "");
	sections_write(session, &format);
	buffer_add(html, "</body>\n</html>\n");
}
