#include "pieces.h"

#include <string.h>

#include "adjutant/load_tree.h"
#include "leaders.h"

/* An item of a list of pieces, once its kind is known. */
struct listed_piece {
	struct mapping mapping;
	enum listing listing;
	int kind;
	bool misspelt; /* it has a key that was refused, so its fields may be incomplete */
};

static void read_item(struct loader *loader, const struct source *source, const struct node *node,
		      enum listing listing, int parent);

const char *load_kind_word(const struct kind *kind)
{
	return kind->file_word ? kind->file_word : kind->name;
}

static struct words kind_words(const struct ruleset *ruleset, enum listing listing)
{
	struct words words = {0};

	for (int i = 1; i < ruleset->kind_count; i++)
		if (ruleset->kinds[i].listed & listing)
			words_add(&words, load_kind_word(&ruleset->kinds[i]));
	return words;
}

bool pieces_can_be_listed(const struct ruleset *ruleset, enum listing listing)
{
	return kind_words(ruleset, listing).items[0] != NULL;
}

/*
 * Chooses among the kinds that may be in the list and that `word` names; NULL names them all. It
 * prefers a group if the item has teams, and otherwise a kind that is not a group.
 */
static int fitting_kind(const struct ruleset *ruleset, enum listing listing, const char *word,
			bool has_teams)
{
	int first = 0;

	for (int i = 1; i < ruleset->kind_count; i++) {
		const struct kind *kind = &ruleset->kinds[i];

		if (!(kind->listed & listing) || (word && strcmp(word, load_kind_word(kind)) != 0))
			continue;
		if (((kind->traits & TRAIT_GROUP) != 0) == has_teams)
			return i;
		if (!first)
			first = i;
	}
	return first;
}

/* A misspelt `teams` counts too, so that the error is about the spelling and not about the kind. */
static bool has_teams(const struct node *node)
{
	static const char *const teams[] = {"teams", NULL};

	for (int i = 0; i < node->count; i++)
		if (node->items[i]->type == NODE_LIST &&
		    text_nearest_word(node->items[i]->key, teams))
			return true;
	return node_find(node, "teams") != NULL;
}

int load_piece_kind(const struct ruleset *ruleset, const struct node *item, enum listing listing)
{
	const struct node *given = node_find(item, "kind");

	if (!given)
		return fitting_kind(ruleset, listing, NULL, has_teams(item));
	struct words words = kind_words(ruleset, listing);
	int index = text_find_word(given->text, words.items);

	return index < 0 ? 0 : fitting_kind(ruleset, listing, words.items[index], has_teams(item));
}

static void allow_keys(struct mapping *mapping, const struct ruleset *ruleset,
		       const struct kind *kind, enum listing listing)
{
	struct words *keys = &mapping->keys;
	bool is_unit = (listing & (LISTED_IN_UNITS | LISTED_IN_SUPPORTS)) &&
		       (kind->traits & (TRAIT_GROUP | TRAIT_TROOPS));

	words_add(keys, "name");
	words_add(keys, "kind");
	mapping_allow_fields(mapping, kind->fields, FIELD_IN_FILE);
	if (kind->traits & TRAIT_GROUP)
		words_add(keys, "teams");
	if ((is_unit || listing == LISTED_IN_TEAMS) &&
	    pieces_can_be_listed(ruleset, LISTED_AS_LEADER))
		words_add(keys, "leader");
	if (is_unit && pieces_can_be_listed(ruleset, LISTED_IN_ITEMS))
		words_add(keys, "items");
	if ((kind->traits & TRAIT_LEADER) && listing != LISTED_IN_SUPPORTS)
		words_add(keys, "with");
	if (listing == LISTED_IN_SUPPORTS)
		words_add(keys, "cost");
	words_add(keys, "note");
	if (listing != LISTED_AS_LEADER)
		words_add(keys, "count");
}

bool load_piece_takes(const struct ruleset *ruleset, int kind, enum listing listing,
		      const char *key)
{
	struct mapping mapping = {0};

	allow_keys(&mapping, ruleset, &ruleset->kinds[kind], listing);
	return text_find_word(key, mapping.keys.items) >= 0;
}

/* The word for another kind that does have this key, or NULL. */
static const char *kind_with_key(const struct ruleset *ruleset, const struct listed_piece *item,
				 const char *key)
{
	for (int i = 1; i < ruleset->kind_count; i++) {
		const struct kind *kind = &ruleset->kinds[i];
		const struct field *field = field_find(kind->fields, key);

		if ((kind->listed & item->listing) && field && (field->use & FIELD_IN_FILE))
			return kind->traits & TRAIT_GROUP ? NULL : load_kind_word(kind);
	}
	return NULL;
}

