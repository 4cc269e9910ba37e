/* The piece that a request is about, and all that the page shows when it is tapped. */
#pragma once

#include "../call.h"

/*
 * Selects the piece whose path the query's `piece` gives, or without one the seat's own force. If
 * the seat can see no such piece, it answers the call and returns false.
 */
bool selected_by_query(const struct call *call);

/* Its condition and explanation, its markers and numbers, and the actions that matter. */
void selected_show(const struct call *call);
/* Every command on offer. It is far slower, so the page does not ask again for each picture. */
void selected_list_commands(const struct call *call);
