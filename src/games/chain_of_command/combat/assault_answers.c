#include "assault_answers.h"

#include <stdlib.h>

#include "../rules/casualties.h"
#include "../rules/shock.h"
#include "../rules/tables.h"
#include "adjutant/figures.h"
#include "adjutant/json.h"
#include "adjutant/memory.h"

const struct field assault_fields[] = {
	{PIECE_FIELD(assault, attacker, TRAIT_TEAM | TRAIT_GROUP)},
	{PIECE_FIELD(assault, defender, TRAIT_TEAM | TRAIT_GROUP)},
	{NUMBER_FIELD(assault, attacker_dice, 0, DICE_MAX)},
	{NUMBER_FIELD(assault, defender_dice, 0, DICE_MAX)},
	{NUMBER_FIELD(assault, round, 1, COC_MAX_COUNT)},
	{FLAG_FIELD(assault, defending)},
	{NUMBER_FIELD(assault, kills, 0, DICE_MAX)},
	{NUMBER_FIELD(assault, shock, 0, DICE_MAX)},
	{WORD_FIELD(assault, cover, coc_cover_words)},
	{0},
};

/* The first team of the fighter's group that has men left, or NULL. A correction may have removed
 * it. */
static const struct piece *survivor(const struct game *game, int fighter)
{
	struct group group = piece_at(game, fighter) ? coc_group(game, piece_at(game, fighter))
						     : (struct group){0};

	FOR_GROUP (team, game, &group)
		if (coc_troops(team)->figures > 0)
			return team;
	return NULL;
}

static struct phrase label_of(const struct game *game, int fighter)
{
	struct group group = coc_group(game, piece_at(game, fighter));

	return group.first ? coc_group_label(game, &group)
			   : piece_label(game, piece_at(game, fighter));
}

static void take_losses(struct game *game, int fighter, int kills, int shock)
{
	struct group group = coc_group(game, piece_at(game, fighter));

	coc_hit_group(game, &group, kills, shock);
}

static void say_draw(struct game *game, const struct assault *assault)
{
	const struct piece *attacker = survivor(game, assault->attacker);
	const struct piece *defender = survivor(game, assault->defender);
	struct phase *phase = coc_phase(game);

	if (!attacker || !defender) {
		game_log(game, TONE_STRONG, "The close combat is drawn.");
	} else if (assault->round >= rule_setting(game, "assault_rounds")) {
		game_log(game, TONE_STRONG,
			 "The close combat is drawn in its last round: see your book for what "
			 "follows.");
		game_task(game, "The close combat is still drawn: see your book for what follows.");
	} else {
		/* The team that was named may be wiped out, but a unit goes on. */
		phase->drawn_attacker =
			piece_is(game, piece_at(game, assault->attacker), TRAIT_GROUP)
				? assault->attacker
				: attacker->ref;
		phase->drawn_defender =
			piece_is(game, piece_at(game, assault->defender), TRAIT_GROUP)
				? assault->defender
				: defender->ref;
		phase->drawn_rounds = assault->round;
		game_log(game, TONE_STRONG, "The close combat is drawn, and is fought again.");
		game->outcome->offer = "assault again";
	}
}

static struct phrase margin_row(int margin)
{
	enum { WIDEST_MARGIN = 4 };

	return phrase_format("by-%d", clamped(margin, 1, WIDEST_MARGIN));
}

/* A team that has just lost its last man is still in the group, but takes no share. */
static void shock_loser(struct game *game, int loser, int margin)
{
	struct group group = coc_group(game, piece_at(game, loser));
	struct phrase row = margin_row(margin);
	int shock = rule_value(game, "assault_shock", row.text, LOSER_SHARES);
	int teams = 0;
	int index = 0;

	FOR_GROUP (team, game, &group)
		teams += coc_troops(team)->figures > 0;
	if (teams == 0)
		return;
	shock += teams * rule_value(game, "assault_shock", row.text, LOSER_EACH_TEAM);
	game_log(game, TONE_NOTICE, "Losing by %d costs %s %d more Shock.", margin,
		 label_of(game, loser).text, shock);
	FOR_GROUP (team, game, &group) {
		int share = coc_troops(team)->figures > 0 ? even_share(shock, teams, index++) : 0;

		if (share > 0)
			coc_hit(game, team, 0, share);
	}
}

static void say_win(struct game *game, int winner, int loser, int margin)
{
	struct phrase row = margin_row(margin);
	const struct piece *team = survivor(game, loser);
	int inches = rule_figure(game, "assault_throw_back", row.text);

	game_log(game, TONE_STRONG, "%s wins the close combat by %d.", label_of(game, winner).text,
		 margin);
	if (!team)
		return;
	game_log(game, TONE_NOTICE, "%s is thrown back %d\"%s.", label_of(game, loser).text, inches,
		 rule_label(game, "assault_throw_back", row.text));
	game_task(game, "%s has lost, and is thrown back %d\": move it%s.",
		  label_of(game, loser).text, inches,
		  figure_is_known(game, "assault_shock") ? "" : ", and add its extra Shock");
	game->outcome->selects = team->ref;
	if (figure_is_known(game, "assault_shock")) {
		shock_loser(game, team->ref, margin);
		return;
	}
	coc_phase(game)->beaten = team->ref;
	coc_phase(game)->beaten_by = margin;
}

static int beaten_before(const struct game *game)
{
	const struct game before = game_before(game);

	return game->before ? coc_phase(&before)->beaten : 0;
}

