/* A list's campaign so far, for people to read. */
#pragma once

#include "adjutant/campaign_record.h"

/*
 * The sum of its points, with those of `this_game` unless that is NULL: "4 points". If a win has
 * none recorded, it is "at least 4 points", or "" in place of "at least 0".
 */
struct phrase campaign_record_points(const struct campaign_record *record,
				     const struct past_game *this_game);

/* "3 games: 2 won, 1 lost; 4 points; 14 dead". */
struct phrase campaign_record_summary(const struct campaign_record *record);

/*
 * Adds a heading row and a row for each game, in cells. `this_game`, which may be NULL, is one more
 * game that has only its losses so far.
 */
void campaign_record_table(const struct campaign_record *record, const struct past_game *this_game,
			   struct view *table);

/* "Colonel's opinion 2 · Rung 3", added to the last row. */
void campaign_record_add_tracks(const struct campaign_record *record, struct view *view);

/* Adds the games, each with a bar for its strength, and then the tracks, fitted to the view. */
void campaign_record_show(const struct campaign_record *record, const struct past_game *this_game,
			  struct view *view);

/*
 * Adds a bar that shows the fit men, the recovering, and how far they fall short of `full`. Each
 * man is one block, unless that would be wider than `width`.
 */
void view_strength_bar(struct view *view, int fit, int recovering, int full, int width);
