/* The rows of the overview that do something: most open another screen. */
#pragma once

#include "adjutant/plan.h"
#include "catalogue.h"
#include "curses/widgets/screen.h"

/* What a link acts on. A screen that it opens may keep the pointer, so store this in a layer. */
struct link_use {
	struct screen *screen;
	struct plan *plan;
	struct catalogue *catalogue;
	int force;
};

struct screen_link {
	char key; /* for the second side, its capital */
	const char *label;
	const char *verb;
	const char *help;
	void (*show)(const struct plan *plan, int force, struct view *rows); /* may be NULL */
	void (*open)(struct link_use *use);
	bool (*has_row)(const struct plan *plan, int force); /* NULL if it always has */
};

/* These end with a zeroed entry. */
extern const struct screen_link force_links[];
extern const struct screen_link game_links[];

extern const struct screen_link link_add_platoon;
extern const struct screen_link link_remove_platoon;

/* Whether it is the one that begins the game. It may be NULL. */
bool link_begins(const struct screen_link *link);
