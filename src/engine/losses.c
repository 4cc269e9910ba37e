#include "adjutant/losses.h"

#include <stdlib.h>

#include "adjutant/memory.h"

struct team_losses *losses_add_team(struct losses *losses, const struct piece *team)
{
	losses->teams = memory_grow(losses->teams, &losses->team_capacity, losses->team_count,
				    sizeof(*losses->teams));
	losses->teams[losses->team_count] = (struct team_losses){team->ref};
	return &losses->teams[losses->team_count++];
}

struct gap *losses_add_gap(struct losses *losses, const struct piece *piece, const char *cause)
{
	losses->gaps = memory_grow(losses->gaps, &losses->gap_capacity, losses->gap_count,
				   sizeof(*losses->gaps));
	struct gap *gap = &losses->gaps[losses->gap_count++];

	*gap = (struct gap){piece->ref, cause};
	text_copy(gap->name, sizeof(gap->name), piece->name);
	return gap;
}

void losses_add_leader(struct losses *losses, struct leader_fate leader)
{
	losses->leaders = memory_grow(losses->leaders, &losses->leader_capacity,
				      losses->leader_count, sizeof(*losses->leaders));
	losses->leaders[losses->leader_count++] = leader;
}

int losses_total(const struct losses *losses, enum fate fate)
{
	int total = 0;

	for (int i = 0; i < losses->team_count; i++)
		total += losses->teams[i].men[fate];
	return total;
}

void losses_copy(struct losses *to, const struct losses *from)
{
	*to = *from;
	to->team_capacity = from->team_count;
	to->teams = memory_new((size_t)from->team_count * sizeof(*to->teams));
	for (int i = 0; i < from->team_count; i++)
		to->teams[i] = from->teams[i];
	to->gap_capacity = from->gap_count;
	to->gaps = memory_new((size_t)from->gap_count * sizeof(*to->gaps));
	for (int i = 0; i < from->gap_count; i++)
		to->gaps[i] = from->gaps[i];
	to->leaders = NULL;
	to->leader_count = to->leader_capacity = 0;
	for (int i = 0; i < from->leader_count; i++)
		losses_add_leader(to, from->leaders[i]);
}

void losses_free(struct losses *losses)
{
	free(losses->teams);
	free(losses->gaps);
	free(losses->leaders);
	*losses = (struct losses){0};
}
