#pragma once

#include "prompt.h"
#include "side_rows.h"
#include "spots.h"

/* What the keys change, and what they need to know of how the screen was last drawn. */
struct controls {
	struct console console;
	struct spots spots;
	struct prompt_history history;
	int open_platoons[2]; /* of each side; see side_rows_fill */
	bool going;	      /* `g` has been pressed, and `tag` is what has followed it */
	struct buffer tag;
	const struct panel *page_panel; /* the one last opened as a page */
	struct scroll checklist;
	bool checklist_leads;
	bool forces_hidden;
};
