#include "pages.h"

#include <stdlib.h>

#include "adjutant/aftermath.h"
#include "adjutant/memory.h"
#include "adjutant/mission.h"
#include "adjutant/report.h"
#include "curses/widgets/page.h"
#include "keymap.h"

static void add_part(struct view *view, void (*fill)(const struct game *, struct view *),
		     const struct game *game)
{
	struct view part = {.width = view->width};

	fill(game, &part);
	view_layout(&part, view->width, OVERFLOW_WRAP, view);
	view_free(&part);
}

/* A reference that lists pieces is cut down to their names, to leave the page to the mission. */
static void add_reference(const struct game *game, const struct panel *panel, struct view *view)
{
	struct view rows = {.width = view->width};
	struct buffer names = {0};
	struct keymap keymap;

	panel->fill(game, &rows);
	keymap_begin(&keymap, game->setup->ruleset);
	keymap_fill_advice(&keymap, &rows);
	FOR_EACH (row, rows.rows, rows.count)
		if (row->piece)
			buffer_list(&names, ", ", "%s", piece_at(game, row->piece)->name);
	view_line(view, TONE_HEADING, "%s", panel->title);
	view_add(view, TONE_FAINT,
		 names.length > 0 ? "  (%c shows what each counts as)" : "  (%c shows this again)",
		 key_for_page(panel));
	if (names.length > 0)
		view_line(view, TONE_PLAIN, "%s.", buffer_text(&names));
	else
		view_layout(&rows, view->width, OVERFLOW_WRAP, view);
	buffer_free(&names);
	view_free(&rows);
}

static void add_terms(const struct game *game, struct view *view)
{
	struct view terms = {0};

	game->setup->views.terms(game, &terms);
	if (terms.count > 0 && view->count > 0)
		view_row(view);
	if (terms.count > 0)
		view_line(view, TONE_HEADING, "%s", TERMS_TITLE);
	view_layout(&terms, view->width, OVERFLOW_WRAP, view);
	view_free(&terms);
}

/* The briefing ends with the reference panels, which the players should agree before they start. */
static void fill_briefing(const void *context, struct view *view)
{
	const struct seat *seat = context;

	briefing_show(&seat->game, view);
	add_terms(&seat->game, view);
	for (const struct panel *panel = seat->game.setup->ruleset->panels; panel->title; panel++) {
		if (panel->role != PANEL_REFERENCE)
			continue;
		if (view->count > 0)
			view_row(view);
		add_reference(&seat->game, panel, view);
	}
	if (view->count == 0)
		view_line(view, TONE_PLAIN, "A game of %s.", seat->game.setup->ruleset->title);
}

static void offer_aftermath(const struct game *game, struct view *view)
{
	if (!aftermath_is_due(game))
		return;
	view_line(view, TONE_NOTICE, "Press ");
	view_add(view, TONE_KEY, "%c", key_for_aftermath());
	view_add(view, TONE_NOTICE, " to count the casualties and go on to the next game.");
	view_row(view);
}

static void fill_resumed(const void *context, struct view *view)
{
	const struct seat *seat = context;

	offer_aftermath(&seat->game, view);
	add_part(view, seat->game.setup->views.on_table, &seat->game);
}

void pages_greet(struct screen *screen, const struct seat *seat)
{
	struct page *page;

	if (state_equal(seat->game.state, seat->game.setup->opening))
		page = page_open(screen, seat->game.setup->title, fill_briefing, seat);
	else
		page = page_open(screen, "Put back on the table", fill_resumed, seat);
	page->passes_keys = true;
}

void pages_open_checklist(struct screen *screen, const struct seat *seat)
{
	struct checklist *list = memory_new(sizeof(*list));

	seat->game.setup->views.checklist(&seat->game, list);
	struct page *page = page_open(screen, list->title.text, NULL, NULL);

	seat_show_checklist(seat, list, &page->kept);
	free(list);
}

static void fill_explanation(const void *context, struct view *view)
{
	const struct seat *seat = context;

	piece_explain(&seat->game, seat_selected(seat), view);
}

void pages_open_explanation(struct screen *screen, const struct seat *seat)
{
	struct page *page = page_open(screen, piece_label(&seat->game, seat_selected(seat)).text,
				      fill_explanation, seat);

	layer_close_on_change(&page->layer, &seat->selected.piece);
}

static void fill_summary(const void *session, struct view *view)
{
	offer_aftermath(session_game(session), view);
	report_summary(session, view);
}

void pages_open_summary(struct screen *screen, const struct seat *seat)
{
	page_open(screen, game_is_over(&seat->game) ? "The game is over" : "The battle so far",
		  fill_summary, seat->session)
		->passes_keys = true;
}
