#include "picks.h"

static struct node *picks_of(const struct plan *plan, int side)
{
	return node_find(plan_side(plan, side), "supports");
}

static int count_named(const struct node *picks, const char *name)
{
	int count = 0;

	for (int i = 0; i < picks->count; i++)
		count += text_same_name(picks->items[i]->text, name);
	return count;
}

int picks_count(const struct plan *plan, int side, const struct outline_entry *support)
{
	if (support->listing != LISTED_IN_SUPPORTS)
		return 0;
	return count_named(picks_of(plan, side), entry_name(support));
}

struct bill picks_bill(const struct plan *plan, int side)
{
	const struct outline *army = &plan->parts[side];
	struct bill bill = {0};

	for (int i = 0; i < army->count; i++) {
		const struct outline_entry *entry = &army->entries[i];
		int count = picks_count(plan, side, entry);
		int cost = entry->piece ? entry->piece->cost : 0;

		bill.count += count;
		bill.cost += count * cost;
		bill.unpriced += cost ? 0 : count;
	}
	return bill;
}

bool picks_set(struct plan *plan, int side, const struct outline_entry *support, int count)
{
	struct node *picks = picks_of(plan, side);
	const char *name = entry_name(support);

	while (count_named(picks, name) < count)
		node_add(picks, node_new_text(name));
	for (int i = picks->count - 1; i >= 0 && count_named(picks, name) > count; i--)
		if (text_same_name(picks->items[i]->text, name))
			node_remove(picks, picks->items[i]);
	if (count <= 0)
		return plan_commit(plan, "%s starts without %s.", side_name(&plan->game, side),
				   name);
	return plan_commit(plan, "%s starts with %d × %s.", side_name(&plan->game, side), count,
			   name);
}

void picks_follow_name(struct plan *plan, int side, const char *old_name, const char *new_name)
{
	struct node *picks = picks_of(plan, side);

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

void picks_drop_unlisted(struct plan *plan, int side)
{
	const struct node *supports = node_find(plan_file(plan, side), "supports");
	struct node *picks = picks_of(plan, side);

	for (int i = picks->count - 1; i >= 0; i--)
		if (!is_listed(supports, picks->items[i]->text))
			node_remove(picks, picks->items[i]);
}
