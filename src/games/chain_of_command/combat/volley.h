/* A volley: its dice, the score to hit, and the effect of each hit. */
#pragma once

#include "../ground/cover.h"
#include "adjutant/dice.h"

enum range { RANGE_CLOSE, RANGE_EFFECTIVE };
extern const char *const volley_range_words[];

/* Dice of a volley that may be followed by one more each, because of the weapon that fires them. */
struct batch {
	int dice;
	int extra_on;  /* the face that earns another die, or 0 */
	int reroll_on; /* the face that is rolled again, which is a miss; or 0 */
};

/* This is enough for any one team, which has a weapon and small arms. */
enum { VOLLEY_MAX_BATCHES = 2 };

/* With the question's count of dice, this is all that decides a volley's hits. */
struct to_hit {
	int needs;
	int cover; /* in place of the terrain's, or COVER_UNSTATED */
	/* What the weapons add, if all that are firing agree. */
	int cover_lost;
	int extra_shock;
	/* Some of the weapons earn more dice. An older save has this without any batch. */
	int extra_dice;
	/* The faces are given batch by batch, and then those of the dice that are in none. */
	struct batch batches[VOLLEY_MAX_BATCHES];
	int hits; /* in the roll for the extra dice and re-rolls: what the first roll scored */
	int he;	  /* it is all high explosive, whose effect on cover may yet be looked up */
};

/* The lowest faces that cause Shock, and that kill. */
struct hit_effect {
	int shock_on;
	int kill_on;
	int extra_shock; /* for each point */
};

QUESTION_RECORD(to_hit, coc_to_hit, QUESTION_TO_HIT);
QUESTION_RECORD(hit_effect, coc_hit_effect, QUESTION_EFFECT);

struct volley {
	struct piece *firer;
	struct piece *target;
	enum range range;
	int dice;
	struct to_hit aim;
	bool obscured;
	bool covered; /* the firer is under the enemy's Covering Fire */
	struct phrase batch_weapons[VOLLEY_MAX_BATCHES]; /* "BAR and semi-auto rifle" */
	bool weapons_differ; /* so some of them lose what they would add by themselves */
	/* Whether the players gave these figures themselves. */
	bool dice_given;
	bool needs_given;
};

/* The teams that share the hits: a team alone, or a unit's group. */
struct targets {
	int count;
	struct piece *teams[STATE_MAX_PIECES];
};

/* One team's dice. Adds how they come about to `text`, unless that is NULL. */
int volley_team_dice(const struct game *game, const struct volley *volley, const struct piece *team,
		     struct buffer *text);
int volley_dice(const struct game *game, const struct volley *volley);

/* Whether it has a gun and no other weapon, and so fires high explosive. */
bool volley_fires_he(const struct troops *troops);
/* Fills in what the firer's weapons add to the aim. Returns false if they do not all add the same.
 */
bool volley_arm(const struct game *game, struct volley *volley);
/* Sorts the dice into the aim's batches. Returns false if that would take too many of them. */
bool volley_sort_dice(const struct game *game, struct volley *volley);
/* "The first 6 are semi-auto rifle dice: each 6 earns another die"; or "" if it has no such batch.
 */
struct phrase volley_batch_words(const struct volley *volley, int index);
/* Whether a face leads to one more die, as an extra or as a re-roll. That die leads to no more. */
bool volley_rolls_again(const struct batch *batch, int face);
/* How many extra dice and re-rolls these faces lead to. */
int volley_further_dice(const struct to_hit *aim, const struct faces *faces);
int volley_batched_dice(const struct to_hit *aim);
/* Whether the batches are among so many dice, and the whole volley can never exceed DICE_MAX. */
bool volley_dice_fit(int dice, const struct to_hit *aim);
/* As figure_need, for the weapons that the firer would use. */
bool volley_need_weapons(struct game *game, const struct volley *volley);
/* May be more than 6. */
int volley_needs(const struct game *game, const struct volley *volley);
const char *volley_needs_label(const struct game *game, const struct volley *volley);

/* How far the firer's weapons reach in a range band: "rifle to 18", SMG to 6"". */
struct phrase volley_reach(const struct game *game, const struct piece *firer, enum range range);

void volley_targets(const struct game *game, struct piece *target, struct targets *targets);

/* How many of the hits fall on the team at `index`. */
int volley_share(const struct targets *targets, int index, int hits);

struct shelter volley_shelter(const struct game *game, const struct to_hit *aim,
			      const struct piece *team);

enum cover volley_best_cover(const struct game *game, const struct to_hit *aim,
			     const struct targets *targets);
/* A bunker's figures are the players' to look up. The second is as figure_need. */
bool volley_knows_cover(const struct game *game, enum cover cover);
bool volley_need_cover(struct game *game, enum cover cover);

/* Only for cover whose figures are known. */
struct hit_effect volley_effect(const struct game *game, const struct to_hit *aim,
				enum cover cover);

/* "3-4 Shock, 5-6 kill (1st ed.)". */
struct phrase volley_effect_words(const struct game *game, const struct to_hit *aim,
				  enum cover cover);

enum harm { HARM_NONE, HARM_SHOCK, HARM_KILL, HARM_COUNT };
enum harm volley_harm(const struct hit_effect *effect, int face);
