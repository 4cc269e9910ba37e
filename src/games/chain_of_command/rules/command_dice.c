/* Rolling the Command Dice, and what a hand gives at once. */
#include "commands.h"
#include "hand.h"
#include "objectives.h"
#include "phase.h"
#include "points.h"
#include "preparation.h"
#include "turn_end.h"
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
			 coc_hand_brings_event(game, force) ? ", with a Random Event" : "");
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

/* A platoon or a side that rolls for itself; or for a side of platoons, the first that is still to
 * roll. NULL if it has no hand to come in this Phase. */
static struct piece *roller_for(const struct game *game, const struct piece *named)
{
	FOR_PIECES (force, game, named->ref, TRAIT_FORCE)
		if (coc_plays(game, force) && !coc_is_rolled(coc_hand(game, force->ref)))
			return force;
	return NULL;
}

static void take_hand(struct game *game, const struct piece *force, const struct args *args)
{
	struct faces faces = args->faces;
	int wanted = coc_dice_due(game, force->ref);

	if (faces.count == 0)
		game_roll(game, wanted, &faces);
	/* A revision's new command has the dice that the program rolled for the old one. */
	bool has_old_dice = game->replay && game->replay->took_rolled && !game_repeats_step(game);

	if (faces.count != wanted && !has_old_dice && !arg_given(args, "anyway"))
		game_object(game,
			    phrase_format("Take %s as the whole hand.",
					  phrase_count(faces.count, "die", "dice").text)
				    .text,
			    "%s rolls %s%s, not %d.", piece_label(game, force).text,
			    phrase_count(wanted, "die", "dice").text,
			    coc_force_of(force)->red_die ? " (the red one last)" : "", faces.count);
	game_record_dice(game, game->state->active, "Command Dice", &faces);
	game_note_origin(game, force);
	game_log(game, TONE_STRONG, "%s rolls %s.", piece_label(game, force).text,
		 faces_phrase(&faces).text);
	keep_hand(game, force->ref, &faces);
	pay_out(game, force->ref);
	remind_of_snipers(game, force->ref);
	coc_hand_meets_countdown(game, force->ref);
}

static bool has_rolled(const struct game *game, const struct piece *named)
{
	return piece_side(game, named) == game->state->active && !roller_for(game, named) &&
	       (!piece_is(game, named, TRAIT_FORCE) || coc_is_rolled(coc_hand(game, named->ref)));
}

/* A second hand from the same player is most often meant to correct the first. */
static void offer_to_replace(struct game *game, const struct piece *named, const struct args *args)
{
	struct faces old;

	if (!piece_is(game, named, TRAIT_FORCE) || !has_rolled(game, named) ||
	    args->faces.count == 0)
		return;
	coc_hand_faces(coc_hand(game, named->ref), &old);
	game_offer_replacing(game, named,
			     phrase_format("Replace %s's hand of %s with this one.",
					   piece_label(game, named).text, faces_phrase(&old).text)
				     .text);
}

/* Ends Phases until one of them wants a hand from this side or platoon, and says how. Every hand
 * that has been rolled stays with whoever rolled it. */
static struct phrase pass_phases_until(struct game *game, const struct piece *named)
{
	struct buffer words = {0};
	int last_ended = 0;

	while (!roller_for(game, named)) {
		const struct piece *waiting = coc_next_roller(game);
		const char *side = side_name(game, game->state->active);

		if (waiting && coc_any_hand_is_rolled(game))
			buffer_list(&words, ", ", "end %s's Phase without %s's dice", side,
				    waiting->name);
		else
			buffer_list(&words, ", ", "end %s's %sPhase%s", side,
				    last_ended == game->state->active ? "next " : "",
				    waiting ? " with no dice" : "");
		last_ended = game->state->active;
		coc_end_phase_within_turn(game);
	}
	buffer_format(&words, ", and begin Phase %d with this hand.", game->state->phase);
	return phrase_heading(phrase_take(&words).text);
}

static struct phrase why_not_due(const struct game *game, const struct piece *named)
{
	struct phrase name = piece_label(game, named);

	if (has_rolled(game, named))
		return phrase_format("%s has its dice for this Phase.", name.text);
	return phrase_format("It is %s's Phase, not %s's.", side_name(game, game->state->active),
			     side_name(game, piece_side(game, named)));
}

static bool sits_out(const struct game *game, const struct piece *named)
{
	return piece_is(game, named, TRAIT_FORCE) && coc_force_of(named)->sits_out;
}

/* Whether the hand is due once this Phase, which has all its dice, has ended. */
static bool is_due_next(const struct game *game, const struct piece *named)
{
	int side = piece_side(game, named);

	return !coc_next_roller(game) && coc_next_side(game) == side &&
	       (side != game->state->active || !piece_is(game, named, TRAIT_FORCE) ||
		coc_goes_again(game, named) || !has_rolled(game, named));
}

