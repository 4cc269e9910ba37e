/* Finding the difference between two trees, and making it again. */
#include <assert.h>
#include <string.h>

#include "adjutant/document.h"
#include "adjutant/memory.h"
#include "adjutant/text.h"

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

/* Either may be NULL. */
static bool are_alike(const struct node *one, const struct node *other)
{
	return one && other ? node_equal(one, other) : one == other;
}

static void put_copy(struct node *map, const char *key, const struct node *value)
{
	if (value)
		node_set(map, key, node_copy(value));
	else
		node_remove_key(map, key);
}

/* Whether it is a map with something in it, or could become one. An empty map is a value. */
static bool is_branch(const struct node *node)
{
	return !node || (node->type == NODE_MAP && node->count > 0);
}

static int merge_branch(struct node *map, struct node *from, const struct node *to, const char *key,
			const char *gap)
{
	static const struct node nothing = {.type = NODE_MAP};
	int clashes = node_merge(node_map_under(map, key), node_map_under(from, key),
				 to ? to : &nothing, gap);

	if (node_find(map, key)->count == 0)
		node_remove_key(map, key);
	if (node_find(from, key)->count == 0)
		node_remove_key(from, key);
	return clashes;
}

static int merge_key(struct node *map, struct node *from, const struct node *to, const char *key,
		     const char *gap)
{
	const struct node *found = node_find(map, key);
	const struct node *was = node_find(from, key);
	const struct node *wanted = node_find(to, key);

	if (are_alike(was, wanted))
		return 0;
	if (is_branch(found) && is_branch(was) && is_branch(wanted))
		return merge_branch(map, from, wanted, key, gap);
	bool is_ours = !found || are_alike(found, was) ||
		       (found->count == 0 && (!*found->text || text_same_name(found->text, gap)));
	bool clashes = !is_ours && wanted && !node_equal(found, wanted);

	if (is_ours)
		put_copy(map, key, wanted);
	if (is_ours || (was && !clashes))
		put_copy(from, key, wanted);
	return clashes;
}

int node_merge(struct node *map, struct node *from, const struct node *to, const char *gap)
{
	int clashes = 0;

	for (int i = from->count - 1; i >= 0; i--)
		if (!node_find(to, from->items[i]->key))
			merge_key(map, from, to, phrase_format("%s", from->items[i]->key).text,
				  gap);
	for (int i = 0; i < to->count; i++)
		clashes += merge_key(map, from, to, to->items[i]->key, gap);
	return clashes;
}
