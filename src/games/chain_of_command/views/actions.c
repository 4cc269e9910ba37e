/* The actions at the table, and when each matters. */
#include "../combat/barrage.h"
#include "../combat/commands.h"
#include "../combat/shoot.h"
#include "../rules/bombardment.h"
#include "../rules/commands.h"
#include "../rules/deployment.h"
#include "../rules/hand.h"
#include "../rules/items.h"
#include "../rules/leader_check.h"
#include "../rules/morale.h"
#include "../rules/objectives.h"
#include "../rules/passengers.h"
#include "../rules/records.h"
#include "views.h"

enum {
	IN_PHASE = STEP_BIT(STEP_NONE),
	WITH_STEPS_LEFT = STEP_BIT(STEP_NEW_TURN) - STEP_BIT(STEP_LEADERS),
};

static bool is_in_reserve(const struct game *game, const struct piece *selected)
{
	return !coc_is_deployed(game, selected);
}

static bool has_hand(const struct game *game, const struct piece *selected)
{
	FOR_STANDING (force, game, 0, TRAIT_FORCE)
		if (coc_force_of(force)->ambushing ||
		    (coc_force_of(force)->interrupting &&
		     piece_side(game, force) != game->state->active))
			return true;
	return coc_any_hand_is_rolled(game);
}

static bool after_a_draw(const struct game *game, const struct piece *selected)
{
	return assault_is_drawn(game);
}

static bool with_jop_to_take(const struct game *game, const struct piece *selected)
{
	return coc_may_take_jop(game);
}

static struct phrase jop_due(const struct game *game, const struct piece *force)
{
	if (!piece_is(game, force, TRAIT_FORCE) || coc_jops_owed(game, force->ref) == 0)
		return (struct phrase){""};
	return phrase_format("%s loses a Jump-Off Point to low Force Morale, and %s picks which.",
			     force_name(game, force->ref).text,
			     side_name(game, other_side(piece_side(game, force))));
}

static struct phrase check_due(const struct game *game, const struct piece *leader)
{
	if (!piece_is(game, leader, TRAIT_LEADER) || !coc_check_is_due(game, leader))
		return (struct phrase){""};
	return phrase_format("Check whether %s is hit: %s on a D6.", piece_label(game, leader).text,
			     coc_check_faces(leader).text);
}

static bool with_bombardment(const struct game *game, const struct piece *selected)
{
	return coc_has_bombardment(game);
}

static bool with_barrage_due(const struct game *game, const struct piece *selected)
{
	return barrage_next_due(game) || piece_is(game, selected, TRAIT_BOMBARDMENT);
}

static const struct piece *barrage_to_fire(const struct game *game, const struct piece *selected)
{
	if (piece_is(game, selected, TRAIT_BOMBARDMENT))
		return selected;
	if (barrage_next_due(game) || pieces_standing(game, 0, TRAIT_BOMBARDMENT) > 1)
		return barrage_next_due(game);
	return piece_next(game, NULL, 0, TRAIT_BOMBARDMENT);
}

static struct phrase shelling_due(const struct game *game, const struct piece *piece)
{
	if (!barrage_is_due(game, piece))
		return (struct phrase){""};
	return phrase_format("%s must fire a round of %s in this Phase.",
			     side_name(game, coc_effect(piece)->side), piece->name);
}

/* The one that is selected, or else the only one of the side that is playing. */
static const struct piece *observer_to_call(const struct game *game, const struct piece *selected)
{
	const struct piece *found = NULL;
	int count = 0;

	if (barrage_may_observe(game, selected))
		return selected;
	FOR_STANDING (team, game, game->state->active, TRAIT_TEAM) {
		if (barrage_may_observe(game, team)) {
			found = team;
			count++;
		}
	}
	return count == 1 ? found : NULL;
}

static bool can_be_rallied(const struct game *game, const struct piece *selected)
{
	const struct piece *troops = piece_at(game, selected->with);

	return piece_is(game, selected, TRAITS_OF_UNITS) ||
	       (troops && coc_troops(troops)->shock > 0);
}

static bool can_enter(const struct game *game, const struct piece *selected)
{
	return piece_is(game, selected, TRAITS_OF_UNITS) ||
	       (selected->kind == KIND_LEADER &&
		piece_next_standing(game, NULL, piece_side(game, selected), TRAIT_VEHICLE));
}

static bool can_fire(const struct game *game, const struct piece *selected)
{
	if (piece_is(game, selected, TRAIT_ITEM))
		return coc_has_vehicles(game) && shot_weapon_of(game, selected) == selected;
	return piece_is(game, selected, TRAITS_OF_UNITS);
}

static bool is_aboard(const struct game *game, const struct piece *selected)
{
	return coc_vehicle_of_all(game, selected) != NULL;
}

static bool with_whole_die(const struct game *game, const struct piece *selected)
{
	FOR_STANDING (force, game, 0, TRAIT_FORCE)
		if (coc_force_of(force)->points >= POINTS_IN_A_DIE)
			return true;
	return false;
}

