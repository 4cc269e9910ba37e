/* A shot at a vehicle: the aim, the strikes and the saves, which lead to its damage table. */
#pragma once

#include "../rules/records.h"

/* All that decides a shot's rolls. Each of its three questions carries this on to the next. */
struct shot {
	int firer; /* 0 if it has since been removed */
	int needs; /* the total that hits; 0 if the shot is not aimed */
	int ap;	   /* the dice rolled for strikes */
	int strike_on;
	int armour; /* the dice rolled for saves; 0 for a soft hull */
	int save_on;
	int strikes; /* once they are known */
	int doubles_shock;
	int backfires;
};

_Static_assert(sizeof(struct shot) <= sizeof(int) * QUESTION_DATA_INTS, "too large");

static inline bool question_is_of_shot(const struct question *question)
{
	return question->kind == QUESTION_AIM || question->kind == QUESTION_PIERCE ||
	       question->kind == QUESTION_SAVE;
}

static inline const struct shot *coc_shot(const struct question *question)
{
	assert(question_is_of_shot(question));
	return (const struct shot *)question->data;
}
