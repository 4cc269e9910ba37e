/* All that the report says of a game, gathered in one replay; and the views drawn from it. */
#pragma once

#include "adjutant/narrator.h"
#include "adjutant/session.h"

enum { FACES = 6, MOST_PURPOSES = 32, MOST_FORCES = 2 * SIDE_MAX_PLATOONS };

/* Every force's gauge. They are read at the start, in each Phase, and whenever any changes. */
struct reading {
	int turn;
	int phase;
	int gauge[MOST_FORCES]; /* in the order of the chronicle's forces */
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

/* A stretch of play that is told as one paragraph, such as a Phase. */
struct scene {
	int turn;
	char *title;		/* "" if the Turn is all one scene */
	int gauge[MOST_FORCES]; /* as it ended */
};

/* A unit's line in the order of battle. */
struct enlistment {
	char *details; /* NULL if it has no line */
	int turn;      /* in which it was added; 0 if it was there from the start */
};

struct chronicle {
	const struct game *game;		 /* the position now */
	const struct piece *forces[MOST_FORCES]; /* the first side's, and then the second's */
	int force_count;
	struct reading *readings; /* never empty */
	int reading_count;
	int reading_capacity;
	bool setting_up; /* the gauges, or what else the game opened by asking, are still to be
			    given */
	struct side_dice dice[SECOND_SIDE + 1];
	struct story story;
	struct scene *scenes; /* never empty */
	int scene_count;
	int scene_capacity;
	struct enlistment enlisted[STATE_MAX_PIECES + 1];
};

void chronicle_gather(const struct session *session, struct chronicle *chronicle);
void chronicle_free(struct chronicle *chronicle);

/* The tone of a side's line on the chart, and of its units' names. */
static inline enum tone side_tone(int side)
{
	return side == FIRST_SIDE ? TONE_GOOD : TONE_CAUTION;
}

/* The reading in a chart's column. The first has the first reading, and the last the last. */
const struct reading *chart_reading(const struct chronicle *chronicle, int column, int columns);

/* Adds the Turns' axis, for a chart whose columns begin two after its labels end. */
void chart_draw_turns(const struct chronicle *chronicle, int label_width, int columns,
		      struct view *view);

/* The least of 1, 2, 5, 10, 20, 50... that divides the highest reading into few enough levels. */
int chart_scale(const struct chronicle *chronicle, int *levels);

/* Draws two sides' gauges over time, as wide as the view. It contains none of the players' text. */
void chart_draw(const struct chronicle *chronicle, struct view *view);

/* The chart's legend: which line is whose, with the exact figures. */
void chart_key(const struct chronicle *chronicle, struct view *view);

/* The chart for a game with platoons, which needs no key. Its names have no punctuation that could
 * be markup. */
void strips_draw(const struct chronicle *chronicle, struct view *view);

/* A side's dice against the odds: a row for each face, or for each thing that was rolled for. */
void luck_by_face(const struct side_dice *dice, struct view *view);
void luck_by_purpose(const struct side_dice *dice, struct view *view);
