#include "adjutant/prices.h"

#include <string.h>

#include "adjutant/figures.h"
#include "adjutant/record.h"

enum { FIRST, SECOND };

const char *const price_keys[] = {"first_edition", "second_edition", NULL};

const char *price_edition_label(int edition)
{
	return edition == FIRST ? "1st ed." : "2nd ed.";
}

int price_edition_in_force(const struct game *game)
{
	return rulebook_is_first_edition(&game->setup->rulebook) ? FIRST : SECOND;
}

static int other_edition(const struct game *game)
{
	return FIRST + SECOND - price_edition_in_force(game);
}

const struct field *price_field(const struct game *game, const struct piece *piece)
{
	return piece_is(game, piece, TRAIT_FORCE) ? figure_list_rating(game->setup->ruleset)
						  : piece_cost_field;
}

int *price_held(const struct game *game, const struct piece *piece)
{
	const char *record = piece_is(game, piece, TRAIT_FORCE) ? (const char *)piece->data
								: (const char *)piece;

	return (int *)(record + price_field(game, piece)->offset);
}

static bool is_price(const struct game *game, const struct piece *piece, const char *field)
{
	return price_field(game, piece) && strcmp(price_field(game, piece)->name, field) == 0;
}

int price_listed(const struct game *game, const struct piece *piece, const char *field)
{
	return is_price(game, piece, field) ? piece->prices[price_edition_in_force(game)] : 0;
}

int price_offered(const struct game *game, const struct piece *piece, const char *field)
{
	return is_price(game, piece, field) && *price_held(game, piece) == 0
		       ? piece->prices[other_edition(game)]
		       : 0;
}

const char *price_offered_label(const struct game *game)
{
	return price_edition_label(other_edition(game));
}

struct phrase price_phrase(const struct game *game, const struct piece *piece)
{
	const struct field *field = price_field(game, piece);
	int offered = field ? price_offered(game, piece, field->name) : 0;

	if (offered)
		return phrase_format("%d? (%s)", offered - field->bias, price_offered_label(game));
	if (!field || *price_held(game, piece) == 0)
		return (struct phrase){""};
	return phrase_format("%d", *price_held(game, piece) - field->bias);
}
