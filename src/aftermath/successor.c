#include "adjutant/successor.h"

#include <string.h>

#include "adjutant/load.h"
#include "adjutant/mission.h"
#include "adjutant/unload.h"

/* What a `next` names. `title` is left as it is if that is missing. */
static enum successor_kind look_at(const char *source, struct phrase *title)
{
	const struct builtin *builtin = builtin_find(source);
	struct problems problems = {0};

	if (strcmp(source, MISSION_ROLLED) == 0) {
		*title = phrase_format("a mission that is rolled for");
		return SUCCESSOR_MISSION;
	}
	struct node *tree =
		builtin ? document_parse(source, builtin->text, strlen(builtin->text), &problems)
			: document_read(source, &problems);
	enum successor_kind kind = node_find(tree, "scenario")	? SUCCESSOR_SCENARIO
				   : node_find(tree, "mission") ? SUCCESSOR_MISSION
								: SUCCESSOR_MISSING;

	if (kind != SUCCESSOR_MISSING)
		*title = phrase_trimmed(
			node_find_text(tree, kind == SUCCESSOR_SCENARIO ? "scenario" : "mission"));
	node_free(tree);
	problems_free(&problems);
	return kind;
}

struct successor successor_of(const struct game *game)
{
	const struct mission *mission = game_mission(game);
	const struct state *state = game->state;
	struct successor successor = {SUCCESSOR_SAME, .is_repeat = true};

	successor.title = phrase_format("%s", mission && *mission->title ? mission->title
									 : game->setup->title);
	if (!mission || (!*mission->next_won && !*mission->next_lost))
		return successor;
	bool has_won = state->winner == state->attacker;

	/* One `next` for both results also follows a draw. */
	if (!game_is_over(game) || strcmp(mission->next_won, mission->next_lost) != 0) {
		successor.reason = phrase_format(!state->winner ? "nobody won"
						 : has_won	? "the attacker won"
								: "the attacker lost");
		if (!state->winner)
			return successor;
	}
	successor.source = phrase_format("%s", has_won ? mission->next_won : mission->next_lost);
	successor.kind = *successor.source.text ? look_at(successor.source.text, &successor.title)
						: SUCCESSOR_NONE;
	if (successor.kind == SUCCESSOR_MISSION || successor.kind == SUCCESSOR_SCENARIO)
		successor.is_repeat =
			strcmp(successor.title.text, successor.kind == SUCCESSOR_MISSION
							     ? mission->title
							     : game->setup->title) == 0;
	return successor;
}

static void leave_out_missing(struct node *map, struct phrase *left_out)
{
	struct node *next = node_find(map, "next");

	for (int i = next ? next->count - 1 : -1; i >= 0; i--) {
		if (look_at(next->items[i]->text, &(struct phrase){""}) != SUCCESSOR_MISSING)
			continue;
		*left_out = phrase_format("%s", next->items[i]->text);
		node_remove(next, next->items[i]);
	}
	if (next && next->count == 0)
		node_remove(map, next);
}

/* What the scenario said of its own mission is not true of another. */
static void change_mission(struct node *scenario, const struct game *game,
			   const struct successor *successor)
{
	static const char *const own_keys[] = {"briefing", "objectives", "victory", "next", NULL};
	bool is_rolled = strcmp(successor->source.text, MISSION_ROLLED) == 0;

	node_set_text(scenario, "mission", successor->source.text);
	if (is_rolled ? game_rolls_mission(game) : successor->is_repeat)
		return;
	for (const char *const *key = own_keys; *key; key++)
		node_remove_key(scenario, *key);
	/* A title stays, as the terrain does, unless it was the name of the last fight. */
	if (game_has_mission(game) && !text_mentions(game->setup->title, game_mission(game)->title))
		return;
	node_set_text(
		scenario, "scenario",
		phrase_format("%s v %s", side_name(game, FIRST_SIDE), side_name(game, SECOND_SIDE))
			.text);
}

struct node *successor_scenario(const struct game *game, const struct successor *successor,
				struct phrase *left_out)
{
	struct node *scenario = unload_scenario(game->setup, game_mission(game));
	const struct node *sides = node_find(scenario, "sides");

	if (successor->kind == SUCCESSOR_MISSION)
		change_mission(scenario, game, successor);
	/* The ladder is climbed by whoever attacked, even if that was corrected during the game. */
	if (game_has_mission(game)) {
		node_remove_key(sides->items[other_side(game->state->attacker) - FIRST_SIDE],
				"attacker");
		node_set_text(sides->items[game->state->attacker - FIRST_SIDE], "attacker", "true");
	}
	*left_out = (struct phrase){""};
	leave_out_missing(scenario, left_out);
	leave_out_missing(node_find(scenario, "mission"), left_out);
	return scenario;
}
