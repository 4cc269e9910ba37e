/*
 * Pieces: sides, units, leaders, terrain and things on the table. The core knows a piece by its
 * kind's traits and fields, and nothing else.
 *
 * A force is what one player commands: a platoon, or a side that has no platoons. Every unit is
 * directly under a force.
 *
 * Like strchr, the lookups here give a writable piece from a const game, so that rules and views
 * can share them. Code given a const game must not write.
 */
#pragma once

#include <assert.h>

#include "adjutant/field.h"
#include "adjutant/game.h"
#include "adjutant/memory.h"

enum trait {
	TRAIT_SIDE = 1 << 0,
	TRAIT_GROUP = 1 << 1,  /* a unit made of teams; in a file it has `teams` */
	TRAIT_TROOPS = 1 << 2, /* takes markers, is `in` terrain, and leaders are `with` it */
	TRAIT_LEADER = 1 << 3,
	TRAIT_TERRAIN = 1 << 4, /* its path begins terrain/ */
	TRAIT_PLACED = 1 << 5,	/* smoke and the like, which no side owns; its path begins table/ */
	TRAIT_OTHER = 1 << 6,	/* anything else that a side owns */
	TRAIT_PLATOON = 1 << 7,
	TRAIT_ANY = (1 << 8) - 1,
	TRAIT_ON_TABLE = TRAIT_ANY & ~(TRAIT_SIDE | TRAIT_PLATOON),
	TRAIT_FORCE =
		1 << 8, /* goes with TRAIT_PLATOON, and with TRAIT_SIDE if it has no platoons */
	TRAIT_HOLDER = 1 << 9, /* its own side's troops and leaders can be `in` it */
	TRAIT_OWN = 1 << 10,   /* a game's own traits are this, shifted left */
};

/* The lists of a file in which a kind may stand. The first kind that fits is the default. */
enum listing {
	LISTED_IN_LEADERS = 1 << 0,
	LISTED_IN_UNITS = 1 << 1,
	LISTED_IN_SUPPORTS = 1 << 2,
	LISTED_IN_TEAMS = 1 << 3,
	LISTED_IN_ITEMS = 1 << 4,  /* a unit's `items` */
	LISTED_AS_LEADER = 1 << 5, /* a unit's own `leader`, who starts with its first team */
	LISTED_IN_TERRAIN = 1 << 6,
};

/* Something that a file may give a piece, but that its writer probably did not mean. */
struct likely_mistake {
	/* What is doubtful and what to write instead, or "" if the piece gives no cause. */
	struct phrase (*find)(const struct game *game, const struct piece *piece);
	const char *settled_by; /* a key that shows that it was meant, or NULL */
	int likely_kind;	/* the kind that was probably meant, or 0 */
};

/* A ruleset's table of kinds leaves entry 0 empty, and begins with the side. */
struct kind {
	const char *name;      /* in saves; no two alike */
	const char *file_word; /* after `kind:` in a file, if not the name */
	const char *json_word; /* JSON's `kind`, if not the name */
	unsigned traits;
	unsigned listed;
	const struct field *fields;  /* of the struct in piece->data */
	const char *const *statuses; /* NULL if it has none */
	int first_gone;		     /* from this status on it has left the table; 0 if never */
	int exited; /* its status if it has left of its own accord, as with its platoon; or 0 */
	const char *adjusts; /* the field that players most often correct by one */
	const char *budget;  /* of a force: the field for what its supports may cost, or NULL */

	/* Its pieces are often named after others, as an objective is after a building. A shortened
	 * path that fits both equally well means the other. */
	bool yields_name;

	/* If its pieces are named as "JOP 2" is, what that first word stands for; otherwise NULL.
	 */
	const char *spelled_out;

	/* A list that ends with a zeroed one, or NULL. The loader warns of each that it finds. */
	const struct likely_mistake *likely_mistakes;

	/* All three may be NULL. */

	/* Fills in defaults once a file or `add` has given its fields. Returns a fault, or NULL. */
	const char *(*finish)(struct game *game, struct piece *piece);
	/* Adds derived values to its JSON object. */
	void (*json)(const struct game *game, const struct piece *piece, struct buffer *json);
	/* A secret piece has no tag. Only its side and the umpire see it, and they must name it in
	 * full. */
	bool (*is_secret)(const struct piece *piece);
};

#define KIND_BIT(kind) (1U << (kind))

