/* The figures of a game, gathered in one replay, and the views that are drawn from them. */
#ifndef REPORT_CHRONICLE_H
#define REPORT_CHRONICLE_H

#include "adjutant/session.h"

enum { FACES = 6, MOST_PURPOSES = 32 };

/* Both gauges, read at the start, in each Phase, and whenever either moves. */
struct reading {
	int turn;
	int phase;
	int gauge[SECOND_SIDE + 1];
};

struct dice_count {
	char purpose[WORD_SIZE];
	int showing[FACES + 1];
};

struct side_dice {
	struct dice_count all;
	struct dice_count purposes[MOST_PURPOSES]; /* in the order first rolled */
	int purpose_count;
};

struct chronicle {
	const struct game *game;  /* the position now */
	struct reading *readings; /* there is always one */
	int reading_count;
	int reading_capacity;
	bool setting_up; /* the questions that the game opened with are still being answered */
	struct side_dice dice[SECOND_SIDE + 1];
};

void chronicle_gather(const struct session *session, struct chronicle *chronicle);
void chronicle_free(struct chronicle *chronicle);

/* Both gauges over time, as wide as the view. It has none of the players' text in it. */
void chart_draw(const struct chronicle *chronicle, struct view *view);

/* A table of which line is whose, with the exact figures. */
void chart_key(const struct chronicle *chronicle, struct view *view);

int luck_dice(const struct dice_count *count);
void luck_by_face(const struct side_dice *dice, struct view *view);

/* Has each purpose's faces too, if the view is wide enough. */
void luck_by_purpose(const struct side_dice *dice, struct view *view);

#endif
