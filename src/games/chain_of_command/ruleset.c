/* Chain of Command as the core sees it: one table of tables. */
#include "adjutant/figure_question.h"
#include "combat/aboard.h"
#include "combat/assault_answers.h"
#include "combat/barrage.h"
#include "combat/commands.h"
#include "combat/damage.h"
#include "combat/fire_answers.h"
#include "combat/shoot.h"
#include "combat/shot_answers.h"
#include "ground/commands.h"
#include "ground/stride.h"
#include "hooks.h"
#include "kinds.h"
#include "rules/allowances.h"
#include "rules/bombardment.h"
#include "rules/casualties.h"
#include "rules/commands.h"
#include "rules/departures.h"
#include "rules/deployment.h"
#include "rules/effects.h"
#include "rules/ending.h"
#include "rules/events.h"
#include "rules/hazards.h"
#include "rules/items.h"
#include "rules/leader_check.h"
#include "rules/leaders.h"
#include "rules/markers.h"
#include "rules/morale.h"
#include "rules/objectives.h"
#include "rules/picking.h"
#include "rules/points.h"
#include "rules/preparation.h"
#include "rules/starting_morale.h"
#include "rules/step_order.h"
#include "rules/tables.h"
#include "rules/turn_end.h"
#include "rules/victory.h"
#include "views/condition.h"
#include "views/status.h"
#include "views/views.h"

#define ROLLED_FOR                                                                                 \
	coc_rolling_fields, sizeof(struct rolling), .answers = coc_allowance_answers,              \
						    .dice = coc_rolling_dice

static const struct question_kind questions[QUESTION_KIND_COUNT] = {
	[QUESTION_STARTING_MORALE] = {"starting-morale", .title = "Starting Force Morale",
				      .answers = coc_starting_morale_answers,
				      .show = coc_show_starting_morale},
	[QUESTION_MISSION] = {"mission", .title = "The mission", .answers = coc_mission_answers,
			      .show = coc_show_missions},
	[QUESTION_SUPPORT] = {"support", .title = "Support points", ROLLED_FOR},
	[QUESTION_SUPPORT_TOTAL] = {"support-total", "support", "Support points",
				    .answers = coc_total_answers},
	[QUESTION_COST] = {"cost", "figure", "From your book", coc_costing_fields,
			   sizeof(struct costing), .answers = coc_cost_answers},
	[QUESTION_POINTS] = {"points", .title = "Starting points", ROLLED_FOR},
	[QUESTION_FREE_MOVES] = {"free-moves", .title = "Free moves", ROLLED_FOR},
	[QUESTION_MORALE_TEST] = {"morale-test", .title = "Force Morale test",
				  coc_morale_test_fields, sizeof(struct morale_test),
				  .outlives_subject = true, .answers = coc_morale_test_answers,
				  .show = coc_show_morale_test},
	[QUESTION_LEADER_HIT] = {"leader-hit", .title = "Leader hit",
				 .answers = coc_leader_hit_answers, .dice = coc_leader_hit_dice,
				 .show = coc_show_leader_hit},
	[QUESTION_WHICH_LEADER] = {"which-leader", .title = "Leader hit", .outlives_subject = true,
				   .answers = coc_which_leader_answers},
	[QUESTION_IMMOBILISED] = {"immobilised", .title = "Immobilised vehicle",
				  .answers = coc_immobilised_answers},
	[QUESTION_GETTING_FREE] = {"getting-free", "immobilised", "Immobilised vehicle",
				   .answers = coc_getting_free_answers},
	[QUESTION_SOFT_GROUND] = {"soft-ground", .title = "Soft ground",
				  .answers = coc_soft_ground_answers},
	[QUESTION_BUILDING] = {"building", .title = "Unsafe building",
			       .answers = coc_building_answers},
	[QUESTION_RAIN] = {"rain", .title = "Rain", .answers = coc_rain_answers},
	[QUESTION_RANDOM_EVENT] = {"random-event", .title = "Random Event",
				   .answers = coc_random_event_answers,
				   .show = coc_show_random_events},
	[QUESTION_REINFORCEMENTS] = {"reinforcements", .title = "Reinforcements",
				     .answers = coc_reinforcements_answers},
	[QUESTION_REINFORCE] = {"reinforce", .title = "Reinforcements", coc_reinforce_fields,
				sizeof(struct reinforce), .answers = coc_reinforce_answers},
	[QUESTION_BLOCK_JOP] = {"block-jop", .title = "Fifth column",
				.answers = coc_block_jop_answers},
	[QUESTION_STRIKE_AREA] = {"strike-area", .title = "Mortar strike",
				  .answers = coc_strike_area_answers},
	[QUESTION_STRIKE] = {"strike", .title = "Mortar strike", .answers = coc_strike_answers},
	[QUESTION_TO_HIT] = {"to-hit", .title = "To hit", fire_to_hit_fields, sizeof(struct to_hit),
			     .answers = fire_to_hit_answers, .show = fire_show_to_hit},
	[QUESTION_EFFECT] = {"effect", .title = "Effect of fire", fire_effect_fields,
			     sizeof(struct hit_effect), .answers = fire_effect_answers,
			     .show = fire_show_effect},
	[QUESTION_MOVE] = {"move", .title = "Move", move_fields, sizeof(struct move),
			   .answers = move_answers, .show = move_show},
	[QUESTION_ASSAULT] = {"assault", .title = "Close combat", assault_fields,
			      sizeof(struct assault), .answers = assault_answers,
			      .show = assault_show_question},
	[QUESTION_AIM] = {"aim", .title = "Aim", shot_fields, sizeof(struct shot),
			  .answers = shot_aim_answers, .show = shot_show_question},
	[QUESTION_PIERCE] = {"pierce", .title = "Strikes", shot_fields, sizeof(struct shot),
			     .answers = shot_pierce_answers, .show = shot_show_question},
	[QUESTION_SAVE] = {"save", .title = "Armour saves", shot_fields, sizeof(struct shot),
			   .answers = shot_save_answers, .show = shot_show_question},
	[QUESTION_ABOARD] = {"aboard", .title = "Hits on passengers", .outlives_subject = true,
			     .answers = aboard_answers},
	[QUESTION_MORALE_BY_BOOK] = {"morale-by-book", "morale-test", "Force Morale test",
				     coc_morale_test_fields, sizeof(struct morale_test),
				     .outlives_subject = true,
				     .answers = coc_morale_by_book_answers},
	[QUESTION_DEPLOY] = {"deploy", .title = "Deploying", coc_deploy_fields,
			     sizeof(struct deploying), .answers = coc_deploy_answers},
	[QUESTION_MORTAR_AIM] = {"mortar-aim", "table", "Aiming a barrage", barrage_aim_fields,
				 sizeof(struct mortar_aim), .answers = barrage_aim_answers,
				 .dice = barrage_aim_dice, .show = barrage_show_aim},
	[QUESTION_STRAY] = {"stray", .title = "Aiming a barrage", .answers = barrage_stray_answers},
	[QUESTION_UNDER] = {"under", .title = "Under the barrage", .answers = coc_under_answers},
	[QUESTION_SHELLING] = {"shelling", .title = "Shelling", .answers = barrage_shelling_answers,
			       .show = barrage_show_shelling},
	[QUESTION_VICTORY] = {"victory", .title = "Victory", coc_claim_fields, sizeof(struct claim),
			      .answers = coc_victory_answers},
	[QUESTION_CLEAR] = {"clear", .title = "Clearing mines", .answers = coc_clear_answers},
};

