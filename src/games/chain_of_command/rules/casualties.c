#include "casualties.h"

#include "adjutant/figures.h"
#include "adjutant/memory.h"
#include "departures.h"
#include "deployment.h"
#include "items.h"
#include "leaders.h"
#include "morale.h"

static void remind_of_crew(struct game *game, const struct piece *vehicle)
{
	struct group group = coc_group(game, vehicle);
	struct piece *leader = NULL;
	int leaders = coc_leaders_with(game, &group, &leader);

	if (leaders == 0)
		return;
	struct phrase check =
		phrase_format("Check whether %s is hit.",
			      leaders == 1 ? piece_label(game, leader).text : "a leader");

	game_log(game, TONE_PROMPT, "%s", check.text);
	game_task(game, "%s", check.text);
}

static void wreck(struct game *game, struct piece *vehicle)
{
	game_log(game, TONE_BAD, "%s is wrecked.", piece_label(game, vehicle).text);
	game_task(game, "Mark %s as a wreck.", piece_label(game, vehicle).text);
	remind_of_crew(game, vehicle);
	piece_retire(game, vehicle, VEHICLE_WRECKED);
	coc_test_morale(game, EVENT_SUPPORT_KILLED, vehicle);
}

/* "now 9 on 8" for a team by itself, or "now 2 of 3" for a crew whose limit is known. A group of
 * teams gets its total from coc_log_totals, once every hit has landed. */
static struct phrase shock_now(const struct game *game, const struct piece *troops)
{
	struct group group = coc_group(game, troops);
	bool is_vehicle = piece_is(game, troops, TRAIT_VEHICLE);

	if (is_vehicle && coc_crew_limit(game, troops) > 0)
		return phrase_format("now %d of the %d that its crew can take", group.shock,
				     coc_crew_limit(game, troops));
	if (is_vehicle || group.teams > 1)
		return phrase_format("now %d", coc_troops(troops)->shock);
	return phrase_format("now %d on %d", group.shock, group.figures);
}

static void log_hit(struct game *game, const struct piece *piece, int kills, int shock)
{
	struct phrase label = piece_label(game, piece);
	struct phrase men = phrase_count(kills, "man", "men");
	int left = coc_troops(piece)->figures;

	if (kills > 0)
		game_task(game, "Take %s off %s, leaving %s.", men.text, label.text,
			  left ? phrase_format("%d", left).text : "none");
	if (kills == 0 && shock == 0)
		game_log(game, TONE_FAINT, "%s is unharmed.", label.text);
	else if (kills == 0)
		game_log(game, TONE_CAUTION, "%s takes %d Shock, %s.", label.text, shock,
			 shock_now(game, piece).text);
	else if (shock == 0 || left == 0)
		game_log(game, TONE_BAD, "%s loses %s: %d left.", label.text, men.text, left);
	else
		game_log(game, TONE_BAD, "%s loses %s (%d left) and takes %d Shock, %s.",
			 label.text, men.text, left, shock, shock_now(game, piece).text);
}

void coc_hit(struct game *game, struct piece *troops, int kills, int shock)
{
	struct troops *record = coc_troops(troops);

	if (piece_is_gone(game, troops))
		return;
	coc_deploy(game, troops);
	if (piece_is(game, troops, TRAIT_VEHICLE) && kills > 0) {
		wreck(game, troops);
		return;
	}
	kills = smaller_of(kills, record->figures);
	record->figures -= kills;
	record->killed = smaller_of(record->killed + kills, STATE_MAX_COUNT);
	record->shock = smaller_of(record->shock + shock, COC_MAX_SHOCK);
	record->just_killed += kills;
	log_hit(game, troops, kills, shock);
	if (piece_is(game, troops, TRAIT_VEHICLE) && shock > 0 && coc_crew_limit(game, troops) == 0)
		figure_offer(game, "bail_out", "Its crew may bail out.");
}

