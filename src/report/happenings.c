#include "happenings.h"

#include <string.h>

#include "adjutant/marker.h"
#include "adjutant/memory.h"
#include "adjutant/mission.h"
#include "adjutant/ruleset.h"

/* A fall in a gauge is big if it is this many points, and this fraction of the opening gauge. */
enum { LEAST_BIG_FALL = 2, BIG_FALL_ONE_IN = 6 };

const struct deed note_deed = {0};
const struct deed gauge_deed = {.one = "point", .many = "points"};
static const struct deed brings_on = {"brings on"};
static const struct deed is_marked = {"is marked"};
static const struct deed withdraws = {.weight = WEIGHT_TURNING_POINT};
static const struct deed ends_game = {.weight = WEIGHT_TURNING_POINT};

static const struct piece *public_piece(const struct game *game, int ref)
{
	const struct piece *piece = piece_at(game, ref);

	return piece && !piece_is_secret(game, piece) ? piece : NULL;
}

static void find_changes(struct telling *telling)
{
	int end = larger_of(telling->before->state->piece_end, telling->after->state->piece_end);

	telling->change_count = 0;
	for (int ref = 1; ref < end; ref++) {
		if (memcmp(&telling->before->state->pieces[ref],
			   &telling->after->state->pieces[ref], sizeof(struct piece)) == 0)
			continue;
		const struct piece *was = public_piece(telling->before, ref);
		const struct piece *now = public_piece(telling->after, ref);

		/* One piece has been erased, and another has taken its slot. */
		if (was && now && (was->kind != now->kind || was->parent != now->parent)) {
			telling->changes[telling->change_count++] =
				(struct piece_change){was, NULL};
			was = NULL;
		}
		if (was || now)
			telling->changes[telling->change_count++] = (struct piece_change){was, now};
	}
}

static void tell_arrivals(const struct telling *telling)
{
	const struct game *game = telling->after;

	for (int i = 0; i < telling->change_count; i++) {
		const struct piece *unit = telling->changes[i].now;
		struct buffer details = {0};

		if (unit && !telling->changes[i].was && unit->parent &&
		    piece_unit(game, unit) == unit &&
		    game->setup->ruleset->narrator->describe(game, unit, &details))
			story_tell(telling, piece_at(game, unit->parent), &brings_on, "%s",
				   unit->name);
		buffer_free(&details);
	}
}

/* Leaving terrain is too slight to tell. */
static void tell_place(const struct telling *telling, const struct piece_change *change)
{
	const struct game *game = telling->after;
	const struct piece *piece = change->now;
	const struct piece *from = piece_at(telling->before, change->was->in);
	const struct piece *to = piece_at(game, piece->in);

	if (piece_is(game, piece, TRAIT_TROOPS))
		piece = story_subject(telling, piece, offsetof(struct piece, in));
	if (piece_is(game, from, TRAIT_TROOPS))
		story_tell(telling, piece, &plain_deed, "gets out of %s", from->name);
	if (to)
		story_tell(telling, piece, &plain_deed, "%s %s",
			   piece_is(game, to, TRAIT_TROOPS) ? "boards" : "moves into", to->name);
}

/* Where troops go, and the players' own markers and labels. */
static void tell_situation(const struct telling *telling, const struct piece_change *change)
{
	const struct game *game = telling->after;
	const struct piece *piece = change->now;

	if (piece->in != change->was->in && !piece->with && !piece_is_gone(game, piece))
		tell_place(telling, change);
	for (int marker = 0; marker < game->setup->rulebook.marker_count; marker++) {
		size_t offset = offsetof(struct piece, markers) + (size_t)marker * sizeof(int);

		if (story_gains_marker(change, marker) && marker_at(game, marker)->is_house)
			story_tell(telling,
				   piece_is(game, piece, TRAIT_TROOPS)
					   ? story_subject(telling, piece, offset)
					   : piece,
				   &is_marked, "%s", marker_label(game, marker));
	}
	if (*piece->label && strcmp(piece->label, change->was->label) != 0)
		story_tell(telling, piece, &plain_deed, "is labelled \"%s\"", piece->label);
}

