/* The Reinforcements event: men arrive one at a time, and fill the gaps first. */
#include "commands.h"

const struct field coc_reinforce_fields[] = {{NUMBER_FIELD(reinforce, men, 1, 6)}, {0}};

static bool has_gaps(const struct game *game, int force)
{
	FOR_STANDING (team, game, force, TRAIT_TEAM)
		if (coc_troops(team)->figures < coc_troops(team)->strength)
			return true;
	return false;
}

/* Why the team may not have the next man, or NULL. */
static const char *objection_to(const struct game *game, int force, const struct piece *team)
{
	const struct troops *troops = coc_troops(team);

	if (piece_side(game, team) != piece_side(game, piece_at(game, force)))
		return "is the enemy's";
	if (piece_force(game, team) != force)
		return "is another platoon's";
	if (troops->figures > troops->strength || troops->figures == COC_MAX_FIGURES)
		return "has its extra man already";
	if (troops->figures == troops->strength && has_gaps(game, force))
		return "must wait for the teams that are under strength";
	return NULL;
}

static bool has_room(const struct game *game, int force)
{
	FOR_STANDING (team, game, force, TRAIT_TEAM)
		if (!objection_to(game, force, team))
			return true;
	return false;
}

static void ask_for_team(struct game *game, int force, int men)
{
	struct reinforce reinforce = {men};

	if (men == 0)
		return;
	if (!has_room(game, force)) {
		game_log(game, TONE_FAINT, "No team has room for the rest.");
		return;
	}
	question_ask(game, (struct ask){QUESTION_REINFORCE, force, .data = &reinforce},
		     "%s has %s to place. Which %s gets one?", force_name(game, force).text,
		     phrase_count(men, "man", "men").text,
		     has_gaps(game, force) ? "team that is under strength" : "full team");
}

static bool answer_men(struct game *game, const struct args *args)
{
	int force = question_force(args->question);
	int men = args->faces.face[0];

	game_log(game, TONE_GOOD, "%s gains %s.", force_name(game, force).text,
		 phrase_count(men, "man", "men").text);
	ask_for_team(game, force, men);
	return true;
}

const struct command coc_reinforcements_answers[] = {DICE_ANSWER(answer_men), {0}};

static bool answer_team(struct game *game, const struct args *args)
{
	const struct reinforce *reinforce = coc_reinforce(args->question);
	const struct piece *team = arg_piece(args, "TEAM");
	int force = question_force(args->question);
	const char *objection = objection_to(game, force, team);

	if (objection &&
	    (piece_force(game, team) != force || coc_troops(team)->figures == COC_MAX_FIGURES))
		return game_refuse(game, "%s %s.", piece_label(game, team).text, objection);
	if (objection)
		game_object(game, "Give it the man all the same.", "%s %s.",
			    piece_label(game, team).text, objection);
	coc_troops(team)->figures++;
	game_log(game, TONE_GOOD, "%s gains a man, and has %d.", piece_label(game, team).text,
		 coc_troops(team)->figures);
	ask_for_team(game, force, reinforce->men - 1);
	return true;
}

static bool can_take_man(const struct game *game, const struct args *args, const struct piece *team)
{
	const struct question *question = question_in_hand(game);

	return question && !objection_to(game, question_force(question), team);
}

const struct command coc_reinforce_answers[] = {
	{"answer", "Choose the team", "Name the team that gets the next man.",
	 .args = {{ARG_PIECE, "TEAM", "Team", .traits = TRAIT_TEAM, .offers = can_take_man}},
	 .run = answer_team},
	WORD_ANSWER("skip", "Skip the rest", coc_skip_question),
	{0},
};
