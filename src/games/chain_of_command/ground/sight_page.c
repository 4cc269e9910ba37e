/* A line of sight drawn to scale, with what each feature does to it. */
#include "sight_page.h"

#include "adjutant/memory.h"
#include "preview.h"
#include "terrain.h"

enum { SHORTEST_TAPE = 10, LONGEST_TAPE = 110, MOST_CAPTIONS = SIGHT_MAX_FEATURES + 3 };

static const enum tone verdict_tones[] = {TONE_GOOD, TONE_CAUTION, TONE_BAD};

struct tape {
	int range;
	int width;
	struct mark {
		const char *glyph;
		enum tone tone;
	} marks[LONGEST_TAPE];
};

/* A row of words above or below the tape. Those placed first have the best claim to the room. */
struct captions {
	int count;
	struct caption {
		int column;
		int width;
		enum tone tone;
		char text[NAME_SIZE];
	} items[MOST_CAPTIONS];
};

/* The first and last columns are the firer's and the target's. */
static int column_of(const struct tape *tape, int distance)
{
	int along = smaller_of(distance, tape->range) * (tape->width - 3);

	return 1 + (along + tape->range / 2) / larger_of(tape->range, 1);
}

static const char *glyph_of(const struct feature *feature)
{
	static const char *const obstacles[] = {"┊", "│", "┃", "█"};
	const struct terrain *terrain = feature->terrain;

	if (feature->kind == FEATURE_FIGURES)
		return "•";
	if (!terrain)
		return feature->finding.verdict == VERDICT_BROKEN ? "▓" : "░";
	if (terrain->building)
		return "█";
	if (terrain->sight != SIGHT_CLEAR)
		return terrain->sight == SIGHT_DENSE ? "▒" : "░";
	return obstacles[terrain_screen(terrain)];
}

static void mark_feature(struct tape *tape, const struct feature *feature)
{
	enum verdict verdict = feature->finding.verdict;
	struct mark mark = {glyph_of(feature), verdict ? verdict_tones[verdict] : TONE_PLAIN};

	for (int at = column_of(tape, feature->from); at <= column_of(tape, feature->to); at++)
		tape->marks[at] = mark;
}

/* Areas go down before the narrow things that may stand in them. */
static void mark_tape(struct tape *tape, const struct sight_line *line)
{
	bool broken = line->finding.verdict == VERDICT_BROKEN;
	int end = broken ? column_of(tape, line->finding.ends_at) : tape->width;
	struct mark seen = {"━", broken ? TONE_GOOD : verdict_tones[line->finding.verdict]};

	for (int at = 0; at < tape->width; at++)
		tape->marks[at] = at <= end ? seen : (struct mark){"╌", TONE_FAINT};
	for (int i = 0; i < line->count; i++) {
		if (line->features[i].from < line->features[i].to)
			mark_feature(tape, &line->features[i]);
	}
	if (broken)
		tape->marks[end] = (struct mark){"✗", TONE_BAD};
	for (int i = 0; i < line->count; i++) {
		if (line->features[i].from == line->features[i].to)
			mark_feature(tape, &line->features[i]);
	}
	tape->marks[0] = (struct mark){"●", TONE_STRONG};
	tape->marks[tape->width - 1] = (struct mark){broken ? "○" : "●", TONE_STRONG};
}

/* Leaves it out if it would touch another. */
static void add_caption(struct captions *captions, const struct tape *tape, int column,
			enum tone tone, const char *text)
{
	struct caption caption = {.width = text_width(text), .tone = tone};
	int at = captions->count;

	caption.column = smaller_of(column, tape->width - caption.width);
	text_copy(caption.text, sizeof(caption.text), text);
	if (caption.column < 0)
		return;
	for (int i = 0; i < captions->count; i++) {
		const struct caption *other = &captions->items[i];

		if (caption.column <= other->column + other->width &&
		    other->column <= caption.column + caption.width)
			return;
	}
	for (; at > 0 && captions->items[at - 1].column > caption.column; at--)
		captions->items[at] = captions->items[at - 1];
	captions->items[at] = caption;
	captions->count++;
}

static void draw_captions(const struct captions *captions, struct view *page)
{
	int at = 0;

	view_row(page);
	for (int i = 0; i < captions->count; i++) {
		const struct caption *caption = &captions->items[i];

		view_add(page, caption->tone, "%*s%s", caption->column - at, "", caption->text);
		at = caption->column + caption->width;
	}
}

