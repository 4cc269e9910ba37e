/* The position as JSON. */
#include <stdlib.h>
#include <string.h>

#include "adjutant/json.h"
#include "adjutant/marker.h"
#include "adjutant/mission.h"
#include "adjutant/record.h"

static void write_fields(const struct game *game, const struct record_fields *all,
			 const void *record, struct buffer *json)
{
	for (const struct field *field = all->fields; field->name; field++)
		if (!(field->use & FIELD_UNLISTED))
			field_json(game, field, record, json);
}

static int by_name(const void *one, const void *other)
{
	return strcmp(*(const char *const *)one, *(const char *const *)other);
}

static void write_markers(const struct game *game, const struct piece *piece, struct buffer *json)
{
	const char *names[STATE_MAX_MARKERS];
	size_t count = 0;
	bool takes_markers = piece_is(game, piece, TRAIT_TROOPS);

	for (int marker = 0; marker < game->setup->rulebook.marker_count; marker++) {
		takes_markers |= piece_is(game, piece, marker_at(game, marker)->traits);
		if (piece->markers[marker])
			names[count++] = marker_at(game, marker)->name;
	}
	if (!takes_markers)
		return;
	qsort(names, count, sizeof(*names), by_name);
	json_begin_array(json, "markers");
	for (size_t i = 0; i < count; i++)
		json_text(json, NULL, names[i]);
	json_end_array(json);
}

static void write_piece(const struct game *game, const struct piece *piece, struct buffer *json)
{
	const struct kind *kind = piece_kind(game, piece);
	struct record_fields all;

	json_begin_object(json, piece_path(game, piece).text);
	json_text(json, "kind", kind->json_word ? kind->json_word : kind->name);
	fields_of_piece(kind, &all);
	write_fields(game, &all, piece, json);
	write_markers(game, piece, json);
	if (kind->json)
		kind->json(game, piece, json);
	json_end_object(json);
}

static void write_question(const struct game *game, const struct question *question,
			   struct buffer *json)
{
	const struct question_kind *kind = question_kind(game, question);
	struct record_fields all;

	json_begin_object(json, NULL);
	json_text(json, "kind", kind->json_word ? kind->json_word : kind->name);
	fields_of_question(kind, &all);
	write_fields(game, &all, question, json);
	if (question->platoon)
		json_text(json, "platoon",
			  piece_path(game, piece_at(game, question->platoon)).text);
	json_end_object(json);
}

static void write_mission(const struct game *game, struct buffer *json)
{
	const struct mission *mission = game_mission(game);
	int victory = game->state->victory;

	json_text(json, "mission", mission && *mission->title ? mission->title : NULL);
	json_text(json, "victory", victory ? victory_words[victory] : NULL);
}

void game_json(const struct game *game, const char *key, struct buffer *json)
{
	const struct ruleset *ruleset = game->setup->ruleset;
	struct record_fields all;

	json_begin_object(json, key);
	json_text(json, "rules", ruleset->name);
	fields_of_game(ruleset, &all);
	write_fields(game, &all, game->state, json);
	if (ruleset->missions)
		write_mission(game, json);
	if (ruleset->hooks.json)
		ruleset->hooks.json(game, json);
	json_begin_array(json, "questions");
	FOR_QUESTIONS (question, game)
		write_question(game, question, json);
	json_end_array(json);
	json_begin_object(json, "pieces");
	FOR_PIECES (piece, game, 0, ~0U)
		write_piece(game, piece, json);
	json_end_object(json);
	json_end_object(json);
}
