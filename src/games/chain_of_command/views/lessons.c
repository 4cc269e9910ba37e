/* The tutorial's lessons. They name the pieces and tags of scenarios/tutorial.yaml. */
#include "../rules/group.h"
#include "../rules/hand.h"
#include "help.h"

#define MACHINE_GUN "german/squad/mg42"
#define PIAT "british/piat"

/* A player who has run ahead to the next Turn is not held back for what they missed. */
static bool in_new_turn(const struct game *game, const struct piece *selected)
{
	return game->state->turn > 1;
}

static bool has_rolled(const struct game *game, const struct piece *selected)
{
	return coc_hand_is_rolled(game) || in_new_turn(game, selected);
}

static bool has_selected(const struct game *game, const struct piece *selected)
{
	return selected == piece_find(game, MACHINE_GUN) || in_new_turn(game, selected);
}

static bool has_fired(const struct game *game, const struct piece *selected)
{
	const struct piece *team = piece_find(game, MACHINE_GUN);

	return !team || piece_is_gone(game, team) || in_new_turn(game, selected) ||
	       (coc_troops(team)->killed >= 1 && coc_troops(team)->shock >= 2);
}

static bool has_marked(const struct game *game, const struct piece *selected)
{
	FOR_STANDING (team, game, 0, TRAIT_TEAM)
		if (team->markers[MARKER_OVERWATCH])
			return true;
	return in_new_turn(game, selected);
}

static bool has_passed(const struct game *game, const struct piece *selected)
{
	return (game->state->phase > 1 && coc_hand_is_rolled(game)) || in_new_turn(game, selected);
}

static bool has_pinned(const struct game *game, const struct piece *selected)
{
	return coc_status(game, piece_find(game, PIAT)) != TEAM_NORMAL ||
	       in_new_turn(game, selected);
}

static bool has_three_sixes(const struct game *game, const struct piece *selected)
{
	return coc_turn_is_ending(game) || in_new_turn(game, selected);
}

static bool has_rallied(const struct game *game, const struct piece *selected)
{
	const struct piece *team = piece_find(game, PIAT);

	return !team || coc_troops(team)->shock <= coc_troops(team)->figures ||
	       in_new_turn(game, selected);
}

static bool has_opened_turn_end(const struct game *game, const struct piece *selected)
{
	return !coc_in_phase(game) || in_new_turn(game, selected);
}

static bool has_done_steps(const struct game *game, const struct piece *selected)
{
	return game->state->step == STEP_NEW_TURN || in_new_turn(game, selected);
}

static bool has_wounded(const struct game *game, const struct piece *selected)
{
	FOR_PIECES (leader, game, 0, TRAIT_LEADER)
		if (coc_leader(leader)->wounds > 0 || piece_is_gone(game, leader))
			return true;
	return false;
}

static bool has_tested(const struct game *game, const struct piece *selected)
{
	return question_count(game, QUESTION_MORALE_TEST) == 0;
}

const struct lesson coc_lessons[] = {
	{"A hand of dice",
	 "The British have the first Phase. Say their five Command Dice came up 5, 4, 2, 1 and 1: "
	 "type 54211 and press Enter. (In a real game, {roll-wanted} rolls them for you.)",
	 has_rolled},
	{"Selecting a team",
	 "The 5 became a point, and the Dice panel shows what the rest can do. The British open "
	 "fire on the MG42. Select it by its tag: press {go-to}, then a capital B.",
	 has_selected},
	{"A firefight",
	 "The fire kills one man and causes two Shock. Press {kill} once and {shock} twice, in any "
	 "order. "
	 "They count as one burst, and {rally} takes back a stray {shock}.",
	 has_fired},
	{"A marker",
	 "The squad shows 2 on 9: its Shock against its figures. Now the Bren goes on Overwatch. "
	 "Press {go-to} then b to select it, and {mark} then {overwatch} to mark it.",
	 has_marked},
	{"The next Phase",
	 "With no double six, the Germans are next. Just type their hand, 43321, and press Enter: "
	 "that ends the British Phase. (If you record no dice, {next} does it.)",
	 has_passed},
	{"A Pin",
	 "The MG42 replies, at the two-man PIAT team. Press {go-to} then e to select it, then "
	 "{shock} three "
	 "times. More Shock than figures is Pinned; twice as much would break it.",
	 has_pinned},
	{"Three sixes",
	 "The PIAT is Pinned, and the British are next. They roll well: type 66641 and press "
	 "Enter. Three sixes end the Turn when this Phase is over.",
	 has_three_sixes},
	{"A rally",
	 "The Lieutenant uses his 4 to rally the PIAT. With it selected ({go-to}, then e), press a "
	 "capital {rally}. It stays Pinned for now, but shows that the Pin is lifting.",
	 has_rallied},
	{"Ending the Turn",
	 "Pins lift only at the Turn End, which is also when Overwatch comes off. Press {next} to "
	 "end "
	 "the Phase and open the checklist.",
	 has_opened_turn_end},
	{"The checklist",
	 "Each step says what to take off the table. Press {next} to do one step at a time, or a "
	 "capital {next all} to do them all.",
	 has_done_steps},
	{"A new Turn",
	 "The list stays while you tidy the table. Press {next} to begin Turn 2, which the British "
	 "open because of their sixes.",
	 in_new_turn},
	{"A leader is hit",
	 "A shot finds the Feldwebel. Press {go-to} then a capital A to select him, and {wound} to "
	 "wound him.",
	 has_wounded},
	{"A Force Morale test",
	 "Losses raise their own tests. Say the die shows 5: type 5 and press Enter. A side whose "
	 "Force Morale reaches 0 has lost the game.",
	 has_tested},
	{"That is the whole game",
	 "Press {undo} to undo anything, as far back as you like, and {help} for the keys and the "
	 "rules. "
	 "A real game is saved at every key, so {quit} quits at any time.",
	 NULL},
	{0},
};
