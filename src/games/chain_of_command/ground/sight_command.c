#include "sight_command.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/json.h"
#include "adjutant/memory.h"
#include "sight_page.h"
#include "terrain.h"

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
	const struct piece *piece = piece_resolve(game, text, TRAIT_TERRAIN | TRAIT_PLACED, &error);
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
		  {ARG_TOKEN, "AT", "At, or from-to", .joiner = '@', .repeats = true},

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
