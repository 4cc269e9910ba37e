#include "damage.h"

#include "../rules/casualties.h"
#include "../rules/deployment.h"
#include "../rules/leaders.h"
#include "../rules/passengers.h"
#include "aboard.h"
#include "adjutant/consult.h"
#include "adjutant/marker.h"
#include "adjutant/memory.h"
#include "adjutant/odds.h"

struct damage {
	int shock;
	int kills;
	int wreck;
	int stuck;
	int leader;
	int aboard; /* so many D6 of hits on the passengers, or ABOARD_EACH */
	int out;
	int damage; /* one more than the net hits, so that 0 is no roll */
};

_Static_assert(sizeof(struct damage) <= sizeof(int) * RESULT_DATA_INTS, "too large");

static const char *const harm_words[] = {"", "fit", "stunned", "wounded", "killed", NULL};
static const char *const aboard_words[] = {"", "1D6", "2D6", "3D6", "4D6", "each", NULL};
static const char *const net_words[] = {"", "0", "1", "2", "3", NULL};

enum { ABOARD_EACH = COUNT_OF(aboard_words) - 2, NETS_IN_ROWS = COUNT_OF(net_words) - 2 };

const struct field damage_fields[] = {
	{NUMBER_FIELD(damage, shock, 0, COC_MAX_FIGURES), .use = FIELD_IN_FILE, .label = "Shock"},
	{NUMBER_FIELD(damage, kills, 0, COC_MAX_FIGURES), .use = FIELD_IN_FILE, .singular = "kill"},
	{FLAG_FIELD(damage, wreck), .use = FIELD_IN_FILE, .label = "Wrecked"},
	{FLAG_FIELD(damage, stuck), .use = FIELD_IN_FILE, .label = "Immobilised for good"},
	{WORD_FIELD(damage, leader, harm_words), .use = FIELD_IN_FILE, .label = "Leader"},
	{WORD_FIELD(damage, aboard, aboard_words), .use = FIELD_IN_FILE, .label = "Hits aboard:"},
	{FLAG_FIELD(damage, out), .use = FIELD_IN_FILE, .label = "Passengers out"},
	{WORD_FIELD(damage, damage, net_words), .use = FIELD_IN_FILE, .label = "Net hits:"},
	{0},
};

const char *damage_misfit(const struct game *game, const struct piece *piece, const void *data)
{
	const struct damage *damage = data;
	bool needs_vehicle =
		damage->wreck || damage->stuck || damage->aboard || damage->out || damage->damage;

	if (needs_vehicle && !piece_is(game, piece, TRAIT_VEHICLE))
		return "is for a vehicle";
	if ((damage->shock || damage->kills) && !piece_is(game, piece, TRAITS_OF_UNITS))
		return "is for a team, a unit or a vehicle";
	return piece_is(game, piece, TRAITS_OF_UNITS | TRAIT_LEADER)
		       ? NULL
		       : "is for a leader or his troops";
}

/* The piece itself if it is a leader. Otherwise one of its unit's own, preferably one who is with
 * it. */
static struct piece *own_leader(const struct game *game, struct piece *piece)
{
	int unit = piece_unit(game, piece)->ref;

	if (piece_is(game, piece, TRAIT_LEADER))
		return piece_at(game, piece->ref);
	FOR_STANDING (leader, game, unit, TRAIT_LEADER)
		if (leader->with == piece->ref)
			return leader;
	return piece_next_standing(game, NULL, unit, TRAIT_LEADER);
}

/* The table for so many net hits on this hull, or NULL if it has none of its own. */
static const struct result_table *table_for(const struct game *game, const struct piece *vehicle,
					    int net)
{
	return results_find(
		&game->setup->rulebook,
		phrase_format("%s-%d", coc_hull_words[coc_troops(vehicle)->hull], net).text);
}

static const struct result_table *damage_table(const struct game *game, const struct piece *vehicle,
					       int net)
{
	/* Every hull has a table for 0, since house rules can replace one but not remove it. */
	while (!table_for(game, vehicle, net))
		net--;
	return table_for(game, vehicle, net);
}

