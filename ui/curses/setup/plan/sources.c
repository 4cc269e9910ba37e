/* Making a plan from files, and putting other files into one. */
#include <string.h>

#include "picks.h"

enum { LONGEST_WHOLE_NAME = 14 };

/* Takes over the tree of a terrain set, or of what a scenario has in its place. NULL is none. */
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

/* Takes over the army. */
static void give_army(struct node *side, struct node *army)
{
	if (!node_find(army, "army"))
		node_set_text(army, "army", node_find_text(side, "name"));
	outline_spell_out(army);
	node_set(side, "army", army);
}

static void place_rules(struct node *tree, const char *source, struct problems *problems)
{
	const struct node *value = node_find(tree, "rules");

	if (!value || (!strchr(value->text, '/') && ruleset_find(text_id(value->text).text)))
		return;
	struct node *rules = load_tree_part(source, value, FILE_RULES, problems);

	node_set_text(tree, PLAN_RULES_TITLE, *value->text ? value->text : "the scenario's own");
	if (rules)
		node_set(tree, "rules", rules);
}

static void place_terrain(struct node *tree, const char *source, struct problems *problems)
{
	const struct node *value = node_find(tree, "terrain");
	struct node *written = NULL;

	if (value && !node_is_blank(value))
		written = load_tree_part(source, value, FILE_TERRAIN, problems);
	node_set(tree, "terrain", terrain_set(written));
}

/* A scenario may give just the start of a support's name, which a new support could share. */
static void name_supports_in_full(struct node *side, const struct game *game, int ref)
{
	const struct node *written = node_find(side, "supports");
	struct node *names = node_new_list();
	struct phrase error;

	for (int i = 0; written && i < written->count; i++) {
		const char *name = written->items[i]->text;
		const struct piece *support = support_find(game, ref, name, &error);

		node_add(names, node_new_text(support ? support->name : name));
	}
	node_set(side, "supports", names);
}

static void place_armies(struct node *tree, const char *source, const struct setup *setup,
			 struct problems *problems)
{
	const struct game game = {.setup = setup, .state = setup->opening};
	const struct node *sides = node_find(tree, "sides");

	for (int i = 0; sides && i < sides->count; i++) {
		struct node *side = sides->items[i];
		const struct node *value = node_find(side, "army");
		struct node *army =
			value ? load_tree_part(source, value, FILE_ARMY, problems) : NULL;

		if (!army)
			continue;
		give_army(side, army);
		name_supports_in_full(side, &game, FIRST_SIDE + i);
	}
}

struct plan *plan_from_scenario(const char *source, struct problems *problems)
{
	/* Loaded as it stands first, so that any mistake is placed in the player's own file. */
	struct setup *setup = load_scenario(source, problems);

	if (!setup)
		return NULL;
	struct node *tree = load_tree(source, problems);

	if (tree) {
		place_rules(tree, source, problems);
		place_terrain(tree, source, problems);
		place_armies(tree, source, setup, problems);
	}
	setup_free(setup);
	return tree ? plan_new(tree, problems) : NULL;
}

/* "British" for a British rifle platoon; and never what the other side is called. */
static struct phrase side_name_for(const struct node *army, const char *other)
{
	static const char *const kept[] = {"terrain", "table", NULL};
	const char *title = node_find_text(army, "army");
	struct phrase name = phrase_format("%s", title);

	if (text_same_name(phrase_format("%.4s", title).text, "the ") && strlen(title) > 4 &&
	    title[3] == ' ')
		name = phrase_format("%s", title + 4);
	if (text_width(name.text) > LONGEST_WHOLE_NAME)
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
	problems_error(problems, (struct place){source}, "this is not an army; choose another");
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

static void follow_side(const struct outline_entry *entry, int side, const char *name)
{
	for (const struct field *field = entry->fields; field && field->name; field++)
		if (field->type == FIELD_PIECE && (field->use & entry->use) && entry->record &&
		    field_get(field, entry->record) == side && node_find(entry->node, field->name))
			node_set_text(entry->node, field->name, name);
}

void plan_name_side(struct plan *plan, int side, const char *name)
{
	bool titled_by_sides =
		strcmp(node_find_text(plan->tree, "scenario"), title_for(plan->tree).text) == 0;

	if (text_same_name(node_find_text(plan->tree, "first"), side_name(&plan->game, side)))
		node_set_text(plan->tree, "first", name);
	for (int part = 0; part < PART_COUNT; part++)
		for (int i = 0; i < plan->parts[part].count; i++)
			follow_side(&plan->parts[part].entries[i], side, name);
	node_set_text(plan_side(plan, side), "name", name);
	if (titled_by_sides)
		node_set_text(plan->tree, "scenario", title_for(plan->tree).text);
}

/* Frees the problems. */
static bool refuse_file(struct plan *plan, struct problems *problems)
{
	plan_refuse(plan, "%s", problems_first_error(problems));
	problems_free(problems);
	return false;
}

bool plan_use_army(struct plan *plan, int side, const char *source)
{
	const char *other = side_name(&plan->game, other_side(side));
	struct problems problems = {0};
	struct node *army = army_tree(source, &problems);

	if (!army)
		return refuse_file(plan, &problems);
	problems_free(&problems);
	/* A name that came from the old list follows the new one; the players' own stays. */
	if (!strcmp(side_name(&plan->game, side), side_name_for(plan_file(plan, side), other).text))
		plan_name_side(plan, side, side_name_for(army, other).text);
	give_army(plan_side(plan, side), army);
	picks_drop_unlisted(plan, side);
	return plan_commit(plan, "%s takes the list %s.",
			   node_find_text(plan_side(plan, side), "name"),
			   node_find_text(army, "army"));
}

bool plan_use_terrain(struct plan *plan, const char *source)
{
	struct problems problems = {0};
	struct node *written = load_tree(source, &problems);

	if (!written)
		return refuse_file(plan, &problems);
	problems_free(&problems);
	node_set(plan->tree, "terrain", terrain_set(written));
	return plan_commit(plan, "The terrain is that set's. Untick what is not on your table.");
}

bool plan_use_rules(struct plan *plan, const char *source, const char *title)
{
	struct problems problems = {0};
	struct node *rules =
		source ? load_tree(source, &problems) : node_new_text(plan->ruleset->name);

	if (!rules)
		return refuse_file(plan, &problems);
	problems_free(&problems);
	node_set(plan->tree, "rules", rules);
	node_set_text(plan->tree, PLAN_RULES_TITLE, source ? title : "");
	return plan_commit(plan, "House rules: %s.", source ? title : "none");
}
