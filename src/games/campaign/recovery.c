#include "recovery.h"

#include "adjutant/memory.h"
#include "records.h"

static bool may_recover(const struct game *game, const struct piece *stack)
{
	return stack_is_disordered(game, stack) && stack_is_led(game, stack);
}

static bool recovers(const struct game *game, const struct piece *stack, int face)
{
	return face <= stack_initiative(game, stack);
}

static struct phrase recovery_text(const struct game *game, const struct piece *stack)
{
	int initiative = stack_initiative(game, stack);

	return phrase_format("%s recovers on a D6 of %d or less, %s's initiative (%s).",
			     piece_label(game, stack).text, initiative,
			     stack_general(game, stack)->name,
			     phrase_percent(larger_of(initiative, 0) / 6.0).text);
}

static struct phrase recovery_outcome(const struct game *game, const struct piece *stack, int face)
{
	return phrase_format("%s", recovers(game, stack, face) ? "in order" : "fails");
}

const struct stack_roll recovery_roll = {QUESTION_RECOVERY, 1, may_recover, recovery_text,
					 recovery_outcome};

static bool answer_recovery(struct game *game, const struct args *args)
{
	struct piece *stack = piece_at(game, args->question->subject);
	int face = args->faces.face[0];
	struct phrase roll =
		phrase_format("on a %d against initiative %d", face, stack_initiative(game, stack));

	if (recovers(game, stack, face))
		stack_recover(game, stack, roll.text);
	else
		game_log(game, TONE_CAUTION, "%s stays disordered %s.",
			 piece_label(game, stack).text, roll.text);
	return true;
}

bool recovery_is_hopeless(const struct game *game, const struct question *question)
{
	return !recovers(game, piece_at(game, question->subject), 1);
}

static bool skip_recovery(struct game *game, const struct args *args)
{
	const struct piece *stack = piece_at(game, args->question->subject);

	if (recovery_is_hopeless(game, args->question))
		game_log(game, TONE_CAUTION,
			 "%s stays disordered: no roll can recover it at %s's initiative of %d.",
			 piece_label(game, stack).text, stack_general(game, stack)->name,
			 stack_initiative(game, stack));
	else
		game_log(game, TONE_CAUTION, "%s does not roll, and stays disordered.",
			 piece_label(game, stack).text);
	return true;
}

const struct command recovery_answers[] = {
	DICE_ANSWER(answer_recovery),
	WORD_ANSWER("skip", "Skip", skip_recovery),
	{0},
};
