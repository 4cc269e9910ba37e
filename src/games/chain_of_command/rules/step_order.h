/* The order of the Turn End's steps, which the rules file gives. */
#pragma once

#include "records.h"

extern const char *const coc_step_words[];

/* The step at a place in that order, from 0; STEP_NONE just past the last. Rain and later are not
 * in it. */
enum coc_step coc_ordered_step(const struct game *game, int place);
/* A number that puts any step in order. A step that the rules leave out comes just after the last.
 */
int coc_step_place(const struct game *game, enum coc_step step);
