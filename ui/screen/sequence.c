#include "sequence.h"

#include <curses.h>
#include <term.h>

/* Curses gives a sequence a byte at a time, to a function that takes nothing else. */
static struct buffer *collected;

static int collect(int byte)
{
	buffer_add_char(collected, (char)byte);
	return byte;
}

void sequence_add(struct buffer *bytes, const char *sequence)
{
	collected = bytes;
	if (sequence)
		tputs(sequence, 1, collect);
	collected = NULL;
}
