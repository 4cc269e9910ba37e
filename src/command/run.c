/* Running a line: choosing among a name's forms, the checks that all share, and answers. */
#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "parse.h"

static bool refuse_unknown(struct game *game, const char *name)
{
	const struct ruleset *ruleset = game->setup->ruleset;
	int count = 0;

	while (command_at(ruleset, count))
		count++;
	const char **names = memory_new((size_t)(count + 1) * sizeof(*names));

	for (int i = 0; i < count; i++)
		names[i] = command_at(ruleset, i)->name;
	const char *nearest = text_nearest_word(name, names);

	free(names);
	if (nearest)
		return game_refuse(game, "there is no command '%s'; did you mean '%s'?",
				   phrase_excerpt(name).text, nearest);
	return game_refuse(game, "there is no command '%s' in %s; 'help' lists them",
			   phrase_excerpt(name).text, ruleset->title);
}

static bool refuse_with_usages(struct game *game, const struct forms *forms)
{
	struct buffer usages = {0};

	for (int i = 0; i < forms->count; i++)
		buffer_list(&usages, "; ", "%s", command_usage(forms->items[i]).text);
	game_refuse(game, "give one of: %s", buffer_text(&usages));
	buffer_free(&usages);
	return false;
}

static bool lacks_a_literal(const struct command *command, int matched)
{
	for (int i = 0; i < command_arg_count(command); i++)
		matched -= command->args[i].type == ARG_LITERAL;
	return matched < 0;
}

/* Keeps the forms that have all their literal words in the line, and the most of them. */
static struct forms best_forms(const struct forms *forms, const struct tokens *tokens)
{
	struct forms best = {0};
	int most = 0;

	for (int i = 0; i < forms->count; i++) {
		int matched = literals_matched(forms->items[i], tokens);

		if (matched < most || lacks_a_literal(forms->items[i], matched))
			continue;
		if (matched > most)
			best.count = 0;
		most = matched;
		best.items[best.count++] = forms->items[i];
	}
	return best;
}

static bool may_run(struct game *game, const struct command *command)
{
	const struct question *question = question_next(game, NULL);

	if ((command->flags & COMMAND_IN_PLAY) && game->state->winner)
		return game_refuse(game, "%s has won; to play on, undo, or set winner none",
				   side_name(game, game->state->winner));
	if ((command->flags & COMMAND_WAITS) && question)
		return game_refuse(game, "answer the question first: %s", question->text);
	return true;
}

static bool refuse_misread(struct game *game, const struct parse *parse, const struct forms *all)
{
	const struct command *command = parse->command;

	if (command->flags & COMMAND_SECRET)
		return game_refuse(game, "%s does not fit; the command is: %s",
				   parse->fault ? parse->fault->name : "the last word",
				   command_usage(command).text);
	game_refuse(game, "%s", parse->error.text);
	/* A slip in the first word of an answer may have been meant for any of its forms. */
	if (strcmp(command->name, "answer") == 0 && parse->fault == command->args)
		for (int i = 0; i < all->count; i++)
			if (all->items[i] != command)
				buffer_format(&game->outcome->error, "; or: %s",
					      command_usage(all->items[i]).text);
	return false;
}

static void record_answer_dice(struct game *game, const struct question *question,
			       const struct faces *faces)
{
	const char *purpose = question_kind(game, question)->name;
	struct faces share = {.count = faces->count / 2};

	if (question->side) {
		game_record_dice(game, question->side, purpose, faces);
		return;
	}
	/* A question for both sides with an odd number of dice is nobody's own roll. */
	for (int side = FIRST_SIDE; side <= SECOND_SIDE && faces->count % 2 == 0; side++) {
		memcpy(share.face, &faces->face[(side - FIRST_SIDE) * share.count],
		       (size_t)share.count * sizeof(*share.face));
		game_record_dice(game, side, purpose, &share);
	}
}

