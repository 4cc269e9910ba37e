/*
 * Views as JSON. A view is a list of rows, a row a list of cells, and a cell a list of spans. A
 * span is [TEXT, TONE], with the path of the piece that it selects if there is one; or if it is
 * plain, just its text. Tags are left out, since a phone has no keys to type them with.
 */
#pragma once

#include "adjutant/ruleset.h"

/* The columns that a drawing may take on a narrow phone. */
enum { PAGE_WIDTH = 44 };

/* Each frees the view. */
void toned_view(const struct game *game, const char *key, struct view *view, struct buffer *json);
/* All its spans as one cell, which selects nothing. */
void toned_line(const struct game *game, const char *key, struct view *view, struct buffer *json);

/* One cell of a row, or with a cell of -1 all its spans. */
void toned_cell(const struct game *game, const char *key, const struct row *row, int cell,
		struct buffer *json);
/* Adds a panel's `title` and `rows` to an object. A height of 0 is no limit. */
void toned_panel(const struct game *game, const struct panel *panel, int height,
		 struct buffer *json);
void toned_meter(struct meter meter, struct buffer *json);
/* Adds to an object what a command `said`, its `page`, and its `refusal` if there was one. */
void toned_outcome(const struct game *game, struct outcome *outcome, struct buffer *json);
/* Advice, with the names of buttons in place of those of actions. */
void toned_advice(const struct game *game, const char *key, const char *advice,
		  struct buffer *json);
