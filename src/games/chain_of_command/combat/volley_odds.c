/*
 * The exact odds of a volley. For each number of hits, the teams' shares are fixed and their rolls
 * independent, so the group's fate is the sum of the teams'.
 */
#include "volley_odds.h"

#include <stdlib.h>

#include "../rules/group.h"
#include "adjutant/memory.h"
#include "adjutant/odds.h"

enum {
	/* Steps of arithmetic, which keep the worst case to about a twentieth of a second. */
	WORK_ALLOWED = 50 * 1000 * 1000,
	SIDE_WORK_ALLOWED = WORK_ALLOWED / 10, /* see viewer_is_side */
	CELLS_ALLOWED = 1000 * 1000,
	/* The worst status among the teams left standing, or this if there are none. */
	NOBODY = TEAM_BROKEN + 1,
};

/* The chance of each number of kills and of Shock. Shock stops counting at `most_shock`. */
struct grid {
	int most_kills;
	int most_shock;
	double *chance;
};

/* Some of the teams taken together: a grid for each worst status, and one for NOBODY. */
struct fates {
	struct grid size; /* of each; it has no chances of its own */
	struct grid by_status[NOBODY + 1];
};

struct victim {
	int figures;
	int shock;
	int status;
	double harm[HARM_COUNT]; /* the chance of each, for one hit */
	int shock_a_hit;
	int hits;
	struct grid grid; /* after those hits; it counts fresh Shock alone */
};

struct reckoning {
	struct group group;
	struct targets targets;
	struct victim *victims;
	int spared_shock; /* on the teams of the group that are not fired at */
	int most_shock;	  /* enough to break the group at its present strength */
	long work;
	long work_allowed;
};

static int cells_of(const struct grid *grid)
{
	return (grid->most_kills + 1) * (grid->most_shock + 1);
}

static struct grid grid_new(int most_kills, int most_shock)
{
	struct grid grid = {most_kills, most_shock};

	grid.chance = memory_new((size_t)cells_of(&grid) * sizeof(double));
	return grid;
}

static double *cell(const struct grid *grid, int kills, int shock)
{
	return &grid->chance[smaller_of(kills, grid->most_kills) * (grid->most_shock + 1) +
			     smaller_of(shock, grid->most_shock)];
}

/* Works down from the far corner, so that no chance is moved twice. */
static void take_hit(struct victim *victim)
{
	const struct grid *grid = &victim->grid;

	for (int kills = grid->most_kills; kills >= 0; kills--) {
		for (int shock = grid->most_shock; shock >= 0; shock--) {
			double chance = *cell(grid, kills, shock);

			*cell(grid, kills, shock) = chance * victim->harm[HARM_NONE];
			*cell(grid, kills, shock + victim->shock_a_hit) +=
				chance * victim->harm[HARM_SHOCK];
			*cell(grid, kills + 1, shock) += chance * victim->harm[HARM_KILL];
		}
	}
	victim->hits++;
}

static struct victim victim_of(const struct game *game, const struct piece *team,
			       const struct to_hit *aim)
{
	struct hit_effect effect = volley_effect(game, aim, volley_shelter(game, aim, team).cover);
	struct victim victim = {
		.figures = coc_troops(team)->figures,
		.shock = coc_troops(team)->shock,
		.status = team->status,
		.shock_a_hit = 1 + effect.extra_shock,
	};

	for (int face = 1; face <= 6; face++)
		victim.harm[volley_harm(&effect, face)] += 1.0 / 6;
	return victim;
}

/* Adds each way that the team may survive to one fate of the teams before it. */
static void add_survivals(const struct victim *victim, const struct grid *sum, int kills, int shock,
			  double chance)
{
	const struct grid *own = &victim->grid;

	for (int lost = 0; lost <= own->most_kills && lost < victim->figures; lost++) {
		const double *from = cell(own, lost, 0);
		double *to = cell(sum, kills + lost, 0);

		for (int fresh = 0; fresh <= own->most_shock; fresh++)
			to[smaller_of(shock + victim->shock + fresh, sum->most_shock)] +=
				from[fresh] * chance;
	}
}

