/* Terrain features in plain words, and the panel that lists them. */
#include "ground.h"

enum { WIDE_PANEL = 100 };

enum obstacle terrain_obstacle(const struct terrain *terrain)
{
	if (terrain->stream != STREAM_NONE && terrain->obstacle == OBSTACLE_NONE)
		return OBSTACLE_MINOR;
	return (enum obstacle)terrain->obstacle;
}

enum obstacle terrain_screen(const struct terrain *terrain)
{
	if (terrain->see_through || terrain->stream != STREAM_NONE)
		return OBSTACLE_NONE;
	return (enum obstacle)terrain->obstacle;
}

static void add_obstacle(const struct terrain *terrain, struct buffer *words)
{
	static const char *const heights[] = {"", "waist high", "up to head high",
					      "over head high"};
	enum obstacle obstacle = terrain_obstacle(terrain);

	if (terrain->stream == STREAM_DEEP)
		buffer_list(words, ", ", "deep stream (needs a bridge)");
	else if (terrain->stream != STREAM_NONE)
		buffer_list(words, ", ", "%s obstacle (%s-deep stream)",
			    coc_obstacle_words[obstacle], coc_stream_words[terrain->stream]);
	else if (obstacle != OBSTACLE_NONE)
		buffer_list(words, ", ", "%s obstacle (%s)", coc_obstacle_words[obstacle],
			    heights[obstacle]);
}

struct phrase terrain_going_words(const struct terrain *terrain)
{
	static const char *const goings[] = {"", "broken ground (slows a little)",
					     "rough ground (slows a lot)", "heavy going (a crawl)"};
	struct buffer words = {0};

	buffer_add(&words, goings[terrain->ground]);
	if (terrain->soft)
		buffer_list(&words, ", ", "soft (vehicles may stick)");
	add_obstacle(terrain, &words);
	return phrase_take(&words);
}

static void add_screen(const struct game *game, const struct terrain *terrain, struct buffer *words)
{
	switch (terrain_screen(terrain)) {
	case OBSTACLE_NONE:
		break;
	case OBSTACLE_MINOR:
		buffer_list(words, ", ", "%d like it break sight",
			    rule_value(game, "sight_limits", "minor-obstacles", 0));
		break;
	case OBSTACLE_MEDIUM:
		buffer_list(words, ", ", "sight reaches %d\" past it",
			    rule_value(game, "sight_limits", "past-medium-obstacle", 0));
		break;
	case OBSTACLE_MAJOR:
		buffer_list(words, ", ", "breaks sight");
		break;
	}
}

struct phrase terrain_sight_words(const struct game *game, const struct terrain *terrain)
{
	const char *density = coc_sight_words[terrain->sight];
	struct buffer words = {0};

	if (terrain->building)
		buffer_add(&words, "sight only at its openings");
	if (terrain->sight != SIGHT_CLEAR)
		buffer_list(&words, ", ", "sight %d\" in or out, %d\" within",
			    rule_value(game, "area_sight", density, 0),
			    rule_value(game, "area_sight", density, 1));
	add_screen(game, terrain, &words);
	return phrase_take(&words);
}

static struct phrase cover_words(const struct terrain *terrain)
{
	const char *proviso = terrain->only_if_still ? " if still" : "";

	if (terrain->cover == COVER_BUNKER)
		return phrase_format("bunker%s", proviso);
	if (terrain->cover <= COVER_NONE)
		return phrase_format("no cover");
	return phrase_format("%s cover%s", coc_cover_words[terrain->cover], proviso);
}

/* Cover has a column of its own only where that leaves room for the rest. */
static bool has_cover_column(const struct view *view)
{
	return view->width == 0 || view->width >= WIDE_PANEL;
}

static void show_nature(const struct game *game, const struct terrain *terrain, struct view *view)
{
	struct phrase going = terrain_going_words(terrain);
	struct phrase sight = terrain_sight_words(game, terrain);

	if (terrain->building)
		going = phrase_format("building%s%s", *going.text ? ", " : "", going.text);
	view_add(view, terrain->cover > COVER_NONE ? TONE_GOOD : TONE_FAINT, "%s",
		 cover_words(terrain).text);
	if (has_cover_column(view))
		view_cell(view);
	else
		view_add(view, TONE_PLAIN, " · ");
	view_add(view, TONE_PLAIN, "%s · %s%s", *going.text ? going.text : "open ground",
		 *sight.text ? sight.text : "sight clear", terrain->flammable ? " · can burn" : "");
}

static void begin_detail(struct view *view)
{
	view_row(view);
	view_cell(view);
	if (has_cover_column(view))
		view_cell(view);
}

static void show_state(const struct game *game, const struct piece *feature, struct view *view)
{
	static const enum coc_marker states[] = {MARKER_UNSTABLE, MARKER_COLLAPSING};

	for (int i = 0; i < COUNT_OF(states); i++) {
		if (!feature->markers[states[i]])
			continue;
		begin_detail(view);
		view_add(view, TONE_WARNING, "%s", marker_label(game, (int)states[i]));
		view_add(view, TONE_NOTICE, ": teams in it test at the Turn End");
	}
}

static void show_occupants(const struct game *game, const struct piece *feature, struct view *view)
{
	int count = 0;

	FOR_STANDING (troops, game, 0, TRAIT_TROOPS) {
		if (troops->in != feature->ref)
			continue;
		if (count == 0)
			begin_detail(view);
		view_add(view, TONE_NOTICE, "%s", count++ == 0 ? "In it: " : ", ");
		view_add(view, TONE_STRONG, "%s", piece_label(game, troops).text);
	}
}

void terrain_panel(const struct game *game, struct view *view)
{
	if (!piece_next(game, NULL, 0, TRAIT_TERRAIN))
		view_line(view, TONE_FAINT,
			  "No terrain is listed. Name some in the scenario, or use `add terrain`.");
	FOR_PIECES (feature, game, 0, TRAIT_TERRAIN) {
		view_row(view);
		piece_show(view, feature, TONE_STRONG, feature->name);
		view_cell(view);
		show_nature(game, coc_terrain(feature), view);
		show_state(game, feature, view);
		show_occupants(game, feature, view);
	}
}
