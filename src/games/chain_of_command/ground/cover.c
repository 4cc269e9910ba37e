#include "cover.h"

#include "../rules/group.h"

/* One level better, up to hard: only a real bunker is a bunker. */
static void improve(struct shelter *shelter, const char *why)
{
	if (shelter->cover >= COVER_HARD)
		return;
	shelter->cover++;
	shelter->reason = phrase_format("%s%s%s", shelter->reason.text,
					*shelter->reason.text ? ", " : "", why);
}

static struct shelter with_posture(const struct game *game, const struct piece *troops,
				   struct shelter shelter)
{
	if (shelter.cover == COVER_UNSTATED)
		shelter.cover = COVER_NONE;
	if (troops->markers[MARKER_TACTICAL])
		improve(&shelter, "Tactical");
	else if (coc_status(game, troops) == TEAM_PINNED)
		improve(&shelter, "gone to ground");
	return shelter;
}

struct shelter coc_cover_given(const struct game *game, const struct piece *troops,
			       enum cover level)
{
	return with_posture(game, troops, (struct shelter){level});
}

struct shelter coc_terrain_cover(const struct game *game, const struct piece *troops)
{
	const struct piece *feature = coc_terrain_around(game, troops);
	const struct piece *place = piece_at(game, troops->in);

	if (piece_is(game, place, TRAIT_ITEM))
		return (struct shelter){(enum cover)larger_of(coc_item(place)->cover, COVER_NONE),
					phrase_format("%s", place->name)};
	if (!feature)
		return (struct shelter){COVER_NONE};
	if (coc_terrain(feature)->only_if_still && troops->markers[MARKER_MOVED])
		return (struct shelter){COVER_NONE, phrase_format("moved in %s", feature->name)};
	return (struct shelter){(enum cover)coc_terrain(feature)->cover,
				phrase_format("%s", feature->name)};
}

struct shelter coc_cover(const struct game *game, const struct piece *troops)
{
	return with_posture(game, troops, coc_terrain_cover(game, troops));
}
