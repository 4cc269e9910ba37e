/* Finding a piece or a question of one position in another, where it may have a different slot. */
#pragma once

#include "adjutant/game.h"

/* The piece as it is in another position, or NULL. */
const struct piece *piece_counterpart(const struct game *game, const struct piece *piece,
				      const struct game *other_game);

/* 0 unless the questions have the same kind and subject; higher the more alike they are. */
int questions_likeness(const struct game *one_game, const struct question *one,
		       const struct game *other_game, const struct question *other);

/* The question open now that has the old one's kind and subject, or NULL. Of several, it is the
 * one most like the old. */
const struct question *question_counterpart(const struct game *was, const struct game *now,
					    const struct question *old);
/* The old question, naming the same pieces as they are now. */
struct question question_translated(const struct game *was, const struct game *now,
				    const struct question *old);
/* Whether two questions of one position ask for the same roll, with the same result. */
bool questions_ask_the_same(const struct question *one, const struct question *other);
