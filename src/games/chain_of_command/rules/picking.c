/* No refusal here names a support or a number to the public viewer, whose screen both sides see. */
#include "picking.h"

#include <string.h>

#include "adjutant/mission.h"
#include "adjutant/prices.h"
#include "adjutant/ruleset.h"
#include "pre_game_barrage.h"

QUESTION_RECORD(costing, costing_of, QUESTION_COST);

static bool may_pick(struct game *game)
{
	if (!game_has_mission(game))
		return game_refuse(game, "Only a mission has secret picks; add a support as it "
					 "comes on.");
	if (picks_are_to_come(game))
		return game_refuse(game, "Supports are picked once the support points are known.");
	return picks_are_open(game) ||
	       game_refuse(game, "The picks have been made; any support can still be added.");
}

static bool is_asked_for_cost(const struct game *game, int within)
{
	FOR_PIECES (force, game, within, TRAIT_FORCE)
		if (picks_of(game, force->ref)->asked &&
		    viewer_knows(game->viewer, piece_side(game, force)))
			return true;
	return false;
}

static bool refuse_for_cost(struct game *game)
{
	return game_refuse(game, "Give the cost that is asked for first, or skip it.");
}

static const struct piece *support_named(struct game *game, const struct args *args)
{
	struct phrase error;
	const struct piece *support =
		support_find(game, arg_piece(args, "SIDE")->ref, arg_text(args, "SUPPORT"), &error);

	if (!support)
		game_refuse(game, "%s",
			    game->viewer == VIEWER_PUBLIC ? "That names no one support of its list."
							  : error.text);
	return support;
}

static int picks_made(const struct picks *picks)
{
	return pick_list_read(picks->chosen).count + pick_list_read(picks->drawn).count;
}

static bool has_room(struct game *game, const struct picks *picks)
{
	return picks_made(picks) < MOST_PICKS ||
	       game_refuse(game, "A force has at most %d picks.", MOST_PICKS);
}

static void choose(struct picks *picks, const struct piece *support)
{
	struct pick_list chosen = pick_list_read(picks->chosen);

	chosen.refs[chosen.count++] = support->ref;
	pick_list_write(&chosen, picks->chosen);
}

/* Why the force cannot pay for it, or "". */
static struct phrase shortfall(const struct game *game, const struct piece *support)
{
	int left = picks_points_left(game, support->parent);
	int cost = support_cost(game, support);

	if (cost <= left)
		return (struct phrase){""};
	if (game->viewer == VIEWER_PUBLIC)
		return phrase_format("That goes over the budget.");
	return phrase_format("%s costs %d, and you have %s left.", support->name, cost,
			     left > 0 ? phrase_count(left, "point", "points").text : "no points");
}

static bool run_pick(struct game *game, const struct args *args)
{
	const struct piece *support = may_pick(game) ? support_named(game, args) : NULL;

	if (!support)
		return false;
	struct picks *picks = picks_of(game, support->parent);
	bool anyway = arg_given(args, "anyway") || game->overruling;

	if (is_asked_for_cost(game, support->parent))
		return refuse_for_cost(game);
	if (!has_room(game, picks))
		return false;
	if (!support_cost(game, support) && game->viewer == VIEWER_PUBLIC)
		return game_refuse_with(
			game,
			(struct remedy){"Press {pick} to pick it, and you are asked for that."},
			"Its cost is not known");
	/* The enemy could end the step while the question was open, and the pick would be lost. */
	if (!support_cost(game, support) && picks_are_finished(game, support->parent))
		return game_refuse(game, "Its cost must be looked up, and you have said that you "
					 "are ready. Undo that first.");
	if (!support_cost(game, support)) {
		picks->asked = support->ref;
		picks->anyway = anyway;
		return true;
	}
	if (!anyway && *shortfall(game, support).text)
		game_object(game, "Pick it anyway.", "%s", shortfall(game, support).text);
	choose(picks, support);
	return true;
}

