/* The pages that open over the table. */
#include <limits.h>
#include <stdlib.h>

#include "adjutant/report.h"
#include "curses/widgets/page.h"
#include "parts.h"

enum { LOG_ROWS = 5000 };

static void add_part(struct view *view, void (*fill)(const struct game *, struct view *),
		     const struct game *game)
{
	struct view part = {.width = view->width};

	fill(game, &part);
	view_layout(&part, view->width, OVERFLOW_WRAP, view);
	view_free(&part);
}

/* The panels that have no place on the table are what the players should agree before it. */
static void fill_briefing(const void *context, struct view *view)
{
	const struct table *table = context;

	view_paragraphs(view, TONE_PLAIN, table->game->setup->briefing);
	for (const struct panel *panel = table->ruleset->panels; panel->title; panel++) {
		if (panel->place != PANEL_PAGE)
			continue;
		if (view->count > 0)
			view_row(view);
		view_line(view, TONE_HEADING, "%s", panel->title);
		view_add(view, TONE_FAINT, "  (%c shows this again)", panel->key);
		add_part(view, panel->fill, table->game);
	}
	if (view->count == 0)
		view_line(view, TONE_PLAIN, "A game of %s.", table->ruleset->title);
}

static void fill_resumed(const void *context, struct view *view)
{
	const struct table *table = context;

	add_part(view, table->ruleset->views.on_table, table->game);
}

void pages_greet(struct table *table)
{
	struct screen *screen = table->layer.screen;
	struct page *page;

	if (state_equal(table->game->state, table->game->setup->opening))
		page = page_open(screen, table->game->setup->title, fill_briefing, table);
	else
		page = page_open(screen, "Put back on the table", fill_resumed, table);
	page->passes_keys = true;
}

static void fill_log(const void *table, struct view *view)
{
	log_show(table, LOG_ROWS, view);
}

void pages_open_log(struct table *table)
{
	page_open(table->layer.screen, "Log", fill_log, table)->top = INT_MAX;
}

void pages_open_checklist(struct table *table)
{
	struct checklist *list = memory_new(sizeof(*list));

	table->ruleset->views.checklist(table->game, list);
	struct page *page = page_open(table->layer.screen, list->title.text, NULL, NULL);

	session_checklist(table->session, list, &page->kept);
	free(list);
}

static void fill_explanation(const void *context, struct view *view)
{
	const struct table *table = context;

	table->ruleset->views.explain(table->game, table_selected(table), view);
}

void pages_open_explanation(struct table *table)
{
	page_open(table->layer.screen, piece_label(table->game, table_selected(table)).text,
		  fill_explanation, table);
}

static void fill_summary(const void *session, struct view *view)
{
	report_summary(session, view);
}

void pages_open_summary(struct table *table)
{
	page_open(table->layer.screen,
		  table->game->state->winner ? "The game is over" : "The battle so far",
		  fill_summary, table->session)
		->passes_keys = true;
}

static void fill_panel(const void *context, struct view *view)
{
	const struct table *table = context;

	table->page_panel->fill(table->game, view);
}

void pages_open_panel(struct table *table, const struct panel *panel)
{
	table->page_panel = panel;
	page_open(table->layer.screen, panel->title, fill_panel, table);
}