static double chance_wiped_out(const struct victim *victim)
{
	const struct grid *own = &victim->grid;
	double chance = 0;

	for (int shock = 0; own->most_kills == victim->figures && shock <= own->most_shock; shock++)
		chance += *cell(own, victim->figures, shock);
	return chance;
}

/* The grid for a status, which is made when it is first needed. */
static const struct grid *grid_for(struct fates *fates, int status)
{
	if (!fates->by_status[status].chance)
		fates->by_status[status] = grid_new(fates->size.most_kills, fates->size.most_shock);
	return &fates->by_status[status];
}

static bool has_time(const struct reckoning *reckoning)
{
	return reckoning->work <= reckoning->work_allowed;
}

/* A team that is wiped out takes its Shock and its status with it. */
static void add_team(struct reckoning *reckoning, const struct victim *victim,
		     const struct grid *before, int status, struct fates *after)
{
	int standing = status == NOBODY ? victim->status : larger_of(status, victim->status);
	const struct grid *with = grid_for(after, standing);
	const struct grid *without = grid_for(after, status);
	double wiped_out = chance_wiped_out(victim);

	for (int kills = 0; kills <= before->most_kills && has_time(reckoning); kills++) {
		for (int shock = 0; shock <= before->most_shock; shock++) {
			double chance = *cell(before, kills, shock);

			if (chance == 0)
				continue;
			add_survivals(victim, with, kills, shock, chance);
			*cell(without, kills + victim->figures, shock) += chance * wiped_out;
			reckoning->work += cells_of(&victim->grid);
		}
	}
	reckoning->work += 2L * cells_of(&after->size);
}

static void fates_free(struct fates *fates)
{
	for (int status = 0; status <= NOBODY; status++)
		free(fates->by_status[status].chance);
}

/* The fate of all the teams fired at, with the hits that they have taken so far. */
static struct fates sum_teams(struct reckoning *reckoning)
{
	struct fates fates = {0};

	*cell(grid_for(&fates, NOBODY), 0, 0) = 1;
	for (int i = 0; i < reckoning->targets.count && has_time(reckoning); i++) {
		const struct victim *victim = &reckoning->victims[i];
		int kills = fates.size.most_kills + smaller_of(victim->figures, victim->hits);
		int shock =
			fates.size.most_shock + victim->shock + victim->hits * victim->shock_a_hit;
		struct fates after = {.size = {kills, smaller_of(shock, reckoning->most_shock)}};

		if (cells_of(&after.size) > CELLS_ALLOWED)
			reckoning->work += WORK_ALLOWED;
		for (int status = 0; status <= NOBODY && has_time(reckoning); status++) {
			if (fates.by_status[status].chance)
				add_team(reckoning, victim, &fates.by_status[status], status,
					 &after);
		}
		fates_free(&fates);
		fates = after;
	}
	return fates;
}

/* Leaders stay with the group while any team of it stands, so only kills lessen its figures. */
static int ending(const struct reckoning *reckoning, int status, int kills, int shock)
{
	if (status == NOBODY)
		return TEAM_WIPED_OUT;
	return larger_of(status, (int)coc_status_for(reckoning->spared_shock + shock,
						     reckoning->group.figures - kills));
}

static void judge(struct reckoning *reckoning, double chance_of_hits, struct volley_odds *odds)
{
	struct fates fates = sum_teams(reckoning);

	for (int status = 0; status <= NOBODY; status++) {
		const struct grid *grid = &fates.by_status[status];

		for (int kills = 0; grid->chance && kills <= grid->most_kills; kills++) {
			for (int shock = 0; shock <= grid->most_shock; shock++) {
				double chance = chance_of_hits * *cell(grid, kills, shock);

				odds->ends[ending(reckoning, status, kills, shock)] += chance;
				odds->kills += chance * kills;
			}
		}
	}
	fates_free(&fates);
}

