#include "kinds.h"

#include "adjutant/json.h"
#include "adjutant/losses.h"
#include "adjutant/mission.h"
#include "adjutant/picks.h"
#include "ground/cover.h"
#include "mistakes.h"
#include "rules/deployment.h"
#include "rules/force_rating.h"
#include "rules/hand.h"
#include "rules/leaders.h"
#include "rules/morale.h"
#include "rules/preparation.h"
#include "rules/weapons.h"

enum { MOST_COMMAND_DICE = 12, MOST_JOPS = 12, LONGEST_SMOKE = 99, MOST_BONUS = 99 };

static const char *const team_statuses[] = {"normal",	 "pinned", "broken",	  "routed",
					    "wiped-out", "exited", "surrendered", NULL};
static const char *const vehicle_statuses[] = {"normal", "wiped-out",	"routed",
					       "exited", "surrendered", NULL};
static const char *const leader_statuses[] = {"fit",	"stunned",     "routed", "killed",
					      "exited", "surrendered", NULL};
static const char *const jop_statuses[] = {"held", "removed", "exited", NULL};
static const char *const item_statuses[] = {"ready", "lost", "cleared", NULL};
static const char *const platoon_statuses[] = {"fighting", "withdrawn", NULL};

#define BOOKKEEPING (FIELD_INTERNAL | FIELD_BOOKKEEPING)
#define HAND_TOLD "Command Dice in hand are different"

/* clang-format off */
#define DICE_COUNT(record, member, face) \
	{.name = #member "_" #face, .offset = offsetof(struct record, hand.member[face]), \
	 .size = sizeof(int), .use = FIELD_INTERNAL, .most = DICE_MAX, \
	 .told = HAND_TOLD}
#define HAND_FIELDS(record) \
	DICE_COUNT(record, rolled, 1), DICE_COUNT(record, rolled, 2), \
	DICE_COUNT(record, rolled, 3), DICE_COUNT(record, rolled, 4), \
	DICE_COUNT(record, rolled, 5), DICE_COUNT(record, rolled, 6), \
	DICE_COUNT(record, unspent, 1), DICE_COUNT(record, unspent, 2), \
	DICE_COUNT(record, unspent, 3), DICE_COUNT(record, unspent, 4), \
	{.name = "red", .offset = offsetof(struct record, hand.red), .size = sizeof(int), \
	 .use = FIELD_INTERNAL, .most = 6, .told = HAND_TOLD}
/* clang-format on */

const struct field coc_phase_fields[] = {
	HAND_FIELDS(phase),
	{FLAG_FIELD(phase, turn_ending), .told = "is at the end of a Turn",
	 .help = "the Turn ends with this Phase"},
	{NUMBER_FIELD(phase, reminders_read, 0, RULEBOOK_MAX_REMINDERS), .use = FIELD_INTERNAL},
	{PIECE_FIELD(phase, drawn_attacker, TRAIT_TEAM | TRAIT_GROUP), .use = FIELD_INTERNAL},
	{PIECE_FIELD(phase, drawn_defender, TRAIT_TEAM | TRAIT_GROUP), .use = FIELD_INTERNAL},
	{NUMBER_FIELD(phase, drawn_rounds, 0, COC_MAX_COUNT), .use = FIELD_INTERNAL},
	{PIECE_FIELD(phase, beaten, TRAIT_TEAM), .use = FIELD_INTERNAL},
	{NUMBER_FIELD(phase, beaten_by, 0, DICE_MAX), .use = FIELD_INTERNAL},
	{NUMBER_FIELD(phase, contest.earlier_phases, 0, STATE_MAX_COUNT), .use = FIELD_INTERNAL,
	 .told = "count of Phases is different"},
	{NUMBER_FIELD(phase, contest.won_by, 0, MISSION_MAX_CONDITIONS), .use = BOOKKEEPING},
	{WORD_FIELD(phase, contest.provisional, victory_words), .use = BOOKKEEPING},
	{WORD_FIELD(phase, preparation.stage, coc_stage_words), .use = BOOKKEEPING},
	{NUMBER_FIELD(phase, preparation.last_rated, 0, STATE_FORCE_END), .use = BOOKKEEPING},
	{NUMBER_FIELD(phase, preparation.attacker_rolled, 0, COC_MAX_COUNT), .use = BOOKKEEPING},
	{NUMBER_FIELD(phase, preparation.defender_rolled, 0, COC_MAX_COUNT), .use = BOOKKEEPING},
	{NUMBER_FIELD(phase, preparation.free_moves, 0, COC_MAX_COUNT), .use = BOOKKEEPING},
	{0},
};