static void check_keys(const struct ruleset *ruleset, const struct listed_piece *item)
{
	const struct mapping *mapping = &item->mapping;
	bool is_group = ruleset->kinds[item->kind].traits & TRAIT_GROUP;

	for (int i = 0; i < mapping->map->count && !source_is_swamped(mapping->source); i++) {
		const struct node *entry = mapping->map->items[i];

		if (text_find_word(entry->key, mapping->keys.items) >= 0)
			continue;
		const char *other = kind_with_key(ruleset, item, entry->key);

		if (other && !is_group)
			source_error(mapping->source, entry->key_at,
				     "%s has no key '%s'; remove it, or write 'kind: %s'",
				     mapping->what, phrase_excerpt(entry->key).text, other);
		else
			mapping_refuse_key(mapping, entry);
	}
}

void pieces_finish(struct loader *loader, const struct source *source, struct piece *piece)
{
	const struct kind *kind = piece_kind(&loader->game, piece);
	const char *fault = kind->finish ? kind->finish(&loader->game, piece) : NULL;
	struct position at = loader->written[piece->ref]->at;

	if (fault)
		source_error(source, at, "%s: %s", piece->name, fault);
	else if (loader->outcome.refused)
		loader_report_refusal(loader, source, at);
}

struct phrase load_find_mistake(const struct likely_mistake *mistake, const struct game *game,
				const struct piece *piece, const struct node *item)
{
	if (mistake->settled_by && node_find(item, mistake->settled_by))
		return (struct phrase){""};
	return mistake->find(game, piece);
}

/* The warning has the name as written, so that the copies made by a `count` share one. */
static void warn_of_mistakes(const struct game *game, const struct mapping *item,
			     const struct piece *piece)
{
	for (const struct likely_mistake *mistake = piece_kind(game, piece)->likely_mistakes;
	     mistake && mistake->find; mistake++) {
		struct phrase found = load_find_mistake(mistake, game, piece, item->map);

		if (*found.text)
			source_warn(item->source, item->map->at, "%s: %s",
				    phrase_excerpt(node_find_text(item->map, "name")).text,
				    found.text);
	}
}

/* The value of a key, if this item may have it. */
static const struct node *allowed(const struct listed_piece *item, const char *key)
{
	const struct node *value = node_find(item->mapping.map, key);

	return value && text_find_word(key, item->mapping.keys.items) >= 0 ? value : NULL;
}

/* Reads one leader or a list of them, for a unit or for one of its teams. All belong to the unit.
 */
static void read_leaders(struct loader *loader, const struct source *source,
			 const struct node *value, const struct piece *led)
{
	const struct game *game = &loader->game;
	int unit = piece_unit(game, led)->ref;
	int first = game->state->piece_end;

	if (value->type == NODE_LIST)
		pieces_read(loader, source, value, LISTED_AS_LEADER, unit);
	else
		read_item(loader, source, value, LISTED_AS_LEADER, unit);
	for (int ref = first; led->ref != unit && ref < game->state->piece_end; ref++)
		if (!node_find(loader->written[ref], "with"))
			piece_at(game, ref)->with = led->ref;
}

static void read_members(struct loader *loader, const struct listed_piece *item,
			 struct piece *piece)
{
	const struct source *source = item->mapping.source;
	const struct node *leader = allowed(item, "leader");

	if (piece_is(&loader->game, piece, TRAIT_GROUP)) {
		const struct node *teams = mapping_require(&item->mapping, "teams");

		if (teams && teams->count == 0 && !*teams->text)
			source_error(source, teams->key_at, "%s has no teams; list at least one",
				     item->mapping.what);
		pieces_read(loader, source, teams, LISTED_IN_TEAMS, piece->ref);
	}
	if (leader && item->listing != LISTED_IN_TEAMS)
		read_leaders(loader, source, leader, piece);
	/* Teams' own leaders come after the unit's, so that the teams stay together in the list. */
	FOR_PIECES (team, &loader->game, piece->ref, TRAIT_TROOPS)
		if (team != piece && node_find(loader->written[team->ref], "leader"))
			read_leaders(loader, source,
				     node_find(loader->written[team->ref], "leader"), team);
	pieces_read(loader, source, allowed(item, "items"), LISTED_IN_ITEMS, piece->ref);
}

