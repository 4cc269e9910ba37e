/* Finding the troops that a leader starts with. */
#pragma once

#include "loader.h"

/* Puts a leader with the troops under `within` that `with` names. `with` may be NULL. */
void leader_attach(struct loader *loader, const struct source *source, struct piece *leader,
		   const struct node *with, int within);
