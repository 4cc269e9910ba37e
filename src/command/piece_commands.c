/* Record keeping that every game has: markers, leaders, and who is in which terrain. */
#include <stdlib.h>

#include "adjutant/marker.h"
#include "adjutant/ruleset.h"
#include "common_commands.h"

enum { MOST_TURNS_MARKED = 99 };

static const struct ruleset_hooks *hooks(const struct game *game)
{
	return &game->setup->ruleset->hooks;
}

static bool mark(struct game *game, const struct args *args)
{
	const struct piece *named = arg_piece(args, "PATH");
	int marker = arg_number(args, "MARKER");

	if (!marker_fits(game, named, marker))
		return game_refuse(game, "%s does not go on %s; a note can record it",
				   marker_label(game, marker), piece_label(game, named).text);
	if (arg_given(args, "N") && marker_at(game, marker)->lasts != LASTS_COUNTED)
		return game_refuse(game, "%s has a lifetime of its own; leave out the number",
				   marker_label(game, marker));
	return marker_mark(game, named, marker, arg_number(args, "N"));
}

static bool unmark(struct game *game, const struct args *args)
{
	const struct piece *named = arg_piece(args, "PATH");
	int marker = arg_number(args, "MARKER");

	if (!marker_is_on(game, named, marker))
		return game_refuse(game, "%s is not marked %s", piece_label(game, named).text,
				   marker_label(game, marker));
	return marker_unmark(game, named, marker);
}

static void list_markers(const struct game *game, const struct piece *piece, bool on,
			 struct choices *choices)
{
	for (int marker = 0; marker < game->setup->rulebook.marker_count; marker++)
		if (on ? marker_is_on(game, piece, marker) : marker_fits(game, piece, marker))
			choices_add(choices, marker_at(game, marker)->name,
				    marker_label(game, marker), "");
}

static void markers_that_fit(const struct game *game, const struct args *args,
			     struct choices *choices)
{
	list_markers(game, arg_piece(args, "PATH"), false, choices);
}

static void markers_that_are_on(const struct game *game, const struct args *args,
				struct choices *choices)
{
	list_markers(game, arg_piece(args, "PATH"), true, choices);
}

static bool takes_markers(const struct game *game, const struct args *args,
			  const struct piece *piece)
{
	for (int marker = 0; marker < game->setup->rulebook.marker_count; marker++)
		if (marker_fits(game, piece, marker))
			return true;
	return false;
}

static bool has_markers(const struct game *game, const struct args *args, const struct piece *piece)
{
	for (int marker = 0; marker < game->setup->rulebook.marker_count; marker++)
		if (marker_is_on(game, piece, marker))
			return true;
	return false;
}

static bool attach(struct game *game, const struct args *args)
{
	struct piece *leader = arg_piece(args, "LEADER");
	struct piece *troops =
		piece_next_standing(game, NULL, arg_piece(args, "PATH")->ref, TRAIT_TROOPS);

	if (piece_side(game, troops) != piece_side(game, leader))
		return game_refuse(game, "%s can only join troops of his own side",
				   piece_label(game, leader).text);
	game_log(game, TONE_PLAIN, "%s is with %s.", piece_label(game, leader).text,
		 piece_label(game, troops).text);
	if (hooks(game)->attaching && !hooks(game)->attaching(game, leader, troops))
		return false;
	leader->with = troops->ref;
	return true;
}

static bool detach(struct game *game, const struct args *args)
{
	struct piece *leader = arg_piece(args, "LEADER");

	if (!leader->with)
		return game_refuse(game, "%s is already alone", piece_label(game, leader).text);
	game_log(game, TONE_PLAIN, "%s leaves %s, and is alone.", piece_label(game, leader).text,
		 piece_label(game, piece_at(game, leader->with)).text);
	if (hooks(game)->attaching && !hooks(game)->attaching(game, leader, NULL))
		return false;
	leader->with = 0;
	return true;
}

static bool is_leaders_own(const struct game *game, const struct args *args,
			   const struct piece *troops)
{
	const struct piece *leader = arg_piece(args, "LEADER");
	const struct piece *unit = piece_unit(game, leader);

	return piece_is(game, troops, TRAIT_TROOPS) && troops->ref != leader->with &&
	       piece_side(game, troops) == piece_side(game, leader) &&
	       (unit == leader || unit == piece_unit(game, troops));
}

static bool is_attached(const struct game *game, const struct args *args,
			const struct piece *leader)
{
	return leader->with != 0;
}

/* A leader who comes or goes by himself is no longer with troops who stay. */
static bool move_leader(struct game *game, struct piece *leader, struct piece *place)
{
	const struct piece *troops = piece_at(game, leader->with);

	if (hooks(game)->entering && !hooks(game)->entering(game, leader, place))
		return false;
	leader->in = place ? place->ref : 0;
	if (troops && troops->in != leader->in) {
		game_log(game, TONE_PLAIN, "He is no longer with %s.",
			 piece_label(game, troops).text);
		leader->with = 0;
	}
	return true;
}

static bool move_into(struct game *game, struct piece *named, struct piece *place)
{
	if (piece_is(game, named, TRAIT_LEADER))
		return move_leader(game, named, place);
	FOR_TROOPS_OF (troops, game, named) {
		if (!place && !troops->in)
			continue;
		if (hooks(game)->entering && !hooks(game)->entering(game, troops, place))
			return false;
		troops->in = place ? place->ref : 0;
	}
	return true;
}

