/* A barrage, from the observer's call to each Phase's shelling. */
#pragma once

#include "../rules/records.h"

/* The question is one on a result table, and says which as the others do. */
struct mortar_aim {
	char table[WORD_SIZE - 4];
};

extern const struct command barrage_commands[];
extern const struct command barrage_shelling_commands[];
extern const struct field barrage_aim_fields[];
extern const struct command barrage_aim_answers[];
extern const struct command barrage_stray_answers[];
extern const struct command barrage_shelling_answers[];

struct dice barrage_aim_dice(const struct game *game, const struct question *question);
void barrage_show_aim(const struct game *game, const struct question *question, struct view *view);
void barrage_show_shelling(const struct game *game, const struct question *question,
			   struct view *view);

/* An observer, or a team whose name says that it is one, which an overrule will make it. */
bool barrage_may_observe(const struct game *game, const struct piece *piece);
/* Takes off a bombardment once the losses of its last round are in. Returns whether it did. */
bool barrage_lift(struct game *game);
/* Whether it is a bombardment that the active side has yet to continue in this Phase. */
bool barrage_is_due(const struct game *game, const struct piece *piece);
/* The first that is due, or NULL. */
const struct piece *barrage_next_due(const struct game *game);
