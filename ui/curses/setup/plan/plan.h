/*
 * A game being set up: a scenario's tree with its armies, terrain and rules written in place. The
 * loader judges each edit and one that it refuses is taken back, so a plan can always be begun.
 */
#ifndef UI_PLAN_H
#define UI_PLAN_H

#include "outline.h"

/* Between these two are the armies, by side. The scenario's entries are itself and its sides. */
enum { PART_SCENARIO = 0, PART_TERRAIN = SECOND_SIDE + 1, PART_COUNT };

struct plan_step {
	struct node *tree;
	struct phrase what; /* the edit that led to it */
};

struct plan {
	struct node *tree; /* change it, and then call plan_commit */
	/* These are made afresh by each commit and undo, so keep an entry's index, not its address.
	 */
	struct setup *setup; /* with all the terrain, ticked or not */
	struct game game;
	const struct ruleset *ruleset;
	struct outline parts[PART_COUNT];
	struct plan_step *steps;
	int step_count;
	int step_capacity;
	struct phrase message; /* what was last done, or why it could not be */
	bool refused;
};

/* Each returns NULL if there are errors. */
struct plan *plan_from_scenario(const char *source, struct problems *problems);
struct plan *plan_from_armies(const struct ruleset *ruleset, const char *first, const char *second,
			      struct problems *problems);
void plan_free(struct plan *plan);

/* Keeps the changes made to the tree, saying what they were; or takes them back, saying why. */
bool plan_commit(struct plan *plan, const char *format, ...) PRINTF_LIKE(2);

/* Sets the message, for an edit that has not touched the tree. Returns false. */
bool plan_refuse(struct plan *plan, const char *format, ...) PRINTF_LIKE(2);
void plan_say(struct plan *plan, const char *format, ...) PRINTF_LIKE(2);
bool plan_is_edited(const struct plan *plan);
void plan_undo(struct plan *plan);

/* The game to play, which has only the terrain that is ticked. */
struct setup *plan_load(const struct plan *plan, struct problems *problems);

struct node *plan_side(const struct plan *plan, int side);

/* The army of a side, or the terrain set. */
struct node *plan_file(const struct plan *plan, int part);

/* Replaces an army, the terrain or the house rules with a file's. NULL is no house rules. */
bool plan_use_army(struct plan *plan, int side, const char *source);
bool plan_use_terrain(struct plan *plan, const char *source);
bool plan_use_rules(struct plan *plan, const char *source, const char *title);

/* The name of the house rules in force, or "". */
const char *plan_rules_title(const struct plan *plan);

/* Changes the tree, with all that refers to the side by name, but does not commit it. */
void plan_name_side(struct plan *plan, int side, const char *name);

bool feature_is_ticked(const struct node *feature);
void feature_tick(struct node *feature, bool ticked);

/* Takes the features that are not ticked out of a copy of the terrain set. */
void terrain_keep_ticked(struct node *set);

/* Saves an army or the ticked terrain in the data folder, under a name that no file has. */
bool plan_save(struct plan *plan, int part, const char *title);

/* For sources.c: takes over a tree. */
struct plan *plan_new(struct node *tree, struct problems *problems);

/* Keys of the plan's own, which the loader never sees. */
#define PLAN_RULES_TITLE "rules_title"
#define PLAN_UNTICKED "unticked"

#endif
