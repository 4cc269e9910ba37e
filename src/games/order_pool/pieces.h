/* The kinds of piece and their fields, a unit's morale, and joining in play. */
#pragma once

#include "records.h"

extern const char *const pool_morale_words[];
extern const struct field pool_game_fields[];
extern const struct kind pool_kinds[KIND_COUNT];
extern const struct command pool_piece_commands[];
