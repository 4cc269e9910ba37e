/* The `fire`, `fire-he`, `odds fire` and `effect` commands. */
#include <string.h>

#include "../rules/deployment.h"
#include "../rules/group.h"
#include "../rules/markers.h"
#include "../rules/passengers.h"
#include "../rules/weapons.h"
#include "adjutant/figures.h"
#include "adjutant/json.h"
#include "adjutant/marker.h"
#include "barrage.h"
#include "commands.h"
#include "fire_answers.h"
#include "shoot.h"
#include "volley.h"
#include "volley_page.h"

static void remind_of_troops(struct game *game, const struct volley *volley,
			     const struct piece *piece)
{
	const struct troops *troops = coc_troops(piece);

	if (weapon_is_snipers(game, troops))
		game_log(game, TONE_PROMPT, "See your book for the rest of a sniper's rules.");
	if (volley->dice_given)
		return;
	if (troops->he > 0 && !volley_fires_he(troops) && !volley->aim.he)
		game_log(game, TONE_PROMPT,
			 "For its gun's %s instead, choose Fire HE from the menu.",
			 phrase_count(troops->he, "die", "dice").text);
	if (piece_is(game, piece, TRAIT_VEHICLE) && troops->shock > 0)
		game_log(game, TONE_PROMPT, "Its Shock costs it no dice" OUR_READING ".");
}

static bool is_unspotted(const struct game *game, const struct piece *target)
{
	FOR_TROOPS_OF (team, game, target)
		if (coc_terrain_around(game, team) &&
		    coc_terrain(coc_terrain_around(game, team))->building &&
		    !team->markers[MARKER_SPOTTED])
			return true;
	return false;
}

/* An enemy who is giving Covering Fire, or NULL. Only the players know whom it falls on. */
static const struct piece *fire_covering_enemy(const struct game *game, const struct piece *firer)
{
	if (!rule_setting(game, "covering_fire"))
		return NULL;
	FOR_STANDING (enemy, game, other_side(piece_side(game, firer)), TRAIT_TROOPS)
		if (enemy->markers[MARKER_SUPPRESSING])
			return enemy;
	return NULL;
}

static void offer_he_cover(struct game *game, const struct volley *volley)
{
	struct targets targets;

	volley_targets(game, volley->target, &targets);
	enum cover best = volley_best_cover(game, &volley->aim, &targets);

	if (volley->aim.he && best != COVER_NONE && best != COVER_BUNKER)
		figure_offer(game, "he_cover",
			     "The cover counts in full, until you look up what HE does to it.");
}

static void fire_remind(struct game *game, const struct volley *volley)
{
	int covering = rule_setting(game, "covering_fire");
	const struct piece *enemy = fire_covering_enemy(game, volley->firer);

	FOR_TROOPS_OF (troops, game, volley->firer)
		remind_of_troops(game, volley, troops);
	if (volley->weapons_differ)
		game_log(game, TONE_PROMPT,
			 "A weapon's effect on cover or Shock counts only if it fires by itself "
			 "(our reading).");
	if (is_unspotted(game, volley->target))
		game_log(game, TONE_PROMPT,
			 "The target is in a building and not marked Spotted, so only %s Fire is "
			 "allowed.",
			 covering ? "Covering" : "Suppressing");
	if (enemy && !volley->covered && !volley->needs_given)
		game_log(game, TONE_PROMPT,
			 "This takes the firer to be clear of the Covering Fire of %s.",
			 piece_label(game, enemy).text);
	offer_he_cover(game, volley);
}

static bool can_fire(const struct game *game, const struct piece *firer)
{
	FOR_TROOPS_OF (troops, game, firer) {
		if (coc_status(game, troops) != TEAM_BROKEN)
			return true;
	}
	return false;
}

