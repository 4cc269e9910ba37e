/* Looking commands up, and describing them. */
#include "lookup.h"

#include <string.h>

#include "adjutant/interpreter.h"
#include "common_commands.h"
#include "value.h"

static const struct command *const shared_tables[] = {
	piece_commands, joining_commands, set_commands, result_commands, aside_commands, NULL,
};

/* Counts `index` down past the tables' entries, until it comes to one. */
static const struct command *entry_of(const struct command *const *tables, int *index)
{
	for (; *tables; tables++)
		for (const struct command *command = *tables; command->name; command++)
			if ((*index)-- == 0)
				return command;
	return NULL;
}

const struct command *command_at(const struct ruleset *ruleset, int index)
{
	const struct command *command = entry_of(ruleset->commands, &index);

	return command ? command : entry_of(shared_tables, &index);
}

static void add_variants(struct variants *variants, const struct command *table, const char *name)
{
	for (; table->name && variants->count < MOST_VARIANTS; table++)
		if (strcmp(table->name, name) == 0)
			variants->items[variants->count++] = table;
}

struct variants variants_named(const struct game *game, const char *name)
{
	const struct question *question = question_in_hand(game);
	struct phrase key = text_key(name);
	struct variants variants = {0};

	if (question && strcmp(key.text, "answer") == 0) {
		add_variants(&variants, question_kind(game, question)->answers, key.text);
		return variants;
	}
	for (const struct command *const *table = game->setup->ruleset->commands; *table; table++)
		add_variants(&variants, *table, key.text);
	for (const struct command *const *table = shared_tables; *table; table++)
		add_variants(&variants, *table, key.text);
	return variants;
}

int literals_matched(const struct command *command, const struct tokens *tokens)
{
	int matched = 0;

	for (int i = 0; i < command_arg_count(command) && i + 1 < tokens->count; i++) {
		const struct token *token = &tokens->items[i + 1];

		if (command->args[i].type != ARG_LITERAL)
			continue;
		if (token->quoted || !text_same_name(command->args[i].name, token->text))
			return -1;
		matched++;
	}
	return matched;
}

bool command_begins_with(const struct command *command, const char *line)
{
	struct tokens tokens;

	tokens_split(&tokens, line);
	bool begins = tokens.count > 0 && text_same_name(command->name, tokens.items[0].text) &&
		      literals_matched(command, &tokens) >= 0;

	tokens_free(&tokens);
	return begins;
}

bool command_needs_nothing_after(const struct command *command, const char *line)
{
	struct tokens tokens;
	int needed = 0;

	for (int i = 0; i < command_arg_count(command); i++) {
		const struct arg *arg = &command->args[i];
		bool follows = arg->joiner || (i > 0 && arg->repeats && arg[-1].repeats);

		needed += !arg->optional && !arg_is_option(arg) && !follows;
	}
	tokens_split(&tokens, line);
	bool enough = tokens.count > needed;

	tokens_free(&tokens);
	return enough;
}

struct phrase command_opening(const struct command *command)
{
	struct phrase opening = phrase_format("%s", command->name);

	for (int i = 0; i < COMMAND_MAX_ARGS && command->args[i].type == ARG_LITERAL; i++)
		opening = phrase_format("%s %s", opening.text, command->args[i].name);
	return opening;
}

static void add_usage(struct buffer *usage, const struct arg *arg, const struct arg *end)
{
	bool bracketed = arg->optional || arg_is_option(arg);

	buffer_list(usage, " ", "%s", bracketed ? "[" : "");
	if (arg->keyword)
		buffer_format(usage, "%s ", arg->keyword);
	buffer_add(usage, arg->name);
	for (const struct arg *more = arg + 1; more < end; more++)
		buffer_format(usage, "%c%s", more->joiner ? more->joiner : ' ', more->name);
	buffer_format(usage, "%s%s", bracketed ? "]" : "", arg->repeats ? "..." : "");
}

struct phrase command_arguments(const struct command *command)
{
	const struct arg *last = command->args + command_arg_count(command);
	struct buffer usage = {0};

	for (const struct arg *arg = command->args; arg < last;) {
		const struct arg *end = arg + 1;

		while (end < last && (end->joiner || (arg->repeats && end->repeats)))
			end++;
		add_usage(&usage, arg, end);
		arg = end;
	}
	return phrase_take(&usage);
}

struct phrase command_usage(const struct command *command)
{
	return phrase_format("%s%s%s", command->name, command_arg_count(command) > 0 ? " " : "",
			     command_arguments(command).text);
}

bool command_is_answer(const char *line)
{
	static const struct command answer = {"answer"};

	return command_begins_with(&answer, line);
}

const struct question *command_answers(const struct game *game, const char *line)
{
	return command_is_answer(line) ? question_in_hand(game) : NULL;
}

const char *command_in_revision(const char *line, int *step)
{
	struct tokens tokens;
	const char *command = NULL;

	tokens_split(&tokens, line);
	if (tokens.count > 1 && text_same_name(tokens.items[0].text, "revise") &&
	    text_to_number(tokens.items[1].text, step))
		command = line + (tokens.count > 2 ? tokens.items[2].start : strlen(line));
	tokens_free(&tokens);
	return command;
}

bool command_is_secret(const struct game *game, const char *line)
{
	struct tokens tokens;
	struct variants variants = {0};
	bool secret = false;
	int step;
	const char *revised = command_in_revision(line, &step);

	tokens_split(&tokens, revised ? revised : line);
	if (tokens.count > 0)
		variants = variants_named(game, tokens.items[0].text);
	for (int i = 0; i < variants.count; i++) {
		const struct arg *first = variants.items[i]->args;

		secret |= (variants.items[i]->flags & COMMAND_SECRET) != 0;
		if (first->is_secret && tokens.count > 1)
			secret |= first->is_secret(game, tokens.items[1].text);
	}
	tokens_free(&tokens);
	return secret;
}