/* clang-format off */
#define FORCE_FIELDS \
	{NUMBER_FIELD(force_record, force_morale, 0, COC_MAX_MORALE), .use = FIELD_IN_FILE | FIELD_POSITIVE, \
	 .label = "Force Morale", .help = "leave it out to roll for it", \
	 .unstated = "to be rolled"}, \
	{NUMBER_FIELD(force_record, points, 0, COC_MAX_POINTS), .use = FIELD_IN_FILE, .singular = "point", \
	 .help = "Chain of Command points: six make a die"}, \
	{NUMBER_FIELD(force_record, jump_off_points, 0, MOST_JOPS), .use = FIELD_IN_FILE | FIELD_FIXED, \
	 .initial = 3, .label = "Jump-Off Points", .singular = "Jump-Off Point", \
	 .help = "how many it starts with"}, \
	{FLAG_FIELD(force_record, red_die), .told = "has got the red die", .use = FIELD_IN_FILE, \
	 .help = "one more Command Die, whose 5 and 6 do nothing"}, \
	{NUMBER_FIELD(force_record, command_dice, 1, MOST_COMMAND_DICE), \
	 .use = FIELD_IN_ARMY | FIELD_UNLISTED, .initial = 5, .label = "Command Dice", \
	 .help = "before any are lost to Force Morale"}, \
	{WORD_FIELD(force_record, quality, coc_quality_words), .use = FIELD_IN_ARMY, \
	 .initial = QUALITY_REGULAR, .help = "of every unit that has none of its own"}, \
	{NUMBER_FIELD(force_record, force_rating, -MOST_FORCE_RATING, MOST_FORCE_RATING), \
	 .bias = FORCE_RATING_BIAS, .use = FIELD_IN_ARMY | FIELD_RATING, .label = "Force Rating", \
	 .help = "the side with less gains the difference in support", .unstated = "not known"}, \
	{NUMBER_FIELD(force_record, support_bonus, -MOST_BONUS, MOST_BONUS), .use = FIELD_IN_ARMY, \
	 .help = "added to its support points in a mission"}, \
	{NUMBER_FIELD(force_record, morale_bonus, -5, 5), .use = FIELD_IN_ARMY, \
	 .help = "added to the die for its starting Force Morale"}, \
	{FLAG_FIELD(force_record, interrupted), .told = "has interrupted", \
	 .help = "it has interrupted this Phase"}, \
	{FLAG_FIELD(force_record, ambushed), .told = "has ambushed", \
	 .help = "it has ambushed in this Phase"}, \
	{FLAG_FIELD(force_record, interrupting), .help = "it may activate one unit with no dice"}, \
	{FLAG_FIELD(force_record, ambushing), .help = "it may activate one team or support with no dice"}, \
	{NUMBER_FIELD(force_record, jops_owed, 0, MOST_JOPS), .label = "Jump-Off Points owed", \
	 .singular = "Jump-Off Point owed", .help = "for the enemy to pick, at low Force Morale"}, \
	{NUMBER_FIELD(force_record, rolled_morale, 0, COC_MAX_MORALE), \
	 .use = FIELD_INTERNAL | FIELD_BOOKKEEPING}, \
	{NUMBER_FIELD(force_record, support_points, 0, COC_MAX_COUNT), .use = FIELD_IN_FILE, \
	 .label = "support budget", .help = "what its supports may cost in all (our reading)", .unstated = "none"}
