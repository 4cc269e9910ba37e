/* Walking the pieces of a file's tree. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "adjutant/load_tree.h"
#include "adjutant/memory.h"
#include "plan_private.h"

/* In the order in which they are shown. */
static const struct {
	enum listing listing;
	const char *key;
} lists[] = {
	{LISTED_IN_LEADERS, "leaders"},	  {LISTED_IN_UNITS, "units"},
	{LISTED_IN_SUPPORTS, "supports"}, {LISTED_AS_LEADER, "leader"},
	{LISTED_IN_TEAMS, "teams"},	  {LISTED_IN_ITEMS, "items"},
	{LISTED_IN_TERRAIN, "terrain"},
};

const char *outline_key(enum listing listing)
{
	int i = 0;

	while (i + 1 < COUNT_OF(lists) && lists[i].listing != listing)
		i++;
	return lists[i].key;
}

struct phrase name_stem(const char *name)
{
	const char *space = strrchr(name, ' ');
	int number;

	if (space && space > name && text_to_number(space + 1, &number))
		return phrase_format("%.*s", (int)(space - name), name);
	return phrase_format("%s", name);
}

static struct node *spelt_piece(const struct node *written)
{
	bool bare = written->type != NODE_MAP;
	struct node *piece = bare ? node_new_map() : node_copy(written);

	node_set_text(piece, "name",
		      phrase_trimmed(bare ? written->text : node_find_text(written, "name")).text);
	node_remove_key(piece, "count");
	outline_spell_out(piece);
	return piece;
}

static struct node *spelt_list(const struct node *written)
{
	struct node *list = node_new_list();

	for (int i = 0; i < written->count; i++) {
		int count = 1;

		text_to_number(phrase_trimmed(node_find_text(written->items[i], "count")).text,
			       &count);
		for (int number = 1; number <= smaller_of(count, STATE_MAX_PIECES); number++) {
			struct node *piece = node_add(list, spelt_piece(written->items[i]));
			const char *name = node_find_text(piece, "name");

			if (count > 1)
				node_set_text(piece, "name",
					      phrase_format("%s %d", name, number).text);
		}
	}
	return list;
}

/* A `leader` may be written without a list around him. */
static struct node *spelt_members(const struct node *written, enum listing listing)
{
	if (listing != LISTED_AS_LEADER || written->type == NODE_LIST)
		return spelt_list(written);
	struct node *list = node_new_list();

	node_add(list, spelt_piece(written));
	return list;
}

/* Replaces each list of pieces with what `remake` makes of it. */
static void rewrite(struct node *holder, struct node *(*remake)(const struct node *, enum listing))
{
	for (int i = 0; i < COUNT_OF(lists); i++) {
		const struct node *old = node_find(holder, lists[i].key);

		if (old)
			node_set(holder, lists[i].key, remake(old, lists[i].listing));
	}
}

void outline_spell_out(struct node *file)
{
	rewrite(file, spelt_members);
}

static struct node *abridged_piece(const struct node *spelt)
{
	if (spelt->count == 1)
		return node_new_text(node_find_text(spelt, "name"));
	struct node *piece = node_copy(spelt);

	outline_abridge(piece);
	return piece;
}

/* How many pieces from `first` on are identical except for names numbered 1, 2, 3... */
static int run_length(const struct node *list, int first)
{
	struct node *wanted = node_copy(list->items[first]);
	struct phrase stem = name_stem(node_find_text(wanted, "name"));
	int length = 0;

	for (; first + length < list->count && length < PIECE_MAX_COPIES; length++) {
		node_set_text(wanted, "name", phrase_format("%s %d", stem.text, length + 1).text);
		if (!node_equal(wanted, list->items[first + length]))
			break;
	}
	node_free(wanted);
	return larger_of(length, 1);
}

static struct node *counted_piece(const struct node *spelt, int count)
{
	struct node *piece = node_new_map();

