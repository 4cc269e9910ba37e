/* Looking commands up, and describing them. */
#include <string.h>

#include "parse.h"

static const struct command *const shared_tables[] = {
	piece_commands, joining_commands, set_commands, aside_commands, NULL,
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

int command_arg_count(const struct command *command)
{
	int count = 0;

	while (count < COMMAND_MAX_ARGS && command->args[count].type != ARG_END)
		count++;
	return count;
}

static void add_forms(struct forms *forms, const struct command *table, const char *name)
{
	for (; table->name && forms->count < MOST_FORMS; table++)
		if (strcmp(table->name, name) == 0)
			forms->items[forms->count++] = table;
}

struct forms forms_named(const struct game *game, const char *name)
{
	const struct question *question = question_next(game, NULL);
	struct phrase key = text_key(name);
	struct forms forms = {0};

	if (question && strcmp(key.text, "answer") == 0) {
		add_forms(&forms, question_kind(game, question)->answers, key.text);
		return forms;
	}
	for (const struct command *const *table = game->setup->ruleset->commands; *table; table++)
		add_forms(&forms, *table, key.text);
	for (const struct command *const *table = shared_tables; *table; table++)
		add_forms(&forms, *table, key.text);
	return forms;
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

	buffer_add(usage, bracketed ? " [" : " ");
	if (arg->keyword)
		buffer_format(usage, "%s ", arg->keyword);
	buffer_add(usage, arg->name);
	for (const struct arg *more = arg + 1; more < end; more++)
		buffer_format(usage, "%c%s", more->joiner ? more->joiner : ' ', more->name);
	buffer_format(usage, "%s%s", bracketed ? "]" : "", arg->repeats ? "..." : "");
}

struct phrase command_usage(const struct command *command)
{
	const struct arg *last = command->args + command_arg_count(command);
	struct buffer usage = {0};

	buffer_add(&usage, command->name);
	for (const struct arg *arg = command->args; arg < last;) {
		const struct arg *end = arg + 1;

		while (end < last && (end->joiner || (arg->repeats && end->repeats)))
			end++;
		add_usage(&usage, arg, end);
		arg = end;
	}
	struct phrase phrase = phrase_format("%s", buffer_text(&usage));

	buffer_free(&usage);
	return phrase;
}

/* `set` is a secret only when its key is. */
static bool sets_a_secret(const struct game *game, const struct tokens *tokens)
{
	if (tokens->count < 2 || !text_same_name(tokens->items[0].text, "set"))
		return false;
	return key_is_secret(game, tokens->items[1].text);
}

bool command_is_secret(const struct game *game, const char *line)
{
	struct tokens tokens;
	bool secret = false;

	tokens_split(&tokens, line);
	if (tokens.count > 0) {
		struct forms forms = forms_named(game, tokens.items[0].text);

		for (int i = 0; i < forms.count; i++)
			secret |= (forms.items[i]->flags & COMMAND_SECRET) != 0;
	}
	secret = secret || sets_a_secret(game, &tokens);
	tokens_free(&tokens);
	return secret;
}
