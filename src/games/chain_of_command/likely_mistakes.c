#include "likely_mistakes.h"

#include "rules/weapons.h"

/* A machine gun's crew of five may have a leader of its own and still be a team. */
enum { SMALLEST_SQUAD = 6 };

static struct phrase find_led_squad(const struct game *game, const struct piece *piece)
{
	const struct troops *team = coc_troops(piece);
	bool is_lone_team = piece->kind == KIND_TEAM && piece_unit(game, piece) == piece;
	bool is_gun = team->ap > 0 || team->he > 0;

	if (!is_lone_team || is_gun || team->figures < SMALLEST_SQUAD ||
	    !piece_next(game, NULL, piece->ref, TRAIT_LEADER))
		return (struct phrase){""};
	return phrase_format("%d men and a leader with no kind are played as a team; give it "
			     "'kind: section', or 'kind: team' if that is meant",
			     team->figures);
}

/* A sniper's team has one such rifle, whoever else is in it. */
static struct phrase find_arms_as_weapon(const struct game *game, const struct piece *piece)
{
	const struct troops *team = coc_troops(piece);
	const char *word = weapon_word(game, team->weapon);

	if (team->weapon == WEAPON_NONE || team->weapon == team->arms || team->figures == 1 ||
	    weapon_is_crewed(game, team->weapon) || weapon_is_snipers(game, team))
		return (struct phrase){""};
	return phrase_format("'weapon: %s' gives one to only one man of %d; write 'arms: %s' for "
			     "all, or add 'arms: %s' for the rest",
			     word, team->figures, word, weapon_word(game, team->arms));
}

static struct phrase find_weapon_as_arms(const struct game *game, const struct piece *piece)
{
	const struct troops *team = coc_troops(piece);
	const char *word = weapon_word(game, team->arms);

	if (team->figures == 1 || !weapon_is_crewed(game, team->arms) ||
	    weapon_is_crewed(game, team->weapon))
		return (struct phrase){""};
	return phrase_format(
		"'arms: %s' gives one to each man; write 'weapon: %s' for one that a crew serves",
		word, word);
}

const struct likely_mistake coc_team_mistakes[] = {
	{find_led_squad, "kind", KIND_WHOLE_SECTION},
	{find_arms_as_weapon, "arms"},
	{find_weapon_as_arms},
	{0},
};
