/* The part of a picture that shows the forces: their numbers, and a card for each unit. */
#pragma once

#include "buttons.h"

/* Adds `sides` to an object. */
void forces_json(const struct buttons *buttons, struct buffer *json);