void coc_hit_group(struct game *game, const struct group *group, int kills, int shock)
{
	int losses[STATE_MAX_PIECES] = {0};
	int spare = 0;
	int index = 0;

	/* Twice round, so that kills which the last team cannot take pass on to the first. */
	for (int round = 0; round < 2; round++) {
		index = 0;
		FOR_GROUP (team, game, group) {
			int due = losses[index] + spare +
				  (round ? 0 : even_share(kills, group->teams, index));

			losses[index] = smaller_of(due, coc_troops(team)->figures);
			spare = due - losses[index++];
		}
	}
	index = 0;
	FOR_GROUP (team, game, group) {
		int share = even_share(shock, group->teams, index);

		if (losses[index] > 0 || share > 0)
			coc_hit(game, team, losses[index], share);
		index++;
	}
}

static void add_faces(struct buffer *words, int lowest, int highest, const char *result)
{
	if (lowest < highest)
		buffer_list(words, ", ", "%d-%d %s", lowest, highest, result);
	else if (lowest == highest)
		buffer_list(words, ", ", "%d %s", lowest, result);
}

struct phrase coc_harm_words(int shock_on, int kill_on, int shock_each)
{
	struct buffer words = {0};

	add_faces(&words, shock_on, kill_on - 1,
		  shock_each > 1 ? phrase_format("%d Shock each", shock_each).text : "Shock");
	add_faces(&words, kill_on, 6, "kill");
	if (words.length == 0)
		buffer_add(&words, "no effect");
	return phrase_take(&words);
}

bool coc_rally(struct game *game, struct piece *troops, int shock)
{
	struct phrase label = piece_label(game, troops);
	struct troops *record = coc_troops(troops);

	if (shock > record->shock && game_repeats_step(game)) {
		game_keeps(game, "rallies only the %d Shock that %s now has", record->shock,
			   label.text);
		shock = record->shock;
	} else if (record->shock == 0) {
		return game_refuse(game, "%s has no Shock to rally.", label.text);
	} else if (shock > record->shock) {
		return game_refuse(game, "%s has only %d Shock to rally.", label.text,
				   record->shock);
	}
	coc_deploy(game, troops);
	record->shock -= shock;
	game_log(game, TONE_GOOD, "%s rallies %d Shock, %s.", label.text, shock,
		 shock_now(game, troops).text);
	struct group group = coc_group(game, troops);
	enum team_status status = coc_status(game, troops);

	if (coc_status_due(&group, troops) < status)
		game_log(game, TONE_NOTICE, "%s lifts at the Turn End.", coc_status_name(status));
	return true;
}

bool coc_can_lose(struct game *game, const struct piece *troops, int kills)
{
	struct phrase label = piece_label(game, troops);
	int figures = coc_troops(troops)->figures;

	if (piece_is(game, troops, TRAIT_VEHICLE))
		return kills <= 1 || game_refuse(game, "One kill wrecks %s.", label.text);
	if (kills <= figures)
		return true;
	if (!game_repeats_step(game))
		return game_refuse(game, "%s has only %s to lose.", label.text,
				   phrase_count(figures, "man", "men").text);
	game_keeps(game, "kills only the %s that %s now has",
		   phrase_count(figures, "man", "men").text, label.text);
	return true;
}

bool coc_has_gone_since(struct game *game, const struct piece *troops)
{
	if (!game_repeats_step(game) || !piece_is_gone(game, troops))
		return false;
	game_keeps(game, "does nothing to %s, which has left the table",
		   piece_label(game, troops).text);
	return true;
}

static bool run_shock(struct game *game, const struct args *args)
{
	coc_hit(game, arg_piece(args, "TEAM"), 0, arg_number(args, "N"));
	return true;
}

static bool run_rally(struct game *game, const struct args *args)
{
	return coc_rally(game, arg_piece(args, "TEAM"), arg_number(args, "N"));
}

