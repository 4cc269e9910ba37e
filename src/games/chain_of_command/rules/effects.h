/* Things on the table that run out or grow: smoke, bombardments, countdowns, and items. */
#pragma once

#include "records.h"

/* The first thing of this kind on the table, or NULL. */
struct piece *coc_effect_of_kind(const struct game *game, enum coc_kind kind);
/* Whether rain limits sight in this Turn. */
bool coc_is_raining(const struct game *game);

extern const struct command coc_effect_commands[];

/* Adds a thing to the table under the first free name like this one. NULL if refused. */
struct piece *coc_place(struct game *game, enum coc_kind kind, const char *name);
/* A bombardment or barrage fires for this Phase. It is erased if that was its last round. */
void coc_fire_round(struct game *game, struct piece *barrage);
void coc_effects_end_phase(struct game *game);
void coc_count_turns_down(struct game *game);
/* "2 Turns to go". */
struct phrase coc_time_left(const struct piece *countdown);
void coc_clear_smoke(struct game *game);
void coc_spend_ammunition(struct game *game);
/* Lifts a Jump-Off Point's block, if neither a fifth column nor a strike still holds it. */
void coc_unblock(struct game *game, struct piece *jop);
/* Frees the troops and Jump-Off Points that a mortar strike has held. */
void coc_end_strike(struct game *game);
