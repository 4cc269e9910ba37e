/* What the page fetches only while a player is reading it. */
#include <stdlib.h>

#include "adjutant/json.h"
#include "adjutant/memory.h"
#include "adjutant/mending.h"
#include "adjutant/mission.h"
#include "page.h"
#include "toned.h"

enum { MOST_LOG_ROWS = 2000 };

/* An entry begins at each row that has something in the first of its two cells. Returns the row
 * after it. */
static const struct row *add_lines(const struct game *game, const struct view *view,
				   const struct row *row, struct buffer *json)
{
	json_begin_array(json, "lines");
	do {
		toned_cell(game, NULL, row, row->last_cell, json);
		row++;
	} while (row < view->rows + view->count && (row->last_cell == 0 || row->spans[0].cell > 0));
	json_end_array(json);
	return row;
}

static void add_checklist(const struct seat *seat, const struct checklist *list,
			  struct buffer *json)
{
	static const char *const progress[] = {"to-come", "in-hand", "done"};
	struct view view = PAGE_VIEW;

	seat_show_checklist(seat, list, &view);
	const struct row *row = view.rows;

	json_begin_object(json, "checklist");
	json_text(json, "title", list->title.text);
	json_begin_array(json, "steps");
	for (int i = 0; i < list->count; i++) {
		json_begin_object(json, NULL);
		json_text(json, "title", list->entries[i].title);
		json_text(json, "progress", progress[list->entries[i].progress]);
		row = add_lines(&seat->game, &view, row, json);
		json_end_object(json);
	}
	json_end_array(json);
	json_end_object(json);
	view_free(&view);
}

void reading_checklist(const struct seat *seat, bool only_leading, struct buffer *json)
{
	struct checklist *list = memory_new(sizeof(*list));

	seat->game.setup->views.checklist(&seat->game, list);
	if (list->leads || !only_leading)
		add_checklist(seat, list, json);
	free(list);
}

void reading_turn(const struct call *call)
{
	const struct game *game = &call->phone->seat.game;
	struct buffer *json = &call->response->body;
	struct view briefing = PAGE_VIEW;

	json_begin_object(json, NULL);
	reading_checklist(&call->phone->seat, false, json);
	json_begin_array(json, "panels");
	for (const struct panel *panel = game->setup->ruleset->panels; panel->title; panel++) {
		json_begin_object(json, NULL);
		toned_panel(game, panel, json);
		json_flag(json, "reference", panel->role == PANEL_REFERENCE);
		json_end_object(json);
	}
	json_end_array(json);
	briefing_show(game, &briefing);
	toned_view(game, "briefing", &briefing, json);
	json_end_object(json);
}

/* Each row has a cell for when it happened, if that is a new Phase, and then one for the line. */
static void add_entry(const struct game *game, const struct logged *logged, struct moment *last,
		      struct buffer *json)
{
	struct view rows = PAGE_VIEW;

	for (int line = 0; line < logged->entry.outcome.line_count; line++) {
		view_line(&rows, TONE_PLAIN, "%s", log_stamp(&logged->entry, line, last).text);
		view_cell(&rows);
		log_show_line(game, &logged->entry, line, &rows);
	}
	json_begin_object(json, NULL);
	json_number(json, "step", viewer_is_side(game->viewer) ? logged->step : 0);
	toned_view(game, "rows", &rows, json);
	json_end_object(json);
}

void reading_log(const struct call *call)
{
	const char *wanted = request_query(call->request, "rows");
	struct buffer *json = &call->response->body;
	struct moment last = {0};
	struct log_walk walk;
	int rows = 0;
	int shown = 0;

	if (!wanted || !text_to_number(wanted, &rows) || rows < 1) {
		respond_with_error(call->response, MHD_HTTP_BAD_REQUEST,
				   "say how many rows of the log are wanted");
		return;
	}
	log_walk_begin(&walk, &call->phone->seat, smaller_of(rows, MOST_LOG_ROWS));
	json_begin_object(json, NULL);
	json_begin_array(json, "entries");
	FOR_EACH (logged, walk.items, walk.count) {
		add_entry(&call->phone->seat.game, logged, &last, json);
		shown += logged->entry.outcome.line_count;
	}
	json_end_array(json);
	json_flag(json, "more", shown >= rows && rows < MOST_LOG_ROWS);
	json_end_object(json);
	log_walk_free(&walk);
}

/* Any report as new as the request will do, or busy play could keep a phone waiting for ever. */
void reading_report(const struct call *call)
{
	struct share *share = call->share;
	const struct hold *held = &call->request->hold;
	int revision = held->is_on ? held->note : session_revision(share->session, VIEWER_PUBLIC);
	const char *json = reporter_since(&share->reporter, revision);

	if (json)
		buffer_add(&call->response->body, json);
	else if (reporter_begin(&share->reporter, share->session))
		call->response->hold = (struct hold){true, revision};
	else
		respond_with_error(call->response, MHD_HTTP_SERVICE_UNAVAILABLE,
				   "the computer is too busy to make the report; try again");
}
