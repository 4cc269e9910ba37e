/* The tutorial's lessons. They name the pieces and tags of scenarios/tutorial.yaml. */
#include "../rules/deployment.h"
#include "../rules/group.h"
#include "../rules/hand.h"
#include "../rules/objectives.h"
#include "adjutant/marker.h"
#include "views.h"

#define MACHINE_GUN "german/squad/mg42"
#define PIAT "british/piat"
#define STUG "german/stug"

/* A player who has run ahead to the next Turn is not held back for what they missed. */
static bool in_new_turn(const struct game *game)
{
	return game->state->turn > 1;
}

static bool has_rolled(const struct game *game)
{
	return coc_any_hand_is_rolled(game) || in_new_turn(game);
}

static bool is_on_table(const struct game *game, const char *path)
{
	return !piece_find(game, path) || coc_is_deployed(game, piece_find(game, path)) ||
	       game->state->turn > 1;
}

static bool has_deployed(const struct game *game)
{
	return is_on_table(game, "british/section") && is_on_table(game, PIAT);
}

static bool has_replied(const struct game *game)
{
	return (game->state->phase > 1 && is_on_table(game, "german/squad")) || in_new_turn(game);
}

static bool has_activated(const struct game *game)
{
	FOR_STANDING (team, game, FIRST_SIDE, TRAIT_TEAM)
		if (coc_troops(team)->activated)
			return true;
	return in_new_turn(game);
}

static bool has_fired(const struct game *game)
{
	const struct piece *team = piece_find(game, MACHINE_GUN);

	return !team || piece_is_gone(game, team) || in_new_turn(game) ||
	       (coc_troops(team)->killed >= 1 && coc_troops(team)->shock >= 2);
}

static bool has_marked(const struct game *game)
{
	FOR_STANDING (team, game, 0, TRAIT_TEAM)
		if (team->markers[MARKER_OVERWATCH])
			return true;
	return in_new_turn(game);
}

static bool has_pinned(const struct game *game)
{
	return coc_status(game, piece_find(game, PIAT)) != TEAM_NORMAL || in_new_turn(game);
}

static bool has_three_sixes(const struct game *game)
{
	return coc_turn_is_ending(game) || in_new_turn(game);
}

static bool has_rallied(const struct game *game)
{
	const struct piece *team = piece_find(game, PIAT);

	return !team || coc_troops(team)->shock <= coc_troops(team)->figures || in_new_turn(game);
}

static bool has_opened_turn_end(const struct game *game)
{
	return !coc_in_phase(game) || in_new_turn(game);
}

static bool has_done_steps(const struct game *game)
{
	return game->state->step == STEP_NEW_TURN || in_new_turn(game);
}

static bool has_wounded(const struct game *game)
{
	FOR_PIECES (leader, game, 0, TRAIT_LEADER)
		if (coc_leader(leader)->wounds > 0 || piece_is_gone(game, leader))
			return true;
	return false;
}

static bool has_a_die(const struct game *game)
{
	return coc_force(game, FIRST_SIDE)->points >= POINTS_IN_A_DIE;
}

static bool has_spent(const struct game *game)
{
	return !has_a_die(game);
}

static bool has_placed(const struct game *game)
{
	return piece_next(game, NULL, 0, TRAIT_EFFECT) != NULL;
}

static bool has_tested(const struct game *game)
{
	return question_count(game, QUESTION_MORALE_TEST) == 0;
}

static bool has_hit(const struct game *game)
{
	return question_count(game, QUESTION_EFFECT) > 0;
}

static bool has_charged(const struct game *game)
{
	return question_count(game, QUESTION_ASSAULT) > 0;
}

static bool has_answered(const struct game *game)
{
	return question_count(game, 0) == 0;
}

static bool has_hit_vehicle(const struct game *game)
{
	const struct piece *stug = piece_find(game, STUG);

	return !stug || (coc_is_deployed(game, stug) && has_answered(game));
}

/* Any damage will do, for a player who has not given the dice of the lesson. */
static bool has_mended(const struct game *game)
{
	const struct piece *stug = piece_find(game, STUG);

	return !stug || piece_is_gone(game, stug) || piece_has_markers(game, stug) ||
	       coc_troops(stug)->shock > 0;
}

static bool has_taken(const struct game *game)
{
	return coc_final_countdown(game) != NULL;
}

