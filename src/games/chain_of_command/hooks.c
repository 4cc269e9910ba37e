#include "hooks.h"

#include "adjutant/json.h"
#include "adjutant/marker.h"
#include "adjutant/memory.h"
#include "combat/aboard.h"
#include "combat/assault_answers.h"
#include "combat/barrage.h"
#include "combat/damage.h"
#include "combat/fire_answers.h"
#include "combat/shot.h"
#include "rules/allowances.h"
#include "rules/departures.h"
#include "rules/deployment.h"
#include "rules/effects.h"
#include "rules/ending.h"
#include "rules/group.h"
#include "rules/hand.h"
#include "rules/leader_check.h"
#include "rules/markers.h"
#include "rules/morale.h"
#include "rules/objectives.h"
#include "rules/passengers.h"
#include "rules/picking.h"
#include "rules/preparation.h"
#include "rules/shock.h"
#include "rules/starting_morale.h"
#include "rules/victory.h"

bool coc_begin(struct game *game)
{
	game->state->turn = 1;
	game->state->phase = 1;
	FOR_PIECES (force, game, 0, TRAIT_FORCE)
		for (int i = 1; i <= coc_force_of(force)->jump_off_points; i++)
			if (!piece_add(game, KIND_JOP, force->ref, phrase_format("JOP %d", i).text))
				return false;
	if (game_has_mission(game)) {
		game->state->step = STEP_SUPPORT;
		game->state->active = coc_first_side(game);
	} else {
		coc_begin_morale(game);
	}
	return coc_place_objectives(game);
}

bool coc_marking(struct game *game, struct piece *piece, int marker, bool on)
{
	enum team_status status = coc_status(game, piece);
	bool needs_building = marker == MARKER_UNSTABLE || marker == MARKER_COLLAPSING;

	if (on && marker == MARKER_TACTICAL && status != TEAM_NORMAL)
		return game_refuse(game,
				   "%s is %s, so cannot be Tactical until it has been rallied.",
				   piece_label(game, piece).text, coc_status_name(status));
	if (on && needs_building && !coc_terrain(piece)->building) {
		game_object(game,
			    phrase_format("Make %s a building, and mark it.", piece->name).text,
			    "%s is not a building.", piece->name);
		coc_terrain(piece)->building = true;
	}
	/* The players' own block takes over from an event's, and has no end. */
	if (marker == MARKER_BLOCKED)
		*coc_jop(piece) = (struct jop){0};
	coc_deploy(game, piece);
	return true;
}

bool coc_entering(struct game *game, struct piece *troops, struct piece *place)
{
	if (place && troops->with == place->ref)
		return game_refuse(game, "%s is with the crew of %s already.",
				   piece_label(game, troops).text, place->name);
	if (piece_is(game, place, TRAIT_ITEM) && coc_item(place)->cover <= COVER_NONE) {
		game_object(
			game,
			phrase_format("Count %s as hard cover, and enter it.", place->name).text,
			"%s gives no cover, so nobody can enter it.", place->name);
		coc_item(place)->cover = COVER_HARD;
	}
	coc_deploy(game, troops);
	if (piece_is(game, place, TRAIT_HOLDER))
		coc_deploy(game, place);
	if (marker_applies(game, troops, MARKER_SPOTTED) && troops->in &&
	    piece_at(game, troops->in) != place)
		coc_lift_marker(game, troops, MARKER_SPOTTED, "leaving");
	return true;
}

bool coc_removing(struct game *game, struct piece *piece)
{
	if (piece->kind == KIND_OBJECTIVE)
		return game_refuse_with(game,
					(struct remedy){"{take} changes who holds it.",
							"take changes who holds it."},
					"%s is an objective, and stays for the whole game",
					piece->name);
	if (piece->kind == KIND_MORTAR_STRIKE)
		coc_end_strike(game);
	if (piece_is(game, piece, TRAIT_JOP))
		coc_pay_jop(game, piece);
	/* An item that is removed was never in the game, unlike one that is lost. */
	if (piece_is(game, piece, TRAIT_ITEM))
		piece_erase(game, piece);
	return true;
}

/* A support is added as it comes on, which is what keeps it secret until then. */
bool coc_added(struct game *game, struct piece *piece)
{
	coc_deploy_added(game, piece, true);
	return true;
}

