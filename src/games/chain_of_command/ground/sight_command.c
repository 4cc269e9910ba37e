/* The `sight` command: reading a range and the features along it. */
#include <stdlib.h>
#include <string.h>

#include "adjutant/json.h"
#include "adjutant/memory.h"
#include "commands.h"
#include "preview.h"
#include "sight.h"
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
	if (page->flows)
		view_line(page, TONE_PLAIN, "%s", finding->rule.text);
	else
		view_add(page, TONE_PLAIN, "  %s", finding->rule.text);
}

static void list_feature(const struct feature *feature, struct view *page)
{
	static const char *const signs[] = {"✓", "░", "✗"};
	enum verdict verdict = feature->finding.verdict;

	view_row(page);
	if (!page->flows)
		view_add(page, verdict_tones[verdict], "%s ", signs[verdict]);
	view_add(page, page->flows ? verdict_tones[verdict] : TONE_PLAIN, "%s %s", feature->name,
		 sight_place(feature).text);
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

/* The verdict's rule, and then each reminder. */
static void sight_why(const struct game *game, const struct sight_line *line, struct buffer *why)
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

static void sight_page(const struct game *game, const struct sight_line *line, struct view *page)
{
	draw_verdict(&line->finding, page);
	if (!page->flows)
		draw_tape(line, page);
	add_reminders(game, line, page);
	/* The verdict has said all there is to say of a lone feature. */
	for (int i = 0; line->count > 1 && i < line->count; i++)
		list_feature(&line->features[i], page);
}

enum { LONGEST = 999 * INCH };

static const char *const vantage_words[] = {"ground", "upper", "turret", NULL};
static const char *const aboard_words[] = {"", "transport", "carrier", "tank", NULL};

/* What may be named without having been recorded, and the table piece that counts as the same. */
static const struct loose_feature {
	const char *word;
	const char *name;
	enum feature_kind kind;
	int piece_kind;
	const char *note;
} screens[] = {
	{"figures", "Figures", FEATURE_FIGURES, 0, "friend or foe; they break sight"},
	{"smoke", "Smoke", FEATURE_SMOKE, KIND_SMOKE, "grenades, a collapsed building; obscures"},
	{"fire-smoke", "Fire smoke", FEATURE_BLOCK, KIND_FIRE_SMOKE, "breaks sight"},
	{"barrage", "Barrage", FEATURE_BARRAGE, KIND_BARRAGE, "of smoke"},
	{"bombardment", "Bombardment", FEATURE_BLOCK, KIND_BOMBARDMENT, "breaks sight"},
	{"thick-smoke", "Thick smoke", FEATURE_BLOCK, 0, "any other that your book says blocks"},
};

static bool is_digit(char byte)
{
	return byte >= '0' && byte <= '9';
}

/* Reads inches to three decimal places, and any inch mark. Returns what follows, or NULL. */
static const char *read_distance(const char *text, int *distance)
{
	int digits = 0;

	*distance = 0;
	for (; is_digit(*text) && *distance <= LONGEST; text++, digits++)
		*distance = *distance * 10 + (*text - '0') * INCH;
	if (*text == '.') {
		text++;
		for (int worth = INCH / 10; worth > 0 && is_digit(*text); worth /= 10, digits++)
			*distance += (*text++ - '0') * worth;
	}
	if (digits == 0 || *distance > LONGEST)
		return NULL;
	return *text == '"' ? text + 1 : text;
}

static bool read_range(struct game *game, const char *text, int *range)
{
	const char *rest = read_distance(text, range);

	if (!rest || *rest)
		return game_refuse(game, "'%s' is not a range; give 0 to 999 inches, such as 12.5",
				   phrase_excerpt(text).text);
	return true;
}

static const struct loose_feature *screen_named(const char *word)
{
	for (int i = 0; i < COUNT_OF(screens) && !strchr(word, '/'); i++) {
		if (text_same_name(word, screens[i].word))
			return &screens[i];
	}
	return NULL;
}

static bool read_name(struct game *game, const char *text, struct feature *feature)
{
	struct phrase error;
	const struct piece *piece = piece_resolve(game, text, TRAIT_TERRAIN | TRAIT_EFFECT, &error);
	const struct loose_feature *screen = screen_named(text);

	if (screen) {
		*feature = (struct feature){.kind = screen->kind, .name = screen->name};
		return true;
	}
	if (!piece)
		return game_refuse(game,
				   "%s. A feature may also be figures, smoke, fire-smoke, "
				   "barrage, bombardment or thick-smoke",
				   error.text);
	*feature = (struct feature){.name = piece->name};
	if (piece_is(game, piece, TRAIT_TERRAIN)) {
		feature->terrain = coc_terrain(piece);
		return true;
	}
	for (int i = 0; i < COUNT_OF(screens); i++) {
		feature->kind = screens[i].kind;
		if (screens[i].piece_kind == piece->kind)
			return true;
	}
	return game_refuse(game, "%s has no place on a line of sight; leave it out", piece->name);
}

static bool is_only_area(const struct terrain *terrain)
{
	return terrain && terrain->sight != SIGHT_CLEAR && !terrain->building &&
	       terrain_screen(terrain) == OBSTACLE_NONE;
}

static bool read_place(struct game *game, const char *text, int range, struct feature *feature)
{
	const char *rest = read_distance(text, &feature->from);
	bool has_depth = rest && *rest == '-';

	feature->to = feature->from;
	if (has_depth)
		rest = read_distance(rest + 1, &feature->to);
	if (!rest || *rest || feature->to < feature->from)
		return game_refuse(game,
				   "'%s' is no place for %s; give inches from the firer, "
				   "as 10 or 10-13.5",
				   phrase_excerpt(text).text, feature->name);
	if (feature->from > range)
		return game_refuse(game, "%s at %s is beyond the target at %s; leave it out",
				   feature->name, sight_place(feature).text,
				   sight_inches(range).text);
	/* At either end of the line, one distance can only mean its edge. */
	if (!has_depth && is_only_area(feature->terrain) && feature->from > 0 &&
	    feature->from < range)
		return game_refuse(game,
				   "%s is an area; say where the line enters and leaves it, "
				   "as 10-16",
				   feature->name);
	return true;
}

static void add_in_order(struct sight_line *line, const struct feature *feature)
{
	int at = line->count++;

	for (; at > 0 && line->features[at - 1].from > feature->from; at--)
		line->features[at] = line->features[at - 1];
	line->features[at] = *feature;
}

static bool read_line(struct game *game, const struct args *args, struct sight_line *line)
{
	line->angle = arg_given(args, "angle") ? arg_number(args, "angle") : SIGHT_NO_ANGLE;
	line->from = (enum vantage)arg_number(args, "from");
	line->aboard = (enum aboard)arg_number(args, "aboard");
	line->exposed = arg_given(args, "exposed");
	if (!read_range(game, arg_text(args, "RANGE"), &line->range))
		return false;
	if (args->round_count > SIGHT_MAX_FEATURES)
		return game_refuse(game, "too many features; the most is %d", SIGHT_MAX_FEATURES);
	for (int i = 0; i < args->round_count; i++) {
		struct feature feature = {0};

		if (!read_name(game, round_text(args, i, "FEATURE"), &feature) ||
		    !read_place(game, round_text(args, i, "AT"), line->range, &feature))
			return false;
		add_in_order(line, &feature);
	}
	return true;
}

static void report(struct game *game, const struct sight_line *line)
{
	struct buffer why = {0};

	sight_why(game, line, &why);
	json_text(&game->outcome->result, "sight", sight_verdict_words[line->finding.verdict]);
	json_text(&game->outcome->result, "why", buffer_text(&why));
	buffer_free(&why);
	sight_page(game, line, &game->outcome->page);
}

static bool run_sight(struct game *game, const struct args *args)
{
	struct sight_line *line = memory_new(sizeof(*line));
	bool sound = read_line(game, args, line);

	if (sound) {
		sight_judge(game, line);
		report(game, line);
	}
	free(line);
	return sound;
}

/* Its id will do, unless something else on a line of sight has the same. */
static struct phrase shortest_name(const struct game *game, const struct piece *feature)
{
	bool shared = screen_named(feature->id) ||
		      piece_find(game, phrase_format("table/%s", feature->id).text);

	return shared ? piece_path(game, feature) : phrase_format("%s", feature->id);
}

static void feature_choices(const struct game *game, const struct args *args,
			    struct choices *choices)
{
	FOR_PIECES (feature, game, 0, TRAIT_TERRAIN) {
		struct phrase words = terrain_sight_words(game, coc_terrain(feature));

		choices_add(choices, shortest_name(game, feature).text, feature->name,
			    *words.text ? words.text : "does not affect sight")
			->piece = feature->ref;
	}
	for (int i = 0; i < COUNT_OF(screens); i++)
		choices_add(choices, screens[i].word, screens[i].name, screens[i].note);
}

const struct command sight_commands[] = {
	{"sight", "Line of sight",
	 "Judges a line measured from the firer, in inches, and says why.",
	 COMMAND_QUERY | COMMAND_REVIEW,
	 .args = {{ARG_TOKEN, "RANGE", "Range, inches"},
		  {ARG_TOKEN, "FEATURE", "On the line", .optional = true, .repeats = true,
		   .choices = feature_choices},
		  {ARG_TOKEN, "AT", "Inches, as 6 or 6-9", .joiner = '@', .repeats = true},

		  {ARG_WORD, "HEIGHT", "Seen from", "from", .optional = true,
		   .words = vantage_words},
		  {ARG_WORD, "VEHICLE", "Target aboard", "aboard", .optional = true,
		   .words = aboard_words},
		  {ARG_SWITCH, "exposed", "Exposed at a gun"},
		  {ARG_NUMBER, "DEGREES", "Angle at opening", "angle", .optional = true,
		   .most = 180}},
	 .run = run_sight},
	{0},
};
