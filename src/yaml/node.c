/* Making, searching and changing a document's tree. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "adjutant/document.h"
#include "adjutant/memory.h"
#include "adjutant/text.h"

static struct node *node_new(enum node_type type, const char *text)
{
	struct node *node = memory_new(sizeof(*node));

	node->type = type;
	node->text = memory_copy_text(text);
	return node;
}

struct node *node_new_text(const char *text)
{
	return node_new(NODE_TEXT, text);
}

struct node *node_new_list(void)
{
	return node_new(NODE_LIST, "");
}

struct node *node_new_map(void)
{
	return node_new(NODE_MAP, "");
}

static struct node *put_at(struct node *parent, int index, struct node *child)
{
	parent->items =
		memory_grow(parent->items, &parent->capacity, parent->count, sizeof(struct node *));
	memmove(parent->items + index + 1, parent->items + index,
		(size_t)(parent->count - index) * sizeof(struct node *));
	parent->items[index] = child;
	parent->count++;
	return child;
}

void node_splice(struct node *parent, int index, int removed, const struct node *from)
{
	while (removed-- > 0)
		node_remove(parent, parent->items[index]);
	for (int i = 0; i < from->count; i++) {
		const struct node *item = from->items[i];
		struct node *copy = put_at(parent, index + i, node_copy(item));

		if (item->key) {
			copy->key = memory_copy_text(item->key);
			copy->key_id = memory_copy_text(item->key_id);
			copy->key_at = item->key_at;
		}
	}
}

struct node *node_copy(const struct node *node)
{
	struct node *copy = node_new(node->type, node->text);

	copy->at = node->at;
	copy->cut_short = node->cut_short;
	copy->runs_on = node->runs_on;
	copy->took_item = node->took_item;
	node_splice(copy, 0, 0, node);
	return copy;
}

void node_free(struct node *node)
{
	if (!node)
		return;
	for (int i = 0; i < node->count; i++)
		node_free(node->items[i]);
	free(node->items);
	free(node->text);
	free(node->key);
	free(node->key_id);
	free(node);
}

bool node_equal(const struct node *one, const struct node *other)
{
	if (one->type != other->type || one->count != other->count)
		return false;
	for (int i = 0; i < one->count; i++) {
		if (one->type == NODE_MAP && strcmp(one->items[i]->key, other->items[i]->key) != 0)
			return false;
		if (!node_equal(one->items[i], other->items[i]))
			return false;
	}
	return strcmp(one->text, other->text) == 0;
}

bool node_is_blank(const struct node *node)
{
	return node->type == NODE_TEXT && !*node->text;
}

static int index_of_key(const struct node *map, const char *key_id)
{
	for (int i = 0; i < map->count; i++)
		if (strcmp(map->items[i]->key_id, key_id) == 0)
			return i;
	return -1;
}

struct node *node_find(const struct node *map, const char *key)
{
	if (!map || map->type != NODE_MAP)
		return NULL;
	int index = index_of_key(map, text_key(key).text);

	return index < 0 ? NULL : map->items[index];
}

const char *node_find_text(const struct node *map, const char *key)
{
	const struct node *value = node_find(map, key);

	return value ? value->text : "";
}

struct node *node_set(struct node *map, const char *key, struct node *value)
{
	assert(map->type == NODE_MAP && !value->key);
	value->key = memory_copy_text(key);
	value->key_id = memory_copy_text(text_key(key).text);
	int index = index_of_key(map, value->key_id);

	if (index < 0)
		return put_at(map, map->count, value);
	node_free(map->items[index]);
	map->items[index] = value;
	return value;
}

struct node *node_set_text(struct node *map, const char *key, const char *text)
{
	return node_set(map, key, node_new_text(text));
}

struct node *node_map_under(struct node *map, const char *key)
{
	struct node *value = node_find(map, key);

	return value && value->type == NODE_MAP ? value : node_set(map, key, node_new_map());
}

struct node *node_add(struct node *list, struct node *item)
{
	return node_insert(list, list->count, item);
}

struct node *node_insert(struct node *list, int index, struct node *item)
{
	assert(list->type == NODE_LIST && !item->key);
	return put_at(list, clamped(index, 0, list->count), item);
}

void node_remove(struct node *parent, struct node *child)
{
	for (int i = 0; i < parent->count; i++) {
		if (parent->items[i] != child)
			continue;
		parent->count--;
		memmove(parent->items + i, parent->items + i + 1,
			(size_t)(parent->count - i) * sizeof(struct node *));
		node_free(child);
		return;
	}
}

void node_remove_key(struct node *map, const char *key)
{
	node_remove(map, node_find(map, key));
}
