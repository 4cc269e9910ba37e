/* The screen for choosing a file, built in or the players' own, with a preview of it. */
#pragma once

#include "catalogue.h"
#include "curses/widgets/screen.h"

/* A row above the files. */
struct extra_row {
	const char *label;
	const char *help;
	const char *source; /* for `done`; may be NULL */
};

enum { MOST_EXTRA_ROWS = 2 };

/* For an extra row, `file` has only its source, and is NULL if it has none. The browser stays open
 * unless this closes it. */
typedef void browser_done(void *context, struct layer *browser, const struct listed_file *file);

struct browsing {
	const char *title;
	enum file_type type;
	const struct ruleset *ruleset; /* NULL for files of any game */
	struct extra_row extras[MOST_EXTRA_ROWS];
	const char *start_at; /* a source to put the cursor on, or NULL */
	const char *enemy_of; /* an army whose likely enemy gets the cursor, or NULL */
	browser_done *done;
	void *context;
};

/*
 * Brings the catalogue up to date, and offers its files. Any warnings about the chosen one are
 * shown over whatever `done` opens. The title and extra rows must outlive the browser.
 */
void browser_open(struct screen *screen, struct catalogue *catalogue, struct browsing browsing);

/* What the browser calls a file. */
const char *listed_file_title(const struct listed_file *file);
