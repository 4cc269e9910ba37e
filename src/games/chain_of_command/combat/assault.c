#include "assault.h"

#include "../ground/preview.h"
#include "../rules/deployment.h"
#include "../rules/group.h"
#include "adjutant/json.h"
#include "adjutant/memory.h"
#include "assault_answers.h"
#include "melee.h"

enum { MOST_DICE_MOVED = 9, USUAL_DICE_MOVED = 3, LABELS_WIDTH = 26, WIDEST_BAR = 50 };

static const char *const role_words[] = {"attacker", "defender"};

static void show_chance(struct view *view, const char *label, enum tone tone, double chance)
{
	view_line(view, TONE_HEADING, "%s", label);
	view_cell(view);
	view_add(view, TONE_STRONG, "%4s", phrase_percent(chance).text);
	view_cell(view);
	view_add(view, TONE_FAINT, "│");
	view_bar(view, tone, chance, clamped(preview_width(view) - LABELS_WIDTH, 1, WIDEST_BAR));
	view_add(view, TONE_FAINT, "│");
}

static void show_odds(const struct melee_odds *odds, struct view *view)
{
	show_chance(view, "Attacker wins", TONE_GOOD, odds->wins[ATTACKER]);
	show_chance(view, "Drawn", TONE_CAUTION, odds->draw);
	show_chance(view, "Defender wins", TONE_BAD, odds->wins[DEFENDER]);
}

void assault_show_question(const struct game *game, const struct question *question,
			   struct view *view)
{
	const struct assault *assault = coc_assault(question);
	const int dice[] = {assault->defending ? 0 : assault->attacker_dice,
			    assault->defender_dice};
	struct melee_odds odds = melee_odds(game, dice, assault->kills);

	if (assault->defending)
		view_line(view, TONE_CAUTION,
			  "The attacker has scored %s, which will land with this roll.",
			  phrase_count(assault->kills, "kill", "kills").text);
	show_odds(&odds, view);
}

/* A close combat that is played again has the dice that were rolled on the table. */
static void keep_as_rolled(struct game *game, int dice[MELEE_ROLES])
{
	const struct question *question = question_asked_before(game, QUESTION_ASSAULT, NULL);
	struct assault was = question ? *coc_assault(question) : (struct assault){0};

	if (!questions_are_repeated(game) ||
	    (dice[ATTACKER] == was.attacker_dice && dice[DEFENDER] == was.defender_dice))
		return;
	dice[ATTACKER] = was.attacker_dice;
	dice[DEFENDER] = was.defender_dice;
	game_keeps(game, "keeps its %s against %d",
		   phrase_count(dice[ATTACKER], "die", "dice").text, dice[DEFENDER]);
}

/* `given` has the players' own figure for each side's dice, or -1. */
static bool fight(struct game *game, const struct melee *melee, const int given[MELEE_ROLES],
		  int round)
{
	struct outcome *outcome = game->outcome;
	struct phrase labels[MELEE_ROLES];
	int dice[MELEE_ROLES];

	for (enum melee_role role = ATTACKER; role < MELEE_ROLES; role++) {
		struct group group = coc_group(game, melee->fighters[role]);
		struct buffer working = {0};
		int worked_out = melee_dice(game, melee, role, &working);
		struct phrase sum = phrase_take(&working);

		labels[role] = coc_group_label(game, &group);
		dice[role] = given[role] >= 0 ? given[role] : worked_out;
		if (dice[role] > DICE_MAX)
			return game_refuse(game, "%s has more than %d dice; give your own figure.",
					   labels[role].text, DICE_MAX);
		coc_deploy(game, melee->fighters[role]);
		view_line(&outcome->page, TONE_HEADING, "%s",
			  role == ATTACKER ? "Attacker's dice" : "Defender's dice");
		view_cell(&outcome->page);
		view_add(&outcome->page, TONE_STRONG, "%4d", dice[role]);
		view_cell(&outcome->page);
		view_add(&outcome->page, TONE_PLAIN, "%s",
			 given[role] >= 0 ? "your own figure" : sum.text);
		json_number(&outcome->result, phrase_format("%s_dice", role_words[role]).text,
			    dice[role]);
	}
	keep_as_rolled(game, dice);
	struct melee_odds odds = melee_odds(game, dice, 0);

	show_odds(&odds, &outcome->page);
	view_line(&outcome->page, TONE_FAINT,
		  "Our reading: leaders add only their orders, and shares are rounded down.");
	json_real(&outcome->result, "attacker_wins", odds.wins[ATTACKER]);
	json_real(&outcome->result, "defender_wins", odds.wins[DEFENDER]);
	game_log(game, TONE_CAUTION, "%s %s %s: %s against %d.", labels[ATTACKER].text,
		 round > 1 ? phrase_format("fights round %d with", round).text : "assaults",
		 labels[DEFENDER].text, phrase_count(dice[ATTACKER], "die", "dice").text,
		 dice[DEFENDER]);
	coc_phase(game)->drawn_attacker = coc_phase(game)->drawn_defender =
		coc_phase(game)->drawn_rounds = 0;
	assault_begin(game, (struct assault){melee->fighters[ATTACKER]->ref,
					     melee->fighters[DEFENDER]->ref, dice[ATTACKER],
					     dice[DEFENDER], round});
	return true;
}

