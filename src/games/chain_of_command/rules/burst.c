#include "burst.h"

#include "adjutant/memory.h"
#include "casualties.h"
#include "leaders.h"

static bool is_empty(const struct tally *tally)
{
	return !tally->counters[COUNTER_KILLS] && !tally->counters[COUNTER_SHOCK] &&
	       !tally->counters[COUNTER_LEADER];
}

/* A burst is written as `hit` where it can be. But `hit` cannot rally or give a kill to a leader,
 * and it ignores kills beyond a team's figures, which from a key are a slip to be refused. */
static bool hit_can_say(const struct game *game, const struct tally *tally)
{
	const struct piece *troops = piece_at(game, tally->piece);

	return tally->counters[COUNTER_SHOCK] >= 0 && !tally->counters[COUNTER_LEADER] &&
	       tally->counters[COUNTER_KILLS] <= larger_of(coc_troops(troops)->figures, 1);
}

void coc_burst(const struct game *game, const struct burst *burst, struct buffer *command)
{
	bool plain = true;

	for (int i = 0; i < burst->count; i++)
		plain = plain && hit_can_say(game, &burst->tallies[i]);
	for (int i = 0; i < burst->count; i++) {
		const struct tally *tally = &burst->tallies[i];

		if (is_empty(tally))
			continue;
		if (command->length == 0)
			buffer_add(command, plain ? "hit" : "burst");
		buffer_format(command, " %s %d %d",
			      piece_path(game, piece_at(game, tally->piece)).text,
			      tally->counters[COUNTER_KILLS], tally->counters[COUNTER_SHOCK]);
		if (!plain)
			buffer_format(command, " %d", tally->counters[COUNTER_LEADER]);
	}
}

/* The kill may have wiped the team out, leaving its own leader alone. */
static bool had_leader(const struct game *game, const struct piece *team)
{
	struct group group = coc_group(game, team);

	if (group.first)
		return coc_leaders_with(game, &group, NULL) > 0;
	return piece_next_standing(game, NULL, piece_unit(game, team)->ref, TRAIT_LEADER) != NULL;
}

bool coc_leader_could_take_it(const struct game *game, const struct piece *selected,
			      const struct burst *burst)
{
	if (!burst || !selected || !piece_is(game, selected, TRAIT_TEAM))
		return false;
	for (int i = 0; i < burst->count; i++) {
		const int *counters = burst->tallies[i].counters;

		if (burst->tallies[i].piece == selected->ref)
			return counters[COUNTER_KILLS] > counters[COUNTER_LEADER] &&
			       had_leader(game, selected);
	}
	return false;
}

static bool apply_round(struct game *game, const struct args *args, int round)
{
	struct piece *troops = round_piece(args, round, "TEAM");
	int on_leaders = round_number(args, round, "LEADER");
	int kills = round_number(args, round, "KILLS") - on_leaders;
	int shock = round_number(args, round, "SHOCK");

	if (piece_is_gone(game, troops))
		return game_refuse(game, "%s has left the table.", piece_label(game, troops).text);
	if (kills < 0)
		return game_refuse(game,
				   "A leader can take only a kill that has just been recorded. "
				   "Otherwise select him, and stun, wound or kill him.");
	for (int i = 0; i < on_leaders; i++)
		if (!coc_ask_leader_hit(game, troops))
			return false;
	if (!coc_can_lose(game, troops, kills) || (shock < 0 && !coc_rally(game, troops, -shock)))
		return false;
	if (kills > 0 || shock > 0)
		coc_hit(game, troops, kills, larger_of(shock, 0));
	return true;
}

static bool run_burst(struct game *game, const struct args *args)
{
	for (int i = 0; i < args->round_count; i++)
		if (!apply_round(game, args, i))
			return false;
	return true;
}

const struct command coc_burst_commands[] = {
	{"burst", "Burst", "Like hit; Shock below 0 is rallied, and leaders take LEADER kills.",
	 COMMAND_HIDDEN,
	 .args = {{ARG_PIECE, "TEAM", .repeats = true, .traits = TRAIT_TROOPS},
		  {ARG_NUMBER, "KILLS", .repeats = true, .most = COC_MAX_SHOCK},
		  {ARG_NUMBER, "SHOCK", .repeats = true, .least = -COC_MAX_SHOCK - 1,
		   .most = COC_MAX_SHOCK},
		  {ARG_NUMBER, "LEADER", .repeats = true, .most = COC_MAX_FIGURES}},
	 .run = run_burst},
	{0},
};
