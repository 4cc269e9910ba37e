/* The `assault` command, which begins a close combat, and the sums and odds that it shows. */
#include "../ground/cover.h"
#include "../ground/preview.h"
#include "../rules/deployment.h"
#include "../rules/group.h"
#include "../rules/leaders.h"
#include "../rules/passengers.h"
#include "../rules/records.h"
#include "../rules/tables.h"
#include "../rules/weapons.h"
#include "adjutant/json.h"
#include "adjutant/memory.h"
#include "adjutant/odds.h"
#include "assault_answers.h"
#include "commands.h"

enum melee_role { ATTACKER, DEFENDER, MELEE_ROLES };

struct melee {
	struct piece *fighters[MELEE_ROLES]; /* a team or a unit, whose whole group fights */
	int moved;			     /* the dice that the attacker moved */
	enum cover cover; /* the defender's; COVER_UNSTATED for that of its terrain */
	bool in_arc;
	bool in_rear;
};

struct melee_odds {
	double wins[MELEE_ROLES];
	double draw;
};

struct sum {
	int dice;
	struct buffer *working;
};

static void add(struct sum *sum, int dice, const char *what)
{
	if (dice == 0)
		return;
	sum->dice += dice;
	if (sum->working->length == 0 && dice > 0)
		buffer_format(sum->working, "%d for %s", dice, what);
	else
		buffer_list(sum->working, ", ", "%+d for %s", dice, what);
}

/* Gains or loses one die in so many, rounded down. `sign` is 1 or -1. */
static void add_share(struct sum *sum, int sign, int one_in, const char *what, const char *label)
{
	if (one_in > 0)
		add(sum, sign * (sum->dice / one_in), phrase_format("%s%s", what, label).text);
}

static int figure(const struct game *game, const char *row)
{
	return rule_figure(game, "assault_dice", row);
}

static int orders_in(const struct game *game, const struct group *group)
{
	int orders = 0;

	FOR_STANDING (leader, game, 0, TRAIT_LEADER)
		if (leader->status == LEADER_FIT &&
		    coc_in_group(game, group, piece_at(game, leader->with)))
			orders += coc_orders(game, leader);
	return orders;
}

static void add_quality(const struct game *game, enum quality own, enum quality enemy,
			struct sum *sum)
{
	if (own == QUALITY_ELITE)
		add(sum, figure(game, "elite"), "being elite");
	if (own == QUALITY_GREEN)
		add(sum, -figure(game, "green"), "being green");
	if (own > enemy)
		add(sum, (int)(own - enemy) * figure(game, "level-above"), "better quality");
}

static int automatic_dice(const struct game *game, const struct group *group)
{
	int dice = 0;

	FOR_GROUP (team, game, group) {
		const struct troops *troops = coc_troops(team);

		dice += weapon_extra(game, "assault_weapons", troops->weapon, ASSAULT_A_MAN) +
			weapon_extra(game, "assault_weapons", troops->arms, ASSAULT_A_MAN) *
				weapon_spare_men(game, troops);
	}
	return dice;
}

/* The dice that the defender's machine guns give it, if it is attacked in their arc. */
static int melee_arc_dice(const struct game *game, const struct piece *defender)
{
	struct group group = coc_group(game, defender);
	int dice = 0;

	FOR_GROUP (team, game, &group)
		dice += weapon_extra(game, "assault_weapons", coc_troops(team)->weapon,
				     ASSAULT_IN_ARC);
	return dice;
}

/* Unless it is given, the cover is that of the team that was named, or of a unit's first. */
static struct shelter defenders_shelter(const struct game *game, const struct melee *melee)
{
	const struct piece *team = melee->fighters[DEFENDER];

	if (piece_is(game, team, TRAIT_GROUP))
		team = coc_group(game, team).first;
	struct shelter shelter =
		melee->cover ? (struct shelter){melee->cover} : coc_terrain_cover(game, team);

	if (shelter.cover == COVER_UNSTATED)
		shelter.cover = COVER_NONE;
	return shelter;
}

