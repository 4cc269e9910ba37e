#include "command_dice.h"

#include "hand.h"
#include "phase.h"
#include "points.h"
#include "weapons.h"

static void keep_hand(struct game *game, int force, const struct faces *faces)
{
	struct hand *hand = coc_hand(game, force);
	bool has_red = coc_force(game, force)->red_die && faces->count > 1;

	for (int i = 0; i < faces->count; i++) {
		int face = faces->face[i];

		if (has_red && i == faces->count - 1)
			hand->red = face;
		else
			hand->rolled[face]++;
		if (face <= FACE_SENIOR)
			hand->unspent[face]++;
	}
}

static void pay_out(struct game *game, int force)
{
	int side = game->state->active;
	int fives = coc_hand(game, force)->rolled[FACE_POINT];
	int sixes = coc_hand(game, force)->rolled[FACE_SIX];
	const struct piece *enemy = force_first(game, other_side(side));
	bool for_all = true;

	coc_gain_points(game, force, fives, fives == 1 ? "for the 5" : "for the 5s");
	if (sixes >= SIXES_TO_END_TURN)
		game_log(game, TONE_NOTICE, "%d sixes: the Turn ends with this Phase%s.", sixes,
			 sixes >= SIXES_FOR_EVENT ? ", with a Random Event" : "");
	if (sixes < SIXES_TO_KEEP_PHASE)
		return;
	FOR_STANDING (each, game, side, TRAIT_FORCE)
		for_all &= coc_goes_again(game, each);
	game_log(game, TONE_NOTICE, "%s has the next Phase too.",
		 force_name(game, for_all ? side : force).text);
	coc_gain_points(game, enemy->ref, rule_setting(game, "points_for_enemy_sixes"),
			"for the enemy's sixes");
}

static void remind_of_snipers(struct game *game, int force)
{
	FOR_STANDING (team, game, force, TRAIT_TEAM)
		if (rule_setting(game, "die_moves_sniper") &&
		    weapon_is_snipers(game, coc_troops(team)))
			game_log(game, TONE_PROMPT, "A die may also move %s.",
				 piece_label(game, team).text);
}

static bool refuse_count(struct game *game, const struct piece *force, const struct args *args)
{
	const struct faces *faces = &args->faces;
	struct phrase whose = phrase_format("%s ", piece_path(game, force).text);

	return game_refuse(game, "%s rolls %s%s, not %d.", piece_label(game, force).text,
			   phrase_count(coc_dice_due(game, force->ref), "die", "dice").text,
			   coc_force_of(force)->red_die ? " (the red one last)" : "",
			   faces->count) ||
	       game_overrule(game, "%s %s%s anyway", args->command->name,
			     force->parent ? whose.text : "",
			     phrase_excerpt(faces_phrase(faces).text).text);
}

/* NULL stands for the first force whose hand is still to come, when there is none. */
static bool may_roll(struct game *game, const struct piece *force)
{
	if (!coc_in_phase(game))
		return game_refuse(game, "The Turn End comes first: go through it with next.");
	if (!force)
		return game_refuse(
			game, "This Phase has its dice: next ends it, and undo takes them back.");
	struct phrase name = piece_label(game, force);

	if (piece_side(game, force) != game->state->active)
		return game_refuse(game, "%s is not of the active side.", name.text) ||
		       game_unblock(game, "swap");
	if (coc_force_of(force)->sits_out)
		return game_refuse(game,
				   "%s sits out a Phase that another platoon's sixes have "
				   "won" OUR_READING ".",
				   name.text) ||
		       game_unblock(game, "set %s.sits_out no", piece_path(game, force).text);
	return !coc_is_rolled(coc_hand(game, force->ref)) ||
	       game_refuse(game, "%s has its dice for this Phase: undo takes them back.",
			   name.text);
}

static bool take_hand(struct game *game, const struct piece *force, const struct args *args)
{
	struct faces faces = args->faces;

	if (!may_roll(game, force))
		return false;
	int wanted = coc_dice_due(game, force->ref);

	if (faces.count == 0)
		game_roll(game, wanted, &faces);
	bool stands = game->replay && (game->replay->keeps_hand || game->replay->took_rolled);

	if (faces.count != wanted && !stands && !arg_given(args, "anyway"))
		return refuse_count(game, force, args);
	game_record_dice(game, game->state->active, "Command Dice", &faces);
	game_log(game, TONE_STRONG, "%s rolls %s.", piece_label(game, force).text,
		 faces_phrase(&faces).text);
	keep_hand(game, force->ref, &faces);
	pay_out(game, force->ref);
	remind_of_snipers(game, force->ref);
	return true;
}

static bool run_dice(struct game *game, const struct args *args)
{
	return take_hand(game, coc_next_roller(game), args);
}

static bool run_platoon_dice(struct game *game, const struct args *args)
{
	return take_hand(game, arg_piece(args, "PLATOON"), args);
}

static bool end_phase_if_rolled(struct game *game)
{
	if (!coc_in_phase(game) || coc_next_roller(game))
		return true;
	if (coc_turn_is_ending(game))
		return game_refuse(game, "The Turn ends with this Phase: next opens the Turn End.");
	coc_end_phase(game);
	return true;
}

static bool run_hand(struct game *game, const struct args *args)
{
	return end_phase_if_rolled(game) && run_dice(game, args);
}

static bool run_platoon_hand(struct game *game, const struct args *args)
{
	return end_phase_if_rolled(game) && run_platoon_dice(game, args);
}

static bool wants_dice(const struct game *game)
{
	return coc_in_phase(game) && coc_next_roller(game);
}

static bool platoon_wants_dice(const struct game *game)
{
	return wants_dice(game) && side_has_platoons(game, game->state->active);
}

static bool is_to_roll(const struct game *game, const struct args *args, const struct piece *force)
{
	return coc_plays(game, force) && !coc_is_rolled(coc_hand(game, force->ref));
}

/* clang-format off */
#define HAND_ARGS(asking) \
	{ARG_FACES, "FACES", "Faces", .optional = true, .asked = (asking)}, \
	{ARG_SWITCH, "anyway", "Any number of dice"}
/* clang-format on */

/* Faces are tried first, so that `dice 1 2 3 4 5` is never a hand for "1 Platoon". */
const struct command coc_hand_commands[] = {
	{"dice", "Command Dice", "Give the active side's Command Dice, or have them rolled.",
	 COMMAND_ADVANCES, .args = {HAND_ARGS(NULL)}, .run = run_dice, .offered = wants_dice},
	{"dice", "Command Dice for one platoon",
	 "Give a platoon's Command Dice out of its turn, or have them rolled.", COMMAND_ADVANCES,
	 .args = {{ARG_PIECE, "PLATOON", "Platoon", .traits = TRAIT_FORCE, .offers = is_to_roll},
		  HAND_ARGS(arg_always_asked)},
	 .run = run_platoon_dice, .offered = platoon_wants_dice},
	{"hand", "Next hand", "Like dice, but first end the Phase if it already has all its dice.",
	 COMMAND_ADVANCES | COMMAND_HIDDEN, .args = {HAND_ARGS(NULL)}, .run = run_hand},
	{"hand", "Next hand, for one platoon", "The same, for a platoon or a side that you name.",
	 COMMAND_ADVANCES | COMMAND_HIDDEN,
	 .args = {{ARG_PIECE, "PLATOON", "Platoon", .traits = TRAIT_FORCE}, HAND_ARGS(NULL)},
	 .run = run_platoon_hand},
	{0},
};
