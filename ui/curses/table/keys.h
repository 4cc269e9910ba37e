/* Where each event at the table goes, and the key bar that says what the keys would do. */
#pragma once

#include "controls.h"

void keys_handle(struct controls *controls, const struct event *event);
void keys_draw_bar(const struct controls *controls, struct canvas *canvas);
