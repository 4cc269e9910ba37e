/* The part of a picture that has a side's secret picks, and the buttons for them. */
#include "adjutant/json.h"
#include "adjutant/mission.h"
#include "adjutant/pick_offers.h"
#include "offers.h"
#include "page.h"
#include "toned.h"

static void add_ready(const struct game *game, int who, struct buffer *json)
{
	json_text(json, "ready",
		  picks_are_finished(game, who)
			  ? ""
			  : phrase_format("ready %s", piece_path(game, piece_at(game, who)).text)
				    .text);
}

static void add_supports(const struct game *game, int force, struct buffer *json)
{
	struct pick_list waiting = picks_waiting(game, force);
	struct view balance = PAGE_VIEW;

	pick_show_balance(game, force, &balance);
	toned_line(game, "balance", &balance, json);
	add_ready(game, force, json);
	json_begin_array(json, "supports");
	FOR_SUPPORTS (support, game, force) {
		json_begin_object(json, NULL);
		json_text(json, "name", support->name);
		json_text(json, "cost", pick_cost_phrase(game, support).text);
		json_flag(json, "dear", pick_is_too_dear(game, support));
		json_number(json, "count", pick_list_count(&waiting, support->ref));
		json_text(json, "pick", pick_command(game, "pick", support).text);
		json_text(json, "unpick", pick_command(game, "unpick", support).text);
		json_end_object(json);
	}
	json_end_array(json);
}

static void add_waiting(const struct game *game, int force, struct buffer *json)
{
	struct pick_list waiting = picks_waiting(game, force);

	json_begin_array(json, "waiting");
	for (int i = 0; i < waiting.count; i++) {
		const struct piece *support = support_at(game, waiting.refs[i]);

		offer_line(support->name, pick_command(game, "add", support).text, json);
	}
	if (picks_of(game, force)->drawn_points > 0)
		offer_line("A pick at random", pick_command_with(game, "add", force, "pick").text,
			   json);
	json_end_array(json);
}

void picked_json(const struct game *game, struct buffer *json)
{
	const struct piece *side = piece_at(game, (int)game->viewer);

	if (!game_has_mission(game) || picks_are_to_come(game))
		return;
	json_begin_object(json, "picks");
	FOR_PIECES (force, game, side->ref, TRAIT_FORCE) {
		json_begin_object(json, piece_path(game, force).text);
		if (picks_are_open(game))
			add_supports(game, force->ref, json);
		else
			add_waiting(game, force->ref, json);
		json_end_object(json);
	}
	json_end_object(json);
	if (picks_are_open(game))
		add_ready(game, side->ref, json);
}
