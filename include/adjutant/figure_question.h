/* The question that asks for figures, and the command that brings it up. See figures.h. */
#pragma once

#include "adjutant/question.h"

extern const struct question_kind figure_question;
/* `look-up`, for a game whose rules file lacks figures. */
extern const struct command figure_commands[];

/* Asks for what a command lacked. `line` is run after the answer, and may be "". If it is itself an
 * answer, `asker` is the serial of its question. */
void figure_ask(struct game *game, const struct figure_wanted *wanted, const char *line, int asker);
/* The same with nothing to run afterwards: for a table, or for these ratings of a piece. */
bool figure_ask_alone(struct game *game, const char *key, int piece);
/* How a table stands, in a word or two; or NULL if it is not one that the players give. */
const char *figure_standing(const struct game *game, const char *key);
/* The open question that a figure was asked for, or NULL. */
struct question *figure_asker(const struct game *game, const struct question *question);
/* Whether a question of this kind asks for something that the rules have. */
bool figure_question_is_sound(const struct game *game, const struct question *question);
