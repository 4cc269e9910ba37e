/* The words for what a step did, for the report. */
#pragma once

#include "adjutant/narrator.h"

struct phrase coc_scene(const struct game *game);
void coc_tell(const struct telling *telling);

/* Whether a leader took a wound in this game. One that his list gave him does not count. */
bool coc_was_wounded(const struct story *story, const struct piece *leader);