const struct action coc_actions[] = {
	{"pick", "pick supports",
	 "Pick a mission's supports in secret, or see those that were picked", STEP_BIT(STEP_PICKS),
	 .opens_picks = true},
	{"next", "next", "End the Phase, or do the Turn End step in hand", EVERY_STEP,
	 .moves_on = true},
	{"next all", "do all", "Do every Turn End step but the last", WITH_STEPS_LEFT,
	 .moves_on = true},
	{"assault again", "fight again", "Fight the next round of a drawn close combat",
	 .when = after_a_draw},
	{"take-jop", "pick Jump-Off Point",
	 "Pick the Jump-Off Point that the enemy loses to low Force Morale",
	 .when = with_jop_to_take, .due = jop_due, .offered_as = "pick the Jump-Off Point"},
	{"shell", "shell", "Fire a round of a bombardment at all who are under it",
	 .when = with_barrage_due, .subject = barrage_to_fire, .due = shelling_due},
	{"call", "call barrage", "An observer calls down a bombardment",
	 .when = barrage_may_observe, .subject = observer_to_call},
	{"damage", "hit", "A hit on a vehicle: give the net hits, and roll its damage",
	 .traits = TRAIT_VEHICLE, .passes_to_troops = true},
	{"leader-took-it", "leader took it",
	 "After a kill: a leader's check hit, so the man is given back", .when = coc_check_is_due,
	 .subject = coc_leader_to_check, .due = check_due},
	{"leave", "get out", "Get out of a vehicle, or leave terrain", .traits = TRAITS_OF_MEN,
	 .when = is_aboard},
	{"deploy-roll", "roll to deploy",
	 "Roll for a unit that is under a pre-game barrage, or has nobody to send it on",
	 .when = coc_must_roll_to_deploy},
	{"shock", "shock", "A point of Shock", .traits = TRAITS_OF_UNITS,
	 .burst_traits = TRAIT_TROOPS, .counter = COUNTER_SHOCK, .amount = 1,
	 .passes_to_troops = true},
	{"rally", "rally",
	 "Rally a point of Shock, or take back an {shock}; a leader uses an order",
	 .when = can_be_rallied, .burst_traits = TRAIT_TROOPS, .counter = COUNTER_SHOCK,
	 .amount = -1},
	{"kill", "kill", "Kill a man or a leader, wreck a vehicle or lose an item",
	 .traits = TRAITS_OF_MEN | TRAIT_ITEM, .burst_traits = TRAIT_TROOPS,
	 .counter = COUNTER_KILLS, .amount = 1},
	{"leader-check", "check leader",
	 "After a kill: give the die of a leader's check, or roll it", .when = coc_check_is_due,
	 .subject = coc_leader_to_check, .due = check_due, .offered_as = "make the check"},
	{"bombard", "under", "Put troops under a bombardment, or take them out",
	 .traits = TRAITS_OF_UNITS, .when = with_bombardment,
	 .offered_as = "put the selected troops under it"},
	{"stun", "stun", "Stun a leader", .traits = TRAIT_LEADER},
	{"wound", "wound", "Wound a leader", .traits = TRAIT_LEADER},
	{"clear", "clear mines", "Roll for engineers who are clearing a minefield",
	 .when = coc_is_minefield},
	{"use", "use", "Use an item, or a round of a barrage", .traits = TRAIT_ITEM | TRAIT_ROUNDS},
	{"activate", "activate", "Spend Command Dice on a team, a unit or a leader", IN_PHASE,
	 .when = has_hand},
	{"spend", "spend", "Spend Chain of Command points", .when = with_whole_die},
	{"deploy", "deploy", "Bring a unit on to the table", .traits = TRAITS_OF_MEN | TRAIT_ITEM,
	 .when = is_in_reserve},
	{"attach", "attach", "Put a leader with a team", .traits = TRAIT_LEADER},
	{"end-turn", "end Turn", "Open the Turn End, dice or no dice", IN_PHASE,
	 .is_drastic = true},
	{"place", "place", "Place smoke, a bombardment or a countdown", IN_PHASE},
	{"enter", "enter", "Put troops in terrain, or aboard a vehicle", .when = can_enter},
	{"fire", "fire", "Work out a volley, or a shot at a vehicle, with its odds",
	 .when = can_fire},
	{"move", "move", "Roll for a move, with its odds", .traits = TRAITS_OF_UNITS},
	{"assault", "assault", "Work out a close combat, with its odds",
	 .traits = TRAIT_TEAM | TRAIT_GROUP},
	{"effect", "hits", "Roll the effect of hits from a blast or a grenade"},
	{"sight", "sight", "Judge a line of sight", IN_PHASE},
	{"take", "take objective", "Say that an objective has changed hands",
	 .outright = coc_list_takings},
	{"look-up", "look it up", "Give the figure that was last offered, from your book"},
	{"swap", "swap", "Swap the active side"},
	{"add", "add", "Bring on a support, or anything that is in no list"},
	{"split", "split", "Split a team from its unit"},
	{"join", "join", "Rejoin a split team, or bring scouts back"},
	{"remove", "remove", "Take something off the table, with no test"},
	{0},
};
