#include "pool.h"

#include <stdlib.h>

#include "adjutant/memory.h"

enum { SMALLEST_BLOCK = 960, LARGEST_BLOCK = 16384 };

/* A pool is its newest block. */
struct pool {
	struct pool *older;
	size_t size;
	size_t used;
	_Alignas(void *) char bytes[];
};

static struct pool *add_block(struct pool *older, size_t needed)
{
	size_t size = older ? 2 * older->size : SMALLEST_BLOCK;

	if (size > LARGEST_BLOCK)
		size = LARGEST_BLOCK;
	if (size < needed)
		size = needed;
	struct pool *block = memory_resize(NULL, sizeof(*block) + size);

	block->older = older;
	block->size = size;
	block->used = 0;
	return block;
}

void *pool_take(struct pool **pool, size_t size)
{
	size_t aligned = (size + sizeof(void *) - 1) / sizeof(void *) * sizeof(void *);

	if (!*pool || aligned > (*pool)->size - (*pool)->used)
		*pool = add_block(*pool, aligned);
	char *taken = (*pool)->bytes + (*pool)->used;

	(*pool)->used += aligned;
	return taken;
}

void pool_free(struct pool *pool)
{
	while (pool) {
		struct pool *older = pool->older;

		free(pool);
		pool = older;
	}
}
