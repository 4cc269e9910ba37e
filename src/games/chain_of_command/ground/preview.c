#include "preview.h"

#include <limits.h>

#include "adjutant/memory.h"

enum { USUAL_PAGE_WIDTH = 74, USUAL_PAGE_ROWS = 11, WIDEST_BAR = 50 };

void preview_show_cover(struct view *view, enum cover cover)
{
	static const char *const words[] = {[COVER_NONE] = "NONE",
					    [COVER_LIGHT] = "LIGHT",
					    [COVER_HARD] = "HARD",
					    [COVER_BUNKER] = "BUNKER"};

	view_add(view, TONE_WARNING, view->flows ? "%s" : " %s ", words[cover]);
	view_role(view, ROLE_BADGE);
}

bool preview_could_happen(double chance)
{
	return chance >= 0.005;
}

void preview_show_chance(struct view *view, const char *label, enum tone tone, double chance,
			 int beside)
{
	view_line(view, TONE_HEADING, "%s", label);
	view_cell(view);
	view_add(view, TONE_STRONG, "%s", phrase_percent(chance).text);
	view_cell(view);
	if (!view->flows)
		view_add(view, TONE_FAINT, "│");
	view_bar(view, tone, chance, clamped(preview_width(view) - beside, 1, WIDEST_BAR));
	if (!view->flows)
		view_add(view, TONE_FAINT, "│");
}

int preview_width(const struct view *page)
{
	return page->width ? page->width : USUAL_PAGE_WIDTH;
}

int preview_rows_left(const struct outcome *outcome)
{
	const struct view *page = &outcome->page;
	int rows = (page->height ? page->height : USUAL_PAGE_ROWS) - page->count;

	if (page->flows)
		return INT_MAX;
	for (int i = 0; i < outcome->line_count; i++)
		rows -= 1 + (text_width(outcome->lines[i].text) - 1) / preview_width(page);
	return rows;
}
