/* Phones for the benchmark: connections to a game that is shared on 127.0.0.1. */
#pragma once

#include "adjutant/text.h"
#include "probe.h"

struct phone {
	int port;
	struct phrase token;
	int stream;
};

/* From the link that the table is showing, on one line. */
struct phone phone_of_link(const struct probe *table);
/* Opens its stream of events. One that is to stall gets a small buffer, which soon fills. */
void phone_join(struct phone *phone, bool will_stall);
/* Connects, and sends a request such as "POST /command" without waiting. Returns the socket. */
int phone_send(const struct phone *phone, const char *route, const char *body);
