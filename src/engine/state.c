/* A state has room for the largest game. Copying and comparing one touch only the slots in use. */
#include <stddef.h>
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/state.h"

struct state *state_new(void)
{
	struct state *state = memory_new(sizeof(*state));

	state->turn = 1;
	state->phase = 1;
	state->piece_end = 1;
	state->question_end = 1;
	state->looked_up_end = 1;
	return state;
}

static size_t bytes_to_piece(int end)
{
	return offsetof(struct state, pieces) + (size_t)end * sizeof(struct piece);
}

void state_copy(struct state *to, const struct state *from)
{
	/* Copying as far as the longer of the two also empties the slots that `from` lacks. */
	size_t questions = (size_t)larger_of(to->question_end, from->question_end);
	size_t figures = (size_t)larger_of(to->looked_up_end, from->looked_up_end);

	memcpy(to, from, bytes_to_piece(larger_of(to->piece_end, from->piece_end)));
	memcpy(to->questions, from->questions, questions * sizeof(struct question));
	memcpy(to->looked_up, from->looked_up, figures * sizeof(struct looked_up));
}

bool state_equal(const struct state *one, const struct state *other)
{
	size_t questions = (size_t)one->question_end * sizeof(struct question);
	size_t figures = (size_t)one->looked_up_end * sizeof(struct looked_up);

	return memcmp(one, other, bytes_to_piece(one->piece_end)) == 0 &&
	       memcmp(one->questions, other->questions, questions) == 0 &&
	       memcmp(one->looked_up, other->looked_up, figures) == 0;
}

void state_trim(struct state *state)
{
	while (state->piece_end > 1 && !state->pieces[state->piece_end - 1].kind)
		state->piece_end--;
	while (state->question_end > 1 && !state->questions[state->question_end - 1].kind)
		state->question_end--;
	while (state->looked_up_end > 1 && !state->looked_up[state->looked_up_end - 1].kind)
		state->looked_up_end--;
	memset(state->part_ends, 0, sizeof(state->part_ends));
	for (int ref = state->piece_end - 1; ref > 0; ref--) {
		int parent = state->pieces[ref].parent;

		if (state->pieces[ref].kind && !state->part_ends[ref])
			state->part_ends[ref] = (short)(ref + 1);
		if (parent > 0 && parent < ref && state->part_ends[parent] < state->part_ends[ref])
			state->part_ends[parent] = state->part_ends[ref];
	}
}

struct looked_up *state_looked_up(const struct state *state, int force, const char *key,
				  const char *row)
{
	for (int slot = 1; slot < state->looked_up_end; slot++) {
		const struct looked_up *figure = &state->looked_up[slot];

		if (figure->force == force && !strcmp(figure->key, key) &&
		    !strcmp(figure->row, row))
			return (struct looked_up *)figure;
	}
	return NULL;
}

int looked_up_value(const struct looked_up *figure, int column)
{
	const char *word = figure->values;
	int value;

	for (; column > 0 && *word; column--) {
		word += strcspn(word, " ");
		word += strspn(word, " ");
	}
	return text_to_number(phrase_format("%.*s", (int)strcspn(word, " "), word).text, &value)
		       ? value
		       : -1;
}
