/* A close combat's two rolls. The attacker's score waits in the defender's question, so that both
 * sides' losses land as one step. */
#pragma once

#include "../rules/records.h"

struct assault {
	int attacker;
	int defender;
	int attacker_dice;
	int defender_dice;
	int round;     /* from 1 */
	int defending; /* the attacker has rolled, and this is the defender's question */
	int kills;     /* that the attacker scored, as is the next */
	int shock;
	int cover; /* the defender's, which the dice allow for; unstated in an older save */
};

QUESTION_RECORD(assault, coc_assault, QUESTION_ASSAULT);

extern const struct field assault_fields[];
extern const struct command assault_answers[];

/* Asks for the first roll. If neither side has any dice, the round is drawn at once. */
void assault_begin(struct game *game, struct assault assault);

/*
 * While its figures are missing, the loser's extra Shock is offered, and lands if they are looked
 * up in the same Phase. Once the players change his Shock themselves, it is taken to have been
 * added.
 */
void assault_offer_shock(struct game *game);
void assault_land_shock(struct game *game);
