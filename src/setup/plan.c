/* Keeping a plan loadable: committing edits, taking them back, and loading the result. */
#include "adjutant/plan.h"

#include <assert.h>
#include <stdlib.h>

#include "adjutant/load_tree.h"
#include "adjutant/memory.h"
#include "adjutant/unload.h"
#include "plan_private.h"

/* A key that a plan adds to a feature. It is removed before the loader sees it. */
#define PLAN_UNTICKED "unticked"

struct plan_step {
	struct node_patch undo;
	char *what;	/* the message that the edit gave */
	bool renumbers; /* it added or removed a platoon */
};

const struct outline_entry *plan_owner(const struct plan *plan, int ref)
{
	return &plan->parts[PART_SCENARIO].entries[ref];
}

struct node *plan_owner_node(const struct node *tree, const struct game *game, int ref)
{
	const struct piece *owner = piece_at(game, ref);
	int side = piece_side(game, owner);
	struct node *node = node_find(tree, "sides")->items[side - FIRST_SIDE];

	if (ref == side)
		return node;
	/* The tree lists every platoon, even those that have withdrawn from this game. */
	int first = piece_next(game, NULL, side, TRAIT_PLATOON)->ref;

	return node_find(node, "platoons")->items[ref - first];
}

struct node *plan_file(const struct plan *plan, int part)
{
	if (part == PART_TERRAIN)
		return node_find(plan->tree, "terrain");
	return node_find(plan_owner(plan, part)->node, "army");
}

bool plan_has_house_rules(const struct plan *plan)
{
	const struct node *rules = node_find(plan->tree, "rules");

	return rules && rules->type == NODE_MAP;
}

const char *plan_rules_note(const struct plan *plan, const char *key)
{
	return node_find_text(node_find(plan->tree, PLAN_RULES), key);
}

void plan_note_rules(struct node *tree, const char *title, const char *source)
{
	struct node *notes = node_new_map();

	node_set_text(notes, "title", title);
	node_set_text(notes, "source", source);
	node_set(tree, PLAN_RULES, notes);
}

struct phrase plan_rules_title(const struct plan *plan)
{
	const char *title = plan_rules_note(plan, "title");
	bool has_book = plan_book(plan) && plan_book(plan)->count > 1;

	if (!*title && plan_has_house_rules(plan))
		title = "The scenario's own";
	if (!*title)
		return phrase_format(has_book ? "Your book" : STANDARD_RULES);
	return phrase_format("%s%s", title, has_book ? " + your book" : "");
}

bool feature_is_ticked(const struct node *feature)
{
	return !node_find(feature, PLAN_UNTICKED);
}

void feature_tick(struct node *feature, bool ticked)
{
	if (ticked)
		node_remove_key(feature, PLAN_UNTICKED);
	else
		node_set_text(feature, PLAN_UNTICKED, "true");
}

int plan_count_ticked(const struct plan *plan)
{
	const struct outline *terrain = &plan->parts[PART_TERRAIN];
	int ticked = 0;

	for (int i = 0; i < terrain->count; i++)
		ticked += feature_is_ticked(terrain->entries[i].node);
	return ticked;
}

static void terrain_keep_ticked(struct node *set)
{
	struct node *features = node_find(set, "terrain");

	for (int i = features->count - 1; i >= 0; i--)
		if (!feature_is_ticked(features->items[i]))
			node_remove(features, features->items[i]);
}

/* Writes the tree as YAML and loads that, so that a plan is checked exactly as a file would be. */
static struct setup *load_as_text(const struct node *tree, bool all_terrain,
				  struct problems *problems)
{
	struct node *scenario = node_copy(tree);
	struct node *set = node_find(scenario, "terrain");
	struct node *features = node_find(set, "terrain");
	struct problems found = {0};
	struct buffer yaml = {0};

	node_remove_key(scenario, PLAN_RULES);
	node_remove_key(scenario, PLAN_BOOKS);
	for (int i = 0; all_terrain && i < features->count; i++)
		feature_tick(features->items[i], true);
	terrain_keep_ticked(set);
	document_write(scenario, &yaml);
	struct setup *setup =
		load_text_with_books("new game", &yaml, node_find(tree, PLAN_BOOKS), &found);

	/* Line numbers are left out, since the player has never seen this text. So are warnings,
	 * which were shown when the files that it came from were chosen. */
	for (int i = 0; i < found.count; i++)
		if (!found.items[i].warning)
			problems_error(problems, (struct location){"new game"}, "%s",
				       found.items[i].message);
	problems_free(&found);
	buffer_free(&yaml);
	node_free(scenario);
	return setup;
}

