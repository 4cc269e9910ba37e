/* Who is under a bombardment. Judging the forces keeps those teams Pinned. */
#pragma once

#include "adjutant/command.h"

extern const struct command coc_bombardment_commands[];
extern const struct command coc_under_answers[];

bool coc_has_bombardment(const struct game *game);
/* "Bren, Rifles", or "" if nobody is under it. */
struct phrase coc_names_under(const struct game *game, const struct piece *bombardment);
/* ": 4 dice at each of Bren, Rifles (1st ed.)", or "" if nobody is under it. */
struct phrase coc_bombardment_targets(const struct game *game, const struct piece *bombardment);

/* Lists those whom a side's shells may fall on, its enemy first. A side of 0 is the active one. */
void coc_list_targets(const struct game *game, int firing_side, unsigned traits,
		      struct choices *choices);
