/* Drawing the aftermath screen. */
#pragma once

#include "screen_state.h"

void aftermath_screen_draw(struct aftermath_screen *after, struct canvas *canvas);

/* The campaign of a next_list so far, this game included, for the view's width. */
void fill_campaign(const void *force, struct view *view);
