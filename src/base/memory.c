#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"

static volatile sig_atomic_t ran_out;

void memory_give_up(void)
{
	ran_out = true;
	abort();
}

bool memory_ran_out(void)
{
	return ran_out;
}

static void *or_abort(void *block)
{
	if (!block)
		memory_give_up();
	return block;
}

void *memory_new(size_t size)
{
	return or_abort(calloc(1, size ? size : 1));
}

void *memory_resize(void *block, size_t size)
{
	return or_abort(realloc(block, size ? size : 1));
}

void *memory_grow(void *items, int *capacity, int count, size_t item_size)
{
	if (items && count < *capacity)
		return items;
	*capacity = larger_of(4, 2 * count);
	return memory_resize(items, (size_t)*capacity * item_size);
}

char *memory_copy_text(const char *text)
{
	return memory_copy_bytes(text, strlen(text));
}

char *memory_copy_bytes(const char *bytes, size_t length)
{
	char *copy = memory_resize(NULL, length + 1);

	memcpy(copy, bytes, length);
	copy[length] = '\0';
	return copy;
}
