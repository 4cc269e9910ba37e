/* The seats of a shared game as cards: a name, who has joined, a QR code and its link. */
#pragma once

#include "curses/widgets/canvas.h"
#include "share/share.h"

struct cards {
	int current;   /* the seat that must be in sight */
	bool alone;    /* show no other seat's code */
	bool inverted; /* see qr_code_draw */
	int count;     /* of seats, once they have been drawn */
};

/* Draws as many as fit, and what sharing is if there is room for that too. */
void cards_draw(struct cards *cards, const struct share *share, struct canvas *canvas,
		struct rect room);
