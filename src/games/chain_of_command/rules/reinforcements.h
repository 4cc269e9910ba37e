/* The Reinforcements event: men arrive one at a time, and fill the gaps first. */
#pragma once

#include "records.h"

struct reinforce {
	int men; /* still to place, this one included */
};

QUESTION_RECORD(reinforce, coc_reinforce, QUESTION_REINFORCE);

extern const struct field coc_reinforce_fields[];
extern const struct command coc_reinforcements_answers[];
extern const struct command coc_reinforce_answers[];
