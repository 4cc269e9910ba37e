#include "shot_answers.h"

#include "../rules/casualties.h"
#include "damage.h"
#include "shot_odds.h"

const struct field shot_fields[] = {
	{PIECE_FIELD(shot, firer, TRAIT_TROOPS | TRAIT_ITEM)},
	{NUMBER_FIELD(shot, needs, 0, STATE_MAX_COUNT)},
	{NUMBER_FIELD(shot, ap, 1, COC_MAX_RATING)},
	{NUMBER_FIELD(shot, strike_on, 1, 7)},
	{NUMBER_FIELD(shot, armour, 0, COC_MAX_RATING)},
	{NUMBER_FIELD(shot, save_on, 1, 7)},
	{NUMBER_FIELD(shot, strikes, 0, COC_MAX_RATING)},
	{FLAG_FIELD(shot, doubles_shock), .use = FIELD_UNLISTED},
	{FLAG_FIELD(shot, backfires), .use = FIELD_UNLISTED},
	{0},
};

static struct phrase target_label(const struct game *game, const struct question *question)
{
	return piece_label(game, piece_at(game, question->subject));
}

/* " (6 5 2)"; or "" if the dice were only counted. */
static struct phrase in_brackets(const struct faces *faces)
{
	return faces->count ? phrase_format(" (%s)", faces_phrase(faces).text)
			    : (struct phrase){""};
}

static void ask_strikes(struct game *game, int force, const struct piece *vehicle,
			const struct shot *shot)
{
	question_ask(game, (struct ask){QUESTION_PIERCE, force, vehicle->ref, shot->ap, shot},
		     "Roll %s against %s: each %d+ is a strike.%s",
		     phrase_count(shot->ap, "die", "dice").text, piece_label(game, vehicle).text,
		     shot->strike_on, shot->backfires ? " Any 1 kills the man who attacks." : "");
}

void shot_begin(struct game *game, int force, const struct piece *vehicle, const struct shot *shot)
{
	int dice = rule_figure(game, "anti_tank", "aim-dice");

	if (shot->needs == 0)
		ask_strikes(game, force, vehicle, shot);
	else
		question_ask(game, (struct ask){QUESTION_AIM, force, vehicle->ref, dice, shot},
			     "%s aims at %s: roll %dD6, hitting on %d or more.",
			     piece_label(game, piece_at(game, shot->firer)).text,
			     piece_label(game, vehicle).text, dice, shot->needs);
}

static bool settle_aim(struct game *game, const struct args *args, bool hits)
{
	const struct question *question = args->question;

	game_log(game, hits ? TONE_CAUTION : TONE_PLAIN, "The shot %s %s%s.",
		 hits ? "hits" : "misses", target_label(game, question).text,
		 in_brackets(&args->faces).text);
	if (hits)
		ask_strikes(game, question_force(question), piece_at(game, question->subject),
			    coc_shot(question));
	return true;
}

static bool answer_aim(struct game *game, const struct args *args)
{
	return settle_aim(game, args, faces_total(&args->faces) >= coc_shot(args->question)->needs);
}

static bool answer_hit(struct game *game, const struct args *args)
{
	return settle_aim(game, args, true);
}

static bool answer_miss(struct game *game, const struct args *args)
{
	return settle_aim(game, args, false);
}

/* How many of the question's dice scored, from their faces or the players' count; -1 if refused. */
static int scored(struct game *game, const struct args *args, int face)
{
	int dice = args->question->dice;

	if (args->faces.count > 0)
		return faces_at_least(&args->faces, face);
	if (arg_number(args, "N") <= dice)
		return arg_number(args, "N");
	game_refuse(game, "%s cannot score %d times; give 0 to %d",
		    phrase_count(dice, "die", "dice").text, arg_number(args, "N"), dice);
	return -1;
}

static bool strike_home(struct game *game, const struct question *question, int net)
{
	struct piece *vehicle = piece_at(game, question->subject);

	coc_troops(vehicle)->shock_doubled = coc_shot(question)->doubles_shock;
	return damage_strike(game, vehicle, net);
}

