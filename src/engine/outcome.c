/* How a rule says what happened: refusals, the log, and dice. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "adjutant/command.h"
#include "adjutant/game.h"
#include "adjutant/memory.h"

void outcome_free(struct outcome *outcome)
{
	for (int i = 0; i < outcome->line_count; i++)
		free(outcome->lines[i].text);
	for (int i = 0; i < outcome->task_count; i++)
		free(outcome->tasks[i]);
	for (int i = 0; i < outcome->roll_count; i++)
		free(outcome->rolls[i].faces);
	for (int i = 0; i < outcome->brief_count; i++)
		free(outcome->briefs[i].text);
	free(outcome->briefs);
	free(outcome->lines);
	free(outcome->tasks);
	free(outcome->rolls);
	buffer_free(&outcome->error);
	buffer_free(&outcome->script_error);
	buffer_free(&outcome->result);
	for (int i = 0; i < outcome->overrule_count; i++) {
		free(outcome->overrules[i].words);
		free(outcome->overrules[i].command);
	}
	free(outcome->origins);
	buffer_free(&outcome->objection);
	buffer_free(&outcome->waived);
	buffer_free(&outcome->replacing);
	buffer_free(&outcome->kept);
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

void outcome_add_task(struct outcome *outcome, const char *text)
{
	outcome->tasks = memory_grow(outcome->tasks, &outcome->task_capacity, outcome->task_count,
				     sizeof(*outcome->tasks));
	outcome->tasks[outcome->task_count++] = memory_copy_text(text);
}

void outcome_carry_on(struct outcome *outcome, struct outcome *later)
{
	struct outcome first = *outcome;

	*outcome = *later;
	outcome->command = first.command;
	outcome->lines = NULL;
	outcome->line_count = outcome->line_capacity = 0;
	for (int i = 0; i < first.line_count + later->line_count; i++) {
		struct log_line *line = i < first.line_count ? &first.lines[i]
							     : &later->lines[i - first.line_count];

		outcome_add_line(outcome, line->tone, line->heading, line->text);
	}
	outcome_free(&first);
	outcome_free(&(struct outcome){.lines = later->lines, .line_count = later->line_count});
}

void outcome_add_roll(struct outcome *outcome, int side, const char *purpose, const char *faces)
{
	outcome->rolls = memory_grow(outcome->rolls, &outcome->roll_capacity, outcome->roll_count,
				     sizeof(*outcome->rolls));
	struct dice_record *roll = &outcome->rolls[outcome->roll_count++];

	*roll = (struct dice_record){.side = side, .faces = memory_copy_text(faces)};
	text_copy(roll->purpose, sizeof(roll->purpose), purpose);
}

void outcome_add_overrule(struct outcome *outcome, const char *words, const char *command)
{
	if (outcome->overrule_count < MOST_OVERRULES)
		outcome->overrules[outcome->overrule_count++] =
			(struct overrule){memory_copy_text(words), memory_copy_text(command)};
}

void outcome_show_refusal(const struct outcome *outcome, const char *sign, struct view *view)
{
	const char *reason = buffer_text(&outcome->error);
	size_t length = outcome->error.length;
	int first = (unsigned char)*reason;

	view_line(view, TONE_BAD, "%s%c%s%s%s", sign, first < 0x80 ? toupper(first) : first,
		  reason + (length > 0), text_full_stop(reason), outcome->advice ? " " : "");
	if (outcome->advice)
		view_advice(view, TONE_PLAIN, outcome->advice);
}

void outcome_explain_refusal(const struct outcome *outcome, struct buffer *text)
{
	buffer_add(text, buffer_text(outcome->script_error.length > 0 ? &outcome->script_error
								      : &outcome->error));
	for (int i = 0; i < outcome->overrule_count; i++) {
		const struct overrule *way = &outcome->overrules[i];

		buffer_format(text, " %s (%.*s): %s%s", i ? "Or" : "To overrule",
			      (int)strlen(way->words) - 1, way->words, way->command,
			      i + 1 < outcome->overrule_count ? ";" : "");
	}
}

bool outcome_keep_refusal(struct outcome *outcome)
{
	struct outcome refusal = {.refused = true,
				  .error = outcome->error,
				  .advice = outcome->advice,
				  .script_error = outcome->script_error,
				  .overrule_count = outcome->overrule_count,
				  .secret = outcome->secret};

	memcpy(refusal.overrules, outcome->overrules, sizeof(refusal.overrules));
	outcome->error = outcome->script_error = (struct buffer){0};
	outcome->overrule_count = 0;
	outcome_free(outcome);
	refusal.page = outcome->page;
	*outcome = refusal;
	return false;
}

bool outcome_refuse(struct outcome *outcome, const char *reason)
{
	buffer_add(&outcome->error, reason);
	return outcome_keep_refusal(outcome);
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

bool game_refuse_with(struct game *game, struct remedy remedy, const char *format, ...)
{
	struct outcome *outcome = game->outcome;
	va_list values;

	if (outcome->refused)
		return false;
	outcome->refused = true;
	va_start(values, format);
	buffer_vformat(&outcome->error, format, values);
	va_end(values);
	outcome->advice = remedy.advice;
	buffer_format(&outcome->script_error, "%s; %s", buffer_text(&outcome->error), remedy.typed);
	return false;
}

void game_object(struct game *game, const char *waived, const char *format, ...)
{
	struct outcome *outcome = game->outcome;
	va_list values;

	if (outcome->refused || strstr(buffer_text(&outcome->waived), waived))
		return;
	va_start(values, format);
	if (outcome->objection.length == 0)
		buffer_vformat(&outcome->objection, format, values);
	va_end(values);
	buffer_list(&outcome->waived, " ", "%s", waived);
}

void game_keeps(struct game *game, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	buffer_list(&game->outcome->kept, ", and ", "%s", phrase_vformat(format, values).text);
	va_end(values);
}

void game_note_origin(struct game *game, const struct piece *piece)
{
	struct outcome *outcome = game->outcome;

	outcome->origins = memory_grow(outcome->origins, &outcome->origin_capacity,
				       outcome->origin_count, sizeof(*outcome->origins));
	outcome->origins[outcome->origin_count++] = piece->ref;
}

void game_offer_replacing(struct game *game, const struct piece *piece, const char *words)
{
	game->outcome->replaces_for = piece->ref;
	buffer_add(&game->outcome->replacing, words);
}

void game_go_back(struct game *game, const struct piece *piece)
{
	game->outcome->goes_back_for = piece->ref;
}

bool game_is_foreseen(const struct game *game, const struct piece *piece)
{
	for (const int *ref = game->replay ? game->replay->foreseen : NULL; ref && *ref; ref++)
		if (*ref == piece->ref)
			return true;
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

void game_task(struct game *game, const char *format, ...)
{
	struct buffer text = {0};
	va_list values;

	va_start(values, format);
	buffer_vformat(&text, format, values);
	va_end(values);
	outcome_add_task(game->outcome, buffer_text(&text));
	buffer_free(&text);
}

/* `said` is whether a label has been seen, before this text and then after it. */
static void drop_repeats(char *text, bool *said)
{
	const char *label = edition_label(EDITION_FIRST);
	size_t length = strlen(label);

	for (char *at = strstr(text, label); at; at = strstr(at, label)) {
		if (*said)
			memmove(at, at + length, strlen(at + length) + 1);
		else
			at += length;
		*said = true;
	}
}

static void drop_from_view(struct view *view, bool said)
{
	FOR_EACH (row, view->rows, view->count)
		for (int i = 0; i < row->count; i++)
			drop_repeats(row->spans[i].text, &said);
}

void outcome_label_edition_once(struct outcome *outcome)
{
	bool said = false;

	/* A note is the players' own text. */
	if (outcome->command->flags & COMMAND_ASIDE)
		return;
	for (int i = 0; i < outcome->line_count; i++) {
		if (i > 0 && strcmp(outcome->lines[i].heading, outcome->lines[i - 1].heading) != 0)
			said = false;
		drop_repeats(outcome->lines[i].text, &said);
	}
	/* Any other page, such as help, is for looking things up, so each figure keeps its label.
	 */
	if (outcome->command->flags & COMMAND_REVIEW)
		drop_from_view(&outcome->page, said);
}

void view_label_edition_once(struct view *view)
{
	drop_from_view(view, false);
}

struct phrase without_edition_label(const char *text)
{
	struct phrase plain = phrase_format("%s", text);

	drop_repeats(plain.text, &(bool){true});
	return plain;
}

void game_heading(struct game *game, const char *key)
{
	text_copy(game->outcome->heading, sizeof(game->outcome->heading), key);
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
