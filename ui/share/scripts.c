#include "scripts.h"

#include "adjutant/json.h"
#include "keymap.h"
#include "reply.h"
#include "taps.h"

void scripts_state(const struct call *call)
{
	struct buffer *json = &call->response->body;

	json_begin_object(json, NULL);
	json_text(json, "seat", place_id(call->place).text);
	json_number(json, "revision", place_revision(call->place));
	game_json(&call->place->seat.game, "state", json);
	json_end_object(json);
}

static void reply_as_run_does(const struct call *call, struct outcome *outcome, struct buffer *json)
{
	const struct game *game = &call->place->seat.game;
	struct keymap keymap;

	keymap_begin(&keymap, game->setup->ruleset);
	keymap_fill_advice(&keymap, &outcome->page);
	reply_json(outcome, json);
	game_json(game, "state", json);
}

void scripts_command(const struct call *call)
{
	taps_take(call, taps_run_command, reply_as_run_does);
}
