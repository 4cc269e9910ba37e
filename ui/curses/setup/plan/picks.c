#include "picks.h"
#include "adjutant/memory.h"

static struct node *picks_of(const struct plan *plan, int force)
{
	return node_find(plan_owner(plan, force)->node, "supports");
}

static int count_named(const struct node *picks, const char *name)
{
	int count = 0;

	for (int i = 0; i < picks->count; i++)
		count += text_same_name(picks->items[i]->text, name);
	return count;
}

int picks_count(const struct plan *plan, int force, const struct outline_entry *support)
{
	if (support->listing != LISTED_IN_SUPPORTS)
		return 0;
	return count_named(picks_of(plan, force), entry_name(support));
}

const struct field *picks_budget_field(const struct plan *plan, int force)
{
	const struct kind *kind = &plan->ruleset->kinds[plan_owner(plan, force)->kind];

	return kind->budget ? field_find(kind->fields, kind->budget) : NULL;
}

int bill_excess(struct bill bill)
{
	return bill.has_budget ? larger_of(bill.cost - bill.budget, 0) : 0;
}

struct bill picks_bill(const struct plan *plan, int force)
{
	const struct outline *army = &plan->parts[force];
	const struct outline_entry *owner = plan_owner(plan, force);
	const struct field *budget = picks_budget_field(plan, force);
	/* A budget of 0 is still a budget, so it is the tree that says whether there is one. */
	struct bill bill = {.has_budget = budget && node_find(owner->node, budget->name),
			    .budget = budget ? field_get(budget, owner->record) : 0};

	for (int i = 0; i < army->count; i++) {
		const struct outline_entry *entry = &army->entries[i];
		int count = picks_count(plan, force, entry);
		int cost = entry->piece ? entry->piece->cost : 0;

		bill.count += count;
		bill.cost += count * cost;
		bill.unpriced += cost ? 0 : count;
	}
	return bill;
}

bool picks_set(struct plan *plan, int force, const struct outline_entry *support, int count)
{
	struct node *picks = picks_of(plan, force);
	const char *name = entry_name(support);

	while (count_named(picks, name) < count)
		node_add(picks, node_new_text(name));
	for (int i = picks->count - 1; i >= 0 && count_named(picks, name) > count; i--)
		if (text_same_name(picks->items[i]->text, name))
			node_remove(picks, picks->items[i]);
	if (count <= 0)
		return plan_commit(plan, "%s starts without %s.",
				   force_name(&plan->game, force).text, name);
	return plan_commit(plan, "%s starts with %d × %s.", force_name(&plan->game, force).text,
			   count, name);
}

void picks_follow_name(struct plan *plan, int force, const char *old_name, const char *new_name)
{
	struct node *picks = picks_of(plan, force);

	for (int i = 0; i < picks->count; i++) {
		if (!text_same_name(picks->items[i]->text, old_name))
			continue;
		node_remove(picks, picks->items[i]);
		node_insert(picks, i, node_new_text(new_name));
	}
}

static bool is_listed(const struct node *supports, const char *name)
{
	for (int i = 0; supports && i < supports->count; i++)
		if (text_same_name(node_find_text(supports->items[i], "name"), name))
			return true;
	return false;
}

void picks_drop_unlisted(struct plan *plan, int force)
{
	const struct node *supports = node_find(plan_file(plan, force), "supports");
	struct node *picks = picks_of(plan, force);

	for (int i = picks->count - 1; i >= 0; i--)
		if (!is_listed(supports, picks->items[i]->text))
			node_remove(picks, picks->items[i]);
}