static bool run_leader_rally(struct game *game, const struct args *args)
{
	struct piece *piece = arg_piece(args, "LEADER");
	struct piece *troops = piece_at(game, piece->with);
	struct leader *leader = coc_leader(piece);

	if (!troops)
		return game_refuse(game, "%s is alone: attach him to the team that he rallies.",
				   piece_label(game, piece).text);
	if (piece->status == LEADER_STUNNED)
		game_object(game, "Let him rally them all the same.", "%s is stunned.",
			    piece_label(game, piece).text);
	if (!coc_rally(game, troops, arg_number(args, "N")))
		return false;
	coc_deploy(game, piece);
	leader->orders_used =
		smaller_of(leader->orders_used + arg_number(args, "N"), STATE_MAX_COUNT);
	game_log(game, leader->orders_used > coc_orders(game, piece) ? TONE_CAUTION : TONE_PLAIN,
		 "%s %s%s.", piece->name, coc_orders_phrase(game, piece).text,
		 rule_label(game, "leaders", coc_rank_words[leader->rank]));
	return true;
}

static bool run_kill(struct game *game, const struct args *args)
{
	struct piece *piece = arg_piece(args, "TEAM|LEADER");
	int kills = arg_number(args, "N");

	if (piece_is(game, piece, TRAIT_LEADER)) {
		if (kills > 1)
			return game_refuse(game, "A leader is one man: leave out the number.");
		coc_kill_leader(game, piece);
		return true;
	}
	if (piece_is(game, piece, TRAIT_ITEM)) {
		if (kills > 1)
			return game_refuse(game, "An item is lost whole: leave out the number.");
		coc_lose_item(game, piece);
		return true;
	}
	if (!coc_can_lose(game, piece, kills))
		return false;
	coc_hit(game, piece, kills, 0);
	return true;
}

static bool run_hit(struct game *game, const struct args *args)
{
	for (int i = 0; i < args->round_count; i++) {
		struct piece *troops = round_piece(args, i, "TEAM");

		if (!coc_has_gone_since(game, troops))
			coc_hit(game, troops, round_number(args, i, "KILLS"),
				round_number(args, i, "SHOCK"));
	}
	return true;
}

static bool has_shock(const struct game *game, const struct args *args, const struct piece *piece)
{
	return coc_troops(piece)->shock > 0;
}

#define HOW_MANY(limit)                                                                            \
	{                                                                                          \
		ARG_NUMBER, "N", "How many", .optional = true, .least = 1, .most = (limit),        \
					     .initial = 1                                          \
	}

const struct command coc_casualty_commands[] = {
	{"shock", "Shock", "Put Shock on a team or a vehicle.",
	 .args = {{ARG_PIECE, "TEAM", "Team", .traits = TRAIT_TROOPS}, HOW_MANY(COC_MAX_SHOCK)},
	 .run = run_shock},
	{"rally", "Rally", "Take Shock off; Pinned and Broken lift only at the Turn End.",
	 .args = {{ARG_PIECE, "TEAM", "Team", .traits = TRAIT_TROOPS, .offers = has_shock},
		  HOW_MANY(COC_MAX_SHOCK)},
	 .run = run_rally},
	{"rally", "Rally by a leader",
	 "A leader rallies the team that he is with, at an order a point.", COMMAND_HIDDEN,
	 .args = {{ARG_PIECE, "LEADER", "Leader", .traits = TRAIT_LEADER}, HOW_MANY(COC_MAX_SHOCK)},
	 .run = run_leader_rally},
	{"kill", "Kill", "Kill a team's men or a leader, wreck a vehicle, or lose an item.",
	 .args = {{ARG_PIECE, "TEAM|LEADER", "Who",
		   .traits = TRAIT_TROOPS | TRAIT_LEADER | TRAIT_ITEM,
		   .prefers = TRAIT_TROOPS | TRAIT_LEADER},
		  HOW_MANY(COC_MAX_FIGURES)},
	 .run = run_kill},
	{"hit", "Record a burst of fire", "Apply kills and Shock together, then judge the status.",
	 .args = {{ARG_PIECE, "TEAM", "Team", .repeats = true, .may_have_gone = true,
		   .traits = TRAIT_TROOPS},
		  {ARG_NUMBER, "KILLS", "Kills", .repeats = true, .most = COC_MAX_SHOCK},
		  {ARG_NUMBER, "SHOCK", "Shock", .repeats = true, .most = COC_MAX_SHOCK}},
	 .run = run_hit},
	{0},
};
