/* Army lists and terrain sets. */
#include <string.h>

#include "adjutant/memory.h"
#include "loader.h"

/* A list for another game is refused whole: each of its keys would be a mistake. */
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

/* The supports' state has the sides too, so that a kind's `finish` can see their fields. */
static void copy_sides(const struct state *from, struct state *to)
{
	to->piece_end = larger_of(to->piece_end, SECOND_SIDE + 1);
	to->pieces[FIRST_SIDE] = from->pieces[FIRST_SIDE];
	to->pieces[SECOND_SIDE] = from->pieces[SECOND_SIDE];
	memcpy(to->data, from->data, sizeof(to->data));
}

static void read_supports(const struct loader *opening, const struct source *source, int side)
{
	const struct setup *setup = opening->game.setup;
	struct loader loader;

	copy_sides(setup->opening, setup->supports);
	loader_begin(&loader, setup, setup->supports);
	loader.alone = opening->alone;
	pieces_read(&loader, source, node_find(source->root, "supports"), LISTED_IN_SUPPORTS, side);
	loader_end(&loader);
}

static void read_forces(struct loader *loader, const struct source *source, int side)
{
	pieces_read(loader, source, node_find(source->root, "leaders"), LISTED_IN_LEADERS, side);
	pieces_read(loader, source, node_find(source->root, "units"), LISTED_IN_UNITS, side);
	FOR_PIECES (leader, &loader->game, side, TRAIT_LEADER)
		if (leader->parent == side && !loader->full)
			leader_attach(loader, source, leader,
				      node_find(loader->written[leader->ref], "with"), side);
}

void army_read(struct loader *loader, const struct source *source, int side)
{
	struct piece *piece = piece_at(&loader->game, side);
	const struct field *fields = piece_kind(&loader->game, piece)->fields;
	struct form form = {source, source->root, phrase_format("an army")};
	struct phrase title;

	if (!value_is_map(source, source->root, "an army") || !is_for_this_game(loader, source))
		return;
	form.keys = (struct words){{"army", "rules", "leaders", "units", "supports"}, 5};
	fields_list(fields, FIELD_IN_ARMY, &form.keys);
	keys_check(source, form.map, form.what.text, &form.keys);
	/* In place, its side's name will do. */
	const struct node *name =
		form.map->key ? node_find(form.map, "army") : form_require(&form, "army");

	if (name)
		value_wording(source, name, "the army's name", &title);
	form_read_fields(&form, loader, fields, FIELD_IN_ARMY, piece_data(piece));
	read_forces(loader, source, side);
	read_supports(loader, source, side);
}

void terrain_read(struct loader *loader, const struct source *source)
{
	const struct words keys = {{"terrain", "rules"}, 2};
	const struct node *list = source->root;

	/* In place, a map without `terrain` is one feature that lacks its dash. */
	if (node_find(source->root, "terrain")) {
		if (!is_for_this_game(loader, source))
			return;
		keys_check(source, source->root, "a terrain set", &keys);
		list = node_find(source->root, "terrain");
	}
	pieces_read(loader, source, list, LISTED_IN_TERRAIN, 0);
}
