/* A scenario's sides: each is one army, or several platoons with an army each. */
#pragma once

#include "loader.h"

enum { SIDE_COUNT = 2 };

/* Adds the sides and platoons by name before anything else is read, since anything may refer to
 * them. */
bool sides_add(struct loader *loader, const struct mapping *scenario);
void side_read(struct loader *loader, const struct source *source, int side);
