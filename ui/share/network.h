/* This computer's place on the network: its addresses, a port on one, and whether it is WSL. */
#pragma once

#include <ifaddrs.h>

#include "adjutant/choices.h"
#include "terms.h"

/* WSL 2 is a virtual machine, with a network of its own unless it is set to mirror Windows's. */
enum wsl { WSL_NONE, WSL_APART, WSL_MIRRORED };

/* Adds the IPv4 addresses of the interfaces that are connected, those of networks first. */
void network_add_addresses(const struct ifaddrs *interfaces, struct choices *choices);

/* `kernel` is its release, as uname gives it. */
enum wsl network_find_wsl(const char *kernel, const struct ifaddrs *interfaces);

/* Listens on the first of these ports that is free, where 0 is any, and sets `where->port` to it.
 * Returns the socket, or -1. */
int network_listen(struct endpoint *where, const int *ports, int count, struct phrase *error);