/*
 * Defines the function that gives a piece's own data as a `struct record`. `kinds` has a KIND_BIT
 * for each kind that keeps that struct, and the function asserts that the piece is one of them.
 */
#define PIECE_RECORD(record, function, kinds)                                                      \
	static inline struct record *function(const struct piece *piece)                           \
	{                                                                                          \
		assert((kinds)&KIND_BIT(piece->kind));                                             \
		return (struct record *)piece->data;                                               \
	}                                                                                          \
	_Static_assert(sizeof(struct record) <= sizeof(int) * PIECE_DATA_INTS, "too large")

/* The same for a side's data, by the side's ref; and for the game's own data. */
#define SIDE_RECORD(record, function)                                                              \
	static inline struct record *function(const struct game *game, int side)                   \
	{                                                                                          \
		assert(side == FIRST_SIDE || side == SECOND_SIDE);                                 \
		return (struct record *)game->state->pieces[side].data;                            \
	}                                                                                          \
	_Static_assert(sizeof(struct record) <= sizeof(int) * PIECE_DATA_INTS, "too large")
#define GAME_RECORD(record, function)                                                              \
	static inline struct record *function(const struct game *game)                             \
	{                                                                                          \
		return (struct record *)game->state->data;                                         \
	}                                                                                          \
	_Static_assert(sizeof(struct record) <= sizeof(int) * GAME_DATA_INTS, "too large")

/* The game as it was before the command in hand, to be read with the same functions. */
static inline struct game game_before(const struct game *game)
{
	return (struct game){.setup = game->setup, .state = (struct state *)game->before};
}

/* NULL for 0 or a free slot. */
static inline struct piece *piece_at(const struct game *game, int ref)
{
	if (ref <= 0 || ref >= game->state->piece_end || !game->state->pieces[ref].kind)
		return NULL;
	return &game->state->pieces[ref];
}

static inline const struct kind *piece_kind(const struct game *game, const struct piece *piece)
{
	return &game->setup->kinds[piece->kind];
}

/* Whether it has any of the traits. False for NULL. */
static inline bool piece_is(const struct game *game, const struct piece *piece, unsigned traits)
{
	return piece && (piece_kind(game, piece)->traits & traits);
}

bool piece_is_secret(const struct game *game, const struct piece *piece);

/* It has left the table. A group has when all its teams have. */
bool piece_is_gone(const struct game *game, const struct piece *piece);
/* It has left of its own accord, and is no loss. */
bool piece_has_exited(const struct game *game, const struct piece *piece);

/* Whether the piece could be `in` the place: troops in terrain, or troops and leaders in a holder
 * of their own side. Troops that hold others never go into such troops themselves. */
bool piece_can_hold(const struct game *game, const struct piece *place, const struct piece *piece);

/* The ref of the side that owns it (a side owns itself), or 0. */
int piece_side(const struct game *game, const struct piece *piece);

/* The ref of the force that owns it (a force owns itself), or 0. */
int piece_force(const struct game *game, const struct piece *piece);

/* The piece directly under the force: a team's section, or a lone team itself. */
struct piece *piece_unit(const struct game *game, const struct piece *piece);

static inline int other_side(int side)
{
	return FIRST_SIDE + SECOND_SIDE - side;
}

const char *side_name(const struct game *game, int side);
/* A side's name, or a platoon's label. */
struct phrase force_name(const struct game *game, int force);
/* The side's first force that has not left the table; or its first, if all have. */
struct piece *force_first(const struct game *game, int side);
bool side_has_platoons(const struct game *game, int side);
bool game_has_platoons(const struct game *game);
/* Whether it is a platoon, or part of one. False for NULL. */
bool piece_is_in_platoon(const struct game *game, const struct piece *piece);

/* Whether the piece in this slot is the other, or is under it. */
static inline bool slot_is_within(const struct state *state, int ref, int within)
{
	while (ref > within)
		ref = state->pieces[ref].parent;
	return ref == within;
}

/*
 * The next piece after `after` (NULL to begin) that has any of the traits and is `within` a piece
 * or is that piece itself (0 for anywhere). List order: the order in which they joined the game.
 * It is inline because rules and views call it thousands of times for each key.
 */
