/* How a rule says what happened: refusals, the log, and dice. */
#include <stdlib.h>

#include "adjutant/game.h"
#include "adjutant/memory.h"

void outcome_free(struct outcome *outcome)
{
	for (int i = 0; i < outcome->line_count; i++)
		free(outcome->lines[i].text);
	for (int i = 0; i < outcome->roll_count; i++)
		free(outcome->rolls[i].faces);
	for (int i = 0; i < outcome->brief_count; i++)
		free(outcome->briefs[i].text);
	free(outcome->briefs);
	free(outcome->lines);
	free(outcome->rolls);
	buffer_free(&outcome->error);
	buffer_free(&outcome->result);
	buffer_free(&outcome->overrule);
	view_free(&outcome->page);
	*outcome = (struct outcome){.page = outcome->page};
}

void outcome_add_line(struct outcome *outcome, enum tone tone, const char *heading,
		      const char *text)
{
	outcome->lines = memory_grow(outcome->lines, &outcome->line_capacity, outcome->line_count,
				     sizeof(*outcome->lines));
	struct log_line *line = &outcome->lines[outcome->line_count++];

	*line = (struct log_line){.text = memory_copy_text(text), .tone = tone};
	text_copy(line->heading, sizeof(line->heading), heading);
}

void outcome_add_roll(struct outcome *outcome, int side, const char *purpose, const char *faces)
{
	outcome->rolls = memory_grow(outcome->rolls, &outcome->roll_capacity, outcome->roll_count,
				     sizeof(*outcome->rolls));
	struct dice_record *roll = &outcome->rolls[outcome->roll_count++];

	*roll = (struct dice_record){.side = side, .faces = memory_copy_text(faces)};
	text_copy(roll->purpose, sizeof(roll->purpose), purpose);
}

bool game_refuse(struct game *game, const char *format, ...)
{
	va_list values;

	if (game->outcome->refused)
		return false;
	game->outcome->refused = true;
	va_start(values, format);
	buffer_vformat(&game->outcome->error, format, values);
	va_end(values);
	return false;
}

static void offer_overrule(struct outcome *outcome, bool then_retry, const char *format,
			   va_list values)
{
	if (outcome->overrule.length > 0)
		return;
	outcome->then_retry = then_retry;
	outcome->reason_length = outcome->error.length;
	buffer_vformat(&outcome->overrule, format, values);
	buffer_format(&outcome->error, " To overrule: %s", buffer_text(&outcome->overrule));
}

bool game_overrule(struct game *game, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	offer_overrule(game->outcome, false, format, values);
	va_end(values);
	return false;
}

bool game_unblock(struct game *game, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	offer_overrule(game->outcome, true, format, values);
	va_end(values);
	return false;
}

void game_log(struct game *game, enum tone tone, const char *format, ...)
{
	struct buffer text = {0};
	va_list values;

	va_start(values, format);
	buffer_vformat(&text, format, values);
	va_end(values);
	outcome_add_line(game->outcome, tone, game->outcome->heading, buffer_text(&text));
	buffer_free(&text);
}

void game_heading(struct game *game, const char *key)
{
	text_copy(game->outcome->heading, sizeof(game->outcome->heading), key);
}

void game_remind(struct game *game, const struct piece *piece, const char *text)
{
	struct outcome *outcome = game->outcome;

	for (int i = 0; i < outcome->line_count; i++) {
		if (outcome->lines[i].reminds_of == piece->ref) {
			free(outcome->lines[i].text);
			outcome->lines[i].text = memory_copy_text(text);
			return;
		}
	}
	outcome_add_line(outcome, TONE_PROMPT, outcome->heading, text);
	outcome->lines[outcome->line_count - 1].reminds_of = piece->ref;
}

void game_brief(struct game *game, int rank, const char *format, ...)
{
	struct outcome *outcome = game->outcome;
	va_list values;

	outcome->briefs = memory_grow(outcome->briefs, &outcome->brief_capacity,
				      outcome->brief_count, sizeof(*outcome->briefs));
	va_start(values, format);
	outcome->briefs[outcome->brief_count++] =
		(struct brief){memory_copy_text(phrase_vformat(format, values).text), rank};
	va_end(values);
}

/* Whether this step is being played again with dice that the program rolled. `dice` is NULL for
 * six-sided ones. */
static bool take_rolled(struct game *game, const struct dice *dice, struct faces *faces)
{
	struct step_replay *replay = game->replay;
	struct phrase error;

	if (!replay || !*replay->rolled)
		return false;
	replay->took_rolled = true;
	faces->count = 0;
	if (dice ? dice_read_faces(dice, replay->rolled, faces, &error)
		 : faces_parse(faces, replay->rolled, &error))
		return true;
	faces->count = 0;
	game_refuse(game, "%s", error.text);
	return true;
}

void game_roll(struct game *game, int count, struct faces *faces)
{
	if (take_rolled(game, NULL, faces))
		return;
	faces->count = clamped(count, 0, DICE_MAX);
	game->outcome->wanted_dice |= !game->generator;
	for (int i = 0; i < faces->count; i++)
		faces->face[i] = game->generator ? generator_roll(game->generator, 6) : 1;
}

void game_roll_dice(struct game *game, const struct dice *dice, struct faces *faces)
{
	if (take_rolled(game, dice, faces))
		return;
	if (game->generator)
		dice_roll(dice, game->generator, faces);
	else
		game_roll(game, dice_count(dice), faces);
}

void game_record_dice(struct game *game, int side, const char *purpose, const struct faces *faces)
{
	char digits[DICE_MAX + 1];

	for (int i = 0; i < faces->count; i++)
		digits[i] = (char)('0' + faces->face[i]);
	digits[faces->count] = '\0';
	if (faces->count > 0)
		outcome_add_roll(game->outcome, side, purpose, digits);
}
