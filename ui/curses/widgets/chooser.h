/* A list of choices that typing narrows down. A zeroed chooser is empty. */
#pragma once

#include "adjutant/choices.h"
#include "editor.h"
#include "list.h"

struct chooser {
	struct choices choices;
	/* Each choice's tag or key, or "". Typing a shortcut puts its choice first. */
	char (*shortcuts)[8];
	int *shown; /* the choices that match, best first */
	int shown_count;
	struct editor filter;
	bool in_game; /* it chooses an argument of a command, and was filled with a game */
	const struct game *game; /* if any choice has a tag */
	struct phrase tagged;	 /* the path of the piece whose tag has been typed, or "" */
	struct list list;
};

/* Takes ownership of the choices and empties the filter. `game`, if not NULL, gives the tags. */
void chooser_fill(struct chooser *chooser, struct choices *choices, const struct game *game);
void chooser_set_shortcut(struct chooser *chooser, int choice, const char *shortcut);

/* Moves the cursor to the choice with this text, if there is one. */
void chooser_point_at(struct chooser *chooser, const char *text);

/* The index of the choice under the cursor, or -1. */
int chooser_current(const struct chooser *chooser);
enum list_result chooser_handle(struct chooser *chooser, const struct event *event);

/* Draws the list, but not the filter. */
void chooser_draw(struct chooser *chooser, struct canvas *canvas, struct rect at);
void chooser_free(struct chooser *chooser);