static void begin(struct reckoning *reckoning, const struct game *game, int hits,
		  const struct to_hit *aim)
{
	const struct targets *targets = &reckoning->targets;

	while (coc_status_for(reckoning->most_shock, reckoning->group.figures) != TEAM_BROKEN)
		reckoning->most_shock++;
	reckoning->spared_shock = reckoning->group.shock;
	reckoning->victims = memory_new((size_t)targets->count * sizeof(struct victim));
	for (int i = 0; i < targets->count; i++) {
		struct victim *victim = &reckoning->victims[i];
		int most_hits = volley_share(targets, i, hits);

		*victim = victim_of(game, targets->teams[i], aim);
		victim->grid = grid_new(
			smaller_of(victim->figures, most_hits),
			smaller_of(reckoning->most_shock, most_hits * victim->shock_a_hit));
		*cell(&victim->grid, 0, 0) = 1;
		reckoning->spared_shock -= victim->shock;
	}
}

static void share_hits(struct reckoning *reckoning, int hits)
{
	for (int i = 0; i < reckoning->targets.count; i++) {
		struct victim *victim = &reckoning->victims[i];

		while (victim->hits < volley_share(&reckoning->targets, i, hits)) {
			take_hit(victim);
			reckoning->work += 3L * cells_of(&victim->grid);
		}
	}
}

/* Adds a die, which makes 0, 1 or 2 hits with these chances. `hits` must have room for them. */
static void add_die(struct odds *hits, const double *chance_of)
{
	hits->count += chance_of[2] > 0 ? 2 : 1;
	for (int count = hits->count - 1; count >= 0; count--) {
		hits->chance[count] *= chance_of[0];
		for (int more = 1; more <= 2 && more <= count; more++)
			hits->chance[count] += hits->chance[count - more] * chance_of[more];
	}
}

static void add_batch(struct odds *hits, const struct batch *batch, int needs)
{
	double chance_of[3] = {0};

	for (int face = 1; face <= 6; face++) {
		int own = face >= needs;
		double further =
			volley_rolls_again(batch, face) ? larger_of(7 - needs, 0) / 6.0 : 0;

		chance_of[own] += (1 - further) / 6;
		chance_of[own + 1] += further / 6;
	}
	for (int i = 0; i < batch->dice; i++)
		add_die(hits, chance_of);
}

/* The chance of each number of hits, with the extra dice and the re-rolls. */
static struct odds odds_of_hits(int dice, const struct to_hit *aim)
{
	int batched = volley_batched_dice(aim);
	struct odds hits = {.count = 1,
			    .chance = memory_new((size_t)(dice + batched + 1) * sizeof(double))};

	hits.chance[0] = 1;
	for (int i = 0; i < VOLLEY_MAX_BATCHES; i++)
		add_batch(&hits, &aim->batches[i], aim->needs);
	add_batch(&hits, &(struct batch){.dice = dice - batched}, aim->needs);
	hits.lowest = aim->hits;
	return hits;
}

bool volley_odds(const struct game *game, struct piece *target, int dice, const struct to_hit *aim,
		 struct volley_odds *odds)
{
	struct odds hits = odds_of_hits(dice, aim);
	int most_hits = hits.lowest + hits.count - 1;
	struct reckoning reckoning = {
		.group = coc_group(game, target),
		.work_allowed = viewer_is_side(game->viewer) ? SIDE_WORK_ALLOWED : WORK_ALLOWED,
	};

	*odds = (struct volley_odds){0};
	volley_targets(game, target, &reckoning.targets);
	begin(&reckoning, game, most_hits, aim);
	for (int count = 0; count <= most_hits && has_time(&reckoning); count++) {
		share_hits(&reckoning, count);
		if (odds_exactly(&hits, count) > 0)
			judge(&reckoning, odds_exactly(&hits, count), odds);
	}
	for (int i = 0; i < reckoning.targets.count; i++)
		free(reckoning.victims[i].grid.chance);
	free(reckoning.victims);
	odds_free(&hits);
	return has_time(&reckoning);
}
