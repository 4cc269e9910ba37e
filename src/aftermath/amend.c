/* The players' changes to an aftermath. After each, every man is still counted exactly once. */
#include <stdlib.h>
#include <string.h>

#include "adjutant/aftermath.h"
#include "adjutant/memory.h"
#include "adjutant/ruleset.h"

static const char *const fate_words[FATE_COUNT] = {"captured", "killed", "dead", "recovering",
						   "back at once"};

/* One team or all of them. A change is tried on a copy of the teams, and kept if it is sound. */
struct team_span {
	struct team_losses *first;
	int count;
};

static struct team_span copy_teams(const struct losses *losses)
{
	struct team_span copy = {memory_new((size_t)losses->team_count * sizeof(*copy.first)),
				 losses->team_count};

	for (int i = 0; i < copy.count; i++)
		copy.first[i] = losses->teams[i];
	return copy;
}

static struct phrase team_label(const struct aftermath *aftermath, int team)
{
	if (team == ALL_TEAMS)
		return force_name(aftermath->game, aftermath->losses.force);
	return aftermath_label(aftermath, aftermath->losses.teams[team].piece);
}

/* Takes the copy in place of the teams, unless it has promoted a man who is not there. Frees it. */
static bool keep(struct aftermath *aftermath, struct team_span copy, struct phrase *error)
{
	bool is_sound = true;

	for (int i = 0; i < copy.count && is_sound; i++) {
		struct team_losses *team = &copy.first[i];

		team->stragglers = smaller_of(team->stragglers, team_routed(team));
		is_sound = team_fit(team) >= 0;
		if (!is_sound)
			*error = phrase_format("%s would have no fit man to promote",
					       team_label(aftermath, i).text);
	}
	for (int i = 0; i < copy.count && is_sound; i++)
		aftermath->losses.teams[i] = copy.first[i];
	free(copy.first);
	return is_sound;
}

static int total(struct team_span teams, enum fate fate)
{
	int men = 0;

	for (int i = 0; i < teams.count; i++)
		men += teams.first[i].men[fate];
	return men;
}

/*
 * How hard a team has been hit: the fraction of its killed men who do not come straight back. It is
 * measured halfway through moving one more man, in the direction `way`, so that small teams and
 * large ones are rounded alike.
 */
static double burden(const struct team_losses *team, int way)
{
	return (team->men[FATE_KILLED] - team->men[FATE_BACK] + way / 2.0) / team->men[FATE_KILLED];
}

/*
 * Changes the fate of up to so many of the men killed, one at a time. Men are taken from the team
 * that has got off most lightly, and given back to the one that has suffered most.
 */
static void move_men(struct team_span teams, enum fate from, enum fate to, int men)
{
	int way = to == FATE_BACK ? -1 : 1;

	for (; men > 0; men--) {
		struct team_losses *chosen = NULL;

		FOR_EACH (team, teams.first, teams.count)
			if (team->men[from] > 0 &&
			    (!chosen || way * burden(team, way) < way * burden(chosen, way)))
				chosen = team;
		if (!chosen)
			return;
		chosen->men[from]--;
		chosen->men[to]++;
	}
}

/* Sets how many are dead, recovering or back, by moving men between those three fates. */
static void share_out(struct team_span teams, enum fate fate, int men)
{
	enum fate first = fate == FATE_BACK ? FATE_RECOVERING : FATE_BACK;
	enum fate second = fate == FATE_DEAD ? FATE_RECOVERING : FATE_DEAD;

	move_men(teams, fate, first, total(teams, fate) - men);
	move_men(teams, first, fate, men - total(teams, fate));
	move_men(teams, second, fate, men - total(teams, fate));
}

static struct proposal proposal_for(const struct aftermath *aftermath, struct team_span teams)
{
	const struct game *game = aftermath->game;

	return game->setup->ruleset->aftermath->propose(game, aftermath->losses.force,
							total(teams, FATE_KILLED));
}

static void share_afresh(struct team_span teams, int dead, int recovering)
{
	FOR_EACH (team, teams.first, teams.count) {
		team->men[FATE_DEAD] = team->men[FATE_RECOVERING] = 0;
		team->men[FATE_BACK] = team->men[FATE_KILLED];
	}
	share_out(teams, FATE_DEAD, dead);
	share_out(teams, FATE_RECOVERING, recovering);
}

