#include "fire_reminders.h"

#include "../rules/weapons.h"

static void remind_of_troops(struct game *game, const struct volley *volley,
			     const struct piece *piece)
{
	const struct troops *troops = coc_troops(piece);

	if (weapon_is_snipers(game, troops))
		game_log(game, TONE_PROMPT, "See your book for the rest of a sniper's rules.");
	if (volley->dice_given)
		return;
	if (volley_fires_he(troops))
		game_log(game, TONE_PROMPT,
			 "See your book for what HE does to cover, and give the cover if it "
			 "changes.");
	else if (troops->he > 0)
		game_log(game, TONE_PROMPT, "To fire its HE instead, give %d as the dice.",
			 troops->he);
	if (piece_is(game, piece, TRAIT_VEHICLE) && troops->shock > 0)
		game_log(game, TONE_PROMPT,
			 "Its Shock is not counted: see your book for what it does.");
}

static bool is_unspotted(const struct game *game, const struct piece *target)
{
	FOR_TROOPS_OF (team, game, target)
		if (team->in && coc_terrain(piece_at(game, team->in))->building &&
		    !team->markers[MARKER_SPOTTED])
			return true;
	return false;
}

const struct piece *fire_covering_enemy(const struct game *game, const struct piece *firer)
{
	if (!rule_setting(game, "covering_fire"))
		return NULL;
	FOR_STANDING (enemy, game, other_side(piece_side(game, firer)), TRAIT_TROOPS)
		if (enemy->markers[MARKER_SUPPRESSING])
			return enemy;
	return NULL;
}

void fire_remind(struct game *game, const struct volley *volley)
{
	int covering = rule_setting(game, "covering_fire");
	const struct piece *enemy = fire_covering_enemy(game, volley->firer);

	FOR_TROOPS_OF (troops, game, volley->firer)
		remind_of_troops(game, volley, troops);
	if (volley->weapons_differ)
		game_log(game, TONE_PROMPT,
			 "A weapon's effect on cover or Shock counts only if it fires by itself "
			 "(our reading).");
	if (is_unspotted(game, volley->target))
		game_log(game, TONE_PROMPT,
			 "The target is in a building and not marked Spotted, so only %s Fire is "
			 "allowed.",
			 covering ? "Covering" : "Suppressing");
	if (enemy && !volley->covered && !volley->needs_given)
		game_log(game, TONE_PROMPT,
			 "This takes the firer to be clear of the Covering Fire of %s.",
			 piece_label(game, enemy).text);
}
