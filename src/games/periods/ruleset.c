/* The table that the core plays it by, and how corrections are made safe. */
#include "../common/steps.h"
#include "adjutant/memory.h"
#include "fighting.h"
#include "flank.h"
#include "initiative.h"
#include "markers.h"
#include "missions.h"
#include "narrator.h"
#include "pieces.h"
#include "sequence.h"
#include "steps.h"
#include "views.h"

static const struct rule_spec rules[] = {
	{"long_range_halves", "Long-range recce",
	 "What a long-range recce element scores, in half points; a close one scores 2.",
	 RULE_NUMBER, .least = 0, .most = 10},
	{"least_notice", "Least notice",
	 "The fewest periods of notice that a flank march gives, when it gives any.", RULE_NUMBER,
	 .least = 0, .most = LONGEST_DELAY},
	{0},
};

static const struct command *const commands[] = {
	periods_sequence_commands,
	fighting_commands,
	mission_commands,
	flank_commands,
	periods_marker_commands,
	periods_piece_commands,
	NULL,
};

static bool begin(struct game *game)
{
	initiative_count(game);
	initiative_judge(game);
	initiative_open(game);
	return true;
}

/* Naming the first player or a step settles the initiative. */
static bool correct_sequence(struct game *game)
{
	struct state *state = game->state;

	if (game->before->step == STEP_INITIATIVE && (state->first || state->step)) {
		question_close_all(game);
		state->first = state->first ? state->first : state->attacker;
		state->step = larger_of(state->step, STEP_AIRCRAFT);
	}
	if ((state->step == STEP_INITIATIVE) != (state->first == 0))
		return game_refuse(game, "A period needs a step and a first player. Name one, or "
					 "undo to settle the initiative again.");
	if (state->step != game->before->step)
		FOR_PIECES (unit, game, 0, TRAIT_TROOPS)
			unit_of(unit)->fired = false;
	state->active = period_actor(game, state->step);
	state->phase = larger_of(state->step, 1);
	return true;
}

static void correct_initiative(struct game *game, struct force *force)
{
	if (force->initiative != INITIATIVE_FLANK)
		force->notice = 0;
	else
		force->notice = larger_of(force->notice, rule_setting(game, "least_notice"));
	/* Any open question was about the old initiative, and `next` will ask the right one. */
	question_close_all(game);
}

static bool correct_piece(struct game *game, struct piece *piece, const void *member)
{
	if (piece->kind == KIND_SIDE) {
		struct force *force = force_of(game, piece->ref);

		if (member == &force->initiative)
			correct_initiative(game, force);
		else if (member == &force->recce_halves)
			initiative_rejudge(game);
	} else if (piece->kind == KIND_UNIT) {
		if (member == &unit_of(piece)->recce || member == &unit_of(piece)->elements)
			initiative_recount(game);
	} else if (piece->kind == KIND_FLANK && member == &flank_of(piece)->arrives) {
		flank_postpone(game);
	}
	return true;
}

static bool corrected(struct game *game, struct piece *piece, const void *member)
{
	struct state *state = game->state;

	if (piece)
		return correct_piece(game, piece, member);
	if (member == &state->step || member == &state->first)
		return correct_sequence(game);
	if (member == &periods_of(game)->battle)
		initiative_rejudge(game);
	if (member == &state->turn)
		flank_postpone(game);
	if (state->active != period_actor(game, state->step))
		return game_refuse(game, "The step says who is active. Set step, or set first.");
	return true;
}

static bool added(struct game *game, struct piece *piece)
{
	if (piece->kind == KIND_UNIT && unit_of(piece)->recce != RECCE_NONE)
		initiative_recount(game);
	return true;
}

/* Taking a flank march away leaves its side free to order another. */
static bool removing(struct game *game, struct piece *piece)
{
	if (piece->kind == KIND_FLANK)
		FOR_PIECES (unit, game, piece->parent, TRAIT_TROOPS)
			unit_of(unit)->flanking = false;
	return true;
}

static bool is_sound(const struct game *game, const struct question *question)
{
	return question->kind == QUESTION_ROLL_OFF ? question->dice == 2 : question->side != 0;
}

static const char *check(const struct game *game)
{
	const struct state *state = game->state;

	if (state->step != STEP_INITIATIVE && !state->first)
		return "a period has begun with no first player";
	if (period_step(game)->activity != ACTIVITY_OTHER && !state->active)
		return "no side is active in a step that belongs to one";
	return steps_check_questions(game, is_sound);
}

const struct ruleset periods_ruleset = {
	.name = "periods",
	.title = "Periods",
	.turn_word = "Period",
	.gauge_title = "Units in action",
	.fields = periods_fields,
	.steps = periods_steps,
	.kinds = periods_kinds,
	.kind_count = KIND_COUNT,
	.questions = periods_questions,
	.question_count = QUESTION_COUNT,
	.markers = periods_markers,
	.rules = rules,
	.commands = commands,
	.begin = begin,
	.hooks = {.removing = removing,
		  .added = added,
		  .corrected = corrected,
		  .settle = flank_settle,
		  .check = check},
	.views = {.headline = periods_headline,
		  .side = periods_side,
		  .condition = periods_condition,
		  .waiting = periods_waiting,
		  .checklist = period_checklist,
		  .explain = periods_explain,
		  .on_table = periods_on_table},
	.narrator = &periods_narrator,
	.panels = periods_panels,
	.actions = periods_actions,
	.topics = periods_topics,
};