bool damage_apply(struct game *game, struct piece *piece, const void *data)
{
	const struct damage *damage = data;
	struct piece *leader = damage->leader ? own_leader(game, piece) : NULL;

	if (piece_is(game, piece, TRAITS_OF_UNITS | TRAIT_LEADER))
		coc_deploy(game, piece);
	if (damage->aboard)
		aboard_note(game, piece);
	if (leader)
		coc_harm_leader(game, leader, (enum leader_harm)damage->leader);
	if (damage->stuck) {
		marker_put(game, piece, MARKER_IMMOBILISED);
		coc_troops(piece)->stuck_for_good = true;
	}
	if (piece_is(game, piece, TRAIT_GROUP)) {
		struct group group = coc_group(game, piece);

		coc_hit_group(game, &group, damage->kills, damage->shock);
	} else if (damage->shock || damage->kills || damage->wreck) {
		coc_hit(game, piece, damage->kills + damage->wreck,
			damage->shock * (coc_troops(piece)->shock_doubled ? 2 : 1));
	}
	if (damage->out)
		coc_unload(game, piece);
	if (damage->aboard)
		aboard_hit(game, piece, damage->aboard == ABOARD_EACH ? 0 : damage->aboard);
	if (damage->damage && !piece_is_gone(game, piece))
		return results_consult(game, damage_table(game, piece, damage->damage - 1), piece);
	return true;
}

void damage_settle(struct game *game)
{
	FOR_PIECES (vehicle, game, 0, TRAIT_VEHICLE) {
		bool is_due = false;

		if (!coc_troops(vehicle)->shock_doubled)
			continue;
		FOR_QUESTIONS (question, game)
			is_due |= question->kind == QUESTION_TABLE &&
				  question->subject == vehicle->ref;
		coc_troops(vehicle)->shock_doubled = is_due;
	}
}

/* What one roll on a table leads to: a wreck, or another roll for so many net hits. */
struct damage_odds {
	double wreck;
	double rolls_again[NETS_IN_ROWS];
};

static struct damage_odds odds_of_table(const struct result_table *table)
{
	struct odds odds = odds_of(&table->dice);
	struct damage_odds leads = {0};

	for (int total = table->lowest; total <= table->highest; total++) {
		const struct damage *damage = (const void *)results_row(table, total)->data;

		if (damage->wreck || damage->kills)
			leads.wreck += odds_exactly(&odds, total);
		else if (damage->damage)
			leads.rolls_again[damage->damage - 1] += odds_exactly(&odds, total);
	}
	odds_free(&odds);
	return leads;
}

static double wreck_chance(const struct damage_odds *leads, const double *by_net)
{
	double chance = leads->wreck;

	for (int net = 0; net < NETS_IN_ROWS; net++)
		chance += leads->rolls_again[net] * by_net[net];
	return chance;
}

void damage_wreck_chances(const struct game *game, const struct piece *vehicle, int most,
			  double *chances)
{
	/* House rules may send one table on to another, even in a circle. Each round allows for one
	 * more such roll, and after this many what is left is too small to count. */
	enum { ROUNDS = 1000 };
	struct damage_odds leads[NETS_IN_ROWS];
	double by_net[NETS_IN_ROWS] = {0};

	for (int net = 0; net < NETS_IN_ROWS; net++)
		leads[net] = odds_of_table(damage_table(game, vehicle, net));
	for (int round = 0; round < ROUNDS; round++)
		for (int net = 0; net < NETS_IN_ROWS; net++)
			by_net[net] = wreck_chance(&leads[net], by_net);
	for (int net = 0; net <= most; net++) {
		const struct result_table *table = table_for(game, vehicle, net);
		struct damage_odds own = table ? odds_of_table(table) : (struct damage_odds){0};

		chances[net] = table || net == 0 ? wreck_chance(&own, by_net) : chances[net - 1];
	}
}

bool damage_strike(struct game *game, struct piece *vehicle, int net)
{
	coc_deploy(game, vehicle);
	game_log(game, TONE_CAUTION, "%s is struck, with %s%s.", piece_label(game, vehicle).text,
		 phrase_count(net, "net hit", "net hits").text,
		 coc_troops(vehicle)->shock_doubled ? "; any Shock is doubled" : "");
	return results_consult(game, damage_table(game, vehicle, net), vehicle);
}

static bool run_damage(struct game *game, const struct args *args)
{
	return damage_strike(game, arg_piece(args, "VEHICLE"), arg_number(args, "NET"));
}

static void list_net_hits(const struct game *game, const struct args *args, struct choices *choices)
{
	for (int net = 0; net <= 9; net++) {
		const struct result_table *table = table_for(game, arg_piece(args, "VEHICLE"), net);

		if (table)
			choices_add(choices, phrase_format("%d", net).text,
				    phrase_format("%d", net).text, table->title);
	}
}

const struct command damage_commands[] = {
	{"damage", "Hit on a vehicle",
	 "For a hit that you have worked out yourselves: give the net hits, and roll for the "
	 "damage.",
	 COMMAND_WAITS,
	 .args = {{ARG_PIECE, "VEHICLE", "Vehicle", .traits = TRAIT_VEHICLE},
		  {ARG_NUMBER, "NET", "Net hits", .one_key = true, .most = COC_MAX_FIGURES,
		   .choices = list_net_hits}},
	 .run = run_damage, .offered = coc_has_vehicles},
	{0},
};
