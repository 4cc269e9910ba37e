/* The words for what a step did, for the report. */
#pragma once

#include "adjutant/narrator.h"

struct phrase coc_scene(const struct game *game);
void coc_tell(const struct telling *telling);
