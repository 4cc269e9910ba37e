/* The rows under the table, which say what the last command did. */
#pragma once

#include "adjutant/outcome.h"
#include "curses/widgets/canvas.h"

/* Adds the outcome's tasks, which are shown only in place of sentences too many to fit. */
void message_add_tasks(struct view *said, const struct outcome *outcome);
/* Adds all but those tasks. */
void message_append_sentences(struct view *lines, const struct view *said);
/* `said` has a sentence on each row. If they do not all fit, those that matter most are kept. */
void message_lay_out(struct view *lines, const struct view *said, struct rect screen);
void message_draw(struct canvas *canvas, struct rect at, const struct view *lines);
