/* Making a plan from files, and replacing its parts with other files. */
#include <string.h>

#include "adjutant/load_tree.h"
#include "adjutant/memory.h"
#include "plan_private.h"

enum { LONGEST_WHOLE_NAME = 14 };

/* Makes a terrain set from a file's tree, a bare list of features, or NULL. It frees `written`. */
static struct node *terrain_set(struct node *written)
{
	const struct node *features = node_find(written, "terrain");
	struct node *set = node_new_map();

	if (!features)
		features = written;
	node_set(set, "terrain", features ? node_copy(features) : node_new_list());
	outline_spell_out(set);
	node_free(written);
	return set;
}

/* Puts an army's tree into a force, which then owns it. */
static void give_army(struct node *force, struct node *army)
{
	if (!node_find(army, "army"))
		node_set_text(army, "army", node_find_text(force, "name"));
	load_copy_shared_supports(army);
	outline_spell_out(army);
	node_set(force, "army", army);
}

static bool is_builtin_rules(const char *name)
{
	return builtin_find(name) && builtin_find(name)->type == FILE_RULES;
}

/* Built-in rules stay as a name, since a copy of their file would make house rules of them. */
static void place_rules(struct node *tree, const char *source, struct problems *problems)
{
	const struct node *value = node_find(tree, "rules");
	struct node *rules = value ? load_tree_part(source, value, FILE_RULES, problems) : NULL;

	if (!rules)
		return;
	const char *title = node_find_text(rules, "title");

	if (is_builtin_rules(value->text)) {
		plan_note_rules(tree, title, value->text);
		node_free(rules);
		return;
	}
	plan_note_rules(tree, *title ? title : value->text, "");
	node_set(tree, "rules", rules);
}

static void place_mission(struct node *tree, const char *source, struct problems *problems)
{
	const struct node *value = node_find(tree, "mission");
	struct node *mission =
		value && !node_is_blank(value) ? load_mission_part(source, value, problems) : NULL;

	if (mission)
		node_set(tree, "mission", mission);
	load_anchor_next(source, tree);
}

/* A scenario may abbreviate a support's name, which adding a support could make ambiguous. */
static void name_supports_in_full(struct node *force, const struct game *game, int ref)
{
	const struct node *written = node_find(force, "supports");
	struct node *names = node_new_list();
	struct phrase error;

	for (int i = 0; written && i < written->count; i++) {
		const char *name = written->items[i]->text;
		const struct piece *support = support_find(game, ref, name, &error);

		node_add(names, node_new_text(support ? support->name : name));
	}
	node_set(force, "supports", names);
}

/* A force may give a key of its list, such as `quality`. The army editor would not find it there,
 * and it would outlast a change of army, so it goes into the list. */
static void move_army_keys(struct node *force, struct node *army, const struct field *fields)
{
	for (const struct field *field = fields; field && field->name; field++) {
		if (!(field->use & FIELD_IN_ARMY) || (field->use & FIELD_IN_FILE) ||
		    !node_find(force, field->name))
			continue;
		node_set(army, field->name, node_copy(node_find(force, field->name)));
		node_remove_key(force, field->name);
	}
}

static void place_armies(struct node *tree, const char *source, const struct setup *setup,
			 struct problems *problems)
{
	const struct game game = {.setup = setup, .state = setup->opening};

	FOR_PIECES (force, &game, 0, TRAIT_FORCE) {
		struct node *node = plan_owner_node(tree, &game, force->ref);
		struct node *army =
			load_tree_part(source, node_find(node, "army"), FILE_ARMY, problems);

		if (!army)
			continue;
		move_army_keys(node, army, piece_kind(&game, force)->fields);
		give_army(node, army);
		name_supports_in_full(node, &game, force->ref);
	}
}

