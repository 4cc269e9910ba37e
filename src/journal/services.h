/* The lines of a save's opening that hold a list's record. Most saves have none. */
#pragma once

#include "adjutant/service.h"
#include "line.h"

void services_write(struct journal *journal, const struct setup *setup);

/* False if the line is not one of them, or is not sound. */
bool services_read(struct setup *setup, const struct line *line, struct phrase *error);
