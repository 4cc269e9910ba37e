/* The keys at the table, and when each earns a place on the key bar. */
#include "parts.h"

static bool with_steps_left(const struct game *game, const struct piece *selected,
			    const struct burst *burst)
{
	return !coc_in_phase(game) && game->state->step != STEP_NEW_TURN;
}

static bool in_phase(const struct game *game, const struct piece *selected,
		     const struct burst *burst)
{
	return coc_in_phase(game);
}

static bool on_troops(const struct game *game, const struct piece *selected,
		      const struct burst *burst)
{
	return piece_is(game, selected, TRAIT_TROOPS | TRAIT_GROUP);
}

static bool on_leader(const struct game *game, const struct piece *selected,
		      const struct burst *burst)
{
	return piece_is(game, selected, TRAIT_LEADER);
}

static bool on_mortal(const struct game *game, const struct piece *selected,
		      const struct burst *burst)
{
	return on_troops(game, selected, burst) || on_leader(game, selected, burst);
}

static bool on_usable(const struct game *game, const struct piece *selected,
		      const struct burst *burst)
{
	return piece_is(game, selected, TRAIT_ITEM | TRAIT_ROUNDS);
}

static bool on_reserve(const struct game *game, const struct piece *selected,
		       const struct burst *burst)
{
	return on_mortal(game, selected, burst) && !coc_is_deployed(game, selected);
}

static bool with_hand(const struct game *game, const struct piece *selected,
		      const struct burst *burst)
{
	return coc_in_phase(game) && coc_hand_is_rolled(game);
}

static bool with_whole_die(const struct game *game, const struct piece *selected,
			   const struct burst *burst)
{
	return coc_side(game, FIRST_SIDE)->points >= POINTS_IN_A_DIE ||
	       coc_side(game, SECOND_SIDE)->points >= POINTS_IN_A_DIE;
}

const struct key coc_keys[] = {
	{'n', "next", "End the Phase, or do the Turn End step in hand", "next",
	 .on_bar = key_always},
	{'N', "do all", "Do every Turn End step but the last", "next all",
	 .on_bar = with_steps_left},
	{'l', "leader took it", "After a kill: a leader took it, so the man is given back",
	 "hit-leader", TRAIT_TEAM, COUNTER_LEADER, 1, coc_leader_could_take_it, .amends = true},
	{'s', "shock", "A point of Shock", "shock", TRAIT_TROOPS, COUNTER_SHOCK, 1, on_troops},
	{'S', "rally", "Rally a point of Shock, or take back an s", "rally", TRAIT_TROOPS,
	 COUNTER_SHOCK, -1, on_troops},
	{'x', "kill", "Kill a man or a leader, or wreck a vehicle", "kill", TRAIT_TROOPS,
	 COUNTER_KILLS, 1, on_mortal},
	{'t', "stun", "Stun a leader", "stun", .on_bar = on_leader},
	{'w', "wound", "Wound a leader", "wound", .on_bar = on_leader},
	{'k', "use", "Use an item, or a round of a barrage", "use", .on_bar = on_usable},
	{'a', "activate", "Spend Command Dice on a team, a unit or a leader", "activate",
	 .on_bar = with_hand},
	{'c', "spend", "Spend Chain of Command points", "spend", .on_bar = with_whole_die},
	{'b', "deploy", "Bring a unit on to the table", "deploy", .on_bar = on_reserve},
	{'A', "attach", "Put a leader with a team", "attach", .on_bar = on_leader},
	{'E', "end Turn", "Open the Turn End, dice or no dice", "end-turn", .on_bar = in_phase},
	{'p', "place", "Place smoke, a bombardment or a countdown", "place", .on_bar = in_phase},
	{'e', "enter", "Record the terrain that troops are in", "enter", .on_bar = on_troops},
	{'f', "fire", "Work out a volley, with its odds", "fire", .on_bar = on_troops},
	{'M', "move", "Roll for a move, with its odds", "move", .on_bar = on_troops},
	{'v', "sight", "Judge a line of sight", "sight", .on_bar = in_phase},
	{'W', "swap", "Swap the active side", "swap"},
	{'B', "add", "Bring on a support, a new team or new terrain", "add"},
	{'y', "split", "Split a team from its unit", "split"},
	{'Y', "join", "Rejoin a split team, or bring scouts back", "join"},
	{'X', "remove", "Take something off the table, with no test", "remove"},
	{0},
};
