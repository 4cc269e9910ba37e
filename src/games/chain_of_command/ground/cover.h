/* The cover that troops count, and why. */
#pragma once

#include "../rules/records.h"

struct shelter {
	enum cover cover;     /* never COVER_UNSTATED */
	struct phrase reason; /* "Hedge, Tactical"; "" in the open */
};

/* What its terrain or its entrenchment gives. */
struct shelter coc_terrain_cover(const struct game *game, const struct piece *troops);
/* That, bettered by Tactical or by being Pinned. */
struct shelter coc_cover(const struct game *game, const struct piece *troops);
/* The same, with `level` in place of what its terrain gives. */
struct shelter coc_cover_given(const struct game *game, const struct piece *troops,
			       enum cover level);
