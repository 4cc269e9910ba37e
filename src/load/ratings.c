#include "ratings.h"

#include <string.h>

#include "adjutant/figures.h"
#include "adjutant/load_tree.h"

static void read_rating(struct rulebook *book, const struct source *source,
			const struct field *field, const struct node *value, const char *list,
			const char *piece)
{
	struct rating rating = {.field = field->name};

	if (!value || !value_number(source, value, field->name, field->bias ? field->least : 1,
				    field->most, &rating.value))
		return;
	rating.value += field->bias;
	text_copy(rating.list, sizeof(rating.list), list);
	text_copy(rating.piece, sizeof(rating.piece), piece);
	rulebook_add_rating(book, &rating);
}

static void read_piece(struct rulebook *book, const struct source *source, const struct node *list,
		       const struct node *piece)
{
	struct mapping mapping = {source, piece, "a piece's ratings"};
	const struct field *own = figure_list_rating(book->ruleset);
	struct rating_fields all;

	if (own && text_same_name(piece->key, own->name) && !node_is_blank(piece)) {
		read_rating(book, source, own, piece, list->key, "");
		return;
	}
	if (node_is_blank(piece) || !value_is_map(source, piece, piece->key))
		return;
	figure_rating_fields(book->ruleset, &all);
	for (int i = 0; i < all.count; i++)
		words_add(&mapping.keys, all.items[i].name);
	mapping_check_keys(&mapping);
	FOR_EACH (field, all.items, all.count)
		read_rating(book, source, field, node_find(piece, field->name), list->key,
			    piece->key);
}

void ratings_read(struct rulebook *book, const struct source *source)
{
	const struct node *lists = node_find(source->root, "ratings");

	if (!lists || node_is_blank(lists) || !value_is_map(source, lists, "ratings"))
		return;
	for (int i = 0; i < lists->count; i++) {
		const struct node *list = lists->items[i];

		if (node_is_blank(list) || !value_is_map(source, list, list->key))
			continue;
		for (int j = 0; j < list->count && !source_is_swamped(source); j++)
			read_piece(book, source, list, list->items[j]);
	}
}

/* A piece that is in no list may yet be added in play, so its rating waits in the position. */
static void apply(struct game *opening, int force, const struct rating *rating)
{
	const struct game supports = {.setup = opening->setup, .state = opening->setup->supports};
	struct looked_up figure = {.force = force};
	bool is_cost = strcmp(rating->field, "cost") == 0;

	text_copy(figure.key, sizeof(figure.key), rating->field);
	text_copy(figure.row, sizeof(figure.row), rating->piece);
	text_copy(figure.values, sizeof(figure.values), phrase_format("%d", rating->value).text);
	bool is_listed = figure_rate_pieces(&supports, &figure);

	if (!is_cost && !figure_rate_pieces(opening, &figure) && !is_listed &&
	    opening->state->looked_up_end < STATE_MAX_LOOKED_UP / 2 &&
	    !state_looked_up(opening->state, force, figure.key, figure.row))
		figure_put(opening, force, figure.key, figure.row, figure.values);
}

void ratings_apply(struct game *opening, int force)
{
	const struct rulebook *book = &opening->setup->rulebook;
	struct phrase list = figure_list_name(opening, force);

	FOR_EACH (rating, book->ratings, book->rating_count)
		if (figure_heading_suits(rating->list, list.text) &&
		    rating == figure_opening_rating(opening, force, rating->field, rating->piece))
			apply(opening, force, rating);
}
