/* Matching a line's words to a command's arguments. */
#include "parse.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/interpreter.h"
#include "adjutant/memory.h"
#include "value.h"

static bool at_end(const struct parse *parse)
{
	return parse->at >= parse->tokens->count;
}

static const struct token *next_token(const struct parse *parse)
{
	return &parse->tokens->items[parse->at];
}

static const struct arg *last_arg(const struct parse *parse)
{
	return parse->command->args + command_arg_count(parse->command);
}

static const char *keep_text(struct parse *parse, char *text)
{
	parse->texts = memory_grow(parse->texts, &parse->text_capacity, parse->text_count,
				   sizeof(*parse->texts));
	parse->texts[parse->text_count++] = text;
	return text;
}

static bool missing(struct parse *parse, const struct arg *arg)
{
	parse->fault = arg;
	if (!parse->wanted && at_end(parse))
		parse->wanted = arg;
	/* An answer is typed without its command, so its usage would mean nothing to players. */
	if (parse->args.question && arg->label)
		parse->plain_error = phrase_format("\"%s\" is still to be given", arg->label);
	parse->error = phrase_format("%s is missing; the command is: %s", arg->name,
				     command_usage(parse->command).text);
	return false;
}

/* The option that the next word brings in, if any. */
static const struct arg *next_option(const struct parse *parse)
{
	if (at_end(parse) || next_token(parse)->quoted)
		return NULL;
	for (const struct arg *arg = parse->command->args; arg < last_arg(parse); arg++)
		if (arg_is_option(arg) &&
		    text_same_name(arg_option_word(arg), next_token(parse)->text))
			return arg;
	return NULL;
}

static const struct arg *positional_after(const struct parse *parse, const struct arg *arg)
{
	for (arg++; arg < last_arg(parse); arg++)
		if (!arg_is_option(arg))
			return arg;
	return NULL;
}

static bool begins_with_digit(const char *text)
{
	text += *text == '-' || *text == '+';
	return *text >= '0' && *text <= '9';
}

/* Whether the next word is meant for this argument, though it may still be out of range. */
static bool is_meant_for(const struct parse *parse, const struct arg *arg)
{
	const char *text = next_token(parse)->text;
	struct phrase ignored;
	struct value value;

	if (arg->type == ARG_NUMBER)
		return begins_with_digit(text);
	if (arg->type == ARG_FACES)
		return begins_with_digit(text) || *text == ',';
	if (arg->type == ARG_WORD)
		return text_find_word(text, arg->words) >= 0;
	return arg_read(parse->game, arg, text, &value, &ignored);
}

static const char *take_name(struct parse *parse, const struct arg *arg)
{
	const struct arg *following = positional_after(parse, arg);
	bool quoted = next_token(parse)->quoted;
	struct buffer name = {0};

	do {
		buffer_list(&name, " ", "%s", next_token(parse)->text);
		parse->at++;
	} while (!quoted && !at_end(parse) && !next_option(parse) &&
		 !(following && is_meant_for(parse, following)));
	return keep_text(parse, buffer_take(&name));
}

static const char *take_rest(struct parse *parse)
{
	const struct tokens *tokens = parse->tokens;
	size_t start = next_token(parse)->start;
	size_t end = tokens->items[tokens->count - 1].end;

	parse->at = tokens->count;
	return keep_text(parse, memory_copy_bytes(tokens->line + start, end - start));
}

static bool take_faces(struct parse *parse, const struct arg *arg, struct value *value)
{

	struct buffer text = {0};

	if (parse->args.question && text_same_name(next_token(parse)->text, "roll")) {
		parse->args.wants_roll = true;
		parse->at++;
		return true;
	}
	do {
		buffer_list(&text, " ", "%s", next_token(parse)->text);
		parse->at++;
	} while (!at_end(parse) && is_meant_for(parse, arg));
	value->text = keep_text(parse, buffer_take(&text));
	const struct dice *dice =
		question_dice(parse->game, parse->args.question, &(struct dice){0});

	if (dice)
		return dice_read_faces(dice, value->text, &parse->args.faces, &parse->error);
	return faces_parse(&parse->args.faces, value->text, &parse->error);
}

static bool give(struct parse *parse, const struct arg *arg, const char *text, struct value *value)
{
	parse->fault = arg;
	value->text = text;
	value->given = arg_read(parse->game, arg, text, value, &parse->error);
	parse->names_gone_piece = value->is_gone;
	if (!value->given && value->is_gone)
		parse->plain_error = phrase_format("%s has left the table",
						   piece_label(parse->game, value->piece).text);
	else if (!value->given && arg->type == ARG_PIECE)
		parse->plain_error = piece_why_unresolved(parse->game, text, arg->traits);
	return value->given;
}

/* One word that holds two arguments, as FEATURE@AT does. */
static bool take_joined(struct parse *parse, const struct arg *arg, struct value *values)
{
	const char *text = next_token(parse)->text;
	const char *joint = strrchr(text, arg[1].joiner);
	size_t length = joint ? (size_t)(joint - text) : strlen(text);

	parse->at++;
	if (!give(parse, arg, keep_text(parse, memory_copy_bytes(text, length)), &values[0]))
		return false;
	if (joint)
		return give(parse, &arg[1], joint + 1, &values[1]);
	return arg[1].optional || missing(parse, &arg[1]);
}

