/* Keeping the phones up to date: each follows a stream of pictures of the game. */
#pragma once

#include "call.h"

/* Begins a stream. Its first event says whose seat this is, and each of the rest is a whole
 * picture. */
void events_follow(const struct call *call);
/* Makes a new picture for each viewer who is being followed and can see that something has changed.
 */
void events_publish(struct share *share);
