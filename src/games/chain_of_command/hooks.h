/* What the rules add to the commands that every game shares: marking, entering, correcting. */
#pragma once

#include "adjutant/game.h"
#include "adjutant/losses.h"

bool coc_begin(struct game *game);
bool coc_marking(struct game *game, struct piece *piece, int marker, bool on);
bool coc_entering(struct game *game, struct piece *troops, struct piece *place);
bool coc_removing(struct game *game, struct piece *piece);
bool coc_added(struct game *game, struct piece *piece);
bool coc_corrected(struct game *game, struct piece *piece, const void *member);
void coc_settle(struct game *game);
const char *coc_check(const struct game *game);
void coc_json(const struct game *game, struct buffer *json);

/* How losses are counted, and carried from one game of a campaign to the next. */
extern const struct aftermath_rules coc_aftermath;
