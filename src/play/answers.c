#include "adjutant/answers.h"
#include "adjutant/interpreter.h"
#include "adjutant/memory.h"

static struct answer *add_answer(struct answers *answers, const struct command *command,
				 const char *label)
{
	answers->count = smaller_of(answers->count + 1, MOST_ANSWERS);
	answers->items[answers->count - 1] = (struct answer){command, phrase_format("%s", label)};
	return &answers->items[answers->count - 1];
}

/* A piece is numbered among all of its kind on its side, so that it keeps its number as others drop
 * out. */
static int number_of(const struct game *game, const struct command *answer,
		     const struct choices *choices, int index)
{
	const struct piece *piece = piece_at(game, choices->items[index].piece);
	int number = 0;

	if (!piece)
		return index + 1;
	FOR_PIECES (other, game, piece_side(game, piece), answer->args[0].traits)
		number += other->ref <= piece->ref;
	return number;
}

static bool numbers_rise_to_nine(const struct game *game, const struct command *answer,
				 const struct choices *choices)
{
	int last = 0;

	for (int i = 0; i < choices->count; i++) {
		if (number_of(game, answer, choices, i) <= last)
			return false;
		last = number_of(game, answer, choices, i);
	}
	return last > 0 && last <= MOST_NUMBERED_ANSWERS;
}

/* An answer that is one choice among a few becomes an answer for each choice. */
static bool add_each_choice(const struct game *game, const struct command *command,
			    struct answers *answers)
{
	const struct arg *arg = command->args;
	struct choices choices = {0};

	if (command_arg_count(command) != 1 || arg->repeats || arg->type == ARG_LITERAL)
		return false;
	command_choices(game, command, 0, command->name, &choices);
	bool few = numbers_rise_to_nine(game, command, &choices);

	for (int i = 0; few && i < choices.count; i++) {
		struct answer *answer = add_answer(answers, command, choices.items[i].label);
		struct buffer line = {0};

		buffer_add(&line, command->name);
		command_add_arg(&line, arg, choices.items[i].text);
		answer->line = phrase_take(&line);
		answer->piece = choices.items[i].piece;
		answer->number = number_of(game, command, &choices, i);
	}
	choices_free(&choices);
	return few;
}

void answers_gather(const struct game *game, struct answers *answers)
{
	const struct question *question = question_in_hand(game);
	const struct command *command = question_kind(game, question)->answers;
	const struct dice *dice = question_dice(game, question);

	answers->count = 0;
	answers->usual = command;
	answers->dice = dice ? dice_count(dice) : question->dice;
	answers->large_dice = dice && dice_most_sides(dice) > 6;
	answers->typed_arg = command->args + (command_arg_count(command) == 2 &&
					      command->args[0].type == ARG_LITERAL);
	answers->typed = answers->typed_arg->type == ARG_NUMBER ? TYPED_NUMBER : TYPED_NOTHING;
	if (command->args[0].type == ARG_FACES)
		answers->typed = TYPED_FACES;
	if (answers->typed != TYPED_NOTHING)
		command++;
	/* Numbers can pick from only one list, and only if they are not being typed as the answer.
	 */
	for (bool numbers_free = answers->typed == TYPED_NOTHING; command->name; command++) {
		if (command->offered && !command->offered(game))
			continue;
		if (numbers_free && add_each_choice(game, command, answers))
			numbers_free = false;
		else
			add_answer(answers, command, command->title);
	}
}

void question_show(const struct game *game, const struct question *question, struct view *lines)
{
	const struct question_kind *kind = question_kind(game, question);
	struct view part = {.width = lines->width};

	view_line(&part, TONE_STRONG, "%s", question->text);
	if (kind->show)
		kind->show(game, question, &part);
	view_layout(&part, lines->width, OVERFLOW_WRAP, lines);
	view_free(&part);
}
