#include "shoot.h"

#include <string.h>

#include "../rules/deployment.h"
#include "../rules/group.h"
#include "../rules/markers.h"
#include "adjutant/figures.h"
#include "adjutant/json.h"
#include "adjutant/marker.h"
#include "adjutant/memory.h"
#include "shot_answers.h"
#include "shot_odds.h"

enum facing { FACING_FRONT, FACING_SIDE, FACING_REAR };
enum exposure { EXPOSURE_OPEN, EXPOSURE_OBSCURED, EXPOSURE_HULL_DOWN };

/* They are also the rows of `anti_tank` and of `aim`. */
static const char *const facing_words[] = {"front", "side", "rear", NULL};
static const char *const exposure_words[] = {"open", "obscured", "hull-down", NULL};

/* A shot, with the reasons for its numbers. */
struct attempt {
	struct piece *firer;
	struct piece *vehicle;
	struct shot shot;
	const char *facing;
	struct phrase why_needs;
	struct phrase why_ap;
};

static bool is_rated(const struct game *game, const struct piece *piece)
{
	if (piece_is(game, piece, TRAIT_ITEM))
		return coc_item(piece)->uses > 0 &&
		       (coc_item(piece)->ap > 0 || coc_item(piece)->by_hand);
	return coc_troops(piece)->ap > 0 || coc_troops(piece)->weapon == WEAPON_ANTI_TANK;
}

/* Lists often lack ratings. Then a tank has a gun, a crew with no small arms may have one, and an
 * item that a unit carries may be a Panzerfaust. */
static bool may_be_weapon(const struct game *game, const struct piece *piece)
{
	if (is_rated(game, piece))
		return true;
	if (piece_is(game, piece, TRAIT_ITEM))
		return coc_item(piece)->uses > 0 && piece_unit(game, piece) != piece;
	if (piece_is(game, piece, TRAIT_VEHICLE))
		return coc_troops(piece)->hull == HULL_TANK;
	return coc_troops(piece)->weapon == WEAPON_NONE && coc_troops(piece)->arms == WEAPON_NONE;
}

const struct piece *shot_weapon_of(const struct game *game, const struct piece *piece)
{
	int unit = piece_unit(game, piece)->ref;

	if (piece_is(game, piece, TRAIT_TROOPS | TRAIT_ITEM) && may_be_weapon(game, piece))
		return piece;
	FOR_STANDING (part, game, unit, TRAIT_TROOPS | TRAIT_ITEM)
		if (is_rated(game, part))
			return part;
	FOR_STANDING (part, game, unit, TRAIT_TROOPS | TRAIT_ITEM)
		if (may_be_weapon(game, part))
			return part;
	return NULL;
}

struct handover shot_takes_over(const struct game *game, const struct args *args)
{
	const struct piece *firer = arg_piece(args, "FIRER");
	const struct piece *target = arg_piece(args, "TARGET");
	const struct command *command = &shot_commands[(args->command->flags & COMMAND_QUERY) != 0];

	if (piece_is(game, firer, TRAIT_ITEM))
		return (struct handover){command, {firer}};
	if (!piece_is(game, target, TRAIT_VEHICLE))
		return (struct handover){0};
	const struct piece *weapon = shot_weapon_of(game, firer);

	return (struct handover){command,
				 {weapon ? weapon : piece_next_troops(game, NULL, firer), target}};
}

/* Whether the team, or every team that could use the item, is Broken. */
static bool is_broken(const struct game *game, const struct piece *firer)
{
	const struct piece *users =
		piece_is(game, firer, TRAIT_ITEM) ? piece_unit(game, firer) : firer;

	FOR_TROOPS_OF (troops, game, users)
		if (coc_status(game, troops) != TEAM_BROKEN)
			return false;
	return piece_next_troops(game, NULL, users) != NULL;
}

