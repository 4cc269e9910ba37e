/* The steps of the Turn. The middle ones are played twice, with the sides swapped. */
#pragma once

#include "adjutant/game.h"

extern const char *const campaign_steps[];

/* A step in one half of the Turn. */
struct stage {
	int step;
	bool swapped;
};

const char *campaign_step_title(int step);
const char *campaign_step_note(int step);
struct stage stage_in_hand(const struct game *game);
/* Its key in the checklist. */
struct phrase stage_key(struct stage stage);
/* The side that is active in a step, in one half of the Turn; 0 if both act. */
int campaign_actor(const struct game *game, int step, bool swapped);
/* Files what is logged from now on under the step in hand. */
void campaign_heading(struct game *game);
