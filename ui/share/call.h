/* One request from a place at the table, whose token has been checked. */
#pragma once

#include "places.h"

struct call {
	struct share *share;
	struct place_at_table *place; /* whose seat is up to date */
	const struct request *request;
	struct response *response;
};

/* Answers with a status that is not 200, and the reason as JSON. Returns false. */
bool respond_with_error(struct response *response, unsigned status, const char *reason);
/* A whole number from the query, or `otherwise` if there is none of that name. */
int call_number(const struct call *call, const char *name, int otherwise);
