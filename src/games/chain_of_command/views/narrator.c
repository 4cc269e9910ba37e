/* Chain of Command's part of the report: what each unit is, and what became of it. */
#include "../rules/deployment.h"
#include "adjutant/marker.h"
#include "condition.h"
#include "story.h"
#include "views.h"

enum total {
	TOTAL_MEN,
	TOTAL_MEN_KILLED,
	TOTAL_MEN_ROUTED,
	TOTAL_MEN_TAKEN,
	TOTAL_LEADERS_KILLED,
	TOTAL_LEADERS_WOUNDED,
	TOTAL_LEADERS_ROUTED,
	TOTAL_LEADERS_TAKEN,
	TOTAL_VEHICLES,
	TOTAL_JOPS,
	TOTAL_COUNT,
};

static const char *const totals[TOTAL_COUNT + 1] = {
	[TOTAL_MEN] = "Men fielded",
	[TOTAL_MEN_KILLED] = "Men lost",
	[TOTAL_MEN_ROUTED] = "Men routed",
	[TOTAL_MEN_TAKEN] = "Men taken prisoner",
	[TOTAL_LEADERS_KILLED] = "Leaders killed",
	[TOTAL_LEADERS_WOUNDED] = "Leaders wounded",
	[TOTAL_LEADERS_ROUTED] = "Leaders routed",
	[TOTAL_LEADERS_TAKEN] = "Leaders taken prisoner",
	[TOTAL_VEHICLES] = "Vehicles lost",
	[TOTAL_JOPS] = "Jump-Off Points lost",
};

static bool describe(const struct game *game, const struct piece *unit, struct buffer *details)
{
	static const char *const hulls[] = {"tank", "carrier", "soft-skinned vehicle"};
	enum quality quality = coc_quality(game, unit);

	if (piece_is(game, unit, TRAIT_LEADER)) {
		buffer_format(details, "%s leader", coc_rank_words[coc_leader(unit)->rank]);
		return true;
	}
	if (piece_is(game, unit, TRAIT_ITEM) && coc_item(unit)->cover > COVER_NONE)
		buffer_format(details, "%s cover", coc_cover_words[coc_item(unit)->cover]);
	if (!piece_is(game, unit, TRAITS_OF_UNITS))
		return piece_is(game, unit, TRAIT_ITEM);
	if (quality != QUALITY_REGULAR)
		buffer_add(details, coc_quality_words[quality]);
	if (piece_is(game, unit, TRAIT_VEHICLE))
		buffer_list(details, ", ", "%s", hulls[coc_troops(unit)->hull]);
	FOR_PIECES (leader, game, unit->ref, TRAIT_LEADER)
		buffer_list(details, ", ", "%s", leader->name);
	FOR_PIECES (team, game, unit->ref, TRAIT_TEAM) {
		struct phrase men = phrase_count(coc_troops(team)->figures, "man", "men");

		if (team == unit)
			buffer_list(details, ", ", "%s", men.text);
		else
			buffer_list(details, ", ", "%s (%s)", team->name, men.text);
	}
	FOR_PIECES (item, game, unit->ref, TRAIT_ITEM)
		buffer_list(details, ", ", "%s", item->name);
	return true;
}

/* Leaving the table in good order is no loss. */
static bool is_lost(const struct game *game, const struct piece *piece)
{
	return piece_is_gone(game, piece) && !piece_has_exited(game, piece);
}

/* Adds "Bren wiped out", or for the unit itself just "wiped out". */
static void list_part(struct buffer *list, const struct piece *unit, const struct piece *part,
		      const char *words)
{
	buffer_list(list, "; ", "%s%s%s", part == unit ? "" : part->name, part == unit ? "" : " ",
		    words);
}

static bool teams_share_fate(const struct game *game, const struct piece *unit)
{
	const struct piece *first = piece_next(game, NULL, unit->ref, TRAIT_TROOPS);

	FOR_PIECES (team, game, unit->ref, TRAIT_TROOPS)
		if (team->status != first->status)
			return false;
	return true;
}

