/* A plan's forces: how many platoons a side has, and the supports that each starts with. */
#include "adjutant/load_tree.h"
#include "adjutant/memory.h"
#include "adjutant/plan_edits.h"
#include "plan_private.h"

int plan_count_forces(const struct plan *plan, int side)
{
	return pieces_standing(&plan->game, side, TRAIT_FORCE);
}

int plan_force(const struct plan *plan, int side, int index)
{
	return force_first(&plan->game, side)->ref +
	       smaller_of(index, plan_count_forces(plan, side) - 1);
}

/* Moves all that belongs to a force, and not to a side as such, from one map to another. */
static void move_force(struct node *from, struct node *to)
{
	static const char *const staying[] = {"name", "attacker", "platoons", NULL};

	for (int i = from->count - 1; i >= 0; i--) {
		struct node *value = from->items[i];

		if (text_find_word(value->key, staying) >= 0)
			continue;
		node_set(to, value->key, node_copy(value));
		node_remove(from, value);
	}
}

static bool has_name(const struct node *platoons, const char *name)
{
	for (int i = 0; i < platoons->count; i++)
		if (text_same_name(node_find_text(platoons->items[i], "name"), name))
			return true;
	return false;
}

/* Adds a map with only a name: "A Platoon", or the first letter after it that is free. */
static struct node *add_named(const struct plan *plan, struct node *platoons)
{
	const struct kind *kind = &plan->ruleset->kinds[load_platoon_kind(plan->ruleset)];
	struct phrase name = phrase_format("A %s", phrase_heading(kind_phrase(kind).text).text);

	while (has_name(platoons, name.text))
		name.text[0]++;
	struct node *platoon = node_add(platoons, node_new_map());

	node_set_text(platoon, "name", name.text);
	return platoon;
}

bool platoon_add(struct plan *plan, int force)
{
	int side = piece_side(&plan->game, plan_owner(plan, force)->piece);
	const struct outline_entry *owner = plan_owner(plan, side);
	struct node *platoons = node_find(owner->node, "platoons");

	if (!load_platoon_kind(plan->ruleset))
		return plan_refuse(plan, "%s has one army a side.", plan->ruleset->title);
	if (plan_count_forces(plan, side) == SIDE_MAX_PLATOONS)
		return plan_refuse(plan, "%s has %d platoons, which is as many as a side can have.",
				   entry_name(owner), SIDE_MAX_PLATOONS);
	struct node *army = node_copy(plan_file(plan, force));

	if (!platoons) {
		platoons = node_set(owner->node, "platoons", node_new_list());
		move_force(owner->node, add_named(plan, platoons));
	}
	struct node *added = add_named(plan, platoons);

	node_set(added, "army", army);
	node_set(added, "supports", node_new_list());
	return plan_commit(plan, "Added %s to %s, with the list %s.", node_find_text(added, "name"),
			   entry_name(owner), node_find_text(army, "army"));
}

bool platoon_remove(struct plan *plan, int platoon)
{
	const struct piece *piece = plan_owner(plan, platoon)->piece;
	struct node *side = plan_owner(plan, piece->parent)->node;
	struct node *platoons = node_find(side, "platoons");

	node_remove(platoons, plan_owner(plan, platoon)->node);
	if (platoons->count > 1)
		return plan_commit(plan, "Removed %s.", piece->name);
	move_force(platoons->items[0], side);
	node_remove(side, platoons);
	return plan_commit(plan, "Removed %s, which leaves %s with one army.", piece->name,
			   side_name(&plan->game, piece->parent));
}

static struct node *picked_list(const struct plan *plan, int force)
{
	return node_find(plan_owner(plan, force)->node, "supports");
}

static int count_named(const struct node *picked, const char *name)
{
	int count = 0;

	for (int i = 0; i < picked->count; i++)
		count += text_same_name(picked->items[i]->text, name);
	return count;
}

int supports_count_picked(const struct plan *plan, int force, const struct outline_entry *support)
{
	if (support->listing != LISTED_IN_SUPPORTS)
		return 0;
	return count_named(picked_list(plan, force), entry_name(support));
}

const struct field *supports_budget_field(const struct plan *plan, int force)
{
	const struct kind *kind = &plan->ruleset->kinds[plan_owner(plan, force)->kind];

	return kind->budget ? field_find(kind->fields, kind->budget) : NULL;
}

int bill_excess(struct bill bill)
{
	return bill.has_budget ? larger_of(bill.cost - bill.budget, 0) : 0;
}

struct bill supports_bill(const struct plan *plan, int force)
{
	const struct outline *army = &plan->parts[force];
	const struct outline_entry *owner = plan_owner(plan, force);
	const struct field *budget = supports_budget_field(plan, force);
	/* A budget of 0 is still a budget, so it is the tree that says whether there is one. */
	struct bill bill = {.has_budget = budget && node_find(owner->node, budget->name),
			    .budget = budget ? field_get(budget, owner->record) : 0};

	for (int i = 0; i < army->count; i++) {
		const struct outline_entry *entry = &army->entries[i];
		int count = supports_count_picked(plan, force, entry);
		int cost = entry->piece ? entry->piece->cost : 0;

		bill.count += count;
		bill.cost += count * cost;
		bill.unpriced += cost ? 0 : count;
	}
	return bill;
}

bool supports_pick(struct plan *plan, int force, const struct outline_entry *support, int count)
{
	struct node *picked = picked_list(plan, force);
	const char *name = entry_name(support);

	while (count_named(picked, name) < count)
		node_add(picked, node_new_text(name));
	for (int i = picked->count - 1; i >= 0 && count_named(picked, name) > count; i--)
		if (text_same_name(picked->items[i]->text, name))
			node_remove(picked, picked->items[i]);
	if (count <= 0)
		return plan_commit(plan, "%s starts without %s.",
				   force_name(&plan->game, force).text, name);
	return plan_commit(plan, "%s starts with %d × %s.", force_name(&plan->game, force).text,
			   count, name);
}

void supports_follow_name(struct plan *plan, int force, const char *old_name, const char *new_name)
{
	struct node *picked = picked_list(plan, force);

	for (int i = 0; i < picked->count; i++) {
		if (!text_same_name(picked->items[i]->text, old_name))
			continue;
		node_remove(picked, picked->items[i]);
		node_insert(picked, i, node_new_text(new_name));
	}
}

static bool is_listed(const struct node *supports, const char *name)
{
	for (int i = 0; supports && i < supports->count; i++)
		if (text_same_name(node_find_text(supports->items[i], "name"), name))
			return true;
	return false;
}

void supports_drop_unlisted(struct plan *plan, int force)
{
	const struct node *supports = node_find(plan_file(plan, force), "supports");
	struct node *picked = picked_list(plan, force);

	for (int i = picked->count - 1; i >= 0; i--)
		if (!is_listed(supports, picked->items[i]->text))
			node_remove(picked, picked->items[i]);
}
