/* What the report says of the result, the gauge, the losses and the dice. */
#include "sections.h"

#include "adjutant/piece.h"

static void write_table(const struct writer *writer, struct view *table)
{
	writer->table(writer->output, table);
	view_free(table);
}

void section_result(const struct chronicle *chronicle, const struct writer *writer)
{
	const struct game *game = chronicle->game;
	const struct ruleset *ruleset = game->setup->ruleset;
	const struct state *state = game->state;
	struct phrase sides =
		phrase_format("%s: %s against %s.", ruleset->title, side_name(game, FIRST_SIDE),
			      side_name(game, SECOND_SIDE));
	struct phrase result = phrase_format("No winner yet: the game stands in %s %d.",
					     ruleset->turn_word, state->turn);

	if (state->winner)
		result = phrase_format("%s wins in %s %d.", side_name(game, state->winner),
				       ruleset->turn_word, state->turn);
	writer->heading(writer->output, 1, game->setup->title);
	writer->paragraph(writer->output, TONE_PLAIN, sides.text);
	writer->paragraph(writer->output, TONE_STRONG, result.text);
}

void section_gauge(const struct chronicle *chronicle, const struct writer *writer)
{
	struct view chart = {.width = writer->chart_width};
	struct view key = {.width = writer->table_width};

	writer->heading(writer->output, 2, chronicle->game->setup->ruleset->gauge_title);
	chart_draw(chronicle, &chart);
	writer->drawing(writer->output, &chart);
	view_free(&chart);
	chart_key(chronicle, &key);
	write_table(writer, &key);
}

void section_losses(const struct chronicle *chronicle, const struct writer *writer)
{
	const struct game *game = chronicle->game;

	writer->heading(writer->output, 2, "Losses");
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		struct view losses = {.width = writer->table_width};

		writer->heading(writer->output, 3, side_name(game, side));
		game->setup->ruleset->views.losses(game, side, &losses);
		if (losses.count > 1)
			writer->table(writer->output, &losses);
		else
			writer->paragraph(writer->output, TONE_PLAIN, "No losses.");
		view_free(&losses);
	}
}

static void write_side_dice(const struct side_dice *dice, const struct writer *writer)
{
	struct view table = {.width = writer->table_width};

	if (dice->purpose_count == 0) {
		writer->paragraph(writer->output, TONE_PLAIN, "No dice were recorded.");
		return;
	}
	luck_by_face(dice, &table);
	write_table(writer, &table);
	luck_by_purpose(dice, &table);
	write_table(writer, &table);
}

void section_dice(const struct chronicle *chronicle, const struct writer *writer)
{
	const struct side_dice *dice = chronicle->dice;
	struct phrase legend = phrase_format(
		"Fair dice are due to show each face one time in six, and to average 3.5. 'Or "
		"more' is their "
		"exact chance of that total or a higher one, given for up to %d dice. Rolls that "
		"belong to neither side are not counted.",
		DICE_MAX);

	writer->heading(writer->output, 2, "Dice against the odds");
	if (dice[FIRST_SIDE].purpose_count + dice[SECOND_SIDE].purpose_count == 0) {
		write_side_dice(&dice[FIRST_SIDE], writer);
		return;
	}
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		writer->heading(writer->output, 3, side_name(chronicle->game, side));
		write_side_dice(&dice[side], writer);
	}
	writer->paragraph(writer->output, TONE_FAINT, legend.text);
}
