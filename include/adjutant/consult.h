/* Rolling on a result table, and doing what the row says. */
#pragma once

#include "adjutant/question.h"

extern const struct question_kind table_question;

/* Asks for the roll, or refuses if any row does not fit the piece. The piece may be NULL. */
bool results_consult(struct game *game, const struct result_table *table,
		     const struct piece *piece);
/* Applies the row for these faces, as one step. */
bool results_apply(struct game *game, const struct result_table *table, struct piece *piece,
		   const struct faces *faces);
/* Why one of the table's rows cannot apply to the piece, or "" if they all can. */
struct phrase results_misfit(const struct game *game, const struct result_table *table,
			     const struct piece *piece);
/* Whether a question of the kind QUESTION_TABLE names a table that it can be answered on. */
bool table_question_is_sound(const struct game *game, const struct question *question);