static bool run_assault(struct game *game, const struct args *args)
{
	const struct melee melee = {{arg_piece(args, "ATTACKER"), arg_piece(args, "DEFENDER")},
				    arg_number(args, "moved"),
				    (enum cover)arg_number(args, "cover"),
				    arg_given(args, "arc"),
				    arg_given(args, "rear")};
	const int given[] = {arg_number(args, "attacker"), arg_number(args, "defender")};

	if (piece_side(game, melee.fighters[ATTACKER]) ==
	    piece_side(game, melee.fighters[DEFENDER]))
		return game_refuse(game, "A close combat is between the two sides: name an enemy.");
	coc_note_target(game, melee.fighters[ATTACKER], melee.fighters[DEFENDER]);
	return fight(game, &melee, given, 1);
}

bool assault_is_drawn(const struct game *game)
{
	const struct piece *attacker = piece_at(game, coc_phase(game)->drawn_attacker);
	const struct piece *defender = piece_at(game, coc_phase(game)->drawn_defender);

	return attacker && defender && !piece_is_gone(game, attacker) &&
	       !piece_is_gone(game, defender);
}

static bool run_again(struct game *game, const struct args *args)
{
	const struct phase *phase = coc_phase(game);
	const struct melee melee = {
		{piece_at(game, phase->drawn_attacker), piece_at(game, phase->drawn_defender)},
		.cover = COVER_NONE};

	if (!assault_is_drawn(game))
		return game_refuse(game, "No drawn close combat is waiting to be fought again.");
	return fight(game, &melee,
		     (const int[]){arg_number(args, "attacker"), arg_number(args, "defender")},
		     phase->drawn_rounds + 1);
}

static bool is_enemy(const struct game *game, const struct args *args, const struct piece *piece)
{
	return piece_side(game, piece) != piece_side(game, arg_piece(args, "ATTACKER"));
}

static struct phrase suggest_defender(const struct game *game, const struct args *args)
{
	return coc_last_target(game, arg_piece(args, "ATTACKER"));
}

static bool has_machine_guns(const struct game *game, const struct args *args)
{
	return melee_arc_dice(game, arg_piece(args, "DEFENDER")) > 0;
}

static void list_dice_moved(const struct game *game, const struct args *args,
			    struct choices *choices)
{
	for (int dice = 0; dice <= USUAL_DICE_MOVED; dice++)
		choices_add(choices, phrase_format("%d", dice).text,
			    phrase_count(dice, "die", "dice").text, "");
}

/* clang-format off */
#define MELEE_ARGS \
	{ARG_PIECE, "ATTACKER", "Attacker", .traits = TRAIT_TEAM | TRAIT_GROUP}, \
	{ARG_PIECE, "DEFENDER", "Defender", .traits = TRAIT_TEAM | TRAIT_GROUP, .offers = is_enemy, \
	 .suggests = suggest_defender}, \
	{ARG_NUMBER, "N", "Attacker moved", "moved", .optional = true, .one_key = true, \
	 .most = MOST_DICE_MOVED, .choices = list_dice_moved, .asked = arg_always_asked}, \
	{ARG_WORD, "LEVEL", "Defender's cover", "cover", .optional = true, .words = coc_cover_words}, \
	{ARG_SWITCH, "arc", "In the MG's arc", .one_key = true, .asked = has_machine_guns}, \
	{ARG_SWITCH, "rear", "In the rear", .one_key = true}
#define OWN_DICE .optional = true, .most = DICE_MAX, .initial = -1
#define OWN_DICE_ARGS \
	{ARG_NUMBER, "N", "Attacker's dice", "attacker", OWN_DICE}, \
	{ARG_NUMBER, "N", "Defender's dice", "defender", OWN_DICE}
/* clang-format on */

const struct command assault_commands[] = {
	{"assault", "Close combat",
	 "Works out both sides' dice and their odds, asks for each roll, and applies the losses.",
	 COMMAND_WAITS | COMMAND_REVIEW, .args = {MELEE_ARGS, OWN_DICE_ARGS}, .run = run_assault},
	{"assault", "Close combat with your own dice",
	 "The same, with A and D in place of the attacker's and the defender's dice.",
	 COMMAND_WAITS | COMMAND_HIDDEN,
	 .args = {MELEE_ARGS,
		  {ARG_NUMBER, "A", .keyword = "dice", .id = "attacker", OWN_DICE},
		  {ARG_NUMBER, "D", .joiner = ' ', .id = "defender", OWN_DICE}},
	 .run = run_assault},
	{"assault", "Fight the next round",
	 "Fights a drawn close combat again, without the move, arc, rear or cover.",
	 COMMAND_WAITS | COMMAND_REVIEW | COMMAND_HIDDEN,
	 .args = {{ARG_LITERAL, "again"}, OWN_DICE_ARGS}, .run = run_again},
	{0},
};
