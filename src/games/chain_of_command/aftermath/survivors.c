#include "survivors.h"

#include "../rules/morale.h"
#include "adjutant/memory.h"
#include "losses.h"

static bool is_unfit(const struct game *as_listed, const struct piece *piece)
{
	if (piece_is(as_listed, piece, TRAIT_LEADER))
		return coc_leader(piece)->vacant;
	if (piece_is(as_listed, piece, TRAIT_VEHICLE))
		return coc_troops(piece)->lost;
	if (!piece_is(as_listed, piece, TRAIT_GROUP | TRAIT_TEAM))
		return false;
	FOR_PIECES (team, as_listed, piece->ref, TRAIT_TEAM)
		if (coc_troops(team)->figures > 0)
			return false;
	return true;
}

/* Each platoon's lead is its own, over the enemy's best. One that has withdrawn has none. */
static int winners_lead(const struct game *game, int force)
{
	int side = piece_side(game, piece_at(game, force));

	if (game->state->winner != side || !rule_figure(game, "aftermath", "winner_recovers"))
		return 0;
	return larger_of(coc_morale(game, force) - coc_morale(game, other_side(side)), 0);
}

static struct proposal propose(const struct game *game, int force, int killed)
{
	int dead = rule_figure(game, "aftermath", "dead");
	int recovering = smaller_of(rule_figure(game, "aftermath", "recovering"), 100 - dead);
	int lead = winners_lead(game, force);
	int rest = larger_of(killed - lead, 0);
	struct proposal proposal = {rest * dead / 100, rest * recovering / 100};
	struct buffer working = {0};

	if (killed == 0)
		buffer_add(&working, "Nobody was killed");
	else if (lead == 0)
		buffer_format(&working, "Of the %d killed", killed);
	else if (rest == 0)
		buffer_format(&working,
			      "Winning by %d Force Morale brings back all who were killed", lead);
	else
		buffer_format(&working,
			      "Winning by %d Force Morale brings %d back. Of the other %d", lead,
			      lead, rest);
	if (rest > 0)
		buffer_format(&working, ", %d%% are dead and %d%% miss a game", dead, recovering);
	buffer_add(&working, killed > 0 ? OUR_READING "." : ".");
	proposal.working = phrase_take(&working);
	return proposal;
}

/* Items are not touched, so each has all its uses again. */
static void carry(const struct losses *losses, struct game *as_listed)
{
	for (int i = 0; i < losses->team_count; i++) {
		const struct team_losses *line = &losses->teams[i];
		struct troops *team = coc_troops(piece_at(as_listed, line->piece));

		team->figures = team_fit(line);
		team->recovering = line->men[FATE_RECOVERING];
		team->establishment = line->establishment;
	}
	FOR_PIECES (leader, as_listed, losses->force, TRAIT_LEADER)
		coc_leader(leader)->wounds = 0;
	for (int i = 0; i < losses->gap_count; i++) {
		const struct piece *piece = piece_at(as_listed, losses->gaps[i].piece);
		bool is_left = losses->gaps[i].filling == GAP_LEFT;

		if (piece_is(as_listed, piece, TRAIT_LEADER))
			coc_leader(piece)->vacant = is_left;
		else
			coc_troops(piece)->lost = is_left;
	}
}

const struct aftermath_rules coc_aftermath = {"platoon",	is_unfit, coc_note_reinforcements,
					      coc_count_losses, propose,  carry};
