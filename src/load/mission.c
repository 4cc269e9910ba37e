#include "mission.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/games.h"
#include "adjutant/load_tree.h"
#include "adjutant/memory.h"
#include "adjutant/mission.h"
#include "open.h"
#include "rules.h"

static const char *const shared_keys[] = {"objectives", "victory", "next", NULL};

/* A mission that is being read from its own source, and then from the scenario's. */
struct mission_source {
	const struct setup *setup;
	struct mission *mission;
	const struct source *source;
	bool is_scenarios;
};

static bool is_for_this_edition(const struct mission_source *reading, const struct node *item)
{
	static const char *const editions[] = {"first", "second", NULL};
	const struct node *value = node_find(item, "edition");
	int edition;

	if (!value || !value_word(reading->source, value, "edition", editions, &edition))
		return true;
	return (edition == 0) == rulebook_is_first_edition(&reading->setup->rulebook);
}

static void read_allowance(const struct source *source, const struct node *value, const char *what,
			   bool may_be_half, char *allowance)
{
	struct phrase text;

	if (!value || !value_text(source, value, what, &text))
		return;
	if (text_same_name(text.text, ALLOWANCE_HALF))
		text = phrase_format(ALLOWANCE_HALF);
	struct phrase problem = allowance_problem(text.text, may_be_half);

	if (*problem.text)
		source_error(source, value->at, "%s: %s", what, problem.text);
	else
		text_copy(allowance, WORD_SIZE, text.text);
}

static void read_allowances(const struct source *source, const char *key,
			    struct allowances *allowances)
{
	const struct mapping mapping = {
		source, node_find(source->root, key), key, {{"attacker", "defender"}}};

	if (!mapping.map || node_is_blank(mapping.map))
		return;
	if (mapping.map->type != NODE_MAP) {
		source_error(
			source, mapping.map->at,
			"%s is given for each side; write '%s: {attacker: 2d6, defender: half}'",
			key, key);
		return;
	}
	mapping_check_keys(&mapping);
	read_allowance(source, node_find(mapping.map, "attacker"), key, true, allowances->attacker);
	read_allowance(source, node_find(mapping.map, "defender"), key, true, allowances->defender);
	if (!strcmp(allowances->attacker, ALLOWANCE_HALF) &&
	    !strcmp(allowances->defender, ALLOWANCE_HALF))
		source_error(
			source, mapping.map->at,
			"each side has half of the other's %s; give one of them dice or a number",
			key);
}

static void read_count(const struct mapping *mapping, const char *key, int most, int *count)
{
	const struct node *value = node_find(mapping->map, key);

	if (value)
		value_number(mapping->source, value, key, 1, most, count);
}

static void read_patrol(const struct source *source, struct mission *mission)
{
	const struct mapping patrol = {source,
				       node_find(source->root, "patrol"),
				       "patrol",
				       {{"attacker", "defender", "free_moves", "note"}}};
	struct phrase note;

	if (!patrol.map || node_is_blank(patrol.map) || !value_is_map(source, patrol.map, "patrol"))
		return;
	mapping_check_keys(&patrol);
	read_count(&patrol, "attacker", MISSION_MAX_MARKERS, &mission->attacker_markers);
	read_count(&patrol, "defender", MISSION_MAX_MARKERS, &mission->defender_markers);
	read_allowance(source, node_find(patrol.map, "free_moves"), "free_moves", false,
		       mission->free_moves);
	if (node_find(patrol.map, "note") &&
	    value_paragraph(source, node_find(patrol.map, "note"), "the note", &note))
		text_copy(mission->patrol_note, sizeof(mission->patrol_note), note.text);
}

