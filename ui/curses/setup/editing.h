/* Changing one setting, with the same keys wherever it is shown. */
#pragma once

#include "adjutant/plan_edits.h"
#include "curses/widgets/screen.h"

/* These two may open a dialog that keeps the pointer, so the setting must be stored in a layer. */
void editing_open(struct screen *screen, struct setting *setting);
void editing_handle(struct screen *screen, struct setting *setting, const struct event *event);
void editing_add_hints(const struct setting *setting, struct hints *hints);

/* Adds the setting's label and value to the last row. */
void editing_show(const struct setting *setting, struct view *rows);

/* Ends an asker_done callback. Unless `done`, the plan's refusal is moved to the box's `error`. */
bool editing_answer(struct plan *plan, bool done, struct phrase *error);

/* Returns 1 for the + key, -1 for the - key, and otherwise 0. */
int step_of(const struct event *event);
