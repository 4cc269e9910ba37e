/* The socket that phones connect to. */
#pragma once

#include "adjutant/choices.h"

/*
 * Listens on an IPv4 address. If `*port` is 0 it takes `usual_port`, or failing that any that is
 * free, and says which. Returns the socket, or -1.
 */
int listen_on(const char *address, int *port, int usual_port, struct phrase *error);

/* Adds this machine's addresses, those of its networks first. */
void list_addresses(struct choices *choices);
