#include "scenario.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/games.h"
#include "adjutant/load_tree.h"
#include "adjutant/memory.h"
#include "army.h"
#include "open.h"
#include "pieces.h"
#include "rules.h"
#include "sides.h"

static struct setup *read_rules(const struct source *scenario)
{
	const struct node *value = node_find(scenario->root, "rules");
	struct setup *setup =
		rules_setup_named(value ? value->text : ruleset_at(0)->name, scenario->problems);
	struct source source;

	if (setup || !value)
		return setup;
	if (source_follow(&source, scenario, value, FILE_RULES))
		setup = rules_setup_from(&source);
	source_close(&source);
	return setup;
}

static void read_briefing(struct setup *setup, const struct source *source)
{
	const struct node *value = node_find(source->root, "briefing");

	if (!value)
		return;
	size_t length = strlen(value->text);

	while (length > 0 && strchr(" \n", value->text[length - 1]))
		length--;
	if (value->type != NODE_TEXT)
		source_error(source, value->at,
			     "the briefing must be text; write 'briefing: |', and indent the text "
			     "on the lines below");
	else if (length > BRIEFING_MAX_BYTES)
		source_error(source, value->at, "the briefing is longer than %d bytes; shorten it",
			     BRIEFING_MAX_BYTES);
	value_warn_if_cut(source, value, "the briefing");
	free(setup->briefing);
	setup->briefing = memory_copy_bytes(value->text, length);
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
	read_briefing(setup, source);
	rules_read_settings(&setup->rulebook, source);
	read_position(setup, &mapping);
	return setup;
}

/* Reads the scenario if the source was opened, and closes the source. */
static struct setup *load_opened(struct source *source, bool opened)
{
	struct setup *setup = NULL;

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

	return load_opened(&opened, source_open(&opened, source, problems));
}

struct setup *load_scenario_text(const char *file, const char *bytes, size_t length,
				 struct problems *problems)
{
	struct source source;

	return load_opened(&source, source_open_text(&source, file, bytes, length, problems));
}
