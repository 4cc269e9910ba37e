#include "melee.h"

#include "../ground/cover.h"
#include "../rules/leaders.h"
#include "../rules/tables.h"
#include "../rules/weapons.h"
#include "adjutant/memory.h"
#include "adjutant/odds.h"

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

int melee_arc_dice(const struct game *game, const struct piece *defender)
{
	struct group group = coc_group(game, defender);
	int dice = 0;

	FOR_GROUP (team, game, &group)
		dice += weapon_extra(game, "assault_weapons", coc_troops(team)->weapon,
				     ASSAULT_IN_ARC);
	return dice;
}

/* The cover is that of the team that was named, or of a unit's first. */
static void add_cover(const struct game *game, const struct melee *melee, enum melee_role role,
		      struct sum *sum)
{
	const struct piece *team = melee->fighters[DEFENDER];

	if (piece_is(game, team, TRAIT_GROUP))
		team = coc_group(game, team).first;
	enum cover cover = melee->cover ? melee->cover : coc_terrain_cover(game, team).cover;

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

int melee_dice(const struct game *game, const struct melee *melee, enum melee_role role,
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

struct melee_odds melee_odds(const struct game *game, const int dice[MELEE_ROLES], int lead)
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
