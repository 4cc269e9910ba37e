/* The `:` prompt, with completion and history. */
#pragma once

#include "console.h"

/* The lines that the prompt can recall, oldest first. A zeroed history is empty. */
struct prompt_history {
	char **lines;
	int count;
	int capacity;
	int entries_read; /* the game's entries before this one are in it already */
};

void prompt_open(struct console *console, struct prompt_history *history);
void prompt_history_free(struct prompt_history *history);
