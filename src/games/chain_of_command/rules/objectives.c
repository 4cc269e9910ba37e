#include "objectives.h"

#include "effects.h"
#include "hand.h"
#include "victory.h"

bool coc_place_objectives(struct game *game)
{
	const struct mission *mission = game_mission(game);

	for (int i = 0; mission && i < mission->objective_count; i++) {
		const struct objective *objective = &mission->objectives[i];
		const struct piece *piece = coc_place(game, KIND_OBJECTIVE, objective->name);

		if (!piece)
			return false;
		*coc_objective(piece) = (struct objective_record){
			stance_side(game, (enum stance)objective->held_by), i};
	}
	return true;
}

struct piece *coc_final_countdown(const struct game *game)
{
	return coc_effect_of_kind(game, KIND_FINAL_COUNTDOWN);
}

/* NULL if taking the objective starts no countdown. */
static const struct condition *countdown_condition(const struct game *game, int objective)
{
	FOR_CONDITIONS (condition, game)
		if (condition->kind == CONDITION_COUNTDOWN &&
		    coc_objective_of(game, condition)->ref == objective)
			return condition;
	return NULL;
}

/* An objective that nobody held is lost, for this purpose, by the side that did not take it. */
static bool start_countdown(struct game *game, const struct piece *objective)
{
	int loser = other_side(coc_objective(objective)->held_by);
	bool was_running = coc_final_countdown(game) != NULL;
	const struct piece *countdown =
		was_running ? coc_final_countdown(game)
			    : coc_place(game, KIND_FINAL_COUNTDOWN, "Final countdown");

	if (!countdown)
		return false;
	*coc_effect(countdown) = (struct effect){.phases = larger_of(coc_morale(game, loser), 1),
						 .objective = objective->ref};
	game_log(game, TONE_WARNING,
		 "The final countdown %s: %s, from %s's %sForce Morale" OUR_READING ".",
		 was_running ? "starts afresh" : "starts",
		 phrase_count(coc_effect(countdown)->phases, "Phase", "Phases").text,
		 side_name(game, loser), side_has_platoons(game, loser) ? "highest " : "");
	return true;
}

static void end_countdown(struct game *game, struct piece *countdown)
{
	const struct condition *condition =
		countdown_condition(game, coc_effect(countdown)->objective);

	piece_erase(game, countdown);
	if (condition && coc_claimant(game, condition))
		coc_claim_victory(game, condition);
	else
		game_log(game, TONE_NOTICE,
			 "The final countdown ends, but nobody holds its objective.");
}

void coc_objectives_end_phase(struct game *game)
{
	struct piece *countdown = coc_final_countdown(game);

	if (!countdown)
		return;
	if (--coc_effect(countdown)->phases == 0)
		end_countdown(game, countdown);
	else
		game_log(game, TONE_NOTICE, "%s: %s.", countdown->name,
			 coc_time_left(countdown).text);
}

void coc_hand_meets_countdown(struct game *game, int force)
{
	struct piece *countdown = coc_final_countdown(game);

	if (!countdown || coc_hand(game, force)->rolled[FACE_SIX] < SIXES_TO_END_TURN ||
	    !coc_hand_leads(game, force))
		return;
	game_log(game, TONE_WARNING, "The sixes end the final countdown at once.");
	end_countdown(game, countdown);
}

static bool run_take(struct game *game, const struct args *args)
{
	const struct piece *objective = arg_piece(args, "OBJECTIVE");
	const struct piece *side = arg_piece(args, "SIDE");
	int *holder = &coc_objective(objective)->held_by;
	bool starts_countdown = countdown_condition(game, objective->ref) != NULL;

	if (coc_before_play(game))
		return game_refuse(game, "Nothing can be taken before the first Phase.");
	if (*holder == side->ref)
		return game_refuse(game, "%s holds %s already.", side->name, objective->name);
	if (starts_countdown && question_count(game, QUESTION_STARTING_MORALE) > 0)
		return game_refuse(game, "Roll for Force Morale first, as the countdown needs it.");
	game_log(game, TONE_STRONG, "%s takes %s%s%s.", side->name, objective->name,
		 *holder ? " from " : "", *holder ? side_name(game, *holder) : "");
	*holder = side->ref;
	return !starts_countdown || start_countdown(game, objective);
}

static bool has_objectives(const struct game *game)
{
	return !coc_before_play(game) && piece_next(game, NULL, 0, TRAIT_OBJECTIVE);
}

void coc_list_takings(const struct game *game, struct choices *choices)
{
	if (coc_before_play(game) || game_is_over(game))
		return;
	FOR_PIECES (objective, game, 0, TRAIT_OBJECTIVE) {
		FOR_PIECES (side, game, 0, TRAIT_SIDE) {
			if (coc_objective(objective)->held_by == side->ref)
				continue;
			choices_add(choices,
				    phrase_format("take %s %s", piece_path(game, objective).text,
						  piece_path(game, side).text)
					    .text,
				    phrase_format("%s takes %s", side->name, objective->name).text,
				    "");
		}
	}
}

static bool could_take(const struct game *game, const struct args *args, const struct piece *side)
{
	const struct piece *objective = arg_piece(args, "OBJECTIVE");

	return !objective || coc_objective(objective)->held_by != side->ref;
}

const struct command coc_objective_commands[] = {
	{"take", "Take an objective",
	 "A side now holds an objective, which may start the final countdown.", COMMAND_IN_PLAY,
	 .args = {{ARG_PIECE, "OBJECTIVE", "Objective", .traits = TRAIT_OBJECTIVE},
		  {ARG_PIECE, "SIDE", "Taken by", .traits = TRAIT_SIDE, .offers = could_take}},
	 .run = run_take, .offered = has_objectives},
	{0},
};
