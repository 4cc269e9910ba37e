#include "steps.h"

#include "records.h"

const char *const campaign_steps[] = {
	"",	  "depots",	    "recovery",	    "march-rolls",
	"march",  "declare-forced", "forced-rolls", "forced-march",
	"combat", "supply",	    "sieges",	    NULL,
};

enum role { ROLE_BOTH, ROLE_MARCHING, ROLE_REACTING };

static const struct stage_rule {
	const char *title;
	enum role role;
	const char *note;
} step_rules[] = {
	[0] = {"", ROLE_BOTH, ""},
	[STEP_DEPOTS] = {"Depots", ROLE_BOTH, "Place depots. A siege needs one at the fortress."},
	[STEP_RECOVERY] = {"Recovery", ROLE_MARCHING,
			   "A disordered stack recovers on its general's initiative or less."},
	[STEP_MARCH_ROLLS] = {"March rolls", ROLE_MARCHING,
			      "Each stack with a general may roll: a D6 plus his initiative."},
	[STEP_MARCH] = {"March", ROLE_MARCHING,
			"Move on the map. Stacks may enter, leave or besiege fortresses."},
	[STEP_DECLARE_FORCED] = {"Declare forced", ROLE_REACTING,
				 "Name each stack that will force-march; it needs a general."},
	[STEP_FORCED_ROLLS] = {"Forced rolls", ROLE_REACTING,
			       "A D6 plus initiative, less 1 if disordered. Over 6 loses troops."},
	[STEP_FORCED_MARCH] = {"Forced march", ROLE_REACTING, "Move the stacks that force-march."},
	[STEP_COMBAT] = {"Combat", ROLE_MARCHING,
			 "Fight each battle and record its losses. The loser is disordered."},
	[STEP_SUPPLY] =
		{"Supply", ROLE_BOTH,
		 "Mark any stack that is out of supply, and give the strength that it loses."},
	[STEP_SIEGES] = {"Sieges", ROLE_BOTH,
			 "Each supplied besieger takes a D6 off the fortress. A 6 costs him 1."},
};

const char *campaign_step_title(int step)
{
	return step_rules[step].title;
}

const char *campaign_step_note(int step)
{
	return step_rules[step].note;
}

int campaign_actor(const struct game *game, int step, bool swapped)
{
	int attacker = game->state->attacker;
	int marching = swapped ? other_side(attacker) : attacker;

	if (step_rules[step].role == ROLE_BOTH)
		return 0;
	return step_rules[step].role == ROLE_MARCHING ? marching : other_side(marching);
}

struct stage stage_in_hand(const struct game *game)
{
	return (struct stage){game->state->step, campaign_of(game)->swapped};
}

struct phrase stage_key(struct stage stage)
{
	return phrase_format("%s%s", campaign_steps[stage.step], stage.swapped ? "-swapped" : "");
}

void campaign_heading(struct game *game)
{
	game_heading(game, stage_key(stage_in_hand(game)).text);
}
