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
		coc_jop(jop)->lost_to_capture = true;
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
