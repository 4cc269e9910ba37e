/* The kinds of piece, their fields and markers, and those that join in play. */
#pragma once

#include "records.h"

extern const struct field campaign_fields[];
extern const struct kind campaign_kinds[KIND_COUNT];
extern const struct marker campaign_markers[];
extern const struct command campaign_piece_commands[];
