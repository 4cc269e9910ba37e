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

/* For an asker's callback. Unless `done`, moves the plan's refusal to `error`. Returns `done`. */
bool editing_answer(struct plan *plan, bool done, struct phrase *error);

/* 1 for +, -1 for -, else 0. */
int step_of(const struct event *event);
