/*
 * A side's roster. In the most detail, units have a blank row between them. In the least, a unit's
 * fit leader shares its row, what has gone is folded away, and items go to the bottom.
 */
#include <string.h>

#include "../rules/deployment.h"
#include "../rules/group.h"
#include "../rules/passengers.h"
#include "adjutant/marker.h"
#include "adjutant/memory.h"
#include "condition.h"
#include "views.h"

enum { RUN_OF_ITEMS = STATE_MAX_PIECES + 1, RUN_OF_JOPS };

/* A unit's own leader who has nothing to report needs no row of his own. */
static bool can_share_row(const struct game *game, const struct piece *leader)
{
	if (leader->kind != KIND_UNIT_LEADER)
		return false;
	struct group group = {.first = coc_first_of_group(game, piece_unit(game, leader))};

	return leader->status == LEADER_FIT && coc_leader(leader)->wounds == 0 &&
	       coc_leader(leader)->check == 0 && !*leader->label &&
	       coc_in_group(game, &group, piece_at(game, leader->with));
}

/* The vehicle under which a piece has its row, or NULL if that is in its own place in the list. A
 * unit's own leader stays with its row. */
static const struct piece *shown_under(const struct game *game, const struct piece *piece)
{
	const struct piece *unit = piece_unit(game, piece);
	const struct piece *vehicle = coc_vehicle_of_all(game, unit);

	if (unit != piece && piece_is(game, piece, TRAIT_TEAM) && coc_vehicle_of(game, piece))
		vehicle = coc_vehicle_of(game, piece);
	return vehicle && vehicle->parent == unit->parent ? vehicle : NULL;
}

/* `run` is for rows that may share a line. */
static void add_row(const struct game *game, const struct piece *piece, const char *name,
		    int indent, int run, struct view *view)
{
	enum tone tone = piece_unit(game, piece) == piece ? TONE_STRONG : TONE_PLAIN;
	struct row *row = view_row(view);

	row->piece = piece->ref;
	row->run = run;
	view_add(view, TONE_PLAIN, "%*s", indent, "");
	piece_show(view, piece, piece_is_gone(game, piece) ? TONE_FAINT : tone, name);
}

static int indent_step(enum detail detail)
{
	return detail < DETAIL_MOST ? 1 : 2;
}

/* A unit's items have no rows: they follow the condition of its last team. */
static void add_unit(const struct game *game, const struct piece *unit, enum detail detail,
		     struct view *view)
{
	const struct piece *vehicle = shown_under(game, unit);
	bool tight = detail < DETAIL_MOST;
	bool may_share =
		!piece_is(game, unit, TRAIT_GROUP) && !vehicle && detail <= DETAIL_PIPS &&
		!(piece_is(game, unit, TRAIT_VEHICLE) && coc_next_passenger(game, unit, NULL));
	int indent = vehicle ? indent_step(detail) : 0;

	add_row(game, unit, unit->name, indent, may_share ? unit->parent : 0, view);
	indent += indent_step(detail);
	FOR_PIECES (leader, game, unit->ref, TRAIT_LEADER) {
		if (tight && can_share_row(game, leader)) {
			view_add(view, TONE_PLAIN, " ");
			piece_show(view, leader, TONE_PLAIN, coc_short_name(leader->name).text);
		}
	}
	FOR_PIECES (leader, game, unit->ref, TRAIT_LEADER)
		if (leader != unit &&
		    (!tight || !(can_share_row(game, leader) || piece_is_gone(game, leader))))
			add_row(game, leader, leader->name, indent, 0, view);
	FOR_PIECES (team, game, unit->ref, TRAIT_TROOPS)
		if (team != unit && shown_under(game, team) == vehicle)
			add_row(game, team, team->name, indent,
				detail <= DETAIL_SHORT ? unit->ref : 0, view);
}

/* Whole units, and teams that are aboard without the rest of theirs. */
static void add_passengers(const struct game *game, const struct piece *vehicle, enum detail detail,
			   struct view *view)
{
	FOR_STANDING (piece, game, vehicle->parent, TRAIT_LEADER | TRAIT_GROUP | TRAIT_TEAM) {
		const struct piece *unit = piece_unit(game, piece);

		if (shown_under(game, piece) != vehicle)
			continue;
		if (unit == piece)
			add_unit(game, unit, detail, view);
		else if (shown_under(game, unit) != vehicle)
			add_row(game, piece, piece_short_label(game, piece).text,
				indent_step(detail), 0, view);
	}
}

static void add_jump_off_points(const struct game *game, int force, struct view *view)
{
	if (pieces_standing(game, force, TRAIT_JOP) == 0)
		return;
	view_row(view)->run = RUN_OF_JOPS;
	view_add(view, TONE_PLAIN, "Jump-Off Points:");
	FOR_STANDING (jop, game, force, TRAIT_JOP) {
		view_row(view)->run = RUN_OF_JOPS;
		piece_show(view, jop, TONE_PLAIN,
			   jop->name + strcspn(jop->name, " ") + (strchr(jop->name, ' ') != NULL));
		markers_show(game, jop, true, view);
		piece_show_label(view, jop);
	}
	if (coc_force(game, force)->jops_owed > 0) {
		view_row(view)->run = RUN_OF_JOPS;
		view_add(view, TONE_WARNING, " ENEMY PICKS %d ", coc_force(game, force)->jops_owed);
	}
}

struct phrase coc_terms_of_entry(const struct game *game, int force)
{
	FOR_STANDING (troops, game, force, TRAIT_TROOPS)
		if (!coc_is_deployed(game, troops))
			return coc_deploy_terms(game, force);
	return (struct phrase){""};
}

void coc_show_roster(const struct game *game, int force, enum detail detail, struct view *view)
{
	bool after_section = false;

	FOR_PIECES (unit, game, force, TRAIT_LEADER | TRAIT_GROUP | TRAIT_TROOPS | TRAIT_ITEM) {
		if (unit->parent != force || shown_under(game, unit))
			continue;
		bool is_loaded =
			piece_is(game, unit, TRAIT_VEHICLE) && coc_next_passenger(game, unit, NULL);
		bool is_section = is_loaded || piece_is(game, unit, TRAIT_GROUP);

		if (detail == DETAIL_ALL && view->count > 0 && (is_section || after_section))
			view_row(view);
		if (!piece_is(game, unit, TRAIT_ITEM)) {
			add_unit(game, unit, detail, view);
		} else if (coc_item(unit)->uses > 0 && !piece_is_gone(game, unit)) {
			view_row(view)->run = RUN_OF_ITEMS;
			coc_show_item(unit, DETAIL_ALL, view);
		}
		if (is_loaded)
			add_passengers(game, unit, detail, view);
		after_section = is_section;
	}
	if (detail == DETAIL_ALL)
		view_row(view);
	add_jump_off_points(game, force, view);
	/* A page folds nothing away, so it has no heading to say this in. */
	if (view->flows && *coc_terms_of_entry(game, force).text)
		view_line(view, TONE_NOTICE, "Units need %s", coc_terms_of_entry(game, force).text);
}

const char *coc_absence(const struct game *game, const struct piece *unit)
{
	const char *gone = default_absence(game, unit);

	if (gone || piece_is(game, unit, TRAIT_OTHER))
		return gone;
	return coc_is_deployed(game, unit) ? NULL : "Off table";
}
