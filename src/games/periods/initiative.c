/* The initiative, which is settled once by comparing the sides' reconnaissance. */
#include "../common/roll_off.h"
#include "periods.h"

enum { CLOSE_RECCE_HALVES = 2 };

static const struct recce_band {
	const char *ratio;
	const char *prize;
} bands[] = {
	[INITIATIVE_NONE] = {"under 3:2", "nothing: the sides roll off"},
	[INITIATIVE_EDGE_OR_ORDER] = {"exactly 3:2", "the table edge or the move order"},
	[INITIATIVE_EDGE_AND_ORDER] = {"over 3:2, up to 2:1", "the table edge and the move order"},
	[INITIATIVE_FLANK] = {"over 2:1", "edge, move order and a flank march with notice"},
	[INITIATIVE_SECRET_FLANK] = {"3:1 or more", "edge, move order and a secret flank march"},
};

static enum initiative band_for(int high, int low)
{
	if (high == 0)
		return INITIATIVE_NONE;
	if (high >= 3 * low)
		return INITIATIVE_SECRET_FLANK;
	if (high > 2 * low)
		return INITIATIVE_FLANK;
	if (2 * high > 3 * low)
		return INITIATIVE_EDGE_AND_ORDER;
	return 2 * high == 3 * low ? INITIATIVE_EDGE_OR_ORDER : INITIATIVE_NONE;
}

/* A flank march gives a period of notice for each whole 0.2 by which the ratio is under 3:1. */
static int notice_for(const struct game *game, int high, int low)
{
	return larger_of(5 * (3 * low - high) / low, rule_setting(game, "least_notice"));
}

static int halves_of(const struct game *game, const struct periods_unit *unit)
{
	if (unit->recce == RECCE_LONG_RANGE)
		return unit->elements * rule_setting(game, "long_range_halves");
	return unit->recce == RECCE_CLOSE ? unit->elements * CLOSE_RECCE_HALVES : 0;
}

static void count_recce(struct game *game, int side)
{
	struct force *force = force_of(game, side);

	force->recce_halves = 0;
	force->long_range = false;
	FOR_STANDING (unit, game, side, TRAIT_TROOPS) {
		force->recce_halves += halves_of(game, unit_of(unit));
		if (unit_of(unit)->recce == RECCE_LONG_RANGE)
			force->long_range = true;
	}
}

static int stronger_side(const struct game *game)
{
	int first = force_of(game, FIRST_SIDE)->recce_halves;

	return first >= force_of(game, SECOND_SIDE)->recce_halves ? FIRST_SIDE : SECOND_SIDE;
}

/* The side with the better initiative, or 0. */
static int initiative_holder(const struct game *game)
{
	int first = force_of(game, FIRST_SIDE)->initiative;
	int second = force_of(game, SECOND_SIDE)->initiative;

	if (first == second)
		return 0;
	return first > second ? FIRST_SIDE : SECOND_SIDE;
}

static void award_initiative(struct game *game)
{
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		force_of(game, side)->initiative = INITIATIVE_NONE;
		force_of(game, side)->notice = 0;
	}
	if (periods_of(game)->battle != BATTLE_ENCOUNTER)
		return;
	int side = stronger_side(game);
	struct force *force = force_of(game, side);
	int low = force_of(game, other_side(side))->recce_halves;

	force->initiative = (int)band_for(force->recce_halves, low);
	if (force->initiative == INITIATIVE_FLANK && low > 0)
		force->notice = notice_for(game, force->recce_halves, low);
}

static struct phrase halves_phrase(int halves)
{
	return phrase_format("%d%s", halves / 2, halves % 2 ? ".5" : "");
}

struct phrase initiative_score(const struct game *game, int side)
{
	return halves_phrase(force_of(game, side)->recce_halves);
}

