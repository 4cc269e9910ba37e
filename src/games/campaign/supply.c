#include "supply.h"

#include "records.h"

static struct phrase attrition_text(const struct game *game, const struct piece *stack)
{
	return phrase_format(
		"%s is unsupplied. By your table, how much of its %d strength is lost?",
		piece_label(game, stack).text, stack_of(stack)->strength);
}

const struct stack_roll attrition_roll = {QUESTION_ATTRITION, 0, stack_is_unsupplied,
					  attrition_text, NULL};

static bool answer_attrition(struct game *game, const struct args *args)
{
	struct piece *stack = piece_at(game, args->question->subject);

	stack_lose(game, stack, arg_number(args, "LOSSES"), "to attrition");
	return true;
}

const struct command attrition_answers[] = {
	{"answer", "Give the losses", "The strength that an unsupplied stack loses.",
	 .args = {{ARG_NUMBER, "LOSSES", "Losses", .least = 0, .most = MOST_STRENGTH}},
	 .run = answer_attrition},
	{0},
};
