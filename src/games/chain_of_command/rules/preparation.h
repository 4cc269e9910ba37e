/* A mission's steps before the first Phase: support, picks, morale and patrol. */
#pragma once

#include "records.h"

/* The built-in missions, for each face of the die. */
extern const char *const coc_missions[];
extern const char *const coc_stage_words[];

/* After every command: unless a question is open, goes on with the step in hand until one is. */
void coc_prepare(struct game *game);
/* Whether the step in hand has asked all that it has to ask. */
bool coc_step_is_prepared(const struct game *game);
/* `next`: begins the following step, or the first Phase. */
void coc_end_preparation_step(struct game *game);

/* The side that makes the first move of the Patrol Phase, after any free moves. */
int coc_patrol_starter(const struct game *game);

extern const struct command coc_mission_answers[];
void coc_show_missions(const struct game *game, const struct question *question, struct view *view);

/* Refuses a command that needs a Phase. */
bool coc_refuse_before_play(struct game *game);
