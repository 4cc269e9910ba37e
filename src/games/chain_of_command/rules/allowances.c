#include "allowances.h"

#include <string.h>

#include "adjutant/figure_question.h"
#include "adjutant/figures.h"
#include "force_rating.h"
#include "hand.h"
#include "points.h"
#include "step_order.h"

static const struct {
	const char *table;
	int question;
	const char *one;
	const char *many;
} allowances[] = {
	[ALLOWANCE_SUPPORT] = {"mission_support", QUESTION_SUPPORT, "support point",
			       "support points"},
	[ALLOWANCE_POINTS] = {"mission_points", QUESTION_POINTS, "Chain of Command point",
			      "Chain of Command points"},
	[ALLOWANCE_FREE_MOVES] = {"mission_free_moves", QUESTION_FREE_MOVES, "free move",
				  "free moves"},
};

static const char *stated(const struct mission *mission, enum allowance allowance, bool attacks)
{
	if (allowance == ALLOWANCE_FREE_MOVES)
		return attacks ? mission->free_moves : "";
	const struct allowances *both =
		allowance == ALLOWANCE_SUPPORT ? &mission->support : &mission->points;

	return attacks ? both->attacker : both->defender;
}

/* The row of the rules that gives it, unless the mission states it for either side. */
static const struct rule *row_in_book(const struct game *game, enum allowance allowance)
{
	const struct mission *mission = game_mission(game);

	if (!mission || *stated(mission, allowance, true) || *stated(mission, allowance, false))
		return NULL;
	return rulebook_find(&game->setup->rulebook, allowances[allowance].table, mission->book);
}

static bool is_unknown(const struct game *game, enum allowance allowance)
{
	const struct rule *row = row_in_book(game, allowance);

	return row && !rule_is_known(game, row);
}

struct phrase coc_allowance(const struct game *game, enum allowance allowance, int side)
{
	const struct rule *row = row_in_book(game, allowance);
	int column = side == game->state->attacker ? 0 : 1;

	if (!game_mission(game) || is_unknown(game, allowance))
		return (struct phrase){""};
	if (!row || column >= rule_columns(row->spec))
		return phrase_format("%s", stated(game_mission(game), allowance, column == 0));
	return allowance_unpack(rule_value(game, row->spec->name, row->row, column));
}

bool coc_lacks_budget(const struct game *game, int side)
{
	FOR_STANDING (force, game, side, TRAIT_FORCE)
		if (coc_force_of(force)->support_points == 0)
			return true;
	return false;
}

static bool is_wanted(const struct game *game, enum allowance allowance, int side)
{
	return allowance != ALLOWANCE_SUPPORT || coc_lacks_budget(game, side);
}

void coc_look_up_allowance(struct game *game, enum allowance allowance)
{
	const struct rule *row = row_in_book(game, allowance);

	if (is_unknown(game, allowance) &&
	    (is_wanted(game, allowance, FIRST_SIDE) || is_wanted(game, allowance, SECOND_SIDE)))
		figure_ask_alone(game, phrase_format("%s.%s", row->spec->name, row->row).text, 0);
}

static int *amount_of(const struct game *game, enum allowance allowance, int side)
{
	struct preparation *preparation = &coc_phase(game)->preparation;

	if (allowance == ALLOWANCE_FREE_MOVES && side == game->state->attacker)
		return &preparation->free_moves;
	return side == game->state->attacker ? &preparation->attacker_rolled
					     : &preparation->defender_rolled;
}

static int budget_of(const struct game *game, int side)
{
	int points = 0;

	FOR_STANDING (force, game, side, TRAIT_FORCE)
		points += coc_force_of(force)->support_points;
	return smaller_of(points, COC_MAX_COUNT);
}

static void ask_side(struct game *game, enum allowance allowance, int side)
{
	struct phrase text = coc_allowance(game, allowance, side);
	int *amount = amount_of(game, allowance, side);
	struct rolling rolling = {""};
	struct dice dice;

	/* The budget that a scenario gives stands in for the roll, should the enemy have half. */
	*amount = is_wanted(game, allowance, side) ? 0 : budget_of(game, side);
	if (!is_wanted(game, allowance, side))
		return;
	if (allowance == ALLOWANCE_SUPPORT && is_unknown(game, allowance))
		question_ask(game, (struct ask){QUESTION_SUPPORT_TOTAL, side},
			     "How many support points does the mission give %s? Leave out Force "
			     "Ratings and bonuses.",
			     side_name(game, side));
	if (!allowance_dice(text.text, &dice))
		return;
	if (dice.term_count == 0) {
		*amount = clamped(dice.constant, 0, COC_MAX_COUNT);
		return;
	}
	const struct rule *row = row_in_book(game, allowance);

	text_copy(rolling.expression, sizeof(rolling.expression), text.text);
	question_ask(
		game,
		(struct ask){allowances[allowance].question, side, 0, dice_count(&dice), &rolling},
		"%s rolls %s for its %s%s.", side_name(game, side), dice_phrase(&dice).text,
		allowances[allowance].many, row ? rule_label(game, row->spec->name, row->row) : "");
}

