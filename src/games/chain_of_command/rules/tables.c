#include "tables.h"

#include "adjutant/mission.h"
#include "points.h"
#include "records.h"

static const char *const by_face[] = {"1", "2", "3", "4", "5", "6", NULL};
static const char *const leader_columns[] = {"Orders", "Inches", NULL};
static const char *const stance_columns[] = {"attacker", "defender", NULL};
static const char *const moves_columns[] = {"moves", NULL};
static const char *const dice_columns[] = {"Dice", NULL};
static const char *const distance_columns[] = {"D6", "Plus inches", NULL};
static const char *const limit_columns[] = {"Limit", NULL};
static const char *const inches_columns[] = {"Inches", NULL};
static const char *const area_columns[] = {"In, out or through", "Within", NULL};
static const char *const arms_columns[] = {"Close", "Effective", "Close to", "Reach", NULL};
static const char *const crewed_columns[] = {"Dice", "Crew", "One man", "Close to", NULL};
static const char *const quality_columns[] = {"Green", "Regular", "Elite", NULL};
static const char *const effect_columns[] = {"Shock on", "Kill on", NULL};
static const char *const speed_columns[] = {"Pips times", "Plus a die", NULL};

static const char *const weapon_effect_columns[] = {"Cover lost",   "Extra Shock", "Reach",
						    "Extra die on", "Re-roll",	   NULL};
static const char *const figure_columns[] = {"Figure", NULL};
static const char *const assault_weapon_columns[] = {"A man", "In its arc", NULL};
static const char *const assault_cover_columns[] = {"Attacker loses 1 in", "Defender gains 1 in",
						    NULL};
static const char *const share_columns[] = {"Loses 1 in", NULL};
static const char *const loser_columns[] = {"Shared", "Each team", NULL};
static const char *const points_columns[] = {"Points", NULL};
static const char *const face_columns[] = {"From", NULL};
static const char *const double_phase_words[] = {"platoon", "side", NULL};
static const char *const ordered_steps[] = {"leaders", "smoke",	   "ammunition", "markers", "jops",
					    "units",   "vehicles", "buildings",	 NULL};

const char *const coc_event_words[] = {
	"fire",		 "reinforcements", "fifth-column", "rain",     "vintage",
	"mortar-strike", "stray-barrage",  "aircraft",	   "informer", NULL};

static const struct word_label morale_labels[] = {
	{"junior-wounded", "junior leader wounded"},
	{"junior-killed", "junior leader killed"},
	{"junior-routs", "junior leader routs"},
	{"senior-wounded", "senior leader wounded"},
	{"senior-killed", "senior leader killed"},
	{"senior-routs", "senior leader routs"},
	{"support-killed", "support lost"},
	{"jop-lost", "Jump-Off Point lost"},
	{0},
};
static const struct word_label cover_labels[] = {
	{"none", "no cover"},
	{"light", "light cover"},
	{"hard", "hard cover"},
	{"bunker", "in a bunker"},
	{0},
};
static const struct word_label pace_labels[] = {
	{"double", "at the double"},
	{0},
};
static const struct word_label penalty_labels[] = {
	{"rough", "rough ground"},
	{"shock", "Shock"},
	{0},
};
static const struct word_label heavy_labels[] = {
	{"dice", "the most D6 rolled", 1, 10},
	{"inches", "inches off each die", 0, 5},
	{0},
};
static const struct word_label major_labels[] = {
	{"dice", "D6 rolled", 0, 10},
	{"inches", "inches off", 0, 5},
	{0},
};
static const struct word_label vehicle_test_labels[] = {
	{"dice", "D6 rolled", 1, 3},
	{"immobilised", "immobilised on up to", 1, 18},
	{"freed", "freed on at least", 1, 18},
	{"for-good", "stuck for good on up to", 0, 17},
	{0},
};
static const struct word_label building_labels[] = {
	{"unstable-dice", "unstable: D6 a team", 1, 20},
	{"unstable-shock", "unstable: Shock on", 1, 7},
	{"unstable-kill", "unstable: kill on", 1, 7},
	{"collapsing-dice", "collapsing: D6 a team", 1, 20},
	{"collapsing-shock", "collapsing: Shock on", 1, 7},
	{"collapsing-kill", "collapsing: kill on", 1, 7},
	{0},
};
static const struct word_label margin_labels[] = {
	{"by-4", "by 4 or more"},
	{0},
};
static const struct word_label assault_labels[] = {
	{"man", "a man"},
	{"order", "an order"},
	{"level-above", "a level above"},
	{"moved", "a die moved"},
	{"shock", "Shock for a die"},
	{"green-shock", "the same, if green"},
	{"rear", "hit in the rear"},
	{"pinned", "Pinned or Broken"},
	{0},
};
static const struct word_label hit_labels[] = {
	{"shock", "kill and Shock"},
	{0},
};
static const struct word_label double_phase_labels[] = {
	{"platoon", "only the platoon that rolled them"},
	{"side", "the whole side"},
	{0},
};
static const struct word_label step_labels[] = {
	{"jops", "Jump-Off Points"},
	{0},
};

