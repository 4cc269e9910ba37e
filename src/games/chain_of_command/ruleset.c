/* Chain of Command as the core sees it: one table of tables. */
#include "parts.h"

enum { FAMILY_POSTURE = 1, FAMILY_DAMAGE };

static const struct marker markers[] = {
	[MARKER_TACTICAL] = {"tactical", "Tactical", "Tact", 't', TRAIT_TEAM, LASTS_TURN,
			     .family = FAMILY_POSTURE},
	[MARKER_OVERWATCH] = {"overwatch", "Overwatch", "Watch", 'o', TRAIT_TROOPS, LASTS_TURN,
			      .family = FAMILY_POSTURE},
	[MARKER_SUPPRESSING] = {"suppressing", "Suppressing", "Supp", 's', TRAIT_TROOPS,
				LASTS_NEXT_PHASE, .ends_with_turn = true},
	[MARKER_MOVED] = {"moved", "Moved", NULL, 'm', TRAIT_TROOPS, LASTS_NEXT_PHASE},
	[MARKER_IMMOBILISED] = {"immobilised", "Immobilised", "Immob", 'i', TRAIT_VEHICLE,
				LASTS_GAME},
	[MARKER_CAPTURED] = {"captured", "Captured", NULL, 'c', TRAIT_JOP, LASTS_GAME},
	[MARKER_BLOCKED] = {"blocked", "Blocked", NULL, 'b', TRAIT_JOP, LASTS_GAME},
	[MARKER_UNSTABLE] = {"unstable", "Unstable", NULL, 'u', TRAIT_TERRAIN, LASTS_GAME,
			     .family = FAMILY_DAMAGE},
	[MARKER_COLLAPSING] = {"collapsing", "Collapsing", NULL, 'c', TRAIT_TERRAIN, LASTS_GAME,
			       .family = FAMILY_DAMAGE},
	{""},
};

static const char *const by_face[] = {"1", "2", "3", "4", "5", "6", NULL};
static const char *const leader_columns[] = {"Orders", "Inches", NULL};
static const char *const dice_columns[] = {"Dice", NULL};
static const char *const distance_columns[] = {"D6", "Plus inches", NULL};

static const struct rule_spec rules[] = {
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
	{0},
};

static const struct question_kind questions[QUESTION_KIND_COUNT] = {
	[QUESTION_STARTING_MORALE] = {"starting-morale", .title = "Starting Force Morale",
				      .answers = coc_starting_morale_answers,
				      .show = coc_show_starting_morale},
	[QUESTION_MORALE_TEST] = {"morale-test", .title = "Force Morale test", coc_morale_test_fields,
				  sizeof(struct morale_test), .outlives_subject = true,
				  .answers = coc_morale_test_answers, .show = coc_show_morale_test},
	[QUESTION_LEADER_HIT] = {"leader-hit", .title = "Leader hit", .answers = coc_leader_hit_answers},
	[QUESTION_WHICH_LEADER] = {"which-leader", .title = "Leader hit", .outlives_subject = true,
				   .answers = coc_which_leader_answers},
	[QUESTION_IMMOBILISED] = {"immobilised", .title = "Immobilised vehicle",
				  .answers = coc_immobilised_answers},
	[QUESTION_BUILDING] = {"building", .title = "Unsafe building", .answers = coc_building_answers},
	[QUESTION_RAIN] = {"rain", .title = "Rain", .answers = coc_rain_answers},
	[QUESTION_RANDOM_EVENT] = {"random-event", .title = "Random Event",
				   .answers = coc_random_event_answers,
				   .show = coc_show_random_events},
	[QUESTION_REINFORCEMENTS] = {"reinforcements", .title = "Reinforcements",
				     .answers = coc_reinforcements_answers},
	[QUESTION_REINFORCE] = {"reinforce", .title = "Reinforcements", coc_reinforce_fields,
				sizeof(struct reinforce), .answers = coc_reinforce_answers},
	[QUESTION_BLOCK_JOP] = {"block-jop", .title = "Fifth column", .answers = coc_block_jop_answers},
	[QUESTION_STRIKE_AREA] = {"strike-area", .title = "Mortar strike",
				  .answers = coc_strike_area_answers},
	[QUESTION_STRIKE] = {"strike", .title = "Mortar strike", .answers = coc_strike_answers},
};

static const struct command *const commands[] = {
	coc_phase_commands,
	coc_hand_commands,
	coc_activation_commands,
	coc_points_commands,
	coc_casualty_commands,
	coc_burst_commands,
	coc_leader_commands,
	coc_force_commands,
	coc_table_commands,
	/* The end of the list. */
	NULL,
};

static const struct panel panels[] = {
	{"Dice", PANEL_LEFT, 0, coc_show_dice},
	{"Markers", PANEL_RIGHT, 0, coc_show_markers},
	{"Turn End would", PANEL_STRIP, 0, coc_show_turn_end},
	{0},
};

const struct ruleset chain_of_command_ruleset = {
	.name = "chain-of-command",
	.title = "Chain of Command",
	.turn_word = "Turn",
	.gauge_title = "Force Morale",
	.fields = coc_phase_fields,
	.steps = coc_step_words,
	.kinds = coc_kinds,
	.kind_count = KIND_COUNT,
	.questions = questions,
	.question_count = QUESTION_KIND_COUNT,
	.markers = markers,
	.rules = rules,
	.commands = commands,
	.begin = coc_begin,
	.hooks = {.marking = coc_marking,
		  .attaching = coc_attaching,
		  .entering = coc_entering,
		  .removing = coc_removing,
		  .added = coc_added,
		  .corrected = coc_corrected,
		  .settle = coc_settle,
		  .check = coc_check,
		  .json = coc_json,
		  .look_ahead = coc_look_ahead,
		  .burst = coc_burst},
	.views = {.headline = coc_show_headline,
		  .side = coc_show_side,
		  .roster = coc_show_roster,
		  .waiting = coc_show_waiting,
		  .checklist = coc_checklist,
		  .explain = coc_explain,
		  .on_table = coc_show_on_table,
		  .losses = coc_show_losses,
		  .gauge = coc_gauge},
	.panels = panels,
	.keys = coc_keys,
	.faces_command = "hand",
	.topics = coc_topics,
	.tutorial = "tutorial",
	.lessons = coc_lessons,
};
