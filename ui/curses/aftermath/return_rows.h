/* The rows of a force's return, and where the cursor is among them. */
#pragma once

#include "adjutant/aftermath.h"

enum return_row_type { RETURN_TEAM, RETURN_GAP, RETURN_TRACK, RETURN_NEW_TRACK, RETURN_TITLE };

struct return_row {
	enum return_row_type type;
	int index; /* of the team, which may be ALL_TEAMS; or of the gap or the track */
};

int return_row_count(const struct aftermath *aftermath);
struct return_row return_row_at(const struct aftermath *aftermath, int row);

const char *fate_heading(enum fate fate);