/* Takes over the tree and the set-up that was loaded from it. Relative paths start at `source`. */
static struct plan *plan_from_loaded(struct node *tree, struct setup *setup, const char *source,
				     struct problems *problems)
{
	if (tree) {
		const struct node *terrain = node_find(tree, "terrain");
		bool has_terrain = terrain && !node_is_blank(terrain);

		place_rules(tree, source, problems);
		place_mission(tree, source, problems);
		node_set(tree, "terrain",
			 terrain_set(has_terrain ? load_tree_part(source, terrain, FILE_TERRAIN,
								  problems)
						 : NULL));
		place_armies(tree, source, setup, problems);
	}
	setup_free(setup);
	return tree ? plan_new(tree, problems) : NULL;
}

struct plan *plan_from_scenario(const char *source, struct problems *problems)
{
	/* The file is loaded unchanged first, so that errors point into the player's own file. */
	struct setup *setup = load_scenario(source, problems);

	return setup ? plan_from_loaded(load_tree(source, problems), setup, source, problems)
		     : NULL;
}

struct plan *plan_from_tree(const struct node *scenario, struct problems *problems)
{
	static const char source[] = "next game";
	struct buffer yaml = {0};

	document_write(scenario, &yaml);
	struct setup *setup = load_scenario_text(source, buffer_text(&yaml), yaml.length, problems);

	buffer_free(&yaml);
	return setup ? plan_from_loaded(node_copy(scenario), setup, source, problems) : NULL;
}

/* Names a side after its army, as "British" for a British rifle platoon, but never `other`. */
static struct phrase side_name_for(const struct node *army, const char *other)
{
	static const char *const kept[] = {"terrain", "table", NULL};
	const char *title = node_find_text(army, "army");
	struct phrase name = phrase_format("%s", title);

	if (text_same_name(phrase_format("%.4s", title).text, "the ") && strlen(title) > 4 &&
	    title[3] == ' ')
		name = phrase_format("%s", title + 4);
	/* A campaign's list is at first called "German platoon", after its side. */
	if (text_width(name.text) > LONGEST_WHOLE_NAME ||
	    (node_find(army, "history") && text_mentions(title, "platoon")))
		name.text[strcspn(name.text, " ")] = '\0';
	if (text_name_problem(name.text) || text_find_word(name.text, kept) >= 0)
		name = phrase_format("Side");
	if (text_same_name(name.text, other))
		name = phrase_format("%s 2", name.text);
	return name;
}

static struct phrase title_for(const struct node *tree)
{
	const struct node *sides = node_find(tree, "sides");

	return phrase_format("%s v %s", node_find_text(sides->items[0], "name"),
			     node_find_text(sides->items[1], "name"));
}

static struct node *army_tree(const char *source, struct problems *problems)
{
	struct file_summary summary;

	if (!load_check(source, &summary, problems))
		return NULL;
	if (summary.type == FILE_ARMY)
		return load_tree(source, problems);
	problems_error(problems, (struct location){source}, "this is not an army; choose another");
	return NULL;
}

static bool add_side(struct node *sides, const char *source, struct problems *problems)
{
	const char *other = sides->count > 0 ? node_find_text(sides->items[0], "name") : "";
	struct node *army = army_tree(source, problems);

	if (!army)
		return false;
	struct node *side = node_add(sides, node_new_map());

	node_set_text(side, "name", side_name_for(army, other).text);
	node_set(side, "supports", node_new_list());
	give_army(side, army);
	return true;
}

struct plan *plan_from_armies(const struct ruleset *ruleset, const char *first, const char *second,
			      struct problems *problems)
{
	struct node *tree = node_new_map();
	struct node *sides = node_set(tree, "sides", node_new_list());

	if (!add_side(sides, first, problems) || !add_side(sides, second, problems)) {
		node_free(tree);
		return NULL;
	}
	node_set_text(tree, "scenario", title_for(tree).text);
	node_set_text(tree, "rules", ruleset->name);
	node_set(tree, "terrain", terrain_set(NULL));
	return plan_new(tree, problems);
}

static void follow_piece(const struct outline_entry *entry, int ref, const char *name)
{
	for (const struct field *field = entry->fields; field && field->name; field++) {
		if (field->type != FIELD_PIECE || !(field->use & entry->use) || !entry->record ||
		    field_get(field, entry->record) != ref || !node_find(entry->node, field->name))
			continue;
		if (name)
			node_set_text(entry->node, field->name, name);
		else
			node_remove_key(entry->node, field->name);
	}
}

