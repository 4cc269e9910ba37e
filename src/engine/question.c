/* The list of open questions. A closed one leaves a gap, so the journal records only that. */
#include <string.h>

#include "adjutant/consult.h"
#include "adjutant/figure_question.h"
#include "adjutant/ruleset.h"

static void close_gaps(struct state *state)
{
	int end = 1;

	for (int slot = 1; slot < state->question_end; slot++)
		if (state->questions[slot].kind)
			memmove(&state->questions[end++], &state->questions[slot],
				sizeof(struct question));
	memset(&state->questions[end], 0,
	       (size_t)(state->question_end - end) * sizeof(struct question));
	state->question_end = end;
}

void question_ask(struct game *game, struct ask ask, const char *format, ...)
{
	struct state *state = game->state;
	va_list values;

	if (game->quiet)
		return;
	if (state->question_end > STATE_MAX_QUESTIONS)
		close_gaps(state);
	if (state->question_end > STATE_MAX_QUESTIONS) {
		game_refuse(game, "That would open more than %d questions; answer some first.",
			    STATE_MAX_QUESTIONS);
		return;
	}
	struct question *question = &state->questions[state->question_end++];

	int side = piece_side(game, piece_at(game, ask.side));

	*question = (struct question){ask.kind, side, ask.subject, ask.dice,
				      .platoon = ask.side == side ? 0 : ask.side};
	game->last_serial = game->last_serial % QUESTION_LAST_SERIAL + 1;
	question->serial = game->last_serial;
	if (ask.data)
		memcpy(question->data, ask.data, question_kind(game, question)->data_size);
	text_copy(question->heading, sizeof(question->heading), game->outcome->heading);
	va_start(values, format);
	text_copy(question->text, sizeof(question->text), phrase_vformat(format, values).text);
	va_end(values);
}

struct question *question_next(const struct game *game, const struct question *after)
{
	struct state *state = game->state;
	int slot = after ? (int)(after - state->questions) + 1 : 1;

	for (; slot < state->question_end; slot++)
		if (state->questions[slot].kind)
			return &state->questions[slot];
	return NULL;
}

bool question_is_optional(const struct question *question)
{
	return question->kind == QUESTION_FIGURE && !*question->then;
}

const struct question *question_holding_up(const struct game *game)
{
	FOR_QUESTIONS (question, game)
		if (!question_is_optional(question))
			return question;
	return NULL;
}

const struct question_kind *question_kind_at(const struct ruleset *ruleset, int kind)
{
	if (kind == QUESTION_FIGURE)
		return &figure_question;
	return kind == QUESTION_TABLE ? &table_question : &ruleset->questions[kind];
}

const struct question_kind *question_kind(const struct game *game, const struct question *question)
{
	return question_kind_at(game->setup->ruleset, question->kind);
}

struct question *question_at(const struct game *game, int slot)
{
	bool is_open =
		slot > 0 && slot < game->state->question_end && game->state->questions[slot].kind;

	return is_open ? &game->state->questions[slot] : NULL;
}

struct question *question_in_hand(const struct game *game)
{
	/* A command that takes an answer's place may have dropped its question. */
	if (game->replay && game->replay->question && game->replay->question->kind)
		return (struct question *)game->replay->question;
	return game->answering ? question_at(game, game->answering) : question_next(game, NULL);
}

struct question *question_answered_by(const struct game *game, const struct command *command)
{
	struct question *question = question_in_hand(game);

	if (!question)
		return NULL;
	for (const struct command *answer = question_kind(game, question)->answers; answer->name;
	     answer++)
		if (answer == command)
			return question;
	return NULL;
}

bool question_is_secret(const struct game *game, const struct question *question)
{
	return (question_kind(game, question)->answers->flags & COMMAND_SECRET) != 0;
}

const struct dice *question_dice(const struct game *game, const struct question *question,
				 struct dice *dice)
{
	const struct question_kind *kind = question ? question_kind(game, question) : NULL;

	if (!kind || !kind->dice)
		return NULL;
	*dice = kind->dice(game, question);
	return dice;
}

int question_count(const struct game *game, int kind)
{
	int count = 0;

	FOR_QUESTIONS (question, game)
		count += kind == 0 || question->kind == kind;
	return count;
}

bool questions_are_same(const struct question *one, const struct question *other)
{
	if (!one || !other)
		return one == other;
	return one->serial ? one->serial == other->serial : memcmp(one, other, sizeof(*one)) == 0;
}

bool question_is_from_earlier_turn(const struct game *game, const struct question *question)
{
	return question->from_turn && question->from_turn < game->state->turn;
}

void questions_date(struct game *game)
{
	FOR_QUESTIONS (question, game) {
		if (!question_is_from_earlier_turn(game, question))
			continue;
		struct phrase date = phrase_format("From %s %d: ", game->setup->ruleset->turn_word,
						   question->from_turn);

		if (strncmp(question->text, date.text, strlen(date.text)) != 0)
			text_copy(question->text, sizeof(question->text),
				  phrase_format("%s%s", date.text, question->text).text);
	}
}

bool questions_are_repeated(const struct game *game)
{
	return game->replay && game->replay->asked;
}

const struct question *question_asked_before(const struct game *game, int kind,
					     const struct question *after)
{
	if (!questions_are_repeated(game))
		return NULL;
	const struct question *question = after ? after + 1 : game->replay->asked;

	while (question->kind && question->kind != kind)
		question++;
	return question->kind ? question : NULL;
}

void questions_overtake(struct game *game)
{
	FOR_QUESTIONS (question, game) {
		question->overtaken = true;
		if (!question->from_turn)
			question->from_turn = game->state->turn;
	}
}

/* A step that is played again stops where it stopped before, so that the steps after it still
 * follow on: it passes a question that is new, and stops for one that has gone. */
bool questions_pause(struct game *game)
{
	struct step_replay *replay = game->replay;
	const struct state *state = game->state;

	if (!game_repeats_step(game)) {
		FOR_QUESTIONS (question, game)
			if (!question->overtaken)
				return true;
		return false;
	}
	const struct game first_time = {.setup = game->setup, .state = (struct state *)replay->end};

	FOR_QUESTIONS (question, game)
		FOR_QUESTIONS (asked, &first_time)
			if (question->kind == asked->kind && !question->overtaken &&
			    !asked->overtaken)
				return true;
	replay->paused_again = replay->paused && state->step == replay->end->step &&
			       state->phase == replay->end->phase;
	if (!replay->paused_again)
		questions_overtake(game);
	return replay->paused_again;
}

void question_close(struct game *game, struct question *question)
{
	memset(question, 0, sizeof(*question));
	state_trim(game->state);
}

void question_close_all(struct game *game)
{
	FOR_QUESTIONS (question, game)
		question_close(game, question);
}
