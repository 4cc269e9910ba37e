#include "picked_supports.h"
#include "adjutant/memory.h"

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