void plan_follow_piece(struct plan *plan, const struct piece *piece, const char *name)
{
	for (int part = 0; piece && part < PART_COUNT; part++)
		for (int i = 0; i < plan->parts[part].count; i++)
			follow_piece(&plan->parts[part].entries[i], piece->ref, name);
}

void plan_name_side(struct plan *plan, int side, const char *name)
{
	bool titled_by_sides =
		strcmp(node_find_text(plan->tree, "scenario"), title_for(plan->tree).text) == 0;

	if (text_same_name(node_find_text(plan->tree, "first"), side_name(&plan->game, side)))
		node_set_text(plan->tree, "first", name);
	plan_follow_piece(plan, piece_at(&plan->game, side), name);
	node_set_text(plan_owner(plan, side)->node, "name", name);
	if (titled_by_sides)
		node_set_text(plan->tree, "scenario", title_for(plan->tree).text);
}

/* The tree that `read` gives for a source, or NULL after refusing with its first error. */
static struct node *read_or_refuse(struct plan *plan, const char *source,
				   struct node *(*read)(const char *, struct problems *))
{
	struct problems problems = {0};
	struct node *tree = read(source, &problems);

	if (!tree)
		plan_refuse(plan, "%s", problems_first_error(&problems));
	problems_free(&problems);
	return tree;
}

/* A side named after its old army is renamed. A name that the players chose stays. */
static void name_side_after(struct plan *plan, int side, const struct node *army)
{
	const char *other = side_name(&plan->game, other_side(side));

	if (!strcmp(side_name(&plan->game, side), side_name_for(plan_file(plan, side), other).text))
		plan_name_side(plan, side, side_name_for(army, other).text);
}

bool plan_use_army(struct plan *plan, int force, const char *source)
{
	const struct outline_entry *owner = plan_owner(plan, force);
	struct node *army = read_or_refuse(plan, source, army_tree);

	if (!army)
		return false;
	if (piece_is(&plan->game, owner->piece, TRAIT_SIDE))
		name_side_after(plan, force, army);
	give_army(owner->node, army);
	supports_drop_unlisted(plan, force);
	return plan_commit(plan, "%s takes the list %s.", entry_name(owner),
			   node_find_text(army, "army"));
}

bool plan_use_terrain(struct plan *plan, const char *source)
{
	struct node *written = read_or_refuse(plan, source, load_tree);

	if (!written)
		return false;
	FOR_PIECES (feature, &plan->game, 0, TRAIT_TERRAIN)
		plan_follow_piece(plan, feature, NULL);
	node_set(plan->tree, "terrain", terrain_set(written));
	return plan_commit(plan, "The terrain is that set's. Untick what is not on your table.");
}

bool plan_use_rules(struct plan *plan, const char *source, const char *title)
{
	struct node *rules = is_builtin_rules(source) ? node_new_text(source)
						      : read_or_refuse(plan, source, load_tree);

	if (!rules)
		return false;
	node_set(plan->tree, "rules", rules);
	plan_note_rules(plan->tree, title, source);
	if (!plan_commit(plan, "Rules: %s.", title))
		return false;
	plan_warn_of_book(plan);
	return true;
}

static struct node *mission_tree(const char *source, struct problems *problems)
{
	struct node *name = node_new_text(source);
	struct node *mission = load_mission_part("", name, problems);

	node_free(name);
	return mission;
}

bool plan_use_mission(struct plan *plan, const char *source)
{
	if (!source) {
		node_remove_key(plan->tree, "mission");
		return plan_commit(plan, "No mission: the game begins at its first Phase.");
	}
	struct node *mission = read_or_refuse(plan, source, mission_tree);

	if (!mission)
		return false;
	node_set(plan->tree, "mission", mission);
	return plan_commit(plan, "%s attacks. Supports are picked in secret once the game begins.",
			   side_name(&plan->game, plan->game.state->attacker));
}

static bool has_name_of(const struct plan *plan, int side, const struct plan *other, int its_side)
{
	return text_same_name(side_name(&plan->game, side), side_name(&other->game, its_side));
}

