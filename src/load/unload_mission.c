/* A set-up's mission as a scenario's keys again. */
#include <string.h>

#include "adjutant/mission.h"
#include "adjutant/unload.h"

static void add_text(struct node *map, const char *key, const char *text)
{
	if (*text)
		node_set_text(map, key, text);
}

static void add_count(struct node *map, const char *key, int count)
{
	if (count > 0)
		node_set_text(map, key, phrase_format("%d", count).text);
}

/* Takes over a map or a list, and adds it unless it is empty. */
static void add_part(struct node *map, const char *key, struct node *part)
{
	if (part->count > 0)
		node_set(map, key, part);
	else
		node_free(part);
}

static bool names_objective(const struct condition *condition)
{
	return condition->kind == CONDITION_HOLDS || condition->kind == CONDITION_COUNTDOWN;
}

/* A scenario may restate one of its mission's objectives, which the mission still has to name. */
static bool is_needed_by_mission(const struct mission *mission, const struct objective *objective)
{
	FOR_EACH (condition, mission->conditions, mission->condition_count)
		if (!condition->is_scenarios && names_objective(condition) &&
		    text_same_name(condition->text, objective->name))
			return true;
	return !objective->is_scenarios;
}

static void add_objectives(struct node *map, const struct mission *mission, bool is_scenario)
{
	struct node *list = node_new_list();

	FOR_EACH (objective, mission->objectives, mission->objective_count) {
		if (is_scenario ? !objective->is_scenarios
				: !is_needed_by_mission(mission, objective))
			continue;
		struct node *item = node_add(list, node_new_map());

		node_set_text(item, "name", objective->name);
		node_set_text(item, "held_by", stance_words[objective->held_by]);
	}
	add_part(map, "objectives", list);
}

static void add_conditions(struct node *map, const struct mission *mission, bool is_scenario)
{
	struct node *list = node_new_list();

	FOR_EACH (condition, mission->conditions, mission->condition_count) {
		if (condition->is_scenarios != is_scenario)
			continue;
		struct node *item = node_add(list, node_new_map());

		add_text(item, condition_words[condition->kind], condition->text);
		add_count(item, condition_words[condition->kind], condition->count);
		if (condition->side != STANCE_NONE)
			node_set_text(item, "side", stance_words[condition->side]);
		add_count(item, "turn", condition->turn);
	}
	add_part(map, "victory", list);
}

/* Adds the keys that both may have: either those that the scenario gave, or the mission's own. */
static void add_shared_keys(struct node *map, const struct mission *mission, bool is_scenario)
{
	add_objectives(map, mission, is_scenario);
	add_conditions(map, mission, is_scenario);
	if (mission->next_is_scenarios != is_scenario)
		return;
	struct node *next = node_new_map();

	add_text(next, "won", mission->next_won);
	add_text(next, "lost", mission->next_lost);
	add_part(map, "next", next);
}

static struct node *allowances_tree(const struct allowances *allowances)
{
	struct node *tree = node_new_map();

	add_text(tree, "attacker", allowances->attacker);
	add_text(tree, "defender", allowances->defender);
	return tree;
}

/* A mission from a file is written in place, since the file may have changed or gone. */
static struct node *mission_tree(const struct mission *mission)
{
	if (*mission->name)
		return node_new_text(mission->name);
	struct node *tree = node_new_map();
	struct node *patrol = node_new_map();

	node_set_text(tree, "mission", mission->title);
	add_text(tree, "briefing", mission->briefing);
	add_text(tree, "book", mission->book);
	add_part(tree, "support", allowances_tree(&mission->support));
	add_part(tree, "points", allowances_tree(&mission->points));
	add_count(patrol, "attacker", mission->attacker_markers);
	add_count(patrol, "defender", mission->defender_markers);
	add_text(patrol, "free_moves", mission->free_moves);
	add_text(patrol, "note", mission->patrol_note);
	add_part(tree, "patrol", patrol);
	add_count(tree, "least_morale", mission->least_morale);
	add_shared_keys(tree, mission, false);
	return tree;
}

/* Whatever of `next` differs between the missions on the die is theirs, and not the scenario's. */
static void add_rolled_mission(struct node *scenario, const struct setup *setup)
{
	const struct mission *first = setup->missions[0];

	node_set_text(scenario, "mission", MISSION_ROLLED);
	add_shared_keys(scenario, first, true);
	struct node *next = node_find(scenario, "next");

	for (int i = 1; i < setup->mission_count && next; i++) {
		if (strcmp(setup->missions[i]->next_won, first->next_won) != 0)
			node_remove_key(next, "won");
		if (strcmp(setup->missions[i]->next_lost, first->next_lost) != 0)
			node_remove_key(next, "lost");
	}
}

void unload_mission(struct node *scenario, const struct setup *setup, const struct mission *mission)
{
	if (setup->mission_count == 0)
		return;
	if (setup->mission_count > 1 && !mission) {
		add_rolled_mission(scenario, setup);
		return;
	}
	if (setup->mission_count == 1)
		mission = setup->missions[0];
	if (*mission->title)
		node_set(scenario, "mission", mission_tree(mission));
	add_shared_keys(scenario, mission, true);
}
