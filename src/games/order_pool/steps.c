#include "steps.h"

#include "adjutant/marker.h"

const char *const pool_steps[] = {"", "pools", "bids", "orders", "turn-end", NULL};

const char *pool_step_title(int step)
{
	static const char *const titles[] = {"", "Pools", "Bids", "Orders", "Turn end"};

	return titles[step];
}

void pool_go_to_step(struct game *game, enum pool_step step, int active)
{
	markers_end_phase(game);
	game_go_to_step(game, (int)step, active);
	game_heading(game, pool_steps[step]);
}

void orders_end(struct game *game, const char *why)
{
	game_log(game, TONE_HEADING, "%s: the Turn is over.", why);
	pool_go_to_step(game, STEP_TURN_END, 0);
}

void orders_offer_to(struct game *game, int side)
{
	int other = other_side(side);

	game_heading(game, "");
	if (pool_of(game, side)->orders > 0) {
		game->state->active = side;
	} else if (pool_of(game, other)->orders > 0) {
		game->state->active = other;
		game_log(game, TONE_PLAIN, "%s has no orders left, so it is %s's go.",
			 side_name(game, side), side_name(game, other));
	} else {
		orders_end(game, "Both pools are empty");
	}
}
