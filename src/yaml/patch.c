/* Finding the difference between two trees, and making it again. */
#include <assert.h>
#include <string.h>

#include "adjutant/document.h"
#include "adjutant/memory.h"

static bool have_same_key(const struct node *one, const struct node *other)
{
	return !one->key || strcmp(one->key, other->key) == 0;
}

static bool are_same_item(const struct node *one, const struct node *other)
{
	return have_same_key(one, other) && node_equal(one, other);
}

/* Whether two items that differ do so only in what is under them. */
static bool differ_within(const struct node *one, const struct node *other)
{
	return one->type == other->type && one->type != NODE_TEXT && have_same_key(one, other);
}

static void find_difference(struct node_patch *patch, const struct node *from,
			    const struct node *to)
{
	int shorter = smaller_of(from->count, to->count);
	int before = 0;
	int after = 0;

	while (before < shorter && are_same_item(from->items[before], to->items[before]))
		before++;
	while (before + after < shorter && are_same_item(from->items[from->count - 1 - after],
							 to->items[to->count - 1 - after]))
		after++;
	int removed = from->count - before - after;
	int added = to->count - before - after;

	if (removed == 1 && added == 1 && patch->depth < COUNT_OF(patch->path) &&
	    differ_within(from->items[before], to->items[before])) {
		patch->path[patch->depth++] = before;
		find_difference(patch, from->items[before], to->items[before]);
		return;
	}
	patch->index = before;
	patch->removed = removed;
	patch->items = node_copy(&(struct node){.type = to->type,
						.text = to->text,
						.items = added > 0 ? to->items + before : NULL,
						.count = added});
}

struct node_patch node_patch_between(const struct node *from, const struct node *to)
{
	struct node_patch patch = {0};

	assert(from->type == to->type && from->type != NODE_TEXT);
	find_difference(&patch, from, to);
	return patch;
}

void node_patch_apply(const struct node_patch *patch, struct node *root)
{
	for (int i = 0; i < patch->depth; i++)
		root = root->items[patch->path[i]];
	node_splice(root, patch->index, patch->removed, patch->items);
}

void node_patch_free(struct node_patch *patch)
{
	node_free(patch->items);
	*patch = (struct node_patch){0};
}
