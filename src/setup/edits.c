/* Edits to the pieces of a plan. Each also updates whatever refers to the piece by name. */
#include "adjutant/plan_edits.h"

#include <string.h>

#include "adjutant/load_tree.h"
#include "adjutant/memory.h"
#include "plan_private.h"

struct phrase find_mistake(const struct plan *plan, int part, const struct outline_entry *entry,
			   const struct likely_mistake *mistake)
{
	const struct game game = plan_game_of(plan, part, entry);

	return entry->piece ? load_find_mistake(mistake, &game, entry->piece, entry->node)
			    : (struct phrase){""};
}

static int likely_kind(const struct plan *plan, int part, int index)
{
	const struct outline_entry *entry = &plan->parts[part].entries[index];

	for (const struct likely_mistake *mistake =
		     plan->ruleset->kinds[entry->kind].likely_mistakes;
	     mistake && mistake->find; mistake++)
		if (mistake->likely_kind && *find_mistake(plan, part, entry, mistake).text)
			return mistake->likely_kind;
	return 0;
}

bool commit_and_infer_kind(struct plan *plan, int part, int index, struct phrase message)
{
	/* A piece that already looked like another kind keeps the meaning that its file gave it. */
	bool was_suspect = likely_kind(plan, part, index) != 0;

	if (!plan_commit(plan, "%s", message.text))
		return false;
	int kind = was_suspect ? 0 : likely_kind(plan, part, index);

	if (!kind)
		return true;
	const struct outline_entry *entry = &plan->parts[part].entries[index];
	const char *word = load_kind_word(&plan->ruleset->kinds[kind]);

	plan_reopen_edit(plan);
	node_set_text(entry->node, "kind", word);
	return plan_commit(plan, "%s That makes %s a %s.", message.text, entry_name(entry), word);
}

struct phrase kind_phrase(const struct kind *kind)
{
	return phrase_spaced(kind->name);
}

struct phrase edits_with_phrase(const struct plan *plan, int part,
				const struct outline_entry *leader,
				const struct outline_entry *troops)
{
	const struct outline *army = &plan->parts[part];
	const struct outline_entry *unit = entry_top(army, troops);
	bool is_own = leader->listing == LISTED_AS_LEADER;

	if (!(plan->ruleset->kinds[troops->kind].traits & TRAIT_TROOPS) ||
	    (is_own ? unit == troops || unit != entry_top(army, leader)
		    : unit->listing != LISTED_IN_UNITS))
		return (struct phrase){""};
	if (is_own || unit == troops)
		return phrase_format("%s", entry_name(troops));
	return phrase_format("%s/%s", entry_name(unit), entry_name(troops));
}

/*
 * Rewrites each leader's `with` as the full, current name of his troops, so that a new or changed
 * name cannot alter its meaning. A leader loses his `with` if his troops are `going`, which may be
 * NULL, or are part of it.
 */
static void follow_leaders(struct plan *plan, int part, const struct outline_entry *going)
{
	const struct outline *army = &plan->parts[part];

	for (int i = 0; i < army->count; i++) {
		const struct outline_entry *leader = &army->entries[i];

		for (int j = 0; leader->piece && node_find(leader->node, "with") && j < army->count;
		     j++) {
			const struct outline_entry *troops = &army->entries[j];
			struct phrase with = edits_with_phrase(plan, part, leader, troops);

			if (!*with.text || !troops->piece ||
			    troops->piece->ref != leader->piece->with)
				continue;
			if (troops == going || entry_top(army, troops) == going)
				node_remove_key(leader->node, "with");
			else
				node_set_text(leader->node, "with", with.text);
		}
	}
}

/* The index of the entry's unit, or -1. Within a unit all names must differ, even leaders'. */
static int unit_of(const struct outline *outline, const struct outline_entry *entry)
{
	return entry->unit < 0 ? -1 : (int)(entry_top(outline, entry) - outline->entries);
}

