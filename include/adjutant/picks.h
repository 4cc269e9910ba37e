/*
 * The supports that a force has picked in secret for a mission. See struct picks for what is kept.
 * A support here is a piece of setup->supports that is directly under its force.
 */
#pragma once

#include "adjutant/piece.h"

/* adjutant-rules(7) states this. */
enum { MOST_PICKS = 30 };

/* Some of a force's supports, by their refs. One may be there several times. */
struct pick_list {
	int count;
	int refs[MOST_PICKS];
};

static inline struct picks *picks_of(const struct game *game, int force)
{
	assert(force > 0 && force < STATE_FORCE_END);
	return &game->state->picks[force];
}

/* Whether this is the step in which they are made. */
bool picks_are_open(const struct game *game);
/* Whether the mission has yet to reach that step. */
bool picks_are_to_come(const struct game *game);

/* Whether a platoon or a side has said that it is ready. A side is also ready when all its platoons
 * are, and speaks for them all. */
bool picks_are_finished(const struct game *game, int who);

/* NULL if there is none. */
const struct piece *support_at(const struct game *game, int ref);
/* The next of the force's supports in the order of its list; `after` is NULL for the first. */
const struct piece *support_next(const struct game *game, const struct piece *after, int force);

/* NOLINTBEGIN(bugprone-macro-parentheses): the loop's variable is declared here. */
#define FOR_SUPPORTS(each, game, force)                                                            \
	for (const struct piece *each = support_next(game, NULL, force); each;                     \
	     each = support_next(game, each, force))
/* NOLINTEND(bugprone-macro-parentheses) */

/* Its cost, with any that its side has given in secret; or 0 if that is not known. */
int support_cost(const struct game *game, const struct piece *support);
/* If that is not known, one that is offered for the players to check; or 0. */
int support_cost_offered(const struct game *game, const struct piece *support);
/* Keeps a cost that is given in secret. */
bool support_put_cost(struct game *game, const struct piece *support, int cost);
/* The cost that was given in secret for this force's own support, or 0. */
int support_secret_cost(const struct game *game, const struct piece *support);
/* The name under which the players' book keeps its cost. */
struct phrase support_book_name(const struct game *game, const struct piece *support);

/* Reads and writes one of the lists of a struct picks. */
struct pick_list pick_list_read(const char *text);
void pick_list_write(const struct pick_list *list, char *text);
int pick_list_count(const struct pick_list *list, int ref);
/* Takes out the last of them. False if it has none. */
bool pick_list_remove(struct pick_list *list, int ref);

/* The picks that have yet to be brought on, in the order in which they were made. */
struct pick_list picks_waiting(const struct game *game, int force);
/* The force's support points, or 0 if it has no budget. */
int picks_budget(const struct game *game, int force);
/* What it has left of them, which is less than 0 if it has gone over. */
int picks_points_left(const struct game *game, int force);

/* In a mission, refuses a phone that would add the enemy's supports, as the log would tell it
 * whether they had been picked. */
bool support_may_be_added(struct game *game, int force);
/* `add`: makes a piece of it, and takes it out of the picks. */
bool support_bring_on(struct game *game, const struct piece *support);

/* Adds `picks` to a force's JSON object. */
void picks_json(const struct game *game, int force, struct buffer *json);
/* Leaves only what the game's viewer may know. */
void picks_hide(struct game *game);
bool picks_are_sound(const struct game *game);
