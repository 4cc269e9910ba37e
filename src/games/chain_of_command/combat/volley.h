/* A volley: its dice, the score to hit, and the effect of each hit. */
#pragma once

#include "../ground/cover.h"

enum range { RANGE_CLOSE, RANGE_EFFECTIVE };
extern const char *const volley_range_words[];

/* What a roll to hit needs. */

struct to_hit {
	int needs;
	int cover; /* in place of the terrain's, or COVER_UNSTATED */
	/* What the weapons add, if all that are firing agree. */
	int cover_lost;
	int extra_shock;
	int extra_dice; /* some of them earn more dice, so there may be more hits than dice */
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
int volley_team_dice(const struct game *game, const struct piece *team, enum range range,
		     struct buffer *text);
int volley_dice(const struct game *game, const struct piece *firer, enum range range);

/* Whether it has a gun and no other weapon, and so fires high explosive. */
bool volley_fires_he(const struct troops *troops);
/* Fills in what the firer's weapons add to the aim. Returns false if they do not all add the same.
 */
bool volley_arm(const struct game *game, struct volley *volley);
/* Whether any of the firer's men would use this weapon. */
bool volley_uses(const struct game *game, const struct piece *firer, int weapon);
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

/* Not for a bunker. */
struct hit_effect volley_effect(const struct game *game, const struct to_hit *aim,
				enum cover cover);

/* "3-4 Shock, 5-6 kill (1st ed.)". */
struct phrase volley_effect_words(const struct game *game, const struct to_hit *aim,
				  enum cover cover);

enum harm { HARM_NONE, HARM_SHOCK, HARM_KILL, HARM_COUNT };
enum harm volley_harm(const struct hit_effect *effect, int face);

/* The first of the targets that is in a bunker, or NULL. */
const struct piece *volley_in_bunker(const struct game *game, const struct to_hit *aim,
				     const struct targets *targets);
