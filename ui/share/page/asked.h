/* The part of a picture that shows the open questions, and the ways to answer each. */
#pragma once

#include "adjutant/game.h"

/* Adds `questions` to an object: the oldest, and any other that the viewer's side may answer. */
void asked_json(const struct game *game, struct buffer *json);
