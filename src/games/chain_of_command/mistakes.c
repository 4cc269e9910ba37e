#include "mistakes.h"

#include <string.h>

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

static struct phrase find_observer(const struct game *game, const struct piece *piece)
{
	if (coc_troops(piece)->observer || !coc_is_named_as_observer(piece))
		return (struct phrase){""};
	return phrase_format("to call down a barrage, it needs 'observer: true'");
}

const struct likely_mistake coc_team_mistakes[] = {
	{find_led_squad, "kind", KIND_WHOLE_SECTION},
	{find_arms_as_weapon, "arms"},
	{find_weapon_as_arms},
	{find_observer, "observer"},
	{0},
};

static struct phrase find_cover(const struct game *game, const struct piece *piece)
{
	static const char *const words[] = {"trench", "foxhole", "dugout", "sandbag",
					    "bunker", "pillbox", NULL};

	if (coc_item(piece)->cover != COVER_UNSTATED || !coc_name_ends_with(piece, words))
		return (struct phrase){""};
	return phrase_format("for troops to enter it, it needs a cover, such as 'cover: hard'");
}

static struct phrase find_role(const struct game *game, const struct piece *piece)
{
	static const char *const names[][3] = {[ITEM_ADJUTANT] = {"adjutant"},
					       [ITEM_MINEFIELD] = {"minefield", "mine"},
					       [ITEM_WIRE] = {"wire", "entanglement"},
					       [ITEM_ROADBLOCK] = {"roadblock", "barricade"}};

	if (coc_item_role(piece) != ITEM_PLAIN || coc_item(piece)->ap > 0 ||
	    coc_item(piece)->by_hand)
		return (struct phrase){""};
	for (int role = ITEM_ADJUTANT; role < COUNT_OF(names); role++)
		if (coc_name_ends_with(piece, names[role]))
			return phrase_format("to count as that in play, it needs 'role: %s'",
					     coc_role_words[role]);
	return (struct phrase){""};
}

static struct phrase find_observer_as_item(const struct game *game, const struct piece *piece)
{
	if (!coc_is_named_as_observer(piece))
		return (struct phrase){""};
	return phrase_format("an item cannot call down a barrage; in place of its kind, give it "
			     "'figures:' and 'observer: true'");
}

const struct likely_mistake coc_item_mistakes[] = {
	{find_cover, "cover"},
	{find_role, "role"},
	{find_observer_as_item, "role"},
	{0},
};

static bool mentions_any(const char *text, const char *const *parts)
{
	for (; *parts; parts++)
		if (text_mentions(text, *parts))
			return true;
	return false;
}

const char *coc_weapon_advice(const char *text)
{
	static const char *const heavy[] = {"hmg", "heavy machine", NULL};
	static const char *const calibres[] = {"mm",  "cm",   "pounder", "pdr",
					       "pak", "flak", "inch",	 NULL};
	static const char *const guns[] = {"cannon", "howitzer", "infantry gun", "field gun", NULL};

	if (mentions_any(text, heavy))
		return "write tripod-mg for a machine gun on a tripod, or heavy-mg for a .50 cal";
	if (text_mentions(text, "mortar") || text_mentions(text, "mg"))
		return NULL;
	if (text_same_name(text, "gun") || mentions_any(text, guns) ||
	    (strpbrk(text, "0123456789") && mentions_any(text, calibres)))
		return "a gun goes by its ratings, so leave this out, and give 'ap:' and 'he:' "
		       "from your book, or be asked for them in play";
	return NULL;
}
