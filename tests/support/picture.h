/* The running program's screen as a picture. */
#pragma once

#include "adjutant/buffer.h"

void picture_as_svg(int width, int height, struct buffer *svg);