static void read_objective(const struct mission_source *reading, const struct node *item)
{
	const struct source *source = reading->source;
	const struct mapping mapping = {
		source, item, "an objective", {{"name", "held_by", "edition"}}};
	struct mission *mission = reading->mission;
	struct objective objective = {.is_scenarios = reading->is_scenarios};
	const struct node *holder = node_find(item, "held_by");
	struct phrase name;

	if (item->type == NODE_MAP)
		mapping_check_keys(&mapping);
	const struct node *value =
		item->type == NODE_MAP ? mapping_require(&mapping, "name") : item;

	if (holder)
		value_word(source, holder, "held_by", stance_words, &objective.held_by);
	if (!value || !value_wording(source, value, "an objective's name", &name) ||
	    !is_for_this_edition(reading, item))
		return;
	struct objective *namesake = (struct objective *)mission_objective(mission, name.text);

	text_copy(objective.name, sizeof(objective.name), name.text);
	if (text_name_problem(name.text))
		source_error(source, value->at, "the name '%s' %s; choose another",
			     phrase_excerpt(name.text).text, text_name_problem(name.text));
	else if (namesake && namesake->is_scenarios == objective.is_scenarios)
		source_error(source, value->at, "the objective '%s' is named twice; rename one",
			     name.text);
	else if (namesake)
		*namesake = objective;
	else if (mission->objective_count == MISSION_MAX_OBJECTIVES)
		source_error(source, item->at, "a game has at most %d objectives; list fewer",
			     MISSION_MAX_OBJECTIVES);
	else
		mission->objectives[mission->objective_count++] = objective;
}

/* The one key of an item that says which condition it is; NULL if it has none, or two. */
static const struct node *find_condition(const struct source *source, const struct node *item)
{
	static const char *const details[] = {"side", "turn", "edition", NULL};
	const struct node *found = NULL;
	const struct node *unknown = item;

	for (int i = 0; i < item->count && item->type == NODE_MAP; i++) {
		const struct node *entry = item->items[i];
		bool is_condition = text_find_word(entry->key, condition_words) >= 0;

		if (is_condition && found) {
			source_error(
				source, entry->key_at,
				"'%s' and '%s' are two conditions; begin each with its own '-'",
				found->key, entry->key);
			return NULL;
		}
		if (is_condition)
			found = entry;
		else if (text_find_word(entry->key, details) < 0)
			unknown = entry;
	}
	if (!found && unknown != item)
		source_error(source, unknown->key_at, "there is no condition '%s'; %s",
			     phrase_excerpt(unknown->key).text,
			     words_suggest(unknown->key, condition_words).text);
	else if (!found)
		source_error(
			source, item->at,
			"a condition is written as {holds: Farm, side: attacker}; it has one of %s",
			phrase_words(condition_words).text);
	return found;
}

/* A condition about an objective of the other edition is left out with it. */
static bool names_one_left_out(const struct mission_source *reading, const struct node *value)
{
	const struct node *list = node_find(reading->source->root, "objectives");

	if (!list || value->type != NODE_TEXT || mission_objective(reading->mission, value->text))
		return false;
	for (int i = 0; list->type == NODE_LIST && i < list->count; i++)
		if (text_same_name(node_find_text(list->items[i], "name"), value->text))
			return true;
	return text_same_name(node_find_text(list, "name"), value->text);
}

static void name_objective(const struct mission_source *reading, const struct node *value,
			   struct condition *condition)
{
	const struct mission *mission = reading->mission;
	struct words names = {0};
	struct phrase name;

	if (!value_text(reading->source, value, "an objective's name", &name))
		return;
	const struct objective *objective = mission_objective(mission, name.text);

	for (int i = 0; i < mission->objective_count; i++)
		words_add(&names, mission->objectives[i].name);
	if (objective)
		text_copy(condition->text, sizeof(condition->text), objective->name);
	else
		source_error(reading->source, value->at, "there is no objective '%s'; %s",
			     phrase_excerpt(name.text).text,
			     mission->objective_count ? words_suggest(name.text, names.items).text
						      : "name it under 'objectives'");
}

static void read_condition(const struct mission_source *reading, const struct node *item)
{
	static const char *const winners[] = {"defender", "attacker", NULL};
	const struct source *source = reading->source;
	const struct node *value = find_condition(source, item);
	struct phrase text;

	if (!value)
		return;
	struct condition condition = {text_find_word(value->key, condition_words), STANCE_NONE,
				      .is_scenarios = reading->is_scenarios};
	const char *word = condition_words[condition.kind];
	struct phrase what = phrase_format("the condition '%s'", word);
	struct mapping mapping = {source, item, what.text, {{word, "edition"}}};
	bool is_played = is_for_this_edition(reading, item);

	if (condition.kind != CONDITION_COUNTDOWN)
		words_add(&mapping.keys, "side");
	if (condition.kind == CONDITION_HOLDS)
		words_add(&mapping.keys, "turn");
	mapping_check_keys(&mapping);
	if (condition.kind != CONDITION_COUNTDOWN && mapping_require(&mapping, "side"))
		value_word(source, node_find(item, "side"), "side", winners, &condition.side);
	read_count(&mapping, "turn", MISSION_MAX_COUNT, &condition.turn);
	if (condition.kind == CONDITION_ASK) {
		if (value_paragraph(source, value, "the question", &text))
			text_copy(condition.text, sizeof(condition.text), text.text);
	} else if (condition.kind != CONDITION_HOLDS && condition.kind != CONDITION_COUNTDOWN) {
		read_count(&mapping, word, MISSION_MAX_COUNT, &condition.count);
	} else if (names_one_left_out(reading, value)) {
		is_played = false;
	} else if (is_played) {
		name_objective(reading, value, &condition);
	}
	if (is_played && reading->mission->condition_count == MISSION_MAX_CONDITIONS)
		source_error(source, item->at, "a game has at most %d conditions; list fewer",
			     MISSION_MAX_CONDITIONS);
	else if (is_played)
		reading->mission->conditions[reading->mission->condition_count++] = condition;
}

