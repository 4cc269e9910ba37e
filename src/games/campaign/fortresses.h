/* Sheltering in fortresses, and besieging them. */
#pragma once

#include "stacks.h"

extern const struct stack_roll siege_roll;
extern const struct command siege_answers[];
extern const struct command fortress_commands[];

bool fortress_is(const struct game *game, const struct piece *piece);
bool fortress_is_friendly(const struct game *game, const struct piece *stack,
			  const struct piece *terrain);
/* The first stack that besieges it, or NULL. */
const struct piece *fortress_besieger(const struct game *game, const struct piece *fortress);
bool fortress_entering(struct game *game, struct piece *stack, struct piece *terrain);
/* False if the stack besieges nothing. */
bool fortress_lift_siege(struct game *game, struct piece *stack);
bool fortress_corrected(struct game *game, struct piece *terrain);
/* A Turn begins: those that rested through the last recover, and the count starts for others. */
void fortresses_rest_stacks(struct game *game);
void fortresses_settle(struct game *game);
