#include "scenario.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/games.h"
#include "adjutant/load_tree.h"
#include "adjutant/memory.h"
#include "army.h"
#include "loader.h"
#include "mission.h"
#include "open.h"
#include "pieces.h"
#include "ratings.h"
#include "rules.h"

enum { SIDE_COUNT = 2 };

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

/* Adds the sides and platoons by name before anything else is read, since anything may refer to
 * them. */
static bool sides_add(struct loader *loader, const struct mapping *scenario)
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
	mapping_allow_fields(&mapping, fields, FIELD_IN_FILE | FIELD_IN_ARMY);
	if (is_side && load_platoon_kind(loader->game.setup->ruleset))
		words_add(&mapping.keys, "platoons");
	mapping_check_keys(&mapping);
	mapping_require(&mapping, "name");
	loader_read_fields(loader, &mapping, fields, FIELD_IN_FILE, force->data);
	bool has_army = read_army(loader, &mapping, force->ref, list);

	loader_read_price(loader, &mapping, force);
	ratings_apply(&loader->game, force->ref);
	if (has_army)
		add_supports(loader, &mapping, force->ref);
	/* These replace what the list says, so that a built-in one can be played as elite. */
	loader_read_fields(loader, &mapping, fields, FIELD_IN_ARMY, force->data);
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
			     FIELD_IN_FILE | FIELD_IN_ARMY);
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

static void side_read(struct loader *loader, const struct source *source, int side)
{
	struct open_list list = {0};

	if (side_has_platoons(&loader->game, side))
		check_side_of_platoons(loader, source, side);
	FOR_PIECES (force, &loader->game, side, TRAIT_FORCE)
		read_force(loader, source, force, &list);
	source_close(&list.source);
}

static struct setup *read_rules(const struct source *scenario)
{
	const struct node *value = node_find(scenario->root, "rules");
	struct setup *setup =
		rules_setup_named(value ? value->text : ruleset_at(0)->name, scenario->problems);
	struct source source;

	if (setup)
		rules_read_book(&setup->rulebook, scenario, NULL);
	if (setup || !value)
		return setup;
	if (source_follow(&source, scenario, value, FILE_RULES)) {
		source.books = scenario->books;
		setup = rules_setup_from(&source);
	}
	source_close(&source);
	return setup;
}

static void read_attacker(struct loader *loader, const struct source *source)
{
	const struct node *values[SIDE_COUNT];
	bool attacks[SIDE_COUNT] = {false, false};
	bool said[SIDE_COUNT];

	for (int i = 0; i < SIDE_COUNT; i++) {
		values[i] = node_find(loader->written[FIRST_SIDE + i], "attacker");
		said[i] = values[i] && value_flag(source, values[i], "attacker", &attacks[i]);
	}
	if (said[0] && said[1] && attacks[0] == attacks[1])
		source_error(source, values[1]->at, "%s; give 'attacker: true' to exactly one",
			     attacks[0] ? "both sides are the attacker"
					: "neither side is the attacker");
	bool second = attacks[1] || (said[0] && !attacks[0]);

	loader->game.state->attacker = second ? SECOND_SIDE : FIRST_SIDE;
}

static void read_first(struct loader *loader, const struct source *source)
{
	const struct node *value = node_find(source->root, "first");
	const char *const names[] = {
		side_name(&loader->game, FIRST_SIDE),
		side_name(&loader->game, SECOND_SIDE),
		NULL,
	};
	int index;

	if (value && value_word(source, value, "first", names, &index))
		loader->game.state->first = FIRST_SIDE + index;
}

static void read_terrain(struct loader *loader, const struct source *scenario)
{
	const struct node *value = node_find(scenario->root, "terrain");
	struct source source;

	if (!value || node_is_blank(value))
		return;
	if (source_follow(&source, scenario, value, FILE_TERRAIN))
		terrain_read(loader, &source);
	source_close(&source);
}

static void read_position(struct setup *setup, const struct mapping *mapping)
{
	const struct source *source = mapping->source;
	struct loader loader;

	loader_begin(&loader, setup, setup->opening);
	if (sides_add(&loader, mapping)) {
		read_attacker(&loader, source);
		read_first(&loader, source);
		loader_read_fields(&loader, mapping, setup->ruleset->fields, FIELD_IN_FILE,
				   setup->opening->data);
		read_terrain(&loader, source);
		side_read(&loader, source, FIRST_SIDE);
		side_read(&loader, source, SECOND_SIDE);
		as_listed_keep(setup, loader.own_units);
		if (source->problems->errors == source->errors_before && !game_open(&loader.game))
			loader_report_refusal(&loader, source, source->root->at);
	}
	loader_end(&loader);
}

struct setup *scenario_read(const struct source *source)
{
	struct mapping mapping = {source,
				  source->root,
				  "a scenario",
				  {{"scenario", "briefing", "rules", "terrain", "sides", "first"}}};
	struct setup *setup = read_rules(source);

	if (!setup)
		return NULL;
	missions_allow_keys(setup->ruleset, &mapping);
	mapping_allow_fields(&mapping, setup->ruleset->fields, FIELD_IN_FILE);
	for (const struct rule_spec *spec = setup->ruleset->rules; spec && spec->name; spec++)
		if (spec->type != RULE_TABLE)
			words_add(&mapping.keys, spec->name);
	mapping_check_keys(&mapping);
	const struct node *name = mapping_require(&mapping, "scenario");
	struct phrase title;

	if (name && value_wording(source, name, "the scenario's name", &title)) {
		free(setup->title);
		setup->title = memory_copy_text(title.text);
	}
	source_read_briefing(source, &setup->briefing);
	missions_read(setup, source);
	rules_read_settings(&setup->rulebook, source);
	read_position(setup, &mapping);
	return setup;
}

/* Reads the scenario if the source was opened, and closes the source. */
static struct setup *load_opened(struct source *source, bool opened, const struct node *books)
{
	struct setup *setup = NULL;

	source->books = books;
	if (opened && source_is(source, FILE_SCENARIO))
		setup = scenario_read(source);
	if (setup && source->problems->errors > source->errors_before) {
		setup_free(setup);
		setup = NULL;
	}
	source_close(source);
	return setup;
}

struct setup *load_scenario(const char *source, struct problems *problems)
{
	struct source opened;

	return load_opened(&opened, source_open(&opened, source, problems), NULL);
}

struct setup *load_scenario_text(const char *file, const char *bytes, size_t length,
				 struct problems *problems)
{
	struct source source;

	return load_opened(&source, source_open_text(&source, file, bytes, length, problems), NULL);
}

struct setup *load_scenario_with_books(const char *source, const struct node *books,
				       struct problems *problems)
{
	int count = problems->count;
	int errors = problems->errors;
	struct source opened;
	struct setup *setup = load_opened(&opened, source_open(&opened, source, problems), books);

	if (setup)
		return setup;
	struct phrase clash = phrase_format("%s", problems_first_error(problems));

	problems_roll_back(problems, count, errors);
	setup = load_scenario(source, problems);
	if (setup)
		problems_warn(problems, (struct location){"Your book"},
			      "this game goes without it, as the two do not fit together: %s",
			      clash.text);
	return setup;
}

struct setup *load_text_with_books(const char *file, const struct buffer *text,
				   const struct node *books, struct problems *problems)
{
	struct source source;

	return load_opened(
		&source, source_open_text(&source, file, buffer_text(text), text->length, problems),
		books);
}
