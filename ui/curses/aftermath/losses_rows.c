#include "losses_rows.h"

int losses_row_count(const struct aftermath *aftermath)
{
	enum { OTHER_ROWS = 3 }; /* all the teams, a new track, and the title */

	return aftermath->losses.team_count + aftermath->losses.gap_count +
	       aftermath->record.track_count + OTHER_ROWS;
}

struct losses_row losses_row_at(const struct aftermath *aftermath, int row)
{
	if (row <= aftermath->losses.team_count)
		return (struct losses_row){LOSSES_TEAM, row == 0 ? ALL_TEAMS : row - 1};
	row -= aftermath->losses.team_count + 1;
	if (row < aftermath->losses.gap_count)
		return (struct losses_row){LOSSES_GAP, row};
	row -= aftermath->losses.gap_count;
	if (row < aftermath->record.track_count)
		return (struct losses_row){LOSSES_TRACK, row};
	return (struct losses_row){row == aftermath->record.track_count ? LOSSES_NEW_TRACK
									: LOSSES_TITLE};
}

const char *fate_heading(enum fate fate)
{
	static const char *const headings[FATE_COUNT] = {"Captured", "Killed", "Dead", "Recovering",
							 "Back"};

	return headings[fate];
}
