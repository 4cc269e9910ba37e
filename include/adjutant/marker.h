/* Markers on pieces. A marker is known by its number in the rulebook. */
#pragma once

#include "adjutant/game.h"

const struct marker *marker_at(const struct game *game, int marker);
const char *marker_label(const struct game *game, int marker);
/* Putting one on takes off the rest of its family. */
void marker_put(const struct game *game, struct piece *piece, int marker);

/* Each does what the command of its name does, log and hooks included. `turns` is for
 * LASTS_COUNTED. */
bool marker_mark(struct game *game, const struct piece *named, int marker, int turns);
bool marker_unmark(struct game *game, const struct piece *named, int marker);
/* Whether the piece has the marker, and it is the game's own and not a house marker of its name. */
bool marker_applies(const struct game *game, const struct piece *piece, int marker);
/* Whether it can go on the piece, or on a group's teams. */
bool marker_fits(const struct game *game, const struct piece *piece, int marker);

/* Whether it is on the piece, or on any of a group's standing teams. */
bool marker_is_on(const struct game *game, const struct piece *piece, int marker);
/* The same, but a unit has it only if each of its teams that could have it does. */
bool marker_is_on_all(const struct game *game, const struct piece *piece, int marker);

bool piece_has_markers(const struct game *game, const struct piece *piece);
/* A Phase or step ends: timed markers count down, and those that go are logged. */
void markers_end_phase(struct game *game);

/* The Turn ends: likewise. Returns how many went. */
int markers_end_turn(struct game *game);

/* Adds the piece's markers to the row, each after a space. */
void markers_show(const struct game *game, const struct piece *piece, bool brief,
		  struct view *view);
