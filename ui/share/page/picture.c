#include "picture.h"

#include "adjutant/json.h"
#include "asked.h"
#include "forces.h"
#include "reading.h"
#include "toned.h"

enum { NOW_ROWS = 4, LOG_ROWS = 6 };

static void add_status(const struct game *game, struct buffer *json)
{
	struct view view = {0};

	json_text(json, "title", game->setup->title);
	json_text(json, "turn", game->setup->ruleset->turn_word);
	json_text(json, "hand", game->setup->ruleset->faces_command);
	json_flag(json, "over", game_is_over(game));
	game->setup->views.headline(game, &view);
	toned_line(game, "headline", &view, json);
	game->setup->views.waiting(game, &view);
	toned_line(game, "waiting", &view, json);
}

static void add_now(const struct game *game, struct buffer *json)
{
	for (const struct panel *panel = game->setup->ruleset->panels; panel->title; panel++) {
		if (panel->role != PANEL_NOW)
			continue;
		json_begin_object(json, "now");
		toned_panel(game, panel, NOW_ROWS, json);
		json_end_object(json);
	}
}

void picture_json(const struct seat *seat, struct buffer *json)
{
	/* Nothing in it may depend on what one place has selected, or on its burst. */
	const struct seat anybody = {seat->session, seat->game, {FIRST_SIDE}};
	const struct game *game = &anybody.game;
	struct buttons buttons;
	struct view log = {0};

	add_status(game, json);
	add_now(game, json);
	buttons_begin(&buttons, &anybody);
	buttons_json(&buttons, json);
	forces_json(&buttons, json);
	asked_json(game, json);
	reading_checklist(&anybody, true, json);
	seat_show_log(&anybody, LOG_ROWS, &log);
	toned_view(game, "log", &log, json);
	/* The log is read by whole entries, so this gives all the lines of the last. */
	seat_show_log(&anybody, 1, &log);
	toned_view(game, "latest", &log, json);
}