/* Men who are put back into a team's gaps were never killed. */
static void restore_men(const struct game *game, const struct piece *team)
{
	struct troops *troops = coc_troops(team);
	int unit = piece_unit(game, team)->ref;
	int restored = smaller_of(troops->figures, troops->strength) -
		       coc_troops(&game->before->pieces[team->ref])->figures;
	int own = clamped(restored, 0, troops->killed);
	int spare_kills = 0;

	troops->killed -= own;
	/* A transfer moves a gap to another team, and leaves the kill where it was. */
	FOR_PIECES (other, game, unit, TRAIT_TEAM)
		spare_kills +=
			coc_troops(other)->killed -
			larger_of(coc_troops(other)->strength - coc_troops(other)->figures, 0);
	spare_kills = smaller_of(spare_kills, restored - own);
	FOR_PIECES (other, game, unit, TRAIT_TEAM) {
		int share = clamped(spare_kills, 0, coc_troops(other)->killed);

		coc_troops(other)->killed -= share;
		spare_kills -= share;
	}
}

/* A team's figures and its status must tell the same story. */
/* `key` is what must be corrected first. */
static bool refuse_to_bring_back(struct game *game, const struct piece *piece, const char *lack,
				 const char *key)
{
	struct phrase typed =
		phrase_format("to bring it back: set %s.%s", piece_path(game, piece).text, key);

	return game_refuse_with(game, (struct remedy){"Correct that first.", typed.text}, "%s %s",
				piece_label(game, piece).text, lack);
}

static bool correct_team(struct game *game, struct piece *team, const void *member)
{
	struct troops *troops = coc_troops(team);
	bool wiped_out = team->status == TEAM_WIPED_OUT;

	if (member == &troops->figures) {
		restore_men(game, team);
		troops->strength = larger_of(troops->strength, troops->figures);
		if (wiped_out && troops->figures > 0)
			team->status = TEAM_NORMAL;
	} else if (member == &team->status && wiped_out) {
		troops->figures = 0;
	} else if (member == &team->status && troops->figures == 0) {
		return refuse_to_bring_back(game, team, "has no figures", "figures");
	}
	return true;
}

/* A platoon is withdrawn exactly when it has no Force Morale. */
static bool correct_force(struct game *game, struct piece *force, const void *member)
{
	struct force_record *record = coc_force_of(force);

	if (member == &force->status && force->status == PLATOON_WITHDRAWN) {
		record->force_morale = 0;
		force->status = game->before->pieces[force->ref].status;
	} else if (member == &force->status) {
		return !game->before->pieces[force->ref].status ||
		       refuse_to_bring_back(game, force, "has no Force Morale", "force_morale");
	} else if (member != &record->force_morale) {
		return true;
	}
	/* Force Morale that is corrected to above the limit never cost a Jump-Off Point. */
	if (record->force_morale > rule_setting(game, "lose_jop_at"))
		record->jops_owed = 0;
	coc_morale_corrected(game, force);
	return true;
}

static bool correct_terrain(struct game *game, struct piece *feature)
{
	const char *fault = piece_kind(game, feature)->finish(game, feature);

	if (!coc_terrain(feature)->building) {
		feature->markers[MARKER_UNSTABLE] = 0;
		feature->markers[MARKER_COLLAPSING] = 0;
	}
	return !fault || game_refuse(game, "%s: %s.", feature->name, fault);
}

static void forget_why_it_left(const struct game *game, const struct piece *piece)
{
	if (piece_is(game, piece, TRAIT_TROOPS))
		coc_troops(piece)->withdrew = false;
	else if (piece_is(game, piece, TRAIT_JOP))
		coc_jop(piece)->lost_to_capture = false;
}

bool coc_corrected(struct game *game, struct piece *piece, const void *member)
{
	if (!game->state->active)
		return game_refuse(game, "One side or the other must be active.");
	if (!piece) {
		if (member == &game->state->step &&
		    (coc_before_play(game) || game->before->step >= STEP_SUPPORT))
			return game_refuse_with(
				game,
				(struct remedy){"Go on with {next}, or back with {undo}.",
						"go on with next, or back with undo."},
				"A mission's steps are taken in order");
		if (member == &game->state->step) {
			coc_phase(game)->reminders_read = 0;
			coc_phase(game)->turn_ending = !coc_in_phase(game);
		}
		return coc_ending_corrected(game, member);
	}
	if (member == &piece->status && piece->status != game->before->pieces[piece->ref].status)
		forget_why_it_left(game, piece);
	if (piece_is(game, piece, TRAIT_FORCE))
		return correct_force(game, piece, member);
	if (piece_is(game, piece, TRAIT_TERRAIN))
		return correct_terrain(game, piece);
	if (piece_is(game, piece, TRAIT_JOP) && piece->status == JOP_REMOVED &&
	    game->before->pieces[piece->ref].status == JOP_HELD)
		coc_pay_jop(game, piece);
	if (piece_is(game, piece, TRAIT_TROOPS) && member == &coc_troops(piece)->shock &&
	    piece_is_gone(game, piece))
		return game_refuse(game, "%s has left the table, so carries no Shock.",
				   piece_label(game, piece).text);
	if (member == &piece->with && piece->with && piece_is_gone(game, piece))
		return refuse_to_bring_back(game, piece, "has left the table", "status fit");
	if (member == &piece->in && piece->with)
		return game_refuse(game, "%s goes wherever %s does; detach him first.",
				   piece_label(game, piece).text,
				   piece_at(game, piece->with)->name);
	return !piece_is(game, piece, TRAIT_TEAM) || correct_team(game, piece, member);
}

