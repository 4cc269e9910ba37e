/* The lines of a save's opening that hold a list's record. Most saves have none. */
#pragma once

#include "adjutant/campaign_record.h"
#include "line.h"

void campaign_records_write(struct journal *journal, const struct setup *setup);

/* False if the line is not one of them, or is not sound. */
bool campaign_records_read(struct setup *setup, const struct line *line, struct phrase *error);
