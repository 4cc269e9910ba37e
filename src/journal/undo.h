/* The commands `undo` and `redo`. */
#pragma once

#include "history.h"

bool undo_last(struct session *session, enum viewer viewer, struct outcome *outcome);
bool redo_next(struct session *session, enum viewer viewer, struct outcome *outcome);