/* Each straggler in turn comes from the team that has most routed men left. */
static void share_stragglers(struct team_span teams, int men)
{
	for (int i = 0; i < teams.count; i++)
		teams.first[i].stragglers = 0;
	for (; men > 0; men--) {
		struct team_losses *chosen = teams.first;

		FOR_EACH (team, teams.first, teams.count)
			if (team_routed(team) - team->stragglers >
			    team_routed(chosen) - chosen->stragglers)
				chosen = team;
		chosen->stragglers++;
	}
}

/* `routed` is how many routed men could have counted towards what was wanted. */
static bool refuse_count(const struct aftermath *aftermath, int team, int routed,
			 const char *wanted, struct phrase *error)
{
	*error = phrase_format(
		"%s had %s killed%s, so there cannot be %s", team_label(aftermath, team).text,
		phrase_count(aftermath_team(aftermath, team).men[FATE_KILLED], "man", "men").text,
		routed > 0 ? phrase_format(" and %d routed", routed).text : "", wanted);
	return false;
}

bool aftermath_set_totals(struct aftermath *aftermath, int dead, int recovering,
			  struct phrase *error)
{
	int killed = losses_total(&aftermath->losses, FATE_KILLED);
	int routed = aftermath_team(aftermath, ALL_TEAMS).routed;
	struct buffer wanted = {0};

	if (dead != AS_PROPOSED)
		buffer_format(&wanted, "%d dead", dead);
	if (recovering != AS_PROPOSED)
		buffer_list(&wanted, " and ", "%d recovering", recovering);
	struct phrase overruling = phrase_take(&wanted);

	if (dead > killed)
		return refuse_count(aftermath, ALL_TEAMS, 0, overruling.text, error);
	if (larger_of(dead, 0) + larger_of(recovering, 0) > killed + routed)
		return refuse_count(aftermath, ALL_TEAMS, routed, overruling.text, error);
	struct team_span copy = copy_teams(&aftermath->losses);
	struct proposal proposal = proposal_for(aftermath, copy);

	/* A count that is only proposed gives way to one that is given. */
	if (dead == AS_PROPOSED)
		dead = smaller_of(proposal.dead, killed + routed - larger_of(recovering, 0));
	if (recovering == AS_PROPOSED)
		recovering = smaller_of(proposal.recovering, killed - dead);
	int stragglers = larger_of(dead + recovering - killed, 0);

	share_afresh(copy, dead, recovering - stragglers);
	share_stragglers(copy, stragglers);
	if (!keep(aftermath, copy, error))
		return false;
	aftermath->proposal = proposal;
	aftermath->overruled = *overruling.text;
	return true;
}

/*
 * With a `way` of 1, the team that has most unharmed men loses one more. With -1, the team that has
 * lost most loses one fewer.
 */
static void change_losses_by_one(struct team_span teams, enum fate fate, int way)
{
	struct team_losses *chosen = teams.first;

	FOR_EACH (team, teams.first, teams.count)
		if (way > 0 ? team_unharmed(team) > team_unharmed(chosen)
			    : team->men[fate] > chosen->men[fate])
			chosen = team;
	if (fate == FATE_KILLED && chosen->men[FATE_BACK] + way < 0)
		share_out((struct team_span){chosen, 1}, FATE_BACK, 1);
	if (fate == FATE_KILLED)
		chosen->men[FATE_BACK] += way;
	chosen->men[fate] += way;
}

static bool can_be(const struct aftermath *aftermath, int team, enum fate fate, int men,
		   struct phrase *error)
{
	const struct team_losses now = aftermath_team(aftermath, team);
	struct phrase wanted = phrase_format("%d %s", men, fate_words[fate]);
	enum fate other = fate == FATE_KILLED ? FATE_CAPTURED : FATE_KILLED;

	if (men < 0) {
		*error = phrase_format("there cannot be fewer than none");
		return false;
	}
	if (fate > FATE_KILLED)
		return men <= now.men[FATE_KILLED] ||
		       refuse_count(aftermath, team, 0, wanted.text, error);
	*error = phrase_format(
		"%s had %s%s, so there cannot be %s", team_label(aftermath, team).text,
		phrase_count(now.had, "man", "men").text,
		now.men[other]
			? phrase_format(", with %d %s", now.men[other], fate_words[other]).text
			: "",
		wanted.text);
	return men + now.men[other] <= now.had;
}

bool aftermath_set(struct aftermath *aftermath, int team, enum fate fate, int men,
		   struct phrase *error)
{
	if (!can_be(aftermath, team, fate, men, error))
		return false;
	struct team_span copy = copy_teams(&aftermath->losses);
	struct team_span changed =
		team == ALL_TEAMS ? copy : (struct team_span){copy.first + team, 1};

