#pragma once

#include <stddef.h>
#include <stdint.h>

/*
 * FNV-1a, going on from an earlier checksum or from 0. Each step is reversible, so no change to a
 * single byte can go unnoticed. Saves and lists hold these, so the method must never change.
 */
uint32_t checksum_of(uint32_t before, const char *bytes, size_t length);

/* A short stand-in for a text of any length, by the same method in 64 bits. It hides nothing. Saves
 * hold these too. */
uint64_t checksum_digest(const char *text);