/* clang-format on */

static const struct field side_fields[] = {FORCE_FIELDS, {0}};

static const struct field platoon_fields[] = {
	FORCE_FIELDS,
	{FLAG_FIELD(force_record, sits_out), .told = "is sitting this Phase out",
	 .help = "another platoon's sixes won this Phase"},
	HAND_FIELDS(force_record),
	{0},
};

/* No gun or armour comes near this many dice. */
#define AS_RATING .use = FIELD_IN_FILE | FIELD_RATING, .most_asked = 30

#define QUALITY_FIELD(record)                                                                      \
	WORD_FIELD(record, quality, coc_quality_words), .use = FIELD_IN_FILE | FIELD_UNLISTED,     \
							.help = "if it is not the army's",         \
							.unstated = "the army's"

/* clang-format off */
#define GUN_FIELDS \
	{NUMBER_FIELD(troops, ap, 0, COC_MAX_RATING), AS_RATING, .label = "AP", \
	 .help = "its gun's armour-piercing rating", .unstated = "none"}, \
	{NUMBER_FIELD(troops, he, 0, COC_MAX_RATING), AS_RATING, .label = "HE", \
	 .help = "its gun's dice of high explosive", .unstated = "none"}
#define UNDER_FIRE_FIELDS \
	{PIECE_FIELD(troops, under, TRAIT_BOMBARDMENT), .help = "the bombardment over it"}, \
	{FLAG_FIELD(troops, in_strike), .told = "is under the mortar strike", .help = "a mortar strike stops it moving"}
#define LAST_TARGET_FIELD \
	{PIECE_FIELD(troops, last_target, TRAIT_TEAM | TRAIT_GROUP), .use = FIELD_INTERNAL | FIELD_UNTOLD}
/* clang-format on */

#define CARRIED (FIELD_IN_FILE | FIELD_CARRIED | FIELD_INTERNAL)

static const struct field unit_fields[] = {{QUALITY_FIELD(unit)}, {0}};

static const struct field team_fields[] = {
	{NUMBER_FIELD(troops, figures, 0, COC_MAX_FIGURES),
	 .use = FIELD_IN_FILE | FIELD_REQUIRED | FIELD_POSITIVE, .singular = "figure",
	 .help = "not counting leaders"},
	{NUMBER_FIELD(troops, shock, 0, COC_MAX_SHOCK), .told = "Shock", .label = "Shock"},
	{WORD_FIELD(troops, weapon, coc_weapon_words), .use = FIELD_IN_FILE | FIELD_OPEN,
	 .advice = coc_weapon_advice, .help = "the one that its crew serves"},
	{WORD_FIELD(troops, arms, coc_weapon_words), .use = FIELD_IN_FILE | FIELD_OPEN,
	 .advice = coc_weapon_advice, .initial = WEAPON_RIFLE, .help = "what the other men carry"},
	{QUALITY_FIELD(troops)},
	GUN_FIELDS,
	UNDER_FIRE_FIELDS,
	LAST_TARGET_FIELD,
	{FLAG_FIELD(troops, observer), .use = FIELD_IN_FILE, .told = "is an observer",
	 .help = "it can call down a bombardment"},
	{NUMBER_FIELD(troops, recovering, 0, COC_MAX_FIGURES), .use = CARRIED | FIELD_SPELT_OUT,
	 .help = "men who miss this game, and rejoin after it"},
	{NUMBER_FIELD(troops, establishment, 0, COC_MAX_FIGURES), .use = CARRIED,
	 .help = "its full strength in a campaign", .unstated = "the men it has"},
	{NUMBER_FIELD(troops, strength, 0, COC_MAX_FIGURES), .use = FIELD_UNTOLD,
	 .help = "its figures before losses"},
	{NUMBER_FIELD(troops, killed, 0, STATE_MAX_COUNT), .use = FIELD_UNTOLD,
	 .help = "figures lost in this game"},
	{FLAG_FIELD(troops, withdrew), .use = BOOKKEEPING},
	{FLAG_FIELD(troops, deployed)},
	{FLAG_FIELD(troops, activated), .help = "in this Phase"},
	{FLAG_FIELD(troops, split), .help = "more than 4\" from the rest of its unit"},
	{PIECE_FIELD(troops, scouting_for, TRAIT_TEAM), .use = FIELD_INTERNAL},
	{NUMBER_FIELD(troops, volley_kills, 0, DICE_MAX), .use = FIELD_INTERNAL},
	{NUMBER_FIELD(troops, volley_shock, 0, DICE_MAX), .use = FIELD_INTERNAL},
	{PIECE_FIELD(troops, struck_in, TRAIT_VEHICLE), .use = FIELD_INTERNAL | FIELD_UNTOLD},
	{0},
};

