/*
 * When a group loses men, each leader with it must check whether he was one of them. The score is
 * kept on him until somebody rolls it, or the Phase ends. If he is hit, the game goes back to the
 * kill and is played again with that man alive, so a Pin or a test that the man's death caused
 * goes.
 */
#pragma once

#include "records.h"

extern const struct command coc_leader_check_commands[];

/* Sets the checks for the men who have just been killed. Call it before Shock is judged. */
void coc_open_checks(struct game *game);
void coc_close_checks(struct game *game);
/* "1", or "1-3". */
struct phrase coc_check_faces(const struct piece *leader);

/* For actions: whether the selected leader has a check to make, or with anything else selected
 * whether any leader has; and which leader is meant, or NULL if that is not plain. */
bool coc_check_is_due(const struct game *game, const struct piece *selected);
const struct piece *coc_leader_to_check(const struct game *game, const struct piece *selected);
