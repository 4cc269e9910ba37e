#include "command_dice.h"

#include "hand.h"
#include "phase.h"
#include "points.h"
#include "weapons.h"

static void keep_hand(struct game *game, const struct faces *faces)
{
	struct phase *phase = coc_phase(game);
	bool has_red = coc_side(game, game->state->active)->red_die && faces->count > 1;

	for (int i = 0; i < faces->count; i++) {
		int face = faces->face[i];

		if (has_red && i == faces->count - 1)
			phase->red = face;
		else
			phase->rolled[face]++;
		if (face <= FACE_SENIOR)
			phase->unspent[face]++;
	}
}

static void pay_out(struct game *game)
{
	int side = game->state->active;
	int fives = coc_phase(game)->rolled[FACE_POINT];
	int sixes = coc_phase(game)->rolled[FACE_SIX];

	coc_gain_points(game, side, fives, fives == 1 ? "for the 5" : "for the 5s");
	if (sixes >= SIXES_TO_END_TURN)
		game_log(game, TONE_NOTICE, "%d sixes: the Turn ends with this Phase%s.", sixes,
			 sixes >= SIXES_FOR_EVENT ? ", with a Random Event" : "");
	if (sixes < SIXES_TO_KEEP_PHASE)
		return;
	game_log(game, TONE_NOTICE, "%s has the next Phase too.", side_name(game, side));
	coc_gain_points(game, other_side(side), rule_setting(game, "points_for_enemy_sixes"),
			"for the enemy's sixes");
}

static void remind_of_snipers(struct game *game)
{
	FOR_STANDING (team, game, game->state->active, TRAIT_TEAM)
		if (rule_setting(game, "die_moves_sniper") &&
		    weapon_is_snipers(game, coc_troops(team)))
			game_log(game, TONE_PROMPT, "A die may also move %s.",
				 piece_label(game, team).text);
}

static bool refuse_count(struct game *game, int wanted, const struct faces *faces)
{
	int side = game->state->active;

	return game_refuse(game, "%s rolls %s%s, not %d.", side_name(game, side),
			   phrase_count(wanted, "die", "dice").text,
			   coc_side(game, side)->red_die ? " (the red one last)" : "",
			   faces->count) ||
	       game_overrule(game, "dice %s anyway", phrase_excerpt(faces_phrase(faces).text).text);
}

static bool run_dice(struct game *game, const struct args *args)
{
	int side = game->state->active;
	int wanted = coc_dice_due(game);
	struct faces faces = args->faces;

	if (!coc_in_phase(game))
		return game_refuse(game, "The Turn End comes first: go through it with next.");
	if (coc_hand_is_rolled(game))
		return game_refuse(game, "This Phase has its dice: next ends it, and undo takes "
					 "them back.");
	if (faces.count == 0)
		game_roll(game, wanted, &faces);
	bool stands = game->replay && (game->replay->keeps_hand || game->replay->took_rolled);

	if (faces.count != wanted && !stands && !arg_given(args, "anyway"))
		return refuse_count(game, wanted, &faces);
	game_record_dice(game, side, "Command Dice", &faces);
	game_log(game, TONE_STRONG, "%s rolls %s.", side_name(game, side),
		 faces_phrase(&faces).text);
	keep_hand(game, &faces);
	pay_out(game);
	remind_of_snipers(game);
	return true;
}

static bool run_hand(struct game *game, const struct args *args)
{
	if (coc_in_phase(game) && coc_hand_is_rolled(game)) {
		if (coc_turn_is_ending(game))
			return game_refuse(game, "The Turn ends with this Phase: next opens the "
						 "Turn End.");
		coc_end_phase(game);
	}
	return run_dice(game, args);
}

static bool wants_dice(const struct game *game)
{
	return coc_in_phase(game) && !coc_hand_is_rolled(game);
}

#define HAND_ARGS                                                                                  \
	{                                                                                          \
		{ARG_FACES, "FACES", "Faces", .optional = true},                                   \
			{ARG_SWITCH, "anyway", "Any number of dice"},                              \
	}

const struct command coc_hand_commands[] = {
	{"dice", "Command Dice", "Give the active side's Command Dice, or have them rolled.",
	 COMMAND_ADVANCES, .args = HAND_ARGS, .run = run_dice, .offered = wants_dice},
	{"hand", "Next hand", "Like dice, but first end the Phase if it already has its dice.",
	 COMMAND_ADVANCES | COMMAND_HIDDEN, .args = HAND_ARGS, .run = run_hand},
	{0},
};
