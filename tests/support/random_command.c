#include "random_command.h"

#include <string.h>

#include "adjutant/interpreter.h"
#include "adjutant/memory.h"

struct maker {
	const struct game *game;
	struct generator *generator;
	const struct command *command;
	struct buffer *line;
};

static const char *const *favoured;

void random_favour(const char *const *names)
{
	favoured = names;
}

int random_below(struct generator *generator, int count)
{
	int hundreds = generator_roll(generator, 100) - 1;

	return (100 * hundreds + generator_roll(generator, 100) - 1) % count;
}

static bool one_in(const struct maker *maker, int count)
{
	return random_below(maker->generator, count) == 0;
}

static struct phrase random_faces(const struct maker *maker)
{
	const struct question *question = question_in_hand(maker->game);
	struct phrase faces = {""};
	int count = one_in(maker, 3) ? 1 + random_below(maker->generator, 6) : 5;

	if (question && strcmp(maker->command->name, "answer") == 0)
		count = question->dice;
	if (count == 0 || count >= PHRASE_SIZE || (question && one_in(maker, 2)))
		return phrase_format("roll");
	for (int i = 0; i < count; i++)
		faces.text[i] =
			(char)(one_in(maker, 4) ? '6' : '0' + generator_roll(maker->generator, 6));
	return faces;
}

/* Mostly as many numbers as are wanted, and mostly within their ranges. */
static struct phrase random_parts(const struct maker *maker, const struct arg *arg)
{
	struct arg_part parts[ARG_MAX_PARTS];
	int count = arg->parts(maker->game, parts) - one_in(maker, 10);
	struct buffer text = {0};

	for (int i = 0; i < count; i++)
		buffer_list(
			&text, " ", "%d",
			parts[i].least - one_in(maker, 20) +
				random_below(maker->generator,
					     smaller_of(parts[i].most - parts[i].least + 1, 9)));
	return phrase_take(&text);
}

static struct phrase random_text(const struct maker *maker, const struct arg *arg)
{
	static const char *const texts[] = {"2d6", "3", "1", "12", "0", "4-9", "Mühle", "the mill"};

	if (arg->type == ARG_FACES)
		return random_faces(maker);
	if (arg->parts)
		return random_parts(maker, arg);
	if (arg->type != ARG_NUMBER)
		return phrase_format("%s", texts[random_below(maker->generator, COUNT_OF(texts))]);
	int least = larger_of(arg->least, -2);
	int span = clamped(arg->most - least + 1, 1, one_in(maker, 5) ? 20 : 5);

	return phrase_format("%d", least + random_below(maker->generator, span));
}

static struct phrase random_piece(const struct maker *maker)
{
	int ref = random_below(maker->generator, maker->game->state->piece_end);
	const struct piece *piece = piece_at(maker->game, ref);

	return piece ? piece_path(maker->game, piece) : phrase_format("nobody");
}

static void add_arg(const struct maker *maker, int index)
{
	const struct arg *arg = &maker->command->args[index];
	const char *line = buffer_text(maker->line);
	struct phrase text = command_suggestion(maker->game, maker->command, index, line);
	struct choices choices = {0};

	command_choices(maker->game, maker->command, index, line, &choices);
	/* Choosers offer what makes sense, and the rules must stand up to the rest as well. */
	if (arg->type == ARG_PIECE && (choices.count == 0 || one_in(maker, 8)))
		text = random_piece(maker);
	else if (choices.count > 0)
		text = phrase_format(
			"%s", choices.items[random_below(maker->generator, choices.count)].text);
	else if (!*text.text || one_in(maker, 2))
		text = random_text(maker, arg);
	command_add_arg(maker->line, arg, text.text);
	choices_free(&choices);
}

static void add_args(const struct maker *maker)
{
	bool skipping = false;

	for (int i = 0; i < command_arg_count(maker->command); i++) {
		const struct arg *arg = &maker->command->args[i];
		bool follows = arg->joiner || (i > 0 && arg->repeats && arg[-1].repeats);
		bool optional = arg->optional || arg->keyword || arg->type == ARG_SWITCH;

		if (!follows)
			skipping = optional && !one_in(maker, 2);
		if (!skipping)
			add_arg(maker, i);
	}
}

static const struct command *random_entry(const struct maker *maker)
{
	const struct question *question = question_in_hand(maker->game);
	const struct ruleset *ruleset = maker->game->setup->ruleset;
	int count = 0;

	if (question && !one_in(maker, 4)) {
		const struct command *answers = question_kind(maker->game, question)->answers;

		while (answers[count].name)
			count++;
		return &answers[one_in(maker, 2)
					? 0
					: random_below(maker->generator, larger_of(count, 1))];
	}
	while (command_at(ruleset, count))
		count++;
	bool must_be_favoured = favoured && !one_in(maker, 3);
	const struct command *command;

	do
		command = command_at(ruleset, random_below(maker->generator, larger_of(count, 1)));
	while (must_be_favoured && text_find_word(command->name, favoured) < 0);
	return command;
}

void random_command(const struct game *game, struct generator *generator, struct buffer *line)
{
	struct maker maker = {game, generator, .line = line};

	if (game_is_over(game) && one_in(&maker, 2)) {
		buffer_add(line, one_in(&maker, 2)    ? "undo"
				 : game->state->drawn ? "set drawn no"
						      : "set winner none");
	} else if (!question_next(game, NULL) && one_in(&maker, 4)) {
		buffer_add(line, "next");
	} else {
		maker.command = random_entry(&maker);
		buffer_add(line, maker.command->name);
		add_args(&maker);
	}
}

int random_question(const struct game *game, struct generator *generator)
{
	int count = question_count(game, 0);
	const struct question *chosen = question_next(game, NULL);

	if (count < 2)
		return 0;
	for (int skipped = random_below(generator, count); skipped > 0; skipped--)
		chosen = question_next(game, chosen);
	FOR_QUESTIONS (question, game)
		if (question_force(chosen) && question_force(question) == question_force(chosen))
			return (int)(question - game->state->questions);
	return 0;
}
