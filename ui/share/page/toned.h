/*
 * Views as JSON. A view is a list of rows, a row a list of cells, and a cell a list of spans. A
 * span is [TEXT, CLASSES], which are its tone and any role. After them comes the path of the piece
 * that it selects, or a bar's share of its length. A plain span is just its text. Tags are left
 * out, since a phone has no keys to type them with.
 */
#pragma once

#include "adjutant/ruleset.h"

/* What every view for the page begins as. */
#define PAGE_VIEW ((struct view){.flows = true})

/* Each frees the view. */
void toned_view(const struct game *game, const char *key, struct view *view, struct buffer *json);
/* All its spans as one cell, which selects nothing. */
void toned_line(const struct game *game, const char *key, struct view *view, struct buffer *json);

/* One cell of a row, or with a cell of -1 all its spans. */
void toned_cell(const struct game *game, const char *key, const struct row *row, int cell,
		struct buffer *json);
/* Adds a panel's `title` and `rows` to an object. */
void toned_panel(const struct game *game, const struct panel *panel, struct buffer *json);
void toned_meter(struct meter meter, struct buffer *json);
/* Adds to an object what a command `said`, its `page`, and its `refusal` if there was one. */
void toned_outcome(const struct game *game, struct outcome *outcome, struct buffer *json);
/* Advice, with the names of buttons in place of those of actions. */
void toned_advice(const struct game *game, const char *key, const char *advice,
		  struct buffer *json);
