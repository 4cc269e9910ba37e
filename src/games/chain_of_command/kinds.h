/* The kinds of piece, with their fields as files, saves, `set` and JSON know them. */
#pragma once

#include "rules/records.h"

extern const struct kind coc_kinds[KIND_COUNT];
extern const struct field coc_phase_fields[];
