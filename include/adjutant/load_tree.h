/* What the loader knows of a file's tree, for a front end that edits one before loading it. */
#pragma once

#include "adjutant/document.h"
#include "adjutant/load.h"

enum { SIDE_KIND = 1 };

/* adjutant-files(5) states these. */
enum { PIECE_MAX_COPIES = 99, VALUE_MAX_BYTES = 500 };

/*
 * As load_scenario, with the players' book between the built-in rules and the scenario's own.
 * `books` has house rules under the name of each edition, or else a text that says what is wrong
 * with them. A book that cannot be used is a warning, and the game is loaded without it.
 */
struct setup *load_scenario_with_books(const char *source, const struct node *books,
				       struct problems *problems);
/* The same from memory, except that a book which does not fit the scenario is an error. */
struct setup *load_text_with_books(const char *file, const struct buffer *text,
				   const struct node *books, struct problems *problems);

/* The tree of a path, or else of a built-in name, for the caller to free; or NULL. */
struct node *load_tree(const char *source, struct problems *problems);

/* The same for a scenario's army, terrain or rules, whether `value` names a file or contains it. */
struct node *load_tree_part(const char *scenario, const struct node *value, enum file_type type,
			    struct problems *problems);

/*
 * What to put after a scenario's `mission:` so that it loads from any folder: the name of a
 * built-in mission, or else the mission itself. `value` is what it has there now. NULL after
 * errors.
 */
struct node *load_mission_part(const char *scenario, const struct node *value,
			       struct problems *problems);
/* Puts full paths in the `next` of a scenario or a mission that has loaded from this file. */
void load_anchor_next(const char *file, struct node *tree);

/* If an army's `supports` names a built-in army, puts a copy of that army's in place of the name.
 */
void load_copy_shared_supports(struct node *army);

struct campaign_record;

/* Fills an empty record from an army's tree, passing over any mistakes. The caller frees it. */
void load_campaign_record(const struct node *army, struct campaign_record *record);

/* A set-up with only the rules of a built-in name, or of a house-rules tree; or NULL. */
struct setup *load_rules_tree(const struct node *rules, struct problems *problems);
/* The same, with messages that name this file. */
struct setup *load_rules_file(const char *file, const struct node *rules,
			      struct problems *problems);

/* The kind that an item of such a list describes, or 0 if that list cannot hold it. */
int load_piece_kind(const struct ruleset *ruleset, const struct node *item, enum listing listing);

/* Whether a piece of this kind may have the key, when it is in such a list. */
bool load_piece_takes(const struct ruleset *ruleset, int kind, enum listing listing,
		      const char *key);

/* A support is read apart from the table, so of other pieces it can name only a side. Nor does it
 * carry anything from an earlier game. */
bool load_field_suits_support(const struct field *field);

/* The kind of a platoon, or 0 if the game has none. */
int load_platoon_kind(const struct ruleset *ruleset);

/* The warning if a piece has this mistake; "" if not, or if its item shows that it was meant. */
struct phrase load_find_mistake(const struct likely_mistake *mistake, const struct game *game,
				const struct piece *piece, const struct node *item);

/* The word that a file puts after `kind:` for this kind. */
const char *load_kind_word(const struct kind *kind);

/* The lowest value that a file may give for a number field. */
int load_field_least(const struct field *field);

/* The first of an item's values that is for a FIELD_CARRIED, or NULL. */
const struct node *load_carried_key(const struct field *fields, const struct node *item);

/* Reads a number as the loader does. The error calls it `what`. */
bool load_number(const char *what, const char *text, int least, int most, int *number,
		 struct phrase *error);
