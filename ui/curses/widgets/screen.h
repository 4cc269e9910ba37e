/* The screen is a stack of layers, drawn from the topmost opaque one up. Events go to the top. */
#pragma once

#include <stdint.h>

#include "canvas.h"
#include "terminal.h"

enum { SCREEN_LEAST_HEIGHT = 24, SCREEN_LEAST_WIDTH = 80 };

struct layer;
struct session;

struct layer_ops {
	void (*draw)(struct layer *layer, struct canvas *canvas);
	void (*handle)(struct layer *layer, const struct event *event);
	/* Frees what the layer owns, but not the layer itself. May be NULL. */
	void (*release)(struct layer *layer);
	bool opaque;
	/* What it shows has been changed by something other than its own keys. May be NULL. */
	void (*refresh)(struct layer *layer);
};

/* The first member of each layer's own struct. */
struct layer {
	const struct layer_ops *ops;
	struct screen *screen;
	struct layer *below;
	bool closed;
	const int *watched; /* see layer_close_on_change */
	int watched_was;
};

struct screen {
	struct layer *top;
	uint64_t seed;	  /* for the dice of any new game */
	const char *save; /* where to save a new game, or NULL for the data folder */
	const char *link; /* what --link gave for phones' links to show, or NULL */
	bool unfinished;  /* a layer sets this to be drawn again before any key is read */
	int interval;	  /* if not 0, the screen is also drawn after so many idle milliseconds */
	struct idle_work idle_work;
	struct buffer farewell; /* printed once the terminal has been given back */
	bool failed;		/* a game could not be saved, so the exit status is not 0 */
	/* Opens what follows a game. That leads to set-up, which the table may not see. */
	void (*open_aftermath)(struct screen *screen, const struct session *session);
};

/* Puts a zeroed struct of `size` bytes, which begins with a layer, on top. The screen frees it. */
void *screen_push(struct screen *screen, const struct layer_ops *ops, size_t size)
	__attribute__((returns_nonnull));

/* A closed layer is freed once the current event has been handled. */
void layer_close(struct layer *layer);
void screen_close_all(struct screen *screen);

/* Has screen_refresh close the layer once this number differs from what it is now. */
void layer_close_on_change(struct layer *layer, const int *watched);
bool layer_is_outdated(const struct layer *layer);

/* For after a change that no key made. Refreshes every layer, and closes any that is outdated, with
 * all that are over it. Returns whether it closed any. */
bool screen_refresh(struct screen *screen);

/* Gives an event to the topmost layer that is still open. */
void screen_send(struct screen *screen, const struct event *event);

/* Draws and handles events until the last layer closes, or we are told to quit. */
void screen_run(struct screen *screen, struct terminal *terminal);

/* The top row: a title at the left, and a word or two at the right. */
void screen_title_bar(struct canvas *canvas, const char *title, const char *right);
