#include "adjutant/rosters.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "roster.h"

static void outdate_force_of(struct rosters *rosters, const struct game *game, int ref)
{
	rosters->of[piece_force(game, piece_at(game, ref))].is_current = false;
}

static bool is_known_as_before(const struct piece *was, const struct piece *now)
{
	return was->kind == now->kind && was->parent == now->parent &&
	       strcmp(was->tag, now->tag) == 0 && strcmp(was->name, now->name) == 0 &&
	       strcmp(was->id, now->id) == 0;
}

/* This follows what `struct views` says that a platoon's roster may depend on. */
static void note_change(struct rosters *rosters, const struct game *game, const struct piece *was,
			const struct piece *now)
{
	if (is_known_as_before(was, now) && piece_force(game, now)) {
		outdate_force_of(rosters, game, now->ref);
		outdate_force_of(rosters, game, was->with);
		outdate_force_of(rosters, game, now->with);
		return;
	}
	for (int force = 0; force < STATE_FORCE_END; force++)
		rosters->of[force].is_current = false;
}

void rosters_follow(struct rosters *rosters, const struct game *game)
{
	/* A side's own roster may depend on anything. */
	rosters->of[FIRST_SIDE].is_current = rosters->of[SECOND_SIDE].is_current = false;
	if (!game_has_platoons(game))
		return;
	if (!rosters->seen)
		rosters->seen = state_new();
	int end = larger_of(rosters->seen->piece_end, game->state->piece_end);

	for (int ref = 1; ref < end; ref++) {
		struct piece *was = &rosters->seen->pieces[ref];
		const struct piece *now = &game->state->pieces[ref];

		if (memcmp(was, now, sizeof(*now)) == 0)
			continue;
		note_change(rosters, game, was, now);
		*was = *now;
	}
	rosters->seen->piece_end = game->state->piece_end;
}

const struct view *rosters_lines(struct rosters *rosters, const struct game *game, int force,
				 const struct piece *open, int width, int height)
{
	struct kept_roster *kept = &rosters->of[force];
	int unit = roster_open_unit(game, force, open);
	struct view roster = {.width = width, .height = height};

	if (kept->is_current && kept->open == unit && kept->fitting.width == width &&
	    kept->fitting.height == height)
		return &kept->lines;
	kept->is_current = true;
	kept->open = unit;
	view_free(&kept->lines);
	roster_fit(game, force, open, &kept->fitting, &roster);
	view_layout(&roster, width, OVERFLOW_CLIP, &kept->lines);
	view_free(&roster);
	return &kept->lines;
}

void rosters_free(struct rosters *rosters)
{
	for (int force = 0; force < STATE_FORCE_END; force++)
		view_free(&rosters->of[force].lines);
	free(rosters->seen);
}
