/* The Turn, from rolling the pools to losing what is left of them. */
#pragma once

#include "adjutant/ruleset.h"

extern const struct command pool_answers[];
extern const struct command pool_turn_commands[];

void pool_begin_turn(struct game *game);
void pool_show_question(const struct game *game, const struct question *question,
			struct view *view);
void pool_checklist(const struct game *game, struct checklist *list);