static const struct field vehicle_fields[] = {
	{NUMBER_FIELD(troops, shock, 0, COC_MAX_SHOCK), .told = "Shock", .label = "Shock"},
	{WORD_FIELD(troops, speed, coc_speed_words), .use = FIELD_IN_FILE},
	{QUALITY_FIELD(troops)},
	{WORD_FIELD(troops, hull, coc_hull_words), .use = FIELD_IN_FILE,
	 .help = "which damage tables it uses"},
	{WORD_FIELD(troops, weapon, coc_weapon_words), .use = FIELD_IN_FILE | FIELD_OPEN,
	 .advice = coc_weapon_advice, .help = "what it fires at infantry"},
	{NUMBER_FIELD(troops, armour, 0, COC_MAX_RATING), AS_RATING,
	 .help = "the dice that it rolls to save", .unstated = "not given"},
	GUN_FIELDS,
	UNDER_FIRE_FIELDS,
	LAST_TARGET_FIELD,
	{FLAG_FIELD(troops, withdrew), .use = BOOKKEEPING},
	{FLAG_FIELD(troops, deployed)},
	{FLAG_FIELD(troops, activated), .help = "in this Phase"},
	{FLAG_FIELD(troops, stuck_for_good), .help = "immobilised, and not tested again"},
	{FLAG_FIELD(troops, shock_doubled), .use = FIELD_INTERNAL | FIELD_BOOKKEEPING},
	{FLAG_FIELD(troops, lost), .use = CARRIED,
	 .help = "in an earlier game, so it takes no part"},
	{0},
};

/* clang-format off */
#define LEADER_FIELDS(first_rank) \
	{WORD_FIELD(leader, rank, coc_rank_words), .use = FIELD_IN_FILE, .initial = (first_rank)}, \
	{NUMBER_FIELD(leader, orders, 0, LEADER_MAX_ORDERS), .use = FIELD_IN_FILE | FIELD_POSITIVE | FIELD_INTERNAL, \
	 .singular = "order", .help = "if he has fewer than his rank gives", .unstated = "his rank's"}, \
	{NUMBER_FIELD(leader, wounds, 0, COC_MAX_COUNT), .use = FIELD_IN_FILE, .singular = "wound", \
	 .help = "each costs him an order"}, \
	{NUMBER_FIELD(leader, orders_used, 0, STATE_MAX_COUNT), .told = "of his orders used", .help = "in this Phase"}, \
	{NUMBER_FIELD(leader, check, 0, 6), .use = FIELD_FIXED | FIELD_TOLD_AS_FLAG, \
	 .label = "check to be hit", .told = "is due to check whether he is hit"}, \
	{FLAG_FIELD(leader, vacant), .use = CARRIED, .help = "he was lost, and nobody has his place"}, \
	{FLAG_FIELD(leader, recovering), .use = CARRIED, .help = "he misses this game, and is back after it"}, \
	{FLAG_FIELD(leader, deployed)}, \
	{FLAG_FIELD(leader, activated), .help = "in this Phase"}
