#include "deployment.h"

#include "adjutant/figures.h"
#include "records.h"

static int *deployed_flag(const struct game *game, const struct piece *piece)
{
	if (piece_is(game, piece, TRAIT_LEADER))
		return &coc_leader(piece)->deployed;
	if (piece_is(game, piece, TRAIT_ITEM))
		return &coc_item(piece)->deployed;
	return &coc_troops(piece)->deployed;
}

bool coc_is_deployed(const struct game *game, const struct piece *piece)
{
	if (piece_is(game, piece, TRAIT_ITEM))
		piece = piece_unit(game, piece);
	if (piece_is(game, piece, TRAIT_TROOPS | TRAIT_LEADER | TRAIT_ITEM))
		return *deployed_flag(game, piece);
	FOR_PIECES (team, game, piece->ref, TRAIT_TROOPS)
		if (coc_troops(team)->deployed)
			return true;
	return false;
}

/* Returns whether any of it was off the table. What a unit carries has no flag of its own. */
static bool bring_on(struct game *game, const struct piece *unit)
{
	unsigned traits =
		piece_is(game, unit, TRAIT_ITEM) ? TRAIT_ITEM : TRAIT_TROOPS | TRAIT_LEADER;
	bool arrives = false;

	FOR_PIECES (part, game, unit->ref, traits) {
		arrives = arrives || !*deployed_flag(game, part);
		*deployed_flag(game, part) = true;
	}
	FOR_STANDING (leader, game, 0, TRAIT_LEADER)
		if (leader->with && piece_unit(game, piece_at(game, leader->with)) == unit)
			coc_leader(leader)->deployed = true;
	return arrives;
}

static void deploy_unit(struct game *game, const struct piece *unit)
{
	if (bring_on(game, unit))
		game_log(game, TONE_FAINT, "%s deploys.", piece_label(game, unit).text);
}

void coc_deploy(struct game *game, struct piece *piece)
{
	const struct piece *company = piece_at(game, piece->with);

	if (!piece->parent)
		return;
	deploy_unit(game, piece_unit(game, piece));
	if (company)
		deploy_unit(game, piece_unit(game, company));
}

bool coc_is_adjutant(const struct game *game, const struct piece *piece)
{
	return piece_is(game, piece, TRAIT_ITEM) && coc_item_role(piece) == ITEM_ADJUTANT;
}

void coc_deploy_added(struct game *game, struct piece *piece)
{
	if (!coc_is_adjutant(game, piece))
		bring_on(game, piece);
}

void coc_note_target(struct game *game, const struct piece *attacker, const struct piece *target)
{
	FOR_STANDING (troops, game, piece_unit(game, attacker)->ref, TRAIT_TROOPS)
		coc_troops(troops)->last_target = target->ref;
}

struct phrase coc_last_target(const struct game *game, const struct piece *attacker)
{
	FOR_STANDING (troops, game, piece_unit(game, attacker)->ref, TRAIT_TROOPS) {
		const struct piece *target = piece_at(game, coc_troops(troops)->last_target);

		if (target && !piece_is_gone(game, target) && coc_is_deployed(game, target))
			return piece_path(game, target);
	}
	return (struct phrase){""};
}

bool coc_deploys_on_a_roll(const struct game *game, int force)
{
	FOR_STANDING (piece, game, force, TRAIT_LEADER | TRAIT_ITEM) {
		bool sends_on = piece_is(game, piece, TRAIT_LEADER) ? coc_is_senior(piece)
								    : coc_is_adjutant(game, piece);

		if (sends_on && !coc_is_deployed(game, piece))
			return false;
	}
	return true;
}

bool coc_must_roll_to_deploy(const struct game *game, const struct piece *piece)
{
	return piece_is(game, piece, TRAITS_OF_UNITS) && !piece_is_gone(game, piece) &&
	       !coc_is_deployed(game, piece) &&
	       coc_deploys_on_a_roll(game, piece_force(game, piece));
}

struct phrase coc_deploy_score(const struct game *game)
{
	return phrase_format("%d+%s", rule_setting(game, "deploy_roll"),
			     rule_label(game, "deploy_roll", ""));
}

static bool run_deploy_roll(struct game *game, const struct args *args)
{
	const struct piece *unit = piece_unit(game, arg_piece(args, "UNIT"));
	struct phrase label = piece_label(game, unit);

	if (coc_is_deployed(game, unit))
		return game_refuse(game, "%s is on the table already.", label.text);
	if (!coc_must_roll_to_deploy(game, unit))
		game_object(game, "Roll all the same.",
			    "%s needs no roll, since a senior leader or Adjutant is off the table.",
			    label.text);
	if (!figure_need(game, "deploy_roll"))
		return false;
	game_log(game, TONE_PLAIN, "%s tries to deploy.", label.text);
	question_ask(game, (struct ask){QUESTION_DEPLOY, piece_force(game, unit), unit->ref, 1},
		     "%s rolls a D6, and deploys on %s.", label.text, coc_deploy_score(game).text);
	return true;
}

static bool answer_deploy(struct game *game, const struct args *args)
{
	struct piece *unit = piece_at(game, args->question->subject);
	int face = args->faces.face[0];
	bool arrives = face >= rule_setting(game, "deploy_roll");

	game_log(game, arrives ? TONE_GOOD : TONE_CAUTION, "%s rolls %d, and %s.",
		 piece_label(game, unit).text, face, arrives ? "deploys" : "stays off the table");
	if (arrives && bring_on(game, unit))
		game_task(game, "Put %s on the table.", piece_label(game, unit).text);
	return true;
}

static bool offers_unit(const struct game *game, const struct args *args, const struct piece *piece)
{
	return piece_unit(game, piece) == piece && coc_must_roll_to_deploy(game, piece);
}

static bool any_must_roll(const struct game *game)
{
	FOR_STANDING (troops, game, 0, TRAIT_TROOPS)
		if (coc_must_roll_to_deploy(game, troops))
			return true;
	return false;
}

const struct command coc_deployment_commands[] = {
	{"deploy-roll", "Roll to deploy",
	 "With no senior leader or Adjutant off the table, a unit comes on only if it makes a "
	 "roll.",
	 COMMAND_WAITS,
	 .args = {{ARG_PIECE, "UNIT", "Who", .traits = TRAITS_OF_UNITS, .offers = offers_unit}},
	 .run = run_deploy_roll, .offered = any_must_roll},
	{0},
};

const struct command coc_deploy_answers[] = {
	DICE_ANSWER(answer_deploy),
	WORD_ANSWER("skip", "Skip", coc_skip_question),
	{0},
};
