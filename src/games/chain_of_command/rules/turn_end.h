/* The Turn End: carrying out its steps. */
#pragma once

#include "records.h"

/* Carries out the step in hand, and moves on to the next. */
void coc_do_step(struct game *game);
/* For game_preview: plays on into the next Turn, and leaves a brief of each thing that changes. */
void coc_look_ahead(struct game *game);
const char *coc_step_title(enum coc_step step);
/* What the step says when there is nothing on record for it. */
const char *coc_step_note(const struct game *game, enum coc_step step);
/* The checklist key of one of the house rules' reminders, from 0. */
struct phrase coc_reminder_key(int index);
