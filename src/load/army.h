/* Reading army lists and terrain sets. */
#ifndef LOAD_ARMY_H
#define LOAD_ARMY_H

#include "loader.h"

void army_read(struct loader *loader, const struct source *source, int side);
void terrain_read(struct loader *loader, const struct source *source);

#endif
