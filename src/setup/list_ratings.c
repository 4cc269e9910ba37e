#include "adjutant/list_ratings.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/load_tree.h"
#include "adjutant/record.h"
#include "plan_private.h"

static bool book_gives(const struct plan *plan, const struct rating_row *row,
		       const struct field *field, int value)
{
	const struct rulebook *book = &plan->setup->rulebook;

	for (const struct rating *given = book->ratings; given < book->ratings + book->rating_count;
	     given++)
		if (given->value == value && strcmp(given->field, field->name) == 0 &&
		    text_same_name(given->piece, row->name))
			return true;
	return false;
}

/* Returns whether the piece takes any of the ratings. */
static bool fill_row(const struct plan *plan, const struct game *game, const struct piece *piece,
		     const struct rating_fields *columns, struct rating_row *row)
{
	struct record_fields all;
	bool takes_any = false;

	fields_of_piece(piece_kind(game, piece), &all);
	for (int i = 0; i < columns->count; i++) {
		const struct field *field = field_find(all.fields, columns->items[i].name);
		struct rating_cell *cell = &row->cells[i];

		if (!field || (field->offset == offsetof(struct piece, cost) &&
			       (!row->is_support || piece != piece_unit(game, piece))))
			continue;
		takes_any = true;
		cell->value = field_get(field, piece);
		if (cell->value == 0)
			cell->source = RATING_UNKNOWN;
		else
			cell->source = book_gives(plan, row, field, cell->value) ? RATING_FROM_BOOK
										 : RATING_FROM_LIST;
	}
	return takes_any;
}

static void add_rows(const struct plan *plan, const struct game *game, int force,
		     struct list_ratings *grid)
{
	FOR_PIECES (piece, game, force, TRAIT_ON_TABLE) {
		struct rating_row row = {.is_support = game->state == plan->setup->supports};
		bool is_new = true;

		text_copy(row.name, sizeof(row.name), figure_piece_name(game, piece).text);
		for (int i = 0; i < grid->count && is_new; i++)
			is_new = strcmp(grid->rows[i].name, row.name) != 0;
		if (!is_new || !fill_row(plan, game, piece, &grid->columns, &row))
			continue;
		grid->rows = memory_grow(grid->rows, &grid->capacity, grid->count, sizeof(row));
		grid->rows[grid->count++] = row;
	}
}

void list_ratings_gather(const struct plan *plan, int force, struct list_ratings *grid)
{
	const struct game supports = {.setup = plan->setup, .state = plan->setup->supports};

	grid->count = 0;
	figure_rating_fields(plan->ruleset, &grid->columns);
	add_rows(plan, &supports, force, grid);
	add_rows(plan, &plan->game, force, grid);
}

void list_ratings_free(struct list_ratings *grid)
{
	free(grid->rows);
	*grid = (struct list_ratings){0};
}

/* Every kind of piece has a cost, so that is the first column. */
bool list_ratings_lack_costs(const struct list_ratings *grid)
{
	for (int i = 0; i < grid->count; i++)
		if (grid->rows[i].cells[0].source == RATING_UNKNOWN)
			return true;
	return false;
}

static void remove_if_empty(struct node *parent, struct node *map)
{
	if (map->count == 0)
		node_remove(parent, map);
}

bool list_ratings_put(struct plan *plan, int force, const struct rating_row *row, int column,
		      const char *text)
{
	struct rating_fields columns;
	struct phrase error;
	int value = 0;

	figure_rating_fields(plan->ruleset, &columns);
	const struct field *field = &columns.items[column];
	struct phrase label = field_label(field);

	if (row->cells[column].source == RATING_FROM_LIST && text_to_number(text, &value) &&
	    value == row->cells[column].value)
		return true;
	if (row->cells[column].source == RATING_FROM_LIST)
		return plan_refuse(plan,
				   "The list itself gives the %s of %s, so change it in the army.",
				   label.text, row->name);
	if (*text && !load_number(label.text, text, 1, field_most_asked(field), &value, &error))
		return plan_refuse(plan, "%s.", phrase_heading(error.text).text);
	struct node *book = plan_open_book(plan);
	struct node *lists = node_map_under(book, "ratings");
	struct node *list = node_map_under(lists, figure_list_name(&plan->game, force).text);
	struct node *piece = node_map_under(list, row->name);

	if (*text)
		node_set_text(piece, field->name, phrase_format("%d", value).text);
	else
		node_remove_key(piece, field->name);
	remove_if_empty(list, piece);
	remove_if_empty(lists, list);
	remove_if_empty(book, lists);
	return *text ? plan_commit(plan, "%s: %s %d.", row->name, label.text, value)
		     : plan_commit(plan, "%s: its %s is taken out.", row->name, label.text);
}
