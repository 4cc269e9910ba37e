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
	/* A force's numbers, in rows begun by side_add. The first is its gauge. Less detail should
	 * take fewer words. */
	void (*side)(const struct game *game, int force, enum detail detail, struct view *view);
	/* A force's pieces by name, in rows begun by roster_add. From DETAIL_ALL down to
	 * DETAIL_SHORT, each level should take fewer rows. Tags are given in this order, so it must
	 * put supports last. */
	void (*roster)(const struct game *game, int force, enum detail detail, struct view *view);
	/* How a piece or a platoon stands, to follow its name. Less detail should take fewer words.
	 */
	void (*condition)(const struct game *game, const struct piece *piece, enum detail detail,
			  struct view *view);
	/* For a piece that has one, a gauge to go before its condition. */
	struct meter (*meter)(const struct game *game, const struct piece *piece);
	/* Why a unit is not in play, as a heading to fold it under: "Off table". NULL if it is in
	 * play. */
	const char *(*absence)(const struct game *game, const struct piece *unit);
	/* What a force's absent units must do to come into play, to follow that heading; or "".
	 * This one may be NULL. */
	struct phrase (*terms_of_entry)(const struct game *game, int force);
	/* One short row: what the game waits for when no question is open. */
	void (*waiting)(const struct game *game, struct view *view);
	/* The steps of the Turn. */
	void (*checklist)(const struct game *game, struct checklist *list);
	/* Why any piece is as it is, and what it may not do. The first row must stand alone. */
	void (*explain)(const struct game *game, const struct piece *piece, struct view *view);
	/* What goes back on the table when a game is resumed. */
	void (*on_table)(const struct game *game, struct view *view);
	/* To be always in view: a row for each side, with its name and then what it holds and needs
	 * to win. Less detail should take fewer words. It adds nothing if the game sets no terms.
	 */
	void (*stakes)(const struct game *game, enum detail detail, struct view *view);
	/* The same in full, for the briefing and the report. */
	void (*terms)(const struct game *game, struct view *view);
	/* For the report's chart: how a side or a platoon is doing, from 0 up. */
	int (*gauge)(const struct game *game, int side);
	/* For the phones: the first of a force's numbers, against what the force itself began with.
	 */
	struct meter (*score)(const struct game *game, int force);
};

/* The heading of a game's terms, wherever they are shown. */
#define TERMS_TITLE "How to win"

struct views views_with_defaults(struct views views);

/* The defaults that a game's own view may begin with, or fall back on. */

/* The Turn, its step and the active side. */
void default_headline(const struct game *game, struct view *view);
/* That the piece has been removed; or else its brief fields, and its situation. */
void default_condition(const struct game *game, const struct piece *piece, enum detail detail,
		       struct view *view);
/* The gauge, and the number that players most often correct. */
void default_side(const struct game *game, int side, enum detail detail, struct view *view);
/* "Gone", if nobody of the unit is left. */
const char *default_absence(const struct game *game, const struct piece *unit);
/* Who has won; or else who is active. */
void default_waiting(const struct game *game, struct view *view);
/* Who is in a terrain feature; or a piece's markers, its terrain and its leaders. */
void default_explain(const struct game *game, const struct piece *piece, struct view *view);
/* Each unit that has markers, is in terrain or has gone. */
void default_on_table(const struct game *game, struct view *view);
/* How many units are left. */
int default_gauge(const struct game *game, int side);
/* Adds the piece's fields that have a brief label, each followed by a space. */
void show_brief_fields(const struct game *game, const struct piece *piece, enum detail detail,
		       struct view *view);
/* Adds the piece's markers, and the terrain that it is in or the troops that it is with. */
void show_situation(const struct game *game, const struct piece *piece, enum detail detail,
		    struct view *view);

/* Lays the stakes out in an empty view's width, in the most detail that needs no wrapping. They
 * wrap only as far as its height allows. */
void stakes_fit(const struct game *game, struct view *lines);
/* Adds them all in one row, in the fewest words. */
void stakes_in_a_line(const struct game *game, struct view *line);

/* Begins the row for one of a side's numbers. It has a ROLE_LABEL and a ROLE_FIGURE, and a drawing
 * may follow. `field` is the side's field that it selects, or NULL. */
void side_add(struct view *view, int side, const char *field, const char *label, enum tone tone,
	      const char *figure);
/* A force's numbers, one to a row, in the most detail that fits as `width_of` measures them. */
struct view side_fit(const struct game *game, int force, int width,
		     int (*width_of)(const struct view *numbers));
/* Adds a force's numbers to the last row, in the most detail that fits in `width`. */
void side_show(const struct game *game, int force, int width, struct view *view);
/* Adds a row for each of a side's platoons, with its name, numbers and condition lined up in the
 * view's width. */
void platoons_show(const struct game *game, int side, struct view *view);
/* The gauge of a side or a platoon, on a scale that all share. */
struct meter side_meter(const struct game *game, int side);

/* The gauge of a side or a platoon, which is full as the game begins. */
struct meter default_score(const struct game *game, int force);
/* A meter for something that must not run out. */
struct meter meter_running_down(int value, int most);

/* Begins a roster's row with the piece's tag and `text`. */
void roster_add(const struct game *game, const struct piece *piece, const char *text,
		struct view *view);
/* Adds a force's whole roster, with each piece's condition in the most detail that fits the view's
 * width. */
void roster_show(const struct game *game, int force, struct view *view);
/* The same, fitted to the view's height as well. Units that are not in play are folded, except the
 * one that `open` belongs to. */
void roster_fit(const struct game *game, int force, const struct piece *open, struct view *view);
/* The rows that it would take with every unit in play. */
int roster_rows(const struct game *game, int force, enum detail detail);
