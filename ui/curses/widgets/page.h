/* A box of text to read, which scrolls. */
#ifndef UI_PAGE_H
#define UI_PAGE_H

#include "screen.h"

/* Called again whenever the width changes. The view is wrapped to its width. */
typedef void page_filler(const void *context, struct view *view);

struct page {
	struct layer layer;
	struct phrase title;
	page_filler *fill;
	const void *context;
	struct view kept; /* shown if there is no filler */
	struct view lines;
	int top; /* may be set past the end, to open there */
	int height;
	/* Any key that does not scroll closes it and then does its own job, so it costs no key. */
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

#endif
