/*
 * The page's ways to change the game. Each reply has what was `said`, or the `refusal` and its
 * `overrules`; and `offers` of what the player may want next.
 */
#pragma once

#include "../call.h"

/* Runs the body as a player's command. If the query has `overrule`, that is the label of one of the
 * ways that its refusal offered, and it is taken. */
void acts_run(const struct call *call);
/*
 * Takes the action that the body names, on the query's `piece`. If it needs more to be said,
 * nothing changes, and the reply's `choices` are the commands that it may mean.
 */
void acts_take(const struct call *call);
/* Corrects the number that the query's `piece` and `field` name, by the amount in the body. */
void acts_adjust(const struct call *call);
/* Takes back what the seat's Undo button names. */
void acts_undo(const struct call *call);