/* With the players' own dice there is no knowing which of its weapons is firing. */
static void check_vehicle(struct game *game, const struct volley *volley)
{
	int weapon_out = volley->dice_given ? 0 : MARKER_MG_OUT;
	const int bars[] = {MARKER_COMMANDER_PANICS, MARKER_GUNNER_PANICS, MARKER_GUNNER_DEAD,
			    volley->aim.he ? MARKER_GUN_OUT : weapon_out, 0};

	coc_object_to_damage(game, volley->firer, bars);
}

static bool check_firer(struct game *game, const struct volley *volley)
{
	struct phrase firer = piece_label(game, volley->firer);

	if (!can_fire(game, volley->firer) && volley->dice == 0)
		return game_refuse(game, "%s is Broken and cannot fire. If it did, give its dice.",
				   firer.text);
	if (!can_fire(game, volley->firer))
		game_object(game, "Fire all the same.", "%s is Broken and cannot fire.",
			    firer.text);
	if (piece_is(game, volley->firer, TRAIT_VEHICLE))
		check_vehicle(game, volley);
	if (!volley_dice_fit(volley->dice, &volley->aim))
		return game_refuse(game,
				   "%s could roll more than %d dice; fire its teams one by one",
				   firer.text, DICE_MAX);
	return true;
}

static bool check_target(struct game *game, const struct volley *volley)
{
	struct phrase target = piece_label(game, volley->target);
	struct targets targets;

	if (volley->firer && piece_side(game, volley->target) == piece_side(game, volley->firer))
		game_object(game, "Fire at its own side.", "%s is on the firer's own side.",
			    target.text);
	if (piece_is(game, volley->target, TRAIT_VEHICLE))
		return game_refuse_with(
			game,
			(struct remedy){"Choose it as the target of {fire}, or select it and press "
					"{damage} for the net hits.",
					"use `shoot`, or give the net hits with `damage`"},
			"a vehicle takes anti-tank fire, and not a volley");
	volley_targets(game, volley->target, &targets);
	for (int i = 0; volley->firer && i < targets.count; i++)
		coc_object_to_armour(game, targets.teams[i]);
	return volley_need_cover(game, volley_best_cover(game, &volley->aim, &targets));
}

static bool may_have_he(const struct game *game, const struct piece *piece)
{
	const struct troops *troops = coc_troops(piece);

	return troops->he > 0 || piece_is(game, piece, TRAIT_VEHICLE) ||
	       (coc_is_support(game, piece) &&
		(troops->weapon == WEAPON_NONE || troops->weapon == WEAPON_ANTI_TANK));
}

static bool any_may_have_he(const struct game *game)
{
	FOR_STANDING (troops, game, 0, TRAIT_TROOPS)
		if (may_have_he(game, troops))
			return true;
	return false;
}

/* An anti-tank team has a weapon, which has no dice at infantry. A gun has only its ratings. */
static bool has_only_a_gun(const struct game *game, const struct volley *volley)
{
	/* A volley that is played again keeps its dice, even if it had none. */
	if (volley->dice_given || volley->dice > 0 || questions_are_repeated(game))
		return false;
	FOR_TROOPS_OF (team, game, volley->firer) {
		const struct troops *troops = coc_troops(team);

		if (coc_is_support(game, team) && troops->weapon == WEAPON_NONE &&
		    troops->arms == WEAPON_NONE && !barrage_may_observe(game, team))
			return true;
	}
	return false;
}

/* A gun, or a tank with no other weapon, can only mean its HE. A unit's gun is its first team that
 * may be one.
 */
static bool check_he(struct game *game, const struct volley *volley, bool is_chosen)
{
	const struct piece *firer = volley->firer;
	bool is_unarmed = piece_is(game, firer, TRAIT_VEHICLE) && !volley->dice_given &&
			  !coc_troops(firer)->weapon && !coc_troops(firer)->he;

	if (is_unarmed && !is_chosen && coc_troops(firer)->hull != HULL_TANK)
		return game_refuse_with(
			game, (struct remedy){"Give its dice.", "give its dice, as `dice 6`"},
			"%s has no weapon or HE in its list", piece_label(game, firer).text);
	if (!is_unarmed && !is_chosen && !has_only_a_gun(game, volley))
		return true;
	FOR_TROOPS_OF (troops, game, firer)
		if (may_have_he(game, troops))
			return volley->dice_given || volley->dice > 0 ||
			       figure_need_ratings(game, troops, "he");
	return game_refuse(game, "%s has no gun to fire HE with.", piece_label(game, firer).text);
}

