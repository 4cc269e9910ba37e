#include "adjutant/checksum.h"

uint32_t checksum_of(uint32_t before, const char *bytes, size_t length)
{
	uint32_t sum = before ^ 2166136261U;

	for (size_t i = 0; i < length; i++)
		sum = (sum ^ (unsigned char)bytes[i]) * 16777619U;
	return sum;
}
