#include "places.h"

#include <string.h>

#define BOARD "board"

struct phrase place_id(const struct place_at_table *place)
{
	const struct game *game = &place->seat.game;

	if (!place->force)
		return phrase_format(BOARD);
	struct phrase path = piece_path(game, piece_at(game, place->force));

	/* A side that is called Board must not be taken for the scoreboard. */
	return strcmp(path.text, BOARD) == 0 ? phrase_format("/" BOARD) : path;
}

struct phrase place_name(const struct place_at_table *place)
{
	return place->force ? force_name(&place->seat.game, place->force)
			    : phrase_format("Scoreboard");
}

int place_revision(const struct place_at_table *place)
{
	return session_revision(place->seat.session, place->seat.game.viewer);
}
