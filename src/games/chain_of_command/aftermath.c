/*
 * What a game has cost a force's list, and who goes on to the next game. All of it is our reading.
 *
 * A man counts with the team that he began in, wherever he was sent. Men who joined in play are
 * only lent, as supports are, so a force never ends with more than it had. As in the report,
 * lowering a team's figures with `set` is no loss unless it leaves none.
 */
#include <string.h>

#include "adjutant/memory.h"
#include "hooks.h"
#include "rules/leaders.h"
#include "rules/morale.h"
#include "rules/records.h"

struct head_count {
	const struct game *game;
	const struct game *as_listed;
	struct losses *losses;
	/* By each team's ref: its men who are not on hand, and not yet put down as lost. It is less
	 * than 0 for a team that was given men. */
	int missing[STATE_MAX_PIECES + 1];
	bool wiped_out[STATE_MAX_PIECES + 1]; /* the team, or its scouts */
	/* Men lost from a team beyond the number that it began with, so they came from another. */
	int unplaced_kills;
	int unplaced_prisoners;
	int unplaced_routed;
};

/* A team that gains a man as a question about reinforcements is answered has been lent him. */
static void note_reinforcements(const struct game *step, struct losses *losses)
{
	const struct game before = game_before(step);

	FOR_QUESTIONS (asked, &before) {
		const struct question *now =
			&step->state->questions[asked - before.state->questions];

		if (asked->kind != QUESTION_REINFORCE || memcmp(asked, now, sizeof(*now)) == 0)
			continue;
		FOR_PIECES (team, &before, losses->force, TRAIT_TEAM)
			if (piece_is(step, piece_at(step, team->ref), TRAIT_TEAM) &&
			    coc_troops(piece_at(step, team->ref))->figures >
				    coc_troops(team)->figures)
				losses->lent[piece_unit(&before, team)->ref]++;
	}
}

/* What has become of a listed piece; NULL if it stayed out of the game. */
static const struct piece *in_play(const struct game *game, const struct piece *listed)
{
	const struct piece *piece = piece_at(game, listed->ref);

	return piece && game->setup->opening->pieces[listed->ref].kind &&
			       piece->kind == listed->kind && strcmp(piece->id, listed->id) == 0
		       ? piece
		       : NULL;
}

static bool is_listed(const struct head_count *count, const struct piece *piece)
{
	const struct piece *listed = piece_at(count->as_listed, piece->ref);

	return listed && in_play(count->game, listed);
}

/*
 * Scouts no longer name their team once it has left the table. Sending them out lowered its
 * strength, though, so the team whose strength has fallen most is taken to be theirs.
 */
static const struct piece *team_most_thinned(const struct head_count *count, int unit)
{
	const struct piece *found = NULL;
	int most = 0;

	FOR_PIECES (team, count->game, unit, TRAIT_TEAM) {
		if (!is_listed(count, team))
			continue;
		int places = coc_troops(piece_at(count->as_listed, team->ref))->figures -
			     coc_troops(team)->strength;

		if (!found || places > most) {
			found = team;
			most = places;
		}
	}
	return found;
}

/* The team of the list that these men count with; NULL if they are not the list's. */
static const struct piece *home_of(const struct head_count *count, const struct piece *team)
{
	const struct piece *unit = piece_unit(count->game, team);
	const struct piece *sender = piece_at(count->game, coc_troops(team)->scouting_for);

	if (is_listed(count, team))
		return team;
	if (!is_listed(count, unit))
		return NULL;
	return sender && is_listed(count, sender) ? sender : team_most_thinned(count, unit->ref);
}

/*
 * The men of a team who stayed killed. An earlier release did not lower `killed` when men were put
 * back into a team, so kills that have left no gap anywhere in the unit are not counted.
 */
static int kills_of(const struct head_count *count, const struct piece *team)
{
	const struct troops *troops = coc_troops(team);
	int unit = piece_unit(count->game, team)->ref;
	int without_a_gap = -count->losses->lent[unit];

	FOR_PIECES (each, count->game, unit, TRAIT_TEAM)
		without_a_gap +=
			coc_troops(each)->killed -
			larger_of(coc_troops(each)->strength - coc_troops(each)->figures, 0);
	int filled = troops->killed - larger_of(troops->strength - troops->figures, 0);

	return troops->killed - clamped(smaller_of(without_a_gap, filled), 0, troops->killed);
}