static const struct outline_entry *namesake(const struct outline *outline,
					    const struct outline_entry *like, const char *name)
{
	for (int i = 0; i < outline->count; i++) {
		const struct outline_entry *entry = &outline->entries[i];
		bool same_list = (entry->listing == LISTED_IN_SUPPORTS) ==
				 (like->listing == LISTED_IN_SUPPORTS);

		if (unit_of(outline, entry) == unit_of(outline, like) && same_list &&
		    !entry->listing == !like->listing && !strcmp(entry->name_key, like->name_key) &&
		    text_same_name(entry_name(entry), name))
			return entry;
	}
	return NULL;
}

static struct phrase free_name(const struct outline *outline, const struct outline_entry *like,
			       const char *wanted)
{
	struct phrase name = phrase_format("%s", wanted);

	for (int number = 2; namesake(outline, like, name.text); number++)
		name = phrase_format("%s %d", name_stem(wanted).text, number);
	return name;
}

static int index_of(const struct outline *outline, const struct node *node)
{
	for (int i = 0; i < outline->count; i++)
		if (outline->entries[i].node == node)
			return i;
	return -1;
}

/*
 * Makes a piece of this kind: drops the keys that the kind lacks, and adds required numbers. It
 * writes `kind:` only if the loader would otherwise choose another.
 */
static void make_kind(const struct ruleset *ruleset, struct node *node, int kind,
		      enum listing listing)
{
	for (int i = node->count - 1; i >= 0; i--)
		if (!load_piece_takes(ruleset, kind, listing, node->items[i]->key))
			node_remove(node, node->items[i]);
	node_remove_key(node, "kind");
	if (load_piece_kind(ruleset, node, listing) != kind)
		node_set_text(node, "kind", load_kind_word(&ruleset->kinds[kind]));
	for (const struct field *field = ruleset->kinds[kind].fields; field && field->name;
	     field++) {
		int first = larger_of(field->initial, load_field_least(field));

		if ((field->use & FIELD_IN_FILE) && (field->use & FIELD_REQUIRED) &&
		    field->type == FIELD_NUMBER && !node_find(node, field->name))
			node_set_text(node, field->name, phrase_format("%d", first).text);
	}
}

static struct node *new_piece(const struct ruleset *ruleset, int kind, enum listing listing)
{
	struct node *node = node_new_map();

	node_set_text(node, "name", phrase_heading(load_kind_word(&ruleset->kinds[kind])).text);
	if (ruleset->kinds[kind].traits & TRAIT_GROUP) {
		int team = load_piece_kind(ruleset, node, LISTED_IN_TEAMS);

		node_add(node_set(node, "teams", node_new_list()),
			 new_piece(ruleset, team, LISTED_IN_TEAMS));
	}
	make_kind(ruleset, node, kind, listing);
	return node;
}

int edits_list_additions(const struct plan *plan, int part, int index,
			 struct addition additions[MOST_ADDITIONS])
{
	static const enum listing in_unit[] = {LISTED_IN_TEAMS, LISTED_AS_LEADER, LISTED_IN_ITEMS};
	enum listing in_army[] = {LISTED_IN_UNITS, LISTED_IN_LEADERS, LISTED_IN_SUPPORTS};
	const struct outline *outline = &plan->parts[part];
	const struct ruleset *ruleset = plan->ruleset;
	struct addition places[COUNT_OF(in_unit) + 1 + COUNT_OF(in_army)] = {
		{0, LISTED_IN_TERRAIN, -1}};
	int place_count = part == PART_TERRAIN;
	int count = 0;

