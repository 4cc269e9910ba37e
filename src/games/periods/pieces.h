/* The kinds of piece, their fields, and units that join in play. */
#pragma once

#include "records.h"

extern const struct field periods_fields[];
extern const struct kind periods_kinds[KIND_COUNT];
extern const struct command periods_piece_commands[];
