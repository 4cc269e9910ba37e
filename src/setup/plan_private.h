/* What the files of this folder share, to make edits out of. None of it is for a front end. */
#pragma once

#include "adjutant/plan.h"

/* outline.c */

/* Expands bare names and `count:`, so that each piece of an army or terrain set has its own map. */
void outline_spell_out(struct node *file);

/* The reverse, so that a saved file reads as a person would have written it. */
void outline_abridge(struct node *file);

/*
 * Adds the army itself, then its leaders, units and supports. Call outline_spell_out first. An
 * outline points into the tree, so it must be made again when that changes.
 */
void outline_army(struct outline *outline, const struct ruleset *ruleset, struct node *army);
void outline_terrain(struct outline *outline, const struct ruleset *ruleset, struct node *set);
void outline_add(struct outline *outline, struct outline_entry entry);
void outline_free(struct outline *outline);

/* The unit that the entry is part of, or else the entry itself. */
const struct outline_entry *entry_top(const struct outline *outline,
				      const struct outline_entry *entry);

/* "Section" for "Section 2"; a name that ends in no number is its own stem. */
struct phrase name_stem(const char *name);

/* plan.c */

/* Takes over the tree. NULL if it has errors. */
struct plan *plan_new(struct node *tree, struct problems *problems);

/* Keeps the changes made to the tree, with this message; or reverts them, and says why. */
bool plan_commit(struct plan *plan, const char *format, ...) PRINTF_LIKE(2);

/* Loads the tree as it stands. If it has errors, the plan's set-up stays as it was. */
bool plan_reload(struct plan *plan, struct problems *problems);

/* Makes the last edit part of the next commit, so that one undo takes back both. */
void plan_reopen_edit(struct plan *plan);

/* The game that an entry's piece is in. Supports are kept in one of their own. */
struct game plan_game_of(const struct plan *plan, int part, const struct outline_entry *entry);

/* The key of the notes that plan_rules_note reads. It is removed before the loader sees it. */
#define PLAN_RULES "rules_notes"

void plan_note_rules(struct node *tree, const char *title, const char *source);
void feature_tick(struct node *feature, bool ticked);

/* plan_book.c */

/* The key of the players' books, which are in the tree so that undo covers them. */
#define PLAN_BOOKS "players_books"

/* The book of the edition in force, to be changed. It is begun if there is none. */
struct node *plan_open_book(struct plan *plan);

/* Writes any change to the book since the tree was `before`. One that cannot be written still holds
 * for this game, and is tried again with the next. */
void plan_write_book(struct plan *plan, const struct node *before);

/* sources.c and forces.c: these keep references in step with an edit, and do not commit. */

/* Renames a side, and everything that refers to it by name. */
void plan_name_side(struct plan *plan, int side, const char *name);

/* Puts a new name in the keys that name a side or a feature. A name of NULL removes those keys. */
void plan_follow_piece(struct plan *plan, const struct piece *piece, const char *name);

void supports_follow_name(struct plan *plan, int force, const char *old_name, const char *new_name);

/* Takes out of a force's picked supports any that its army no longer lists. */
void supports_drop_unlisted(struct plan *plan, int force);

/* edits.c */

bool edit_rename(struct plan *plan, int part, int index, const char *name);
bool edit_kind(struct plan *plan, int part, int index, int kind);

/* What a leader's `with` must say for him to be with these troops; "" if he cannot be. */
struct phrase edits_with_phrase(const struct plan *plan, int part,
				const struct outline_entry *leader,
				const struct outline_entry *troops);

/* The loader's warning if the entry has this mistake, or else "". */
struct phrase find_mistake(const struct plan *plan, int part, const struct outline_entry *entry,
			   const struct likely_mistake *mistake);

/*
 * Commits an edit to an entry or its members. If the entry states no `kind` and now looks like
 * another kind, it becomes that kind: a team that gains a leader and more men becomes a section.
 */
bool commit_and_infer_kind(struct plan *plan, int part, int index, struct phrase message);
