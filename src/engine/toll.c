#include "adjutant/toll.h"

#include <stdlib.h>

#include "adjutant/memory.h"

struct team_losses *toll_add_team(struct toll *toll, const struct piece *team)
{
	toll->teams = memory_grow(toll->teams, &toll->team_capacity, toll->team_count,
				  sizeof(*toll->teams));
	toll->teams[toll->team_count] = (struct team_losses){team->ref};
	return &toll->teams[toll->team_count++];
}

void toll_add_gap(struct toll *toll, const struct piece *piece, const char *cause)
{
	toll->gaps =
		memory_grow(toll->gaps, &toll->gap_capacity, toll->gap_count, sizeof(*toll->gaps));
	struct gap *gap = &toll->gaps[toll->gap_count++];

	*gap = (struct gap){piece->ref, cause};
	text_copy(gap->name, sizeof(gap->name), piece->name);
}

int toll_total(const struct toll *toll, enum fate fate)
{
	int total = 0;

	for (int i = 0; i < toll->team_count; i++)
		total += toll->teams[i].men[fate];
	return total;
}

void toll_copy(struct toll *to, const struct toll *from)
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
}

void toll_free(struct toll *toll)
{
	free(toll->teams);
	free(toll->gaps);
	*toll = (struct toll){0};
}
