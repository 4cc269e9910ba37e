#include "sides.h"

#include <string.h>

#include "adjutant/load_tree.h"
#include "army.h"
#include "open.h"
#include "pieces.h"

enum { LEAST_PLATOONS = 2 };

static int kind_with_traits(const struct ruleset *ruleset, unsigned traits)
{
	for (int kind = 1; kind < ruleset->kind_count; kind++)
		if (ruleset->kinds[kind].traits == traits)
			return kind;
	return 0;
}

int load_platoon_kind(const struct ruleset *ruleset)
{
	return kind_with_traits(ruleset, TRAIT_PLATOON | TRAIT_FORCE);
}

static bool add_side(struct loader *loader, const struct source *source, const struct node *side)
{
	const struct ruleset *ruleset = loader->game.setup->ruleset;
	bool has_platoons = load_platoon_kind(ruleset) && node_find(side, "platoons");
	int kind = has_platoons ? kind_with_traits(ruleset, TRAIT_SIDE) : SIDE_KIND;

	return value_is_map(source, side, "a side") &&
	       loader_add_piece(loader, source, side, kind, 0, 0);
}

static bool add_platoons(struct loader *loader, const struct source *source, int side)
{
	const struct node *list = node_find(loader->written[side], "platoons");
	int kind = load_platoon_kind(loader->game.setup->ruleset);
	bool added = true;

	if (!side_has_platoons(&loader->game, side))
		return true;
	if (!value_is_list(source, list, "platoons"))
		return false;
	if (list->count < LEAST_PLATOONS || list->count > SIDE_MAX_PLATOONS) {
		source_error(source, list->key_at, "a side has %d to %d platoons, not %d; %s",
			     LEAST_PLATOONS, SIDE_MAX_PLATOONS, list->count,
			     list->count < LEAST_PLATOONS
				     ? "for one, give the side an 'army' in their place"
				     : "list fewer");
		return false;
	}
	for (int i = 0; i < list->count; i++)
		added &= value_is_map(source, list->items[i], "a platoon") &&
			 loader_add_piece(loader, source, list->items[i], kind, side, 0);
	return added;
}

bool sides_add(struct loader *loader, const struct mapping *scenario)
{
	const struct source *source = scenario->source;
	const struct node *sides = mapping_require(scenario, "sides");
	bool added = true;

	if (!value_is_list(source, sides, "sides"))
		return false;
	if (sides->count != SIDE_COUNT) {
		source_error(source,
			     sides->count > SIDE_COUNT ? sides->items[SIDE_COUNT]->at
						       : sides->key_at,
			     "a scenario has exactly two sides, not %d; begin each with '- name:'",
			     sides->count);
		return false;
	}
	for (int i = 0; i < SIDE_COUNT; i++)
		added &= add_side(loader, source, sides->items[i]);
	return added && add_platoons(loader, source, FIRST_SIDE) &&
	       add_platoons(loader, source, SECOND_SIDE);
}

/* The list that was last opened. A side's platoons often have the same one, which is parsed once.
 */
struct open_list {
	const char *name; /* NULL unless it is a file that opened */
	struct source source;
};

static bool open_list(struct open_list *list, const struct source *scenario,
		      const struct node *value)
{
	bool is_file = value->type == NODE_TEXT;

	if (is_file && list->name && strcmp(list->name, value->text) == 0) {
		list->source.errors_before = scenario->problems->errors;
		return true;
	}
	source_close(&list->source);
	bool opened = source_follow(&list->source, scenario, value, FILE_ARMY);

	list->name = opened && is_file ? value->text : NULL;
	return opened;
}

/* Returns whether the army had no errors, so that its list of supports can be relied on. */
static bool read_army(struct loader *loader, const struct mapping *mapping, int force,
		      struct open_list *list)
{
	const struct node *value = mapping_require(mapping, "army");
	int errors = mapping->source->problems->errors;

	if (!value)
		return false;
	if (open_list(list, mapping->source, value))
		army_read(loader, &list->source, force);
	return mapping->source->problems->errors == errors;
}

static void add_supports(struct loader *loader, const struct mapping *mapping, int force)
{
	const struct source *source = mapping->source;
	const struct node *list = node_find(mapping->map, "supports");

	if (!value_is_list(source, list, "supports"))
		return;
	if (list->count > SIDE_MAX_SUPPORTS) {
		source_error(source, list->items[SIDE_MAX_SUPPORTS]->at,
			     "more than %d supports; leave the rest to be added in play",
			     SIDE_MAX_SUPPORTS);
		return;
	}
	for (int i = 0; i < list->count && !loader->full && !source_is_swamped(source); i++) {
		const struct node *value = list->items[i];
		struct phrase name;
		struct phrase error;

		if (!value_wording(source, value, "a support from the army's list", &name))
			continue;
		const struct piece *support = support_find(&loader->game, force, name.text, &error);

		if (!support) {
			source_error(source, value->at, "%s", error.text);
		} else if (!piece_add_support(&loader->game, support)) {
			loader_report_refusal(loader, source, value->at);
			loader->full = true;
		}
	}
}

static void read_force(struct loader *loader, const struct source *source, struct piece *force,
		       struct open_list *list)
{
	const struct field *fields = piece_kind(&loader->game, force)->fields;
	bool is_side = piece_is(&loader->game, force, TRAIT_SIDE);
	struct mapping mapping = {
		source, loader->written[force->ref], is_side ? "a side" : "a platoon", {{"name"}}};
	int errors = source->problems->errors;

	if (is_side)
		words_add(&mapping.keys, "attacker");
	words_add(&mapping.keys, "army");
	words_add(&mapping.keys, "supports");
	mapping_allow_fields(&mapping, fields, FIELD_IN_FILE);
	if (is_side && load_platoon_kind(loader->game.setup->ruleset))
		words_add(&mapping.keys, "platoons");
	mapping_check_keys(&mapping);
	mapping_require(&mapping, "name");
	loader_read_fields(loader, &mapping, fields, FIELD_IN_FILE, force->data);
	if (read_army(loader, &mapping, force->ref, list))
		add_supports(loader, &mapping, force->ref);
	if (source->problems->errors == errors && !loader->full)
		pieces_finish(loader, source, force);
}

static void check_side_of_platoons(const struct loader *loader, const struct source *source,
				   int side)
{
	const struct ruleset *ruleset = loader->game.setup->ruleset;
	const struct mapping own = {source,
				    loader->written[side],
				    "a side with platoons",
				    {{"name", "attacker", "platoons"}}};
	struct mapping platoon = {.keys = {{"army", "supports"}}};

	mapping_allow_fields(&platoon, ruleset->kinds[load_platoon_kind(ruleset)].fields,
			     FIELD_IN_FILE);
	for (int i = 0; i < own.map->count && !source_is_swamped(source); i++) {
		const struct node *entry = own.map->items[i];

		if (text_find_word(entry->key, platoon.keys.items) >= 0)
			source_error(source, entry->key_at,
				     "a side with platoons has no '%s' of its own; give it to each "
				     "platoon",
				     entry->key);
		else if (text_find_word(entry->key, own.keys.items) < 0)
			mapping_refuse_key(&own, entry);
	}
	mapping_require(&own, "name");
}

void side_read(struct loader *loader, const struct source *source, int side)
{
	struct open_list list = {0};

	if (side_has_platoons(&loader->game, side))
		check_side_of_platoons(loader, source, side);
	FOR_PIECES (force, &loader->game, side, TRAIT_FORCE)
		read_force(loader, source, force, &list);
	source_close(&list.source);
}
