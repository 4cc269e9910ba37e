#include "fire_reminders.h"

#include "../rules/tables.h"
#include "../rules/weapons.h"

static void remind_of_weapon(struct game *game, int weapon)
{
	int extra_die = weapon_extra(game, "weapon_effects", weapon, WEAPON_EXTRA_DIE_ON);
	int reroll = weapon_extra(game, "weapon_effects", weapon, WEAPON_REROLL_ON);

	if (extra_die)
		game_log(game, TONE_PROMPT,
			 "Each %d from a %s earns another die, not in the odds: give the count of "
			 "hits.",
			 extra_die, weapon_name(game, weapon).text);
	if (reroll)
		game_log(game, TONE_PROMPT, "Re-roll each %d from a %s; the odds leave that out.",
			 reroll, weapon_name(game, weapon).text);
}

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

static const struct piece *covering_enemy(const struct game *game, const struct piece *firer)
{
	FOR_STANDING (enemy, game, other_side(piece_side(game, firer)), TRAIT_TROOPS)
		if (enemy->markers[MARKER_SUPPRESSING])
			return enemy;
	return NULL;
}

void fire_remind(struct game *game, const struct volley *volley)
{
	int covering = rule_setting(game, "covering_fire");
	const struct piece *enemy = covering_enemy(game, volley->firer);

	for (int weapon = WEAPON_RIFLE; weapon_word(game, weapon); weapon++)
		if (volley_uses(game, volley->firer, weapon))
			remind_of_weapon(game, weapon);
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
	if (covering && enemy && !volley->needs_given)
		game_log(game, TONE_PROMPT,
			 "If the firer is under the Covering Fire of %s, it needs %d+ to hit.",
			 piece_label(game, enemy).text, volley->aim.needs + covering);
}