/* A list of one may be written without its brackets or its dash. */
static void read_each(const struct mission_source *reading, const char *key,
		      void (*read)(const struct mission_source *reading, const struct node *item))
{
	const struct node *list = node_find(reading->source->root, key);

	if (!list || node_is_blank(list))
		return;
	if (list->type == NODE_TEXT && strchr(list->text, ','))
		source_error(reading->source, list->at,
			     "put a list in square brackets, as '%s: [%s]'", key,
			     phrase_excerpt(list->text).text);
	else if (list->type != NODE_LIST)
		read(reading, list);
	for (int i = 0; list->type == NODE_LIST && i < list->count; i++)
		if (!source_is_swamped(reading->source))
			read(reading, list->items[i]);
}

/* The file is only looked at, and not loaded, since missions may lead to each other in a circle. */
static void read_sequel(const struct source *source, const struct node *value, char *sequel)
{
	struct phrase name;
	struct source next;

	if (!value || !value_text(source, value, "what is played next", &name))
		return;
	const struct builtin *builtin = builtin_find(name.text);

	if (text_same_name(name.text, MISSION_ROLLED)) {
		text_copy(sequel, PHRASE_SIZE, MISSION_ROLLED);
		return;
	}
	if (builtin && (builtin->type == FILE_MISSION || builtin->type == FILE_SCENARIO)) {
		text_copy(sequel, PHRASE_SIZE, builtin->name);
		return;
	}
	if (source_open_beside(&next, source, value, name.text, FILE_MISSION) &&
	    (source_type(&next) == FILE_SCENARIO || source_type(&next) == FILE_MISSION)) {
		char *path = realpath(next.file, NULL);

		if (path && strlen(path) < PHRASE_SIZE && !text_problem(path))
			text_copy(sequel, PHRASE_SIZE, path);
		else
			source_error(source, value->at,
				     "the full path of this file must be plain text of under %d "
				     "bytes; move it",
				     PHRASE_SIZE);
		free(path);
	} else if (next.root) {
		source_error(source, value->at,
			     "%s is neither a mission nor a scenario; name one of those",
			     next.file);
	}
	source_close(&next);
}

static void read_next(const struct mission_source *reading)
{
	const struct source *source = reading->source;
	const struct mapping next = {
		source, node_find(source->root, "next"), "next", {{"won", "lost"}}};
	struct mission *mission = reading->mission;

	if (!next.map || node_is_blank(next.map))
		return;
	mission->next_is_scenarios = reading->is_scenarios;
	if (next.map->type == NODE_TEXT) {
		read_sequel(source, next.map, mission->next_won);
		memcpy(mission->next_lost, mission->next_won, sizeof(mission->next_lost));
	} else if (value_is_map(source, next.map, "next")) {
		mapping_check_keys(&next);
		read_sequel(source, node_find(next.map, "won"), mission->next_won);
		read_sequel(source, node_find(next.map, "lost"), mission->next_lost);
	}
}

static void read_shared_keys(const struct mission_source *reading)
{
	read_each(reading, "objectives", read_objective);
	read_each(reading, "victory", read_condition);
	read_next(reading);
}