const struct lesson coc_lessons[] = {
	{"A hand of dice",
	 "The British have the first Phase. Say their five Command Dice came up 5, 5, 5, 2 and 1: "
	 "type 55521 and press Enter. (In a real game, {roll-wanted} rolls them for you.)",
	 has_rolled},
	{"Selecting and deploying",
	 "Units start off the table. The 2 brings on a section, and the 1 a team. Each has a "
	 "letter, its tag: press {go-to} then b to select the Section, and {deploy} to deploy it. "
	 "Do the same for the PIAT, whose tag is f.",
	 has_deployed},
	{"A marker",
	 "The Bren team goes on Overwatch. Press {go-to} then d to select it, and {mark} then "
	 "{overwatch} to mark it.",
	 has_marked},
	{"The next Phase",
	 "With no double six, the Germans are next. Type their hand, 43321, and press Enter: that "
	 "ends the British Phase. Then deploy their Squad: {go-to}, a capital B, and {deploy}.",
	 has_replied},
	{"A Pin",
	 "The Squad fires at the two-man PIAT team. Select it with {go-to} then f, and press "
	 "{shock} three times for three Shock. Past the first mark on its gauge it is Pinned; at "
	 "the second it would break.",
	 has_pinned},
	{"Three sixes",
	 "The British roll well: type 66641 and press Enter. Three sixes end the Turn when this "
	 "Phase is over.",
	 has_three_sixes},
	{"Activating",
	 "You need not record which dice are used, but you can. The 1 activates the Rifles: press "
	 "{go-to} then e, and {activate}. The Dice panel shows what is left.",
	 has_activated},
	{"A firefight",
	 "They fire at the MG42, killing one man and causing two Shock. Press {go-to} then a "
	 "capital D, then {kill} once and {shock} twice, in any order. {rally} takes back a stray "
	 "{shock}.",
	 has_fired},
	{"A rally",
	 "The 4 brings the Lieutenant up to rally the PIAT. Deploy him ({go-to}, a, {deploy}). "
	 "Then select the PIAT ({go-to}, f) and press a capital {rally}. It stays Pinned for now, "
	 "but the Pin is lifting.",
	 has_rallied},
	{"Ending the Turn",
	 "Pins lift only at the Turn End, which is also when Overwatch comes off. Press {next} to "
	 "end the Phase and open the checklist.",
	 has_opened_turn_end},
	{"The checklist",
	 "Each step says what to take off the table. Press {next} to do one step at a time, or a "
	 "capital {next all} to do them all.",
	 has_done_steps},
	{"A new Turn",
	 "The list stays while you tidy the table. Press {next} to begin Turn 2, which the British "
	 "open because of their sixes.",
	 in_new_turn},
	{"Chain of Command points",
	 "Every 5 is a Chain of Command point, shown beside the side's name, and the British have "
	 "three. Six make a die to spend. Type 55543 and press Enter.",
	 has_a_die},
	{"Spending a die",
	 "A die buys an interrupt, an ambush and more. Press {spend}, then Enter for the British. "
	 "Type move, for moving a Jump-Off Point, and press Enter.",
	 has_spent},
	{"A leader is hit",
	 "A shot finds the German Obergefreiter. Press {go-to} then a capital C to select him, and "
	 "{wound} to wound him.",
	 has_wounded},
	{"A Force Morale test",
	 "Losses raise their own tests. Say the die shows 5: type 5 and press Enter. A side whose "
	 "Force Morale reaches 0 has lost the game.",
	 has_tested},
	{"A volley",
	 "Adjutant can work out the fire too. Select the Section ({go-to}, b), and press {fire} "
	 "and the Squad's tag, a capital B. It shows the dice to roll. Say three of them hit: type "
	 "3 and "
	 "press Enter.",
	 has_hit},
	{"Its effect",
	 "Each team's hits are rolled again, and you type the kills and then the Shock. The MG42 "
	 "takes one Shock: type 01 and Enter. The Rifles are unharmed: 00 and Enter.",
	 has_answered},
	{"Close combat",
	 "The Section charges. Press a capital {assault}, then Enter for the Squad, 2 for the dice "
	 "that it "
	 "moved, and n as it keeps out of the MG42's arc. Enter goes ahead.",
	 has_charged},
	{"Fives and sixes",
	 "Each player counts his 5s and his 6s. The British have one 5: type 10 and Enter. The "
	 "Germans have neither: 00 and Enter. The loser is thrown back, and his leader may be hit.",
	 has_answered},
	{"A hit on a vehicle",
	 "The PIAT hits the StuG, whose armour saves it all. Select it ({go-to}, a capital F), "
	 "press {damage}, "
	 "and 0 for the net hits. The damage die shows 1: type 1 and Enter.",
	 has_hit_vehicle},
	{"Mending a mistake",
	 "That die was really a 3. A capital {log} opens the log, where any step can be mended. "
	 "Press c to change the last, make its 1 a 3, and press Enter. Esc closes the log.",
	 has_mended},
	{"The menu",
	 "You need not learn the keys: Space lists every action, and typing searches it. Press "
	 "Space, type smoke and press Enter. Then type a name for the smoke, and press Enter "
	 "again.",
	 has_placed},
	{"An objective",
	 "The top rows say who holds what, and what each side needs to win. The Section reaches "
	 "the Farmhouse: press {take} and 1. That starts the final countdown, which drops with "
	 "each Phase.",
	 has_taken},
	{"That is the whole game",
	 "{undo} undoes anything, {win} declares a winner, and {help} has the rules. A real game "
	 "is "
	 "saved at every key, so {quit} quits at any time. Give it a mission, and it begins with "
	 "secret supports and the Patrol Phase.",
	 NULL},
	{0},
};