static const struct command *const commands[] = {
	coc_phase_commands,
	coc_allowance_commands,
	coc_hand_commands,
	coc_activation_commands,
	coc_points_commands,
	coc_casualty_commands,
	coc_departure_commands,
	coc_morale_commands,
	coc_burst_commands,
	coc_leader_commands,
	coc_leader_check_commands,
	coc_force_commands,
	coc_addition_commands,
	coc_picking_commands,
	coc_item_commands,
	coc_deployment_commands,
	coc_effect_commands,
	coc_objective_commands,
	coc_bombardment_commands,
	barrage_commands,
	barrage_shelling_commands,
	sight_commands,
	fire_commands,
	shot_commands,
	damage_commands,
	assault_commands,
	move_commands,
	figure_commands,
	/* The end of the list. */
	NULL,
};

static const struct panel panels[] = {
	{"Dice", PANEL_NOW, coc_show_dice},
	{"On the table", PANEL_PIECES, coc_show_markers},
	{"If the Turn ended now", PANEL_OUTLOOK, coc_show_turn_end},
	{"Terrain", PANEL_REFERENCE, terrain_panel, .has_page = true},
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
	.markers = coc_markers,
	.rules = coc_rules,
	.open_words = coc_weapon_words,
	.real_names_key = "weapon_names",
	.result_fields = damage_fields,
	.commands = commands,
	.missions = coc_missions,
	.picking_step = STEP_PICKS,
	.begin = coc_begin,
	.hooks = {.marking = coc_marking,
		  .attaching = coc_attaching,
		  .entering = coc_entering,
		  .removing = coc_removing,
		  .ask_in_secret = coc_ask_for_costs,
		  .added = coc_added,
		  .corrected = coc_corrected,
		  .result_misfit = damage_misfit,
		  .apply_result = damage_apply,
		  .declare = coc_declare,
		  .settle = coc_settle,
		  .check = coc_check,
		  .json = coc_json,
		  .look_ahead = coc_look_ahead,
		  .burst = coc_burst},
	.views = {.headline = coc_show_headline,
		  .side = coc_show_side,
		  .meter = coc_meter,
		  .absence = coc_absence,
		  .terms_of_entry = coc_terms_of_entry,
		  .roster = coc_show_roster,
		  .condition = coc_show_condition,
		  .waiting = coc_show_waiting,
		  .checklist = coc_checklist,
		  .explain = coc_explain,
		  .on_table = coc_show_on_table,
		  .stakes = coc_show_stakes,
		  .terms = coc_show_terms,
		  .gauge = coc_morale,
		  .score = coc_score},
	.narrator = &coc_narrator,
	.aftermath = &coc_aftermath,
	.panels = panels,
	.actions = coc_actions,
	.faces_command = "hand",
	.faces_wanted = coc_hand_wanted,
	.topics = coc_topics,
	.usual_armies = (const char *const[]){"british-rifle", "german-infantry", "soviet-rifle",
					      "us-rifle", NULL},
	.tutorial = "tutorial",
	.lessons = coc_lessons,
};
