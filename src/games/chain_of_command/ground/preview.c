#include "preview.h"

enum { USUAL_PAGE_WIDTH = 74, USUAL_PAGE_ROWS = 11 };

int preview_width(const struct view *page)
{
	return page->width ? page->width : USUAL_PAGE_WIDTH;
}

int preview_rows_left(const struct outcome *outcome)
{
	const struct view *page = &outcome->page;
	int rows = (page->height ? page->height : USUAL_PAGE_ROWS) - page->count;

	for (int i = 0; i < outcome->line_count; i++)
		rows -= 1 + (text_width(outcome->lines[i].text) - 1) / preview_width(page);
	return rows;
}
