#include "deployment.h"

#include "records.h"

static int *deployed_flag(const struct game *game, const struct piece *piece)
{
	if (piece_is(game, piece, TRAIT_LEADER))
		return &coc_leader(piece)->deployed;
	return &coc_troops(piece)->deployed;
}

bool coc_is_deployed(const struct game *game, const struct piece *piece)
{
	if (piece_is(game, piece, TRAIT_TROOPS | TRAIT_LEADER))
		return *deployed_flag(game, piece);
	FOR_PIECES (team, game, piece->ref, TRAIT_TROOPS)
		if (coc_troops(team)->deployed)
			return true;
	return false;
}

static void deploy_unit(struct game *game, const struct piece *unit)
{
	bool arrives = false;

	FOR_PIECES (part, game, unit->ref, TRAIT_TROOPS | TRAIT_LEADER) {
		arrives = arrives || !*deployed_flag(game, part);
		*deployed_flag(game, part) = true;
	}
	FOR_STANDING (leader, game, 0, TRAIT_LEADER)
		if (leader->with && piece_unit(game, piece_at(game, leader->with)) == unit)
			coc_leader(leader)->deployed = true;
	if (arrives)
		game_log(game, TONE_FAINT, "%s deploys.", piece_label(game, unit).text);
}

void coc_deploy(struct game *game, struct piece *piece)
{
	const struct piece *company = piece_at(game, piece->with);

	if (!piece->parent)
		return;
	deploy_unit(game, piece_unit(game, piece));
	if (company)
		deploy_unit(game, piece_unit(game, company));
}

void coc_note_target(struct game *game, const struct piece *attacker, const struct piece *target)
{
	FOR_STANDING (troops, game, piece_unit(game, attacker)->ref, TRAIT_TROOPS)
		coc_troops(troops)->last_target = target->ref;
}

struct phrase coc_last_target(const struct game *game, const struct piece *attacker)
{
	FOR_STANDING (troops, game, piece_unit(game, attacker)->ref, TRAIT_TROOPS) {
		const struct piece *target = piece_at(game, coc_troops(troops)->last_target);

		if (target && !piece_is_gone(game, target) && coc_is_deployed(game, target))
			return piece_path(game, target);
	}
	return (struct phrase){""};
}
