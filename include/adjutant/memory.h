/*
 * Allocation. None of these returns NULL: with no memory left they abort, which loses nothing,
 * since every command is on disk before its effect is shown. Release with free().
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Points at each of so many items. An empty list may be NULL, to which not even 0 may be added. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the loop's variable is declared here. */
#define FOR_EACH(item, items, count)                                                               \
	for (__typeof__(&*(items)) item = (items); (count) > 0 && item < (items) + (count); item++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* `size` bytes of zeros. */
void *memory_new(size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t size) __attribute__((returns_nonnull));

/* Makes room in an array for the item at index `count`, updating its capacity. */
void *memory_grow(void *items, int *capacity, int count, size_t item_size)
	__attribute__((returns_nonnull));

char *memory_copy_text(const char *text) __attribute__((returns_nonnull));

/* `length` bytes, with a terminator added. */
char *memory_copy_bytes(const char *bytes, size_t length) __attribute__((returns_nonnull));

/* Aborts as those above do. For when another library has no memory left. */
_Noreturn void memory_give_up(void);

/* Whether that is why the program is aborting. A handler of SIGABRT may ask, and tell the user. */
bool memory_ran_out(void);

static inline int smaller_of(int one, int other)
{
	return one < other ? one : other;
}

static inline int larger_of(int one, int other)
{
	return one > other ? one : other;
}

/* `least` wins if the bounds cross, as they do for an index into an empty list. */
static inline int clamped(int value, int least, int most)
{
	return larger_of(least, smaller_of(value, most));
}
