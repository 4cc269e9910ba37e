/*
 * Offers: what the page makes buttons of. Each has a `label`, and one of these:
 *
 *   line    a whole command, for POST /run
 *   action  the name of one of the game's actions, for POST /act with the offer's `piece`
 *   form    a command's usage, and the slots `given` so far, for POST /form
 */
#pragma once

#include "adjutant/draft.h"
#include "adjutant/seat.h"

/* A seat with another piece selected. It shares the seat's game, and is not freed. */
struct seat seat_selecting(const struct seat *seat, int piece);

/* Adds a draft as a `form`, to an object. */
void offer_form(const struct draft *draft, struct buffer *json);

/* Each of these adds one offer to a list. */
void offer_line(const char *label, const char *line, struct buffer *json);
/* It is for the selected piece. */
void offer_action(const struct seat *seat, const struct action *action, struct buffer *json);
/* The offer is a form. With `skips_form`, a draft that needs nothing more is offered as a whole
 * command instead. It frees the draft. */
void offer_draft(struct draft *draft, bool skips_form, struct buffer *json);
