/* The keys of the table screen: what each does, the key bar, and the help on them. */
#pragma once

#include "prompt.h"
#include "side_rows.h"
#include "spots.h"

/* What the keys change, and what they need to know of how the screen was last drawn. */
struct controls {

	struct console console;
	struct spots spots;
	struct prompt_history history;
	struct side_memory sides[2];
	bool going; /* `g` has been pressed, and `tag` is what has followed it */
	struct buffer tag;
	const struct panel *page_panel; /* the one last opened as a page */
	struct scroll checklist;
	bool checklist_leads;
	bool forces_hidden;
};

void keys_handle(struct controls *controls, const struct event *event);
void keys_draw_bar(const struct controls *controls, struct canvas *canvas);
/* Adds a game's keys, its own and then the shared ones, as rows of name and help. */
void keys_describe(const struct ruleset *ruleset, struct view *view);
