#include "tables.h"

#include "records.h"

static const char *const by_face[] = {"1", "2", "3", "4", "5", "6", NULL};
static const char *const leader_columns[] = {"Orders", "Inches", NULL};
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

const struct rule_spec coc_rules[] = {
	{"morale_tests", "Force Morale tests", "Force Morale lost, by the D6 rolled.", RULE_TABLE,
	 by_face, 0, COC_MAX_MORALE},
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
	 "Dice a man at each range, then inches. A reach of 0 is no limit.", RULE_TABLE,
	 arms_columns, 0, 99},
	{"crewed_weapons", "Crewed weapons",
	 "Dice, and close range in inches. A crew of 99 is the whole team.", RULE_TABLE,
	 crewed_columns, 0, 99},
	{"shock_per_die_lost", "Shock and fire",
	 "A team fires one die fewer for each so much Shock.", RULE_NUMBER, NULL, 1, 99},
	{"to_hit", "To hit", "The score needed, by range and the target's quality.", RULE_TABLE,
	 quality_columns, 1, 7},
	{"obscured_penalty", "Obscured targets", "How much more is needed to hit one.", RULE_NUMBER,
	 NULL, 0, 5},
	{"fire_effect", "The effect of a hit", "The lowest face for each result, by cover.",
	 RULE_TABLE, effect_columns, 1, 7},
	{"infantry_paces", "Infantry paces", "The D6 rolled for inches.", RULE_TABLE, dice_columns,
	 1, 10},
	{"double_shock", "Moving at the double", "The Shock that it costs each team.", RULE_NUMBER,
	 NULL, 0, 9},
	{"obstacle_dice", "Crossing an obstacle",
	 "The D6 rolled: the highest counts at a minor one, and the lowest at a medium one.",
	 RULE_NUMBER, NULL, 1, 10},
	{"move_penalties", "Infantry slowed",
	 "For each die on rough ground, and each point of Shock.", RULE_TABLE, inches_columns, 0,
	 9},
	{"vehicle_paces", "Vehicle paces", "The D6 rolled for inches.", RULE_TABLE, dice_columns, 1,
	 10},
	{"vehicle_speeds", "Vehicle speeds", "What the dice come to in the open.", RULE_TABLE,
	 speed_columns, 0, 9},
	{0},
};