static void count_team(struct head_count *count, const struct piece *listed)
{
	struct team_losses *line = losses_add_team(count->losses, listed);
	int on_hand = 0;
	int killed = 0;
	int captured = 0;
	int routed = 0;

	line->had = coc_troops(listed)->figures;
	line->rejoining = coc_troops(listed)->recovering;
	line->establishment = coc_establishment(listed);
	if (!in_play(count->game, listed))
		return;
	FOR_PIECES (team, count->game, piece_unit(count->as_listed, listed)->ref, TRAIT_TEAM) {
		const struct piece *home = home_of(count, team);

		if (!home || home->ref != listed->ref)
			continue;
		killed += kills_of(count, team);
		count->wiped_out[listed->ref] |= team->status == TEAM_WIPED_OUT;
		if (team->status == TEAM_ROUTED)
			routed += coc_troops(team)->figures;
		if (team->status == TEAM_SURRENDERED)
			captured += coc_troops(team)->figures;
		else if (team->status != TEAM_WIPED_OUT)
			on_hand += coc_troops(team)->figures;
	}
	line->men[FATE_KILLED] = smaller_of(killed, line->had);
	line->men[FATE_CAPTURED] = smaller_of(captured, line->had - line->men[FATE_KILLED]);
	line->routed = smaller_of(routed, team_unharmed(line));
	count->unplaced_routed += routed - line->routed;
	count->unplaced_kills += killed - line->men[FATE_KILLED];
	count->unplaced_prisoners += captured - line->men[FATE_CAPTURED];
	count->missing[listed->ref] =
		line->had - on_hand - line->men[FATE_KILLED] - line->men[FATE_CAPTURED];
}

static int missing_within(const struct head_count *count, int ref)
{
	int missing = 0;

	FOR_PIECES (team, count->as_listed, ref, TRAIT_TEAM)
		missing += count->missing[team->ref];
	return missing;
}

/*
 * Accounts for men who are missing from their own team without having been killed in it. They were
 * lost or routed with a team that they had been transferred to, or `set` wiped their team out.
 */
static void place_the_missing(struct head_count *count)
{
	for (int i = 0; i < count->losses->team_count; i++) {
		struct team_losses *line = &count->losses->teams[i];
		int unit =
			piece_unit(count->as_listed, piece_at(count->as_listed, line->piece))->ref;
		int men = clamped(count->missing[line->piece], 0, missing_within(count, unit));
		int prisoners = smaller_of(men, count->unplaced_prisoners);
		int kills = smaller_of(men - prisoners, count->unplaced_kills);

		count->unplaced_prisoners -= prisoners;
		count->unplaced_kills -= kills;
		if (count->wiped_out[line->piece])
			kills = men - prisoners;
		line->men[FATE_CAPTURED] += prisoners;
		line->men[FATE_KILLED] += kills;
		count->missing[line->piece] -= prisoners + kills;
		int routed = clamped(count->missing[line->piece], 0, count->unplaced_routed);

		count->unplaced_routed -= routed;
		line->routed += routed;
	}
}

/* How a leader or a vehicle was lost in this game, or NULL. */
static const char *cause_of_loss(const struct head_count *count, const struct piece *listed)
{
	const struct piece *piece = in_play(count->game, listed);

	if (!piece)
		return NULL;
	if (coc_has_left_as(count->game, piece, "surrendered"))
		return "captured";
	if (piece_is(count->game, piece, TRAIT_LEADER))
		return piece->status == LEADER_KILLED ? "killed" : NULL;
	return piece->status == VEHICLE_WRECKED ? "wrecked" : NULL;
}

/* Why a leader who lives might miss the next game, or NULL. */
static const char *cause_of_absence(const struct head_count *count, const struct piece *listed)
{
	const struct piece *piece = in_play(count->game, listed);

	if (!piece)
		return coc_leader(listed)->recovering ? "away" : NULL;
	if (piece->status == LEADER_ROUTED)
		return coc_leader(piece)->wounds > 0 ? "wounded, routed" : "routed";
	return coc_leader(piece)->wounds > 0 ? "wounded" : NULL;
}

/* Whoever fills a gap starts with the orders of the rank, and not with those of the man lost. */
static void count_leader(const struct head_count *count, const struct piece *listed)
{
	int usual = coc_orders_of_rank(count->game, listed);
	int own = coc_leader(listed)->orders;
	const char *loss = cause_of_loss(count, listed);
	const char *absence = cause_of_absence(count, listed);

	if (loss || coc_leader(listed)->vacant)
		losses_add_gap(count->losses, listed, loss)->orders =
			(struct leader_orders){usual, usual};
	else if (absence || own)
		losses_add_leader(count->losses,
				  (struct leader_fate){listed->ref, absence,
						       .orders = {own ? own : usual, usual}});
}