static const struct word_label exposure_labels[] = {
	{"open", "in the open"},
	{0},
};
static const struct word_label anti_tank_labels[] = {
	{"aim-dice", "dice to aim", 1, 6},
	{"shock", "harder aim for each Shock", 0, 6},
	{"front", "a strike on the front", 1, 6},
	{"side", "a strike on the side", 1, 6},
	{"rear", "a strike on the rear", 1, 6},
	{"save", "a save", 1, 6},
	{0},
};
static const struct word_label crew_labels[] = {
	{"green", "a green crew"},
	{"regular", "a regular crew"},
	{"elite", "an elite crew"},
	{0},
};

static const struct word_label aftermath_labels[] = {
	{"dead", "per cent dead"},
	{"recovering", "per cent recovering"},
	{"winner_recovers", "winner recovers"},
	{0},
};

static struct phrase aftermath_fault(const struct rulebook *book)
{
	int dead = rulebook_find(book, "aftermath", "dead")->values[0];
	int recovering = rulebook_find(book, "aftermath", "recovering")->values[0];

	if (dead + recovering <= 100)
		return (struct phrase){""};
	return phrase_format(
		"%d per cent dead and %d per cent recovering are more than all the men "
		"killed; make them add up to 100 or less",
		dead, recovering);
}

