/* Who may ask for what. */
#pragma once

#include "server.h"

/* A server_handler, whose context is the struct share. */
void routes_handle(void *context, const struct request *request, struct response *response);
