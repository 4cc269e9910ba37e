/*
 * A price is a support's cost, or a force's own rating. Prices change between editions, so a list
 * may say which edition each is from. This edition's is used unless the players' book has one.
 * The other's decides nothing, and is only offered for the players to check.
 *
 * Prices are as their fields hold them, with any bias, so 0 is "not known".
 */
#pragma once

#include "adjutant/piece.h"

/* The keys under which a list gives them, by index into piece->prices. It ends with NULL. */
extern const char *const price_keys[];

/* "1st ed." or "2nd ed.". */
const char *price_edition_label(int edition);
int price_edition_in_force(const struct game *game);

/* The field that has this piece's price, or NULL for a force in a game that rates none. */
const struct field *price_field(const struct game *game, const struct piece *piece);
/* Where the piece keeps the price that it is played with. It must have such a field. */
int *price_held(const struct game *game, const struct piece *piece);

/* What its list gives for this edition, if the field is the piece's price; or 0. */
int price_listed(const struct game *game, const struct piece *piece, const char *field);
/* The other edition's, if the field is the piece's price and that is not known; or 0. */
int price_offered(const struct game *game, const struct piece *piece, const char *field);
/* The label of the edition that an offered price is from. */
const char *price_offered_label(const struct game *game);

/* "4", or for one that is offered "4? (1st ed.)"; or "". */
struct phrase price_phrase(const struct game *game, const struct piece *piece);
