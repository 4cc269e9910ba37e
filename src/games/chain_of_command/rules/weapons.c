#include "weapons.h"

#include <string.h>

#include "adjutant/figures.h"
#include "adjutant/memory.h"
#include "tables.h"

const char *weapon_word(const struct game *game, int weapon)
{
	return game->setup->rulebook.open_words[weapon];
}

/* The word with spaces for its hyphens, and its abbreviations in capitals. */
struct phrase weapon_name(const struct game *game, int weapon)
{
	static const char *const spellings[] = {"SMG", "LMG", "MG", "BAR", NULL};
	static const char *const hyphenated[] = {"auto", "tank", "mounted", NULL};
	struct phrase word = phrase_format("%s", weapon_word(game, weapon));
	struct buffer name = {0};
	char *rest = NULL;

	for (char *part = strtok_r(word.text, "-", &rest); part;
	     part = strtok_r(NULL, "-", &rest)) {
		int index = text_find_word(part, spellings);

		buffer_list(&name, text_find_word(part, hyphenated) < 0 ? " " : "-", "%s",
			    index < 0 ? part : spellings[index]);
	}
	return phrase_take(&name);
}

/* If both tables have the name, the players' own row wins. */
bool weapon_is_crewed(const struct game *game, int weapon)
{
	const struct rulebook *book = &game->setup->rulebook;
	const struct rule *crewed =
		rulebook_find(book, "crewed_weapons", weapon_word(game, weapon));

	return crewed && (crewed->edition == EDITION_HOUSE ||
			  !rulebook_find(book, "small_arms", weapon_word(game, weapon)));
}

static const char *table_of(const struct game *game, int weapon)
{
	return weapon_is_crewed(game, weapon) ? "crewed_weapons" : "small_arms";
}

int weapon_figure(const struct game *game, int weapon, int column)
{
	return rule_value(game, table_of(game, weapon), weapon_word(game, weapon), column);
}

const char *weapon_label(const struct game *game, int weapon)
{
	return rule_label(game, table_of(game, weapon), weapon_word(game, weapon));
}

int weapon_extra(const struct game *game, const char *table, int weapon, int column)
{
	const char *word = weapon_word(game, weapon);

	return rulebook_find(&game->setup->rulebook, table, word)
		       ? rule_value(game, table, word, column)
		       : 0;
}

bool weapon_need_row(struct game *game, const char *table, int weapon)
{
	const char *word = weapon_word(game, weapon);

	return !rulebook_find(&game->setup->rulebook, table, word) ||
	       figure_need(game, phrase_format("%s.%s", table, word).text);
}

int weapon_spare_men(const struct game *game, const struct troops *team)
{
	int crew = team->weapon == WEAPON_NONE ? 0 : 1;

	if (weapon_is_crewed(game, team->weapon))
		crew = weapon_figure(game, team->weapon, CREWED_CREW);
	return larger_of(team->figures - crew, 0);
}

bool weapon_is_snipers(const struct game *game, const struct troops *team)
{
	return strcmp(weapon_word(game, team->weapon), "sniper-rifle") == 0 ||
	       strcmp(weapon_word(game, team->arms), "sniper-rifle") == 0;
}
