#include "preparation.h"

#include "adjutant/figure_question.h"
#include "adjutant/picks.h"
#include "allowances.h"
#include "force_rating.h"
#include "hand.h"
#include "morale.h"
#include "objectives.h"
#include "phase.h"
#include "pre_game_barrage.h"
#include "starting_morale.h"
#include "step_order.h"
#include "turn_end.h"

const char *const coc_missions[] = {
	"patrol",
	"probe",
	"attack-and-defend",
	"delaying-action",
	"flank-attack",
	"attack-on-an-objective",
	NULL,
};

/* A step goes through its stages in order, and waits whenever one of them has asked a question. */
enum preparation_stage {
	STAGE_MISSION,
	STAGE_SUPPORT_DICE,
	STAGE_SUPPORT,
	STAGE_RATINGS,
	STAGE_BUDGETS,
	STAGE_MORALE,
	STAGE_POINTS_DICE,
	STAGE_POINTS,
	STAGE_GIVE_POINTS,
	STAGE_MOVES_DICE,
	STAGE_MOVES,
	STAGE_READY,
};

const char *const coc_stage_words[] = {
	"",	  "support-dice", "support",	"ratings", "budgets", "morale", "points-dice",
	"points", "give-points",  "moves-dice", "moves",   "ready",   NULL,
};

static enum coc_step step_of(int stage)
{
	if (stage < STAGE_MORALE)
		return STEP_SUPPORT;
	return stage < STAGE_MOVES_DICE ? STEP_MORALE : STEP_PATROL;
}

bool coc_step_is_prepared(const struct game *game)
{
	int stage = coc_phase(game)->preparation.stage;

	return stage == STAGE_READY || (int)step_of(stage) > game->state->step;
}

/* The first force whose rating is not known, taking the attacker's first; or 0. */
static int unrated_force(const struct game *game)
{
	for (int side = game->state->attacker, i = 0; i < 2; side = other_side(side), i++)
		FOR_STANDING (force, game, side, TRAIT_FORCE)
			if (!coc_force_rating_is_known(game, force->ref))
				return force->ref;
	return 0;
}

/* Two forces may have the same list, so they are asked one at a time. Returns whether one was. */
static bool ask_for_a_rating(struct game *game)
{
	int *last_asked = &coc_phase(game)->preparation.last_rated;
	int force = unrated_force(game);

	if (!force || (!coc_lacks_budget(game, FIRST_SIDE) && !coc_lacks_budget(game, SECOND_SIDE)))
		return false;
	/* Once one has been skipped, the rest could make no difference. */
	if (force == *last_asked) {
		game_log(game, TONE_CAUTION,
			 "Without every Force Rating, neither side gains points for them.");
		return false;
	}
	*last_asked = force;
	figure_ask_alone(game, "force_rating", force);
	return true;
}

/* This goes by the lists alone, so it says nothing of what was picked. */
static void remind_of_barrage(struct game *game)
{
	FOR_STANDING (force, game, 0, TRAIT_FORCE)
		FOR_SUPPORTS (support, game, force->ref)
			if (coc_is_pre_game_barrage(game, support)) {
				game_log(game, TONE_NOTICE,
					 "If anyone picked a pre-game barrage, bring it on now.");
				return;
			}
}

static void do_stage(struct game *game)
{
	int *stage = &coc_phase(game)->preparation.stage;

	switch ((*stage)++) {
	case STAGE_MISSION:
		if (game_rolls_mission(game))
			question_ask(game,
				     (struct ask){QUESTION_MISSION, game->state->attacker, 0, 1},
				     "Roll a D6 for the mission.");
		break;
	case STAGE_SUPPORT_DICE:
		coc_look_up_allowance(game, ALLOWANCE_SUPPORT);
		break;
	case STAGE_SUPPORT:
		coc_ask_allowance(game, ALLOWANCE_SUPPORT);
		break;
	case STAGE_RATINGS:
		*stage -= ask_for_a_rating(game);
		break;
	case STAGE_BUDGETS:
		coc_give_support(game);
		break;
	case STAGE_MORALE:
		coc_begin_morale(game);
		break;
	case STAGE_POINTS_DICE:
		coc_look_up_allowance(game, ALLOWANCE_POINTS);
		break;
	case STAGE_POINTS:
		coc_ask_allowance(game, ALLOWANCE_POINTS);
		break;
	case STAGE_GIVE_POINTS:
		coc_give_starting_points(game);
		break;
	case STAGE_MOVES_DICE:
		coc_look_up_allowance(game, ALLOWANCE_FREE_MOVES);
		break;
	default:
		coc_ask_allowance(game, ALLOWANCE_FREE_MOVES);
	}
}

static bool is_asking(const struct game *game)
{
	FOR_QUESTIONS (question, game)
		if (!question->overtaken)
			return true;
	return false;
}

void coc_prepare(struct game *game)
{
	/* A correction opens no question of its own, but it may have closed the one that the step
	 * was waiting for. */
	bool was_quiet = game->quiet;

	game->quiet = false;
	while (coc_before_play(game) && !coc_step_is_prepared(game) && !is_asking(game) &&
	       !game->outcome->refused)
		do_stage(game);
	game->quiet = was_quiet;
}

int coc_patrol_starter(const struct game *game)
{
	int attacker = game->state->attacker;

	return coc_morale(game, other_side(attacker)) > coc_morale(game, attacker)
		       ? other_side(attacker)
		       : attacker;
}

void coc_end_preparation_step(struct game *game)
{
	/* A figure that was being asked for is now skipped, and the step goes on without it. But a
	 * step that is played again went further before, and must do so now. */
	if (!coc_step_is_prepared(game) &&
	    !(game_repeats_step(game) && game->replay->end->step != game->replay->step_before)) {
		game_log(game, TONE_FAINT, "That was not looked up, so it is left to you.");
		return;
	}
	while (!coc_step_is_prepared(game))
		do_stage(game);
	questions_overtake(game);
	if (game->state->step == STEP_PATROL) {
		coc_begin_phase(game, coc_first_side(game));
		return;
	}
	game->state->step++;
	game_log(game, TONE_HEADING, "%s.", coc_step_title((enum coc_step)game->state->step));
	if (game->state->step == STEP_PATROL)
		remind_of_barrage(game);
	coc_prepare(game);
}

static bool answer_mission(struct game *game, const struct args *args)
{
	game->state->mission_roll = args->faces.face[0];
	game_log(game, TONE_STRONG, "The die shows %d, so the mission is %s.", args->faces.face[0],
		 game_mission(game)->title);
	/* The opening briefing was shown before the mission was known. */
	game_log(game, TONE_PLAIN, "%s", phrase_trimmed(game_mission(game)->briefing).text);
	return coc_place_objectives(game);
}

const struct command coc_mission_answers[] = {DICE_ANSWER(answer_mission), {0}};

void coc_show_missions(const struct game *game, const struct question *question, struct view *view)
{
	for (int i = 0; i < game->setup->mission_count; i++) {
		if (i % 2 == 0 || view->flows)
			view_row(view);
		else
			view_cell(view);
		view_add(view, TONE_STRONG, "%d ", i + 1);
		view_add(view, TONE_PLAIN, "%s", game->setup->missions[i]->title);
	}
}

bool coc_refuse_before_play(struct game *game)
{
	return game_refuse_with(game,
				(struct remedy){"Go through the mission's steps with {next}.",
						"go through the mission's steps with next."},
				"The first Phase has not begun");
}
