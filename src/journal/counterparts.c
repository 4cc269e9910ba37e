#include "counterparts.h"

#include <string.h>

#include "adjutant/record.h"

/* Either piece may be NULL. */
static bool is_same_piece(const struct game *one_game, const struct piece *one,
			  const struct game *other_game, const struct piece *other)
{
	if (!one || !other)
		return one == other;
	return one->kind == other->kind && strcmp(one->id, other->id) == 0 &&
	       is_same_piece(one_game, piece_at(one_game, one->parent), other_game,
			     piece_at(other_game, other->parent));
}

const struct piece *piece_counterpart(const struct game *game, const struct piece *piece,
				      const struct game *other_game)
{
	if (is_same_piece(game, piece, other_game, piece_at(other_game, piece->ref)))
		return piece_at(other_game, piece->ref);
	FOR_PIECES (other, other_game, 0, TRAIT_ANY)
		if (is_same_piece(game, piece, other_game, other))
			return other;
	return NULL;
}

/* A question with no subject, such as a bid, is about the side that answers it. What was given for
 * one figure must never be taken for another, since it goes into the players' book. */
int questions_likeness(const struct game *one_game, const struct question *one,
		       const struct game *other_game, const struct question *other)
{
	if (one->kind != other->kind ||
	    (one->kind == QUESTION_FIGURE &&
	     memcmp(one->data, other->data, sizeof(one->data)) != 0) ||
	    (!one->subject && question_force(one) != question_force(other)) ||
	    !is_same_piece(one_game, piece_at(one_game, one->subject), other_game,
			   piece_at(other_game, other->subject)))
		return 0;
	return 1 + 2 * (one->overtaken == other->overtaken) + (strcmp(one->text, other->text) == 0);
}

const struct question *question_counterpart(const struct game *was, const struct game *now,
					    const struct question *old)
{
	const struct question *best = NULL;
	int most = 0;

	FOR_QUESTIONS (question, now) {
		int likeness = questions_likeness(was, old, now, question);

		if (old->serial && question->serial == old->serial)
			return question;
		if (likeness > most) {
			best = question;
			most = likeness;
		}
	}
	return best;
}

struct question question_translated(const struct game *was, const struct game *now,
				    const struct question *old)
{
	struct question question = *old;
	struct record_fields all;

	fields_of_question(question_kind(was, old), &all);
	for (const struct field *field = all.fields; field->name; field++) {
		const struct piece *piece =
			field->type == FIELD_PIECE ? piece_at(was, field_get(field, old)) : NULL;
		const struct piece *same = piece ? piece_counterpart(was, piece, now) : NULL;

		if (field->type == FIELD_PIECE)
			field_put(field, &question, same ? same->ref : 0);
	}
	return question;
}

bool questions_ask_the_same(const struct question *one, const struct question *other)
{
	return one->kind == other->kind && one->subject == other->subject &&
	       question_force(one) == question_force(other) && one->dice == other->dice &&
	       memcmp(one->data, other->data, sizeof(one->data)) == 0;
}
