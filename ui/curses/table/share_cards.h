/* The seats' QR codes and links, with advice on joining, laid out to suit the window. */
#pragma once

#include "curses/widgets/canvas.h"
#include "share/share.h"

struct cards {
	const struct share *share;
	struct way_in way;
	int count;     /* of seats */
	int current;   /* the seat that must be in sight */
	bool alone;    /* show no other seat's code */
	bool inverted; /* swap dark and light, for a light terminal that has no colours */
};

/* Returns whether the room would hold several seats' codes at once. */
bool cards_draw(const struct cards *cards, struct canvas *canvas, struct rect room);
