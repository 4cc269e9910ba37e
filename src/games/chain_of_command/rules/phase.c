#include "phase.h"

#include "adjutant/marker.h"
#include "adjutant/memory.h"
#include "bombardment.h"
#include "effects.h"
#include "events.h"
#include "hand.h"
#include "markers.h"
#include "points.h"
#include "step_order.h"

static void forget_last_phase(struct game *game)
{
	*coc_phase(game) = (struct phase){0};
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		coc_side(game, side)->interrupted = false;
		coc_side(game, side)->interrupting = false;
		coc_side(game, side)->ambushed = false;
	}
	FOR_PIECES (troops, game, 0, TRAIT_TROOPS)
		coc_troops(troops)->activated = false;
	FOR_PIECES (leader, game, 0, TRAIT_LEADER)
		coc_leader(leader)->activated = coc_leader(leader)->orders_used = 0;
}

void coc_remind_of_duties(struct game *game)
{
	int side = game->state->active;

	FOR_STANDING (vehicle, game, side, TRAIT_VEHICLE)
		if (marker_applies(game, vehicle, MARKER_MUST_ENGAGE))
			game_log(game, TONE_NOTICE,
				 "%s must stop and shoot back, and this comes first%s.",
				 piece_label(game, vehicle).text, coc_damage_label(game));
	FOR_PIECES (bombardment, game, 0, TRAIT_BOMBARDMENT)
		if (coc_effect(bombardment)->side == side)
			game_log(game, TONE_NOTICE, "Continuing %s is a compulsory activation%s.",
				 bombardment->name,
				 coc_bombardment_targets(game, bombardment).text);
}

void coc_begin_phase(struct game *game, int side)
{
	forget_last_phase(game);
	game->state->step = STEP_NONE;
	game->state->active = side;
	game_log(game, TONE_HEADING, "Turn %d, Phase %d: %s.", game->state->turn,
		 game->state->phase, side_name(game, side));
	coc_remind_of_duties(game);
}

void coc_end_phase(struct game *game)
{
	struct state *state = game->state;
	bool has_event = coc_phase(game)->rolled[FACE_SIX] >= SIXES_FOR_EVENT;

	markers_end_phase(game);
	coc_effects_end_phase(game);
	if (has_event)
		coc_gain_points(game, state->active, POINTS_IN_A_DIE, "for the sixes");
	if (!coc_turn_is_ending(game)) {
		state->phase = smaller_of(state->phase + 1, STATE_MAX_COUNT);
		coc_begin_phase(game, coc_next_side(game));
		return;
	}
	state->step = (int)coc_ordered_step(game, 0);
	FOR_PIECES (leader, game, 0, TRAIT_LEADER)
		coc_leader(leader)->orders_used = 0;
	coc_phase(game)->turn_ending = true;
	game_log(game, TONE_HEADING, "Turn %d ends.", state->turn);
	if (has_event)
		coc_ask_random_event(game);
}
