/*
 * Where each part of the table screen goes. Frames share their edges. A long message or a question
 * takes its room from the bottom, so that the forces do not move.
 */
#pragma once

#include "curses/widgets/canvas.h"

enum { MOST_MESSAGE_ROWS = 3 };

struct frames {
	struct rect lesson;
	struct rect sides[2];
	struct rect left;
	struct rect right;
	struct rect strip;
	struct rect checklist;
	struct rect log;
	struct rect question;
	struct rect whole;
	struct rect message;
};

/* How much room each part would like. */
struct wants {
	int lesson;
	int roster;
	int question;
	int message;
	int checklist;
	bool checklist_leads;
};

/* Frames that are not to be drawn have no height. */
struct frames frames_for(struct rect screen, const struct wants *wants);

/* The width of the frames that hold the forces, which is known before the rest. */
int frames_main_width(struct rect screen);

/* The rows that are kept for the message, whatever its length. */
int frames_message_rows(struct rect screen);