	node_set_text(piece, "name", name_stem(node_find_text(spelt, "name")).text);
	node_set_text(piece, "count", phrase_format("%d", count).text);
	for (int i = 0; i < spelt->count; i++)
		if (!node_find(piece, spelt->items[i]->key))
			node_set(piece, spelt->items[i]->key, node_copy(spelt->items[i]));
	outline_abridge(piece);
	return piece;
}

/* A unit's own leaders take no `count`, and one alone needs no list. */
static struct node *abridged_list(const struct node *spelt, enum listing listing)
{
	if (listing == LISTED_AS_LEADER && spelt->count == 1)
		return abridged_piece(spelt->items[0]);
	struct node *list = node_new_list();

	for (int i = 0; i < spelt->count;) {
		int count = listing == LISTED_AS_LEADER ? 1 : run_length(spelt, i);

		node_add(list, count > 1 ? counted_piece(spelt->items[i], count)
					 : abridged_piece(spelt->items[i]));
		i += count;
	}
	return list;
}

void outline_abridge(struct node *file)
{
	rewrite(file, abridged_list);
	for (int i = 0; i < COUNT_OF(lists); i++) {
		struct node *list = node_find(file, lists[i].key);

		if (list && list->type == NODE_LIST && list->count == 0)
			node_remove(file, list);
	}
}

void outline_add(struct outline *outline, struct outline_entry entry)
{
	outline->entries =
		memory_grow(outline->entries, &outline->capacity, outline->count, sizeof(entry));
	outline->entries[outline->count++] = entry;
}

static void add_members(struct outline *outline, const struct ruleset *ruleset, struct node *map,
			int unit);

static void add_piece(struct outline *outline, const struct ruleset *ruleset,
		      struct outline_entry entry)
{
	entry.name_key = "name";
	entry.kind = load_piece_kind(ruleset, entry.node, entry.listing);
	entry.fields = ruleset->kinds[entry.kind].fields;
	entry.use = FIELD_IN_FILE;
	outline_add(outline, entry);
	add_members(outline, ruleset, entry.node, outline->count - 1);
}

static void add_members(struct outline *outline, const struct ruleset *ruleset, struct node *map,
			int unit)
{
	for (int i = 0; i < COUNT_OF(lists); i++) {
		struct node *list = node_find(map, lists[i].key);

		for (int item = 0; list && item < list->count; item++)
			add_piece(outline, ruleset,
				  (struct outline_entry){list->items[item], list,
							 .listing = lists[i].listing,
							 .unit = unit});
	}
}

void outline_army(struct outline *outline, const struct ruleset *ruleset, struct node *army)
{
	outline_add(outline, (struct outline_entry){army, .name_key = "army", .unit = -1,
						    .fields = ruleset->kinds[SIDE_KIND].fields,
						    .use = FIELD_IN_ARMY});
	add_members(outline, ruleset, army, -1);
}

void outline_terrain(struct outline *outline, const struct ruleset *ruleset, struct node *set)
{
	add_members(outline, ruleset, set, -1);
}

void outline_free(struct outline *outline)
{
	free(outline->entries);
	*outline = (struct outline){0};
}

const char *entry_name(const struct outline_entry *entry)
{
	return node_find_text(entry->node, entry->name_key);
}

const struct outline_entry *entry_top(const struct outline *outline,
				      const struct outline_entry *entry)
{
	while (entry->unit >= 0)
		entry = &outline->entries[entry->unit];
	return entry;
}

/* An optional rating, or a leader's wounds, is never a piece's main number. */
static bool is_incidental(const struct kind *kind, const struct field *field)
{
	return field->unstated || ((kind->traits & TRAIT_LEADER) && !(field->use & FIELD_REQUIRED));
}

const struct field *entry_main_number(const struct ruleset *ruleset,
				      const struct outline_entry *entry)
{
	const char *adjusts = ruleset->kinds[entry->kind].adjusts;
	const struct field *found = NULL;

	for (const struct field *field = entry->fields; field && field->name; field++)
		if (field->type == FIELD_NUMBER && (field->use & entry->use) &&
		    !is_incidental(&ruleset->kinds[entry->kind], field) &&
		    (!found || (adjusts && strcmp(field->name, adjusts) == 0)))
			found = field;
	return found;
}
