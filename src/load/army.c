#include "army.h"

#include <string.h>

#include "adjutant/games.h"
#include "adjutant/load_tree.h"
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

/* The built-in army that a list names in place of supports of its own; or NULL. */
static const struct builtin *army_shared_with(const struct node *army)
{
	const struct builtin *named = builtin_find(node_find_text(army, "supports"));

	return named && named->type == FILE_ARMY ? named : NULL;
}

/* The built-in army that has the supports written out, since the one named may share them too. */
static struct node *supports_holder(const struct builtin *named)
{
	struct problems none = {0};
	struct node *army = NULL;

	for (; named; named = army_shared_with(army)) {
		node_free(army);
		army = document_parse(named->name, named->text, strlen(named->text), &none);
	}
	problems_free(&none);
	return army;
}

void load_copy_shared_supports(struct node *army)
{
	struct node *holder = supports_holder(army_shared_with(army));
	const struct node *supports = holder ? node_find(holder, "supports") : NULL;

	if (holder)
		node_set(army, "supports", supports ? node_copy(supports) : node_new_list());
	node_free(holder);
}

/* Reports a name that is nearly a built-in army's. Any other text is a list that lacks its dash. */
static bool refuse_near_name(const struct source *source, const struct node *value)
{
	struct words names = {0};

	for (int i = 0; builtin_at(i); i++)
		if (builtin_at(i)->type == FILE_ARMY)
			words_add(&names, builtin_at(i)->name);
	struct phrase likely = text_likely_words(value->text, names.items);

	if (*likely.text)
		source_error(source, value->at,
			     "no army '%s' is built in, to share its supports; did you mean %s?",
			     phrase_excerpt(value->text).text, likely.text);
	return *likely.text;
}

static void read_shared_supports(struct loader *loader, const struct source *source,
				 const struct builtin *named, int force)
{
	struct node *holder = supports_holder(named);
	const struct source shared = {(char *)named->name, holder, .problems = source->problems};
	const struct node *rules = node_find(holder, "rules");
	const struct ruleset *its_game = rules ? rules_game_named(&shared, rules) : ruleset_at(0);

	if (its_game == loader->game.setup->ruleset)
		pieces_read(loader, &shared, node_find(holder, "supports"), LISTED_IN_SUPPORTS,
			    force);
	else
		source_error(source, node_find(source->root, "supports")->at,
			     "%s is for %s; name a list for %s, or write the supports out",
			     named->name, its_game->title, loader->game.setup->ruleset->title);
	node_free(holder);
}

static void read_supports(const struct loader *opening, const struct source *source, int force)
{
	const struct setup *setup = opening->game.setup;
	struct state *supports = setup->supports;
	const struct node *list = node_find(source->root, "supports");
	const struct builtin *shared = army_shared_with(source->root);
	struct loader loader;

	if (!shared && list && *list->text && refuse_near_name(source, list))
		return;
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
	if (shared)
		read_shared_supports(&loader, source, shared, force);
	else
		pieces_read(&loader, source, list, LISTED_IN_SUPPORTS, force);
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