static void muster_troops(const struct game *game, const struct piece *unit, struct muster *muster)
{
	bool as_one = teams_share_fate(game, unit);
	bool is_first = true;
	int shock = 0;

	FOR_PIECES (troops, game, unit->ref, TRAIT_TROOPS) {
		int men = coc_troops(troops)->figures;
		bool lost = is_lost(game, troops);
		bool exited = piece_has_exited(game, troops);

		muster->strength += men;
		muster->left += lost ? 0 : men;
		muster->survives |= !lost;
		muster->totals[TOTAL_MEN_ROUTED] += coc_has_left_as(game, troops, "routed") * men;
		muster->totals[TOTAL_MEN_TAKEN] +=
			coc_has_left_as(game, troops, "surrendered") * men;
		muster->totals[TOTAL_VEHICLES] += lost && piece_is(game, troops, TRAIT_VEHICLE);
		shock += coc_troops(troops)->shock;
		if (troops->status != 0 && (is_first || !as_one))
			list_part(lost ? &muster->harm : &muster->state, unit,
				  as_one ? unit : troops,
				  exited ? "left in good order" : coc_fate(game, troops));
		is_first = false;
	}
	if (shock > 0)
		buffer_list(&muster->state, "; ", "%d Shock", shock);
	muster->strength += muster->lost;
	muster->totals[TOTAL_MEN] += muster->strength;
	muster->totals[TOTAL_MEN_KILLED] += muster->lost;
}

static void muster_leader(const struct game *game, const struct piece *unit,
			  const struct piece *leader, struct muster *muster)
{
	if (is_lost(game, leader)) {
		list_part(&muster->harm, unit, leader, coc_fate(game, leader));
		muster->totals[TOTAL_LEADERS_KILLED] += leader->status == LEADER_KILLED;
		muster->totals[TOTAL_LEADERS_ROUTED] += leader->status == LEADER_ROUTED;
		muster->totals[TOTAL_LEADERS_TAKEN] += coc_has_left_as(game, leader, "surrendered");
		return;
	}
	if (!muster->survives && leader != unit)
		buffer_list(&muster->state, "; ", "only %s is left", leader->name);
	muster->survives = true;
	if (coc_was_wounded(muster->story, leader)) {
		muster->totals[TOTAL_LEADERS_WOUNDED]++;
		list_part(&muster->harm, unit, leader, "wounded");
	}
	if (coc_leader(leader)->wounds > 0)
		list_part(&muster->state, unit, leader, "wounded");
	if (leader->status == LEADER_STUNNED)
		list_part(&muster->state, unit, leader, "stunned");
	else if (leader == unit && piece_is_gone(game, leader))
		list_part(&muster->state, unit, leader, "left in good order");
}

static void muster_unit(const struct game *game, const struct piece *unit, struct muster *muster)
{
	muster->totals[TOTAL_JOPS] += piece_is(game, unit, TRAIT_JOP) && is_lost(game, unit);
	if (piece_is(game, unit, TRAIT_ITEM) && is_lost(game, unit))
		list_part(&muster->harm, unit, unit, coc_fate(game, unit));
	if (!piece_is(game, unit, TRAITS_OF_UNITS | TRAIT_LEADER))
		return;
	if (!coc_is_deployed(game, unit) && !piece_is_gone(game, piece_at(game, unit->parent)))
		buffer_add(&muster->state, "not deployed");
	muster_troops(game, unit, muster);
	for (int marker = 0; marker < game->setup->rulebook.marker_count; marker++) {
		if (!unit->markers[marker] || !marker_at(game, marker)->is_badge ||
		    marker_at(game, marker)->lasts != LASTS_GAME)
			continue;
		list_part(&muster->harm, unit, unit, marker_label(game, marker));
		list_part(&muster->state, unit, unit, marker_label(game, marker));
	}
	FOR_PIECES (leader, game, unit->ref, TRAIT_LEADER)
		muster_leader(game, unit, leader, muster);
}

const struct narrator coc_narrator = {
	.strength_title = "Men",
	.totals = totals,
	.gauge_falls = "Force Morale falls",
	.tells_every_fall = true,
	.scene = coc_scene,
	.tell = coc_tell,
	.verdict = coc_verdict,
	.describe = describe,
	.muster = muster_unit,
};