static void read_mission(struct setup *setup, const struct source *source)
{
	struct mission *mission = mission_add(setup);
	struct mapping mapping = {
		source,
		source->root,
		"a mission",
		{{"mission", "briefing", "book", "support", "points", "patrol", "least_morale"}}};
	const struct builtin *builtin = source->owned ? builtin_find(source->file) : NULL;
	struct phrase title = phrase_format("%s", *setup->title ? setup->title : "The mission");
	int row;

	if (!value_is_map(source, source->root, "a mission"))
		return;
	for (const char *const *key = shared_keys; *key; key++)
		words_add(&mapping.keys, *key);
	mapping_check_keys(&mapping);
	/* One that is written inside a scenario needs no title, since the scenario has one. */
	const struct node *name = source->owned ? mapping_require(&mapping, "mission")
						: node_find(source->root, "mission");
	const struct node *book = node_find(source->root, "book");

	if (name)
		value_wording(source, name, "the mission's name", &title);
	text_copy(mission->title, sizeof(mission->title), title.text);
	if (builtin && builtin->type == FILE_MISSION)
		text_copy(mission->name, sizeof(mission->name), builtin->name);
	if (book && value_word(source, book, "book", setup->ruleset->missions, &row))
		text_copy(mission->book, sizeof(mission->book), setup->ruleset->missions[row]);
	source_read_briefing(source, &mission->briefing);
	read_allowances(source, "support", &mission->support);
	read_allowances(source, "points", &mission->points);
	read_patrol(source, mission);
	read_count(&mapping, "least_morale", MISSION_MAX_COUNT, &mission->least_morale);
	read_shared_keys(&(struct mission_source){setup, mission, source});
}

void missions_allow_keys(const struct ruleset *ruleset, struct mapping *scenario)
{
	if (!ruleset->missions)
		return;
	words_add(&scenario->keys, "mission");
	for (const char *const *key = shared_keys; *key; key++)
		words_add(&scenario->keys, *key);
}

static void read_named(struct setup *setup, const struct source *scenario, const struct node *value)
{
	struct source source;

	if (!text_same_name(value->text, MISSION_ROLLED)) {
		if (source_follow(&source, scenario, value, FILE_MISSION))
			read_mission(setup, &source);
		source_close(&source);
		return;
	}
	for (const char *const *name = setup->ruleset->missions; *name; name++) {
		if (source_open_builtin(&source, builtin_find(*name), scenario->problems))
			read_mission(setup, &source);
		source_close(&source);
	}
}

void missions_read(struct setup *setup, const struct source *scenario)
{
	const struct node *value = node_find(scenario->root, "mission");
	int errors = scenario->problems->errors;

	if (!setup->ruleset->missions)
		return;
	if (value && !node_is_blank(value))
		read_named(setup, scenario, value);
	for (const char *const *key = shared_keys; *key && setup->mission_count == 0; key++)
		if (node_find(scenario->root, *key))
			mission_add(setup);
	/* A mistake in the scenario's own keys is reported once, and not for each of six missions.
	 */
	for (int i = 0; i < setup->mission_count && scenario->problems->errors == errors; i++)
		read_shared_keys(
			&(struct mission_source){setup, setup->missions[i], scenario, true});
}

const struct ruleset *mission_check(const struct source *source)
{
	const struct ruleset *ruleset = ruleset_at(0);
	struct setup *setup = rules_setup_for(ruleset, source->problems);

	if (setup)
		read_mission(setup, source);
	setup_free(setup);
	return ruleset;
}

static void anchor(const char *file, struct node *map, const char *key)
{
	const struct node *value = node_find(map, key);
	struct problems problems = {0};
	char sequel[PHRASE_SIZE] = "";

	if (value && value->type == NODE_TEXT)
		read_sequel(&(struct source){(char *)file, .problems = &problems}, value, sequel);
	if (*sequel)
		node_set_text(map, key, sequel);
	problems_free(&problems);
}

void load_anchor_next(const char *file, struct node *tree)
{
	anchor(file, tree, "next");
	anchor(file, node_find(tree, "next"), "won");
	anchor(file, node_find(tree, "next"), "lost");
}

struct node *load_mission_part(const char *scenario, const struct node *value,
			       struct problems *problems)
{
	const struct builtin *builtin = builtin_find(value->text);
	const struct source from = {(char *)scenario, .problems = problems};
	struct node *tree = NULL;
	struct source part;

	if (text_same_name(value->text, MISSION_ROLLED) ||
	    (builtin && builtin->type == FILE_MISSION))
		return node_copy(value);
	if (source_follow(&part, &from, value, FILE_MISSION)) {
		tree = node_copy(part.root);
		load_anchor_next(part.file, tree);
	}
	source_close(&part);
	return tree;
}
