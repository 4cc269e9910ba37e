/* A list's campaign so far, for people to read. */
#pragma once

#include "adjutant/campaign_record.h"

/* "3 games: 2 won, 1 lost; 14 dead". */
struct phrase campaign_record_summary(const struct campaign_record *record);

/*
 * Adds a heading row and a row for each game, in cells. `in_hand`, which may be NULL, is one more
 * game that has only its losses so far.
 */
void campaign_record_table(const struct campaign_record *record, const struct past_game *in_hand,
			   struct view *table);

/* "Colonel's opinion 2 · Rung 3", added to the last row. */
void campaign_record_add_tracks(const struct campaign_record *record, struct view *view);

/* Adds all of it, with a bar for each game's strength, as rows of one cell within the view's width.
 */
void campaign_record_show(const struct campaign_record *record, const struct past_game *in_hand,
			  struct view *view);

/* Adds a bar of the fit, the recovering and the rest of `full`: a column a man if there is room. */
void view_strength_bar(struct view *view, int fit, int recovering, int full, int width);
