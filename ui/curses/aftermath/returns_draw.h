/* Drawing the aftermath screen. */
#pragma once

#include "desk.h"

void returns_draw(struct desk *desk, struct canvas *canvas);

/* The campaign of a force_return so far, this game included, for the view's width. */
void returns_fill_campaign(const void *force, struct view *view);
