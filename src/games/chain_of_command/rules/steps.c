#include "steps.h"

#include "adjutant/marker.h"
#include "casualties.h"
#include "departures.h"
#include "morale.h"

void coc_recover_leaders(struct game *game)
{
	FOR_STANDING (leader, game, 0, TRAIT_LEADER) {
		if (leader->status != LEADER_STUNNED)
			continue;
		leader->status = LEADER_FIT;
		game_log(game, TONE_GOOD, "%s recovers.", piece_label(game, leader).text);
		game_brief(game, BRIEF_REVIVAL, "%s would recover", piece_label(game, leader).text);
	}
}

void coc_clear_markers(struct game *game)
{
	markers_end_turn(game);
}

void coc_lose_captured_jops(struct game *game)
{
	FOR_STANDING (jop, game, 0, TRAIT_JOP) {
		if (!jop->markers[MARKER_CAPTURED])
			continue;
		game_log(game, TONE_BAD, "Take off %s: it is lost.", piece_label(game, jop).text);
		piece_task_take_off(game, jop);
		game_brief(game, BRIEF_LOSS, "%s would lose %s", force_name(game, jop->parent).text,
			   piece_full_name(game, jop).text);
		piece_retire(game, jop, JOP_REMOVED);
		coc_test_morale(game, EVENT_JOP_LOST, jop);
	}
}

static void log_judgement(struct game *game, const struct group *group, enum team_status was,
			  enum team_status now)
{
	if (was == TEAM_NORMAL && now == TEAM_NORMAL)
		return;
	struct phrase label = coc_group_label(game, group);
	struct phrase score = phrase_format("%d on %d", group->shock, group->figures);

	if (now == TEAM_BROKEN) {
		game_log(game, TONE_BAD, "Take off %s: it routs (%s).", label.text, score.text);
		game_task(game, "%s routs: take it off the table.", label.text);
		game_brief(game, BRIEF_ROUT, "%s would rout", label.text);
	} else if (now == TEAM_PINNED && was == TEAM_BROKEN) {
		game_log(game, TONE_CAUTION, "%s is now only Pinned (%s).", label.text, score.text);
		game_brief(game, BRIEF_EASING, "%s would be only Pinned", label.text);
	} else if (now == TEAM_PINNED) {
		game_log(game, TONE_CAUTION, "%s stays Pinned (%s).", label.text,
			 group->shock > group->figures ? score.text : "under a bombardment");
	} else if (was == TEAM_PINNED) {
		game_log(game, TONE_GOOD, "%s unpins (%s).", label.text, score.text);
		game_brief(game, BRIEF_UNPINNING, "%s would no longer be Pinned", label.text);
	} else if (was == TEAM_BROKEN) {
		game_log(game, TONE_GOOD, "%s is no longer Broken (%s).", label.text, score.text);
		game_brief(game, BRIEF_STEADYING, "%s would no longer be Broken", label.text);
	}
}

void coc_judge_units(struct game *game)
{
	FOR_STANDING (first, game, 0, TRAIT_TEAM) {
		if (!coc_begins_troubled_group(game, first))
			continue;
		struct group group = coc_group(game, first);

		log_judgement(game, &group, coc_group_status(game, &group),
			      coc_group_status_due(game, &group));
		FOR_GROUP (team, game, &group)
			team->status = (int)coc_status_due(&group, team);
	}
	coc_rout_broken(game);
}

void coc_test_vehicles(struct game *game)
{
	FOR_STANDING (vehicle, game, 0, TRAIT_VEHICLE) {
		if (!vehicle->markers[MARKER_IMMOBILISED] || coc_troops(vehicle)->stuck_for_good)
			continue;
		struct ask ask = {QUESTION_IMMOBILISED, piece_force(game, vehicle), vehicle->ref};
		struct phrase label = piece_label(game, vehicle);

		game_log(game, TONE_NOTICE, "%s tests to get free.", label.text);
		game_brief(game, BRIEF_TEST, "%s would test to get free", label.text);
		question_ask(game, ask, "%s is immobilised. Test by your book: does it get free?",
			     label.text);
	}
}

static bool settle_vehicle(struct game *game, const struct args *args, bool freed, bool for_good)
{
	struct piece *vehicle = piece_at(game, args->question->subject);

	if (!vehicle || !piece_is(game, vehicle, TRAIT_VEHICLE))
		return true;
	coc_troops(vehicle)->stuck_for_good = for_good;
	if (freed) {
		vehicle->markers[MARKER_IMMOBILISED] = 0;
		game_log(game, TONE_GOOD, "%s gets free.", piece_label(game, vehicle).text);
		return true;
	}
	game_log(game, TONE_BAD, "%s stays immobilised%s.", piece_label(game, vehicle).text,
		 for_good ? " for the rest of the game" : "");
	return true;
}

static bool answer_freed(struct game *game, const struct args *args)
{
	return settle_vehicle(game, args, true, false);
}

static bool answer_stuck(struct game *game, const struct args *args)
{
	return settle_vehicle(game, args, false, false);
}

static bool answer_permanent(struct game *game, const struct args *args)
{
	return settle_vehicle(game, args, false, true);
}

const struct command coc_immobilised_answers[] = {
	WORD_ANSWER("freed", "Freed", answer_freed),
	WORD_ANSWER("stuck", "Still stuck", answer_stuck),
	WORD_ANSWER("permanent", "Stuck for good", answer_permanent),
	{0},
};

/* "unstable", "collapsing", or NULL for anything sound. */
static const char *danger_in(const struct piece *building)
{
	if (building && building->markers[MARKER_COLLAPSING])
		return "collapsing";
	if (building && building->markers[MARKER_UNSTABLE])
		return "unstable";
	return NULL;
}

void coc_test_buildings(struct game *game)
{
	FOR_STANDING (team, game, 0, TRAIT_TEAM) {
		const struct piece *building = piece_at(game, team->in);
		const char *danger = danger_in(building);

		if (!danger)
			continue;
		struct phrase label = piece_label(game, team);

		game_log(game, TONE_NOTICE, "%s tests in %s, which is %s.", label.text,
			 building->name, danger);
		game_brief(game, BRIEF_TEST, "%s would test in %s", label.text, building->name);
		question_ask(game,
			     (struct ask){QUESTION_BUILDING, piece_force(game, team), team->ref},
			     "%s is in %s, which is %s. Test by your book: what kills and Shock?",
			     label.text, building->name, danger);
	}
}

static bool answer_harm(struct game *game, const struct args *args)
{
	struct piece *team = piece_at(game, args->question->subject);

	if (piece_is(game, team, TRAIT_TEAM))
		coc_hit(game, team, arg_number(args, "KILLS"), arg_number(args, "SHOCK"));
	return true;
}

const struct command coc_building_answers[] = {
	{"answer", "Kills and Shock", "Give the team's kills, then its Shock.",
	 .args = {{ARG_NUMBER, "KILLS", "Kills", .most = COC_MAX_FIGURES},
		  {ARG_NUMBER, "SHOCK", "Shock", .most = COC_MAX_SHOCK}},
	 .run = answer_harm},
	WORD_ANSWER("skip", "Skip", coc_skip_question),
	{0},
};
