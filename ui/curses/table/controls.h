/* The table screen's keys, and its drawing. */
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

void keys_handle(struct controls *controls, const struct event *event);
void keys_draw_bar(const struct controls *controls, struct canvas *canvas);

enum bar { OFF_BAR, LAST_ON_BAR, ON_BAR, ALWAYS_ON_BAR };

/* Returns whether the key has a meaning. */
bool key_act(struct controls *controls, int key);
/* Adds the shared actions that have this place on the key bar. */
void key_add_shared_hints(const struct keymap *keymap, enum bar bar, struct hints *hints);
/* Adds a game's keys, its own and then the shared ones, as rows of name and help. */
void keys_describe(const struct ruleset *ruleset, struct view *view);

/* `lesson` is the one in hand, or NULL outside the tutorial. */
void table_draw(struct controls *controls, const struct lesson *lesson, struct canvas *canvas);