static void object_to_firer(struct game *game, const struct piece *firer)
{
	const struct piece *unit = piece_unit(game, firer);
	bool is_item = piece_is(game, firer, TRAIT_ITEM);
	struct phrase label = piece_label(game, firer);

	if (is_broken(game, firer))
		game_object(game, "Shoot all the same.", "%s is Broken and cannot shoot.",
			    is_item ? piece_label(game, unit).text : label.text);
	if (is_item && coc_item(firer)->uses == 0)
		game_object(game, "Shoot with one more.", "%s is used up.", label.text);
	if (is_item && piece_is_gone(game, unit))
		game_object(game, "Shoot all the same.", "%s has left the table with its unit.",
			    label.text);
	coc_object_to_damage(game, firer,
			     (const int[]){MARKER_COMMANDER_PANICS, MARKER_GUNNER_PANICS,
					   MARKER_GUNNER_DEAD, MARKER_GUN_OUT, 0});
}

/* A support whose list names no weapon may be a gun, whatever its crew carry. */
static void object_to_small_arms(struct game *game, const struct piece *firer)
{
	if (!piece_is(game, firer, TRAIT_TEAM) || may_be_weapon(game, firer) ||
	    (coc_is_support(game, firer) && coc_troops(firer)->weapon == WEAPON_NONE))
		return;
	const struct piece *other = shot_weapon_of(game, firer);

	game_object(
		game, "Give it an AP from your book, and shoot.", "%s has no anti-tank weapon%s.",
		piece_label(game, firer).text,
		other ? phrase_format("; shoot with %s instead", piece_label(game, other).text).text
		      : "");
}

static void work_out_aim(const struct game *game, const struct args *args, struct attempt *attempt)
{
	const struct piece *firer = attempt->firer;
	const char *exposure = exposure_words[arg_number(args, "exposure")];
	bool is_item = piece_is(game, firer, TRAIT_ITEM);
	int shock =
		is_item ? 0 : coc_troops(firer)->shock * rule_figure(game, "anti_tank", "shock");
	bool sights = marker_applies(game, firer, MARKER_SIGHTS_DAMAGED);
	int score = rule_figure(game, "aim", exposure);

	if (arg_given(args, "needs")) {
		attempt->shot.needs = arg_number(args, "needs");
		attempt->why_needs = phrase_format("your own figure");
	} else if (is_item && coc_item(firer)->by_hand) {
		attempt->why_needs = phrase_format("placed by hand, so not aimed" OUR_READING);
	} else {
		attempt->shot.needs = score + shock + sights;
		attempt->why_needs = phrase_format(
			"its target is %s%s%s%s",
			arg_number(args, "exposure") == EXPOSURE_OPEN ? "in the open" : exposure,
			rule_label(game, "aim", exposure),
			shock ? phrase_format(", +%d for Shock", shock).text : "",
			sights ? ", +1 for damaged sights" : "");
	}
}

/* Returns false if a rating has to be looked up first. */
static bool work_out_ap(struct game *game, const struct args *args, struct attempt *attempt)
{
	const struct item *item =
		piece_is(game, attempt->firer, TRAIT_ITEM) ? coc_item(attempt->firer) : NULL;

	attempt->shot.doubles_shock = item && item->doubles_shock;
	attempt->shot.backfires = item && item->backfires;
	if (arg_given(args, "ap")) {
		attempt->shot.ap = arg_number(args, "ap");
		attempt->why_ap = phrase_format("your own figure");
	} else if (item && item->ap_open && coc_troops(attempt->vehicle)->hull != HULL_TANK) {
		attempt->shot.ap = item->ap_open;
		attempt->why_ap = phrase_format("against an open vehicle");
	} else if (figure_need_ratings(game, attempt->firer, "ap")) {
		attempt->shot.ap = item ? item->ap : coc_troops(attempt->firer)->ap;
		attempt->why_ap = phrase_format("its AP");
	}
	return attempt->shot.ap > 0;
}

/* A shot that is played again is the one that was rolled on the table. */
static void keep_as_rolled(struct game *game, struct shot *shot)
{
	const struct question *was = question_asked_before(game, QUESTION_AIM, NULL);

	was = was ? was : question_asked_before(game, QUESTION_PIERCE, NULL);
	if (!was)
		return;
	struct shot rolled = *coc_shot(was);

	rolled.firer = shot->firer;
	if (memcmp(&rolled, shot, sizeof(*shot)) != 0)
		game_keeps(game, "keeps the dice and the scores that it had");
	*shot = rolled;
}

