#include "adjutant/unload.h"

#include "adjutant/figures.h"
#include "adjutant/load_tree.h"
#include "adjutant/picks.h"
#include "adjutant/prices.h"
#include "adjutant/record.h"

static bool is_worth_writing(const struct field *field, const void *record)
{
	if (field->type == FIELD_TEXT)
		return *((const char *)record + field->offset);
	/* That is a price, which unload_price writes. */
	if ((field->use & FIELD_RATING) && (field->use & FIELD_IN_ARMY))
		return false;
	return (field->use & (FIELD_REQUIRED | FIELD_SPELT_OUT | FIELD_IN_ARMY)) ||
	       field_get(field, record) != field->initial;
}

void unload_fields(struct node *map, const struct game *game, const struct field *fields,
		   unsigned use, const void *record)
{
	for (const struct field *field = fields; field && field->name; field++) {
		bool is_refused =
			game->state == game->setup->supports && !load_field_suits_support(field);

		if ((field->use & use) && !is_refused && is_worth_writing(field, record))
			node_set_text(map, field->name, field_phrase(game, field, record).text);
	}
}

/* A price that came by edition stays so, since the list may yet be played in the other. */
void unload_price(struct node *map, const struct game *game, const struct piece *piece)
{
	const struct field *field = price_field(game, piece);
	bool has_editions = false;

	if (!field)
		return;
	int held = *price_held(game, piece);

	for (int edition = 0; edition < PRICE_EDITIONS; edition++)
		has_editions |= piece->prices[edition] != 0;
	if (held && !has_editions)
		node_set_text(map, field->name, price_phrase(game, piece).text);
	for (int edition = 0; has_editions && edition < PRICE_EDITIONS; edition++) {
		int price = held && edition == price_edition_in_force(game)
				    ? held
				    : piece->prices[edition];

		if (price)
			node_set_text(node_map_under(map, field->name), price_keys[edition],
				      phrase_format("%d", price - field->bias).text);
	}
}

/* A unit's own leader is with its first team unless the list says otherwise. */
static void add_with(struct node *item, const struct game *game, const struct piece *leader)
{
	const struct piece *troops = piece_at(game, leader->with);
	const struct piece *unit = piece_unit(game, leader);

	if (!troops || troops == piece_next(game, NULL, unit->ref, TRAIT_TROOPS))
		return;
	const struct piece *above = piece_at(game, troops->parent);

	if (unit == leader && above == piece_unit(game, troops))
		node_set_text(item, "with", phrase_format("%s/%s", above->name, troops->name).text);
	else
		node_set_text(item, "with", troops->name);
}

static void add_members(struct node *item, const struct game *game, const struct piece *unit)
{
	unload_pieces(item, "leader", game, unit->ref, LISTED_AS_LEADER);
	const struct node *leaders = node_find(item, "leader");

	if (leaders && leaders->count == 1)
		node_set(item, "leader", node_copy(leaders->items[0]));
	unload_pieces(item, "teams", game, unit->ref, LISTED_IN_TEAMS);
	unload_pieces(item, "items", game, unit->ref, LISTED_IN_ITEMS);
}

static bool needs_kind(const struct game *game, const struct piece *piece, const struct node *item,
		       enum listing listing)
{
	struct node *bare = node_copy(item);

	node_remove_key(bare, "kind");
	bool is_needed = load_piece_kind(game->setup->ruleset, bare, listing) != piece->kind;

	node_free(bare);
	return is_needed;
}

/* The piece has been played as it is, so the loader need not ask whether that was meant. */
static void settle_mistakes(struct node *item, const struct game *game, const struct piece *piece)
{
	const struct kind *kind = piece_kind(game, piece);

	for (const struct likely_mistake *mistake = kind->likely_mistakes; mistake && mistake->find;
	     mistake++) {
		if (!mistake->settled_by || !*load_find_mistake(mistake, game, piece, item).text)
			continue;
		const struct field *field = field_find(kind->fields, mistake->settled_by);

		node_set_text(item, mistake->settled_by,
			      field ? field_phrase(game, field, piece->data).text
				    : load_kind_word(kind));
	}
}

static struct node *piece_tree(const struct game *game, const struct piece *piece,
			       enum listing listing)
{
	const struct kind *kind = piece_kind(game, piece);
	struct node *item = node_new_map();

	/* The kind is put in its place now, and taken out below if it goes without saying. */
	node_set_text(item, "name", piece->name);
	node_set_text(item, "kind", load_kind_word(kind));
	unload_fields(item, game, kind->fields, FIELD_IN_FILE, piece->data);
	add_with(item, game, piece);
	unload_price(item, game, piece);
	if (*piece->note)
		node_set_text(item, "note", piece->note);
	add_members(item, game, piece);
	if (!needs_kind(game, piece, item, listing))
		node_remove_key(item, "kind");
	settle_mistakes(item, game, piece);
	if (item->count > 1)
		return item;
	node_free(item);
	return node_new_text(piece->name);
}

