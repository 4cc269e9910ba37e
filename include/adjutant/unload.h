/* The loader in reverse: a set-up's records as trees that would load as those records again. */
#pragma once

#include "adjutant/document.h"
#include "adjutant/ruleset.h"

/* Adds the fields with this use, leaving out those that a file need not give. */
void unload_fields(struct node *map, const struct game *game, const struct field *fields,
		   unsigned use, const void *record);

/* Adds a support's cost or a force's rating, if it has one. */
void unload_price(struct node *map, const struct game *game, const struct piece *piece);

/* Adds, under `key`, the pieces directly under `parent` that belong in such a list, if any do. */
void unload_pieces(struct node *map, const char *key, const struct game *game, int parent,
		   enum listing listing);

/* Adds a setting, or a row to its table. */
void unload_rule(struct node *file, const struct rule *rule);

/* What has been looked up in a game, over what it took from the players' book and could correct. It
 * is as house rules give it, but with no `base`. */
struct node *unload_looked_up(const struct game *game);

/* The name of the built-in rules that these began as. */
const char *unload_edition(const struct rulebook *book);

/* Adds the rows for a force's weapons that are not built in, so that its list loads under any
 * rules. */
void unload_army_rows(struct node *list, const struct game *as_listed, int force);

/*
 * The scenario that a set-up was made from, with its rules and terrain written in place. Its sides
 * and platoons have their names and settings, but no armies or supports. If its mission is rolled
 * for, `mission` is the one to play in its place, or NULL to roll again. The caller frees it.
 */
struct node *unload_scenario(const struct setup *setup, const struct mission *mission);

/* Adds a scenario's `mission`, and its own objectives, conditions and `next`, in the same way. */
void unload_mission(struct node *scenario, const struct setup *setup,
		    const struct mission *mission);