static bool has_covering_fire(const struct game *game)
{
	return rule_setting(game, "covering_fire") > 0;
}

/* A volley that is played again is the one that was rolled on the table. */
static void keep_as_rolled(struct game *game, struct volley *volley)
{
	const struct question *was = question_asked_before(game, QUESTION_TO_HIT, NULL);
	int dice = was ? was->dice : 0;

	if (dice != volley->dice)
		game_keeps(game, "keeps its %s", phrase_count(dice, "die", "dice").text);
	if (was && coc_to_hit(was)->needs != volley->aim.needs)
		game_keeps(game, "still hits on %d+", coc_to_hit(was)->needs);
	volley->dice = dice;
	if (was)
		volley->aim = *coc_to_hit(was);
}

static bool is_for_he(const struct args *args)
{
	return strcmp(args->command->name, "fire-he") == 0;
}

static bool read_volley(struct game *game, const struct args *args, struct volley *volley)
{
	*volley = (struct volley){
		.firer = arg_piece(args, "FIRER"),
		.target = arg_piece(args, "TARGET"),
		.range = (enum range)arg_number(args, "range"),
		.dice = arg_number(args, "dice"),
		.aim = {.needs = arg_number(args, "needs"),
			.cover = arg_number(args, "cover"),
			.he = is_for_he(args)},
		.obscured = arg_given(args, "obscured"),
		.covered = arg_given(args, "covered"),
		.dice_given = arg_given(args, "dice"),
		.needs_given = arg_given(args, "needs"),
	};
	if (piece_is(game, volley->firer, TRAIT_ITEM))
		return game_refuse_with(game, (struct remedy){NULL, "use `shoot`"},
					"%s is an item, which fires only at a vehicle",
					piece_label(game, volley->firer).text);
	if (!volley_need_weapons(game, volley))
		return false;
	volley->weapons_differ = !volley_arm(game, volley);
	if (!volley->dice_given)
		volley->dice = volley_dice(game, volley);
	if (!volley->needs_given)
		volley->aim.needs = volley_needs(game, volley);
	if (volley->covered && !has_covering_fire(game))
		return game_refuse(game, "these rules have no Covering Fire; to change the score "
					 "to hit, give `needs N`");
	if (!volley_sort_dice(game, volley))
		return game_refuse(game,
				   "%s has too many kinds of extra dice and re-rolls for one "
				   "volley; fire its teams one by one",
				   piece_label(game, volley->firer).text);
	if (questions_are_repeated(game))
		keep_as_rolled(game, volley);
	arg_note_used(game, args, "dice", volley->dice);
	arg_note_used(game, args, "needs", volley->aim.needs);
	return check_firer(game, volley) && check_target(game, volley) &&
	       check_he(game, volley, is_for_he(args));
}

static bool run_odds(struct game *game, const struct args *args)
{
	struct buffer *result = &game->outcome->result;
	struct volley volley;
	struct volley_odds odds;

	if (!read_volley(game, args, &volley))
		return false;
	if (!volley_odds(game, volley.target, volley.dice, &volley.aim, &odds))
		return game_refuse(game, "too many dice and men to work out exactly; try fewer "
					 "dice, or one team");
	view_line(&game->outcome->page, TONE_PLAIN,
		  "If %s fires at %s:", piece_label(game, volley.firer).text,
		  piece_label(game, volley.target).text);
	volley_page(game, &volley, &odds, game->outcome);
	json_number(result, "dice", volley.dice);
	json_real(result, "kills", odds.kills);
	json_real(result, "pinned", odds.ends[TEAM_PINNED]);
	json_real(result, "broken", odds.ends[TEAM_BROKEN]);
	json_real(result, "wiped_out", odds.ends[TEAM_WIPED_OUT]);
	return true;
}