void coc_ask_allowance(struct game *game, enum allowance allowance)
{
	ask_side(game, allowance, game->state->attacker);
	ask_side(game, allowance, other_side(game->state->attacker));
}

static bool has_half(const struct game *game, enum allowance allowance, int side)
{
	return strcmp(coc_allowance(game, allowance, side).text, ALLOWANCE_HALF) == 0;
}

static int amount_due(const struct game *game, enum allowance allowance, int side)
{
	return has_half(game, allowance, side) ? *amount_of(game, allowance, other_side(side)) / 2
					       : *amount_of(game, allowance, side);
}

/* What the side gains for having the lower Force Rating. It gains nothing unless all are known. */
static int points_for_rating(const struct game *game, int side)
{
	int lead = 0;

	FOR_STANDING (force, game, 0, TRAIT_FORCE) {
		if (!coc_force_rating_is_known(game, force->ref))
			return 0;
		lead += coc_force_rating(game, force->ref) *
			(piece_side(game, force) == side ? -1 : 1);
	}
	return larger_of(lead, 0);
}

/* An even share for the first of those that are left, which takes any odd point. */
static int take_share(int *points, int *forces)
{
	int share = (*points + *forces - 1) / *forces;

	*points -= share;
	*forces -= 1;
	return share;
}

static void give_budget(struct game *game, int side)
{
	int rolled = amount_due(game, ALLOWANCE_SUPPORT, side);
	int for_rating = points_for_rating(game, side);
	int points = rolled + for_rating;
	int forces = 0;
	int bonus = 0;
	int total = 0;
	struct buffer sum = {0};

	FOR_STANDING (force, game, side, TRAIT_FORCE)
		forces += coc_force_of(force)->support_points == 0;
	FOR_STANDING (force, game, side, TRAIT_FORCE) {
		struct force_record *record = coc_force_of(force);

		if (record->support_points > 0 || forces == 0)
			continue;
		record->support_points = clamped(
			take_share(&points, &forces) + record->support_bonus, 0, COC_MAX_COUNT);
		bonus += record->support_bonus;
		total += record->support_points;
	}
	if (has_half(game, ALLOWANCE_SUPPORT, side))
		buffer_format(&sum, ": %d as half the enemy's" OUR_READING, rolled);
	else if (for_rating || bonus)
		buffer_format(&sum, ": %d from the mission", rolled);
	if (for_rating)
		buffer_format(&sum, ", %+d for its lower Force Rating", for_rating);
	if (bonus)
		buffer_format(&sum, ", %+d from its list", bonus);
	game_log(game, TONE_STRONG, "%s has %s%s.", side_name(game, side),
		 phrase_count(total, "support point", "support points").text,
		 phrase_take(&sum).text);
}

static void log_shares(struct game *game, int side)
{
	struct buffer shares = {0};

	FOR_STANDING (platoon, game, side, TRAIT_PLATOON)
		buffer_list(&shares, ", ", "%s has %d", platoon->name,
			    coc_force_of(platoon)->support_points);
	game_log(game, TONE_PLAIN, "Shared out, %s.", phrase_take(&shares).text);
}

void coc_give_support(struct game *game)
{
	const int sides[] = {game->state->attacker, other_side(game->state->attacker)};

	/* The checklist shows how each budget was made up. */
	game_heading(game, coc_step_words[STEP_SUPPORT]);
	for (int i = 0; i < COUNT_OF(sides); i++) {
		if (!coc_lacks_budget(game, sides[i]))
			continue;
		give_budget(game, sides[i]);
		if (side_has_platoons(game, sides[i]))
			log_shares(game, sides[i]);
	}
	game_heading(game, "");
}

static void give_points(struct game *game, int side, int points)
{
	int forces = pieces_standing(game, side, TRAIT_FORCE);

	FOR_STANDING (force, game, side, TRAIT_FORCE)
		coc_gain_points(game, force->ref, take_share(&points, &forces), "from the mission");
}

