/* The way from the aftermath to the set-up of the next game. */
#pragma once

#include "adjutant/plan.h"
#include "adjutant/successor.h"
#include "curses/widgets/screen.h"
#include "next_lists.h"

/* A plan, and what it was made from. It is kept until that changes, so that Esc loses nothing. */
struct planned_game {
	struct plan *plan;
	struct node *ours;    /* the scenario that has our sides and their lists */
	struct phrase theirs; /* the scenario whose place they take; or "" */
};

/* The browser that it opens keeps its address, so store it in a layer. */
struct next_game {
	struct screen *screen;
	struct next_lists *lists;
	struct successor successor;
	struct planned_game named;  /* for the successor */
	struct planned_game chosen; /* for a scenario that the players choose */
};

void next_game_begin(struct next_game *next, struct screen *screen, struct next_lists *lists);
void next_game_free(struct next_game *next);

/* "Next: Probe, since the attacker won", within a width if it can be. */
struct phrase next_game_caption(const struct next_game *next, int width);

/* Each saves the lists, and goes on only if that worked. */
void next_game_open_successor(struct next_game *next);
void next_game_choose_scenario(struct next_game *next);