const struct rule_spec coc_rules[] = {
	{"morale_tests", "Force Morale tests", "Force Morale lost, by the D6 rolled.", RULE_TABLE,
	 by_face, 0, COC_MAX_MORALE, .labels = morale_labels},
	{"starting_morale", "Starting Force Morale", "By the army's quality and the D6 rolled.",
	 RULE_TABLE, by_face, 1, COC_MAX_MORALE},
	{"dice_lost", "Command Dice lost", "At low Force Morale. A side always keeps one die.",
	 RULE_TABLE, dice_columns, 0, 12},
	{"lose_jop_at", "Losing a Jump-Off Point",
	 "On falling to this Force Morale or less, a side loses a point that the enemy picks.",
	 RULE_NUMBER, NULL, 0, COC_MAX_MORALE},
	{"leaders", "Leaders", "The orders that each rank gives, and how far they carry.",
	 RULE_TABLE, leader_columns, 0, 99},
	{"fall_back", "Falling back", "How far a group runs when it breaks.", RULE_TABLE,
	 distance_columns, 0, 99},
	{"sight_limits", "Limits of sight", "In inches, but for a count of obstacles and an angle.",
	 RULE_TABLE, limit_columns, 0, 999},
	{"area_sight", "Sight in area terrain", "How many inches it carries.", RULE_TABLE,
	 area_columns, 0, 999},
	{"barrage_breaks_sight", "Smoke barrages", "Whether one breaks sight, or only obscures it.",
	 RULE_FLAG},
	{"small_arms", "Small arms",
	 "Dice a man at each range, then inches. Close to 99 is at any range, and a reach of 0 is "
	 "no limit.",
	 RULE_TABLE, arms_columns, 0, 99, .more_rows = ROWS_ADD_OPEN_WORDS},
	{"crewed_weapons", "Crewed weapons",
	 "Dice, and close range in inches. A crew of 99 is the whole team, and close to 0 is "
	 "wherever it sees.",
	 RULE_TABLE, crewed_columns, 0, 99, .more_rows = ROWS_ADD_OPEN_WORDS},
	{"shortest_range", "Shortest ranges",
	 "The nearest that a crewed weapon can fire. If that rules out all of close range, its "
	 "crew "
	 "use their small arms there.",
	 RULE_TABLE, inches_columns, 0, 99, .more_rows = ROWS_FOR_OPEN_WORDS},
	{"weapon_effects", "What weapons do besides",
	 "Levels of cover lost (3 is all), extra Shock for each point, a crewed weapon's reach in "
	 "inches, and the faces that earn another die or are rolled again. A 0 is none.",
	 RULE_TABLE, weapon_effect_columns, 0, 99, .more_rows = ROWS_FOR_OPEN_WORDS},
	{"shock_per_die_lost", "Shock and fire",
	 "A team fires one die fewer for each so much Shock.", RULE_NUMBER, NULL, 1, 99},
	{"to_hit", "To hit", "The score needed, by range and the target's quality.", RULE_TABLE,
	 quality_columns, 1, 7},
	{"obscured_penalty", "Obscured targets", "How much more is needed to hit one.", RULE_NUMBER,
	 NULL, 0, 5},
	{"fire_effect", "The effect of a hit",
	 "The lowest face for each result, by cover; 7 is never.", RULE_TABLE, effect_columns, 1, 7,
	 .labels = cover_labels},
	{"he_cover", "HE against cover",
	 "The levels of cover that HE takes away: 0 for none, and 2 if even hard cover is no help.",
	 RULE_NUMBER, NULL, 0, 2},
	{"aim", "Aiming at a vehicle", "The total that hits, by how much of it can be seen.",
	 RULE_TABLE, face_columns, 1, 36, .labels = exposure_labels},
	{"anti_tank", "Anti-tank fire",
	 "The D6 rolled to aim, what the firer's Shock adds, and the lowest face for each strike "
	 "and for a save.",
	 RULE_TABLE, figure_columns, 0, 6, .labels = anti_tank_labels},
	{"bail_out", "Bailing out", "The most Shock that a vehicle's crew takes and stays aboard.",
	 RULE_TABLE, figure_columns, 1, 20, .labels = crew_labels},
	{"infantry_paces", "Infantry paces", "The D6 rolled for inches.", RULE_TABLE, dice_columns,
	 1, 10, .labels = pace_labels},
	{"double_shock", "Moving at the double", "The Shock that it costs each team.", RULE_NUMBER,
	 NULL, 0, 9},
	{"obstacle_dice", "Crossing an obstacle",
	 "The D6 rolled: the highest counts at a minor one, and the lowest at a medium one.",
	 RULE_NUMBER, NULL, 1, 10},
	{"move_penalties", "Infantry slowed",
	 "For each die on rough ground, and each point of Shock.", RULE_TABLE, inches_columns, 0, 9,
	 .labels = penalty_labels},
	{"heavy_going", "Infantry in heavy going",
	 "The most D6 that they roll at any pace, and the inches that each die loses.", RULE_TABLE,
	 figure_columns, 0, 10, .labels = heavy_labels},
	{"major_obstacle", "Crossing a major obstacle",
	 "The D6 that infantry roll, of which the lowest counts, and the inches off it. Give 0 "
	 "dice "
	 "if they cannot cross.",
	 RULE_TABLE, figure_columns, 0, 10, .labels = major_labels},
	{"soft_ground", "Vehicles on soft ground",
	 "The D6 rolled, and the highest total that immobilises the vehicle.", RULE_TABLE,
	 figure_columns, 0, 18, .labels = vehicle_test_labels},
	{"getting_free", "Freeing a vehicle",
	 "The D6 rolled, the lowest total that frees it, and the highest that leaves it stuck for "
	 "good; 0 if none does.",
	 RULE_TABLE, figure_columns, 0, 18, .labels = vehicle_test_labels},
	{"unsafe_buildings", "Unsafe buildings",
	 "The D6 rolled for each team inside, and the lowest face for each result; 7 is never.",
	 RULE_TABLE, figure_columns, 1, 20, .labels = building_labels},
	{"vehicle_paces", "Vehicle paces", "The D6 rolled for inches.", RULE_TABLE, dice_columns, 1,
	 10},
	{"vehicle_speeds", "Vehicle speeds", "What the dice come to in the open.", RULE_TABLE,
	 speed_columns, 0, 9},
	{"assault_dice", "Close combat dice",
	 "Dice for a man, an order, elite troops (or lost by green), a level of quality above the "
	 "enemy, and a die moved. Then the Shock that costs a die; 0 for none.",
	 RULE_TABLE, figure_columns, 0, 9, .labels = assault_labels},
	{"assault_weapons", "Weapons in close combat",
	 "Dice for each man who carries one, and for each one that is attacked in its arc.",
	 RULE_TABLE, assault_weapon_columns, 0, 99, .more_rows = ROWS_FOR_OPEN_WORDS},
	{"assault_cover", "Cover in close combat",
	 "The share of his dice that each side loses or gains; 0 for none. A bunker is hard.",
	 RULE_TABLE, assault_cover_columns, 0, 9, .labels = cover_labels},
	{"assault_halving", "Handicaps in close combat",
	 "The share of dice lost if hit in the rear, or if Pinned or Broken; 0 for none.",
	 RULE_TABLE, share_columns, 0, 9, .labels = assault_labels},
	{"assault_hits", "Hits in close combat",
	 "The lowest face that kills, and the lowest that adds a Shock to its kill.", RULE_TABLE,
	 face_columns, 1, 7, .labels = hit_labels},
	{"assault_throw_back", "Losing a close combat",
	 "How far the loser is thrown back, by his margin. The last row is for 4 or more.",
	 RULE_TABLE, inches_columns, 0, 99},
	{"assault_shock", "The loser's Shock",
	 "By the margin of defeat: the extra Shock that his group shares, or that each of its "
	 "teams "
	 "takes. Give 0 for the other.",
	 RULE_TABLE, loser_columns, 0, 20, .labels = margin_labels},
	{"assault_rounds", "Rounds of close combat",
	 "A draw is fought again, for at most so many rounds in all.", RULE_NUMBER, NULL, 1, 9},
	{"bombardment_dice", "Bombardments", "The dice rolled at each team that is under one.",
	 RULE_NUMBER, NULL, 0, 99},
	{"bombardment_rounds", "Rounds of a barrage",
	 "The rounds that mortars have when an observer calls them down.", RULE_NUMBER, NULL, 1,
	 COC_MAX_FIGURES},
	{"bombardment_cover", "Cover under a barrage",
	 "The levels of cover that troops lose against a bombardment; 3 is all of it.", RULE_NUMBER,
	 NULL, 0, 3},
	{"deploy_roll", "The roll to deploy",
	 "The lowest D6 on which a unit deploys when no senior leader or Adjutant is off the "
	 "table.",
	 RULE_NUMBER, NULL, 1, 6},
	{"pre_game_barrage", "A pre-game barrage",
	 "The lowest D6 on which a unit deploys under the enemy's pre-game barrage.", RULE_NUMBER,
	 NULL, 1, 6},
	{"mine_clearing", "Clearing a minefield",
	 "The lowest face that clears one, and what each failed try adds to the next roll.",
	 RULE_TABLE, figure_columns, 0, 7},
	{"mission_support", "Support points",
	 "What each side is given: dice such as 2d6, a number, or half of what the other has.",
	 RULE_TABLE, stance_columns, 0, ALLOWANCE_MOST_PACKED, .holds_dice = true},
	{"mission_points", "Starting Chain of Command points",
	 "What each side begins the mission with: dice such as 1d6, or a number.", RULE_TABLE,
	 stance_columns, 0, ALLOWANCE_MOST_PACKED, .holds_dice = true},
	{"mission_free_moves", "Free patrol moves",
	 "How many the attacker makes before the sides take turns: dice such as 1d6, or a number.",
	 RULE_TABLE, moves_columns, 0, ALLOWANCE_MOST_PACKED, .holds_dice = true},
	{"points_for_enemy_sixes", "Points for the enemy's sixes",
	 "What a side gains when its enemy rolls two or more sixes.", RULE_NUMBER, NULL, 0, 6},
	{"point_uses", "Smaller uses of points",
	 "What else Chain of Command points buy in your book, and the cost of each.", RULE_TABLE,
	 points_columns, 1, POINTS_IN_A_DIE, .more_rows = ROWS_NAMED,
	 .fault = coc_point_uses_fault},
	{"double_phase", "Sixes with several platoons",
	 "Who plays the extra Phase: only a platoon that rolled two sixes, or its whole side. This "
	 "is our reading.",
	 RULE_WORDS, NULL, 1, 1, double_phase_words, .labels = double_phase_labels},
	{"first_platoon_leads", "Only the first platoon's sixes",
	 "Whether, of several platoons, only the first brings Random Events and ends the final "
	 "countdown.",
	 RULE_FLAG},
	{"turn_end_steps", "Steps of the Turn End",
	 "In order. Rain, reminders and the new Turn come after them.", RULE_WORDS, NULL, 1, 8,
	 ordered_steps, .labels = step_labels},
	{"barrages_end_with_turn", "Barrages at the Turn End",
	 "Whether every bombardment and barrage goes, whatever rounds it has left.", RULE_FLAG},
	{"covering_fire", "Covering Fire",
	 "If not 0, Suppressing Fire has this name, and its target needs so much more to hit.",
	 RULE_NUMBER, NULL, 0, 5},
	{"die_moves_sniper", "Moving a sniper",
	 "Whether a Command Die may be used to move a sniper.", RULE_FLAG},
	{"random_events", "Random Events", "The event for each face, from 1 to 6.", RULE_WORDS,
	 NULL, 6, 6, coc_event_words, .words_repeat = true},
	{"aftermath", "After the game",
	 "Per cent of the men killed who are dead, and who miss one game; and whether a winner "
	 "first gets back as many as his lead in Force Morale. This is our reading.",
	 RULE_TABLE, figure_columns, 0, 100, .labels = aftermath_labels,
	 .flag_row = "winner_recovers", .fault = aftermath_fault},
	{0},
};
