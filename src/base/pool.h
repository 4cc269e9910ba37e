/* Many small pieces of memory that are all released together. NULL is an empty pool. */
#ifndef BASE_POOL_H
#define BASE_POOL_H

#include <stddef.h>

struct pool;

/* `size` bytes, not zeroed, and aligned for a pointer. They never move. */
void *pool_take(struct pool **pool, size_t size) __attribute__((returns_nonnull));
void pool_free(struct pool *pool);

#endif
