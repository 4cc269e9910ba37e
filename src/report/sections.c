#include "sections.h"

#include "adjutant/ruleset.h"
#include "chronicle.h"

static void write_columns(const struct report_format *format, struct view *view)
{
	format->columns(format->output, view);
	view_free(view);
}

static void write_result(const struct chronicle *chronicle, const struct report_format *format)
{
	const struct game *game = chronicle->game;
	const struct ruleset *ruleset = game->setup->ruleset;
	const struct state *state = game->state;
	struct phrase sides =
		phrase_format("%s: %s against %s.", ruleset->title, side_name(game, FIRST_SIDE),
			      side_name(game, SECOND_SIDE));
	struct phrase result = phrase_format("No winner yet: the game stands in %s %d.",
					     ruleset->turn_word, state->turn);

	if (state->drawn)
		result = phrase_format("The game is a draw in %s %d.",
				       game->setup->ruleset->turn_word, state->turn);
	if (state->winner)
		result = phrase_format("%s wins in %s %d.", side_name(game, state->winner),
				       ruleset->turn_word, state->turn);
	format->heading(format->output, 1, game->setup->title);
	format->paragraph(format->output, TONE_PLAIN, sides.text);
	format->paragraph(format->output, TONE_STRONG, result.text);
}

static void write_gauge(const struct chronicle *chronicle, const struct report_format *format)
{
	struct view chart = {.width = format->chart_width};
	struct view key = {.width = format->width};

	format->heading(format->output, 2, chronicle->game->setup->ruleset->gauge_title);
	chart_draw(chronicle, &chart);
	format->drawing(format->output, &chart);
	view_free(&chart);
	chart_key(chronicle, &key);
	write_columns(format, &key);
}

static void write_losses(const struct chronicle *chronicle, const struct report_format *format)
{
	const struct game *game = chronicle->game;

	format->heading(format->output, 2, "Losses");
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		struct view losses = {.width = format->width};

		format->heading(format->output, 3, side_name(game, side));
		game->setup->views.losses(game, side, &losses);
		if (losses.count > 1)
			format->columns(format->output, &losses);
		else
			format->paragraph(format->output, TONE_PLAIN, "No losses.");
		view_free(&losses);
	}
}

static void write_side_dice(const struct side_dice *dice, const struct report_format *format)
{
	struct view view = {.width = format->width};

	if (dice->purpose_count == 0) {
		format->paragraph(format->output, TONE_PLAIN, "No dice were recorded.");
		return;
	}
	luck_by_face(dice, &view);
	write_columns(format, &view);
	luck_by_purpose(dice, &view);
	write_columns(format, &view);
}

static void write_dice(const struct chronicle *chronicle, const struct report_format *format)
{
	const struct side_dice *dice = chronicle->dice;
	struct phrase legend = phrase_format(
		"Fair dice are due to show each face one time in six, and to average 3.5. 'Or "
		"more' is their exact chance of that total or a higher one, given for up to %d "
		"dice. Rolls that belong to neither side are not counted.",
		DICE_MAX);

	format->heading(format->output, 2, "Dice against the odds");
	if (dice[FIRST_SIDE].purpose_count + dice[SECOND_SIDE].purpose_count == 0) {
		write_side_dice(&dice[FIRST_SIDE], format);
		return;
	}
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		format->heading(format->output, 3, side_name(chronicle->game, side));
		write_side_dice(&dice[side], format);
	}
	format->paragraph(format->output, TONE_FAINT, legend.text);
}

void sections_write(const struct session *session, const struct report_format *format)
{
	struct chronicle chronicle;

	chronicle_gather(session, &chronicle);
	write_result(&chronicle, format);
	if (format->briefing)
		format->briefing(format->output, chronicle.game->setup->briefing);
	write_gauge(&chronicle, format);
	write_losses(&chronicle, format);
	if (format->story)
		format->story(format->output, session);
	write_dice(&chronicle, format);
	chronicle_free(&chronicle);
}