void unload_pieces(struct node *map, const char *key, const struct game *game, int parent,
		   enum listing listing)
{
	struct node *list = NULL;

	FOR_PIECES (piece, game, parent, TRAIT_ON_TABLE) {
		if (piece->parent != parent || !(piece_kind(game, piece)->listed & listing))
			continue;
		if (!list)
			list = node_set(map, key, node_new_list());
		node_add(list, piece_tree(game, piece, listing));
	}
}

static struct node *row_tree(const struct rule *rule)
{
	if (rule->count == 1 && rule->spec->type != RULE_WORDS)
		return node_new_text(rule_value_phrase(rule, 0).text);
	struct node *list = node_new_list();

	for (int i = 0; i < rule->count; i++)
		node_add(list, node_new_text(rule_value_phrase(rule, i).text));
	return list;
}

void unload_rule(struct node *file, const struct rule *rule)
{
	if (*rule->row)
		node_set(node_map_under(file, rule->spec->name), rule->row, row_tree(rule));
	else
		node_set(file, rule->spec->name, row_tree(rule));
}

static void unload_rating(struct node *file, const char *heading, const char *piece,
			  const struct field *field, int held)
{
	struct node *list = node_map_under(node_map_under(file, "ratings"), heading);

	node_set_text(*piece ? node_map_under(list, piece) : list, field->name,
		      phrase_format("%d", held - field->bias).text);
}

static void unload_secret_costs(struct node *file, const struct game *game, int force)
{
	if (!*picks_of(game, force)->costs)
		return;
	FOR_SUPPORTS (support, game, force) {
		struct phrase name = support_book_name(game, support);
		int cost = support_secret_cost(game, support);

		if (cost)
			unload_rating(file,
				      figure_rating_heading(game, force, "cost", name.text).text,
				      name.text, piece_cost_field, cost);
	}
}

struct node *unload_looked_up(const struct game *game)
{
	const struct rulebook *book = &game->setup->rulebook;
	struct node *file = node_new_map();

	FOR_EACH (rule, book->rules, book->rule_count)
		if (!rule_is_in_doubt(rule) && rule_is_for_players(game, rule))
			unload_rule(file, rule);
	FOR_PIECES (force, game, 0, TRAIT_FORCE) {
		struct phrase list = figure_list_name(game, force->ref);

		FOR_EACH (rating, book->ratings, book->rating_count)
			if (rating->is_from_book && figure_heading_suits(rating->list, list.text))
				unload_rating(file, rating->list, rating->piece,
					      figure_rating_field(book->ruleset, rating->field),
					      rating->value);
		unload_secret_costs(file, game, force->ref);
	}
	for (int slot = 1; slot < game->state->looked_up_end; slot++) {
		const struct looked_up *figure = &game->state->looked_up[slot];

		if (figure->force) {
			unload_rating(
				file,
				figure_rating_heading(game, figure->force, figure->key, figure->row)
					.text,
				figure->row, figure_rating_field(book->ruleset, figure->key),
				looked_up_value(figure, 0));
			continue;
		}
		struct rule rule = figure_as_rule(game, figure);

		unload_rule(file, &rule);
	}
	return file;
}

static bool uses_word(const struct game *game, int force, int word)
{
	FOR_PIECES (piece, game, force, TRAIT_ON_TABLE)
		for (const struct field *field = piece_kind(game, piece)->fields;
		     field && field->name; field++)
			if ((field->use & FIELD_OPEN) && field_get(field, piece->data) == word)
				return true;
	return false;
}

void unload_army_rows(struct node *list, const struct game *as_listed, int force)
{
	const struct rulebook *book = &as_listed->setup->rulebook;
	const struct game supports = {.setup = as_listed->setup,
				      .state = as_listed->setup->supports};
	struct problems problems = {0};
	struct rulebook built_in;

	rulebook_begin(&built_in, book->ruleset);
	load_builtin_rules(&built_in, &problems);
	FOR_EACH (rule, book->rules, book->rule_count) {
		if (rule->spec->more_rows == NO_MORE_ROWS || rule->spec->more_rows == ROWS_NAMED ||
		    text_find_word(rule->row, (const char *const *)built_in.open_words) >= 0)
			continue;
		int word = text_find_word(rule->row, (const char *const *)book->open_words);

		if (uses_word(as_listed, force, word) || uses_word(&supports, force, word))
			unload_rule(list, rule);
	}
	rulebook_free(&built_in);
	problems_free(&problems);
}