/* Only the umpire may find out what was drawn at random by taking it back. */
static bool run_unpick(struct game *game, const struct args *args)
{
	const struct piece *support = may_pick(game) ? support_named(game, args) : NULL;

	if (!support)
		return false;
	struct picks *picks = picks_of(game, support->parent);
	struct pick_list chosen = pick_list_read(picks->chosen);
	struct pick_list drawn = pick_list_read(game->viewer == VIEWER_UMPIRE ? picks->drawn : "");
	struct pick_list brought = pick_list_read(picks->brought);

	if (pick_list_count(&chosen, support->ref) + pick_list_count(&drawn, support->ref) <=
	    pick_list_count(&brought, support->ref))
		return game_refuse(game, "That is not among the picks.");
	if (pick_list_remove(&chosen, support->ref)) {
		pick_list_write(&chosen, picks->chosen);
		return true;
	}
	pick_list_remove(&drawn, support->ref);
	pick_list_write(&drawn, picks->drawn);
	picks->drawn_points =
		drawn.count ? larger_of(picks->drawn_points - support_cost(game, support), 1) : 0;
	return true;
}

/* These dice are apart from the game's own, whose later rolls would otherwise show how many were
 * drawn. */
static struct generator dice_apart(const struct game *game, int force, int round)
{
	const uint64_t apart = (uint64_t)(round * STATE_FORCE_END + force) << 40;

	return (struct generator){game->generator->seed, apart + game->generator->draws * 64};
}

/* One of the supports that the points will buy, and that has been picked least often; or NULL. */
static const struct piece *draw_support(const struct game *game, int force, int points,
					struct generator *dice)
{
	struct pick_list waiting = picks_waiting(game, force);
	const struct piece *drawn = NULL;
	int fewest = MOST_PICKS;
	int seen = 0;

	FOR_SUPPORTS (support, game, force) {
		int cost = support_cost(game, support);
		int copies = pick_list_count(&waiting, support->ref);

		/* Nobody would know to add a pre-game barrage as play begins. */
		if (!cost || cost > points || copies > fewest ||
		    coc_is_pre_game_barrage(game, support))
			continue;
		seen = copies < fewest ? 1 : seen + 1;
		fewest = copies;
		if (generator_roll(dice, seen) == 1)
			drawn = support;
	}
	return drawn;
}

/* This goes by the list alone, so it says nothing of what was drawn. */
static void tell_of_draw(struct game *game, int force)
{
	struct view *page = &game->outcome->page;
	int unknown = 0;
	int all = 0;

	FOR_SUPPORTS (support, game, force) {
		unknown += !support_cost(game, support);
		all++;
	}
	view_line(page, TONE_PLAIN, "%s's points are spent at random, unseen.",
		  force_name(game, force).text);
	if (unknown > 0)
		view_add(page, TONE_PLAIN,
			 " It drew on only %d of its %d supports, as the rest have no known cost.",
			 all - unknown, all);
}

static bool run_pick_random(struct game *game, const struct args *args)
{
	int force = arg_piece(args, "SIDE")->ref;
	struct picks *picks = picks_of(game, force);

	if (!may_pick(game) || !has_room(game, picks))
		return false;
	if (!game->generator)
		return game->outcome->wanted_dice = true;
	struct generator dice = dice_apart(game, force, picks_made(picks));
	struct pick_list drawn = pick_list_read(picks->drawn);
	int to_spend = picks_points_left(game, force);
	int left = to_spend;

	for (const struct piece *support; picks_made(picks) < MOST_PICKS &&
					  (support = draw_support(game, force, left, &dice));) {
		drawn.refs[drawn.count++] = support->ref;
		pick_list_write(&drawn, picks->drawn);
		left -= support_cost(game, support);
	}
	if (left == to_spend)
		return game_refuse(
			game,
			"%s can pay for no support whose cost is known. Pick a support to give "
			"its cost, or give the whole list's in \"Use my book\" at set-up.",
			force_name(game, force).text);
	/* All that was left counts as spent, since any change would hint at what was drawn. */
	picks->drawn_points += to_spend;
	tell_of_draw(game, force);
	return true;
}

static bool run_unpick_random(struct game *game, const struct args *args)
{
	struct picks *picks = picks_of(game, arg_piece(args, "SIDE")->ref);

	if (!may_pick(game))
		return false;
	if (!picks->drawn_points)
		return game_refuse(game, "Nothing has been picked at random.");
	pick_list_write(&(struct pick_list){0}, picks->drawn);
	picks->drawn_points = 0;
	return true;
}

