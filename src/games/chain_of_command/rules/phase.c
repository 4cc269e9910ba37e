#include "phase.h"

#include "adjutant/marker.h"
#include "adjutant/memory.h"
#include "bombardment.h"
#include "effects.h"
#include "events.h"
#include "hand.h"
#include "leader_check.h"
#include "markers.h"
#include "objectives.h"
#include "points.h"
#include "step_order.h"

/* When sixes have kept the Phase for a side, only some of its platoons may play in it. */
static void choose_players(struct game *game, int side)
{
	FOR_PIECES (platoon, game, 0, TRAIT_PLATOON)
		coc_force_of(platoon)->sits_out =
			!coc_before_play(game) && platoon->parent == side &&
			side == game->state->active && !coc_goes_again(game, platoon);
}

static void forget_last_phase(struct game *game)
{
	*coc_phase(game) = (struct phase){.contest = coc_phase(game)->contest};
	FOR_PIECES (force, game, 0, TRAIT_FORCE) {
		struct force_record *record = coc_force_of(force);

		record->interrupted = record->interrupting = false;
		record->ambushed = record->ambushing = false;
		record->hand = (struct hand){0};
	}
	FOR_PIECES (troops, game, 0, TRAIT_TROOPS)
		coc_troops(troops)->activated = false;
	FOR_PIECES (barrage, game, 0, TRAIT_ROUNDS)
		coc_effect(barrage)->fired = false;
	FOR_PIECES (item, game, 0, TRAIT_ITEM)
		coc_item(item)->activated = false;
	FOR_PIECES (leader, game, 0, TRAIT_LEADER)
		coc_leader(leader)->activated = coc_leader(leader)->orders_used = 0;
}

void coc_remind_of_duties(struct game *game)
{
	int side = game->state->active;

	FOR_STANDING (vehicle, game, side, TRAIT_VEHICLE)
		if (marker_applies(game, vehicle, MARKER_MUST_ENGAGE) &&
		    coc_plays(game, piece_at(game, piece_force(game, vehicle))))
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
	choose_players(game, side);
	forget_last_phase(game);
	coc_close_checks(game);
	game->state->step = STEP_NONE;
	game->state->active = side;
	game_log(game, TONE_HEADING, "Turn %d, Phase %d: %s.", game->state->turn,
		 game->state->phase, side_name(game, side));
	FOR_STANDING (platoon, game, side, TRAIT_PLATOON)
		if (coc_force_of(platoon)->sits_out)
			game_log(game, TONE_PLAIN, "%s sits this Phase out" OUR_READING ".",
				 piece_label(game, platoon).text);
	coc_remind_of_duties(game);
}

static void end_phase(struct game *game, bool ends_turn)
{
	struct state *state = game->state;

	if (ends_turn != coc_turn_is_ending(game))
		game_keeps(game, ends_turn ? "still ends the Turn" : "still does not end the Turn");
	coc_close_checks(game);
	markers_end_phase(game);
	coc_effects_end_phase(game);
	coc_objectives_end_phase(game);
	FOR_STANDING (force, game, state->active, TRAIT_FORCE)
		if (coc_hand(game, force->ref)->rolled[FACE_SIX] >= SIXES_FOR_EVENT)
			coc_gain_points(game, force->ref, POINTS_IN_A_DIE, "for the sixes");
	if (!ends_turn) {
		state->phase = smaller_of(state->phase + 1, STATE_MAX_COUNT);
		coc_begin_phase(game, coc_next_side(game));
		return;
	}
	state->step = (int)coc_ordered_step(game, 0);
	FOR_PIECES (leader, game, 0, TRAIT_LEADER)
		coc_leader(leader)->orders_used = 0;
	coc_phase(game)->turn_ending = true;
	game_log(game, TONE_HEADING, "Turn %d ends.", state->turn);
	FOR_STANDING (force, game, state->active, TRAIT_FORCE)
		if (coc_hand_brings_event(game, force->ref))
			coc_ask_random_event(game, force->ref);
}

/* If a hand is mended once play has gone on, a Turn End that was played stays, and none is added.
 */
void coc_end_phase(struct game *game)
{
	const struct step_replay *replay = game->replay;

	if (game_repeats_step(game) && replay->went_on && replay->step_before == STEP_NONE)
		end_phase(game, replay->end->step != STEP_NONE);
	else
		end_phase(game, coc_turn_is_ending(game));
}

void coc_end_phase_within_turn(struct game *game)
{
	end_phase(game, false);
}
