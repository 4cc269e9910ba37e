#include "group.h"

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

struct piece *coc_first_of_group(const struct game *game, const struct piece *piece)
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
	struct group group = {.first = coc_first_of_group(game, piece)};

	FOR_GROUP (team, game, &group) {
		group.teams++;
		group.shock += coc_troops(team)->shock;
		group.men += coc_troops(team)->figures;
	}
	if (!piece_is(game, group.first, TRAIT_TEAM))
		return group;
	FOR_PIECES (leader, game, piece_side(game, piece), TRAIT_LEADER)
		if (leader->with && leader->status == LEADER_FIT &&
		    coc_in_group(game, &group, piece_at(game, leader->with)))
			group.leaders++;
	group.figures = group.men + group.leaders;
	return group;
}

bool coc_begins_troubled_group(const struct game *game, const struct piece *team)
{
	const struct group group = {.first = coc_first_of_group(game, team)};

	if (group.first != team)
		return false;
	FOR_GROUP (each, game, &group) {
		const struct troops *troops = coc_troops(each);

		if (troops->shock > 0 || troops->under || troops->figures == 0 ||
		    each->status != TEAM_NORMAL)
			return true;
	}
	return false;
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

enum team_status coc_status_due(const struct group *group, const struct piece *team)
{
	enum team_status status = coc_status_for(group->shock, group->figures);

	return coc_troops(team)->under && status == TEAM_NORMAL ? TEAM_PINNED : status;
}

enum team_status coc_group_status_due(const struct game *game, const struct group *group)
{
	enum team_status worst = TEAM_NORMAL;

	FOR_GROUP (team, game, group)
		if (coc_status_due(group, team) > worst)
			worst = coc_status_due(group, team);
	return worst;
}

enum team_status coc_status(const struct game *game, const struct piece *piece)
{
	return piece_is(game, piece, TRAIT_TEAM) ? (enum team_status)piece->status : TEAM_NORMAL;
}

const char *coc_status_name(enum team_status status)
{
	static const char *const names[] = {"normal",	 "Pinned", "Broken",	 "routed",
					    "wiped out", "exited", "surrendered"};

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

bool coc_has_men_left(const struct game *game, const struct piece *unit)
{
	FOR_PIECES (team, game, unit->ref, TRAIT_TEAM)
		if (team->status == TEAM_EXITED ||
		    (stands(game, team) && coc_troops(team)->figures > 0))
			return true;
	return false;
}
