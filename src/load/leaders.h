/* Finding the troops that a leader starts with. */
#ifndef LOAD_LEADERS_H
#define LOAD_LEADERS_H

#include "loader.h"

/* Puts a leader with the troops under `within` that `with` names. `with` may be NULL. */
void leader_attach(struct loader *loader, const struct source *source, struct piece *leader,
		   const struct node *with, int within);

#endif