static void count_losses(const struct game *game, const struct game *as_listed,
			 struct losses *losses)
{
	struct head_count count = {game, as_listed, losses};

	FOR_PIECES (team, as_listed, losses->force, TRAIT_TEAM)
		count_team(&count, team);
	place_the_missing(&count);
	FOR_PIECES (piece, as_listed, losses->force, TRAIT_LEADER | TRAIT_VEHICLE) {
		if (piece_is(as_listed, piece, TRAIT_LEADER))
			count_leader(&count, piece);
		else if (coc_troops(piece)->lost || cause_of_loss(&count, piece))
			losses_add_gap(losses, piece, cause_of_loss(&count, piece));
	}
}

static bool is_unfit(const struct game *as_listed, const struct piece *piece)
{
	if (piece_is(as_listed, piece, TRAIT_LEADER))
		return coc_leader(piece)->vacant || coc_leader(piece)->recovering;
	if (piece_is(as_listed, piece, TRAIT_VEHICLE))
		return coc_troops(piece)->lost;
	if (!piece_is(as_listed, piece, TRAIT_GROUP | TRAIT_TEAM))
		return false;
	FOR_PIECES (team, as_listed, piece->ref, TRAIT_TEAM)
		if (coc_troops(team)->figures > 0)
			return false;
	return true;
}

/*
 * How far a winning platoon's own Force Morale is above that of the enemy's best platoon. One that
 * has withdrawn has no lead.
 */
static int winners_lead(const struct game *game, int force)
{
	int side = piece_side(game, piece_at(game, force));

	if (game->state->winner != side || !rule_figure(game, "aftermath", "winner_recovers"))
		return 0;
	return larger_of(coc_morale(game, force) - coc_morale(game, other_side(side)), 0);
}

static struct proposal propose(const struct game *game, int force, int killed)
{
	int dead = rule_figure(game, "aftermath", "dead");
	int recovering = smaller_of(rule_figure(game, "aftermath", "recovering"), 100 - dead);
	int lead = winners_lead(game, force);
	int rest = larger_of(killed - lead, 0);
	struct proposal proposal = {rest * dead / 100, rest * recovering / 100};
	struct buffer working = {0};

	if (killed == 0)
		buffer_add(&working, "Nobody was killed");
	else if (lead == 0)
		buffer_format(&working, "Of the %d killed", killed);
	else if (rest == 0)
		buffer_format(&working,
			      "Winning by %d Force Morale brings back all who were killed", lead);
	else
		buffer_format(&working,
			      "Winning by %d Force Morale brings %d back. Of the other %d", lead,
			      lead, rest);
	if (rest > 0)
		buffer_format(&working, ", %d%% are dead and %d%% miss a game", dead, recovering);
	buffer_add(&working, killed > 0 ? OUR_READING "." : ".");
	proposal.working = phrase_take(&working);
	return proposal;
}

static int own_orders(struct leader_orders orders)
{
	return orders.given == orders.usual ? 0 : orders.given;
}

/* Items stay as the list gave them, so each has all its uses again in the next game. */
static void carry(const struct losses *losses, struct game *as_listed)
{
	for (int i = 0; i < losses->team_count; i++) {
		const struct team_losses *line = &losses->teams[i];
		struct troops *team = coc_troops(piece_at(as_listed, line->piece));

		team->figures = team_fit(line);
		team->recovering = team_recovering(line);
		team->establishment = line->establishment;
	}
	FOR_PIECES (leader, as_listed, losses->force, TRAIT_LEADER)
		coc_leader(leader)->wounds = coc_leader(leader)->recovering = 0;
	for (int i = 0; i < losses->leader_count; i++) {
		struct leader *leader = coc_leader(piece_at(as_listed, losses->leaders[i].piece));

		leader->recovering = losses->leaders[i].misses_game;
		leader->orders = own_orders(losses->leaders[i].orders);
	}
	for (int i = 0; i < losses->gap_count; i++) {
		const struct piece *piece = piece_at(as_listed, losses->gaps[i].piece);
		bool is_left = losses->gaps[i].filling == GAP_LEFT;

		if (piece_is(as_listed, piece, TRAIT_LEADER)) {
			coc_leader(piece)->vacant = is_left;
			coc_leader(piece)->orders = own_orders(losses->gaps[i].orders);
		} else {
			coc_troops(piece)->lost = is_left;
		}
	}
}

const struct aftermath_rules coc_aftermath = {
	.force_word = "platoon",
	.bonuses = (const char *const[]){"support_bonus", "morale_bonus", NULL},
	.is_unfit = is_unfit,
	.follow = note_reinforcements,
	.count = count_losses,
	.propose = propose,
	.carry = carry,
};
