/* Sharing the table's game with phones: beginning, ending, serving them between keys, and showing
 * what they have done. */
#pragma once

#include "console.h"

/* Adds the addresses that a player may choose from, the likeliest first. Returns whether that one
 * is plainly the one to use. */
bool sharing_offer_addresses(const struct console *console, struct choices *choices);

/* A sentence for a player whose game is on an address that no phone can reach. */
const char *sharing_how_to_move(void);

/* Ends any sharing on another address. False if there were errors. */
bool sharing_begin(struct console *console, const char *address, struct problems *problems);
void sharing_end(struct console *console);

/* Who has joined, by name if that fits the width; "" if the game is not shared. */
struct phrase sharing_summary(const struct console *console, int width);
