#include "sections.h"

#include <string.h>

#include "adjutant/figures.h"
#include "adjutant/mission.h"
#include "adjutant/ruleset.h"
#include "campaign.h"
#include "forces.h"

static const char no_dice[] = "No dice were recorded.";

static void begin_part(const struct report_format *format, enum part part)
{
	if (format->begin_part)
		format->begin_part(format->output, part);
}

static void end_part(const struct report_format *format)
{
	if (format->end_part)
		format->end_part(format->output);
}

/* "British Force Morale: A Platoon at 7, B Platoon withdrawn." */
static void write_standing(const struct game *game, int side, const struct report_format *format)
{
	struct buffer forces = {0};

	FOR_PIECES (force, game, side, TRAIT_FORCE) {
		int gauge = game->setup->views.gauge(game, force->ref);

		if (!force->parent)
			buffer_format(&forces, "%d", gauge);
		else if (piece_is_gone(game, force))
			buffer_list(&forces, ", ", "%s withdrawn", force->name);
		else
			buffer_list(&forces, ", ", "%s at %d", force->name, gauge);
	}
	struct buffer text = {0};

	buffer_format(&text, "%s %s: %s.", side_name(game, side), game->setup->ruleset->gauge_title,
		      buffer_text(&forces));
	format->paragraph(format->output, TONE_PLAIN, buffer_text(&text));
	buffer_free(&forces);
	buffer_free(&text);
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
		result = phrase_format("The game is a draw in %s %d.", ruleset->turn_word,
				       state->turn);
	if (state->winner)
		result = phrase_format("%s wins%s in %s %d.", side_name(game, state->winner),
				       victory_phrase(game).text, ruleset->turn_word, state->turn);
	begin_part(format, PART_MASTHEAD);
	format->heading(format->output, 1, game->setup->title);
	format->paragraph(format->output, TONE_PLAIN, sides.text);
	if (ruleset->narrator->verdict && *ruleset->narrator->verdict(game).text)
		result = phrase_format("%s %s", result.text, ruleset->narrator->verdict(game).text);
	format->paragraph(format->output, TONE_STRONG, result.text);
	for (int side = FIRST_SIDE; side <= SECOND_SIDE && game_has_platoons(game); side++)
		write_standing(game, side, format);
	end_part(format);
}

static void write_briefing(const struct chronicle *chronicle, const struct report_format *format)
{
	struct view lines = {0};

	briefing_show(chronicle->game, &lines);
	if (lines.count > 0)
		format->quotation(format->output, &lines);
	view_free(&lines);
}

typedef void part_writer(const struct chronicle *chronicle, int side_or_force,
			 const struct report_format *format);

/* Under each side's heading goes what is written of the whole side, and then of each of its forces.
 * Either may be NULL. */
static void write_sides(const struct chronicle *chronicle, part_writer *write_side,
			part_writer *write_force, const struct report_format *format)
{
	begin_part(format, PART_BOTH_SIDES);
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		begin_part(format, side == FIRST_SIDE ? PART_FIRST_SIDE : PART_SECOND_SIDE);
		format->heading(format->output, 3, side_name(chronicle->game, side));
		if (write_side)
			write_side(chronicle, side, format);
		FOR_PIECES (force, chronicle->game, side, TRAIT_FORCE) {
			if (write_force && force->parent)
				format->heading(format->output, 4, force->name);
			if (write_force)
				write_force(chronicle, force->ref, format);
		}
		end_part(format);
	}
	end_part(format);
}

/* Writes a table, or these words if it has only its headings; and frees it. */
static void write_table_or(const struct report_format *format, struct view *table,
			   const char *words)
{
	if (table->count > 1)
		format->columns(format->output, table);
	else if (words)
		format->paragraph(format->output, TONE_PLAIN, words);
	view_free(table);
}

static void write_terms(const struct game *game, const struct report_format *format)
{
	struct view table = {0};

	view_pair(&table, TONE_HEADING, "Side", "Conditions and objectives");
	game->setup->views.terms(game, &table);
	if (table.count > 1)
		format->heading(format->output, 2, "Victory");
	write_table_or(format, &table, NULL);
}

static void write_order_of_battle(const struct chronicle *chronicle, int force,
				  const struct report_format *format)
{
	struct view table = {0};

	forces_listed(chronicle, force, false, &table);
	write_table_or(format, &table, NULL);
	forces_listed(chronicle, force, true, &table);
	write_table_or(format, &table, NULL);
	forces_unused_picks(chronicle, force, &table);
	write_table_or(format, &table, NULL);
}

static void write_platoon_totals(const struct chronicle *chronicle, int side,
				 const struct report_format *format)
{
	struct view table = {0};

	if (side_has_platoons(chronicle->game, side))
		forces_platoon_totals(chronicle, side, &table);
	write_table_or(format, &table, NULL);
}

static void write_losses(const struct chronicle *chronicle, int force,
			 const struct report_format *format)
{
	struct view table = {0};

	forces_lost(chronicle, force, &table);
	write_table_or(format, &table, "No losses.");
}

static void write_survivors(const struct chronicle *chronicle, int force,
			    const struct report_format *format)
{
	struct view table = {0};

	forces_surviving(chronicle, force, &table);
	write_table_or(format, &table, "None.");
}

static void write_turning_points(const struct chronicle *chronicle,
				 const struct report_format *format)
{
	struct passage passage = {0};

	while (prose_next_turning_point(chronicle, &passage)) {
		if (passage.number == 1)
			format->heading(format->output, 2, "Turning points");
		format->passage(format->output, &passage);
	}
}

