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
	EVENT_PLATOON_LOST,
};

struct morale_test {
	int event;
	int for_stun; /* the event is a wound, which is how a stunned leader is tested */
};

static inline const struct morale_test *coc_morale_test(const struct question *question)
{
	assert(question->kind == QUESTION_MORALE_TEST || question->kind == QUESTION_MORALE_BY_BOOK);
	return (const struct morale_test *)question->data;
}

extern const char *const coc_morale_event_words[];

/* With no Force Morale left a platoon withdraws, and a side's last force loses the game. */
void coc_check_for_defeat(struct game *game, int force);

/* How many Jump-Off Points a force has lost to low Force Morale that the enemy has yet to pick. */
int coc_jops_owed(const struct game *game, int force);
/* Whether there is one for the viewer to pick. */
bool coc_may_take_jop(const struct game *game);
/* Counts a point that is being removed against those that its force owes. */
void coc_pay_jop(struct game *game, const struct piece *jop);
/* A force cannot owe more points than it has left. */
void coc_limit_jops_owed(struct game *game);

extern const struct command coc_morale_commands[];
extern const struct field coc_morale_test_fields[];
extern const struct command coc_morale_test_answers[];
extern const struct command coc_morale_by_book_answers[];

/* Whether the rules in force say what each face loses. */
bool coc_test_has_figures(const struct game *game, int event);
void coc_test_for_stun(struct game *game, enum morale_event wound, const struct piece *leader);
void coc_test_morale(struct game *game, enum morale_event event, const struct piece *subject);