	if (part != PART_TERRAIN) {
		const struct outline_entry *entry = &outline->entries[index];
		const struct outline_entry *top = entry_top(outline, entry);
		int team = entry->listing == LISTED_IN_TEAMS ? index : entry->unit;

		for (int i = 0; top->listing && i < COUNT_OF(in_unit); i++)
			if (load_piece_takes(ruleset, top->kind, top->listing,
					     outline_key(in_unit[i])))
				places[place_count++] = (struct addition){
					0, in_unit[i], (int)(top - outline->entries)};
		if (team >= 0 && outline->entries[team].listing == LISTED_IN_TEAMS)
			places[place_count++] = (struct addition){0, LISTED_AS_LEADER, team};
		if (top->listing)
			places[place_count++] = (struct addition){0, top->listing, -1};
		for (int i = 0; i < COUNT_OF(in_army); i++)
			if (in_army[i] != top->listing)
				places[place_count++] = (struct addition){0, in_army[i], -1};
	}
	FOR_EACH (place, places, place_count)
		for (place->kind = 1; place->kind < ruleset->kind_count; place->kind++)
			if ((ruleset->kinds[place->kind].listed & place->listing) &&
			    count < MOST_ADDITIONS)
				additions[count++] = *place;
	return count;
}

static struct node *list_under(struct node *owner, const char *key)
{
	return node_find(owner, key) ? node_find(owner, key)
				     : node_set(owner, key, node_new_list());
}

int edit_add(struct plan *plan, int part, struct addition addition)
{
	const struct outline *outline = &plan->parts[part];
	const struct outline_entry like = {
		.name_key = "name", .listing = addition.listing, .unit = addition.unit};
	const char *key = outline_key(addition.listing);
	struct node *owner =
		addition.unit < 0 ? plan_file(plan, part) : outline->entries[addition.unit].node;
	struct node *node = new_piece(plan->ruleset, addition.kind, addition.listing);
	struct phrase name = free_name(outline, &like, node_find_text(node, "name"));

	follow_leaders(plan, part, NULL);
	node_set_text(node, "name", name.text);
	node_add(list_under(owner, key), node);
	struct phrase message = phrase_format("Added %s.", name.text);
	bool added = addition.unit < 0 ? plan_commit(plan, "%s", message.text)
				       : commit_and_infer_kind(plan, part, addition.unit, message);

	return added ? index_of(outline, node) : -1;
}

/* A copy goes after the last piece with the same stem: Section 4 after Section 3. */
static int place_for_copy(const struct outline_entry *entry)
{
	struct phrase stem = name_stem(entry_name(entry));
	int place = entry->holder->count;

	while (place > 0 &&
	       strcmp(name_stem(node_find_text(entry->holder->items[place - 1], "name")).text,
		      stem.text) != 0)
		place--;
	return place;
}

/* A copied team's leaders join the same unit as the originals, so they need names of their own. */
static void rename_leaders(struct outline *outline, int team, struct node *copy)
{
	const struct node *leaders = node_find(copy, outline_key(LISTED_AS_LEADER));

	for (int i = 0; leaders && i < leaders->count; i++) {
		struct outline_entry leader = {leaders->items[i], .name_key = "name",
					       .listing = LISTED_AS_LEADER, .unit = team};

		node_remove_key(leader.node, "with");
		node_set_text(leader.node, "name",
			      free_name(outline, &leader, entry_name(&leader)).text);
		outline_add(outline, leader);
	}
}

int edit_copy(struct plan *plan, int part, int index)
{
	const struct outline *outline = &plan->parts[part];
	const struct outline_entry *entry = &outline->entries[index];

	if (!entry->listing) {
		plan_refuse(plan, "To keep a copy of the whole army, save it.");
		return -1;
	}
	struct phrase name = free_name(outline, entry, entry_name(entry));

	follow_leaders(plan, part, NULL);
	struct node *copy =
		node_insert(entry->holder, place_for_copy(entry), node_copy(entry->node));

	node_set_text(copy, "name", name.text);
	struct phrase original = phrase_format("%s", entry_name(entry));

	if (entry->listing == LISTED_IN_TEAMS)
		rename_leaders(&plan->parts[part], index, copy);
	if (!plan_commit(plan, "Copied %s as %s.", original.text, name.text))
		return -1;
	return index_of(outline, copy);
}

/* A team's leaders belong to its unit, and outlive the team. */
static void hand_over_leaders(const struct node *team, struct node *unit)
{
	const char *key = outline_key(LISTED_AS_LEADER);
	const struct node *leaders = node_find(team, key);

	for (int i = 0; leaders && i < leaders->count; i++)
		node_add(list_under(unit, key), node_copy(leaders->items[i]));
}