/* A platoon's withdrawal comes after the fall that caused it. */
static void tell_forces(const struct telling *telling, bool with_gauges)
{
	const struct views *views = &telling->after->setup->views;

	FOR_PIECES (force, telling->after, 0, TRAIT_FORCE) {
		bool was_gone =
			piece_is_gone(telling->before, piece_at(telling->before, force->ref));
		bool is_gone = piece_is_gone(telling->after, force);

		if (with_gauges)
			story_count(telling, force, &gauge_deed,
				    views->gauge(telling->before, force->ref) -
					    views->gauge(telling->after, force->ref));
		if (is_gone && !was_gone)
			story_tell(telling, force, &withdraws, "withdraws");
		else if (was_gone && !is_gone)
			story_take_back(telling, force, &withdraws, 1);
	}
}

static void tell_result(const struct telling *telling)
{
	const struct state *was = telling->before->state;
	const struct state *now = telling->after->state;
	struct story *story = telling->story;

	if (was->winner == now->winner && was->drawn == now->drawn && was->victory == now->victory)
		return;
	for (int i = 0; i < story->count; i++)
		if (story->happenings[i].deed == &ends_game)
			story->happenings[i].amount = 0;
	if (now->winner)
		story_tell(telling, NULL, &ends_game, "%s wins%s",
			   side_name(telling->after, now->winner),
			   victory_phrase(telling->after).text);
	else if (now->drawn)
		story_tell(telling, NULL, &ends_game, "The game is a draw");
}

void happenings_tell_step(struct telling *telling, bool with_gauges)
{
	const struct setup *setup = telling->after->setup;

	find_changes(telling);
	tell_arrivals(telling);
	setup->ruleset->narrator->tell(telling);
	FOR_CHANGES (change, telling, TRAIT_ANY)
		tell_situation(telling, change);
	tell_forces(telling, with_gauges);
	tell_result(telling);
}

/* Moves an amount on to the next like it in the scene, unless something between depends on it. */
static void carry_forward(struct story *story, int index)
{
	struct happening *earlier = &story->happenings[index];

	for (int i = index + 1; i < story->count; i++) {
		struct happening *later = &story->happenings[i];

		if (later->scene != earlier->scene)
			return;
		if (later->amount == 0)
			continue;
		if (later->piece == earlier->piece && later->deed == earlier->deed) {
			later->amount += earlier->amount;
			later->gauge = earlier->gauge;
			later->is_first_blood = earlier->is_first_blood;
			earlier->amount = 0;
			return;
		}
		if (earlier->piece > SECOND_SIDE && earlier->deed != &gauge_deed &&
		    (later->deed == &note_deed ||
		     (later->unit == earlier->unit && later->deed->weight != WEIGHT_ORDINARY)))
			return;
	}
}

static bool is_overtaken(const struct story *story, const struct happening *happening)
{
	const struct happening *end = story->happenings + story->count;

	for (const struct happening *later = happening + 1;
	     later < end && later->scene == happening->scene; later++)
		if (later->amount > 0 && later->piece == happening->piece &&
		    (later->deed->is_passing || later->deed->draws_blood))
			return true;
	return false;
}

static bool is_first_time(const struct story *story, const struct happening *happening)
{
	for (const struct happening *other = happening; other-- > story->happenings;)
		if (other->amount > 0 && other->unit == happening->unit &&
		    other->deed == happening->deed)
			return false;
	return true;
}

void happenings_condense(struct story *story, const int *opening)
{
	const struct narrator *narrator = story->end->setup->ruleset->narrator;
	bool blood_is_drawn = false;

	for (int i = 0; i < story->count; i++) {
		struct happening *happening = &story->happenings[i];
		const struct deed *deed = happening->deed;

		if (happening->amount > 0 && deed->draws_blood && !blood_is_drawn)
			happening->is_first_blood = blood_is_drawn = true;
		if (happening->amount != 0 && deed->one)
			carry_forward(story, i);
		if (deed->is_passing && !happening->is_first_blood &&
		    is_overtaken(story, happening))
			happening->amount = 0;
		happening->amount = larger_of(happening->amount, 0);
		if (happening->amount == 0)
			continue;
		happening->is_turning_point =
			happening->is_first_blood || deed->weight == WEIGHT_TURNING_POINT ||
			(deed->weight == WEIGHT_FIRST_TIME && is_first_time(story, happening));
		if (deed != &gauge_deed)
			continue;
		happening->is_turning_point =
			happening->amount >= happening->gauge ||
			(happening->amount >= LEAST_BIG_FALL &&
			 happening->amount * BIG_FALL_ONE_IN >= opening[happening->piece]);
		if (!happening->is_turning_point && !narrator->tells_every_fall)
			happening->amount = 0;
	}
}