static void ask_to_hit(struct game *game, const struct volley *volley)
{
	struct phrase firer = piece_label(game, volley->firer);
	struct phrase target = piece_label(game, volley->target);
	struct phrase dice = phrase_count(volley->dice, "die", "dice");
	const char *label = volley_needs_label(game, volley);
	struct buffer batches = {0};
	struct ask ask = {
		.kind = QUESTION_TO_HIT,
		.side = piece_force(game, volley->firer),
		.subject = volley->target->ref,
		.dice = volley->dice,
		.data = &volley->aim,
	};

	game_log(game, TONE_PLAIN, "%s fires %s at %s, needing %d+%s.", firer.text, dice.text,
		 target.text, volley->aim.needs, label);
	if (volley->aim.needs > 6)
		game_log(game, TONE_CAUTION,
			 "No die can hit; to overrule, give your own score to hit.");
	for (int i = 0; i < VOLLEY_MAX_BATCHES && volley->aim.batches[i].dice > 0; i++)
		buffer_format(&batches, " %s.", volley_batch_words(volley, i).text);
	question_ask(game, ask, "%s fires at %s: roll %s, hitting on %d+%s.%s", firer.text,
		     target.text, dice.text, volley->aim.needs, label, buffer_text(&batches));
	buffer_free(&batches);
}

static bool takes_part(const struct game *game, const struct volley *volley,
		       const struct piece *team)
{
	if (volley->dice_given)
		return volley->dice > 0 && coc_status(game, team) != TEAM_BROKEN;
	return volley->dice > 0 && volley_team_dice(game, volley, team, NULL) > 0;
}

static bool run_fire(struct game *game, const struct args *args)
{
	struct volley volley;
	struct volley_odds odds;
	bool known;

	if (!read_volley(game, args, &volley))
		return false;
	coc_deploy(game, volley.firer);
	coc_deploy(game, volley.target);
	coc_note_target(game, volley.firer, volley.target);
	if (volley.dice > 0)
		ask_to_hit(game, &volley);
	else
		game_log(game, TONE_CAUTION,
			 "%s has no dice to fire; to overrule, give your own number of dice.",
			 piece_label(game, volley.firer).text);
	if (volley.dice > 0)
		fire_remind(game, &volley);
	FOR_TROOPS_OF (team, game, volley.firer) {
		coc_lift_marker(game, team, MARKER_TACTICAL, "firing");
		if (takes_part(game, &volley, team))
			coc_spot_firer(game, team);
	}
	/* The odds can take long, and nobody sees the page of a step that is played again. */
	known = !game->replay && volley_odds(game, volley.target, volley.dice, &volley.aim, &odds);
	volley_page(game, &volley, known ? &odds : NULL, game->outcome);
	json_number(&game->outcome->result, "dice", volley.dice);
	return true;
}

static bool run_effect(struct game *game, const struct args *args)
{
	struct volley volley = {.target = arg_piece(args, "TARGET"),
				.aim.cover = arg_number(args, "cover")};
	int hits = arg_number(args, "HITS");
	struct targets targets;

	if (!check_target(game, &volley))
		return false;
	coc_deploy(game, volley.target);
	game_log(game, TONE_PLAIN, "%s takes %s.", piece_label(game, volley.target).text,
		 phrase_count(hits, "hit", "hits").text);
	volley_targets(game, volley.target, &targets);
	fire_ask_effects(game, &volley.aim, &targets, hits);
	return true;
}

static bool offers_firer(const struct game *game, const struct args *args,
			 const struct piece *piece)
{
	if (is_for_he(args) && !(piece_is(game, piece, TRAIT_TROOPS) && may_have_he(game, piece)))
		return false;
	return can_fire(game, piece);
}

