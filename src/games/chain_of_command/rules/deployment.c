#include "deployment.h"

#include "adjutant/figures.h"
#include "pre_game_barrage.h"
#include "records.h"

QUESTION_RECORD(deploying, coc_deploying, QUESTION_DEPLOY);

const struct field coc_deploy_fields[] = {{FLAG_FIELD(deploying, under_barrage)}, {0}};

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

static bool is_adjutant(const struct game *game, const struct piece *piece)
{
	return piece_is(game, piece, TRAIT_ITEM) && coc_item_role(piece) == ITEM_ADJUTANT;
}

static bool is_held_by_barrage(const struct game *game, const struct piece *piece)
{
	return piece_is(game, piece, TRAITS_OF_UNITS) &&
	       coc_is_under_pre_game_barrage(game, piece_side(game, piece));
}

void coc_deploy_added(struct game *game, struct piece *piece, bool is_told)
{
	if (coc_is_pre_game_barrage(game, piece))
		coc_announce_pre_game_barrage(game, piece);
	else if (is_held_by_barrage(game, piece))
		game_log(game, TONE_PROMPT, "Under the pre-game barrage, %s must roll to deploy.",
			 piece_label(game, piece).text);
	else if (!is_adjutant(game, piece) && is_told)
		coc_deploy(game, piece);
	else if (!is_adjutant(game, piece))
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

/* Whether nobody is left off the table to send this force's units on. */
static bool lacks_sender(const struct game *game, int force)
{
	FOR_STANDING (piece, game, force, TRAIT_LEADER | TRAIT_ITEM) {
		bool sends_on = piece_is(game, piece, TRAIT_LEADER) ? coc_is_senior(piece)
								    : is_adjutant(game, piece);

		if (sends_on && !coc_is_deployed(game, piece))
			return false;
	}
	return true;
}

/* The settings that give the score of each roll. A unit that has both to make begins with the
 * barrage's. */
static const char *const roll_settings[] = {
	[DEPLOY_UNSENT] = "deploy_roll",
	[DEPLOY_UNDER_BARRAGE] = "pre_game_barrage",
};

bool coc_must_roll(const struct game *game, int force, enum deploy_roll roll)
{
	return roll == DEPLOY_UNSENT ? lacks_sender(game, force)
				     : coc_is_under_pre_game_barrage(
					       game, piece_side(game, piece_at(game, force)));
}

bool coc_must_roll_to_deploy(const struct game *game, const struct piece *piece)
{
	return piece_is(game, piece, TRAITS_OF_UNITS) && !piece_is_gone(game, piece) &&
	       !coc_is_deployed(game, piece) &&
	       (is_held_by_barrage(game, piece) || lacks_sender(game, piece_force(game, piece)));
}

struct phrase coc_deploy_score(const struct game *game, enum deploy_roll roll)
{
	return phrase_format("%d+%s", rule_setting(game, roll_settings[roll]),
			     rule_label(game, roll_settings[roll], ""));
}

struct phrase coc_deploy_terms(const struct game *game, int force)
{
	struct buffer scores = {0};
	const char *label = "";

	for (int roll = DEPLOY_UNDER_BARRAGE; roll >= DEPLOY_UNSENT; roll--) {
		if (!coc_must_roll(game, force, (enum deploy_roll)roll))
			continue;
		buffer_list(&scores, " and ", "%d+", rule_setting(game, roll_settings[roll]));
		if (!*label)
			label = rule_label(game, roll_settings[roll], "");
	}
	if (scores.length > 0)
		buffer_format(&scores, " to deploy%s", label);
	return phrase_take(&scores);
}

static void ask_roll(struct game *game, const struct piece *unit, enum deploy_roll roll)
{
	const struct deploying deploying = {roll == DEPLOY_UNDER_BARRAGE};
	const struct ask ask = {QUESTION_DEPLOY, piece_force(game, unit), unit->ref, 1,
				.data = &deploying};

	question_ask(game, ask,
		     deploying.under_barrage
			     ? "%s rolls a D6 for the pre-game barrage, and needs %s."
			     : "%s rolls a D6, and deploys on %s.",
		     piece_label(game, unit).text, coc_deploy_score(game, roll).text);
}

static bool run_deploy_roll(struct game *game, const struct args *args)
{
	const struct piece *unit = piece_unit(game, arg_piece(args, "UNIT"));
	struct phrase label = piece_label(game, unit);
	bool is_held = is_held_by_barrage(game, unit);

	if (coc_is_deployed(game, unit))
		return game_refuse(game, "%s is on the table already.", label.text);
	if (!coc_must_roll_to_deploy(game, unit))
		game_object(game, "Roll all the same.",
			    "%s needs no roll, since a senior leader or Adjutant is off the table.",
			    label.text);
	if (!figure_need(game, roll_settings[is_held ? DEPLOY_UNDER_BARRAGE : DEPLOY_UNSENT]))
		return false;
	game_log(game, TONE_PLAIN, "%s tries to deploy.", label.text);
	ask_roll(game, unit, is_held ? DEPLOY_UNDER_BARRAGE : DEPLOY_UNSENT);
	return true;
}

static bool answer_deploy(struct game *game, const struct args *args)
{
	struct piece *unit = piece_at(game, args->question->subject);
	bool under_barrage = coc_deploying(args->question)->under_barrage;
	int face = args->faces.face[0];
	bool passes =
		face >=
		rule_setting(game,
			     roll_settings[under_barrage ? DEPLOY_UNDER_BARRAGE : DEPLOY_UNSENT]);

	if (coc_is_deployed(game, unit)) {
		game_log(game, TONE_PLAIN, "%s rolls %d, but is on the table already.",
			 piece_label(game, unit).text, face);
		return true;
	}
	if (passes && under_barrage && lacks_sender(game, piece_force(game, unit))) {
		if (!figure_need(game, roll_settings[DEPLOY_UNSENT]))
			return false;
		game_log(game, TONE_PLAIN,
			 "%s rolls %d, and gets through the barrage. With nobody to send it on, it "
			 "rolls again" OUR_READING ".",
			 piece_label(game, unit).text, face);
		ask_roll(game, unit, DEPLOY_UNSENT);
		return true;
	}
	game_log(game, passes ? TONE_GOOD : TONE_CAUTION, "%s rolls %d, and %s.",
		 piece_label(game, unit).text, face, passes ? "deploys" : "stays off the table");
	if (passes && bring_on(game, unit))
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
	 "Under a pre-game barrage, or with no senior leader or Adjutant off the table, a unit "
	 "comes on only if it makes a roll.",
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