static bool run_add_pick(struct game *game, const struct args *args)
{
	int force = arg_piece(args, "SIDE")->ref;

	if (!support_may_be_added(game, force))
		return false;
	if (!game->generator)
		return game->outcome->wanted_dice = true;
	/* What came on to the table the first time is there still. */
	struct pick_list then = pick_list_read(
		game_repeats_step(game) ? game->replay->end->picks[force].brought : "");

	if (then.count > 0)
		return support_bring_on(game, support_at(game, then.refs[then.count - 1]));
	struct pick_list waiting = picks_waiting(game, force);
	struct generator dice = dice_apart(game, force, MOST_PICKS + waiting.count);

	if (waiting.count == 0)
		return game_refuse(game, "%s has no picks left to bring on.",
				   force_name(game, force).text);
	return support_bring_on(
		game, support_at(game, waiting.refs[generator_roll(&dice, waiting.count) - 1]));
}

bool coc_all_have_picked(const struct game *game)
{
	return picks_are_finished(game, FIRST_SIDE) && picks_are_finished(game, SECOND_SIDE);
}

bool coc_may_end_picking(struct game *game)
{
	int enemy = viewer_is_side(game->viewer) ? other_side((int)game->viewer) : 0;

	if (enemy && !picks_are_finished(game, enemy))
		return game_refuse_with(
			game,
			(struct remedy){
				"Say that you are ready, and the game goes on when both are.",
				"say that you are ready with ready SIDE."},
			"%s is still picking", side_name(game, enemy));
	return !is_asked_for_cost(game, 0) || refuse_for_cost(game);
}

static bool run_ready(struct game *game, const struct args *args)
{
	const struct piece *who = arg_piece(args, "SIDE");
	int side = piece_side(game, who);

	if (!picks_are_open(game))
		return game_refuse(game, "Nobody is picking supports now.");
	if (viewer_is_side(game->viewer) && !viewer_knows(game->viewer, side))
		return game_refuse(game, "Only %s can say that it is ready.",
				   side_name(game, side));
	if (picks_are_finished(game, who->ref))
		return game_refuse(game, "%s is ready already.", piece_label(game, who).text);
	if (is_asked_for_cost(game, who->ref))
		return refuse_for_cost(game);
	picks_of(game, who->ref)->ready = true;
	game_log(game, TONE_PLAIN, "%s is ready.", piece_label(game, who).text);
	return true;
}

void coc_ask_for_costs(struct game *game)
{
	struct outcome unheaded = {0};
	struct game asking = {game->setup, game->state, .outcome = &unheaded};

	FOR_PIECES (force, game, 0, TRAIT_FORCE) {
		const struct piece *support = support_at(game, picks_of(game, force->ref)->asked);

		if (!support || !picks_are_open(game) ||
		    !viewer_knows(game->viewer, piece_side(game, force)))
			continue;
		const struct ask ask = {QUESTION_COST, force->ref,
					.data = &(struct costing){support->ref}};

		/* Its serial is one that no public question will come to. */
		asking.last_serial = QUESTION_LAST_SERIAL - 1 - support->ref;
		if (price_offered(game, support, "cost"))
			question_ask(&asking, ask,
				     "Check the cost of %s against your book, just this once. We "
				     "have %d, but that is from the %s",
				     support->name, support_cost_offered(game, support),
				     price_offered_label(game));
		else if (support_cost_offered(game, support))
			question_ask(&asking, ask,
				     "Check %s against your book: its cost. Another list has %d.",
				     support->name, support_cost_offered(game, support));
		else
			question_ask(&asking, ask,
				     "Look up %s in your book, just this once: its cost.",
				     support->name);
	}
	outcome_free(&unheaded);
}

static const struct piece *support_asked(const struct game *game, const struct question *question)
{
	return support_at(game, costing_of(question)->support);
}

static bool skip_cost(struct game *game, const struct args *args)
{
	struct picks *picks = picks_of(game, question_force(args->question));

	picks->asked = 0;
	picks->anyway = false;
	return true;
}

