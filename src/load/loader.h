/* Building a set-up from sources, guided by the ruleset's tables and nothing else. */
#ifndef LOAD_LOADER_H
#define LOAD_LOADER_H

#include "adjutant/piece.h"
#include "adjutant/ruleset.h"
#include "source.h"

/* One state being filled: the opening position, or the supports. */
struct loader {
	struct game game;
	struct outcome outcome;
	bool alone; /* an army or terrain set checked by itself, whose sides are stand-ins */
	bool full;  /* a piece has been refused for want of room */
	/* Where each piece was written, by its ref, while that source is open; else NULL. */
	const struct node *written[STATE_MAX_PIECES + 1];
};

/* fields.c */

void loader_begin(struct loader *loader, const struct setup *setup, struct state *state);
void loader_end(struct loader *loader);

/* Reports why the game has just refused something, and clears the refusal. */
void loader_report_refusal(struct loader *loader, const struct source *source, struct position at);

/* Adds the names of the fields that have this use. */
void fields_list(const struct field *fields, unsigned use, struct words *keys);

/* A map of a file, with what to call it in messages and the keys that it may have. */
struct form {
	const struct source *source;
	const struct node *map;
	struct phrase what;
	struct words keys;
};

const struct node *form_require(const struct form *form, const char *key);
void form_read_fields(const struct form *form, struct loader *loader, const struct field *fields,
		      unsigned use, void *record);

/* names.c */

/*
 * Adds the piece that a name or a map describes, with `number` after its name unless that is 0. A
 * name that is unfit is reported and a stand-in used, so that the rest can still be checked.
 */
struct piece *loader_add_piece(struct loader *loader, const struct source *source,
			       const struct node *written, int kind, int parent, int number);

/* pieces.c */

/* Reads a list, which may be NULL, of pieces that go under `parent`. */
void pieces_read(struct loader *loader, const struct source *source, const struct node *list,
		 enum listing listing, int parent);

/* Whether any of the game's kinds may stand in such a list. */
bool pieces_can_be_listed(const struct ruleset *ruleset, enum listing listing);

/* Lets its kind fill in defaults, and reports a fault. */
void pieces_finish(struct loader *loader, const struct source *source, struct piece *piece);

/* leaders.c */

/* The troops that stand for a unit: a group's first team, or else the unit itself. */
struct piece *leader_default_troops(const struct game *game, struct piece *unit);

/* Puts a leader with the troops that `with` names among those under `within`. */
void leader_attach(struct loader *loader, const struct source *source, struct piece *leader,
		   const struct node *with, int within);

/* army.c */

void army_read(struct loader *loader, const struct source *source, int side);
void terrain_read(struct loader *loader, const struct source *source);

/* rules.c */

/* The game that a value names, or NULL after reporting it. */
const struct ruleset *rules_game_named(const struct source *source, const struct node *value);

/* A set-up with the built-in rules of a rules file's `base`, and that file over them; or NULL. */
struct setup *rules_setup_from(const struct source *source);

/* A set-up with the built-in rules alone. */
struct setup *rules_setup_for(const struct ruleset *ruleset, struct problems *problems);

/* The settings that a scenario may give among its own keys. */
void rules_list_settings(const struct ruleset *ruleset, struct words *keys);
void rules_read_settings(struct rulebook *book, const struct source *source);

/* scenario.c */

/* NULL if its rules could not be found; otherwise as much as could be read, errors or not. */
struct setup *scenario_read(const struct source *source);

#endif
