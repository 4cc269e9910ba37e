/* What can be given for an argument: for a form's choosers, and for completing a line. */
#include <stdlib.h>
#include <string.h>

#include "adjutant/interpreter.h"
#include "adjutant/marker.h"
#include "adjutant/memory.h"
#include "lookup.h"
#include "parse.h"
#include "value.h"

static void offer_pieces(const struct game *game, const struct arg *arg, const struct args *args,
			 struct choices *choices)
{
	FOR_PIECES (piece, game, 0, arg->traits) {
		if (!arg->gone_too && piece_is_gone(game, piece))
			continue;
		if (!arg->offers || arg->offers(game, args, piece))
			choices_add_piece(choices, game, piece);
	}
}

static void offer(const struct game *game, const struct arg *arg, const struct args *args,
		  struct choices *choices)
{
	if (arg->choices) {
		arg->choices(game, args, choices);
	} else if (arg->type == ARG_LITERAL || arg->type == ARG_SWITCH) {
		choices_add(choices, arg->name, arg->name, "");
	} else if (arg->type == ARG_PIECE) {
		offer_pieces(game, arg, args, choices);
	} else if (arg->type == ARG_WORD) {
		for (const char *const *word = arg->words; *word; word++)
			if (**word)
				choices_add(choices, *word, phrase_spaced(*word).text, "");
	} else if (arg->type == ARG_MARKER) {
		for (int marker = 0; marker < game->setup->rulebook.marker_count; marker++)
			choices_add(choices, marker_at(game, marker)->name,
				    marker_label(game, marker), "");
	}
}

/* A chooser's callbacks may count on every required argument before their own. */
static bool has_earlier_args(const struct parse *parse, const struct arg *arg)
{
	const struct arg *first = parse->command->args;

	for (const struct arg *earlier = first; earlier < arg; earlier++)
		if (!earlier->optional && !arg_is_option(earlier) &&
		    !parse->args.value[earlier - first].given)
			return false;
	return true;
}

void command_choices(const struct game *game, const struct command *command, int index,
		     const char *line, struct choices *choices)
{
	struct tokens tokens;
	struct parse parse;

	tokens_split(&tokens, line);
	parse_command(&parse, game, command, &tokens);
	if (has_earlier_args(&parse, &command->args[index]))
		offer(game, &command->args[index], &parse.args, choices);
	parse_free(&parse);
	tokens_free(&tokens);
}

bool command_offers_piece(const struct game *game, const struct command *command, int index,
			  const char *line, int piece)
{
	struct choices choices = {.skips_names = true};
	bool offered = false;

	command_choices(game, command, index, line, &choices);
	for (int i = 0; i < choices.count; i++)
		offered |= choices.items[i].piece == piece;
	choices_free(&choices);
	return offered;
}

struct phrase command_suggestion(const struct game *game, const struct command *command, int index,
				 const char *line)
{
	const struct arg *arg = &command->args[index];
	struct phrase suggestion = {""};
	struct tokens tokens;
	struct parse parse;

	if (!arg->suggests)
		return suggestion;
	tokens_split(&tokens, line);
	parse_command(&parse, game, command, &tokens);
	if (has_earlier_args(&parse, arg))
		suggestion = arg->suggests(game, &parse.args);
	parse_free(&parse);
	tokens_free(&tokens);
	return suggestion;
}

bool command_asks_for(const struct game *game, const struct command *command, int index,
		      const char *line)
{
	const struct arg *arg = &command->args[index];
	struct tokens tokens;
	struct parse parse;

	if (!arg->asked)
		return false;
	tokens_split(&tokens, line);
	parse_command(&parse, game, command, &tokens);
	bool asks = has_earlier_args(&parse, arg) && arg->asked(game, &parse.args);

	parse_free(&parse);
	tokens_free(&tokens);
	return asks;
}

struct handover command_handover(const struct game *game, const struct command *command,
				 const char *line)
{
	struct tokens tokens;
	struct parse parse;

	if (!command->hands_over)
		return (struct handover){0};
	tokens_split(&tokens, line);
	parse_command(&parse, game, command, &tokens);
	struct handover handover = command->hands_over(game, &parse.args);

	parse_free(&parse);
	tokens_free(&tokens);
	return handover;
}

static void offer_next_words(const struct game *game, const struct command *command,
			     const struct tokens *tokens, struct choices *choices)
{
	struct parse parse;
	bool whole = parse_command(&parse, game, command, tokens);

	if (parse.wanted && !parse.wanted->joiner && has_earlier_args(&parse, parse.wanted)) {
		offer(game, parse.wanted, &parse.args, choices);
		if (parse.wanted->type == ARG_FACES && parse.args.question)
			choices_add(choices, "roll", "roll", "");
	}
	for (int i = 0; whole && i < command_arg_count(command); i++) {
		const struct arg *arg = &command->args[i];

		if (arg_is_option(arg) && !parse.args.value[i].given &&
		    (!arg->applies || arg->applies(game)))
			choices_add(choices, arg_option_word(arg), arg_option_word(arg), "");
	}
	parse_free(&parse);
}

static void offer_words_after(const struct game *game, const char *line, struct choices *choices)
{
	const struct ruleset *ruleset = game->setup->ruleset;
	struct tokens tokens;

	tokens_split(&tokens, line);
	if (tokens.count == 0) {
		for (int i = 0; command_at(ruleset, i); i++)
			choices_add(choices, command_at(ruleset, i)->name,
				    command_at(ruleset, i)->name, "");
	} else {
		struct variants variants = variants_named(game, tokens.items[0].text);

		for (int i = 0; i < variants.count; i++)
			if (literals_matched(variants.items[i], &tokens) >= 0)
				offer_next_words(game, variants.items[i], &tokens, choices);
	}
	tokens_free(&tokens);
}

/* A path can be begun at any of its parts, as it can be typed. */
static bool completes(const char *text, const char *begun)
{
	struct phrase key = text_key(begun);

	while (strncmp(text_key(text).text, key.text, strlen(key.text)) != 0) {
		text = strchr(text, '/');
		if (!text)
			return false;
		text++;
	}
	return true;
}

static bool is_offered(const struct choices *choices, const char *text)
{
	for (int i = 0; i < choices->count; i++)
		if (strcmp(choices->items[i].text, text) == 0)
			return true;
	return false;
}

size_t command_complete(const struct game *game, const char *line, struct choices *choices)
{
	const char *space = strrchr(line, ' ');
	size_t start = space ? (size_t)(space - line) + 1 : 0;
	char *before = memory_copy_bytes(line, start);
	struct choices all = {0};
	int step;
	const char *revised = command_in_revision(before, &step);

	offer_words_after(game, revised ? revised : before, &all);
	FOR_EACH (choice, all.items, all.count)
		if (completes(choice->text, line + start) && !is_offered(choices, choice->text))
			choices_add(choices, choice->text, choice->label, choice->note)->piece =
				choice->piece;
	choices_free(&all);
	free(before);
	return start;
}