void coc_settle(struct game *game)
{
	coc_judge_crews(game);
	assault_land_shock(game);
	do {
		coc_open_checks(game);
		coc_judge_forces(game);
	} while (fire_land(game) || barrage_lift(game));
	coc_judge_passengers(game);
	aboard_settle(game);
	damage_settle(game);
	coc_limit_jops_owed(game);
	coc_log_totals(game);
	assault_offer_shock(game);
	if (picks_are_open(game) && coc_all_have_picked(game))
		coc_end_preparation_step(game);
	coc_prepare(game);
	coc_settle_ending(game);
	coc_judge_victory(game);
}

/* Whether a question is about the sort of piece that its answers take for granted. */
static bool is_sound(const struct game *game, const struct question *question)
{
	const struct piece *subject = piece_at(game, question->subject);
	unsigned traits = TRAIT_TEAM;

	if (question->kind == QUESTION_MOVE || question->kind == QUESTION_DEPLOY)
		traits = TRAITS_OF_UNITS;
	else if (question->kind == QUESTION_MORTAR_AIM || question->kind == QUESTION_STRAY ||
		 question->kind == QUESTION_UNDER)
		traits = TRAIT_BOMBARDMENT;
	else if (question->kind == QUESTION_CLEAR)
		traits = TRAIT_ITEM;
	else if (question->kind == QUESTION_TO_HIT)
		traits = TRAIT_TEAM | TRAIT_GROUP;
	else if (question_is_of_shot(question) || question->kind == QUESTION_IMMOBILISED ||
		 question->kind == QUESTION_GETTING_FREE || question->kind == QUESTION_SOFT_GROUND)
		traits = TRAIT_VEHICLE;
	else if (question->kind != QUESTION_EFFECT && question->kind != QUESTION_BUILDING &&
		 question->kind != QUESTION_SHELLING)
		return true;
	return piece_is(game, subject, traits) && !piece_is_gone(game, subject);
}

/* These questions change the numbers of whoever answers them, which a side of platoons lacks. */
static bool is_for_a_force(const struct game *game, const struct question *question)
{
	int kind = question->kind;

	return piece_is(game, piece_at(game, question_force(question)), TRAIT_FORCE) ||
	       (kind != QUESTION_STARTING_MORALE && kind != QUESTION_MORALE_TEST &&
		kind != QUESTION_MORALE_BY_BOOK && kind != QUESTION_RANDOM_EVENT);
}

const char *coc_check(const struct game *game)
{
	FOR_QUESTIONS (question, game) {
		if (question->kind >= QUESTION_OWN && !question->side)
			return "a question has no side to answer it";
		if (!is_for_a_force(game, question))
			return "a question has no platoon to answer it";
		if (question->kind == QUESTION_MORALE_TEST &&
		    !coc_test_has_figures(game, coc_morale_test(question)->event))
			return "a Force Morale test is on a row that the rules lack";
		if (question->kind == QUESTION_TO_HIT &&
		    !volley_dice_fit(question->dice, coc_to_hit(question)))
			return "a volley's dice do not add up";
		if (question_kind(game, question)->dice == coc_rolling_dice &&
		    !coc_rolling_is_sound(question))
			return "a mission's dice cannot be rolled";
		if (question->kind == QUESTION_MISSION && !game_rolls_mission(game))
			return "there is no mission to roll for";
		if (question->kind == QUESTION_COST && !game->before)
			return "the question of a cost is never saved";
		if (!is_sound(game, question))
			return "a volley, a shot or a move has no troops to apply to";
	}
	if (!coc_contest_is_sound(game))
		return "the objectives or the victory do not fit the mission";
	if (coc_before_play(game) && !game_has_mission(game))
		return "only a mission has steps before the first Phase";
	return game->state->active ? NULL : "neither side is active";
}

void coc_json(const struct game *game, struct buffer *json)
{
	coc_hand_json(&coc_phase(game)->hand, json);
	json_text(json, "next", piece_at(game, coc_next_side(game))->id);
}
