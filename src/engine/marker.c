/* Markers and their lifetimes. */
#include "adjutant/marker.h"
#include "adjutant/ruleset.h"

const struct marker *marker_at(const struct game *game, int marker)
{
	return &game->setup->rulebook.markers[marker];
}

const char *marker_label(const struct game *game, int marker)
{
	return rulebook_marker_label(&game->setup->rulebook, marker);
}

void marker_put(const struct game *game, struct piece *piece, int marker)
{
	const struct marker *type = marker_at(game, marker);

	for (int other = 0; other < game->setup->rulebook.marker_count; other++)
		if (type->family && marker_at(game, other)->family == type->family)
			piece->markers[other] = 0;
	piece->markers[marker] = type->lasts == LASTS_NEXT_PHASE ? 2 : 1;
}

bool marker_fits(const struct game *game, const struct piece *piece, int marker)
{
	unsigned traits = marker_at(game, marker)->traits;

	if (piece_is(game, piece, TRAIT_GROUP))
		return piece_next_standing(game, NULL, piece->ref,
					   traits & ~(unsigned)TRAIT_LEADER);
	return piece_is(game, piece, traits);
}

bool marker_is_on(const struct game *game, const struct piece *piece, int marker)
{
	if (piece_is(game, piece, TRAIT_GROUP))
		FOR_STANDING (team, game, piece->ref, TRAIT_TROOPS)
			if (team->markers[marker])
				return true;
	return piece->markers[marker] != 0;
}

bool marker_is_on_all(const struct game *game, const struct piece *piece, int marker)
{
	if (piece_is(game, piece, TRAIT_GROUP))
		FOR_STANDING (team, game, piece->ref, TRAIT_TROOPS)
			if (!team->markers[marker] && marker_fits(game, team, marker))
				return false;
	return marker_is_on(game, piece, marker);
}

bool piece_has_markers(const struct game *game, const struct piece *piece)
{
	for (int marker = 0; marker < game->setup->rulebook.marker_count; marker++)
		if (piece->markers[marker])
			return true;
	return false;
}

/* A unit of teams stands for those of them that are standing; any other piece for itself. */
static bool stands_for(const struct game *game, const struct piece *named, const struct piece *part)
{
	return part == named ||
	       (piece_is(game, named, TRAIT_GROUP) && piece_is(game, part, TRAIT_TROOPS));
}

bool marker_mark(struct game *game, const struct piece *named, int marker, int turns)
{
	const struct ruleset *ruleset = game->setup->ruleset;
	bool counted = marker_at(game, marker)->lasts == LASTS_COUNTED;
	struct phrase time =
		phrase_format(" for %d %s%s", turns, ruleset->turn_word, turns == 1 ? "" : "s");

	game_log(game, TONE_NOTICE, "%s is marked %s%s.", piece_label(game, named).text,
		 marker_label(game, marker), counted ? time.text : "");
	FOR_STANDING (piece, game, named->ref, marker_at(game, marker)->traits) {
		if (!stands_for(game, named, piece))
			continue;
		if (ruleset->hooks.marking && !ruleset->hooks.marking(game, piece, marker, true))
			return false;
		marker_put(game, piece, marker);
		if (counted)
			piece->markers[marker] = turns;
	}
	return true;
}

bool marker_unmark(struct game *game, const struct piece *named, int marker)
{
	const struct ruleset_hooks *hooks = &game->setup->ruleset->hooks;

	game_log(game, TONE_NOTICE, "Take off %s: %s.", marker_label(game, marker),
		 piece_label(game, named).text);
	FOR_STANDING (piece, game, named->ref, TRAIT_ANY) {
		if (!stands_for(game, named, piece) || !piece->markers[marker])
			continue;
		if (hooks->marking && !hooks->marking(game, piece, marker, false))
			return false;
		piece->markers[marker] = 0;
	}
	return true;
}

bool marker_applies(const struct game *game, const struct piece *piece, int marker)
{
	return piece->markers[marker] && !marker_at(game, marker)->is_house;
}

/* Returns how many went. With `at_once` they go however long they had left. */
static int count_down(struct game *game, int marker, bool at_once)
{
	struct buffer names = {0};
	int gone = 0;

	FOR_PIECES (piece, game, 0, TRAIT_ANY) {
		int *left = &piece->markers[marker];

		if (*left == 0)
			continue;
		*left = at_once ? 0 : *left - 1;
		if (*left == 0) {
			buffer_list(&names, ", ", "%s", piece_label(game, piece).text);
			gone++;
		}
	}
	if (gone > 0) {
		game_log(game, TONE_NOTICE, "Take off %s: %s.", marker_label(game, marker),
			 buffer_text(&names));
		game_task(game, "Take the %s marker off %s.", marker_label(game, marker),
			  buffer_text(&names));
	}
	buffer_free(&names);
	return gone;
}

void markers_end_phase(struct game *game)
{
	for (int marker = 0; marker < game->setup->rulebook.marker_count; marker++) {
		enum lifetime lasts = marker_at(game, marker)->lasts;

		if (lasts == LASTS_PHASE || lasts == LASTS_NEXT_PHASE)
			count_down(game, marker, false);
	}
}

int markers_end_turn(struct game *game)
{
	int gone = 0;

	for (int marker = 0; marker < game->setup->rulebook.marker_count; marker++) {
		const struct marker *type = marker_at(game, marker);

		if (type->lasts == LASTS_TURN || type->ends_with_turn)
			gone += count_down(game, marker, true);
		else if (type->lasts == LASTS_COUNTED)
			gone += count_down(game, marker, false);
	}
	return gone;
}

void markers_show(const struct game *game, const struct piece *piece, bool brief, struct view *view)
{
	for (int marker = 0; marker < game->setup->rulebook.marker_count; marker++) {
		const struct marker *type = marker_at(game, marker);

		if (!piece->markers[marker])
			continue;
		const char *label = marker_label(game, marker);

		if (brief && type->brief && label == type->label)
			label = type->brief;
		if (type->is_badge) {
			view_add(view, TONE_PLAIN, " ");
			view_badge(view, TONE_HARM, label);
		} else {
			view_add(view, TONE_NOTICE, " %s", label);
			view_role(view, ROLE_MARKER);
		}
		if (type->lasts == LASTS_COUNTED) {
			view_add(view, TONE_NOTICE, " %d", piece->markers[marker]);
			view_role(view, ROLE_MARKER);
		}
	}
}