static bool read_attempt(struct game *game, const struct args *args, struct attempt *attempt)
{
	struct piece *firer = arg_piece(args, "FIRER");
	struct piece *vehicle = arg_piece(args, "VEHICLE");
	bool is_soft = coc_troops(vehicle)->hull == HULL_SOFT;

	*attempt = (struct attempt){
		firer, vehicle, {firer->ref}, facing_words[arg_number(args, "facing")]};
	if (firer == vehicle)
		return game_refuse(game, "%s cannot shoot at itself.",
				   piece_label(game, firer).text);
	if (piece_side(game, firer) == piece_side(game, vehicle))
		game_object(game, "Shoot at its own side.", "%s is on the firer's own side.",
			    piece_label(game, vehicle).text);
	object_to_firer(game, firer);
	if (!arg_given(args, "ap"))
		object_to_small_arms(game, firer);
	if (!figure_need(game, "anti_tank") || !work_out_ap(game, args, attempt) ||
	    (!is_soft && !figure_need_ratings(game, vehicle, "armour")))
		return false;
	work_out_aim(game, args, attempt);
	attempt->shot.strike_on = rule_figure(game, "anti_tank", attempt->facing);
	attempt->shot.armour = is_soft ? 0 : coc_troops(vehicle)->armour;
	attempt->shot.save_on = rule_figure(game, "anti_tank", "save");
	keep_as_rolled(game, &attempt->shot);
	if (attempt->shot.needs > 0)
		arg_note_used(game, args, "needs", attempt->shot.needs);
	arg_note_used(game, args, "ap", attempt->shot.ap);
	return true;
}

static void show_roll(struct view *page, const char *label, struct phrase roll, struct phrase why)
{
	view_line(page, TONE_HEADING, "%s", label);
	view_cell(page);
	view_add(page, TONE_STRONG, "%s", roll.text);
	view_cell(page);
	view_add(page, TONE_PLAIN, "%s", why.text);
}

/* Fills the page and the result, and returns the odds. */
static struct shot_odds show_attempt(const struct game *game, const struct attempt *attempt)
{
	const struct shot *shot = &attempt->shot;
	struct shot_odds odds = shot_odds(game, attempt->vehicle, shot, QUESTION_AIM);
	struct view *page = &game->outcome->page;
	struct phrase none = {"none"};

	show_roll(page, "Aim", shot->needs ? phrase_format("%d+", shot->needs) : none,
		  attempt->why_needs);
	show_roll(page, "Strikes", phrase_format("%d+", shot->strike_on),
		  phrase_format("on the %s, with %s: %s%s", attempt->facing,
				phrase_count(shot->ap, "die", "dice").text, attempt->why_ap.text,
				shot->doubles_shock ? ". Its Shock is doubled" : ""));
	show_roll(page, "Saves", shot->armour ? phrase_format("%d+", shot->save_on) : none,
		  shot->armour ? phrase_format("with %s: its armour",
					       phrase_count(shot->armour, "die", "dice").text)
			       : phrase_format("it has a soft hull"));
	shot_show_odds(&odds, shot->needs > 0, page);
	json_number(&game->outcome->result, "needs", shot->needs);
	json_number(&game->outcome->result, "ap", shot->ap);
	json_number(&game->outcome->result, "armour", shot->armour);
	return odds;
}

static bool run_odds(struct game *game, const struct args *args)
{
	struct attempt attempt;

	if (!read_attempt(game, args, &attempt))
		return false;
	view_line(&game->outcome->page, TONE_PLAIN,
		  "If %s shoots at %s:", piece_label(game, attempt.firer).text,
		  piece_label(game, attempt.vehicle).text);
	struct shot_odds odds = show_attempt(game, &attempt);

	json_real(&game->outcome->result, "hit", odds.hit);
	json_real(&game->outcome->result, "wrecked", odds.wrecked);
	return true;
}

