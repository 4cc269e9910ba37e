/* Telling what the players' book gives from what the scenario gives, for the next game's sake. */
#pragma once

#include "adjutant/document.h"
#include "adjutant/ruleset.h"

/* Before the book is read: notes all that it gives and `house` does not. It loses any markers and
 * reminders that both give. `house` may be NULL. */
void book_entries_share_out(struct rulebook *rules, struct node *book, const struct node *house);
/* The settings that a scenario gives among its own keys are no longer the book's. */
void book_entries_yield(struct rulebook *rules, const struct node *scenario);