static void add_cover(const struct game *game, const struct melee *melee, enum melee_role role,
		      struct sum *sum)
{
	enum cover cover = defenders_shelter(game, melee).cover;

	if (cover <= COVER_NONE)
		return;
	const char *row = cover == COVER_LIGHT ? "light" : "hard";

	add_share(sum, role == ATTACKER ? -1 : 1,
		  rule_value(game, "assault_cover", row,
			     role == ATTACKER ? ATTACKER_LOSES : DEFENDER_GAINS),
		  phrase_format("%s cover", row).text, rule_label(game, "assault_cover", row));
}

static void add_handicap(const struct game *game, const char *row, const char *what,
			 struct sum *sum)
{
	add_share(sum, -1, rule_figure(game, "assault_halving", row), what,
		  rule_label(game, "assault_halving", row));
}

/* Adds how they come about to `working`, which must be empty. */
static int melee_dice(const struct game *game, const struct melee *melee, enum melee_role role,
		      struct buffer *working)
{
	struct group group = coc_group(game, melee->fighters[role]);
	enum quality quality = coc_quality(game, melee->fighters[role]);
	enum team_status status = coc_group_status(game, &group);
	int shock_a_die = figure(game, quality == QUALITY_GREEN ? "green-shock" : "shock");
	bool defends = role == DEFENDER;
	struct sum sum = {0, working};

	add(&sum, group.men * figure(game, "man"), "men");
	add(&sum, orders_in(game, &group) * figure(game, "order"), "leaders");
	add_quality(game, quality,
		    coc_quality(game, melee->fighters[defends ? ATTACKER : DEFENDER]), &sum);
	if (defends)
		add(&sum, melee->moved * figure(game, "moved"), "the attacker's move");
	if (shock_a_die > 0)
		add(&sum, -(group.shock / shock_a_die),
		    phrase_format("%d Shock", group.shock).text);
	add(&sum, automatic_dice(game, &group), "automatic weapons");
	if (defends && melee->in_arc)
		add(&sum, melee_arc_dice(game, melee->fighters[role]), "machine guns");
	sum.dice = larger_of(sum.dice, 0);
	add_cover(game, melee, role, &sum);
	if (defends && melee->in_rear)
		add_handicap(game, "rear", "being hit in the rear", &sum);
	if (status != TEAM_NORMAL)
		add_handicap(game, "pinned",
			     phrase_format("being %s", coc_status_name(status)).text, &sum);
	return sum.dice;
}

/* For these dice still to be rolled, when the attacker has scored `lead` kills already. */
static struct melee_odds melee_odds(const struct game *game, const int dice[MELEE_ROLES], int lead)
{
	double chance = (7 - rule_figure(game, "assault_hits", "kill")) / 6.0;
	struct odds attack = odds_successes(dice[ATTACKER], chance);
	struct odds defence = odds_successes(dice[DEFENDER], chance);
	struct melee_odds odds = {{0}};

	for (int kills = 0; kills <= dice[ATTACKER]; kills++) {
		for (int reply = 0; reply <= dice[DEFENDER]; reply++) {
			double both = odds_exactly(&attack, kills) * odds_exactly(&defence, reply);

			if (kills + lead == reply)
				odds.draw += both;
			else
				odds.wins[kills + lead > reply ? ATTACKER : DEFENDER] += both;
		}
	}
	odds_free(&attack);
	odds_free(&defence);
	return odds;
}

enum { MOST_DICE_MOVED = 9, USUAL_DICE_MOVED = 3, LABELS_WIDTH = 30 };

static const char *const role_words[] = {"attacker", "defender"};

static void show_cover(const struct shelter *shelter, struct view *view)
{
	view_line(view, TONE_HEADING, "Defender's cover");
	view_cell(view);
	preview_show_cover(view, shelter->cover);
	view_cell(view);
	view_add(view, TONE_PLAIN, "%s", shelter->reason.text);
}

