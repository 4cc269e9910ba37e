/*
 * A plan is a game that is being set up: a scenario's YAML tree, with its armies, terrain and rules
 * copied into it. Each edit changes the tree and then loads it. An edit that the loader refuses is
 * reverted, so a plan can always be played.
 *
 * A function that returns false has changed nothing, and the plan's message says why.
 */
#pragma once

#include "adjutant/document.h"
#include "adjutant/ruleset.h"

/* One thing in the tree that can be edited: the scenario, a side, a platoon, an army or a piece. */
struct outline_entry {
	struct node *node;    /* a map */
	struct node *holder;  /* the list that it is in */
	const char *name_key; /* "name", or for a file "army" or "scenario" */
	enum listing listing; /* 0 for a scenario, a side, a platoon or an army */
	int kind;
	int unit; /* the index of the unit, team or side that it is under, or -1 */
	const struct field *fields;
	unsigned use; /* which of `fields` this map may give */
	/* These two are set once the tree has been loaded. */
	const struct piece *piece;
	const void *record;
};

/* A part of the tree as a flat list, in the order in which it is shown. A zeroed one is empty. */
struct outline {
	struct outline_entry *entries;
	int count;
	int capacity;
};

const char *entry_name(const struct outline_entry *entry);

/* The number that + and - change, such as a team's figures; or NULL. */
const struct field *entry_main_number(const struct ruleset *ruleset,
				      const struct outline_entry *entry);

/* The key under which an army or a unit lists such pieces. */
const char *outline_key(enum listing listing);

/*
 * The parts of a plan. The entries of PART_SCENARIO are the scenario itself, its two sides and then
 * any platoons, each at the index of its piece's ref. A force's army is the part with that number
 * too. Adding or removing a platoon renumbers the platoons.
 */
enum { PART_SCENARIO = 0, PART_TERRAIN = SECOND_SIDE + 2 * SIDE_MAX_PLATOONS + 1, PART_COUNT };

/* Writes changes to one of the players' books, as players_book_update does. */
typedef struct phrase book_keeper(const char *edition, struct node *kept,
				  const struct node *wanted);

/* Read its members freely, but change it only through the functions. */
struct plan {
	struct node *tree;
	/* Each edit and undo rebuilds these, so keep an entry's index, not its address. */
	struct setup *setup; /* with all the terrain, ticked or not */
	struct game game;
	const struct ruleset *ruleset;
	struct outline parts[PART_COUNT];
	struct node *committed;	 /* the tree as it was last loaded */
	struct plan_step *steps; /* for undo */
	int step_count;
	int step_capacity;
	struct phrase message; /* what was last done, or why it could not be */
	bool refused;
	book_keeper *keep_book;
	struct node *books_kept; /* the players' books, as far as their files have followed */
};

/* Each of these returns NULL if there are errors. */
struct plan *plan_from_scenario(const char *source, struct problems *problems);
struct plan *plan_from_tree(const struct node *scenario, struct problems *problems);
struct plan *plan_from_armies(const struct ruleset *ruleset, const char *first, const char *second,
			      struct problems *problems);

/*
 * A plan for that scenario, with our sides, platoons and armies in place of its own. It keeps our
 * rules too, unless the scenario has its own. NULL if there are errors.
 */
struct plan *plan_for_next_scenario(const struct plan *ours, const char *scenario,
				    struct problems *problems);
void plan_free(struct plan *plan);

/*
 * Puts the players' books under the plan's rules, unless it has them, and takes over their tree.
 * Each later change to a book, or undo of one, goes straight to `keep`. The message says so if the
 * book cannot be used.
 */
void plan_use_books(struct plan *plan, struct node *books, book_keeper *keep);

/* The book of the edition in force, or NULL if there is none that is sound. */
struct node *plan_book(const struct plan *plan);
/* If that book is there but cannot be used, makes the message say why. */
void plan_warn_of_book(struct plan *plan);

/* These replace an army, the terrain or the rules with a file's. */
bool plan_use_army(struct plan *plan, int force, const char *source);
bool plan_use_terrain(struct plan *plan, const char *source);
bool plan_use_rules(struct plan *plan, const char *source, const char *title);
/* `source` may also be MISSION_ROLLED, or NULL for no mission. */
bool plan_use_mission(struct plan *plan, const char *source);

/* These set the message, and nothing else. A refusal returns false. */
void plan_say(struct plan *plan, const char *format, ...) PRINTF_LIKE(2);
bool plan_refuse(struct plan *plan, const char *format, ...) PRINTF_LIKE(2);

bool plan_is_edited(const struct plan *plan);
void plan_undo(struct plan *plan);

/* Whether the next undo would add or remove a platoon. */
bool plan_undo_renumbers(const struct plan *plan);

/* The game to play, which has only the terrain that is ticked. It adds errors, but no warnings. */
struct setup *plan_load(const struct plan *plan, struct problems *problems);

/*
 * The tree to save for an army, which takes this title, or for the ticked terrain. The caller frees
 * it. NULL is a refusal.
 */
struct node *plan_file_to_save(struct plan *plan, int part, const char *title);

/* The entry of a side or a platoon. Its node has the settings, the army and the picked supports. */
const struct outline_entry *plan_owner(const struct plan *plan, int ref);

/* Finds the node of a side or a platoon in any tree that loads as this game. */
struct node *plan_owner_node(const struct node *tree, const struct game *game, int ref);

/* The army of a force, or the terrain set. */
struct node *plan_file(const struct plan *plan, int part);

/* A side with one army has one force, itself. */
int plan_count_forces(const struct plan *plan, int side);

/* The ref of a side's force, counting from 0; or of its last, if it has too few. */
int plan_force(const struct plan *plan, int side, int index);

/* A feature of the terrain set is ticked if it is on the table. */
bool feature_is_ticked(const struct node *feature);
int plan_count_ticked(const struct plan *plan);

/* What a game's own built-in rules are called on the screen. */
#define STANDARD_RULES "Standard rules"

/* The name of the rules in force, saying so if the players' book adds to them. */
struct phrase plan_rules_title(const struct plan *plan);
bool plan_has_house_rules(const struct plan *plan);

/* The keys are "title" and "source". Each may be "". */
const char *plan_rules_note(const struct plan *plan, const char *key);
