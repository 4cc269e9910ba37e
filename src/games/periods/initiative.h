/* The initiative, settled once by comparing the sides' reconnaissance. */
#pragma once

#include "records.h"

extern const struct question_kind periods_questions[QUESTION_COUNT];

void initiative_count(struct game *game);
void initiative_judge(struct game *game);
/* Until the first period begins, the initiative follows the forces' recce. */
void initiative_recount(struct game *game);
/* The same, for a change to a score or to the kind of battle. */
void initiative_rejudge(struct game *game);
/* Begins the first period if the first player is known, and otherwise asks. */
void initiative_open(struct game *game);
void initiative_ask(struct game *game);
struct phrase initiative_score(const struct game *game, int side);
void initiative_show(const struct game *game, struct view *view);
void initiative_page(const struct game *game, struct view *view);