static void show_chance(struct view *view, const char *label, enum tone tone, double chance)
{
	if (preview_could_happen(chance))
		preview_show_chance(view, label, tone, chance, LABELS_WIDTH);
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

	if (assault->cover != COVER_UNSTATED)
		show_cover(&(struct shelter){(enum cover)assault->cover}, view);
	if (assault->defending)
		view_line(view, TONE_CAUTION,
			  "The attacker has scored %s, which will land with this roll.",
			  phrase_count(assault->kills, "kill", "kills").text);
	show_odds(&odds, view);
}

/* A close combat that is played again has the dice that were rolled on the table, and the cover
 * that they allowed for. */
static void keep_as_rolled(struct game *game, int dice[MELEE_ROLES], enum cover *cover)
{
	const struct question *question = question_asked_before(game, QUESTION_ASSAULT, NULL);
	struct assault was = question ? *coc_assault(question) : (struct assault){0};

	if (question)
		*cover = (enum cover)was.cover;
	if (!questions_are_repeated(game) ||
	    (dice[ATTACKER] == was.attacker_dice && dice[DEFENDER] == was.defender_dice))
		return;
	dice[ATTACKER] = was.attacker_dice;
	dice[DEFENDER] = was.defender_dice;
	game_keeps(game, "keeps its %s against %d",
		   phrase_count(dice[ATTACKER], "die", "dice").text, dice[DEFENDER]);
}

/* `given` has the players' own figure for each side's dice, or -1. */
static bool fight(struct game *game, const struct args *args, const struct melee *melee, int round)
{
	struct outcome *outcome = game->outcome;
	struct phrase labels[MELEE_ROLES];
	struct shelter shelter = defenders_shelter(game, melee);
	int dice[MELEE_ROLES];

	show_cover(&shelter, &outcome->page);
	for (enum melee_role role = ATTACKER; role < MELEE_ROLES; role++) {
		struct group group = coc_group(game, melee->fighters[role]);
		struct buffer working = {0};
		int given = arg_number(args, role_words[role]);
		int worked_out = melee_dice(game, melee, role, &working);
		struct phrase sum = phrase_take(&working);

		labels[role] = coc_group_label(game, &group);
		dice[role] = given >= 0 ? given : worked_out;
		arg_note_used(game, args, role_words[role], dice[role]);
		if (dice[role] > DICE_MAX)
			return game_refuse(game, "%s has more than %d dice; give your own figure.",
					   labels[role].text, DICE_MAX);
		coc_deploy(game, melee->fighters[role]);
		view_line(&outcome->page, TONE_HEADING, "%s",
			  role == ATTACKER ? "Attacker's dice" : "Defender's dice");
		view_cell(&outcome->page);
		view_add(&outcome->page, TONE_STRONG, "%d", dice[role]);
		view_cell(&outcome->page);
		view_add(&outcome->page, TONE_PLAIN, "%s",
			 given >= 0 ? "your own figure" : sum.text);
		json_number(&outcome->result, phrase_format("%s_dice", role_words[role]).text,
			    dice[role]);
	}
	keep_as_rolled(game, dice, &shelter.cover);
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
					     dice[DEFENDER], round, .cover = (int)shelter.cover});
	return true;
}

static bool run_assault(struct game *game, const struct args *args)
{
	const struct melee melee = {{arg_piece(args, "ATTACKER"), arg_piece(args, "DEFENDER")},
				    arg_number(args, "moved"),
				    (enum cover)arg_number(args, "cover"),
				    arg_given(args, "arc"),
				    arg_given(args, "rear")};

	if (piece_side(game, melee.fighters[ATTACKER]) ==
	    piece_side(game, melee.fighters[DEFENDER]))
		return game_refuse(game, "A close combat is between the two sides: name an enemy.");
	coc_object_to_riding(game, melee.fighters[ATTACKER]);
	coc_note_target(game, melee.fighters[ATTACKER], melee.fighters[DEFENDER]);
	return fight(game, args, &melee, 1);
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
	return fight(game, args, &melee, phase->drawn_rounds + 1);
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
