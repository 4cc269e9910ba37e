#include "adjutant/list_ratings.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/load_tree.h"
#include "adjutant/prices.h"
#include "adjutant/record.h"
#include "plan_private.h"

/* `field` is one of the whole piece's, as fields_of_piece gives them. */
static struct rating_cell cell_of(const struct game *game, const struct piece *piece,
				  const struct field *field)
{
	int held = field_get(field, piece);
	int offered = price_offered(game, piece, field->name);
	struct rating_cell cell = {RATING_FROM_LIST, held - field->bias};

	if (offered)
		return (struct rating_cell){RATING_UNCHECKED, offered - field->bias};
	if (!held)
		return (struct rating_cell){RATING_UNKNOWN};
	const struct rating *given = figure_opening_rating(
		game, piece_force(game, piece), field->name, figure_piece_name(game, piece).text);

	if (given && given->value == held)
		cell.source = RATING_FROM_BOOK;
	else if (held == price_listed(game, piece, field->name))
		cell.source = RATING_FROM_EDITION;
	return cell;
}

/* Returns whether the piece takes any of the ratings. */
static bool fill_row(const struct game *game, const struct piece *piece,
		     const struct rating_fields *columns, struct rating_row *row)
{
	struct record_fields all;
	bool takes_any = false;

	fields_of_piece(piece_kind(game, piece), &all);
	for (int i = 0; i < columns->count; i++) {
		const struct field *field = field_find(all.fields, columns->items[i].name);

		if (!field || (field->offset == offsetof(struct piece, cost) &&
			       (!row->is_support || piece != piece_unit(game, piece))))
			continue;
		takes_any = true;
		row->cells[i] = cell_of(game, piece, field);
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
		if (!is_new || !fill_row(game, piece, &grid->columns, &row))
			continue;
		grid->rows = memory_grow(grid->rows, &grid->capacity, grid->count, sizeof(row));
		grid->rows[grid->count++] = row;
	}
}

static void add_whole_list(const struct game *game, int force, struct list_ratings *grid)
{
	const struct field *own = figure_list_rating(game->setup->ruleset);
	const struct piece *piece = piece_at(game, force);
	struct rating_row row = {.is_whole_list = true};
	struct record_fields all;

	if (!own)
		return;
	fields_of_piece(piece_kind(game, piece), &all);
	text_copy(row.name, sizeof(row.name), field_label(own).text);
	row.cells[0] = cell_of(game, piece, field_find(all.fields, own->name));
	grid->rows = memory_grow(grid->rows, &grid->capacity, grid->count, sizeof(row));
	grid->rows[grid->count++] = row;
}

void list_ratings_gather(const struct plan *plan, int force, struct list_ratings *grid)
{
	const struct game supports = {.setup = plan->setup, .state = plan->setup->supports};

	grid->count = 0;
	figure_rating_fields(plan->ruleset, &grid->columns);
	add_whole_list(&plan->game, force, grid);
	add_rows(plan, &supports, force, grid);
	add_rows(plan, &plan->game, force, grid);
}

void list_ratings_free(struct list_ratings *grid)
{
	free(grid->rows);
	*grid = (struct list_ratings){0};
}

/* Every kind of piece has a cost, so that is the first column. */
enum edition list_ratings_standing(const struct list_ratings *grid)
{
	enum edition standing = EDITION_CURRENT;

	for (int i = 0; i < grid->count; i++) {
		if (grid->rows[i].cells[0].source == RATING_UNKNOWN)
			return EDITION_MISSING;
		if (grid->rows[i].cells[0].source == RATING_UNCHECKED)
			standing = EDITION_UNCHECKED;
	}
	return standing;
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
	const struct field *field =
		row->is_whole_list ? figure_list_rating(plan->ruleset) : &columns.items[column];
	struct phrase label = field_label(field);
	struct phrase title = figure_list_name(&plan->game, force);
	const char *name = row->is_whole_list ? title.text : row->name;

	if (row->cells[column].source == RATING_FROM_LIST && text_to_number(text, &value) &&
	    value == row->cells[column].value)
		return true;
	if (row->cells[column].source == RATING_FROM_LIST)
		return plan_refuse(plan,
				   "The list itself gives the %s of %s, so change it in the army.",
				   label.text, name);
	if (*text && !load_number(label.text, text, field->bias ? field->least : 1,
				  field_most_asked(field), &value, &error))
		return plan_refuse(plan, "%s.", phrase_heading(error.text).text);
	struct node *book = plan_open_book(plan);
	struct node *lists = node_map_under(book, "ratings");
	struct node *list = node_map_under(lists, title.text);
	struct node *piece = row->is_whole_list ? list : node_map_under(list, row->name);

	if (*text)
		node_set_text(piece, field->name, phrase_format("%d", value).text);
	else
		node_remove_key(piece, field->name);
	if (piece != list)
		remove_if_empty(list, piece);
	remove_if_empty(lists, list);
	remove_if_empty(book, lists);
	return *text ? plan_commit(plan, "%s: %s %d.", name, label.text, value)
		     : plan_commit(plan, "%s: its %s is taken out.", name, label.text);
}
