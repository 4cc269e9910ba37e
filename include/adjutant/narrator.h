/*
 * What a game gives the report: the words for what changed in a step, and how each unit stands.
 *
 * A narrator compares positions and never reads the log, so a save gets the same report whichever
 * release wrote it. It is not shown secret pieces, and must not read a secret field too soon.
 */
#pragma once

#include "adjutant/piece.h"
#include "adjutant/question.h"

enum weight {
	WEIGHT_ORDINARY,
	WEIGHT_FIRST_TIME, /* a turning point the first time that it befalls each unit */
	WEIGHT_TURNING_POINT,
};

/*
 * A kind of thing that happens. Within a scene, the report adds up a piece's counted deeds ("loses
 * 3 men"), and lists the objects of the others after one verb ("deploys A, B and C").
 */
struct deed {
	const char *verb; /* NULL if the words that are told with it have their own */
	const char *one;  /* if it is counted: "man", and "men" */
	const char *many;
	enum weight weight;
	bool draws_blood; /* if it is counted too, it adds to the unit's losses */
	bool is_attack;	  /* its words are the name of its target, and nothing else */
	bool is_passing;  /* it goes untold if another such, or worse, follows in the scene */
};

/* For words that need no deed of their own. */
extern const struct deed plain_deed;
extern const struct deed turning_deed;
/* A piece is destroyed. */
extern const struct deed fatal_deed;

struct happening {
	const struct deed *deed;
	char *subject; /* "" if the words are a whole sentence */
	char *words;
	int amount; /* 1 if the deed is not counted; 0 once it has been taken back */
	int piece;  /* the subject, its unit and its side; or 0 */
	int unit;
	int side;
	/* The report fills in the rest. */
	int scene;
	int reading;
	int gauge; /* before a fall in it */
	bool is_turning_point;
	bool is_first_blood;
};

struct story {
	const struct game *end; /* the last position, which says whose names need their side's */
	struct happening *happenings;
	int count;
	int capacity;
	int step_start;			/* the first happening of the step in hand */
	int lost[STATE_MAX_PIECES + 1]; /* by each unit */
};

struct piece_change {
	const struct piece *was; /* NULL if it is new, or was a secret */
	const struct piece *now; /* NULL if it has been erased */
};

/* One step, to be told. */
struct telling {
	struct story *story;
	const struct game *before;
	const struct game *after;
	const struct args *args;	 /* NULL if the command is a secret, or cannot be read */
	const struct question *answered; /* or NULL */
	const char *faces;		 /* the digits of the dice that it recorded, or "" */
	bool is_correction;
	struct piece_change changes[2 * STATE_MAX_PIECES];
	int change_count;
};

enum { MOST_TOTALS = 12 };

/* What became of a unit, or of anything else that is directly under a force. */
struct muster {
	const struct story *story; /* given: it tells the harm done in this game from older harm */
	int lost;		   /* given: the men or strength that the story has it lose */
	int strength; /* what it has had in all, and what it has left; 0 if it is not counted */
	int left;
	bool survives;
	struct buffer harm;  /* for the losses: "Bren wiped out; Corporal killed" */
	struct buffer state; /* for the survivors: "Pinned, 4 Shock" */
	int *totals;	     /* its side's, to be added to */
};

struct narrator {
	const char *strength_title; /* "Men"; NULL if units are not counted */
	const char *const *totals;  /* the titles of a side's totals, ending with NULL */
	const char *gauge_falls;    /* to go between a force's name and "from 9 to 7" */
	bool tells_every_fall;	    /* and not only the big ones */

	/* The part of the Turn that is being played: "Phase 3 (British)". NULL if it has none. */
	struct phrase (*scene)(const struct game *game);
	/* Tells a step, in the scene in which it was given. */
	void (*tell)(const struct telling *telling);
	/* Tells what belongs to the scene that the step leads to. May be NULL. */
	void (*tell_next)(const struct telling *telling);
	/* Sentences on how the game was won or drawn, or "". May be NULL. */
	struct phrase (*verdict)(const struct game *game);
	/* Adds a unit's details for the order of battle. False if it has no place there. */
	bool (*describe)(const struct game *game, const struct piece *unit, struct buffer *details);
	void (*muster)(const struct game *game, const struct piece *unit, struct muster *muster);
};

/* The next change after `change` (NULL to begin) to a piece that has any of the traits, and is in
 * both positions. */
const struct piece_change *story_next_change(const struct telling *telling,
					     const struct piece_change *change, unsigned traits);

/* NOLINTBEGIN(bugprone-macro-parentheses): the loop's variable is declared here. */
#define FOR_CHANGES(each, telling, traits)                                                         \
	for (const struct piece_change *each = story_next_change(telling, NULL, traits); each;     \
	     each = story_next_change(telling, each, traits))
/* NOLINTEND(bugprone-macro-parentheses) */

/* Whether the step is a command of this name, whose arguments can be read. */
bool story_command_is(const struct telling *telling, const char *name);
bool story_gains_marker(const struct piece_change *change, int marker);

/* Its label, with its side's name if the enemy ever has a unit named as its own is. */
struct phrase story_name(const struct telling *telling, const struct piece *piece);

/* The team's unit if all its standing teams have the same int at this offset; or else the team. */
const struct piece *story_subject(const struct telling *telling, const struct piece *team,
				  size_t offset);

/* Tells it in the present tense, unless it has just been told. The subject may be NULL. */
void story_tell(const struct telling *telling, const struct piece *subject, const struct deed *deed,
		const char *format, ...) PRINTF_LIKE(4);

/* Tells an amount of a counted deed. In a correction, one below 0 takes back the latest so many. */
void story_count(const struct telling *telling, const struct piece *subject,
		 const struct deed *deed, int amount);

/* Strikes out the latest of a piece's deeds, which was a mistake. Returns how many it found. */
int story_take_back(const struct telling *telling, const struct piece *subject,
		    const struct deed *deed, int amount);

/* Tells these words if the piece has left the table, and takes them back if it has returned. */
void story_tell_fate(const struct telling *telling, const struct piece_change *change,
		     const char *words);

/* Whether a piece has had this deed told of it, and not taken back. */
static inline bool story_has_told(const struct story *story, const struct piece *subject,
				  const struct deed *deed)
{
	for (int i = 0; i < story->count; i++) {
		const struct happening *told = &story->happenings[i];

		if (told->piece == subject->ref && told->deed == deed && told->amount > 0)
			return true;
	}
	return false;
}

void story_free(struct story *story);
