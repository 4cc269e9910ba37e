/* The open question on the screen, and the keys that answer it. */
#pragma once

#include "console.h"

/* The keys of a burst, and those that follow one up, go on working while a question is open. */
static inline bool action_outranks_question(const struct action *action)
{
	return action->burst_traits || action->subject;
}

/* Adds the question and its answers, wrapped to the view's width. */
void question_show_box(const struct console *console, struct view *lines);
/* Adds a row that shows what has been typed for it so far. */
void question_show_typing(const struct console *console, struct view *view);
/* Returns whether the event was for the question. */
bool question_handle(struct console *console, const struct event *event);
void question_hints(const struct console *console, struct hints *hints);

/* Adds digits as dice, with blanks for those still `wanted`. */
void show_typed_faces(const char *typed, int wanted, struct view *view);
/* Digits, spaces and commas add to what is typed, and Backspace takes away. */
bool type_digit(struct buffer *typed, const struct event *event);