static bool offers_target(const struct game *game, const struct args *args,
			  const struct piece *piece)
{
	const struct piece *firer = arg_piece(args, "FIRER");

	if (piece_is(game, piece, TRAIT_VEHICLE) &&
	    (is_for_he(args) || !firer || !shot_weapon_of(game, firer)))
		return false;
	return !firer || piece_side(game, piece) != piece_side(game, firer);
}

static void range_choices(const struct game *game, const struct args *args, struct choices *choices)
{
	const struct piece *firer = arg_piece(args, "FIRER");

	for (enum range range = RANGE_CLOSE; range <= RANGE_EFFECTIVE; range++)
		choices_add(
			choices, volley_range_words[range], volley_range_words[range],
			firer ? without_edition_label(volley_reach(game, firer, range).text).text
			      : "");
}

static struct phrase suggest_range(const struct game *game, const struct args *args)
{
	return phrase_format("%s", volley_range_words[RANGE_CLOSE]);
}

static struct phrase suggest_target(const struct game *game, const struct args *args)
{
	return coc_last_target(game, arg_piece(args, "FIRER"));
}

static bool may_be_covered(const struct game *game, const struct args *args)
{
	return fire_covering_enemy(game, arg_piece(args, "FIRER")) != NULL;
}

/* clang-format off */
#define VOLLEY_ARGS \
	{ARG_PIECE, "FIRER", "Firer", .traits = TRAITS_OF_UNITS | TRAIT_ITEM, .prefers = TRAITS_OF_UNITS, \
	 .offers = offers_firer}, \
	{ARG_PIECE, "TARGET", "Target", .traits = TRAITS_OF_UNITS, .offers = offers_target, \
	 .suggests = suggest_target}, \
	{ARG_WORD, "close|effective", "Range", .id = "range", .words = volley_range_words, \
	 .choices = range_choices, .suggests = suggest_range}, \
	{ARG_NUMBER, "N", "Dice", "dice", .optional = true, .least = 0, .most = DICE_MAX}, \
	{ARG_NUMBER, "N", "To hit", "needs", .optional = true, .least = 1, .most = 6}, \
	{ARG_WORD, "LEVEL", "Cover", "cover", .optional = true, .words = coc_cover_words}, \
	{ARG_SWITCH, "obscured", "Obscured"}, \
	{ARG_SWITCH, "covered", "Under Covering Fire", .one_key = true, .asked = may_be_covered, \
	 .applies = has_covering_fire}
/* clang-format on */

const struct command fire_commands[] = {
	{"fire", "Fire", "Works out a volley, asks for its dice, and applies the kills and Shock.",
	 COMMAND_WAITS | COMMAND_REVIEW, .args = {VOLLEY_ARGS}, .run = run_fire,
	 .hands_over = shot_takes_over},
	{"fire-he", "Fire HE", "A volley from the gun of a tank that has a machine gun too.",
	 COMMAND_WAITS | COMMAND_REVIEW, .args = {VOLLEY_ARGS}, .run = run_fire,
	 .offered = any_may_have_he},
	{"odds", "Odds of a volley",
	 "Gives the exact chance that a volley pins, breaks or wipes out its "
	 "target.",
	 COMMAND_QUERY | COMMAND_REVIEW, .args = {{ARG_LITERAL, "fire"}, VOLLEY_ARGS},
	 .run = run_odds, .hands_over = shot_takes_over},
	{"effect", "Hits from anywhere",
	 "Rolls the effect of hits from a blast, a bombardment or a grenade. A grenade is 2 hits, "
	 "or 3 in an enclosed space, with no cover.",
	 COMMAND_WAITS,
	 .args = {{ARG_PIECE, "TARGET", "On", .traits = TRAIT_TEAM | TRAIT_GROUP},
		  {ARG_NUMBER, "HITS", "Hits", .least = 1, .most = DICE_MAX},
		  {ARG_WORD, "LEVEL", "Cover", "cover", .optional = true, .words = coc_cover_words,
		   .asked = arg_always_asked}},
	 .run = run_effect},
	{0},
};
