/* Finding an action, or a command's argument, by its name. */
#include <assert.h>
#include <string.h>

#include "adjutant/command.h"
#include "adjutant/mission.h"
#include "adjutant/ruleset.h"

const struct action *action_find(const struct ruleset *ruleset, const char *name)
{
	for (const struct action *action = ruleset->actions; action->command; action++)
		if (strcmp(action->command, name) == 0)
			return action;
	return NULL;
}

int command_arg_count(const struct command *command)
{
	int count = 0;

	while (count < COMMAND_MAX_ARGS && command->args[count].type != ARG_END)
		count++;
	return count;
}

static const char *id_of(const struct arg *arg)
{
	if (arg->id)
		return arg->id;
	return arg->keyword ? arg->keyword : arg->name;
}

/* `types` has a bit for each type that the argument may have. */
static int index_of(const struct args *args, const char *id, unsigned types)
{
	const struct arg *all = args->command->args;
	int count = command_arg_count(args->command);
	int index = 0;

	while (index < count && strcmp(id_of(&all[index]), id) != 0)
		index++;
	assert(index < count && (types & 1U << all[index].type));
	return index;
}

enum { PIECES = 1 << ARG_PIECE, NUMBERS = 1 << ARG_NUMBER | 1 << ARG_WORD | 1 << ARG_MARKER };

bool arg_given(const struct args *args, const char *id)
{
	return args->value[index_of(args, id, ~0U)].given;
}

struct piece *arg_piece(const struct args *args, const char *id)
{
	return args->value[index_of(args, id, PIECES)].piece;
}

int arg_number(const struct args *args, const char *id)
{
	return args->value[index_of(args, id, NUMBERS)].number;
}

const char *arg_text(const struct args *args, const char *id)
{
	return args->value[index_of(args, id, ~0U)].text;
}

struct piece *round_piece(const struct args *args, int round, const char *id)
{
	return args->rounds[round][index_of(args, id, PIECES)].piece;
}

int round_number(const struct args *args, int round, const char *id)
{
	return args->rounds[round][index_of(args, id, NUMBERS)].number;
}

const char *round_text(const struct args *args, int round, const char *id)
{
	return args->rounds[round][index_of(args, id, ~0U)].text;
}

void arg_note_used(struct game *game, const struct args *args, const char *id, int number)
{
	struct outcome *outcome = game->outcome;

	assert(outcome->used_count < MOST_NUMBERS_USED);
	outcome->numbers_used[outcome->used_count++] =
		(struct number_used){&args->command->args[index_of(args, id, NUMBERS)], number};
}

struct phrase arg_default(const struct arg *arg, const struct outcome *preview)
{
	for (int i = 0; i < preview->used_count; i++)
		if (preview->numbers_used[i].arg == arg)
			return phrase_format("%d", preview->numbers_used[i].number);
	if (arg->type == ARG_NUMBER && arg->optional && arg->initial > 0)
		return phrase_format("%d", arg->initial);
	return (struct phrase){""};
}

bool arg_always_asked(const struct game *game, const struct args *args)
{
	return true;
}

struct arg arg_of_part(const struct arg_part *part)
{
	if (part->is_dice)
		return (struct arg){ARG_TOKEN, "DICE", part->label};
	return (struct arg){ARG_NUMBER, "N", part->label, .least = part->least, .most = part->most};
}

struct phrase arg_part_phrase(const struct arg_part *part)
{
	return part->is_dice ? allowance_unpack(part->value) : phrase_format("%d", part->value);
}

bool arg_part_read(struct arg_part *part, const char *text, struct phrase *error)
{
	*error = phrase_format("%s cannot be '%s'; give a whole number from %d to %d", part->label,
			       phrase_excerpt(text).text, part->least, part->most);
	part->has_value = part->is_dice
				  ? allowance_pack(text, &part->value, error)
				  : text_to_number(text, &part->value) &&
					    part->value >= part->least && part->value <= part->most;
	return part->has_value;
}
