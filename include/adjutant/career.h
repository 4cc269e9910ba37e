/* A list's campaign so far, for people to read. */
#pragma once

#include "adjutant/service.h"

/* "3 games: 2 won, 1 lost; 14 dead". */
struct phrase career_summary(const struct service *service);

/*
 * Adds a heading row and a row for each game, in cells. `in_hand`, which may be NULL, is one more
 * game that has only its losses so far.
 */
void career_table(const struct service *service, const struct past_game *in_hand,
		  struct view *table);

/* "Colonel's opinion 2 · Rung 3", added to the last row. */
void career_add_tracks(const struct service *service, struct view *view);

/* Adds all of it, with a bar for each game's strength, as rows of one cell within the view's width.
 */
void career_show(const struct service *service, const struct past_game *in_hand, struct view *view);

/* Adds a bar of the fit, the recovering and the rest of `full`: a column a man if there is room. */
void career_add_bar(struct view *view, int fit, int recovering, int full, int width);