/* clang-format on */

static const struct field leader_fields[] = {LEADER_FIELDS(RANK_SENIOR), {0}};
static const struct field unit_leader_fields[] = {LEADER_FIELDS(RANK_JUNIOR), {0}};

static const struct field item_fields[] = {
	{NUMBER_FIELD(item, uses, 0, COC_MAX_COUNT), .use = FIELD_IN_FILE | FIELD_POSITIVE,
	 .initial = 1, .singular = "use", .help = "how often it can be used"},
	{NUMBER_FIELD(item, ap, 0, COC_MAX_RATING), AS_RATING, .label = "AP",
	 .help = "its dice against a vehicle", .unstated = "none"},
	{NUMBER_FIELD(item, ap_open, 0, COC_MAX_RATING), .use = FIELD_IN_FILE,
	 .label = "AP if open", .help = "against a carrier or a soft hull", .unstated = "the same"},
	{FLAG_FIELD(item, by_hand), .use = FIELD_IN_FILE,
	 .help = "it is placed or thrown, and not aimed"},
	{FLAG_FIELD(item, doubles_shock), .use = FIELD_IN_FILE, .label = "doubles Shock",
	 .help = "as a petrol bomb does"},
	{FLAG_FIELD(item, backfires), .use = FIELD_IN_FILE, .help = "a 1 kills its user"},
	{WORD_FIELD(item, cover, coc_cover_words), .use = FIELD_IN_FILE,
	 .help = "for troops who enter it, as they do an entrenchment"},
	{WORD_FIELD(item, role, coc_role_words), .use = FIELD_IN_FILE | FIELD_UNLISTED,
	 .label = "counts as", .help = "if its name does not say so", .unstated = "its name"},
	{NUMBER_FIELD(item, tries, 0, COC_MAX_COUNT), .told = "failed tries at clearing it",
	 .help = "to clear a minefield"},
	{FLAG_FIELD(item, deployed), .use = FIELD_UNLISTED},
	{FLAG_FIELD(item, activated), .help = "in this Phase"},
	{0},
};

static const struct field jop_fields[] = {
	{NUMBER_FIELD(jop, blocked_to_turn, 0, STATE_MAX_COUNT + 1), .use = FIELD_INTERNAL},
	{FLAG_FIELD(jop, under_strike), .use = FIELD_INTERNAL},
	{FLAG_FIELD(jop, lost_to_capture), .use = BOOKKEEPING},
	{0},
};

static const struct field objective_record_fields[] = {
	{PIECE_FIELD(objective_record, held_by, TRAIT_SIDE), .told = "is held by",
	 .help = "setting it starts no countdown"},
	{NUMBER_FIELD(objective_record, index, 0, MISSION_MAX_OBJECTIVES - 1), .use = BOOKKEEPING},
	{0},
};

static const struct field terrain_fields[] = {
	{WORD_FIELD(terrain, ground, coc_ground_words), .use = FIELD_IN_FILE,
	 .help = "how much it hinders movement"},
	{FLAG_FIELD(terrain, soft), .use = FIELD_IN_FILE, .help = "vehicles risk bogging down"},
	{WORD_FIELD(terrain, obstacle, coc_obstacle_words), .use = FIELD_IN_FILE,
	 .help = "waist high, head high or higher"},
	{FLAG_FIELD(terrain, see_through), .use = FIELD_IN_FILE,
	 .help = "an obstacle that does not affect sight"},
	{WORD_FIELD(terrain, stream, coc_stream_words), .use = FIELD_IN_FILE,
	 .help = "how deep the water is"},
	{WORD_FIELD(terrain, cover, coc_cover_words), .use = FIELD_IN_FILE,
	 .help = "unless stated, hard in a building and none elsewhere"},
	{FLAG_FIELD(terrain, only_if_still), .use = FIELD_IN_FILE,
	 .help = "no cover for a team that has moved"},
	{WORD_FIELD(terrain, sight, coc_sight_words), .use = FIELD_IN_FILE,
	 .help = "light for an orchard, dense for a wood"},
	{FLAG_FIELD(terrain, building), .use = FIELD_IN_FILE},
	{FLAG_FIELD(terrain, flammable), .use = FIELD_IN_FILE, .help = "it can catch fire"},
	{0},
};

