/* Turns a run of Shock, rally and kill keys on one unit into a single command. */
#include "adjutant/memory.h"
#include "casualties.h"
#include "commands.h"
#include "leaders.h"

/* A burst is written as `hit` where it can be. But `hit` cannot rally, and it ignores kills beyond
 * a team's figures, which from a key are a slip to be refused. */
static bool hit_can_say(const struct game *game, const struct tally *tally)
{
	const struct piece *troops = piece_at(game, tally->piece);

	return tally->counters[COUNTER_SHOCK] >= 0 &&
	       tally->counters[COUNTER_KILLS] <= larger_of(coc_troops(troops)->figures, 1);
}

void coc_burst(const struct game *game, const struct burst *burst, struct buffer *command)
{
	bool plain = true;

	for (int i = 0; i < burst->count; i++)
		plain = plain && hit_can_say(game, &burst->tallies[i]);
	for (int i = 0; i < burst->count; i++) {
		const struct tally *tally = &burst->tallies[i];

		if (!tally->counters[COUNTER_KILLS] && !tally->counters[COUNTER_SHOCK])
			continue;
		if (command->length == 0)
			buffer_add(command, plain ? "hit" : "burst");
		buffer_format(command, " %s %d %d%s",
			      piece_path(game, piece_at(game, tally->piece)).text,
			      tally->counters[COUNTER_KILLS], tally->counters[COUNTER_SHOCK],
			      plain ? "" : " 0");
	}
}

static bool apply_round(struct game *game, const struct args *args, int round)
{
	struct piece *troops = round_piece(args, round, "TEAM");
	int on_leaders = round_number(args, round, "LEADER");
	int kills = round_number(args, round, "KILLS") - on_leaders;
	int shock = round_number(args, round, "SHOCK");

	if (coc_has_gone_since(game, troops))
		return true;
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
	 .args = {{ARG_PIECE, "TEAM", "Team", .repeats = true, .may_have_gone = true,
		   .traits = TRAIT_TROOPS},
		  {ARG_NUMBER, "KILLS", "Kills", .repeats = true, .most = COC_MAX_SHOCK},
		  {ARG_NUMBER, "SHOCK", "Shock", .repeats = true, .least = -COC_MAX_SHOCK - 1,
		   .most = COC_MAX_SHOCK},
		  {ARG_NUMBER, "LEADER", "Kills on leaders", .repeats = true,
		   .most = COC_MAX_FIGURES}},
	 .run = run_burst},
	{0},
};
