/*
 * What a game shows of itself. A front end gives these the game as its viewer may see it, and
 * decides where each goes and how much of it there is room for.
 */
#pragma once

#include "adjutant/view.h"

struct checklist;
struct game;
struct piece;

/* How much to say. Leave out at each lower level whatever matters least. */
enum detail { DETAIL_LEAST, DETAIL_SHORT, DETAIL_PIPS, DETAIL_WORDS, DETAIL_MOST, DETAIL_ALL };

/* A game gives only those that differ from the defaults below. */
struct views {
	/* One row: "Turn 2 · Phase 7 · British phase". */
	void (*headline)(const struct game *game, struct view *view);
	/* One row, to follow the side's name. Its numbers may be selectable. */
	void (*side)(const struct game *game, int side, struct view *view);
	/* A side's pieces by name, in rows begun by roster_add. From DETAIL_ALL down to
	 * DETAIL_WORDS, each level should take fewer rows. */
	void (*roster)(const struct game *game, int side, enum detail detail, struct view *view);
	/* How a piece stands, to follow its name. Less detail should take fewer words. */
	void (*condition)(const struct game *game, const struct piece *piece, enum detail detail,
			  struct view *view);
	/* One short row: what the game waits for when no question is open. */
	void (*waiting)(const struct game *game, struct view *view);
	/* The steps of the Turn. */
	void (*checklist)(const struct game *game, struct checklist *list);
	/* Why any piece is as it is, and what it may not do. The first row must stand alone. */
	void (*explain)(const struct game *game, const struct piece *piece, struct view *view);
	/* What goes back on the table when a game is resumed. */
	void (*on_table)(const struct game *game, struct view *view);
	/* For the report: a row of column headings, then a row for each unit that has suffered. */
	void (*losses)(const struct game *game, int side, struct view *view);
	/* For the report's chart: how a side is doing, from 0 up. */
	int (*gauge)(const struct game *game, int side);
};

struct views views_with_defaults(struct views views);

/* The defaults that a game's own view may begin with, or fall back on. */

/* The Turn, its step and the active side. */
void default_headline(const struct game *game, struct view *view);
/* That the piece has been removed; or else its brief fields, and its situation. */
void default_condition(const struct game *game, const struct piece *piece, enum detail detail,
		       struct view *view);
/* Who has won; or else who is active. */
void default_waiting(const struct game *game, struct view *view);
/* Who is in a terrain feature; or a piece's markers, its terrain and its leaders. */
void default_explain(const struct game *game, const struct piece *piece, struct view *view);
/* Each unit that has markers, is in terrain or has gone. */
void default_on_table(const struct game *game, struct view *view);
/* How many units are left. */
int default_gauge(const struct game *game, int side);
/* Adds the piece's fields that have a brief label, each followed by a space. */
void show_brief_fields(const struct game *game, const struct piece *piece, struct view *view);
/* Adds the piece's markers, and the terrain that it is in or the troops that it is with. */
void show_situation(const struct game *game, const struct piece *piece, struct view *view);

/* Begins a roster's row with the piece's tag and `text`. */
void roster_add(const struct game *game, const struct piece *piece, const char *text,
		struct view *view);
/* Adds a side's roster with each piece's condition, in the most detail that fits the view. */
void roster_show(const struct game *game, int side, struct view *view);
