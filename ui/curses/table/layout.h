/*
 * Where each part of the table screen goes. Frames share their edges. A long message or a question
 * takes its room from the bottom, so that the forces do not move.
 */
#pragma once

#include "curses/widgets/canvas.h"

/* A message has more than the first only for what the players must not miss. */
enum { USUAL_MESSAGE_ROWS = 3, MOST_MESSAGE_ROWS = 6 };

struct frames {
	struct rect stakes; /* between the title bar and the frames, with no edge of its own */
	struct rect lesson;
	struct rect sides[2];
	int scale; /* of the banner at the top of each side's frame, or 0 for none */
	struct rect now;
	struct rect pieces;
	struct rect outlook;
	struct rect checklist;
	struct rect log;
	struct rect question;
	struct rect whole;
	struct rect message;
};

/* How many rows each part would like. */
struct wants {
	int lesson;
	/* With every unit in play, so that the frames stay still through a game. */
	int roster_spread; /* with blank rows between units */
	int roster_full;
	int roster_least; /* to show what is in play now without scrolling */
	int stakes;
	int pieces;
	int outlook; /* at half of the main width */
	int question;
	int message;
	int checklist; /* at frames_checklist_width; 0 if it is not to be shown */
	bool checklist_leads;
};

/* Frames that are not to be drawn have no height. */
struct frames frames_for(struct rect screen, const struct wants *wants);

/* These are known before the rest. The main frames are those that hold the forces. */
int frames_main_width(struct rect screen);
/* 0 if there could be no room for it. */
int frames_checklist_width(struct rect screen, bool leads);
/* The rows that are kept for the message, whatever its length. */
int frames_message_rows(struct rect screen);
/* The rows that a banner takes from the top of a side's frame. */
int frames_banner_rows(int scale);