bool edit_delete(struct plan *plan, int part, int index)
{
	const struct outline *outline = &plan->parts[part];
	const struct outline_entry *entry = &outline->entries[index];
	struct phrase name = phrase_format("%s", entry_name(entry));

	if (!entry->listing)
		return plan_refuse(plan, "A %s must have an army, but its units can be deleted.",
				   kind_phrase(piece_kind(&plan->game, entry->piece)).text);
	if (entry->listing == LISTED_IN_TEAMS && entry->holder->count == 1)
		return plan_refuse(plan,
				   "%s needs at least one team; add another, or delete it whole.",
				   entry_name(entry_top(outline, entry)));
	follow_leaders(plan, part, entry);
	if (part == PART_TERRAIN)
		plan_follow_piece(plan, entry->piece, NULL);
	if (entry->listing == LISTED_IN_TEAMS)
		hand_over_leaders(entry->node, entry_top(outline, entry)->node);
	node_remove(entry->holder, entry->node);
	if (part != PART_TERRAIN)
		supports_drop_unlisted(plan, part);
	return plan_commit(plan, "Deleted %s.", name.text);
}

bool edit_rename(struct plan *plan, int part, int index, const char *name)
{
	const struct outline *outline = &plan->parts[part];
	const struct outline_entry *entry = &outline->entries[index];
	const struct outline_entry *other = namesake(outline, entry, name);
	struct phrase old_name = phrase_format("%s", entry_name(entry));

	if (text_name_problem(name))
		return plan_refuse(plan, "That name %s.", text_name_problem(name));
	if (other && other != entry)
		return plan_refuse(plan, "The name %s is taken; choose another.",
				   entry_name(other));
	if (plan->ruleset->kinds[entry->kind].traits & TRAIT_SIDE)
		plan_name_side(plan, index, name);
	else
		node_set_text(entry->node, entry->name_key, name);
	if (part == PART_TERRAIN)
		plan_follow_piece(plan, entry->piece, name);
	if (entry->listing == LISTED_IN_SUPPORTS)
		supports_follow_name(plan, part, old_name.text, name);
	follow_leaders(plan, part, NULL);
	return plan_commit(plan, "%s is now called %s.", old_name.text, name);
}

bool edit_kind(struct plan *plan, int part, int index, int kind)
{
	const struct outline_entry *entry = &plan->parts[part].entries[index];

	if (!(plan->ruleset->kinds[kind].traits & (TRAIT_TROOPS | TRAIT_GROUP)))
		follow_leaders(plan, part, entry);
	make_kind(plan->ruleset, entry->node, kind, entry->listing);
	/* Even a default kind is stated, so that it is never warned of or changed. */
	node_set_text(entry->node, "kind", load_kind_word(&plan->ruleset->kinds[kind]));
	return plan_commit(plan, "%s: kind %s.", entry_name(entry),
			   kind_phrase(&plan->ruleset->kinds[kind]).text);
}

/* Nothing can start in a feature that is not on the table. */
static void tick(struct plan *plan, const struct outline_entry *feature, bool ticked)
{
	if (!ticked)
		plan_follow_piece(plan, feature->piece, NULL);
	feature_tick(feature->node, ticked);
}

bool edit_toggle_feature(struct plan *plan, int index)
{
	const struct outline_entry *feature = &plan->parts[PART_TERRAIN].entries[index];
	bool ticked = !feature_is_ticked(feature->node);

	tick(plan, feature, ticked);
	return plan_commit(plan, "%s is %s the table.", entry_name(feature), ticked ? "on" : "off");
}

bool edit_toggle_all_features(struct plan *plan)
{
	const struct outline *terrain = &plan->parts[PART_TERRAIN];
	bool all = plan_count_ticked(plan) == terrain->count;

	for (int i = 0; i < terrain->count; i++)
		tick(plan, &terrain->entries[i], !all);
	return plan_commit(plan, "%s is ticked.", all ? "Nothing" : "Everything");
}
