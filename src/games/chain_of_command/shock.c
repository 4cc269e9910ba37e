/* Groups of teams, and what their Shock and losses make of them after every command. */
#include <string.h>

#include "ground/ground.h"
#include "parts.h"

static bool stands(const struct game *game, const struct piece *piece)
{
	return piece_is(game, piece, TRAIT_TROOPS) && !piece_is_gone(game, piece);
}

/* One of a unit's teams that has not been split off. */
static bool is_in_body(const struct game *game, const struct piece *team)
{
	return piece_is(game, piece_at(game, team->parent), TRAIT_GROUP) &&
	       !coc_troops(team)->split;
}

static struct piece *first_of_group(const struct game *game, const struct piece *piece)
{
	bool is_unit = piece_is(game, piece, TRAIT_GROUP);

	if (!is_unit && !stands(game, piece))
		return NULL;
	if (!is_unit && !is_in_body(game, piece))
		return piece_at(game, piece->ref);
	int unit = is_unit ? piece->ref : piece->parent;

	FOR_STANDING (team, game, unit, TRAIT_TROOPS)
		if (is_in_body(game, team))
			return team;
	return piece_next_standing(game, NULL, unit, TRAIT_TROOPS);
}

bool coc_in_group(const struct game *game, const struct group *group, const struct piece *team)
{
	if (!group->first || !team || !stands(game, team))
		return false;
	if (team->ref == group->first->ref)
		return true;
	return team->parent == group->first->parent && is_in_body(game, team) &&
	       is_in_body(game, group->first);
}

struct piece *coc_group_next(const struct game *game, const struct group *group,
			     const struct piece *after)
{
	if (!after || !group->first)
		return group->first;
	if (!is_in_body(game, group->first))
		return NULL;
	struct piece *team = piece_next_standing(game, after, group->first->parent, TRAIT_TROOPS);

	while (team && !is_in_body(game, team))
		team = piece_next_standing(game, team, group->first->parent, TRAIT_TROOPS);
	return team;
}

struct group coc_group(const struct game *game, const struct piece *piece)
{
	struct group group = {.first = first_of_group(game, piece)};

	FOR_GROUP (team, game, &group) {
		group.teams++;
		group.shock += coc_troops(team)->shock;
		group.men += coc_troops(team)->figures;
	}
	if (!piece_is(game, group.first, TRAIT_TEAM))
		return group;
	FOR_STANDING (leader, game, piece_side(game, piece), TRAIT_LEADER)
		if (leader->status == LEADER_FIT &&
		    coc_in_group(game, &group, piece_at(game, leader->with)))
			group.leaders++;
	group.figures = group.men + group.leaders;
	return group;
}

struct phrase coc_group_label(const struct game *game, const struct group *group)
{
	if (!group->first)
		return phrase_format("Nobody");
	if (is_in_body(game, group->first))
		return piece_label(game, piece_unit(game, group->first));
	return piece_label(game, group->first);
}

struct phrase coc_group_score(const struct group *group)
{
	return phrase_format("%d Shock on %s", group->shock,
			     phrase_count(group->figures, "figure", "figures").text);
}

/* Exactly double is enough to break; equal is not enough to pin. */
enum team_status coc_status_for(int shock, int figures)
{
	if (shock >= 2 * figures)
		return TEAM_BROKEN;
	return shock > figures ? TEAM_PINNED : TEAM_NORMAL;
}

enum team_status coc_status(const struct game *game, const struct piece *piece)
{
	return piece_is(game, piece, TRAIT_TEAM) ? (enum team_status)piece->status : TEAM_NORMAL;
}

const char *coc_status_name(enum team_status status)
{
	static const char *const names[] = {"normal", "Pinned", "Broken", "routed", "wiped out"};

	return names[status];
}

enum team_status coc_group_status(const struct game *game, const struct group *group)
{
	enum team_status worst = TEAM_NORMAL;

	FOR_GROUP (team, game, group)
		if (coc_status(game, team) > worst)
			worst = coc_status(game, team);
	return worst;
}

static bool is_section(const struct piece *unit)
{
	return unit->kind == KIND_SECTION || unit->kind == KIND_WHOLE_SECTION;
}

static bool has_men_left(const struct game *game, const struct piece *unit)
{
	FOR_STANDING (team, game, unit->ref, TRAIT_TEAM)
		if (coc_troops(team)->figures > 0)
			return true;
	return false;
}

static void wipe_out(struct game *game, struct piece *team)
{
	struct group group = coc_group(game, team);
	const struct piece *refuge = NULL;

	FOR_GROUP (other, game, &group)
		if (!refuge && coc_troops(other)->figures > 0)
			refuge = other;
	game_log(game, TONE_BAD, "%s is wiped out.", piece_label(game, team).text);
	coc_move_leaders(game, team, refuge);
	piece_retire(game, team, TEAM_WIPED_OUT);
}

/* A section that loses its last team takes one test, in place of those for its teams. */
static void judge_losses(struct game *game, const struct piece *unit)
{
	bool whole_section = is_section(unit) && !has_men_left(game, unit);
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
	int standing = 0;

	game_log(game, TONE_BAD, "%s is BROKEN: %s. It falls back %dD6+%d\"%s.",
		 coc_group_label(game, group).text, coc_group_score(group).text,
		 rule_value(game, "fall_back", "broken", 0),
		 rule_value(game, "fall_back", "broken", 1),
		 rule_label(game, "fall_back", "broken"));
	FOR_STANDING (team, game, unit->ref, TRAIT_TEAM)
		standing++;
	if (is_section(unit) && group->teams == standing)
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
		team->status = larger_of(team->status, (int)status);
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
		struct group group = coc_group(game, team);

		if (group.first == team)
			judge_group(game, &group);
		if (team->status != TEAM_NORMAL && team->markers[MARKER_TACTICAL]) {
			team->markers[MARKER_TACTICAL] = 0;
			game_log(game, TONE_NOTICE, "%s loses Tactical.",
				 piece_label(game, team).text);
		}
	}
}

/* Drops what a piece remembered about a marker or a place that it no longer has. */
static void tidy(const struct game *game, struct piece *piece)
{
	if (piece_is(game, piece, TRAIT_TROOPS) && piece_is_gone(game, piece))
		coc_troops(piece)->shock = 0;
	if (piece_is(game, piece, TRAIT_VEHICLE) && !piece->markers[MARKER_IMMOBILISED])
		coc_troops(piece)->stuck_for_good = false;
	if (piece_is(game, piece, TRAIT_JOP) && !piece->markers[MARKER_BLOCKED])
		memset(coc_jop(piece), 0, sizeof(struct jop));
}

void coc_settle(struct game *game)
{
	FOR_STANDING (unit, game, 0, TRAIT_GROUP | TRAIT_TEAM)
		if (piece_unit(game, unit) == unit)
			judge_unit(game, unit);
	FOR_PIECES (piece, game, 0, TRAIT_TROOPS | TRAIT_JOP)
		tidy(game, piece);
	if (fire_land(game))
		coc_settle(game);
}
