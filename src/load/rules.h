/* Reading rules files: a game's built-in one, and house rules that override it. */
#pragma once

#include "adjutant/ruleset.h"
#include "source.h"

/* The game that a value names, itself or by a variant; or NULL after reporting it. */
const struct ruleset *rules_game_named(const struct source *source, const struct node *value);

/* A set-up with the built-in rules of the file's `base`, then any book, then the file; or NULL. */
struct setup *rules_setup_from(const struct source *source);

/* Puts the source's book for this edition, if it has one, over the built-in rules. `house` is the
 * tree that will be read after it, or NULL. */
void rules_read_book(struct rulebook *rules, const struct source *scenario,
		     const struct node *house);

/* A set-up with the built-in rules of this name, which may be a variant; or NULL, reporting
 * nothing. */
struct setup *rules_setup_named(const char *name, struct problems *problems);
/* A set-up with a game's own built-in rules. */
struct setup *rules_setup_for(const struct ruleset *ruleset, struct problems *problems);

/* Reads the rules, other than tables, that a scenario gives among its own keys. */
void rules_read_settings(struct rulebook *book, const struct source *source);

/*
 * Reads the rows that an army gives for weapons of its own, and allows their keys. A weapon that
 * the rules already have keeps the rules' figures.
 */
void rules_read_army_rows(struct rulebook *book, struct mapping *army);
