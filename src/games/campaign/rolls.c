#include "rolls.h"

#include "fortresses.h"
#include "marches.h"
#include "recovery.h"
#include "supply.h"

const struct stack_roll *rolls_of_step(int step)
{
	static const struct stack_roll *const rolls[STEP_SIEGES + 1] = {
		[STEP_RECOVERY] = &recovery_roll,
		[STEP_MARCH_ROLLS] = &march_roll,
		[STEP_FORCED_ROLLS] = &forced_march_roll,
		[STEP_SUPPLY] = &attrition_roll,
		[STEP_SIEGES] = &siege_roll,
	};

	return rolls[step];
}

/* The question's own step may have gone by, if a revision opened it. */
static const struct stack_roll *roll_of(const struct question *question)
{
	for (int step = 0; step <= STEP_SIEGES; step++)
		if (rolls_of_step(step) && rolls_of_step(step)->kind == question->kind)
			return rolls_of_step(step);
	return NULL;
}

bool roll_stands(const struct game *game, const struct question *question)
{
	const struct stack_roll *roll = roll_of(question);
	const struct piece *stack = piece_at(game, question->subject);

	if (!roll || roll->dice != question->dice || !piece_is(game, stack, TRAIT_TROOPS))
		return false;
	if (!question->overtaken)
		return roll == rolls_of_step(game->state->step) && roll->is_due(game, stack);
	/* These two are still owed once the Turn has cleared what called for them. */
	if (roll == &forced_march_roll)
		return stack_is_led(game, stack);
	return roll == &attrition_roll || roll->is_due(game, stack);
}

void roll_ask(struct game *game, const struct stack_roll *roll, const struct piece *stack)
{
	question_ask(game, (struct ask){roll->kind, stack->parent, stack->ref, roll->dice}, "%s",
		     roll->text(game, stack).text);
}

void rolls_ask(struct game *game)
{
	const struct stack_roll *roll = rolls_of_step(game->state->step);

	if (!roll)
		return;
	FOR_STANDING (stack, game, game->state->active, TRAIT_TROOPS)
		if (roll->is_due(game, stack))
			roll_ask(game, roll, stack);
}

/* Returns false if the question has lost its point. */
static bool reword(struct game *game, struct question *question)
{
	const struct piece *stack = piece_at(game, question->subject);

	if (!roll_stands(game, question) || piece_is_gone(game, stack))
		return false;
	text_copy(question->text, sizeof(question->text),
		  roll_of(question)->text(game, stack).text);
	return true;
}

/* Open questions follow the position: a general may leave, or a fortress fall, while they wait. */
void rolls_settle(struct game *game)
{
	FOR_QUESTIONS (question, game)
		if (question->kind >= QUESTION_OWN && !reword(game, question))
			question_close(game, question);
}

static void show_faces(const struct game *game, const struct question *question, struct view *view)
{
	const struct stack_roll *roll = roll_of(question);
	const struct piece *stack = piece_at(game, question->subject);

	view_row(view);
	for (int face = 1; face <= 6; face++) {
		view_add(view, TONE_DIE, "[%d]", face);
		if (face < 6)
			view_cell(view);
	}
	view_row(view);
	for (int face = 1; face <= 6; face++) {
		view_add(view, TONE_PLAIN, "%s", roll->outcome(game, stack, face).text);
		if (face < 6)
			view_cell(view);
	}
}

const struct question_kind campaign_questions[QUESTION_COUNT] = {
	[QUESTION_RECOVERY] = {"recovery", .title = "Recovery", .answers = recovery_answers,
			       .show = show_faces, .is_hopeless = recovery_is_hopeless},
	[QUESTION_MARCH] = {"march", .title = "March roll", .answers = march_answers,
			    .show = show_faces},
	[QUESTION_FORCED_MARCH] = {"forced-march", .title = "Forced march",
				   .answers = forced_march_answers, .show = show_faces},
	[QUESTION_ATTRITION] = {"attrition", .title = "Attrition", .answers = attrition_answers},
	[QUESTION_SIEGE] = {"siege", .title = "Siege", .answers = siege_answers,
			    .show = show_faces},
};
