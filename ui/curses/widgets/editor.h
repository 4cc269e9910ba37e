/* One line of text being typed. A zeroed editor is empty. */
#pragma once

#include "canvas.h"
#include "event.h"

struct editor {
	struct buffer text;
	size_t cursor;	 /* in bytes */
	bool overflowed; /* the last key or paste did not fit, which is shown until the next */
};

const char *editor_text(const struct editor *editor);
void editor_set(struct editor *editor, const char *text);

/* Handles text, pastes, Backspace, Del, ← →, the word keys, Home, End and ^A ^E ^U ^W. False for
 * other events. */
bool editor_handle(struct editor *editor, const struct event *event);

/* Draws it with the terminal's cursor, scrolled so that the cursor shows. */
void editor_draw(const struct editor *editor, struct canvas *canvas, struct rect at);
void editor_free(struct editor *editor);

/* What is shown in place of a secret, whatever its length. */
#define EDITOR_UNSEEN "•••"
