#include "terrain.h"

#include "../rules/tables.h"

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
			    rule_figure(game, "sight_limits", "minor-obstacles"));
		break;
	case OBSTACLE_MEDIUM:
		buffer_list(words, ", ", "sight reaches %d\" past it",
			    rule_figure(game, "sight_limits", "past-medium-obstacle"));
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
			    rule_value(game, "area_sight", density, AREA_ACROSS),
			    rule_value(game, "area_sight", density, AREA_WITHIN));
	add_screen(game, terrain, &words);
	return phrase_take(&words);
}