/* Writes the passages and notes of the scenes before `scene_end`. False if there are none. */
static bool write_scenes(const struct chronicle *chronicle, int scene_end, struct passage *passage,
			 const struct report_format *format)
{
	bool wrote = false;

	while (prose_next_passage(chronicle, scene_end, passage)) {
		if (passage->is_note)
			format->quotation(format->output, &passage->text);
		else
			format->passage(format->output, passage);
		wrote = true;
	}
	return wrote;
}

/* A platoon's name often ends in a number, so "at" keeps the two apart. */
static void write_gauges(const struct chronicle *chronicle, const struct scene *scene,
			 const struct report_format *format)
{
	const struct game *game = chronicle->game;
	struct buffer text = {0};

	buffer_format(&text, "%s:", game->setup->ruleset->gauge_title);
	for (int i = 0; i < chronicle->force_count; i++)
		buffer_format(&text, " %s %s%d%s", force_name(game, chronicle->forces[i]->ref).text,
			      game_has_platoons(game) ? "at " : "", scene->gauge[i],
			      i + 1 < chronicle->force_count ? "," : ".");
	format->paragraph(format->output, TONE_FAINT, buffer_text(&text));
	buffer_free(&text);
}

static void write_turns(const struct chronicle *chronicle, const struct report_format *format)
{
	const struct game *game = chronicle->game;
	const char *word = game->setup->ruleset->turn_word;
	struct passage passage = {0};

	format->heading(format->output, 2, phrase_format("%s by %s", word, word).text);
	for (int end = 1; end <= chronicle->scene_count; end++) {
		const struct scene *last = &chronicle->scenes[end - 1];

		if (end < chronicle->scene_count && last[1].turn == last->turn)
			continue;
		begin_part(format, PART_TURN);
		format->heading(format->output, 3, phrase_format("%s %d", word, last->turn).text);
		if (write_scenes(chronicle, end, &passage, format))
			write_gauges(chronicle, last, format);
		else
			format->paragraph(format->output, TONE_FAINT, "Nothing to report.");
		end_part(format);
	}
}

static void write_side_dice(const struct chronicle *chronicle, int side,
			    const struct report_format *format)
{
	const struct side_dice *dice = &chronicle->dice[side];
	struct view view = {.width = format->width};

	if (dice->purpose_count == 0) {
		format->paragraph(format->output, TONE_PLAIN, no_dice);
		return;
	}
	luck_by_face(dice, &view);
	write_table_or(format, &view, NULL);
	luck_by_purpose(dice, &view);
	write_table_or(format, &view, NULL);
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
		format->paragraph(format->output, TONE_PLAIN, no_dice);
		return;
	}
	write_sides(chronicle, write_side_dice, NULL, format);
	format->paragraph(format->output, TONE_FAINT, legend.text);
}

/* What the players looked up in this game. The opening has what their book held already. */
static void write_looked_up(const struct game *game, const struct report_format *format)
{
	const struct state *state = game->state;
	int first = game->setup->opening->looked_up_end;
	struct view table = {0};

	if (state->looked_up_end <= first)
		return;
	view_line(&table, TONE_HEADING, "Looked up");
	view_cell(&table);
	view_add(&table, TONE_HEADING, "Figure");
	for (int slot = first; slot < state->looked_up_end; slot++) {
		view_line(&table, TONE_PLAIN, "%s",
			  figure_label(game, &state->looked_up[slot]).text);
		view_cell(&table);
		view_add(&table, TONE_PLAIN, "%s",
			 figure_values(game, &state->looked_up[slot]).text);
	}
	format->heading(format->output, 2, "Figures from the book");
	write_table_or(format, &table, NULL);
}

void sections_write(const struct session *session, const struct report_format *format)
{
	struct chronicle chronicle;
	struct view totals = {0};

	chronicle_gather(session, &chronicle);
	write_result(&chronicle, format);
	if (!format->is_brief) {
		write_briefing(&chronicle, format);
		write_terms(chronicle.game, format);
		format->heading(format->output, 2, "Order of battle");
		write_sides(&chronicle, NULL, write_order_of_battle, format);
	}
	format->heading(format->output, 2, chronicle.game->setup->ruleset->gauge_title);
	format->chart(format->output, &chronicle);
	/* On a screen the chart comes first, so that it needs no scrolling. */
	if (format->is_brief)
		write_terms(chronicle.game, format);
	write_turning_points(&chronicle, format);
	if (!format->is_brief)
		write_turns(&chronicle, format);
	format->heading(format->output, 2, "Losses");
	forces_totals(&chronicle, &totals);
	write_table_or(format, &totals, NULL);
	write_sides(&chronicle, write_platoon_totals, write_losses, format);
	if (!format->is_brief) {
		format->heading(format->output, 2, "Survivors");
		write_sides(&chronicle, NULL, write_survivors, format);
	}
	campaign_write(session, format);
	write_dice(&chronicle, format);
	if (!format->is_brief)
		write_looked_up(chronicle.game, format);
	chronicle_free(&chronicle);
}

bool sections_has_figures(const struct view *table, int cell)
{
	for (const struct row *row = table->rows + 1; row < table->rows + table->count; row++) {
		FOR_EACH (span, row->spans, row->count) {
			/* "2 of 9" is a figure too. */
			const char *rest = span->text + strspn(span->text, "0123456789 .+-<>%");

			if (span->cell == cell && *rest &&
			    (rest == span->text || strncmp(rest, "of ", 3) != 0))
				return false;
		}
	}
	return cell > 0;
}
