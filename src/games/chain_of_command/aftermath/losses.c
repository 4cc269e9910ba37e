/*
 * A man belongs to the team that he began in, wherever he was sent. Men who joined in play are
 * lent, as supports are, so a force never has more than it had. As in the report, lowering a
 * team's figures with `set` is no loss unless it leaves none.
 */
#include "losses.h"

#include <string.h>

#include "../rules/records.h"
#include "adjutant/memory.h"

struct head_count {
	const struct game *game;
	const struct game *roll;
	struct toll *toll;
	/* By each team's ref: its men who are not on hand, and not yet put down as lost. It is less
	 * than 0 for a team that was given men. */
	int missing[STATE_MAX_PIECES + 1];
	bool wiped_out[STATE_MAX_PIECES + 1]; /* the team, or its scouts */
	/* Lost with a team that they had been transferred to, beyond its own number. */
	int unplaced_kills;
	int unplaced_prisoners;
};

void coc_note_reinforcements(const struct game *step, struct toll *toll)
{
	const struct game before = game_before(step);

	FOR_QUESTIONS (asked, &before) {
		const struct question *now =
			&step->state->questions[asked - before.state->questions];

		if (asked->kind != QUESTION_REINFORCE || memcmp(asked, now, sizeof(*now)) == 0)
			continue;
		FOR_PIECES (team, &before, toll->force, TRAIT_TEAM)
			if (piece_is(step, piece_at(step, team->ref), TRAIT_TEAM) &&
			    coc_troops(piece_at(step, team->ref))->figures >
				    coc_troops(team)->figures)
				toll->lent[piece_unit(&before, team)->ref]++;
	}
}

/* What has become of a piece of the roll; NULL if it stayed out of the game. */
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
	const struct piece *listed = piece_at(count->roll, piece->ref);

	return listed && in_play(count->game, listed);
}

/* Scouts forget their team once it has gone, but it still lacks the places that they took. */
static const struct piece *team_most_thinned(const struct head_count *count, int unit)
{
	const struct piece *found = NULL;
	int most = 0;

	FOR_PIECES (team, count->game, unit, TRAIT_TEAM) {
		if (!is_listed(count, team))
			continue;
		int places = coc_troops(piece_at(count->roll, team->ref))->figures -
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

/* A released save may have left `killed` as it was when men were put back into a team's gaps. */
static int kills_of(const struct head_count *count, const struct piece *team)
{
	const struct troops *troops = coc_troops(team);
	int unit = piece_unit(count->game, team)->ref;
	int without_a_gap = -count->toll->lent[unit];

	FOR_PIECES (each, count->game, unit, TRAIT_TEAM)
		without_a_gap +=
			coc_troops(each)->killed -
			larger_of(coc_troops(each)->strength - coc_troops(each)->figures, 0);
	int filled = troops->killed - larger_of(troops->strength - troops->figures, 0);

	return troops->killed - clamped(smaller_of(without_a_gap, filled), 0, troops->killed);
}

static void count_team(struct head_count *count, const struct piece *listed)
{
	struct team_losses *line = toll_add_team(count->toll, listed);
	int on_hand = 0;
	int killed = 0;
	int captured = 0;

	line->had = coc_troops(listed)->figures;
	line->rejoining = coc_troops(listed)->recovering;
	line->establishment = coc_establishment(listed);
	if (!in_play(count->game, listed))
		return;
	FOR_PIECES (team, count->game, piece_unit(count->roll, listed)->ref, TRAIT_TEAM) {
		const struct piece *home = home_of(count, team);

		if (!home || home->ref != listed->ref)
			continue;
		killed += kills_of(count, team);
		count->wiped_out[listed->ref] |= team->status == TEAM_WIPED_OUT;
		if (team->status == TEAM_SURRENDERED)
			captured += coc_troops(team)->figures;
		else if (team->status != TEAM_WIPED_OUT)
			on_hand += coc_troops(team)->figures;
	}
	line->men[FATE_KILLED] = smaller_of(killed, line->had);
	line->men[FATE_CAPTURED] = smaller_of(captured, line->had - line->men[FATE_KILLED]);
	count->unplaced_kills += killed - line->men[FATE_KILLED];
	count->unplaced_prisoners += captured - line->men[FATE_CAPTURED];
	count->missing[listed->ref] =
		line->had - on_hand - line->men[FATE_KILLED] - line->men[FATE_CAPTURED];
}

static int missing_within(const struct head_count *count, int ref)
{
	int missing = 0;

	FOR_PIECES (team, count->roll, ref, TRAIT_TEAM)
		missing += count->missing[team->ref];
	return missing;
}

/* Men can be lost without a kill of their own team's: after a transfer, or when `set` wipes it out.
 */
static void place_the_missing(struct head_count *count)
{
	for (int i = 0; i < count->toll->team_count; i++) {
		struct team_losses *line = &count->toll->teams[i];
		int unit = piece_unit(count->roll, piece_at(count->roll, line->piece))->ref;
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
	}
}

static void find_gap(const struct head_count *count, const struct piece *listed)
{
	const struct piece *piece = in_play(count->game, listed);
	bool is_leader = piece_is(count->roll, listed, TRAIT_LEADER);

	if (is_leader ? coc_leader(listed)->vacant : coc_troops(listed)->lost)
		toll_add_gap(count->toll, listed, NULL);
	else if (piece && coc_has_left_as(count->game, piece, "surrendered"))
		toll_add_gap(count->toll, listed, "captured");
	else if (piece && is_leader && piece->status == LEADER_KILLED)
		toll_add_gap(count->toll, listed, "killed");
	else if (piece && !is_leader && piece->status == VEHICLE_WRECKED)
		toll_add_gap(count->toll, listed, "wrecked");
}

void coc_count_losses(const struct game *game, const struct game *roll, struct toll *toll)
{
	struct head_count count = {game, roll, toll};

	FOR_PIECES (team, roll, toll->force, TRAIT_TEAM)
		count_team(&count, team);
	place_the_missing(&count);
	FOR_PIECES (piece, roll, toll->force, TRAIT_LEADER | TRAIT_VEHICLE)
		find_gap(&count, piece);
}
