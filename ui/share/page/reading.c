/* What the page fetches only while a player is reading it. */
#include <stdlib.h>

#include "adjutant/json.h"
#include "adjutant/memory.h"
#include "page.h"
#include "toned.h"

enum { MOST_LOG_ROWS = 2000 };

/* An entry begins at each row that has something in its first cell. Returns the row after it. */
static const struct row *add_lines(const struct game *game, const struct view *view,
				   const struct row *row, struct buffer *json)
{
	json_begin_array(json, "lines");
	do
		toned_cell(game, NULL, row++, 1, json);
	while (row < view->rows + view->count && row->spans[0].cell > 0);
	json_end_array(json);
	return row;
}

static void add_checklist(const struct seat *seat, const struct checklist *list,
			  struct buffer *json)
{
	static const char *const progress[] = {"to-come", "in-hand", "done"};
	struct view view = {0};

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
	struct view briefing = {0};

	json_begin_object(json, NULL);
	reading_checklist(&call->phone->seat, false, json);
	json_begin_array(json, "panels");
	for (const struct panel *panel = game->setup->ruleset->panels; panel->title; panel++) {
		json_begin_object(json, NULL);
		toned_panel(game, panel, 0, json);
		json_flag(json, "reference", panel->role == PANEL_REFERENCE);
		json_end_object(json);
	}
	json_end_array(json);
	view_paragraphs(&briefing, TONE_PLAIN, game->setup->briefing);
	toned_view(game, "briefing", &briefing, json);
	json_end_object(json);
}

void reading_log(const struct call *call)
{
	const char *wanted = request_query(call->request, "rows");
	struct buffer *json = &call->response->body;
	struct view log = {0};
	int rows = 0;

	if (!wanted || !text_to_number(wanted, &rows) || rows < 1) {
		respond_with_error(call->response, MHD_HTTP_BAD_REQUEST,
				   "say how many rows of the log are wanted");
		return;
	}
	seat_show_log(&call->phone->seat, smaller_of(rows, MOST_LOG_ROWS), &log);
	json_begin_object(json, NULL);
	json_flag(json, "more", log.count >= rows && rows < MOST_LOG_ROWS);
	toned_view(&call->phone->seat.game, "rows", &log, json);
	json_end_object(json);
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
