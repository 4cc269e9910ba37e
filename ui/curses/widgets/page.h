/* A box of text to read, which scrolls. */
#pragma once

#include "screen.h"

/* Writes a page's text for `view->width`. It is called again whenever the width changes, or the
 * screen is refreshed. */
typedef void page_filler(const void *context, struct view *view);

struct page {
	struct layer layer;
	struct phrase title;
	page_filler *fill;
	const void *context;
	struct view kept; /* shown if there is no filler */
	struct view lines;
	int top; /* the first line shown; set it past the end to open at the end */
	int height;
	/* Whether a key that closes the page, other than Enter or Esc, goes on to the layer below.
	 */
	bool passes_keys;
};

/* The width that a page's text has on this screen. */
int page_width(const struct canvas *canvas);

struct page *page_open(struct screen *screen, const char *title, page_filler *fill,
		       const void *context);

/* Shows a copy of the view. */
struct page *page_show(struct screen *screen, const char *title, const struct view *view);

/* Shows each of a file's problems, if there are any. */
struct problems;
void page_show_problems(struct screen *screen, const char *title, const struct problems *problems);
