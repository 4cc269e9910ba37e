/* The room that a command has for its page of odds, which a form shows as a preview. */
#pragma once

#include "adjutant/outcome.h"

/* The columns that a page may use. */
int preview_width(const struct view *page);
/* The rows of a form's preview that the log and the page so far have not used. */
int preview_rows_left(const struct outcome *outcome);
