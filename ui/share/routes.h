/* Which seat may ask for what, and the stream of pictures that keeps each phone up to date. */
#pragma once

#include "seats.h"
#include "server.h"

/* A server_handler, whose context is the struct share. */
void routes_handle(void *context, const struct request *request, struct response *response);

/* Makes a new picture for each viewer who is being followed and can see that something has changed.
 */
void events_publish(struct share *share);