static const struct field barrage_fields[] = {
	{NUMBER_FIELD(effect, rounds, 1, COC_MAX_COUNT), .initial = 1},
	{PIECE_FIELD(effect, side, TRAIT_SIDE), .told = "is fired by", .help = "who is firing it"},
	{FLAG_FIELD(effect, uncounted), .told = "is falling until the Turn End",
	 .help = "firing it spends no round"},
	{FLAG_FIELD(effect, fired), .told = "has fired", .help = "in this Phase"},
	{FLAG_FIELD(effect, lifting), .use = FIELD_INTERNAL | FIELD_BOOKKEEPING},
	{0},
};

static const struct field countdown_fields[] = {
	{NUMBER_FIELD(effect, phases, 1, COC_MAX_COUNT), .initial = 1, .label = "Phases"},
	{0},
};

static const struct field final_countdown_fields[] = {
	{NUMBER_FIELD(effect, phases, 1, COC_MAX_COUNT), .initial = 1, .label = "Phases"},
	{PIECE_FIELD(effect, objective, TRAIT_OBJECTIVE), .use = FIELD_FIXED | FIELD_REQUIRED,
	 .told = "is for"},
	{0},
};

static const struct field turn_countdown_fields[] = {
	{NUMBER_FIELD(effect, turns, 1, COC_MAX_COUNT), .initial = 1, .label = "Turns"},
	{0},
};

static const struct field fire_smoke_fields[] = {
	{NUMBER_FIELD(effect, length, 0, LONGEST_SMOKE), .help = "in inches"},
	{0},
};

static const struct field rain_fields[] = {
	{NUMBER_FIELD(effect, from_turn, 0, STATE_MAX_COUNT + 1), .help = "the first wet Turn"},
	{0},
};

static const char *finish_team(struct game *game, struct piece *piece)
{
	struct troops *team = coc_troops(piece);
	int men = team->figures + team->recovering;

	team->strength = team->figures;
	if (men == 0 && team->establishment == 0)
		return "a team with no men at all needs its full strength; give it an "
		       "'establishment'";
	if (team->establishment > 0 && men > team->establishment)
		return "its figures and its recovering men are more than its establishment; raise "
		       "that, or lower them";
	if (men > COC_MAX_FIGURES)
		return "a team has at most 99 men, counting those who are recovering; lower one or "
		       "the other";
	return NULL;
}

/* An entrenchment is as the built-in lists have it, unless its own list says otherwise. */
static const char *finish_item(struct game *game, struct piece *piece)
{
	static const char *const names[] = {"entrenchment", NULL};

	if (coc_item(piece)->cover == COVER_UNSTATED && coc_name_ends_with(piece, names))
		coc_item(piece)->cover = COVER_HARD;
	return NULL;
}

static const char *finish_terrain(struct game *game, struct piece *piece)
{
	struct terrain *terrain = coc_terrain(piece);

	if (terrain->cover == COVER_UNSTATED)
		terrain->cover = terrain->building ? COVER_HARD : COVER_NONE;
	if (terrain->stream != STREAM_NONE && terrain->obstacle == OBSTACLE_NONE)
		terrain->obstacle = OBSTACLE_MINOR;
	if (terrain->soft && terrain->ground != GROUND_BROKEN && terrain->ground != GROUND_ROUGH)
		return "only broken or rough ground can be soft; give it one of those as its "
		       "ground";
	return NULL;
}

