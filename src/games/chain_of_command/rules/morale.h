/* The tests that lower Force Morale, and the end of the game. */
#pragma once

#include "records.h"

enum morale_event {
	EVENT_TEAM_WIPED_OUT,
	EVENT_SECTION_WIPED_OUT,
	EVENT_TEAM_BREAKS,
	EVENT_SECTION_BREAKS,
	EVENT_JUNIOR_WOUNDED,
	EVENT_JUNIOR_KILLED,
	EVENT_JUNIOR_ROUTS,
	EVENT_SENIOR_WOUNDED,
	EVENT_SENIOR_KILLED,
	EVENT_SENIOR_ROUTS,
	EVENT_SUPPORT_KILLED,
	EVENT_SUPPORT_ROUTS,
	EVENT_JOP_LOST,
};

struct morale_test {
	int event;
};

QUESTION_RECORD(morale_test, coc_morale_test, QUESTION_MORALE_TEST);

extern const char *const coc_morale_event_words[];

/* Ends the game if the side has no Force Morale left. */
void coc_check_for_defeat(struct game *game, int side);

extern const struct field coc_morale_test_fields[];
extern const struct command coc_morale_test_answers[];

void coc_test_morale(struct game *game, enum morale_event event, const struct piece *subject);
