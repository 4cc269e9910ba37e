/* Commands that leave the position alone: dice, notes, and looking things up. */
#include <string.h>

#include "adjutant/help.h"
#include "adjutant/interpreter.h"
#include "adjutant/memory.h"
#include "adjutant/odds.h"
#include "common_commands.h"
#include "tokens.h"

enum { PAGE_WIDTH = 76 };
/* What is quick enough for a side's seat: see viewer_is_side. */
enum { SIDE_MOST_FACES = 600, SIDE_LONGEST_SEARCH = 100 };

static bool read_dice(struct game *game, const char *text, struct dice *dice)
{
	struct tokens tokens;
	struct phrase error;

	tokens_split(&tokens, text);
	bool read = dice_parse(dice, tokens.count == 1 ? tokens.items[0].text : text, &error);

	tokens_free(&tokens);
	return read || game_refuse(game, "%s", error.text);
}

static bool may_chart(const struct game *game, const struct dice *dice)
{
	int faces = 0;

	for (int i = 0; i < dice->term_count; i++)
		faces += dice->terms[i].count * dice->terms[i].sides;
	return faces <= SIDE_MOST_FACES || !viewer_is_side(game->viewer);
}

static bool odds(struct game *game, const struct args *args)
{
	struct dice dice;

	if (!read_dice(game, arg_text(args, "DICE"), &dice))
		return false;
	if (!may_chart(game, &dice))
		return game_refuse(game,
				   "a phone can ask the odds of dice with up to %d faces in all, "
				   "such as %dd6; ask at the laptop",
				   SIDE_MOST_FACES, SIDE_MOST_FACES / 6);
	struct odds odds = odds_of(&dice);

	odds_chart(&odds, &game->outcome->page);
	odds_json(&odds, &game->outcome->result);
	odds_free(&odds);
	return true;
}

static bool roll(struct game *game, const struct args *args)
{
	struct faces faces = {0};
	struct buffer shown = {0};
	struct dice dice;

	if (!read_dice(game, arg_text(args, "DICE"), &dice))
		return false;
	/* A preview never draws, so it shows what may come instead. */
	if (!game->generator)
		return !may_chart(game, &dice) || odds(game, args);
	int total = dice_roll(&dice, game->generator, &faces);

	roll_describe(&dice, &faces, &shown);
	game_log(game, TONE_STRONG, "%s", buffer_text(&shown));
	roll_json(&faces, total, &game->outcome->result);
	buffer_free(&shown);
	return true;
}

static bool note(struct game *game, const struct args *args)
{
	game_log(game, TONE_NOTICE, "Note: %s", arg_text(args, "TEXT"));
	return true;
}

static void show_force(const struct game *game, int force, struct view *page)
{
	struct view part = {.width = page->width > 0 ? page->width : PAGE_WIDTH};

	view_row(page);
	view_line(page, TONE_HEADING, "%s  ", force_name(game, force).text);
	if (piece_is_gone(game, piece_at(game, force)))
		game->setup->views.condition(game, piece_at(game, force), DETAIL_ALL, page);
	else
		side_show(game, force, part.width - row_width(&page->rows[page->count - 1]), page);
	roster_show(game, force, &part);
	view_layout(&part, part.width, OVERFLOW_CLIP, page);
	view_free(&part);
}

static bool show_state(struct game *game, const struct args *args)
{
	struct view *page = &game->outcome->page;

	game->setup->views.headline(game, page);
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++)
		FOR_PIECES (force, game, side, TRAIT_FORCE)
			show_force(game, force->ref, page);
	view_row(page);
	FOR_QUESTIONS (question, game)
		view_line(page, TONE_NOTICE, "Question: %s", question->text);
	if (!question_next(game, NULL)) {
		struct view waiting = {.width = page->width};

		game->setup->views.waiting(game, &waiting);
		view_append(page, &waiting);
		view_free(&waiting);
	}
	return true;
}

static void list_commands(const struct ruleset *ruleset, struct view *page)
{
	for (int i = 0; command_at(ruleset, i); i++) {
		view_line(page, TONE_STRONG, "%s", command_usage(command_at(ruleset, i)).text);
		view_line(page, TONE_PLAIN, "  ");
		view_cell(page);
		view_add(page, TONE_PLAIN, "%s", command_at(ruleset, i)->help);
	}
	view_row(page);
	view_line(page, TONE_FAINT, "'help WORD' looks up a command, a rule or a table.");
}

