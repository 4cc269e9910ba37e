#include "items.h"

#include "adjutant/memory.h"
#include "deployment.h"

static void take_off(struct game *game, struct piece *item, enum item_status status)
{
	coc_deploy(game, item);
	FOR_PIECES (troops, game, 0, TRAIT_TROOPS | TRAIT_LEADER)
		if (troops->in == item->ref)
			troops->in = 0;
	piece_retire(game, item, (int)status);
	piece_task_take_off(game, item);
}

void coc_lose_item(struct game *game, struct piece *item)
{
	take_off(game, item, ITEM_LOST);
	game_log(game, TONE_BAD, "%s is lost, with no Force Morale test" OUR_READING ".",
		 piece_label(game, item).text);
}

bool coc_is_minefield(const struct game *game, const struct piece *piece)
{
	return piece_is(game, piece, TRAIT_ITEM) && coc_item_role(piece) == ITEM_MINEFIELD;
}

int coc_clearing_score(const struct game *game, const struct piece *minefield)
{
	int bonus = coc_item(minefield)->tries * rule_figure(game, "mine_clearing", "each-try");

	return larger_of(rule_figure(game, "mine_clearing", "score") - bonus, 1);
}

static bool run_clear(struct game *game, const struct args *args)
{
	struct piece *item = arg_piece(args, "MINEFIELD");
	struct phrase label = piece_label(game, item);

	if (!coc_is_minefield(game, item)) {
		game_object(game, phrase_format("Count %s as a minefield.", item->name).text,
			    "%s is not a minefield.", label.text);
		coc_item(item)->role = ITEM_MINEFIELD;
	}
	coc_deploy(game, item);
	game_log(game, TONE_PLAIN, "Engineers try to clear %s.", label.text);
	question_ask(game,
		     (struct ask){QUESTION_CLEAR, other_side(piece_side(game, item)), item->ref, 1},
		     "Engineers in contact with %s roll a D6, and clear it on %d or more.",
		     label.text, coc_clearing_score(game, item));
	return true;
}

static bool answer_clear(struct game *game, const struct args *args)
{
	struct piece *item = piece_at(game, args->question->subject);
	struct phrase label = piece_label(game, item);
	int face = args->faces.face[0];

	if (face >= coc_clearing_score(game, item)) {
		game_log(game, TONE_GOOD, "Rolled %d: %s is cleared.", face, label.text);
		take_off(game, item, ITEM_CLEARED);
		return true;
	}
	coc_item(item)->tries = smaller_of(coc_item(item)->tries + 1, COC_MAX_COUNT);
	game_log(game, TONE_NOTICE, "Rolled %d: %s stays. The next try needs %d or more.", face,
		 label.text, coc_clearing_score(game, item));
	return true;
}

static bool offers_minefield(const struct game *game, const struct args *args,
			     const struct piece *piece)
{
	return coc_is_minefield(game, piece);
}

static bool has_minefield(const struct game *game)
{
	FOR_STANDING (item, game, 0, TRAIT_ITEM)
		if (coc_is_minefield(game, item))
			return true;
	return false;
}

const struct command coc_item_commands[] = {
	{"clear", "Clear a minefield",
	 "Roll for engineers in contact; each try is easier than the last.", COMMAND_WAITS,
	 .args = {{ARG_PIECE, "MINEFIELD", "Minefield", .traits = TRAIT_ITEM,
		   .offers = offers_minefield}},
	 .run = run_clear, .offered = has_minefield},
	{0},
};

const struct command coc_clear_answers[] = {
	DICE_ANSWER(answer_clear),
	WORD_ANSWER("skip", "Skip", coc_skip_question),
	{0},
};