	if (fate > FATE_KILLED)
		share_out(changed, fate, men);
	while (total(changed, fate) != men)
		change_losses_by_one(changed, fate, total(changed, fate) < men ? 1 : -1);
	struct proposal proposal = proposal_for(aftermath, copy);

	if (fate == FATE_KILLED && !aftermath->overruled)
		share_afresh(copy, proposal.dead, proposal.recovering);
	if (!keep(aftermath, copy, error))
		return false;
	aftermath->proposal = proposal;
	aftermath->overruled |= fate > FATE_KILLED;
	return true;
}

bool aftermath_set_stragglers(struct aftermath *aftermath, int team, int men, struct phrase *error)
{
	int routed = team_routed(&aftermath->losses.teams[team]);

	if (men < 0 || men > routed) {
		*error = phrase_format("%s had %s routed, so from 0 to %d can miss a game",
				       team_label(aftermath, team).text,
				       phrase_count(routed, "man", "men").text, routed);
		return false;
	}
	struct team_span copy = copy_teams(&aftermath->losses);

	copy.first[team].stragglers = men;
	return keep(aftermath, copy, error);
}

bool aftermath_set_absent(struct aftermath *aftermath, int leader, bool misses_game,
			  struct phrase *error)
{
	struct leader_fate *fate = &aftermath->losses.leaders[leader];

	if (!fate->cause) {
		*error = phrase_format("%s was not wounded or routed, so he misses no game",
				       aftermath_label(aftermath, fate->piece).text);
		return false;
	}
	fate->misses_game = misses_game;
	return true;
}

bool aftermath_set_orders(struct leader_orders *orders, int given, struct phrase *error)
{
	if (given < 1 || given > LEADER_MAX_ORDERS) {
		*error = phrase_format("a leader has from 1 to %d orders", LEADER_MAX_ORDERS);
		return false;
	}
	orders->given = given;
	return true;
}

bool aftermath_set_bonus(struct aftermath *aftermath, const struct field *bonus, int value,
			 struct phrase *error)
{
	if (value < bonus->least || value > bonus->most) {
		*error = phrase_format("the %s runs from %d to %d", field_label(bonus).text,
				       bonus->least, bonus->most);
		return false;
	}
	field_put(bonus, piece_at(&aftermath->as_listed, aftermath->losses.force)->data, value);
	return true;
}

static bool name_is_free(const struct aftermath *aftermath, const struct gap *gap, const char *name,
			 struct phrase *error)
{
	const struct losses *losses = &aftermath->losses;
	const struct piece *piece = piece_at(&aftermath->as_listed, gap->piece);
	const struct piece *namesake =
		piece_namesake(&aftermath->as_listed, piece->kind, piece->parent, name);
	bool is_taken = namesake && namesake != piece;
	const char *problem = text_name_problem(name);

	FOR_EACH (other, losses->gaps, losses->gap_count)
		is_taken |= other != gap && text_same_name(other->name, name) &&
			    piece_at(&aftermath->as_listed, other->piece)->parent == piece->parent;
	if (!problem && is_taken)
		problem = "is taken";
	if (problem)
		*error = phrase_format("the name '%s' %s; choose another",
				       phrase_excerpt(name).text, problem);
	return !problem;
}

bool aftermath_fill(struct aftermath *aftermath, int index, enum filling filling, int from,
		    const char *name, struct phrase *error)
{
	struct gap *gap = &aftermath->losses.gaps[index];
	const struct piece *piece = piece_at(&aftermath->as_listed, gap->piece);
	struct phrase new_name = phrase_format("%s", filling == GAP_LEFT ? piece->name : name);

	if (filling == GAP_PROMOTED && !piece_is(&aftermath->as_listed, piece, TRAIT_LEADER)) {
		*error = phrase_format("a man can be promoted only to a leader's place");
		return false;
	}
	if (!name_is_free(aftermath, gap, new_name.text, error))
		return false;
	struct team_span copy = copy_teams(&aftermath->losses);

	if (gap->filling == GAP_PROMOTED)
		copy.first[gap->from].promoted--;
	if (filling == GAP_PROMOTED)
		copy.first[from].promoted++;
	if (!keep(aftermath, copy, error))
		return false;
	gap->filling = filling;
	gap->from = from;
	if (filling == GAP_LEFT)
		gap->orders.given = gap->orders.usual;
	text_copy(gap->name, sizeof(gap->name), new_name.text);
	return true;
}