/* `number` goes after the name, unless it is 0. Returns false if there were errors. */
static bool make_piece(struct loader *loader, const struct listed_piece *item, int parent,
		       int number)
{
	const struct source *source = item->mapping.source;
	int errors = source->problems->errors;
	struct piece *piece =
		loader_add_piece(loader, source, item->mapping.map, item->kind, parent, number);

	if (!piece)
		return false;
	loader_read_fields(loader, &item->mapping, piece_kind(&loader->game, piece)->fields,
			   FIELD_IN_FILE, piece->data);
	if (allowed(item, "cost"))
		loader_read_price(loader, &item->mapping, piece);
	loader_read_note(&item->mapping, piece);
	read_members(loader, item, piece);
	if (item->listing == LISTED_AS_LEADER) {
		/* A unit's own leader is with its first team, unless `with` names another. */
		const struct piece *troops = piece_next(&loader->game, NULL, parent, TRAIT_TROOPS);

		piece->with = troops ? troops->ref : 0;
		leader_attach(loader, source, piece, allowed(item, "with"), parent);
	}
	if (source->problems->errors == errors && !item->misspelt) {
		pieces_finish(loader, source, piece);
		warn_of_mistakes(&loader->game, &item->mapping, piece);
	}
	return source->problems->errors == errors;
}

/* A piece with no kind is taken for troops, though it may be a thing with no men. */
static struct phrase other_kinds(const struct ruleset *ruleset, const struct listed_piece *item)
{
	const struct node *node = item->mapping.map;
	const char *name = node->type == NODE_MAP ? node_find_text(node, "name") : node->text;
	struct buffer forms = {0};

	for (int i = ruleset->kind_count - 1; i > 0 && *name && !node_find(node, "kind"); i--) {
		const struct kind *kind = &ruleset->kinds[i];
		bool fits = (kind->listed & item->listing) && (kind->traits & TRAIT_HOLDER);

		for (int at = 0; fits && at < node->count; at++)
			fits = load_piece_takes(ruleset, i, item->listing, node->items[at]->key);
		if (fits && forms.length == 0)
			buffer_format(&forms, ", or say what else it is: {name: %s, kind: %s}",
				      phrase_excerpt(name).text, load_kind_word(kind));
		else if (fits)
			buffer_format(&forms, ", or 'kind: %s'", load_kind_word(kind));
	}
	return phrase_take(&forms);
}

static void read_item(struct loader *loader, const struct source *source, const struct node *node,
		      enum listing listing, int parent)
{
	const struct ruleset *ruleset = loader->game.setup->ruleset;
	struct listed_piece item = {.mapping = {source, node}, .listing = listing};
	const struct node *kind = node_find(node, "kind");
	const struct words kinds = kind_words(ruleset, listing);
	int errors = source->problems->errors;
	int count = 1;

	if (node->type == NODE_LIST) {
		source_error(source, node->at,
			     "one name, or one set of keys, is needed here, not a list; remove a "
			     "dash or the brackets");
		return;
	}
	if (kind && !value_word(source, kind, "kind", kinds.items, &(int){0}))
		return;
	item.kind = load_piece_kind(ruleset, node, listing);
	if (!item.kind)
		return;
	struct phrase what = phrase_format("this %s", load_kind_word(&ruleset->kinds[item.kind]));
	struct phrase otherwise = other_kinds(ruleset, &item);

	item.mapping.what = what.text;
	item.mapping.otherwise = otherwise.text;
	allow_keys(&item.mapping, ruleset, &ruleset->kinds[item.kind], listing);
	check_keys(ruleset, &item);
	item.misspelt = source->problems->errors > errors;
	if (node->type == NODE_MAP)
		mapping_require(&item.mapping, "name");
	if (allowed(&item, "count"))
		value_number(source, allowed(&item, "count"), "count", 1, PIECE_MAX_COPIES, &count);
	for (int number = 1; number <= count && !loader->full; number++)
		if (!make_piece(loader, &item, parent, count > 1 ? number : 0))
			break;
}

void pieces_read(struct loader *loader, const struct source *source, const struct node *list,
		 enum listing listing, int parent)
{
	if (!list || !value_is_list(source, list, list->key))
		return;
	if (list->count > 0 && !pieces_can_be_listed(loader->game.setup->ruleset, listing)) {
		source_error(source, list->at, "%s has no %s; remove them",
			     loader->game.setup->ruleset->title, list->key_id);
		return;
	}
	for (int i = 0; i < list->count && !loader->full && !source_is_swamped(source); i++)
		read_item(loader, source, list->items[i], listing, parent);
}