static bool enter(struct game *game, const struct args *args)
{
	struct piece *named = arg_piece(args, "PATH");
	struct piece *place = arg_piece(args, "PLACE");
	struct phrase label = piece_label(game, named);
	bool is_terrain = piece_is(game, place, TRAIT_TERRAIN);

	if (piece_can_hold(game, place, named)) {
		game_log(game, TONE_PLAIN, "%s is in %s.", label.text, place->name);
		return move_into(game, named, place);
	}
	if (is_terrain)
		return game_refuse(game, "terrain is recorded only for troops, and %s is a leader",
				   label.text);
	if (piece_side(game, place) != piece_side(game, named))
		return game_refuse(game, "%s is the enemy's, so %s cannot enter it", place->name,
				   label.text);
	return game_refuse(game, "%s cannot carry %s", place->name, label.text);
}

/* Tried on a copy, so that the chooser leaves out what the game would refuse. */
static bool may_be_entered(const struct game *game, const struct args *args,
			   const struct piece *place)
{
	if (!piece_can_hold(game, place, arg_piece(args, "PATH")))
		return false;
	struct outcome outcome = {0};
	struct game copy = game_copy(game, &outcome);
	bool allowed = move_into(&copy, piece_at(&copy, arg_piece(args, "PATH")->ref),
				 piece_at(&copy, place->ref)) &&
		       outcome.objection.length == 0;

	free(copy.state);
	outcome_free(&outcome);
	return allowed;
}

static bool has_somewhere_to_enter(const struct game *game, const struct args *args,
				   const struct piece *piece)
{
	return !piece_is(game, piece, TRAIT_LEADER) ||
	       piece_next_standing(game, NULL, piece_side(game, piece), TRAIT_HOLDER);
}

static const struct piece *place_of(const struct game *game, const struct piece *named)
{
	FOR_TROOPS_OF (troops, game, named)
		if (troops->in)
			return piece_at(game, troops->in);
	return piece_at(game, named->in);
}

static bool has_leaders(const struct game *game)
{
	return piece_next_standing(game, NULL, 0, TRAIT_LEADER) != NULL;
}

static bool has_places(const struct game *game)
{
	return piece_next(game, NULL, 0, TRAIT_TERRAIN | TRAIT_HOLDER) != NULL;
}

static bool has_kinds_of_marker(const struct game *game)
{
	return game->setup->rulebook.marker_count > 0;
}

static bool leave(struct game *game, const struct args *args)
{
	struct piece *named = arg_piece(args, "PATH");
	const struct piece *place = place_of(game, named);

	if (!place && hooks(game)->withdraw && !piece_is(game, named, TRAIT_LEADER) &&
	    hooks(game)->withdraw(game, named))
		return true;
	if (!place)
		return game_refuse(game, "%s is not in any terrain or vehicle",
				   piece_label(game, named).text);
	game_log(game, TONE_PLAIN, "%s leaves %s.", piece_label(game, named).text, place->name);
	return move_into(game, named, NULL);
}

static bool is_in_a_place(const struct game *game, const struct args *args,
			  const struct piece *piece)
{
	return place_of(game, piece) != NULL;
}

enum {
	UNITS = TRAIT_TROOPS | TRAIT_GROUP,
	MARKABLE = TRAIT_ON_TABLE,
};

const struct command piece_commands[] = {
	{"mark", "Put a marker on",
	 "Puts a marker on a piece, or on all of a unit's standing teams. N is for "
	 "markers that last as long as the players say.",
	 .args = {{ARG_PIECE, "PATH", "On", .traits = MARKABLE, .offers = takes_markers},
		  {ARG_MARKER, "MARKER", "Marker", .choices = markers_that_fit},
		  {ARG_NUMBER, "N", "How long", .optional = true, .least = 1,
		   .most = MOST_TURNS_MARKED, .initial = 1}},
	 .run = mark, .offered = has_kinds_of_marker},
	{"unmark", "Take a marker off", "Takes a marker off a piece, or off all of a unit's teams.",
	 .args = {{ARG_PIECE, "PATH", "Off", .traits = MARKABLE, .offers = has_markers},
		  {ARG_MARKER, "MARKER", "Marker", .choices = markers_that_are_on}},
	 .run = unmark, .offered = has_kinds_of_marker},
	{"attach", "Attach a leader", "Puts a leader with troops of his side.",
	 .args = {{ARG_PIECE, "LEADER", "Leader", .traits = TRAIT_LEADER},
		  {ARG_PIECE, "PATH", "Joins", .traits = UNITS, .offers = is_leaders_own}},
	 .run = attach, .offered = has_leaders},
	{"detach", "Detach a leader", "Leaves a leader on his own.",
	 .args = {{ARG_PIECE, "LEADER", "Leader", .traits = TRAIT_LEADER, .offers = is_attached}},
	 .run = detach, .offered = has_leaders},
	{"enter", "Enter",
	 "Records that troops are in a terrain feature, or in what their side has to hold them.",
	 .args = {{ARG_PIECE, "PATH", "Troops", .traits = UNITS | TRAIT_LEADER, .prefers = UNITS,
		   .offers = has_somewhere_to_enter},
		  {ARG_PIECE, "PLACE", "Into", .traits = TRAIT_TERRAIN | TRAIT_HOLDER,
		   .prefers = TRAIT_TERRAIN, .offers = may_be_entered}},
	 .run = enter, .offered = has_places},
	{"leave", "Leave", "Records that troops have left whatever they were in.",
	 .args = {{ARG_PIECE, "PATH", "Troops", .traits = UNITS | TRAIT_LEADER, .prefers = UNITS,
		   .offers = is_in_a_place}},
	 .run = leave, .offered = has_places},
	{0},
};
