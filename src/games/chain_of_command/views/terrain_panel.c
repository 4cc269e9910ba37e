/* The list of terrain features, for the players to agree. */
#include "../ground/terrain.h"
#include "adjutant/marker.h"
#include "adjutant/memory.h"
#include "views.h"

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
	return !view->flows && view_room(view) == ROOM_VAST;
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
	if (!piece_next(game, NULL, 0, TRAIT_TERRAIN)) {
		view_row(view);
		view_advice(view, TONE_FAINT,
			    "No terrain is listed. Name some in the scenario, or use {add}.");
	}
	FOR_PIECES (feature, game, 0, TRAIT_TERRAIN) {
		view_row(view)->piece = feature->ref;
		piece_show(view, feature, TONE_STRONG, feature->name);
		view_cell(view);
		show_nature(game, coc_terrain(feature), view);
		piece_show_label(view, feature);
		show_state(game, feature, view);
		show_occupants(game, feature, view);
	}
}