static void draw_names(const struct tape *tape, const struct sight_line *line, struct view *page)
{
	struct captions names = {0};

	for (int i = 0; i < line->count; i++)
		add_caption(&names, tape, column_of(tape, line->features[i].from), TONE_PLAIN,
			    line->features[i].name);
	add_caption(&names, tape, 0, TONE_FAINT, "firer");
	add_caption(&names, tape, tape->width, TONE_FAINT, "target");
	draw_captions(&names, page);
}

static void draw_scale(const struct tape *tape, const struct sight_line *line, struct view *page)
{
	struct captions scale = {0};

	if (line->finding.verdict == VERDICT_BROKEN) {
		int column = column_of(tape, line->finding.ends_at);
		struct phrase inches = sight_inches(line->finding.ends_at);
		int width = text_width(inches.text);

		if (column > tape->width / 2)
			add_caption(&scale, tape, column - width - 1, TONE_BAD,
				    phrase_format("%s ▲", inches.text).text);
		else
			add_caption(&scale, tape, column, TONE_BAD,
				    phrase_format("▲ %s", inches.text).text);
	}
	add_caption(&scale, tape, tape->width, TONE_FAINT, sight_inches(line->range).text);
	for (int i = 0; i < line->count; i++)
		add_caption(&scale, tape, column_of(tape, line->features[i].from), TONE_FAINT,
			    sight_place(&line->features[i]).text);
	draw_captions(&scale, page);
}

static void draw_tape(const struct sight_line *line, struct view *page)
{
	struct tape tape = {line->range, clamped(preview_width(page), SHORTEST_TAPE, LONGEST_TAPE)};

	mark_tape(&tape, line);
	draw_names(&tape, line, page);
	view_row(page);
	for (int at = 0; at < tape.width; at++)
		view_add(page, tape.marks[at].tone, "%s", tape.marks[at].glyph);
	draw_scale(&tape, line, page);
}

static void draw_verdict(const struct finding *finding, struct view *page)
{
	static const char *const headings[] = {"CLEAR", "OBSCURED", "BROKEN"};

	view_line(page, verdict_tones[finding->verdict], "%s", headings[finding->verdict]);
	if (finding->verdict == VERDICT_BROKEN)
		view_add(page, TONE_STRONG, " at %s", sight_inches(finding->ends_at).text);
	view_add(page, TONE_PLAIN, "  %s", finding->rule.text);
}

static void list_feature(const struct feature *feature, struct view *page)
{
	static const char *const signs[] = {"✓", "░", "✗"};
	enum verdict verdict = feature->finding.verdict;

	view_line(page, verdict_tones[verdict], "%s ", signs[verdict]);
	view_add(page, TONE_PLAIN, "%s %s", feature->name, sight_place(feature).text);
	view_cell(page);
	view_add(page, verdict ? TONE_PLAIN : TONE_FAINT, "%s", feature->finding.rule.text);
}

/* One to a row. */
static void add_reminders(const struct game *game, const struct sight_line *line, struct view *view)
{
	bool seen = line->finding.verdict != VERDICT_BROKEN;

	if (seen && line->reminders & REMIND_MAJOR_OBSTACLE)
		view_line(
			view, TONE_NOTICE,
			"Troops lining a major obstacle must be able to fire over or through it.");
	if (seen && line->reminders & REMIND_ARC)
		view_line(view, TONE_NOTICE,
			  "The line must be within %d° of straight out from the opening.",
			  rule_figure(game, "sight_limits", "opening-arc"));
	if (line->reminders & REMIND_AWARENESS)
		view_line(view, TONE_NOTICE,
			  "Fire for Effect also needs the firer to be aware of those inside: see "
			  "your book. %s Fire needs neither that nor sight of them.",
			  rule_setting(game, "covering_fire") ? "Covering" : "Suppressing");
}

void sight_why(const struct game *game, const struct sight_line *line, struct buffer *why)
{
	struct view reminders = {0};

	buffer_add(why, line->finding.rule.text);
	add_reminders(game, line, &reminders);
	for (int i = 0; i < reminders.count; i++) {
		buffer_add(why, " ");
		row_text(&reminders.rows[i], -1, why);
	}
	view_free(&reminders);
}

void sight_page(const struct game *game, const struct sight_line *line, struct view *page)
{
	draw_verdict(&line->finding, page);
	draw_tape(line, page);
	add_reminders(game, line, page);
	/* The verdict has said all there is to say of a lone feature. */
	for (int i = 0; line->count > 1 && i < line->count; i++)
		list_feature(&line->features[i], page);
}