/* The cost is kept even if it turns out to be more than the force can pay. */
static bool take_cost(struct game *game, const struct args *args, int cost)
{
	const struct piece *support = support_asked(game, args->question);
	struct picks *picks = picks_of(game, support->parent);

	if (!has_room(game, picks) || !support_put_cost(game, support, cost))
		return false;
	if (picks->anyway || !*shortfall(game, support).text)
		choose(picks, support);
	else
		view_line(&game->outcome->page, TONE_CAUTION, "%s So it is not picked.",
			  shortfall(game, support).text);
	return skip_cost(game, args);
}

static bool answer_cost(struct game *game, const struct args *args)
{
	return take_cost(game, args, arg_number(args, "FIGURES"));
}

static bool keep_cost(struct game *game, const struct args *args)
{
	int cost = support_cost_offered(game, support_asked(game, args->question));

	return cost ? take_cost(game, args, cost)
		    : game_refuse(game, "We have no cost here to keep; give yours, or skip.");
}

static bool has_cost_to_keep(const struct game *game)
{
	return support_cost_offered(game, support_asked(game, question_in_hand(game))) > 0;
}

const struct field coc_costing_fields[] = {
	{NUMBER_FIELD(costing, support, 1, STATE_MAX_PIECES), .use = FIELD_INTERNAL},
	{0},
};

#define IN_SECRET (COMMAND_SECRET | COMMAND_APART)

const struct command coc_cost_answers[] = {
	{"answer", "Give your book's cost", "It is remembered, and not asked for again.", IN_SECRET,
	 .args = {{ARG_NUMBER, "FIGURES", "Cost", .least = 1, .most = SUPPORT_MAX_COST}},
	 .run = answer_cost},
	{"answer", "Keep this", "Your book has the same, or you will play with this.", IN_SECRET,
	 .args = {{ARG_LITERAL, "keep"}}, .run = keep_cost, .offered = has_cost_to_keep},
	{"answer", "Skip", "Leave it unpicked.", IN_SECRET, .args = {{ARG_LITERAL, "skip"}},
	 .run = skip_cost},
	{0},
};

static void list_supports(const struct game *game, const struct args *args, struct choices *choices)
{
	FOR_SUPPORTS (support, game, arg_piece(args, "SIDE")->ref)
		choices_add(choices, support->id, support->name, "");
}

/* clang-format off */
#define FORCE {ARG_PIECE, "SIDE", "Side", .traits = TRAIT_FORCE}
#define SUPPORT {ARG_NAME, "SUPPORT", "Support", .choices = list_supports}
/* clang-format on */

/* Each front end has a way of its own to pick, with the costs and the points left in view. */
const struct command coc_picking_commands[] = {
	{"pick", "Pick a support", "Pick a support in secret, within a mission's support points.",
	 IN_SECRET | COMMAND_HIDDEN,
	 .args = {FORCE, SUPPORT, {ARG_SWITCH, "anyway", "Even over the budget"}}, .run = run_pick},
	{"pick", "Pick at random", "Spend the points that are left on supports that nobody sees.",
	 IN_SECRET | COMMAND_HIDDEN, .args = {FORCE, {ARG_LITERAL, "random"}},
	 .run = run_pick_random},
	{"unpick", "Take back a pick", "Take back a secret pick.", IN_SECRET | COMMAND_HIDDEN,
	 .args = {FORCE, SUPPORT}, .run = run_unpick},
	{"unpick", "Take back the random picks", "Take back all that was picked at random.",
	 IN_SECRET | COMMAND_HIDDEN, .args = {FORCE, {ARG_LITERAL, "random"}},
	 .run = run_unpick_random},
	{"ready", "Say that a side is ready",
	 "Say that a side or a platoon has picked its supports. The game goes on when all have.",
	 COMMAND_WAITS, .args = {{ARG_PIECE, "SIDE", "Side", .traits = TRAIT_SIDE | TRAIT_PLATOON}},
	 .run = run_ready, .offered = picks_are_open},
	{"add", "Add a pick at random", "Bring on one of a side's secret picks, chosen at random.",
	 .args = {FORCE, {ARG_LITERAL, "pick"}}, .run = run_add_pick, .offered = game_has_mission},
	{0},
};
