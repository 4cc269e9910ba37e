#include "shock.h"

#include <string.h>

#include "adjutant/memory.h"
#include "leaders.h"
#include "morale.h"
#include "tables.h"

static void wipe_out(struct game *game, struct piece *team)
{
	struct group group = coc_group(game, team);
	const struct piece *refuge = NULL;

	FOR_GROUP (other, game, &group)
		if (!refuge && coc_troops(other)->figures > 0)
			refuge = other;
	if (refuge && coc_troops(team)->shock > 0)
		game_log(game, TONE_BAD, "%s is wiped out, and its %d Shock goes with it.",
			 piece_label(game, team).text, coc_troops(team)->shock);
	else
		game_log(game, TONE_BAD, "%s is wiped out.", piece_label(game, team).text);
	coc_move_leaders(game, team, refuge);
	piece_retire(game, team, TEAM_WIPED_OUT);
}

/* A section that loses its last team takes one test, in place of those for its teams. */
static void judge_losses(struct game *game, const struct piece *unit)
{
	bool whole_section = coc_is_section(unit) && !coc_has_men_left(game, unit);
	bool lost_a_team = false;

	FOR_STANDING (team, game, unit->ref, TRAIT_TEAM) {
		if (coc_troops(team)->figures > 0)
			continue;
		wipe_out(game, team);
		lost_a_team = true;
		if (coc_is_support(game, unit))
			coc_test_morale(game, EVENT_SUPPORT_KILLED, team);
		else if (!whole_section)
			coc_test_morale(game, EVENT_TEAM_WIPED_OUT, team);
	}
	if (lost_a_team && whole_section)
		coc_test_morale(game, EVENT_SECTION_WIPED_OUT, unit);
}

static void group_breaks(struct game *game, const struct group *group)
{
	const struct piece *unit = piece_unit(game, group->first);
	struct phrase label = coc_group_label(game, group);
	struct phrase distance =
		phrase_format("%dD6+%d\"", rule_value(game, "fall_back", "broken", FALL_BACK_DICE),
			      rule_value(game, "fall_back", "broken", FALL_BACK_INCHES));
	int standing = 0;

	game_log(game, TONE_BAD, "%s is BROKEN: %s. It falls back %s%s.", label.text,
		 coc_group_score(group).text, distance.text,
		 rule_label(game, "fall_back", "broken"));
	game_task(game, "%s is Broken: move it back %s.", label.text, distance.text);
	FOR_STANDING (team, game, unit->ref, TRAIT_TEAM)
		standing++;
	if (coc_is_section(unit) && group->teams == standing)
		coc_test_morale(game, EVENT_SECTION_BREAKS, unit);
	else if (!coc_is_support(game, unit))
		coc_test_morale(game, EVENT_TEAM_BREAKS, group->first);
}

/* A status gets worse at once, but better only at the Turn End. */
static void judge_group(struct game *game, const struct group *group)
{
	enum team_status status = coc_status_for(group->shock, group->figures);
	bool worse = false;

	FOR_GROUP (team, game, group) {
		worse = worse || (int)status > team->status;
		if (status == TEAM_NORMAL && team->status == TEAM_NORMAL && coc_troops(team)->under)
			game_log(game, TONE_CAUTION, "%s is PINNED by %s%s.",
				 piece_label(game, team).text,
				 piece_at(game, coc_troops(team)->under)->name,
				 rule_label(game, "bombardment_dice", ""));
		team->status = larger_of(team->status, (int)coc_status_due(group, team));
	}
	if (worse && status == TEAM_BROKEN)
		group_breaks(game, group);
	else if (worse)
		game_log(game, TONE_CAUTION, "%s is PINNED: %s.", coc_group_label(game, group).text,
			 coc_group_score(group).text);
}

static void judge_unit(struct game *game, const struct piece *unit)
{
	judge_losses(game, unit);
	FOR_STANDING (team, game, unit->ref, TRAIT_TEAM) {
		if (coc_begins_troubled_group(game, team)) {
			struct group group = coc_group(game, team);

			judge_group(game, &group);
		}
		if (team->status != TEAM_NORMAL && team->markers[MARKER_TACTICAL]) {
			team->markers[MARKER_TACTICAL] = 0;
			game_log(game, TONE_NOTICE, "%s loses Tactical.",
				 piece_label(game, team).text);
		}
	}
}

/* Clears the fields that mean something only while a piece is on the table, or has a certain
 * marker. */
static void tidy(const struct game *game, struct piece *piece)
{
	if (piece_is(game, piece, TRAIT_TROOPS) && piece_is_gone(game, piece))
		coc_troops(piece)->shock = coc_troops(piece)->under = coc_troops(piece)->in_strike =
			0;
	if (piece_is(game, piece, TRAIT_VEHICLE) && !piece->markers[MARKER_IMMOBILISED])
		coc_troops(piece)->stuck_for_good = false;
	if (piece_is(game, piece, TRAIT_LEADER) && piece_is_gone(game, piece))
		coc_leader(piece)->check = 0;
	if (piece_is(game, piece, TRAIT_JOP) && !piece->markers[MARKER_BLOCKED])
		coc_jop(piece)->blocked_to_turn = coc_jop(piece)->under_strike = 0;
}

void coc_judge_forces(struct game *game)
{
	/* A section without teams may be gone while its scouts still stand. */
	FOR_PIECES (unit, game, 0, TRAIT_GROUP | TRAIT_TEAM)
		if (piece_unit(game, unit) == unit)
			judge_unit(game, unit);
	FOR_PIECES (piece, game, 0, TRAIT_TROOPS | TRAIT_LEADER | TRAIT_JOP)
		tidy(game, piece);
}

bool coc_shock_has_changed(const struct game *game, const struct game *before,
			   const struct group *was)
{
	FOR_GROUP (team, before, was)
		if (piece_at(game, team->ref) &&
		    coc_troops(piece_at(game, team->ref))->shock != coc_troops(team)->shock)
			return true;
	return false;
}

void coc_log_totals(struct game *game)
{
	if (!game->before)
		return;
	struct game before = game_before(game);

	FOR_STANDING (unit, &before, 0, TRAIT_GROUP) {
		struct group was = {.first = coc_first_of_group(&before, unit)};

		if (!coc_shock_has_changed(game, &before, &was))
			continue;
		was = coc_group(&before, unit);
		struct group now = coc_group(game, piece_at(game, unit->ref));

		/* The line that says it is Pinned or Broken has the figures. */
		if (was.teams > 1 && now.first &&
		    coc_group_status(game, &now) <= coc_group_status(&before, &was))
			game_log(game, TONE_PLAIN, "%s has %s.", coc_group_label(game, &now).text,
				 coc_group_score(&now).text);
	}
}
