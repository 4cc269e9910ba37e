#include "adjutant/checksum.h"

uint32_t checksum_of(uint32_t before, const char *bytes, size_t length)
{
	uint32_t sum = before ^ 2166136261U;

	for (size_t i = 0; i < length; i++)
		sum = (sum ^ (unsigned char)bytes[i]) * 16777619U;
	return sum;
}

uint64_t checksum_digest(const char *text)
{
	uint64_t sum = UINT64_C(14695981039346656037);

	for (; *text; text++)
		sum = (sum ^ (unsigned char)*text) * UINT64_C(1099511628211);
	return sum;
}
