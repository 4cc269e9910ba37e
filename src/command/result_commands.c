/* `consult`: rolling on one of the result tables. */
#include "adjutant/consult.h"
#include "adjutant/piece.h"
#include "common_commands.h"
#include "value.h"

/* The table with this name, or else the only one whose name starts so. */
static const struct result_table *table_named(const struct game *game, const char *name)
{
	const struct rulebook *book = &game->setup->rulebook;
	const char *names[RESULTS_MAX_TABLES + 1] = {0};

	for (int i = 0; i < book->result_table_count; i++)
		names[i] = book->result_tables[i].name;
	int index = find_shortened(name, names);

	return index < 0 ? NULL : &book->result_tables[index];
}

static bool has_tables(const struct game *game)
{
	return game->setup->rulebook.result_table_count > 0;
}

/* The players' own tables come first, since the built-in ones have commands of their own. */
static void list_tables(const struct game *game, const struct args *args, struct choices *choices)
{
	const struct rulebook *book = &game->setup->rulebook;

	for (int own = 1; own >= 0; own--)
		for (int i = 0; i < book->result_table_count; i++) {
			const struct result_table *table = &book->result_tables[i];

			if ((table->edition == EDITION_HOUSE) == own)
				choices_add(choices, table->name, table->title,
					    dice_phrase(&table->dice).text);
		}
}

static bool consult(struct game *game, const struct args *args)
{
	const struct result_table *table = table_named(game, arg_text(args, "TABLE"));
	struct choices tables = {0};
	struct buffer names = {0};

	if (table)
		return results_consult(game, table, arg_piece(args, "PATH"));
	if (!has_tables(game))
		return game_refuse(game,
				   "this game has no result tables; house rules can add some");
	list_tables(game, args, &tables);
	for (int i = 0; i < tables.count; i++)
		buffer_list(&names, ", ", "%s", tables.items[i].text);
	game_refuse(game, "there is no table '%s'; the tables are %s",
		    phrase_excerpt(arg_text(args, "TABLE")).text, buffer_text(&names));
	choices_free(&tables);
	buffer_free(&names);
	return false;
}

static bool fits_table(const struct game *game, const struct args *args, const struct piece *piece)
{
	const struct result_table *table = table_named(game, arg_text(args, "TABLE"));

	return !table || !*results_misfit(game, table, piece).text;
}

static bool needs_a_piece(const struct game *game, const struct args *args)
{
	const struct result_table *table = table_named(game, arg_text(args, "TABLE"));

	return table && *results_misfit(game, table, NULL).text;
}

const struct command result_commands[] = {
	{"consult", "Roll on a result table",
	 "Asks for a roll on one of the result tables, and applies its row to a piece.",
	 COMMAND_WAITS,
	 .args = {{ARG_TOKEN, "TABLE", "Table", .choices = list_tables},
		  {ARG_PIECE, "PATH", "Applies to", .optional = true, .traits = TRAIT_ON_TABLE,
		   .offers = fits_table, .asked = needs_a_piece}},
	 .run = consult, .offered = has_tables},
	{0},
};
