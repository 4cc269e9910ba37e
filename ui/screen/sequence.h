/* The terminal's control sequences, as bytes to send later. */
#ifndef UI_SEQUENCE_H
#define UI_SEQUENCE_H

#include "adjutant/buffer.h"

/* Adds a terminfo string, with any padding that it asks for. NULL, which it lacks, adds nothing. */
void sequence_add(struct buffer *bytes, const char *sequence);

#endif