struct phrase coc_hand_wanted(const struct game *game, const struct piece *named)
{
	const struct piece *force =
		piece_is(game, named, TRAIT_FORCE) ? named : roller_for(game, named);
	struct buffer words = {0};

	if (!force)
		force = force_first(game, named->ref);
	buffer_format(
		&words, "%s rolls %s%s.", piece_label(game, force).text,
		phrase_count(coc_dice_due(game, force->ref), "Command Die", "Command Dice").text,
		coc_force_of(force)->red_die ? ", the red one last" : "");
	/* After sixes a second hand is in order, so it cannot be taken for a correction. */
	if (has_rolled(game, named) && is_due_next(game, named) && !coc_turn_is_ending(game))
		buffer_format(&words,
			      " This begins Phase %d. To correct the last hand, undo it first.",
			      game->state->phase + 1);
	else if (has_rolled(game, named))
		buffer_add(&words, " You have rolled in this Phase, so a new hand is only for "
				   "correcting that one.");
	else if (!roller_for(game, named) && !is_due_next(game, named))
		buffer_add(&words, " But it is not your turn to roll.");
	return phrase_take(&words);
}

/* Brings the game to the Phase that this hand is for. False if that is refused. */
static bool make_way_for(struct game *game, struct piece *named, bool ends_full_phase)
{
	struct phrase reason = why_not_due(game, named);
	bool is_due = ends_full_phase && is_due_next(game, named);

	if (roller_for(game, named) || (sits_out(game, named) && !is_due && coc_next_roller(game)))
		return true;
	if (coc_turn_is_ending(game) && !game_repeats_step(game))
		return game_refuse_with(
			game,
			(struct remedy){"{next} opens the Turn End.", "next opens the Turn End."},
			"The Turn ends with this Phase");
	if (!piece_next_standing(game, NULL, named->ref, TRAIT_FORCE))
		return game_refuse(game, "%s has no platoon left to roll.", named->name);
	if (is_due)
		coc_end_phase_within_turn(game);
	else
		game_object(game, pass_phases_until(game, named).text, "%s", reason.text);
	return true;
}

/* Whose hand it is, if the command does not say. In a revision it stays with whoever rolled it. */
static struct piece *unnamed_roller(const struct game *game)
{
	if (game_repeats_step(game))
		return piece_at(game, game->replay->origin ? game->replay->origin
							   : game->replay->end->active);
	return piece_at(game, coc_next_roller(game) ? game->state->active : coc_next_side(game));
}

/* `named` is NULL for whoever is next to roll. */
static bool give_hand(struct game *game, const struct args *args, struct piece *named,
		      bool ends_full_phase)
{
	if (ends_full_phase && game->state->step == STEP_NEW_TURN)
		coc_do_step(game);
	else if (ends_full_phase && game->state->step == STEP_PATROL)
		coc_end_preparation_step(game);
	if (coc_before_play(game))
		return coc_refuse_before_play(game);
	if (!coc_in_phase(game))
		return game_refuse_with(
			game,
			(struct remedy){
				"Go through it with {next}, or all at once with {next all}.",
				"go through it with next."},
			"The Turn End comes first");
	offer_to_replace(game, named ? named : piece_at(game, game->state->active), args);
	if (!named && !coc_next_roller(game) && !ends_full_phase)
		game_object(game, "End this Phase, and begin the next with this hand.",
			    "This Phase has its dice.");
	ends_full_phase |= !named;
	if (!named)
		named = unnamed_roller(game);
	if (!make_way_for(game, named, ends_full_phase))
		return false;
	if (sits_out(game, named)) {
		game_object(game, phrase_format("Let %s play in this Phase.", named->name).text,
			    "%s sits out a Phase that another platoon's sixes have won" OUR_READING
			    ".",
			    piece_label(game, named).text);
		coc_force_of(named)->sits_out = false;
	}
	take_hand(game, roller_for(game, named), args);
	return true;
}

static bool run_dice(struct game *game, const struct args *args)
{
	return give_hand(game, args, NULL, false);
}

static bool run_platoon_dice(struct game *game, const struct args *args)
{
	return give_hand(game, args, arg_piece(args, "PLATOON"), false);
}

static bool run_hand(struct game *game, const struct args *args)
{
	return give_hand(game, args, NULL, true);
}

static bool run_platoon_hand(struct game *game, const struct args *args)
{
	return give_hand(game, args, arg_piece(args, "PLATOON"), true);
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
	{"hand", "Next hand",
	 "Like dice, but first end a Phase that has all its dice, or begin a Turn that is due.",
	 COMMAND_ADVANCES | COMMAND_HIDDEN, .args = {HAND_ARGS(NULL)}, .run = run_hand},
	{"hand", "Next hand, for one platoon", "The same, for a platoon or a side that you name.",
	 COMMAND_ADVANCES | COMMAND_HIDDEN,
	 .args = {{ARG_PIECE, "PLATOON", "Platoon", .traits = TRAIT_FORCE | TRAIT_SIDE},
		  HAND_ARGS(NULL)},
	 .run = run_platoon_hand},
	{0},
};