static void side_json(const struct game *game, const struct piece *piece, struct buffer *json)
{
	json_number(json, "command_dice", coc_hand_size(game, piece->ref));
	picks_json(game, piece->ref, json);
}

static void company_json(const struct game *game, const struct piece *piece, struct buffer *json)
{
	json_number(json, "force_morale", coc_morale(game, piece->ref));
}

static void platoon_json(const struct game *game, const struct piece *piece, struct buffer *json)
{
	side_json(game, piece, json);
	coc_hand_json(coc_hand(game, piece->ref), json);
}

static void unit_json(const struct game *game, const struct piece *piece, struct buffer *json)
{
	json_text(json, "quality", coc_quality_words[coc_quality(game, piece)]);
	json_flag(json, "deployed", coc_is_deployed(game, piece));
}

static void troops_json(const struct game *game, const struct piece *piece, struct buffer *json)
{
	json_text(json, "quality", coc_quality_words[coc_quality(game, piece)]);
	json_text(json, "cover", coc_cover_words[coc_cover(game, piece).cover]);
	if (coc_troops(piece)->establishment > 0 || coc_troops(piece)->recovering > 0) {
		json_number(json, "recovering", coc_troops(piece)->recovering);
		json_number(json, "establishment", coc_establishment(piece));
	}
}

static void leader_json(const struct game *game, const struct piece *piece, struct buffer *json)
{
	json_number(json, "orders", coc_orders(game, piece));
}

static void item_json(const struct game *game, const struct piece *piece, struct buffer *json)
{
	enum item_role role = coc_item_role(piece);

	json_text(json, "role", role == ITEM_PLAIN ? NULL : coc_role_words[role]);
	json_flag(json, "deployed", coc_is_deployed(game, piece));
}

#define UNIT_LISTS (LISTED_IN_UNITS | LISTED_IN_SUPPORTS)
#define AS_GROUP .traits = TRAIT_GROUP, .fields = unit_fields, .json = unit_json
#define AS_TEAM                                                                                    \
	.json_word = "team", .traits = TRAIT_TROOPS | TRAIT_TEAM, .fields = team_fields,           \
	.statuses = team_statuses, .first_gone = TEAM_ROUTED, .exited = TEAM_EXITED,               \
	.adjusts = "figures", .likely_mistakes = coc_team_mistakes, .finish = finish_team,         \
	.json = troops_json
#define AS_LEADER                                                                                  \
	.json_word = "leader", .traits = TRAIT_LEADER, .statuses = leader_statuses,                \
	.first_gone = LEADER_ROUTED, .exited = LEADER_EXITED, .adjusts = "wounds",                 \
	.json = leader_json
#define AS_BARRAGE(more)                                                                           \
	.traits = TRAIT_PLACED | TRAIT_EFFECT | TRAIT_ROUNDS | (more), .fields = barrage_fields,   \
	.adjusts = "rounds"

