/* The kinds of piece and of marker, with the fields as files, saves, `set` and JSON know them. */
#pragma once

#include "rules/records.h"

extern const struct kind coc_kinds[KIND_COUNT];
extern const struct field coc_phase_fields[];
extern const struct marker coc_markers[];
