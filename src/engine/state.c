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

	memcpy(to, from, bytes_to_piece(larger_of(to->piece_end, from->piece_end)));
	memcpy(to->questions, from->questions, questions * sizeof(struct question));
}

bool state_equal(const struct state *one, const struct state *other)
{
	size_t questions = (size_t)one->question_end * sizeof(struct question);

	return memcmp(one, other, bytes_to_piece(one->piece_end)) == 0 &&
	       memcmp(one->questions, other->questions, questions) == 0;
}

void state_trim(struct state *state)
{
	while (state->piece_end > 1 && !state->pieces[state->piece_end - 1].kind)
		state->piece_end--;
	while (state->question_end > 1 && !state->questions[state->question_end - 1].kind)
		state->question_end--;
	memset(state->part_ends, 0, sizeof(state->part_ends));
	for (int ref = state->piece_end - 1; ref > 0; ref--) {
		int parent = state->pieces[ref].parent;

		if (state->pieces[ref].kind && !state->part_ends[ref])
			state->part_ends[ref] = (short)(ref + 1);
		if (parent > 0 && parent < ref && state->part_ends[parent] < state->part_ends[ref])
			state->part_ends[parent] = state->part_ends[ref];
	}
}
