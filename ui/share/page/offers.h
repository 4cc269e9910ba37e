/*
 * Offers: what the page makes buttons of. Each has a `label`, and one of these:
 *
 *   line    a whole command, for POST /run
 *   action  the name of one of the game's actions, for POST /act with the offer's `piece`
 *   form    a command's usage, and the slots `given` so far, for POST /form. With `within`, the
 *           command is for one of that unit's teams
 */
#pragma once

#include "adjutant/draft.h"
#include "adjutant/seat.h"

/* A seat with another piece selected. It shares the seat's game, and is not freed. */
struct seat seat_selecting(const struct seat *seat, int piece);

/* A request that names no piece selects the player's side or platoon. That stands for no piece in
 * particular, so it is given to a command only if the command would offer it. */
bool offer_insists(const struct seat *seat);
/* Whether the command would act on the selected piece, or on one of its teams. */
bool offer_fits(const struct seat *seat, const struct command *command);

/* Adds a draft as a `form`, to an object. `within` may be NULL. */
void offer_form(const struct draft *draft, const struct piece *within, struct buffer *json);

/* Each of these adds one offer to a list. */
void offer_line(const char *label, const char *line, struct buffer *json);
/* It is for the selected piece. */
void offer_action(const struct seat *seat, const struct action *action, struct buffer *json);
/* The offer is a form. With `skips_form`, a draft that needs nothing more is offered as a whole
 * command instead. It frees the draft. */
void offer_draft(struct draft *draft, bool skips_form, struct buffer *json);
/* The same for a command that is begun with the selected piece. */
void offer_command(const struct seat *seat, const struct command *command, bool skips_form,
		   struct buffer *json);
