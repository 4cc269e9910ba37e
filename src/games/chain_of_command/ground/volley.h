/* A volley: its dice, the score to hit, the effect of each hit, and the odds of it all. */
#ifndef CHAIN_OF_COMMAND_VOLLEY_H
#define CHAIN_OF_COMMAND_VOLLEY_H

#include "ground.h"

enum range { RANGE_CLOSE, RANGE_EFFECTIVE };
extern const char *const volley_range_words[];

struct volley {
	struct piece *firer;
	struct piece *target;
	enum range range;
	int dice;
	struct to_hit aim;
	bool obscured;
	bool dice_given; /* by the players, as is the next */
	bool needs_given;
};

/* The teams that share the hits: a team alone, or a unit's group. */
struct targets {
	int count;
	struct piece *teams[STATE_MAX_PIECES];
};

/* volley.c */

/* One team's dice. Adds how they come about to `text`, unless that is NULL. */
int volley_team_dice(const struct game *game, const struct piece *team, enum range range,
		     struct buffer *text);
int volley_dice(const struct game *game, const struct piece *firer, enum range range);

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
struct hit_effect volley_effect(const struct game *game, enum cover cover);

/* "3-4 Shock, 5-6 kill (1st ed.)". */
struct phrase volley_effect_words(const struct game *game, enum cover cover);

enum harm { HARM_NONE, HARM_SHOCK, HARM_KILL, HARM_COUNT };
enum harm volley_harm(const struct hit_effect *effect, int face);

/* The first of the targets that is in a bunker, or NULL. */
const struct piece *volley_in_bunker(const struct game *game, const struct to_hit *aim,
				     const struct targets *targets);

/* volley_odds.c */

struct volley_odds {
	/*
	 * The chance of ending in each status. A unit is wiped out when its whole group is, and
	 * otherwise has the worst status of those left.
	 */
	double ends[TEAM_WIPED_OUT + 1];
	double kills; /* on average, without those that find nobody left */
};

/* False if it would take too long. No target may be in a bunker. */
bool volley_odds(const struct game *game, struct piece *target, int dice, const struct to_hit *aim,
		 struct volley_odds *odds);

/* volley_page.c */

/* Fills the outcome's page with as much as there is room for. `odds` may be NULL. */
void volley_page(const struct game *game, const struct volley *volley,
		 const struct volley_odds *odds, struct outcome *outcome);

/* On one row. */
void volley_show_brief_odds(const struct volley_odds *odds, struct view *view);

#endif
