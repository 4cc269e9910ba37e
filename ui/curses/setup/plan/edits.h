/* Adding, copying, renaming and deleting a plan's pieces. Each edit commits, or says why not. */
#pragma once

#include "plan.h"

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
bool edit_rename(struct plan *plan, int part, int index, const char *name);
bool edit_kind(struct plan *plan, int part, int index, int kind);

/* What a leader's `with` must say for him to be with these troops; "" if he cannot be. */
struct phrase edits_with_phrase(const struct plan *plan, int part,
				const struct outline_entry *leader,
				const struct outline_entry *troops);

/* The kind's name with spaces for hyphens: "whole section". */
struct phrase kind_phrase(const struct kind *kind);