/* Shows the articles that answer best, and names the others. */
static bool look_up(const struct articles *articles, const char *search, struct view *page)
{
	struct buffer others = {0};
	int best = 0;

	for (int i = 0; i < articles->count; i++)
		best = larger_of(best, help_score(&articles->items[i], search));
	for (int i = 0; i < articles->count; i++) {
		const struct article *article = &articles->items[i];
		int score = help_score(article, search);

		if (score > 0 && score < best)
			buffer_list(&others, ", ", "%s", article->title);
		if (score == 0 || score < best)
			continue;
		view_line(page, TONE_HEADING, "%s", article->title);
		help_show(article, page);
		view_row(page);
	}
	if (others.length > 0)
		view_line(page, TONE_FAINT, "See also: %s", buffer_text(&others));
	buffer_free(&others);
	return best > 0;
}

static bool help(struct game *game, const struct args *args)
{
	struct articles articles = {0};

	if (!arg_given(args, "WORD")) {
		list_commands(game->setup->ruleset, &game->outcome->page);
		return true;
	}
	if (viewer_is_side(game->viewer) && strlen(arg_text(args, "WORD")) > SIDE_LONGEST_SEARCH)
		return game_refuse(game, "a phone can look up at most %d bytes; give a word or two",
				   SIDE_LONGEST_SEARCH);
	help_gather(game, &articles);
	bool found = look_up(&articles, arg_text(args, "WORD"), &game->outcome->page);

	articles_free(&articles);
	return found || game_refuse(game, "help has nothing on '%s'; 'help' lists the commands",
				    phrase_excerpt(arg_text(args, "WORD")).text);
}

/* While a question is open, its own answers stand in for this entry. */
static bool answer_nothing(struct game *game, const struct args *args)
{
	return game_refuse(game, "no question is open");
}

const struct command aside_commands[] = {
	{"answer", "Answer the question",
	 "Answers the oldest open question. One that wants dice takes their faces, "
	 "or 'roll'.",
	 COMMAND_HIDDEN, .args = {{ARG_TEXT, "ANSWER", .optional = true}}, .run = answer_nothing},
	{"undo", "Undo", "Takes back the last command that changed the game.",
	 COMMAND_UNDO | COMMAND_HIDDEN},
	{"redo", "Redo", "Puts back the last command that was undone.",
	 COMMAND_REDO | COMMAND_HIDDEN},
	{"history", "History", "Lists the steps that stand, with the numbers that revise takes.",
	 COMMAND_HISTORY | COMMAND_QUERY | COMMAND_HIDDEN},
	{"revise", "Revise a step",
	 "Puts COMMAND in the place of step N, or strikes the step out, and plays every later step "
	 "again with the dice that it had.",
	 COMMAND_REVISE | COMMAND_HIDDEN,
	 .args = {{ARG_NUMBER, "N", "Step", .least = 1, .most = STATE_MAX_COUNT},
		  {ARG_TEXT, "COMMAND", "Command", .optional = true}}},
	{"overrule", "Overrule a rule",
	 "Gives COMMAND although a rule forbids it. A refusal says what that will change.",
	 COMMAND_HIDDEN, .args = {{ARG_TEXT, "COMMAND", "Command"}}},
	{"roll", "Roll any dice", "Rolls dice such as 3d6, 2d6+6, 2d6kh1 or 8d6>=4.",
	 COMMAND_ASIDE | COMMAND_REPEATS, .args = {{ARG_TEXT, "DICE", "Dice"}}, .run = roll},
	{"odds", "Odds of any dice",
	 "Charts the exact chance of each total of dice such as 2d6 or 8d6>=4.", COMMAND_QUERY,
	 .args = {{ARG_TEXT, "DICE", "Dice"}}, .run = odds},
	{"note", "Write a note", "Writes a line in the log, and so in the report.", COMMAND_ASIDE,
	 .args = {{ARG_TEXT, "TEXT", "Note"}}, .run = note},
	{"state", "Show both forces in full", "Shows the position, and changes nothing.",
	 COMMAND_QUERY | COMMAND_TYPED, .run = show_state},
	{"help", "Help", "Lists the commands, or looks up a command, a rule or a table.",
	 COMMAND_QUERY | COMMAND_HIDDEN, .args = {{ARG_TEXT, "WORD", .optional = true}},
	 .run = help},
	{0},
};
