/* The arithmetic of close combat: each side's dice, and the chance of winning with them. */
#pragma once

#include "../rules/records.h"

enum melee_role { ATTACKER, DEFENDER, MELEE_ROLES };

struct melee {
	struct piece *fighters[MELEE_ROLES]; /* a team or a unit, whose whole group fights */
	int moved;			     /* the dice that the attacker moved */
	enum cover cover; /* the defender's; COVER_UNSTATED for that of its terrain */
	bool in_arc;
	bool in_rear;
};

/* Adds how they come about to `working`, which must be empty. */
int melee_dice(const struct game *game, const struct melee *melee, enum melee_role role,
	       struct buffer *working);
/* The dice that the defender's machine guns give it, if it is attacked in their arc. */
int melee_arc_dice(const struct game *game, const struct piece *defender);

struct melee_odds {
	double wins[MELEE_ROLES];
	double draw;
};

/* For these dice still to be rolled, when the attacker has scored `lead` kills already. */
struct melee_odds melee_odds(const struct game *game, const int dice[MELEE_ROLES], int lead);
