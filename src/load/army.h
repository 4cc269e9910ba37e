/* Reading army lists and terrain sets. */
#pragma once

#include "loader.h"

void army_read(struct loader *loader, const struct source *source, int force);
void terrain_read(struct loader *loader, const struct source *source);
