/* What a player can do at a stroke. A game names its actions, and a front end gives each a key or a
 * button. */
#pragma once

#include "adjutant/choices.h"
#include "adjutant/game.h"

enum { BURST_MAX_PIECES = 32, BURST_COUNTERS = 2 };

/* What a run of keys on one unit adds up to. The game makes one command of it. */
struct burst {
	int count;
	struct tally {
		int piece;
		int counters[BURST_COUNTERS];
	} tallies[BURST_MAX_PIECES];
};

#define STEP_BIT(step) (1U << (step))
#define EVERY_STEP (~0U)

/* Tables of actions have the most important first, and end with a zeroed entry. */
struct action {
	/*
	 * The start of a command, which is also the action's name. The selected piece fills the
	 * first argument that takes it, and a form asks for the rest. If several commands start so,
	 * a menu offers them.
	 */
	const char *command;
	const char *label; /* a word or two: "shock" */
	const char *help;  /* advice; see view_advice */
	/*
	 * An action is always allowed, but is put in front of the players only while it matters:
	 * when it has at least one of these three conditions, and all that it has hold.
	 */
	unsigned steps;	 /* a STEP_BIT for each step in which it matters */
	unsigned traits; /* the selected piece has one of these */
	bool (*when)(const struct game *game, const struct piece *selected);
	/* The piece that it is for, if that may not be the selected one; or NULL to ask. */
	const struct piece *(*subject)(const struct game *game, const struct piece *selected);
	/* If the rules call for it, and for as long as they do: what is due for this piece, as an
	 * order to the players; otherwise "". Actions that share the function settle the same
	 * thing. */
	struct phrase (*due)(const struct game *game, const struct piece *piece);
	/* If it comes to one of a few whole commands: adds each, with a label that says all it
	 * does. They are offered in place of a form. */
	void (*outright)(const struct game *game, struct choices *choices);
	const char *offered_as; /* follows "Press j to", if the label will not do there */
	/* If the selected piece has any of these traits, the action adds an amount to one of the
	 * burst's counters. */
	unsigned burst_traits;
	int counter;
	int amount;
	bool passes_to_troops; /* with a leader selected, it is for the troops that he is with */
	bool is_drastic;       /* it is too easily hit by mistake to be a button on a phone */
	bool opens_picks;      /* each front end has its own way to do that; see pick_offers.h */
	bool moves_on;	       /* it takes the game to its next step */
};

/* The action with this name, or NULL. */
const struct action *action_find(const struct ruleset *ruleset, const char *name);
