#include <string.h>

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

/* One number is typed straight in. Several need a form, which says which is which. */
static void type_lone_part(const struct game *game, struct answers *answers)
{
	struct arg_part parts[ARG_MAX_PARTS];

	if (answers->usual->args->parts(game, parts) != 1 || parts[0].is_dice)
		return;
	answers->part = parts[0];
	answers->only_part = arg_of_part(&answers->part);
	answers->typed_arg = &answers->only_part;
}

/* `hits N` before the answer for the faces, or a bare `KILLS SHOCK`. */
static bool takes_counts(const struct command *usual)
{
	if (usual->args[0].type == ARG_LITERAL)
		return usual[1].args[0].type == ARG_FACES;
	return usual->args[0].type == ARG_NUMBER && usual->args[0].choices &&
	       command_arg_count(usual) == MOST_COUNTS;
}

void answers_gather(const struct game *game, struct answers *answers)
{
	const struct question *question = question_in_hand(game);
	const struct command *command = question_kind(game, question)->answers;
	const struct dice *dice = question_dice(game, question, &(struct dice){0});

	answers->count = 0;
	answers->usual = command;
	answers->dice = dice ? dice_count(dice) : question->dice;
	answers->sides = dice ? dice_most_sides(dice) : 6;
	answers->typed_arg = command->args + (command_arg_count(command) == 2 &&
					      command->args[0].type == ARG_LITERAL);
	if (command->args->parts)
		type_lone_part(game, answers);
	answers->typed = answers->typed_arg->type == ARG_NUMBER ? TYPED_NUMBER : TYPED_NOTHING;
	if (command->args[0].type == ARG_FACES)
		answers->typed = TYPED_FACES;
	if (takes_counts(command)) {
		answers->typed = TYPED_COUNTS;
		answers->typed_arg = command->args + (command->args[0].type == ARG_LITERAL);
		/* The next is for the dice themselves, which each front end offers in its own way.
		 */
		command++;
	}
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

static bool is_a_choice(const struct game *game, const struct command *command, int index,
			const char *line, const char *text)
{
	struct choices choices = {0};
	bool found = false;

	command_choices(game, command, index, line, &choices);
	for (int i = 0; i < choices.count; i++)
		found |= strcmp(choices.items[i].text, text) == 0;
	choices_free(&choices);
	return found;
}

struct typed_counts answers_read_counts(const struct game *game, const struct answers *answers,
					const char *typed)
{
	int first = (int)(answers->typed_arg - answers->usual->args);
	struct typed_counts read = {.wanted = command_arg_count(answers->usual) - first,
				    .line = command_opening(answers->usual),
				    .could_be_counts = true,
				    .could_be_faces =
					    answers->dice > 0 && !typed[strspn(typed, "123456 ,")]};
	bool digit_each = read.wanted > 1 && !strpbrk(typed, " ,");
	int digits = 0;

	assert(read.wanted <= MOST_COUNTS);
	for (const char *at = typed; *at; at++)
		digits += !strchr(" ,", *at);
	for (int i = 0; i < read.wanted && *typed; i++) {
		int length = digit_each ? 1 : (int)strcspn(typed, " ,");

		read.counts[i] = phrase_format("%.*s", length, typed);
		read.could_be_counts &= is_a_choice(game, answers->usual, first + i, read.line.text,
						    read.counts[i].text);
		read.line = phrase_format("%s %s", read.line.text, read.counts[i].text);
		typed += length;
		typed += strspn(typed, " ,");
	}
	read.could_be_counts &= !*typed;
	read.has_more = *typed;
	read.are_all_counts = read.could_be_counts && *read.counts[read.wanted - 1].text;
	read.are_all_faces = read.could_be_faces && digits == answers->dice;
	read.are_final = answers->dice == 0 && *read.counts[read.wanted - 1].text &&
			 !is_a_choice(game, answers->usual, first,
				      command_opening(answers->usual).text, "10");
	return read;
}

void question_show(const struct game *game, const struct question *question, struct view *lines)
{
	const struct question_kind *kind = question_kind(game, question);
	struct view part = {.width = lines->width};

	view_line(&part, TONE_STRONG, "%s", question->text);
	if (kind->show)
		kind->show(game, question, &part);
	view_label_edition_once(&part);
	view_layout(&part, lines->width, OVERFLOW_WRAP, lines);
	view_free(&part);
}
