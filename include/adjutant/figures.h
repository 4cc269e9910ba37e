/*
 * Figures that only the players' rulebook has. A row of the rules file may be missing or unchecked,
 * and a piece may lack a rating. An aid that cannot go on without one says so in a line:
 *
 *	if (!figure_need(game, "anti_tank") || !figure_need_ratings(game, target, "armour"))
 *		return false;
 *
 * All that the command has done is then dropped, and `figure` is asked ahead of any other question.
 * After the numbers, or `keep`, the same line is run again; after `skip` it is not. An answer may
 * do the same, and its own question stays open meanwhile. What the players give is kept in the
 * position, where rule_value finds it.
 *
 * A key is a table or a setting, such as "bail_out", or one row, as "morale_tests.platoon-lost" is.
 */
#pragma once

#include "adjutant/question.h"

/* Whether it may decide a result: none of it is missing, and none unchecked. */
bool figure_is_known(const struct game *game, const char *key);

/* These two are only for a command or an answer that a player chose. One that cannot ask, such as
 * a query, is refused. */
bool figure_need(struct game *game, const char *key);
/* `ratings` names number fields of the piece, with spaces between. A 0 there is "not known". The
 * piece may be a force, whose ratings are those of its list as a whole. */
bool figure_need_ratings(struct game *game, const struct piece *piece, const char *ratings);

/* Unless the figure is known, logs the sentence and offers `look-up`, which holds nothing up. */
void figure_offer(struct game *game, const char *key, const char *format, ...) PRINTF_LIKE(3);

/*
 * For the answer `look-up`, beside a question that leaves a test to the players. Once the figure is
 * known, `ask` puts this question again with it, and then each other open one of the same kind.
 */
bool figure_need_to_ask(struct game *game, const char *key, const struct question *question,
			void (*ask)(struct game *game, const struct question *was));
/* clang-format off */
#define LOOK_UP_ANSWER(function) \
	"answer", "Look it up", "Give this test's figures from your book, once, and then roll it.", \
	.args = {{ARG_LITERAL, "look-up"}}, .run = (function)
/* clang-format on */

/* The name under which a piece's ratings are kept, which its numbered copies share. A force's is
 * "". */
struct phrase figure_piece_name(const struct game *game, const struct piece *piece);
/* What a force's list is called in the players' book: its title, or else the force's name. */
struct phrase figure_list_name(const struct game *game, int force);

/* Whether a heading of the book's ratings is this list's title, or its nation. */
bool figure_heading_suits(const char *heading, const char *title);
/* From here on a rating is as its field holds it, with any bias, so that 0 is always "not known".
 */

/* The rating with which the game began for a force's pieces of this name, or NULL. */
const struct rating *figure_opening_rating(const struct game *game, int force, const char *field,
					   const char *name);
/* That rating as it stands now, with whatever has been looked up since; or 0. */
int figure_given_rating(const struct game *game, int force, const char *field, const char *name);
/* The heading under which the book keeps it. */
struct phrase figure_rating_heading(const struct game *game, int force, const char *field,
				    const char *name);
/* What other lists give to a piece of this name, if they all agree; or 0. */
int figure_rating_elsewhere(const struct game *game, const char *field, const char *name);
/* Whether the players gave this row, or are to give it, because the built-in rules lack it. */
bool rule_is_for_players(const struct game *game, const struct rule *rule);

/* "Bailing out: a green crew", or "Panzer IV: armour". */
struct phrase figure_label(const struct game *game, const struct looked_up *figure);

enum { MOST_RATING_FIELDS = 6 };

struct rating_fields {
	struct field items[MOST_RATING_FIELDS];
	int count;
};

/* Each FIELD_RATING that any of the game's pieces has, beginning with the cost. */
void figure_rating_fields(const struct ruleset *ruleset, struct rating_fields *ratings);
/* The FIELD_RATING of a list as a whole, or NULL if the game has none. */
const struct field *figure_list_rating(const struct ruleset *ruleset);
/* Any of those by its name, or NULL. Its offset means nothing. */
const struct field *figure_rating_field(const struct ruleset *ruleset, const char *name);
/* What was looked up, as the players gave it. */
struct phrase figure_values(const struct game *game, const struct looked_up *figure);

/* For a table of ROWS_NAMED, which figure_put adds to: gives its next row, or returns false. Begin
 * with `at` at 0. */
bool figure_next_row(const struct game *game, const char *table, int *at, struct rule *row);

/* The rest is for the core. */

/* A row that was looked up, with its values. Its spec is NULL if the rules have no such table. */
struct rule figure_as_rule(const struct game *game, const struct looked_up *figure);

/* Whether a row is missing or unchecked in the rules with which the game began. */
bool rule_is_in_doubt(const struct rule *rule);
bool rule_is_known(const struct game *game, const struct rule *rule);
bool rule_has_key(const struct rule *rule, const char *key);

/* Keeps a row's values, or with a force one rating of its pieces of that name. */
bool figure_put(struct game *game, int force, const char *key, const char *row, const char *values);
/* Gives a rating to those of its pieces that have none of their own. Returns whether there are any
 * of that name. */
bool figure_rate_pieces(const struct game *game, const struct looked_up *figure);
/* Gives the ratings that have been looked up to the pieces that have just joined the game. */
void figures_rate_newcomers(struct game *game);
/* Whether all that has been looked up fits the rules. */
bool figures_are_sound(const struct game *game);