/* "Blue 13 to Red 5 is 2.60:1". The ratio is rounded down, so it never seems a band too high. */
static struct phrase ratio_phrase(const struct game *game)
{
	int side = stronger_side(game);
	int high = force_of(game, side)->recce_halves;
	int low = force_of(game, other_side(side))->recce_halves;
	struct phrase scores =
		phrase_format("%s %s to %s %s", side_name(game, side), halves_phrase(high).text,
			      side_name(game, other_side(side)), halves_phrase(low).text);

	if (low == 0)
		return scores;
	int hundredths = 100 * high / low;

	return phrase_format("%s is %d.%02d:1", scores.text, hundredths / 100, hundredths % 100);
}

static void ask_move_order(struct game *game, int side)
{
	question_ask(game, (struct ask){.kind = QUESTION_MOVE_ORDER, .side = side},
		     "Will %s move first or second in every period?", side_name(game, side));
}

void initiative_ask(struct game *game)
{
	int side = initiative_holder(game);
	int band = side ? force_of(game, side)->initiative : INITIATIVE_NONE;

	periods_of(game)->edge = 0;
	game_heading(game, "initiative");
	game_log(game, TONE_PLAIN, "Recce: %s, which wins %s.", ratio_phrase(game).text,
		 bands[band].prize);
	if (band == INITIATIVE_NONE) {
		roll_off_ask(game, QUESTION_ROLL_OFF, "the table edge (the loser moves first)");
	} else if (band == INITIATIVE_EDGE_OR_ORDER) {
		question_ask(game, (struct ask){.kind = QUESTION_PRIVILEGE, .side = side},
			     "%s may have one: the choice of table edge, moving first, or moving "
			     "second.",
			     side_name(game, side));
	} else {
		periods_of(game)->edge = side;
		ask_move_order(game, side);
	}
}

static void begin_or_ask(struct game *game)
{
	struct state *state = game->state;

	if (!state->first && periods_of(game)->battle == BATTLE_ATTACK_DEFENCE) {
		state->first = state->attacker;
		periods_of(game)->edge = 0;
	}
	if (state->first)
		sequence_begin_step(game, &periods_sequence, STEP_AIRCRAFT);
	else
		initiative_ask(game);
}

void initiative_begin(struct game *game)
{
	count_recce(game, FIRST_SIDE);
	count_recce(game, SECOND_SIDE);
	award_initiative(game);
	begin_or_ask(game);
}

static bool has_changed(const struct game *game, int side)
{
	const struct game before = game_before(game);

	return force_of(game, side)->initiative != force_of(&before, side)->initiative;
}

void initiative_rejudge(struct game *game)
{
	if (game->state->step != STEP_INITIATIVE)
		return;
	award_initiative(game);
	if (has_changed(game, FIRST_SIDE) || has_changed(game, SECOND_SIDE) ||
	    periods_of(game)->battle != BATTLE_ENCOUNTER) {
		question_close_all(game);
		begin_or_ask(game);
	}
}

void initiative_recount(struct game *game)
{
	if (game->state->step != STEP_INITIATIVE)
		return;
	count_recce(game, FIRST_SIDE);
	count_recce(game, SECOND_SIDE);
	initiative_rejudge(game);
}

static bool settle_first(struct game *game, int first)
{
	int edge = periods_of(game)->edge;

	if (edge)
		game_log(game, TONE_STRONG,
			 "%s picks a table edge. %s moves first in every period.",
			 side_name(game, edge), side_name(game, first));
	else
		game_log(game, TONE_STRONG, "%s moves first in every period.",
			 side_name(game, first));
	game->state->first = first;
	sequence_begin_step(game, &periods_sequence, STEP_AIRCRAFT);
	return true;
}

static bool answer_first(struct game *game, const struct args *args)
{
	return settle_first(game, args->question->side);
}

static bool answer_second(struct game *game, const struct args *args)
{
	return settle_first(game, other_side(args->question->side));
}

