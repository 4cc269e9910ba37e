/* Terrain features in plain words. */
#pragma once

#include "../rules/records.h"

/* A stream that is given no height is a minor obstacle. */
enum obstacle terrain_obstacle(const struct terrain *terrain);
/* An obstacle's height so far as sight goes: none for wire or a stream. */
enum obstacle terrain_screen(const struct terrain *terrain);

/* What a feature does to each, in plain words; "" if nothing. */
struct phrase terrain_going_words(const struct terrain *terrain);
struct phrase terrain_sight_words(const struct game *game, const struct terrain *terrain);
