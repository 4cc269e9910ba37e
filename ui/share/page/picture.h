/* All that the page shows without asking, as JSON. It is the same for every seat of one viewer. */
#pragma once

#include "adjutant/seat.h"

/* Adds its members to an object. */
void picture_json(const struct seat *seat, struct buffer *json);
