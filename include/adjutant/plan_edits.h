/*
 * Changing a plan's pieces, platoons, supports and settings. Each change can be undone. One that is
 * refused changes nothing, and the plan's message says why.
 */
#pragma once

#include "adjutant/plan.h"

enum { MOST_ADDITIONS = 48 };

/* A kind of piece, and where it would go. */
struct addition {
	int kind;
	enum listing listing;
	int unit; /* the entry that it goes under, or -1 */
};

/* Lists what can be added, starting with the places nearest to an entry. Returns how many. */
int edits_list_additions(const struct plan *plan, int part, int index,
			 struct addition additions[MOST_ADDITIONS]);

/* These two return the new entry's index, or -1. */
int edit_add(struct plan *plan, int part, struct addition addition);
int edit_copy(struct plan *plan, int part, int index);

bool edit_delete(struct plan *plan, int part, int index);

/* These put a feature on the table or take it off; and the same for all the terrain at once. */
bool edit_toggle_feature(struct plan *plan, int index);
bool edit_toggle_all_features(struct plan *plan);

/* The kind's name with spaces for hyphens: "whole section". */
struct phrase kind_phrase(const struct kind *kind);

/*
 * Adds a platoon to a force's side, after any others, with a copy of that force's list. A side's
 * single army becomes its first platoon.
 */
bool platoon_add(struct plan *plan, int force);

/* If that leaves one platoon, the side takes over its army, supports and settings. */
bool platoon_remove(struct plan *plan, int platoon);

/* What the supports that a force has picked from its army's list come to. */
struct bill {
	int count;
	int cost;
	int unpriced; /* how many of them have no known cost */
	bool has_budget;
	int budget;
};

int supports_count_picked(const struct plan *plan, int force, const struct outline_entry *support);
struct bill supports_bill(const struct plan *plan, int force);

/* The field that holds a force's budget, or NULL if the game has none. */
const struct field *supports_budget_field(const struct plan *plan, int force);

/* How far the known costs are over the budget; 0 if they are not, or if there is none. */
int bill_excess(struct bill bill);

/* Sets how many of a support the force starts with. */
bool supports_pick(struct plan *plan, int force, const struct outline_entry *support, int count);

enum { MOST_SETTINGS = 40 };

/* One thing that the players can change about an entry: its name, its kind, or a field. */
struct setting {
	struct plan *plan;
	int part;
	int index;
	const struct field *field; /* a field of the game's, or one of the loader's keys */
};

/* Keys that every game has, described as fields so that they can be edited in the same way. */
extern const struct field setting_name;
extern const struct field setting_cost;

/* Lists an entry's settings, beginning with its name. Returns how many. */
int settings_list(struct plan *plan, int part, int index, struct setting settings[MOST_SETTINGS]);

const struct outline_entry *setting_entry(const struct setting *setting);
struct phrase setting_label(const struct setting *setting);
struct phrase setting_help(const struct setting *setting);

/* The value as setting_put takes it, and the value as the players read it. */
struct phrase setting_text(const struct setting *setting);
struct phrase setting_phrase(const struct setting *setting);

/* Whether the tree gives the value, rather than leaving it to a default. */
bool setting_is_stated(const struct setting *setting);

/* Whether it is typed, as a name or a number is, rather than chosen. */
bool setting_is_typed(const struct setting *setting);
void setting_choices(const struct setting *setting, struct choices *choices);

/* Sets the value. "" restores the default. */
bool setting_put(const struct setting *setting, const char *text);

/* Moves to the next or previous number or choice. */
bool setting_step(const struct setting *setting, int by);
