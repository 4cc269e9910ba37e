/* The fourteen steps: who acts in each, and what happens as one begins. */
#pragma once

#include "adjutant/game.h"

enum player { PLAYER_BOTH, PLAYER_FIRST, PLAYER_SECOND };
enum activity { ACTIVITY_OTHER, ACTIVITY_MOVE, ACTIVITY_FIRE };

struct step_rule {
	const char *title; /* for one player's step, what follows his name */
	enum player player;
	enum activity activity;
	const char *note;
};

extern const char *const periods_steps[];
extern const struct step_rule periods_step_rules[];

const struct step_rule *period_step(const struct game *game);
int period_actor(const struct game *game, int step);
/* "Air attacks", or "Blue fires back". */
struct phrase period_step_title(const struct game *game, int step);
void period_begin_step(struct game *game, int step);
