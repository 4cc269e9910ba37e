/*
 * A game being set up: a scenario's tree, with its armies, terrain and rules copied into it. The
 * loader checks each edit, and one that it refuses is reverted, so a plan can always be played.
 */
#pragma once

#include "outline.h"

/*
 * The parts of a plan. The entries of PART_SCENARIO are the scenario itself, its two sides and then
 * any platoons, each at the index of its piece's ref. A force's army is the part with that number
 * too. Adding or removing a platoon renumbers the platoons.
 */
enum { PART_SCENARIO = 0, PART_TERRAIN = SECOND_SIDE + 2 * SIDE_MAX_PLATOONS + 1, PART_COUNT };

struct plan_step {
	struct node_patch undo;
	char *what;	/* the message that the edit gave */
	bool renumbers; /* it added or removed a platoon */
};

struct plan {
	struct node *tree; /* change it, and then call plan_commit */
	/* Each commit and undo rebuilds these, so keep an entry's index, not its address. */
	struct setup *setup; /* with all the terrain, ticked or not */
	struct game game;
	const struct ruleset *ruleset;
	struct outline parts[PART_COUNT];
	struct node *committed; /* the tree as it was last loaded */
	struct plan_step *steps;
	int step_count;
	int step_capacity;
	struct phrase message; /* what was last done, or why it could not be */
	bool refused;
};

/* Takes over the tree. NULL if it has errors. */
struct plan *plan_new(struct node *tree, struct problems *problems);
void plan_free(struct plan *plan);

/* Keeps the changes made to the tree, with this message; or reverts them, and says why. */
bool plan_commit(struct plan *plan, const char *format, ...) PRINTF_LIKE(2);

/* Sets the message to a refusal, for an edit that has not touched the tree. Returns false. */
bool plan_refuse(struct plan *plan, const char *format, ...) PRINTF_LIKE(2);
void plan_say(struct plan *plan, const char *format, ...) PRINTF_LIKE(2);
bool plan_is_edited(const struct plan *plan);
void plan_undo(struct plan *plan);
bool plan_undo_renumbers(const struct plan *plan);

/* Makes the last edit part of the next commit, so that one undo takes back both. */
void plan_reopen_edit(struct plan *plan);

/* The game to play, which has only the terrain that is ticked. It adds errors, but no warnings. */
struct setup *plan_load(const struct plan *plan, struct problems *problems);

/* A game with every piece of the armies, even those of a campaign that are unfit to take part. */
struct game plan_as_listed(const struct plan *plan);

/* The game that an entry's piece is in. Supports are kept in one of their own. */
struct game plan_game_of(const struct plan *plan, int part, const struct outline_entry *entry);

/* The entry of a side or a platoon, whose node has its settings, and a force's army and supports.
 */
const struct outline_entry *plan_owner(const struct plan *plan, int ref);

/* That node, in any tree that loads as this game. */
struct node *plan_owner_node(const struct node *tree, const struct game *game, int ref);

/* The army of a force, or the terrain set. */
struct node *plan_file(const struct plan *plan, int part);

/* What a game's own built-in rules are called on the screen. */
#define STANDARD_RULES "Standard rules"

/* The name of the rules in force, saying so if they have changes that are not saved. */
struct phrase plan_rules_title(const struct plan *plan);
bool plan_has_house_rules(const struct plan *plan);

/* A plan notes its rules' "title", their "source", and whether they are "unsaved"; each may be "".
 */
const char *plan_rules_note(const struct plan *plan, const char *key);
void plan_note_rules(struct node *tree, const char *title, const char *source);

bool feature_is_ticked(const struct node *feature);
void feature_tick(struct node *feature, bool ticked);
int plan_count_ticked(const struct plan *plan);

/* Removes the features that are not ticked. Give it a copy of the plan's terrain set. */
void terrain_keep_ticked(struct node *set);

/* Saves an army or the ticked terrain in the data folder, under a name that no file has. */
bool plan_save(struct plan *plan, int part, const char *title);

/*
 * Saves the house rules in the data folder. They replace the file that they came from only if it
 * has this title and is just as it was saved, so that nothing written by hand is lost.
 */
bool plan_save_rules(struct plan *plan, const char *title);

/* Keys that a plan adds to its tree. They are removed before the loader sees it. */
#define PLAN_RULES "rules_notes"
#define PLAN_UNTICKED "unticked"
