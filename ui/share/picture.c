#include "picture.h"

#include "adjutant/json.h"

void picture_json(const struct seat *seat, struct buffer *json)
{
	json_text(json, "title", seat->game.setup->title);
	game_json(&seat->game, "state", json);
}
