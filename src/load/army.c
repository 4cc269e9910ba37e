#include "army.h"

#include <string.h>

#include "adjutant/memory.h"
#include "history.h"
#include "leaders.h"
#include "pieces.h"
#include "rules.h"

/* A list for another game gets one error, instead of one for each of its keys. */
static bool is_for_this_game(const struct loader *loader, const struct source *source)
{
	const struct node *value = node_find(source->root, "rules");
	const struct ruleset *playing = loader->game.setup->ruleset;
	const struct ruleset *named = value ? rules_game_named(source, value) : NULL;

	if (!named || named == playing)
		return true;
	source_error(source, value->at,
		     "this is for %s, but the scenario is for %s; give the scenario 'rules: %s', "
		     "or choose another list",
		     named->title, playing->title, named->name);
	return false;
}

static void read_supports(const struct loader *opening, const struct source *source, int force)
{
	const struct setup *setup = opening->game.setup;
	struct state *supports = setup->supports;
	struct loader loader;

	/* The sides and platoons are copied in, so that a support's `finish` can see their fields.
	 */
	FOR_PIECES (owner, &opening->game, 0, TRAIT_SIDE | TRAIT_PLATOON) {
		supports->pieces[owner->ref] = *owner;
		supports->piece_end = larger_of(supports->piece_end, owner->ref + 1);
	}
	state_trim(supports);
	memcpy(supports->data, setup->opening->data, sizeof(supports->data));
	loader_begin(&loader, setup, supports);
	loader.alone = opening->alone;
	pieces_read(&loader, source, node_find(source->root, "supports"), LISTED_IN_SUPPORTS,
		    force);
	loader_end(&loader);
}

void army_read(struct loader *loader, const struct source *source, int force)
{
	struct piece *piece = piece_at(&loader->game, force);
	const struct field *fields = piece_kind(&loader->game, piece)->fields;
	struct mapping mapping = {source,
				  source->root,
				  "an army",
				  {{"army", "rules", "note", "leaders", "units", "supports"}}};
	struct phrase title = force_name(&loader->game, force);

	if (!value_is_map(source, source->root, "an army") || !is_for_this_game(loader, source))
		return;
	mapping_allow_fields(&mapping, fields, FIELD_IN_ARMY);
	/* The set-up is still being built, though a game sees it as fixed. */
	rules_read_army_rows((struct rulebook *)&loader->game.setup->rulebook, &mapping);
	history_allow_keys(loader, &mapping);
	mapping_check_keys(&mapping);
	/* An army written inside a scenario needs no name, since its side has one. */
	const struct node *name = mapping.map->key ? node_find(mapping.map, "army")
						   : mapping_require(&mapping, "army");

	if (name)
		value_wording(source, name, "the army's name", &title);
	loader_read_fields(loader, &mapping, fields, FIELD_IN_ARMY, piece->data);
	loader_read_price(loader, &mapping, piece);
	loader_read_note(&mapping, piece);
	pieces_read(loader, source, node_find(source->root, "leaders"), LISTED_IN_LEADERS, force);
	pieces_read(loader, source, node_find(source->root, "units"), LISTED_IN_UNITS, force);
	FOR_PIECES (leader, &loader->game, force, TRAIT_LEADER)
		if (leader->parent == force && !loader->full)
			leader_attach(loader, source, leader,
				      node_find(loader->written[leader->ref], "with"), force);
	FOR_PIECES (unit, &loader->game, force, TRAIT_ON_TABLE)
		loader->own_units[force] += unit->parent == force;
	history_read(loader, source, force, title.text);
	read_supports(loader, source, force);
	text_copy((char *)loader->game.setup->list_names[force], NAME_SIZE, title.text);
}

void terrain_read(struct loader *loader, const struct source *source)
{
	const struct mapping set = {source, source->root, "a terrain set", {{"terrain", "rules"}}};
	const struct node *list = source->root;

	/* Inside a scenario, the list of features may be given without a `terrain` key. */
	if (node_find(source->root, "terrain")) {
		if (!is_for_this_game(loader, source))
			return;
		mapping_check_keys(&set);
		list = node_find(source->root, "terrain");
	}
	pieces_read(loader, source, list, LISTED_IN_TERRAIN, 0);
}
