/* The screen for choosing a file, built in or the players' own, with a preview of it. */
#pragma once

#include "catalogue.h"
#include "curses/widgets/screen.h"

/* `file` is NULL for the extra row. The browser stays open unless this closes it. */
typedef void browser_done(void *context, struct layer *browser, const struct listed_file *file);

struct browsing {
	const char *title;
	enum file_type type;
	const struct ruleset *ruleset; /* NULL for files of any game */
	const char *extra;	       /* a row above the files, or NULL */
	const char *help;	       /* what the extra row does */
	const char *start_at;	       /* a source to put the cursor on, or NULL */
	const char *enemy_of;	       /* an army whose likely enemy gets the cursor, or NULL */
	browser_done *done;
	void *context;
};

/*
 * Brings the catalogue up to date, and offers its files. Any warnings about the chosen one are
 * shown over whatever `done` opens. The title, extra row and help must outlive the browser.
 */
void browser_open(struct screen *screen, struct catalogue *catalogue, struct browsing browsing);

/* What the browser calls a file. */
const char *listed_file_title(const struct listed_file *file);