void coc_give_starting_points(struct game *game)
{
	int attacker = game->state->attacker;

	give_points(game, attacker, amount_due(game, ALLOWANCE_POINTS, attacker));
	give_points(game, other_side(attacker),
		    amount_due(game, ALLOWANCE_POINTS, other_side(attacker)));
}

static enum allowance allowance_asked(const struct question *question)
{
	if (question->kind == QUESTION_POINTS)
		return ALLOWANCE_POINTS;
	return question->kind == QUESTION_FREE_MOVES ? ALLOWANCE_FREE_MOVES : ALLOWANCE_SUPPORT;
}

static bool take_amount(struct game *game, const struct question *question, int amount,
			const char *verb)
{
	enum allowance allowance = allowance_asked(question);
	struct force_record *first = coc_force_of(force_first(game, question->side));

	amount = clamped(amount, 0, COC_MAX_COUNT);
	game_log(game, TONE_PLAIN, "%s %s %s.", side_name(game, question->side), verb,
		 phrase_count(amount, allowances[allowance].one, allowances[allowance].many).text);
	/* If a revision has opened the question late, the rest was given out without it. */
	if (!question->overtaken)
		*amount_of(game, allowance, question->side) = amount;
	else if (allowance == ALLOWANCE_POINTS)
		give_points(game, question->side, amount);
	else if (allowance == ALLOWANCE_SUPPORT)
		first->support_points = smaller_of(first->support_points + amount, COC_MAX_COUNT);
	return true;
}

const struct field coc_rolling_fields[] = {{TEXT_FIELD(rolling, expression)}, {0}};

static const char *expression_of(const struct question *question)
{
	return ((const struct rolling *)question->data)->expression;
}

bool coc_rolling_is_sound(const struct question *question)
{
	return !*allowance_problem(expression_of(question), false).text;
}

struct dice coc_rolling_dice(const struct game *game, const struct question *question)
{
	struct dice dice;

	allowance_dice(expression_of(question), &dice);
	return dice;
}

static bool answer_dice(struct game *game, const struct args *args)
{
	const struct dice dice = coc_rolling_dice(game, args->question);

	return take_amount(game, args->question, dice_total(&dice, &args->faces),
			   phrase_format("rolls %s, for", faces_phrase(&args->faces).text).text);
}

static bool answer_total(struct game *game, const struct args *args)
{
	return take_amount(game, args->question, arg_number(args, "N"), "is given");
}

/* clang-format off */
#define TOTAL_ANSWER \
	{"answer", "Give the total", "Give what the dice come to.", \
	 .args = {{ARG_LITERAL, "total"}, {ARG_NUMBER, "N", "Total", .most = COC_MAX_COUNT}}, \
	 .run = answer_total}
/* clang-format on */

const struct command coc_allowance_answers[] = {DICE_ANSWER(answer_dice), TOTAL_ANSWER, {0}};
const struct command coc_total_answers[] = {TOTAL_ANSWER, {0}};

/* The later platoons give or take first, so that the players can allot from the top down. */
static bool run_allot(struct game *game, const struct args *args)
{
	struct piece *platoon = arg_piece(args, "PLATOON");
	int points = arg_number(args, "N");
	int wanted = points - coc_force_of(platoon)->support_points;
	int most = budget_of(game, platoon->parent);

	if (points > most)
		return game_refuse(game, "%s has only %s to share out.",
				   side_name(game, platoon->parent),
				   phrase_count(most, "support point", "support points").text);
	for (int ref = STATE_FORCE_END - 1; ref > SECOND_SIDE; ref--) {
		const struct piece *other = piece_at(game, ref);

		if (!piece_is(game, other, TRAIT_PLATOON) || other == platoon ||
		    other->parent != platoon->parent || piece_is_gone(game, other))
			continue;
		int taken = smaller_of(wanted, coc_force_of(other)->support_points);

		coc_force_of(other)->support_points -= taken;
		coc_force_of(platoon)->support_points += taken;
		wanted -= taken;
	}
	game_heading(game, coc_step_words[STEP_SUPPORT]);
	log_shares(game, platoon->parent);
	return true;
}

static bool has_points_to_share(const struct game *game)
{
	return coc_before_play(game) && game->state->step <= STEP_PICKS && game_has_platoons(game);
}

const struct command coc_allowance_commands[] = {
	{"allot", "Share out support points",
	 "Give a platoon so many of its side's support points; the other platoons have the rest.",
	 COMMAND_WAITS,
	 .args = {{ARG_PIECE, "PLATOON", "Platoon", .traits = TRAIT_PLATOON},
		  {ARG_NUMBER, "N", "Points", .most = COC_MAX_COUNT}},
	 .run = run_allot, .offered = has_points_to_share},
	{0},
};