/* Reads the argument from the words that are next, of which there must be at least one. */
static bool take_arg(struct parse *parse, const struct arg *arg, struct value *values)
{
	struct value *value = &values[arg - parse->command->args];

	if (arg + 1 < last_arg(parse) && arg[1].joiner == ' ')
		return give(parse, arg, parse->tokens->items[parse->at++].text, value) &&
		       (at_end(parse) ? missing(parse, arg + 1) : take_arg(parse, arg + 1, values));
	if (arg + 1 < last_arg(parse) && arg[1].joiner)
		return take_joined(parse, arg, value);
	if (arg->type == ARG_NAME)
		return give(parse, arg, take_name(parse, arg), value);
	if (arg->type == ARG_TEXT)
		return give(parse, arg, take_rest(parse), value);
	if (arg->type != ARG_FACES)
		return give(parse, arg, parse->tokens->items[parse->at++].text, value);
	parse->fault = arg;
	value->given = take_faces(parse, arg, value);
	return value->given;
}

static bool take_options(struct parse *parse)
{
	for (const struct arg *arg = next_option(parse); arg; arg = next_option(parse)) {
		struct value *value = &parse->args.value[arg - parse->command->args];

		if (value->given) {
			parse->fault = arg;
			parse->error = phrase_format("'%s' is given twice", arg_option_word(arg));
			return false;
		}
		parse->at++;
		if (arg->type == ARG_SWITCH)
			*value = (struct value){.given = true, .number = 1, .text = arg->name};
		else if (at_end(parse))
			return missing(parse, arg);
		else if (!take_arg(parse, arg, parse->args.value))
			return false;
	}
	return true;
}

static bool take_positional(struct parse *parse, const struct arg *arg, struct value *values)
{
	if (arg->joiner)
		return true;
	if (!arg->optional)
		return at_end(parse) ? missing(parse, arg) : take_arg(parse, arg, values);
	if (!take_options(parse))
		return false;
	if (at_end(parse)) {
		parse->wanted = parse->wanted ? parse->wanted : arg;
		return true;
	}
	if (!arg->repeats && positional_after(parse, arg) && !is_meant_for(parse, arg))
		return true;
	return take_arg(parse, arg, values);
}

static void clear_values(const struct command *command, struct value *values)
{
	for (int i = 0; i < COMMAND_MAX_ARGS; i++)
		values[i] = (struct value){.number = command->args[i].initial, .text = ""};
}

static bool take_round(struct parse *parse, const struct arg *first, const struct arg *end)
{
	struct args *args = &parse->args;

	args->rounds = memory_grow(args->rounds, &parse->round_capacity, args->round_count,
				   sizeof(*args->rounds));
	struct value *values = args->rounds[args->round_count++];

	clear_values(parse->command, values);
	for (const struct arg *arg = first; arg < end; arg++) {
		/* A round is optional as a whole: once begun, it needs all its arguments. */
		bool taken = arg->joiner ||
			     (at_end(parse) ? missing(parse, arg) : take_arg(parse, arg, values));
		ptrdiff_t index = arg - parse->command->args;

		if (args->round_count == 1)
			args->value[index] = values[index];
		if (!taken)
			return false;
	}
	return true;
}

static bool take_rounds(struct parse *parse, const struct arg *first, const struct arg *end)
{
	const struct arg *following = positional_after(parse, end - 1);

	if (!first->optional && !take_round(parse, first, end))
		return false;
	while (take_options(parse)) {
		if (at_end(parse) && !parse->wanted)
			parse->wanted = first;
		if (at_end(parse) || (following && is_meant_for(parse, following)))
			return true;
		if (!take_round(parse, first, end))
			return false;
	}
	return false;
}

static bool take_all(struct parse *parse)
{
	for (const struct arg *arg = parse->command->args; arg < last_arg(parse);) {
		const struct arg *end = arg + 1;

		while (arg->repeats && end < last_arg(parse) && end->repeats)
			end++;
		if (arg->repeats && !take_rounds(parse, arg, end))
			return false;
		if (!arg->repeats && !arg_is_option(arg) &&
		    !take_positional(parse, arg, parse->args.value))
			return false;
		arg = end;
	}
	return take_options(parse);
}

bool parse_command(struct parse *parse, const struct game *game, const struct command *command,
		   const struct tokens *tokens)
{
	*parse = (struct parse){.game = game, .command = command, .tokens = tokens, .at = 1};
	parse->args.command = command;
	parse->args.question = question_answered_by(game, command);
	clear_values(command, parse->args.value);
	if (!take_all(parse))
		return false;
	if (at_end(parse))
		return true;
	parse->fault = NULL;
	parse->error = phrase_format("'%s' is one word too many; the command is: %s",
				     phrase_excerpt(next_token(parse)->text).text,
				     command_usage(command).text);
	return false;
}

void parse_free(struct parse *parse)
{
	for (int i = 0; i < parse->text_count; i++)
		free(parse->texts[i]);
	free(parse->texts);
	free(parse->args.rounds);
}
