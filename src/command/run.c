/* Running a line: choosing among a name's variants, the checks that all share, and answers. */
#include <stdlib.h>
#include <string.h>

#include "adjutant/figure_question.h"
#include "adjutant/interpreter.h"
#include "adjutant/memory.h"
#include "lookup.h"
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

static bool refuse_with_usages(struct game *game, const struct variants *variants)
{
	struct buffer usages = {0};

	for (int i = 0; i < variants->count; i++)
		buffer_list(&usages, "; ", "%s", command_usage(variants->items[i]).text);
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

/* Whether the line ends with a name that this variant lists among its choices. */
static bool ends_with_listed_name(const struct game *game, const struct command *command,
				  const struct tokens *tokens)
{
	int last = command_arg_count(command) - 1;
	struct choices choices = {0};
	struct parse parse;
	bool is_listed = false;

	if (last < 0 || command->args[last].type != ARG_NAME || !command->args[last].choices)
		return false;
	if (parse_command(&parse, game, command, tokens))
		command->args[last].choices(game, &parse.args, &choices);
	for (int i = 0; i < choices.count; i++)
		is_listed |= text_same_name(choices.items[i].text, parse.args.value[last].text);
	choices_free(&choices);
	parse_free(&parse);
	return is_listed;
}

/* Keeps the variants that have all their literal words in the line, and the most of them. A listed
 * name comes before those, since a support may be called Section. */
static struct variants best_variants(const struct game *game, const struct variants *variants,
				     const struct tokens *tokens)
{
	struct variants best = {0};
	int most = 0;

	for (int i = 0; i < variants->count; i++) {
		int matched = literals_matched(variants->items[i], tokens);

		if (ends_with_listed_name(game, variants->items[i], tokens))
			return (struct variants){.items = {variants->items[i]}, .count = 1};
		if (matched < most || lacks_a_literal(variants->items[i], matched))
			continue;
		if (matched > most)
			best.count = 0;
		most = matched;
		best.items[best.count++] = variants->items[i];
	}
	return best;
}

#define PLAY_ON "To play on, take that back with {undo}."

static bool may_run(struct game *game, const struct command *command)
{
	const struct question *question = question_holding_up(game);

	if ((command->flags & COMMAND_IN_PLAY) && game_is_over(game) && game_repeats_step(game))
		game_keeps(game, "stands, although the game was over by then");
	else if ((command->flags & COMMAND_IN_PLAY) && game->state->drawn)
		return game_refuse_with(
			game, (struct remedy){PLAY_ON, "to play on, undo, or set drawn no"},
			"the game is drawn");
	else if ((command->flags & COMMAND_IN_PLAY) && game->state->winner)
		return game_refuse_with(
			game, (struct remedy){PLAY_ON, "to play on, undo, or set winner none"},
			"%s has won", side_name(game, game->state->winner));
	if (!(command->flags & COMMAND_WAITS) || game->carries_on)
		return true;
	FOR_QUESTIONS (open, game)
		if (question_is_optional(open))
			question_close(game, open);
	if (!question)
		return true;
	if (!game->replay || !game->replay->overtakes)
		return game_refuse(game, "answer the question first: %s", question->text);
	questions_overtake(game);
	return true;
}

/* Players are told of pieces by their names, and are not shown what a script could have typed. */
static bool refuse_misread(struct game *game, const struct parse *parse, const struct variants *all)
{
	const struct command *command = parse->command;
	struct buffer *for_script = &game->outcome->script_error;

	if (command->flags & COMMAND_SECRET)
		return game_refuse(game, "%s does not fit; the command is: %s",
				   parse->fault ? parse->fault->name : "the last word",
				   command_usage(command).text);
	game_refuse(game, "%s",
		    *parse->plain_error.text ? parse->plain_error.text : parse->error.text);
	buffer_add(for_script, parse->error.text);
	/* A slip in the first word of an answer may have been meant for any of its variants. */
	if (parse->args.question && parse->fault == command->args)
		for (int i = 0; i < all->count; i++)
			if (all->items[i] != command)
				buffer_format(for_script, "; or: %s",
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
	const struct dice *dice = question_dice(game, args->question, &(struct dice){0});
	int wanted = dice ? dice_count(dice) : args->question->dice;

	for (int i = 0; i < command_arg_count(command); i++) {
		if (command->args[i].type != ARG_FACES || !args->value[i].given)
			continue;
		if (args->wants_roll && dice)
			game_roll_dice(game, dice, &args->faces);
		else if (args->wants_roll)
			game_roll(game, wanted, &args->faces);
		if (args->faces.count != wanted)
			return game_refuse_with(game, (struct remedy){.typed = "or roll"},
						"that is %s, and this takes %d",
						phrase_count(args->faces.count, "die", "dice").text,
						wanted);
		/* The report compares six-sided dice, and a table's with no side are nobody's. */
		if (!dice ||
		    (args->question->side && dice->term_count == 1 && dice->terms[0].sides == 6))
			record_answer_dice(game, args->question, &args->faces);
	}
	return true;
}

static bool run_answer(struct game *game, const struct command *command, struct args *args)
{
	struct question *in_hand = question_in_hand(game);
	struct question question = *in_hand;

	question_close(game, in_hand);
	game_heading(game, question.heading);
	args->question = &question;
	int serial_before = game->last_serial;
	bool accepted = take_answer_dice(game, command, args) && command->run(game, args);

	/* Whatever follows from a late answer belongs to the same Turn. */
	FOR_QUESTIONS (asked, game)
		if (asked->serial > serial_before && question_is_from_earlier_turn(game, &question))
			asked->from_turn = question.from_turn;
	args->question = NULL;
	return accepted;
}

static void run_parsed(struct game *game, const struct command *command, struct args *args)
{
	struct phrase error;

	if (!command->run)
		return;
	game->quiet = (command->flags & COMMAND_QUIET) != 0;
	game->outcome->secret_side =
		args->question ? args->question->side : piece_side(game, args->value[0].piece);
	if (!(args->question ? run_answer(game, command, args) : command->run(game, args)))
		return;
	if (game->outcome->refused || (command->flags & (COMMAND_QUERY | COMMAND_ASIDE)))
		return;
	if (!(command->flags & COMMAND_APART))
		game_settle(game);
	if (!game_check(game, &error))
		game_refuse(game, "that cannot be: %s", error.text);
}

/* The first variant that fits; failing that, the one that read furthest, which has the best error.
 */
static const struct command *choose_variant(const struct game *game,
					    const struct variants *variants,
					    const struct tokens *tokens)
{
	const struct command *chosen = variants->items[0];
	int furthest = 0;
	struct parse parse;

	for (int i = 0; i < variants->count && variants->count > 1; i++) {
		bool fits = parse_command(&parse, game, variants->items[i], tokens);

		parse_free(&parse);
		if (fits)
			return variants->items[i];
		if (parse.at > furthest) {
			furthest = parse.at;
			chosen = variants->items[i];
		}
	}
	return chosen;
}

/* A command that lacked a figure is taken back, all but any rule that it broke on the way, and the
 * figure is asked for in its place. */
static void ask_for_figure(struct game *game, const char *line, int asker)
{
	struct outcome *outcome = game->outcome;
	const struct figure_wanted wanted = outcome->wanted;
	struct outcome kept = {.command = outcome->command,
			       .was_read = true,
			       .secret = outcome->secret,
			       .secret_side = outcome->secret_side};

	if (!game->overruling) {
		buffer_add(&kept.objection, buffer_text(&outcome->objection));
		buffer_add(&kept.waived, buffer_text(&outcome->waived));
	}
	/* Only a preview needs this, since it does not show the question. */
	if (!game->generator)
		outcome_add_line(&kept, TONE_NOTICE, "", buffer_text(&outcome->error));
	outcome_free(outcome);
	kept.page = outcome->page;
	*outcome = kept;
	state_copy(game->state, game->before);
	may_run(game, outcome->command);
	figure_ask(game, &wanted, line, asker);
}

static void run_or_ask(struct game *game, struct parse *parse)
{
	const unsigned never_asks = COMMAND_QUERY | COMMAND_ASIDE | COMMAND_QUIET;
	int asker = parse->args.question ? parse->args.question->serial : 0;
	struct generator unused = game->generator ? *game->generator : (struct generator){0};

	run_parsed(game, parse->command, &parse->args);
	if (!*game->outcome->wanted.key || (parse->command->flags & never_asks))
		return;
	if (game->generator)
		*game->generator = unused;
	ask_for_figure(game, parse->tokens->line, asker);
}

static bool run_tokens(struct game *game, const struct tokens *tokens)
{
	struct variants all = variants_named(game, tokens->items[0].text);
	struct variants best = best_variants(game, &all, tokens);
	struct parse parse;

	if (all.count == 0)
		return refuse_unknown(game, tokens->items[0].text);
	if (best.count == 0)
		return refuse_with_usages(game, &all);
	const struct command *command = choose_variant(game, &best, tokens);

	game->outcome->command = command;
	if (!may_run(game, command))
		return false;
	game->outcome->was_read = parse_command(&parse, game, command, tokens);
	game->outcome->names_gone_piece = !game->outcome->was_read && parse.names_gone_piece;
	if (game->outcome->was_read)
		run_or_ask(game, &parse);
	else
		refuse_misread(game, &parse, &all);
	parse_free(&parse);
	return !game->outcome->refused;
}

/* The command has run as if its objections were overruled, so an offer is made only if that works.
 */
static void judge_objections(struct game *game, const char *line)
{
	struct outcome *outcome = game->outcome;
	const char *objection = buffer_text(&outcome->objection);

	if (game->overruling || game_repeats_step(game)) {
		if (!game->overruling)
			game_keeps(game, "stands as if overruled: %.*s",
				   (int)outcome->objection.length - 1, objection);
		if (!outcome->secret && !(outcome->command->flags & COMMAND_QUERY))
			outcome_add_line(outcome, TONE_FAINT, "",
					 phrase_format("Overruled: %s", objection).text);
		return;
	}
	if (!outcome->refused) {
		struct buffer overrule = {0};

		buffer_format(&overrule, "overrule %s", command_trimmed(line));
		if (overrule.length <= COMMAND_MAX_LENGTH)
			outcome_add_overrule(outcome, buffer_text(&outcome->waived),
					     buffer_text(&overrule));
		buffer_free(&overrule);
	}
	outcome->refused = true;
	outcome->advice = NULL;
	buffer_free(&outcome->script_error);
	buffer_truncate(&outcome->error, 0);
	buffer_add(&outcome->error, objection);
}

static bool run_line(struct game *game, const char *line)
{
	struct tokens tokens;

	if (strlen(line) > COMMAND_MAX_LENGTH)
		return game_refuse(game, "a command is at most %d bytes long", COMMAND_MAX_LENGTH);
	if (text_problem(line))
		return game_refuse(game, "the command %s; give plain text", text_problem(line));
	game->outcome->secret = command_is_secret(game, line);
	tokens_split(&tokens, line);
	game->overruling = tokens.overrules;
	if (tokens.count > 0)
		run_tokens(game, &tokens);
	else
		game_refuse(game, "give a command; 'help' lists them");
	if (game->outcome->objection.length > 0)
		judge_objections(game, line);
	if (!game->outcome->refused)
		outcome_label_edition_once(game->outcome);
	tokens_free(&tokens);
	return !game->outcome->refused;
}

/* Playing a step again overrules every objection. A line that would now ask for dice by that alone,
 * in a step that asked nothing, was refused when the step was first played. */
static bool was_refused_before(const struct game *game, const struct game *next)
{
	const struct question *asked = game->replay ? game->replay->asked : NULL;

	return asked && !asked->kind && next->last_serial != game->last_serial &&
	       next->outcome->objection.length > 0 && !next->overruling;
}

/* Runs the line that waited for a figure. If play has moved on so that it is now refused, the
 * figure is kept all the same. */
static void carry_on(struct game *game, const struct question *figure)
{
	struct outcome said = {.page = game->outcome->page};
	struct game next = game_copy(game, &said);
	struct question *asker = figure_asker(&next, figure);
	struct step_replay replay = game->replay ? *game->replay : (struct step_replay){0};

	replay.question = asker;
	next.answering = asker ? (int)(asker - next.state->questions) : 0;
	next.generator = game->generator;
	next.replay = game->replay ? &replay : NULL;
	next.last_serial = game->last_serial;
	next.carries_on = true;
	if (run_line(&next, figure->then) && !was_refused_before(game, &next)) {
		state_copy(game->state, next.state);
		game->last_serial = next.last_serial;
		if (game->replay)
			game->replay->took_rolled = replay.took_rolled;
		outcome_carry_on(game->outcome, &said);
	} else {
		game_log(game, TONE_CAUTION, "What needed it cannot be done now: %s",
			 buffer_text(said.refused ? &said.error : &said.objection));
		outcome_free(&said);
	}
	free(next.state);
}

/* The questions that are asked in secret are there only while the answer runs. */
static bool answer_in_secret(struct game *game, const char *line)
{
	const struct question *last_public = &game->state->questions[game->state->question_end - 1];

	game->setup->ruleset->hooks.ask_in_secret(game);
	bool accepted = run_line(game, line);

	for (struct question *secret; (secret = question_next(game, last_public));)
		question_close(game, secret);
	return accepted;
}

bool command_run(struct game *game, const char *line)
{
	const struct question *in_hand = question_in_hand(game);

	if (!in_hand && !game->replay && game->setup->ruleset->hooks.ask_in_secret &&
	    command_is_answer(line))
		return answer_in_secret(game, line);
	if (!in_hand || !*in_hand->then)
		return run_line(game, line);
	const struct question figure = *in_hand;

	game->gave_figure = false;
	if (!run_line(game, line))
		return false;
	if (game->gave_figure)
		carry_on(game, &figure);
	return true;
}

void command_preview(const struct game *game, const char *line, struct outcome *outcome)
{
	struct game copy = game_copy(game, outcome);

	const struct question *next = command_run(&copy, line) ? question_next(&copy, NULL) : NULL;

	if (next && next->kind == QUESTION_FIGURE)
		outcome->sequel = SEQUEL_FIGURE;
	else if (next && next->dice > 0)
		outcome->sequel = SEQUEL_DICE;
	free(copy.state);
}

void command_read(const struct game *game, const char *line,
		  void (*use)(void *context, const struct args *args), void *context)
{
	struct tokens tokens;
	struct variants best = {0};
	struct parse parse = {0};

	tokens_split(&tokens, line);
	if (tokens.count > 0) {
		struct variants all = variants_named(game, tokens.items[0].text);

		best = best_variants(game, &all, &tokens);
	}
	bool is_read = best.count > 0 &&
		       parse_command(&parse, game, choose_variant(game, &best, &tokens), &tokens);

	use(context, is_read ? &parse.args : NULL);
	parse_free(&parse);
	tokens_free(&tokens);
}

static void note_command(void *context, const struct args *args)
{
	*(const struct command **)context = args ? args->command : NULL;
}

const struct command *command_given(const struct game *game, const char *line)
{
	const struct command *command = NULL;

	command_read(game, line, note_command, &command);
	return command;
}

const char *command_title(const struct game *game, const char *line)
{
	const struct command *command;

	for (int i = 0; (command = command_at(game->setup->ruleset, i)); i++)
		if (command_begins_with(command, line))
			return command->title;
	return command_is_answer(line) ? "Answer" : line;
}