static bool take_answer_dice(struct game *game, const struct command *command, struct args *args)
{
	int wanted = args->question->dice;

	for (int i = 0; i < command_arg_count(command); i++) {
		if (command->args[i].type != ARG_FACES || !args->value[i].given)
			continue;
		if (strcmp(args->value[i].text, "roll") == 0)
			game_roll(game, wanted, &args->faces);
		if (args->faces.count != wanted)
			return game_refuse(game, "that is %s, and this takes %d; or roll",
					   phrase_count(args->faces.count, "die", "dice").text,
					   wanted);
		record_answer_dice(game, args->question, &args->faces);
	}
	return true;
}

static bool run_answer(struct game *game, const struct command *command, struct args *args)
{
	struct question *oldest = question_next(game, NULL);
	struct question question = *oldest;

	question_close(game, oldest);
	game_heading(game, question.heading);
	args->question = &question;
	bool accepted = take_answer_dice(game, command, args) && command->run(game, args);

	args->question = NULL;
	return accepted;
}

static void run_parsed(struct game *game, const struct command *command, struct args *args)
{
	bool answers = strcmp(command->name, "answer") == 0 && question_next(game, NULL);
	struct phrase error;

	if (!command->run)
		return;
	game->quiet = (command->flags & COMMAND_QUIET) != 0;
	if (!(answers ? run_answer(game, command, args) : command->run(game, args)))
		return;
	if (game->outcome->refused || (command->flags & (COMMAND_QUERY | COMMAND_ASIDE)))
		return;
	game_settle(game);
	if (!game_check(game, &error))
		game_refuse(game, "that cannot be: %s", error.text);
}

/* The first form that fits; failing that, the one that read furthest, which has the best error. */
static const struct command *choose_form(const struct game *game, const struct forms *forms,
					 const struct tokens *tokens)
{
	const struct command *chosen = forms->items[0];
	int furthest = 0;
	struct parse parse;

	for (int i = 0; i < forms->count && forms->count > 1; i++) {
		bool fits = parse_command(&parse, game, forms->items[i], tokens);

		parse_free(&parse);
		if (fits)
			return forms->items[i];
		if (parse.at > furthest) {
			furthest = parse.at;
			chosen = forms->items[i];
		}
	}
	return chosen;
}

static unsigned run_tokens(struct game *game, const struct tokens *tokens)
{
	struct forms all = forms_named(game, tokens->items[0].text);
	struct forms best = best_forms(&all, tokens);
	struct parse parse;

	if (all.count == 0)
		return refuse_unknown(game, tokens->items[0].text);
	if (best.count == 0)
		return refuse_with_usages(game, &all);
	const struct command *command = choose_form(game, &best, tokens);

	if (!may_run(game, command))
		return command->flags;
	if (parse_command(&parse, game, command, tokens))
		run_parsed(game, command, &parse.args);
	else
		refuse_misread(game, &parse, &all);
	parse_free(&parse);
	return command->flags;
}

bool command_run(struct game *game, const char *line, unsigned *flags)
{
	struct tokens tokens;

	*flags = 0;
	if (strlen(line) > COMMAND_MAX_LENGTH)
		return game_refuse(game, "a command is at most %d bytes long", COMMAND_MAX_LENGTH);
	if (text_problem(line))
		return game_refuse(game, "the command %s; give plain text", text_problem(line));
	game->outcome->secret = command_is_secret(game, line);
	tokens_split(&tokens, line);
	if (tokens.count > 0)
		*flags = run_tokens(game, &tokens);
	else
		game_refuse(game, "give a command; 'help' lists them");
	tokens_free(&tokens);
	return !game->outcome->refused;
}

void command_preview(const struct game *game, const char *line, struct outcome *outcome)
{
	struct game copy = game_copy(game, outcome);
	unsigned flags;

	command_run(&copy, line, &flags);
	game_drop_copy(game, &copy);
}