void assault_land_shock(struct game *game)
{
	const struct game before = game_before(game);
	struct phase *phase = coc_phase(game);

	if (!phase->beaten || !beaten_before(game))
		return;
	struct group was = coc_group(&before, piece_at(&before, phase->beaten));
	bool is_owed = survivor(game, phase->beaten) && !coc_shock_has_changed(game, &before, &was);

	if (is_owed && !figure_is_known(game, "assault_shock"))
		return;
	if (is_owed)
		shock_loser(game, phase->beaten, phase->beaten_by);
	phase->beaten = phase->beaten_by = 0;
}

void assault_offer_shock(struct game *game)
{
	if (coc_phase(game)->beaten && !beaten_before(game))
		figure_offer(game, "assault_shock", "Add the loser's extra Shock.");
}

/* `kills` and `shock` are what the defender scored. */
static void finish(struct game *game, const struct assault *assault, int kills, int shock)
{
	int margin = assault->kills - kills;
	int winner = margin > 0 ? assault->attacker : assault->defender;
	int side = piece_side(game, piece_at(game, winner));

	take_losses(game, assault->defender, assault->kills, assault->shock);
	take_losses(game, assault->attacker, kills, shock);
	if (margin == 0)
		say_draw(game, assault);
	else
		say_win(game, winner, margin > 0 ? assault->defender : assault->attacker,
			abs(margin));
	json_text(&game->outcome->result, "winner", margin ? piece_at(game, side)->id : NULL);
	json_number(&game->outcome->result, "margin", abs(margin));
}

void assault_begin(struct game *game, struct assault assault)
{
	coc_phase(game)->beaten = coc_phase(game)->beaten_by = 0;
	assault.defending |= assault.attacker_dice == 0;
	int roller = assault.defending ? assault.defender : assault.attacker;
	int dice = assault.defending ? assault.defender_dice : assault.attacker_dice;

	if (dice == 0) {
		finish(game, &assault, 0, 0);
		return;
	}
	/* The defender's dice are named at once, so that both players can roll together. */
	struct phrase enemy = assault.defending
				      ? (struct phrase){""}
				      : phrase_format(", against %d for %s", assault.defender_dice,
						      label_of(game, assault.defender).text);

	question_ask(game,
		     (struct ask){QUESTION_ASSAULT, piece_force(game, piece_at(game, roller)),
				  roller, dice, &assault},
		     "%s %s with %s%s: %d+ kills, and %d+ adds a Shock%s.",
		     label_of(game, roller).text, assault.defending ? "defends" : "attacks",
		     phrase_count(dice, "die", "dice").text, enemy.text,
		     rule_figure(game, "assault_hits", "kill"),
		     rule_figure(game, "assault_hits", "shock"),
		     rule_label(game, "assault_hits", "kill"));
}

static bool score(struct game *game, const struct question *question, int kills, int shock)
{
	struct assault assault = *coc_assault(question);

	if (!survivor(game, assault.attacker) || !survivor(game, assault.defender))
		return game_refuse_with(game, (struct remedy){"Skip this roll.", "answer skip"},
					"One side of this close combat has left the table");
	game_log(game, TONE_PLAIN, "%s scores %s and %d Shock.",
		 label_of(game, assault.defending ? assault.defender : assault.attacker).text,
		 phrase_count(kills, "kill", "kills").text, shock);
	if (assault.defending) {
		finish(game, &assault, kills, shock);
		return true;
	}
	assault.defending = true;
	assault.kills = kills;
	assault.shock = shock;
	assault_begin(game, assault);
	return true;
}

static bool answer_faces(struct game *game, const struct args *args)
{
	int kill_on = rule_figure(game, "assault_hits", "kill");
	int shock_on = larger_of(rule_figure(game, "assault_hits", "shock"), kill_on);

	game_log(game, TONE_FAINT, "The dice show %s.", faces_phrase(&args->faces).text);
	return score(game, args->question, faces_at_least(&args->faces, kill_on),
		     faces_at_least(&args->faces, shock_on));
}

static bool answer_scored(struct game *game, const struct args *args)
{
	int sixes = arg_number(args, "SIXES");
	int kills = arg_number(args, "FIVES") + sixes;

	if (kills > args->question->dice)
		return game_refuse(game, "%s cannot score %d times.",
				   phrase_count(args->question->dice, "die", "dice").text, kills);
	return score(game, args->question, kills, sixes);
}

static bool answer_skip(struct game *game, const struct args *args)
{
	game_log(game, TONE_PLAIN,
		 "The close combat is left to the players, and nothing is applied.");
	return true;
}

static void list_fives(const struct game *game, const struct args *args, struct choices *choices)
{
	choices_add_counts(choices, args->question->dice);
}

static void list_sixes(const struct game *game, const struct args *args, struct choices *choices)
{
	choices_add_counts(choices, args->question->dice - arg_number(args, "FIVES"));
}

const struct command assault_answers[] = {
	{"answer", "Count the 5s and 6s",
	 "How many dice only kill, and how many add a Shock as well.",
	 .args = {{ARG_LITERAL, "scored"},
		  {ARG_NUMBER, "FIVES", "Fives", .one_key = true, .most = DICE_MAX,
		   .choices = list_fives},
		  {ARG_NUMBER, "SIXES", "Sixes", .one_key = true, .most = DICE_MAX,
		   .choices = list_sixes}},
	 .run = answer_scored},
	FACES_ANSWER(answer_faces),
	WORD_ANSWER("skip", "Skip", answer_skip),
	{0},
};