static void log_shot(struct game *game, const struct args *args, const struct attempt *attempt)
{
	struct phrase firer = piece_label(game, attempt->firer);
	struct phrase target = piece_label(game, attempt->vehicle);
	const char *exposure = exposure_words[arg_number(args, "exposure")];

	if (attempt->shot.needs == 0)
		game_log(game, TONE_PLAIN, "%s is used on the %s of %s.", firer.text,
			 attempt->facing, target.text);
	else
		game_log(game, TONE_PLAIN, "%s shoots at the %s of %s, needing %d%s.", firer.text,
			 attempt->facing, target.text, attempt->shot.needs,
			 arg_given(args, "needs") ? "" : rule_label(game, "aim", exposure));
}

static bool run_shoot(struct game *game, const struct args *args)
{
	struct attempt attempt;

	if (!read_attempt(game, args, &attempt))
		return false;
	struct piece *firer = attempt.firer;

	coc_deploy(game, firer);
	coc_deploy(game, attempt.vehicle);
	log_shot(game, args, &attempt);
	if (piece_is(game, firer, TRAIT_ITEM)) {
		coc_item(firer)->uses = larger_of(coc_item(firer)->uses - 1, 0);
		game_log(game, TONE_PLAIN, "It has %s left.",
			 phrase_count(coc_item(firer)->uses, "use", "uses").text);
	} else {
		coc_lift_marker(game, firer, MARKER_TACTICAL, "firing");
		coc_spot_firer(game, firer);
	}
	shot_begin(game, piece_force(game, firer), attempt.vehicle, &attempt.shot);
	show_attempt(game, &attempt);
	return true;
}

static bool offers_firer(const struct game *game, const struct args *args,
			 const struct piece *piece)
{
	return may_be_weapon(game, piece) && !is_broken(game, piece) &&
	       !piece_is_gone(game, piece_unit(game, piece));
}

static bool offers_target(const struct game *game, const struct args *args,
			  const struct piece *piece)
{
	return piece_side(game, piece) != piece_side(game, arg_piece(args, "FIRER"));
}

static struct phrase suggest_facing(const struct game *game, const struct args *args)
{
	return phrase_format("%s", facing_words[FACING_FRONT]);
}

static struct phrase suggest_exposure(const struct game *game, const struct args *args)
{
	return phrase_format("%s", exposure_words[EXPOSURE_OPEN]);
}

/* clang-format off */
#define SHOT_ARGS \
	{ARG_PIECE, "FIRER", "Firer", .traits = TRAIT_TROOPS | TRAIT_ITEM, .offers = offers_firer}, \
	{ARG_PIECE, "VEHICLE", "Target", .traits = TRAIT_VEHICLE, .offers = offers_target}, \
	{ARG_WORD, "front|side|rear", "Facing", .id = "facing", .optional = true, \
	 .words = facing_words, .suggests = suggest_facing}, \
	{ARG_WORD, "open|obscured|hull-down", "Exposure", .id = "exposure", .optional = true, \
	 .words = exposure_words, .suggests = suggest_exposure}, \
	{ARG_NUMBER, "N", "To hit", "needs", .optional = true, .least = 1, .most = COC_MAX_RATING}, \
	{ARG_NUMBER, "N", "AP", "ap", .optional = true, .least = 1, .most = COC_MAX_RATING}
/* clang-format on */

const struct command shot_commands[] = {
	{"shoot", "Shoot at a vehicle",
	 "Works out a shot, asks for its aim, strikes and saves, and applies the damage.",
	 COMMAND_WAITS | COMMAND_REVIEW, .args = {SHOT_ARGS}, .run = run_shoot,
	 .offered = coc_has_vehicles},
	{"odds", "Odds of a shot",
	 "Gives the exact chances that a shot hits a vehicle, and wrecks it.",
	 COMMAND_QUERY | COMMAND_REVIEW, .args = {{ARG_LITERAL, "shoot"}, SHOT_ARGS},
	 .run = run_odds, .offered = coc_has_vehicles},
	{0},
};
