/* A stack's general, strength and morale, and the battles that cost them. */
#pragma once

#include "../common/units.h"

extern const struct command stack_commands[];

/* The most senior general with the stack, or NULL. */
const struct piece *stack_general(const struct game *game, const struct piece *stack);
/* 0 for a stack with no general. */
int stack_initiative(const struct game *game, const struct piece *stack);
bool stack_is_led(const struct game *game, const struct piece *stack);
bool stack_is_disordered(const struct game *game, const struct piece *stack);
bool stack_is_unsupplied(const struct game *game, const struct piece *stack);
/* `cause` finishes "loses 2 strength...". Losses beyond its strength are lost. */
void stack_lose(struct game *game, struct piece *stack, int losses, const char *cause);
/* `how` finishes "back in order...". */
void stack_recover(struct game *game, struct piece *stack, const char *how);
bool stack_marking(struct game *game, struct piece *stack, int marker, bool on);
void stacks_settle(struct game *game);

/* What a step asks about each stack. */
struct stack_roll {
	int kind;
	int dice;
	unit_test *is_due;
	struct phrase (*text)(const struct game *game, const struct piece *stack);
	/* A few words on what a face would do. NULL if no die is rolled. */
	struct phrase (*outcome)(const struct game *game, const struct piece *stack, int face);
};
