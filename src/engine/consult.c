#include <string.h>

#include "adjutant/consult.h"
#include "adjutant/json.h"
#include "adjutant/marker.h"
#include "adjutant/ruleset.h"

struct consulting {
	char table[RESULTS_MAX_NAME + 4]; /* a whole number of ints */
};

QUESTION_RECORD(consulting, consulting_of, QUESTION_TABLE);

static const struct result_table *table_of(const struct game *game, const struct question *question)
{
	return results_find(&game->setup->rulebook, consulting_of(question)->table);
}

static struct phrase row_misfit(const struct game *game, const struct result *row,
				const struct piece *piece)
{
	static const int nothing[RESULT_DATA_INTS];
	bool has_data = memcmp(row->data, nothing, sizeof(nothing)) != 0;

	if (!piece)
		return phrase_format("%s", has_data || row->marks || row->unmarks
						   ? "needs a piece to apply to"
						   : "");
	for (int marker = 0; marker < game->setup->rulebook.marker_count; marker++)
		if (((row->marks | row->unmarks) >> marker & 1) &&
		    !marker_fits(game, piece, marker))
			return phrase_format("has the marker %s, which does not go on %s",
					     marker_label(game, marker),
					     piece_label(game, piece).text);
	const char *misfit =
		has_data ? game->setup->ruleset->hooks.result_misfit(game, piece, row->data) : NULL;

	return misfit ? phrase_format("%s, which %s is not", misfit, piece_label(game, piece).text)
		      : (struct phrase){""};
}

struct phrase results_misfit(const struct game *game, const struct result_table *table,
			     const struct piece *piece)
{
	FOR_EACH (row, table->rows, table->count) {
		struct phrase misfit = row_misfit(game, row, piece);

		if (*misfit.text)
			return phrase_format("In the table %s, the row for %s %s.",
					     game->viewer == VIEWER_UMPIRE ? table->name
									   : table->title,
					     result_totals(row).text, misfit.text);
	}
	return (struct phrase){""};
}

static struct phrase heading(const struct result_table *table)
{
	return phrase_format("\"%s\"%s", table->title, edition_label(table->edition));
}

bool results_consult(struct game *game, const struct result_table *table, const struct piece *piece)
{
	struct phrase misfit = results_misfit(game, table, piece);
	struct consulting consulting = {""};
	int side = piece_side(game, piece);

	if (*misfit.text)
		return game_refuse(game, "%s", misfit.text);
	text_copy(consulting.table, sizeof(consulting.table), table->name);
	question_ask(game,
		     (struct ask){QUESTION_TABLE, side ? side : game->state->active,
				  piece ? piece->ref : 0, dice_count(&table->dice), &consulting},
		     "Roll %s%s%s on %s.", dice_phrase(&table->dice).text, piece ? " for " : "",
		     piece ? piece_label(game, piece).text : "", heading(table).text);
	results_show(&game->setup->rulebook, table, &game->outcome->page);
	return true;
}

static struct phrase as_sentence(const char *text)
{
	return phrase_format("%s%s", text, strchr(".!?", text[strlen(text) - 1]) ? "" : ".");
}

static bool apply_total(struct game *game, const struct result_table *table, struct piece *piece,
			int total)
{
	const struct rulebook *book = &game->setup->rulebook;
	const struct result *row = results_row(table, total);
	struct phrase misfit = row_misfit(game, row, piece);
	struct phrase said = result_phrase(book, row);

	if (*misfit.text)
		return game_refuse(game, "The row for %d %s.", total, misfit.text);
	game_log(game, TONE_STRONG, "%s %d on %s: %s",
		 piece ? phrase_format("%s rolls", piece_label(game, piece).text).text
		       : "The roll is",
		 total, heading(table).text, as_sentence(said.text).text);
	if (*row->say)
		game_task(game, "%s: %s", piece ? piece_label(game, piece).text : table->title,
			  as_sentence(row->say).text);
	json_number(&game->outcome->result, "total", total);
	for (int marker = 0; piece && marker < book->marker_count; marker++) {
		if ((row->unmarks >> marker & 1) && marker_is_on(game, piece, marker) &&
		    !marker_unmark(game, piece, marker))
			return false;
		if ((row->marks >> marker & 1) && !marker_mark(game, piece, marker, 1))
			return false;
	}
	return !piece || !book->ruleset->hooks.apply_result ||
	       book->ruleset->hooks.apply_result(game, piece, row->data);
}

bool results_apply(struct game *game, const struct result_table *table, struct piece *piece,
		   const struct faces *faces)
{
	return apply_total(game, table, piece, dice_total(&table->dice, faces));
}

static bool answer_faces(struct game *game, const struct args *args)
{
	return results_apply(game, table_of(game, args->question),
			     piece_at(game, args->question->subject), &args->faces);
}

static bool answer_total(struct game *game, const struct args *args)
{
	const struct result_table *table = table_of(game, args->question);
	int total = arg_number(args, "N");

	if (!results_row(table, total))
		return game_refuse(game, "The table has rows for %d to %d.", table->lowest,
				   table->highest);
	return apply_total(game, table, piece_at(game, args->question->subject), total);
}

static bool answer_skip(struct game *game, const struct args *args)
{
	game_log(game, TONE_FAINT, "%s: skipped.", table_of(game, args->question)->title);
	return true;
}

static bool has_several_dice(const struct game *game)
{
	return question_in_hand(game)->dice > 1;
}

static struct dice dice_of(const struct game *game, const struct question *question)
{
	return table_of(game, question)->dice;
}

static void show(const struct game *game, const struct question *question, struct view *view)
{
	results_show(&game->setup->rulebook, table_of(game, question), view);
}

bool table_question_is_sound(const struct game *game, const struct question *question)
{
	return table_of(game, question) != NULL;
}

static const struct field fields[] = {{TEXT_FIELD(consulting, table)}, {0}};

static const struct command answers[] = {
	DICE_ANSWER(answer_faces),
	{"answer", "Give the total", "Give what the dice came to, with any modifier.",
	 .args = {{ARG_LITERAL, "total"},
		  {ARG_NUMBER, "N", "Total", .least = -STATE_MAX_COUNT, .most = STATE_MAX_COUNT}},
	 .run = answer_total, .offered = has_several_dice},
	WORD_ANSWER("skip", "Skip", answer_skip),
	{0},
};

const struct question_kind table_question = {"table",
					     .title = "Result table",
					     fields,
					     sizeof(struct consulting),
					     .answers = answers,
					     .dice = dice_of,
					     .show = show};