static inline struct piece *piece_next(const struct game *game, const struct piece *after,
				       int within, unsigned traits)
{
	const struct kind *kinds = game->setup->kinds;
	struct state *state = game->state;
	int end = within ? state->part_ends[within] : state->piece_end;
	/* Not after->ref, which is lost if the loop has just erased that piece. */
	int ref = after ? (int)(after - state->pieces) + 1 : 1;

	if (!(traits & ~(unsigned)(TRAIT_SIDE | TRAIT_PLATOON | TRAIT_FORCE)))
		end = smaller_of(end, STATE_FORCE_END);
	for (ref = larger_of(ref, within); ref < end; ref++)
		if ((kinds[state->pieces[ref].kind].traits & traits) &&
		    (within == 0 || slot_is_within(state, ref, within)))
			return &state->pieces[ref];
	return NULL;
}

/* The same, passing over those that have left the table. */
struct piece *piece_next_standing(const struct game *game, const struct piece *after, int within,
				  unsigned traits);

/* How many of those there are. */
int pieces_standing(const struct game *game, int within, unsigned traits);

/* The next of the standing troops that a piece means in a command: a group's teams, or else only
 * itself, even if it has sent out a team of its own. */
struct piece *piece_next_troops(const struct game *game, const struct piece *after,
				const struct piece *named);

/* The loop's variable is declared by the macro, so it cannot be put in parentheses. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define FOR_PIECES(each, game, within, traits)                                                     \
	for (struct piece *each = piece_next(game, NULL, within, traits); each;                    \
	     each = piece_next(game, each, within, traits))

#define FOR_STANDING(each, game, within, traits)                                                   \
	for (struct piece *each = piece_next_standing(game, NULL, within, traits); each;           \
	     each = piece_next_standing(game, each, within, traits))

#define FOR_TROOPS_OF(each, game, named)                                                           \
	for (struct piece *each = piece_next_troops(game, NULL, named); each;                      \
	     each = piece_next_troops(game, each, named))
/* NOLINTEND(bugprone-macro-parentheses) */

/* "british/section-1/bren". */
struct phrase piece_path(const struct game *game, const struct piece *piece);

/* Its name, with any abbreviation spelled out. */
struct phrase piece_full_name(const struct game *game, const struct piece *piece);

/* Whether another force has a piece of the same name, not counting any that are secret. */
bool piece_has_lookalike(const struct game *game, const struct piece *piece);
/* "Section 1 Bren": with its force's name in front only if another force has one like it. */
struct phrase piece_label(const struct game *game, const struct piece *piece);

/* The same, never with its force's name. */
struct phrase piece_short_label(const struct game *game, const struct piece *piece);

/* The piece with exactly this path, or NULL. */
struct piece *piece_find(const struct game *game, const char *path);

/* The piece with this tag, or NULL. */
struct piece *piece_with_tag(const struct game *game, const char *tag);

/* The piece that a new one of this kind, parent and name would share a path with, or NULL. */
struct piece *piece_namesake(const struct game *game, int kind, int parent, const char *name);

/* Looks up a path as a player types it. The error lists the candidates. */
struct piece *piece_resolve(const struct game *game, const char *typed, unsigned traits,
			    struct phrase *error);
/* The same error with pieces named as players know them, and not by path; or "" if there is none.
 */
struct phrase piece_why_unresolved(const struct game *game, const char *typed, unsigned traits);

/* Refuses the command and returns NULL if the name is bad or taken, or the game is full. */
struct piece *piece_add(struct game *game, int kind, int parent, const char *name);

/* The name, or the first of "NAME 2", "NAME 3"... that is free. */
struct phrase piece_free_name(const struct game *game, int kind, int parent, const char *name);

/* Copies a piece of setup->supports, with all that is under it, to its force. NULL if refused. */
struct piece *piece_add_support(struct game *game, const struct piece *support);

/* The support that a force's list has under this name, or else a unique start of it. */
const struct piece *support_find(const struct game *game, int force, const char *name,
				 struct phrase *error);

/* Takes it out of the state with all that is under it, clearing every reference to them. */
void piece_erase(struct game *game, struct piece *piece);

/* Gives it a status that is off the table, without markers or terrain, and leaves leaders alone. */
void piece_retire(struct game *game, struct piece *piece, int status);
/* Tells the players to take it off the table. See game_task. */
void piece_task_take_off(struct game *game, const struct piece *piece);

/* Adds the players' label to the row, after a space, if it has one. */
void piece_show_label(struct view *view, const struct piece *piece);
/* The game's explanation of it, with its note and its label. */
void piece_explain(const struct game *game, const struct piece *piece, struct view *view);
/* Adds its tag and then `text` to the row, as something that can be selected. */
void piece_show(struct view *view, const struct piece *piece, enum tone tone, const char *text);
