/* The rows of a force's losses, and where the cursor is among them. */
#pragma once

#include "adjutant/aftermath.h"

enum losses_row_type { LOSSES_TEAM, LOSSES_GAP, LOSSES_TRACK, LOSSES_NEW_TRACK, LOSSES_TITLE };

struct losses_row {
	enum losses_row_type type;
	int index; /* of the team, which may be ALL_TEAMS; or of the gap or the track */
};

int losses_row_count(const struct aftermath *aftermath);
struct losses_row losses_row_at(const struct aftermath *aftermath, int row);

const char *fate_heading(enum fate fate);