struct setup *plan_load(const struct plan *plan, struct problems *problems)
{
	return load_as_text(plan->tree, false, problems);
}

/* A game with every piece of the armies, even those of a campaign that are unfit to take part. */
static struct game plan_as_listed(const struct plan *plan)
{
	return plan->setup->as_listed
		       ? (struct game){.setup = plan->setup, .state = plan->setup->as_listed}
		       : plan->game;
}

struct game plan_game_of(const struct plan *plan, int part, const struct outline_entry *entry)
{
	if (entry_top(&plan->parts[part], entry)->listing == LISTED_IN_SUPPORTS)
		return (struct game){.setup = plan->setup, .state = plan->setup->supports};
	return part != PART_TERRAIN && entry->listing ? plan_as_listed(plan) : plan->game;
}

/* Points each entry of a part at the piece that the loader made of it. */
static void find_pieces(struct plan *plan, int part)
{
	struct outline *outline = &plan->parts[part];
	int force = part == PART_TERRAIN ? 0 : part;

	for (int i = 0; i < outline->count; i++) {
		struct outline_entry *entry = &outline->entries[i];
		const struct outline_entry *top = entry_top(outline, entry);
		const struct game game = plan_game_of(plan, part, entry);
		int parent = top != entry && top->piece ? top->piece->ref : force;

		if (!entry->listing)
			entry->piece = piece_at(&game, force);
		else
			entry->piece =
				piece_namesake(&game, entry->kind, parent, entry_name(entry));
		entry->record = entry->piece ? entry->piece->data : NULL;
	}
}

static void add_owner(struct plan *plan, const struct piece *owner)
{
	assert(owner->ref == plan->parts[PART_SCENARIO].count);
	outline_add(&plan->parts[PART_SCENARIO],
		    (struct outline_entry){plan_owner_node(plan->tree, &plan->game, owner->ref),
					   .name_key = "name", .kind = owner->kind,
					   .unit = owner->parent ? owner->parent : -1,
					   .fields = piece_kind(&plan->game, owner)->fields,
					   .use = FIELD_IN_FILE, .piece = owner,
					   .record = owner->data});
}

static void make_outlines(struct plan *plan)
{
	const struct ruleset *ruleset = plan->ruleset;
	struct outline *scenario = &plan->parts[PART_SCENARIO];

	for (int part = 0; part < PART_COUNT; part++)
		outline_free(&plan->parts[part]);
	outline_add(scenario,
		    (struct outline_entry){plan->tree, .name_key = "scenario", .unit = -1,
					   .fields = ruleset->fields, .use = FIELD_IN_FILE,
					   .record = plan->game.state->data});
	FOR_PIECES (owner, &plan->game, 0, TRAIT_SIDE | TRAIT_PLATOON)
		add_owner(plan, owner);
	FOR_PIECES (force, &plan->game, 0, TRAIT_FORCE) {
		outline_army(&plan->parts[force->ref], ruleset, plan_file(plan, force->ref));
		find_pieces(plan, force->ref);
	}
	outline_terrain(&plan->parts[PART_TERRAIN], ruleset, plan_file(plan, PART_TERRAIN));
	find_pieces(plan, PART_TERRAIN);
}

bool plan_reload(struct plan *plan, struct problems *problems)
{
	struct setup *setup = load_as_text(plan->tree, true, problems);

	if (!setup)
		return false;
	setup_free(plan->setup);
	plan->setup = setup;
	plan->ruleset = setup->ruleset;
	plan->game = (struct game){.setup = setup, .state = setup->opening};
	make_outlines(plan);
	return true;
}

static void add_step(struct plan *plan, bool renumbers)
{
	plan->steps = memory_grow(plan->steps, &plan->step_capacity, plan->step_count,
				  sizeof(*plan->steps));
	plan->steps[plan->step_count++] =
		(struct plan_step){node_patch_between(plan->tree, plan->committed),
				   memory_copy_text(plan->message.text), renumbers};
	node_free(plan->committed);
	plan->committed = node_copy(plan->tree);
}

static void free_step(struct plan_step *step)
{
	node_patch_free(&step->undo);
	free(step->what);
}

static void return_to_last_step(struct plan *plan)
{
	struct problems problems = {0};

	node_free(plan->tree);
	plan->tree = node_copy(plan->committed);
	plan_reload(plan, &problems);
	problems_free(&problems);
}

