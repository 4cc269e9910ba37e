#include "next_scenario.h"

#include <string.h>

#include "adjutant/memory.h"
#include "platoons.h"
#include "sources.h"

static bool has_name_of(const struct plan *plan, int side, const struct plan *other, int its_side)
{
	return text_same_name(side_name(&plan->game, side), side_name(&other->game, its_side));
}

/* Our side takes the part of the scenario's side that has its name, or else its place. */
static bool are_crossed(const struct plan *ours, const struct plan *theirs)
{
	return has_name_of(ours, FIRST_SIDE, theirs, SECOND_SIDE) ||
	       has_name_of(ours, SECOND_SIDE, theirs, FIRST_SIDE);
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

/* One of our forces, with the settings of the scenario's in its place, or else of its last. */
static struct node *force_tree(const struct plan *ours, int force, const struct plan *theirs,
			       int side, int place)
{
	int last = plan_count_forces(theirs, side) - 1;
	struct node *tree = node_copy(
		plan_owner(theirs, plan_force(theirs, side, smaller_of(place, last)))->node);

	node_remove_key(tree, "attacker");
	node_set_text(tree, "name", entry_name(plan_owner(ours, force)));
	node_set(tree, "army", node_copy(plan_file(ours, force)));
	if (place > last)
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

struct plan *plan_for_next_scenario(const struct plan *sides, const char *scenario,
				    struct problems *problems)
{
	struct plan *theirs = plan_from_scenario(scenario, problems);

	if (!theirs)
		return NULL;
	struct node *tree = node_copy(theirs->tree);
	struct node *list = node_set(tree, "sides", node_new_list());

	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		int our_side = are_crossed(sides, theirs) ? other_side(side) : side;
		struct node *added = node_add(list, side_tree(sides, our_side, theirs, side));

		if (theirs->game.state->attacker == side)
			node_set_text(added, "attacker", "true");
		if (theirs->game.state->first == side)
			node_set_text(tree, "first", side_name(&sides->game, our_side));
	}
	keep_rules(tree, sides);
	plan_free(theirs);
	return plan_new(tree, problems);
}
