/* Picking supports in secret, and saying that one is ready. */
#pragma once

#include "adjutant/picks.h"
#include "records.h"

extern const struct command coc_picking_commands[];

/* Whether the viewer may end the step of the picks now. If not, refuses the command. */
bool coc_may_end_picking(struct game *game);
/* Whether both sides have said that they are ready. */
bool coc_all_have_picked(const struct game *game);

/* The question of a cost; see the hook `ask_in_secret`. */
struct costing {
	int support;
};

extern const struct field coc_costing_fields[];
extern const struct command coc_cost_answers[];
void coc_ask_for_costs(struct game *game);