static bool has_list_of(const struct plan *plan, int side, const struct plan *other, int its_side)
{
	return text_same_name(
		node_find_text(plan_file(plan, plan_force(plan, side, 0)), "army"),
		node_find_text(plan_file(other, plan_force(other, its_side, 0)), "army"));
}

/*
 * Below, `ours` is the plan whose sides play on, and `theirs` is the next scenario as it is
 * written. Each of our sides replaces the scenario's side of the same name, or else the one with
 * the same list. If neither tells them apart, whoever attacked attacks again.
 */
static bool are_crossed(const struct plan *ours, const struct plan *theirs)
{
	int by_name = 0;
	int by_list = 0;

	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		by_name += has_name_of(ours, side, theirs, other_side(side)) -
			   has_name_of(ours, side, theirs, side);
		by_list += has_list_of(ours, side, theirs, other_side(side)) -
			   has_list_of(ours, side, theirs, side);
	}
	if (by_name != 0 || by_list != 0)
		return (by_name ? by_name : by_list) > 0;
	return ours->game.state->attacker != theirs->game.state->attacker;
}

static void keep_supports_on_list(struct node *picked, const struct game *game, int force)
{
	struct phrase error;

	for (int i = picked->count - 1; i >= 0; i--) {
		const struct piece *support =
			support_find(game, force, picked->items[i]->text, &error);

		if (!support || !text_same_name(support->name, picked->items[i]->text))
			node_remove(picked, picked->items[i]);
	}
}

/* Our force takes the settings of the scenario's force in that position, or else of its last. */
static struct node *force_tree(const struct plan *ours, int force, const struct plan *theirs,
			       int side, int index)
{
	int last = plan_count_forces(theirs, side) - 1;
	struct node *tree = node_copy(
		plan_owner(theirs, plan_force(theirs, side, smaller_of(index, last)))->node);

	node_remove_key(tree, "attacker");
	node_set_text(tree, "name", entry_name(plan_owner(ours, force)));
	node_set(tree, "army", node_copy(plan_file(ours, force)));
	if (index > last)
		node_set(tree, "supports", node_new_list());
	keep_supports_on_list(node_find(tree, "supports"), &ours->game, force);
	return tree;
}

static struct node *side_tree(const struct plan *ours, int our_side, const struct plan *theirs,
			      int side)
{
	if (!side_has_platoons(&ours->game, our_side))
		return force_tree(ours, our_side, theirs, side, 0);
	struct node *tree = node_new_map();

	node_set_text(tree, "name", side_name(&ours->game, our_side));
	struct node *platoons = node_set(tree, "platoons", node_new_list());

	FOR_PIECES (platoon, &ours->game, our_side, TRAIT_PLATOON)
		node_add(platoons, force_tree(ours, platoon->ref, theirs, side, platoons->count));
	return tree;
}

static void keep_rules(struct node *tree, const struct plan *ours)
{
	const struct node *rules = node_find(tree, "rules");

	if (rules && strcmp(rules->text, ours->ruleset->name) != 0)
		return;
	node_set(tree, "rules", node_copy(node_find(ours->tree, "rules")));
	plan_note_rules(tree, plan_rules_note(ours, "title"), plan_rules_note(ours, "source"));
}

struct plan *plan_for_next_scenario(const struct plan *ours, const char *scenario,
				    struct problems *problems)
{
	struct plan *theirs = plan_from_scenario(scenario, problems);

	if (!theirs)
		return NULL;
	struct node *tree = node_copy(theirs->tree);
	struct node *list = node_set(tree, "sides", node_new_list());

	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		int our_side = are_crossed(ours, theirs) ? other_side(side) : side;
		struct node *added = node_add(list, side_tree(ours, our_side, theirs, side));

		if (theirs->game.state->attacker == side)
			node_set_text(added, "attacker", "true");
		if (theirs->game.state->first == side)
			node_set_text(tree, "first", side_name(&ours->game, our_side));
	}
	keep_rules(tree, ours);
	plan_free(theirs);
	return plan_new(tree, problems);
}