const struct kind coc_kinds[KIND_COUNT] = {
	[KIND_SIDE] = {"side", .traits = TRAIT_SIDE | TRAIT_FORCE, .fields = side_fields,
		       .adjusts = "force_morale", .budget = "support_points", .json = side_json},
	[KIND_COMPANY] = {"company", .json_word = "side", .traits = TRAIT_SIDE,
			  .json = company_json},
	[KIND_PLATOON] = {"platoon", .traits = TRAIT_PLATOON | TRAIT_FORCE,
			  .fields = platoon_fields, .statuses = platoon_statuses,
			  .first_gone = PLATOON_WITHDRAWN, .adjusts = "force_morale",
			  .budget = "support_points", .json = platoon_json},
	[KIND_SECTION] = {"section", .listed = UNIT_LISTS, AS_GROUP},
	[KIND_TEAM] = {"team", .listed = UNIT_LISTS | LISTED_IN_TEAMS, AS_TEAM},
	[KIND_SUPPORT] = {"support", .listed = UNIT_LISTS, AS_TEAM},
	[KIND_WHOLE_SECTION] = {"whole-section", "section", .listed = UNIT_LISTS, AS_TEAM},
	[KIND_SUPPORT_GROUP] = {"support-group", "support", "section", .listed = UNIT_LISTS,
				AS_GROUP},
	[KIND_VEHICLE] = {"vehicle", .traits = TRAIT_TROOPS | TRAIT_VEHICLE | TRAIT_HOLDER,
			  .listed = UNIT_LISTS, .fields = vehicle_fields,
			  .statuses = vehicle_statuses, .first_gone = VEHICLE_WRECKED,
			  .exited = VEHICLE_EXITED, .adjusts = "shock", .json = troops_json},
	[KIND_LEADER] = {"leader", .listed = LISTED_IN_LEADERS | LISTED_IN_SUPPORTS,
			 .fields = leader_fields, AS_LEADER},
	[KIND_UNIT_LEADER] = {"unit-leader", "leader", .listed = LISTED_AS_LEADER,
			      .fields = unit_leader_fields, AS_LEADER},
	[KIND_ITEM] = {"item", .traits = TRAIT_OTHER | TRAIT_ITEM | TRAIT_HOLDER,
		       .listed = UNIT_LISTS | LISTED_IN_ITEMS, .fields = item_fields,
		       .statuses = item_statuses, .first_gone = ITEM_LOST, .adjusts = "uses",
		       .likely_mistakes = coc_item_mistakes, .finish = finish_item,
		       .json = item_json},
	[KIND_JOP] = {"jop", .traits = TRAIT_OTHER | TRAIT_JOP, .fields = jop_fields,
		      .spelled_out = "Jump-Off Point", .statuses = jop_statuses,
		      .first_gone = JOP_REMOVED, .exited = JOP_EXITED},
	[KIND_TERRAIN] = {"terrain", .traits = TRAIT_TERRAIN, .listed = LISTED_IN_TERRAIN,
			  .fields = terrain_fields, .finish = finish_terrain},
	[KIND_OBJECTIVE] = {"objective", .traits = TRAIT_PLACED | TRAIT_OBJECTIVE,
			    .fields = objective_record_fields, .yields_name = true},
	[KIND_FINAL_COUNTDOWN] = {"final-countdown", .json_word = "countdown",
				  .traits = TRAIT_PLACED | TRAIT_EFFECT,
				  .fields = final_countdown_fields, .adjusts = "phases"},
	[KIND_SMOKE] = {"smoke", .traits = TRAIT_PLACED | TRAIT_EFFECT},
	[KIND_BOMBARDMENT] = {"bombardment", AS_BARRAGE(TRAIT_BOMBARDMENT)},
	[KIND_BARRAGE] = {"barrage", AS_BARRAGE(0)},
	[KIND_COUNTDOWN] = {"countdown", .traits = TRAIT_PLACED | TRAIT_EFFECT,
			    .fields = countdown_fields, .adjusts = "phases"},
	[KIND_FIRE_SMOKE] = {"fire-smoke", .traits = TRAIT_PLACED | TRAIT_EFFECT,
			     .fields = fire_smoke_fields, .adjusts = "length"},
	[KIND_RAIN] = {"rain", .traits = TRAIT_PLACED | TRAIT_EFFECT, .fields = rain_fields},
	[KIND_MORTAR_STRIKE] = {"mortar-strike", .traits = TRAIT_PLACED | TRAIT_EFFECT},
	[KIND_TURN_COUNTDOWN] = {"turn-countdown", .json_word = "countdown",
				 .traits = TRAIT_PLACED | TRAIT_EFFECT,
				 .fields = turn_countdown_fields, .adjusts = "turns"},
	[KIND_AIRCRAFT] = {"aircraft", .traits = TRAIT_PLACED | TRAIT_EFFECT},
};
