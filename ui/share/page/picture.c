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

/* One picture serves every seat of a side, so it has a part for each of them. */
static void add_seats(const struct seat *seat, struct buffer *json)
{
	const struct game *game = &seat->game;
	const struct ruleset *ruleset = game->setup->ruleset;

	json_begin_object(json, "seats");
	FOR_PIECES (force, game, (int)game->viewer, TRAIT_SIDE | TRAIT_PLATOON) {
		struct undoable undoable =
			session_undoable(seat->session, game->viewer, force->ref);

		json_begin_object(json, piece_path(game, force).text);
		json_text(json, "undo", undoable.words.text);
		if (ruleset->faces_command)
			json_text(json, "dice", ruleset->faces_wanted(game, force).text);
		json_end_object(json);
	}
	json_end_object(json);
}

static void add_cancelled_order(const struct seat *seat, struct buffer *json)
{
	struct phrase command;
	int number = session_cancelled_order(seat->session, (int)seat->game.viewer, &command);

	if (!number)
		return;
	json_begin_object(json, "cancelled");
	json_number(json, "number", number);
	json_text(json, "order", command.text);
	json_end_object(json);
}

/* Which page made the last change, so that a page can tell what its own taps have brought about. */
static int last_page(const struct seat *seat)
{
	for (int number = session_change_end(seat->session) - 1; number >= 0; number--) {
		const struct change *change =
			session_change(seat->session, seat->game.viewer, number);

		if (change)
			return change->by.page;
	}
	return 0;
}

void picture_json(const struct seat *seat, struct buffer *json)
{
	/* Nothing in it may depend on what one place has selected. */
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
	seat_show_latest(&anybody, &log);
	toned_view(game, "latest", &log, json);
	json_number(json, "page", last_page(seat));
	if (viewer_is_side(game->viewer)) {
		add_seats(seat, json);
		add_cancelled_order(seat, json);
	}
}
