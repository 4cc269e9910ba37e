/*
 * From one game to the next: what the game has cost each force, as the rules propose and the
 * players amend it, and the army list that follows. It is worked out from the save alone and
 * changes nothing in it, so doing it twice counts nobody twice.
 */
#pragma once

#include "adjutant/document.h"
#include "adjutant/losses.h"
#include "adjutant/session.h"

/* In place of a team's index: all of them together. */
enum { ALL_TEAMS = -1 };
/* In place of a count: whatever the rules propose. */
enum { AS_PROPOSED = -1 };

/* Read its members freely. Change the record as you like, and the rest by the functions. */
struct aftermath {
	const struct game *game;
	struct game as_listed; /* with the force's bonuses as they have been set */
	struct losses losses;
	struct proposal proposal;
	bool overruled; /* the dead or the recovering have been changed from the proposal */
	struct campaign_record record; /* without this game */
	struct past_game entry;	       /* this game, without its counts */
};

/* Why a game has no aftermath, or "". */
struct phrase aftermath_lack(const struct game *game);

/* Whether it has one, and is over. */
bool aftermath_is_due(const struct game *game);

/* The force that a player's word names. The error lists those that there are. */
int aftermath_find_force(const struct game *game, const char *name, struct phrase *error);

/* For a game that does not lack one. The session must outlive it. */
void aftermath_begin(struct aftermath *aftermath, const struct session *session, int force,
		     const char *date);
void aftermath_copy(struct aftermath *to, const struct aftermath *from);
void aftermath_free(struct aftermath *aftermath);

/* Each of these changes nothing if it returns false, and the error says why. */

/*
 * Shares these totals among the teams, in proportion to the men that each had killed. If more are
 * recovering than were killed and are not dead, the rest are men who routed.
 */
bool aftermath_set_totals(struct aftermath *aftermath, int dead, int recovering,
			  struct phrase *error);
/* Changes one number, of a team or of them all. The others give way as far as they must. */
bool aftermath_set(struct aftermath *aftermath, int team, enum fate fate, int men,
		   struct phrase *error);
/* Says how many of a team's routed men miss the next game. */
bool aftermath_set_stragglers(struct aftermath *aftermath, int team, int men, struct phrase *error);
/* Says whether the leader of that index misses the next game. */
bool aftermath_set_absent(struct aftermath *aftermath, int leader, bool misses_game,
			  struct phrase *error);
/* For the orders of one of its leaders, or of a gap that has been filled. */
bool aftermath_set_orders(struct leader_orders *orders, int given, struct phrase *error);
bool aftermath_set_bonus(struct aftermath *aftermath, const struct field *bonus, int value,
			 struct phrase *error);
/* `from` is a team's index, and matters only for GAP_PROMOTED. */
bool aftermath_fill(struct aftermath *aftermath, int index, enum filling filling, int from,
		    const char *name, struct phrase *error);

/* The numbers of the force that are set between games, counting from 0; NULL after the last. */
const struct field *aftermath_bonus(const struct aftermath *aftermath, int index);
int aftermath_bonus_value(const struct aftermath *aftermath, const struct field *bonus);

/* "british/section-1/bren", for a ref in `as_listed`. */
struct phrase aftermath_path(const struct aftermath *aftermath, int ref);
/* "Section 1 Bren", for a ref in `as_listed`. It never begins with the force's name. */
struct phrase aftermath_label(const struct aftermath *aftermath, int ref);

/* A team's numbers, or their sums for ALL_TEAMS. */
struct team_losses aftermath_team(const struct aftermath *aftermath, int team);

/* This game as the history will have it. */
struct past_game aftermath_entry(const struct aftermath *aftermath);

/* The tree of the force's next list, for the caller to free. */
struct node *aftermath_list(const struct aftermath *aftermath);

/* Adds a list as the text of a file, under a comment that explains it. */
void aftermath_write(const struct node *list, struct buffer *yaml);