/* An item that no unit carries could have been in anybody's hands. */
static void backfire(struct game *game, const struct shot *shot, const struct faces *faces)
{
	const struct piece *item = piece_at(game, shot->firer);
	struct group users = item ? coc_group(game, piece_unit(game, item)) : (struct group){0};

	if (faces->count == 0) {
		game_log(game, TONE_PROMPT,
			 "If any die was a 1, record a kill on the attacker's team.");
	} else if (faces_showing(faces, 1) > 0 && users.men > 0) {
		game_log(game, TONE_BAD, "The 1 kills the man who attacks" OUR_READING ".");
		coc_hit_group(game, &users, 1, 0);
	} else if (faces_showing(faces, 1) > 0) {
		game_log(game, TONE_PROMPT,
			 "The 1 kills the man who attacks" OUR_READING ": record it on his team.");
		game_task(game, "Take off the man who made the attack, and record the kill.");
	}
}

static bool answer_strikes(struct game *game, const struct args *args)
{
	const struct piece *vehicle = piece_at(game, args->question->subject);
	struct phrase label = piece_label(game, vehicle);
	struct shot shot = *coc_shot(args->question);

	shot.strikes = scored(game, args, shot.strike_on);
	if (shot.strikes < 0)
		return false;
	struct phrase strikes = phrase_count(shot.strikes, "strike", "strikes");

	game_log(game, TONE_PLAIN, "%s on %s%s%s.", shot.strikes ? strikes.text : "No strikes",
		 label.text, in_brackets(&args->faces).text, shot.strikes ? "" : ": no harm done");
	if (shot.backfires)
		backfire(game, &shot, &args->faces);
	if (shot.strikes == 0)
		return true;
	if (shot.armour == 0)
		return strike_home(game, args->question, shot.strikes);
	question_ask(game,
		     (struct ask){QUESTION_SAVE, piece_force(game, vehicle), vehicle->ref,
				  shot.armour, &shot},
		     "%s takes %s. Roll %s for its armour: each %d+ is a save.", label.text,
		     strikes.text, phrase_count(shot.armour, "die", "dice").text, shot.save_on);
	return true;
}

static bool answer_saves(struct game *game, const struct args *args)
{
	const struct shot *shot = coc_shot(args->question);
	int saves = scored(game, args, shot->save_on);

	if (saves < 0)
		return false;
	game_log(game, saves > shot->strikes ? TONE_GOOD : TONE_PLAIN,
		 "%s makes %s%s against %s%s.", target_label(game, args->question).text,
		 phrase_count(saves, "save", "saves").text, in_brackets(&args->faces).text,
		 phrase_count(shot->strikes, "strike", "strikes").text,
		 saves > shot->strikes ? ": no harm done" : "");
	return saves > shot->strikes || strike_home(game, args->question, shot->strikes - saves);
}

static bool answer_skip(struct game *game, const struct args *args)
{
	game_log(game, TONE_PLAIN, "The shot at %s is left to the players.",
		 target_label(game, args->question).text);
	return true;
}

void shot_show_question(const struct game *game, const struct question *question, struct view *view)
{
	struct shot_odds odds = shot_odds(game, piece_at(game, question->subject),
					  coc_shot(question), (enum coc_question)question->kind);

	shot_show_odds(&odds, question->kind == QUESTION_AIM, view);
}

static void list_counts(const struct game *game, const struct args *args, struct choices *choices)
{
	choices_add_counts(choices, args->question->dice);
}

const struct command shot_aim_answers[] = {
	DICE_ANSWER(answer_aim),
	WORD_ANSWER("hit", "It hits", answer_hit),
	WORD_ANSWER("miss", "It misses", answer_miss),
	WORD_ANSWER("skip", "Skip", answer_skip),
	{0},
};

const struct command shot_pierce_answers[] = {
	{"answer", "Count the strikes", "How many of the dice strike.",
	 .args = {{ARG_LITERAL, "hits"},
		  {ARG_NUMBER, "N", "Strikes", .most = DICE_MAX, .choices = list_counts}},
	 .run = answer_strikes},
	FACES_ANSWER(answer_strikes),
	WORD_ANSWER("skip", "Skip", answer_skip),
	{0},
};

const struct command shot_save_answers[] = {
	{"answer", "Count the saves", "How many of the dice save.",
	 .args = {{ARG_LITERAL, "saves"},
		  {ARG_NUMBER, "N", "Saves", .most = DICE_MAX, .choices = list_counts}},
	 .run = answer_saves},
	FACES_ANSWER(answer_saves),
	WORD_ANSWER("skip", "Skip", answer_skip),
	{0},
};
