#include "force_rating.h"

#include "records.h"

bool coc_force_rating_is_known(const struct game *game, int force)
{
	return coc_force(game, force)->force_rating != 0;
}

int coc_force_rating(const struct game *game, int force)
{
	int held = coc_force(game, force)->force_rating;

	return held ? held - FORCE_RATING_BIAS : 0;
}