struct plan *plan_new(struct node *tree, struct problems *problems)
{
	struct plan *plan = memory_new(sizeof(*plan));

	plan->tree = tree;
	if (!plan_reload(plan, problems)) {
		plan_free(plan);
		return NULL;
	}
	plan->committed = node_copy(tree);
	return plan;
}

void plan_free(struct plan *plan)
{
	if (!plan)
		return;
	for (int part = 0; part < PART_COUNT; part++)
		outline_free(&plan->parts[part]);
	for (int i = 0; i < plan->step_count; i++)
		free_step(&plan->steps[i]);
	node_free(plan->committed);
	node_free(plan->books_kept);
	setup_free(plan->setup);
	node_free(plan->tree);
	free(plan->steps);
	free(plan);
}

void plan_say(struct plan *plan, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	plan->message = phrase_vformat(format, values);
	plan->refused = false;
	va_end(values);
}

bool plan_refuse(struct plan *plan, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	plan->message = phrase_vformat(format, values);
	plan->refused = true;
	va_end(values);
	return false;
}

bool plan_commit(struct plan *plan, const char *format, ...)
{
	int owners = plan->parts[PART_SCENARIO].count;
	struct problems problems = {0};
	va_list values;

	/* The message comes first: its arguments may point into the set-up that plan_reload frees.
	 */
	va_start(values, format);
	plan->message = phrase_vformat(format, values);
	plan->refused = false;
	va_end(values);
	if (!plan_reload(plan, &problems)) {
		plan_refuse(plan, "%s.", phrase_heading(problems.items[0].message).text);
		return_to_last_step(plan);
	} else if (!node_equal(plan->tree, plan->committed)) {
		struct node *before = node_copy(plan->committed);

		add_step(plan, plan->parts[PART_SCENARIO].count != owners);
		plan_write_book(plan, before);
		node_free(before);
	}
	problems_free(&problems);
	return !plan->refused;
}

bool plan_is_edited(const struct plan *plan)
{
	return plan->step_count > 0;
}

void plan_reopen_edit(struct plan *plan)
{
	struct plan_step *step = &plan->steps[--plan->step_count];

	node_patch_apply(&step->undo, plan->committed);
	free_step(step);
}

void plan_undo(struct plan *plan)
{
	if (!plan_is_edited(plan)) {
		plan_say(plan, "There is nothing to undo.");
		return;
	}
	plan_say(plan, "Undone: %s", plan->steps[plan->step_count - 1].what);
	struct node *before = node_copy(plan->tree);

	plan_reopen_edit(plan);
	return_to_last_step(plan);
	plan_write_book(plan, before);
	node_free(before);
}

bool plan_undo_renumbers(const struct plan *plan)
{
	return plan_is_edited(plan) && plan->steps[plan->step_count - 1].renumbers;
}

/* The tree to save: its name and game first, then its other values, and then its lists. */
static struct node *clean_file(const struct plan *plan, int part, const char *title)
{
	static const char *const lists[] = {"leaders", "units",	  "supports", "terrain",
					    "tracks",  "history", NULL};
	const struct node *edited = plan_file(plan, part);
	const struct game listed = plan_as_listed(plan);
	struct node *file = node_new_map();

	if (part != PART_TERRAIN)
		node_set_text(file, "army", title);
	node_set_text(file, "rules", plan->ruleset->name);
	for (int i = 0; i < edited->count; i++)
		if (edited->items[i]->type == NODE_TEXT && !node_find(file, edited->items[i]->key))
			node_set(file, edited->items[i]->key, node_copy(edited->items[i]));
	for (const char *const *key = lists; *key; key++)
		if (node_find(edited, *key))
			node_set(file, *key, node_copy(node_find(edited, *key)));
	if (part == PART_TERRAIN)
		terrain_keep_ticked(file);
	else
		unload_army_rows(file, &listed, part);
	outline_abridge(file);
	return file;
}

struct node *plan_file_to_save(struct plan *plan, int part, const char *title)
{
	if (part == PART_TERRAIN && plan_count_ticked(plan) == 0) {
		plan_refuse(plan, "Nothing is ticked, so there is nothing to save.");
		return NULL;
	}
	if (part != PART_TERRAIN) {
		node_set_text(plan_file(plan, part), "army", title);
		if (!plan_commit(plan, "The army is called %s.", title))
			return NULL;
	}
	return clean_file(plan, part, title);
}
