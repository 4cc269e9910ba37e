#pragma once

#include <stdint.h>

/* A short stand-in for a text of any length (FNV-1a). It hides nothing. */
static inline uint64_t digest(const char *text)
{
	uint64_t sum = UINT64_C(14695981039346656037);

	for (; *text; text++)
		sum = (sum ^ (unsigned char)*text) * UINT64_C(1099511628211);
	return sum;
}
