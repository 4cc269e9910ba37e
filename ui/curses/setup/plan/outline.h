/* An army or a terrain set as a list of its pieces, each of which can be edited by itself. */
#pragma once

#include "adjutant/document.h"
#include "adjutant/ruleset.h"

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

/* A zeroed outline is empty. It points into a tree, so must be made again when that changes. */
struct outline {
	struct outline_entry *entries;
	int count;
	int capacity;
};

/* The key under which an army or a unit lists such pieces. */
const char *outline_key(enum listing listing);

/* Expands bare names and `count:`, so that each piece of an army or terrain set has its own map. */
void outline_spell_out(struct node *file);

/* The reverse, so that a saved file reads as a person would have written it. */
void outline_abridge(struct node *file);

void outline_add(struct outline *outline, struct outline_entry entry);

/* Adds the army itself, then its leaders, units and supports. Call outline_spell_out first. */
void outline_army(struct outline *outline, const struct ruleset *ruleset, struct node *army);
void outline_terrain(struct outline *outline, const struct ruleset *ruleset, struct node *set);
void outline_free(struct outline *outline);

const char *entry_name(const struct outline_entry *entry);

/* The unit that the entry is part of, or else the entry itself. */
const struct outline_entry *entry_top(const struct outline *outline,
				      const struct outline_entry *entry);

/* The number that + and - change, or NULL. */
const struct field *entry_main_number(const struct ruleset *ruleset,
				      const struct outline_entry *entry);

/* "Section" for "Section 2"; a name that ends in no number is its own stem. */
struct phrase name_stem(const char *name);

/* The text without the spaces and line ends around it, which the loader ignores too. */
struct phrase phrase_trimmed(const char *text);
