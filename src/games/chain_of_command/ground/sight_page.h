/* A judged line of sight, as the players see it. */
#pragma once

#include "sight.h"

/* The verdict's rule, and then each reminder. */
void sight_why(const struct game *game, const struct sight_line *line, struct buffer *why);
void sight_page(const struct game *game, const struct sight_line *line, struct view *page);
