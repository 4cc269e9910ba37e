#include "events.h"

#include "adjutant/json.h"
#include "page/picture.h"

/* All the places of one side see the same, so a picture is made once for them all. */
static void publish_for(struct share *share, struct place_at_table *place)
{
	enum viewer viewer = place->seat.game.viewer;
	struct buffer json = {0};

	if (share->published[viewer] == place_revision(place) + 1)
		return;
	share->published[viewer] = place_revision(place) + 1;
	seat_refresh(&place->seat);
	json_begin_object(&json, NULL);
	json_number(&json, "revision", place_revision(place));
	picture_json(&place->seat, &json);
	json_end_object(&json);
	server_publish(share->server, (int)viewer, buffer_text(&json));
	buffer_free(&json);
}

void events_publish(struct share *share)
{
	for (struct place_at_table *place = share->places;
	     place < share->places + share->place_count; place++)
		if (server_has_audience(share->server, (int)place->seat.game.viewer))
			publish_for(share, place);
}

void events_follow(const struct call *call)
{
	struct response *response = call->response;

	publish_for(call->share, call->place);
	response->type = "text/event-stream";
	response->is_stream = true;
	response->topic = (int)call->place->seat.game.viewer;
	response->owner = (int)(call->place - call->share->places);
	json_begin_object(&response->body, NULL);
	json_text(&response->body, "seat", place_id(call->place).text);
	json_text(&response->body, "name", place_name(call->place).text);
	json_flag(&response->body, "plays", call->place->force != 0);
	json_end_object(&response->body);
}