static bool answer_edge(struct game *game, const struct args *args)
{
	int side = args->question->side;

	periods_of(game)->edge = side;
	game_log(game, TONE_PLAIN, "%s takes the choice of edge, and leaves the move order to %s.",
		 side_name(game, side), side_name(game, other_side(side)));
	ask_move_order(game, other_side(side));
	return true;
}

static bool answer_roll_off(struct game *game, const struct args *args)
{
	int winner = roll_off_winner(game, args);

	if (!winner)
		return true;
	periods_of(game)->edge = winner;
	return settle_first(game, other_side(winner));
}

/* The question of the move order shares these answers, leaving out the first. */
static const struct command privileges[] = {
	WORD_ANSWER("edge", "Pick the edge", answer_edge),
	WORD_ANSWER("first", "Move first", answer_first),
	WORD_ANSWER("second", "Move second", answer_second),
	{0},
};

static const struct command roll_offs[] = {DICE_ANSWER(answer_roll_off), {0}};

void initiative_show(const struct game *game, struct view *view)
{
	int side = initiative_holder(game);

	if (periods_of(game)->battle == BATTLE_ENCOUNTER)
		view_line(view, TONE_STRONG, "%s", ratio_phrase(game).text);
	else
		view_line(view, TONE_PLAIN, "Attack and defence: recce is not compared.");
	if (!side)
		return;
	const struct force *force = force_of(game, side);

	view_line(view, TONE_PLAIN, "%s wins %s.", side_name(game, side),
		  bands[force->initiative].prize);
	if (force->notice > 0)
		view_line(view, TONE_NOTICE, "A flank march gives %s of notice.",
			  phrase_count(force->notice, "period", "periods").text);
}

static void show_question(const struct game *game, const struct question *question,
			  struct view *view)
{
	initiative_show(game, view);
}

const struct question_kind periods_questions[QUESTION_COUNT] = {
	[QUESTION_MOVE_ORDER] = {"move-order", .title = "Move order", .answers = &privileges[1],
				 .show = show_question},
	[QUESTION_PRIVILEGE] = {"privilege", .title = "Edge or move order", .answers = privileges,
				.show = show_question},
	[QUESTION_ROLL_OFF] = ROLL_OFF_QUESTION(roll_offs),
};

static void show_recce_units(const struct game *game, int side, struct view *view)
{
	view_line(view, TONE_HEADING, "%s: recce %s", side_name(game, side),
		  initiative_score(game, side).text);
	FOR_PIECES (piece, game, side, TRAIT_TROOPS) {
		const struct periods_unit *unit = unit_of(piece);

		if (unit->recce == RECCE_NONE)
			continue;
		view_line(view, TONE_PLAIN, "  %s", piece->name);
		view_cell(view);
		view_add(view, TONE_PLAIN, "%d × %s = %s", unit->elements,
			 halves_phrase(halves_of(game, unit) / unit->elements).text,
			 halves_phrase(halves_of(game, unit)).text);
	}
}

void initiative_page(const struct game *game, struct view *view)
{
	int side = initiative_holder(game);
	int won = side ? force_of(game, side)->initiative : INITIATIVE_NONE;

	initiative_show(game, view);
	if (game->state->first)
		view_line(view, TONE_PLAIN, "%s moves first.", side_name(game, game->state->first));
	if (periods_of(game)->battle != BATTLE_ENCOUNTER)
		return;
	view_row(view);
	show_recce_units(game, FIRST_SIDE, view);
	show_recce_units(game, SECOND_SIDE, view);
	view_row(view);
	for (int band = INITIATIVE_SECRET_FLANK; band >= INITIATIVE_NONE; band--) {
		enum tone tone = band == won ? TONE_STRONG : TONE_FAINT;

		view_line(view, tone, "%s %s", band == won ? "▸" : " ", bands[band].ratio);
		view_cell(view);
		view_add(view, tone, "%s", bands[band].prize);
	}
}
