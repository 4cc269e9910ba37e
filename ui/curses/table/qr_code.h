/* A QR code on the screen, with its margin. */
#pragma once

#include "curses/widgets/canvas.h"
#include "share/share.h"

/* The room that a code needs, at 0,0. A module is half a cell, or in a large code two cells. */
struct rect qr_code_size(const struct share_code *code, bool large);

/* Without colours the code is right for a dark terminal, and `inverted` makes it so for a light
 * one. */
void qr_code_draw(struct canvas *canvas, struct rect at, const struct share_code *code, bool large,
		  bool inverted);
