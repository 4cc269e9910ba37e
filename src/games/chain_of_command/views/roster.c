/*
 * A side's roster. In the most detail, units have a blank row between them. In the least, a unit's
 * fit leader shares its row, what has gone is folded away, and items go to the bottom.
 */
#include <string.h>

#include "../rules/deployment.h"
#include "../rules/group.h"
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

/* `run` is for rows that may share a line. */
static void add_row(const struct game *game, const struct piece *piece, const char *indent, int run,
		    struct view *view)
{
	enum tone tone = piece_unit(game, piece) == piece ? TONE_STRONG : TONE_PLAIN;
	struct row *row = view_row(view);

	row->piece = piece->ref;
	row->run = run;
	view_add(view, TONE_PLAIN, "%s", indent);
	piece_show(view, piece, piece_is_gone(game, piece) ? TONE_FAINT : tone, piece->name);
}

/* A unit's items have no rows: they follow the condition of its last team. */
static void add_unit(const struct game *game, const struct piece *unit, enum detail detail,
		     struct view *view)
{
	bool tight = detail < DETAIL_MOST;
	bool is_lone = !piece_is(game, unit, TRAIT_GROUP);
	const char *indent = tight ? " " : "  ";

	add_row(game, unit, "", is_lone && detail <= DETAIL_PIPS ? unit->parent : 0, view);
	FOR_PIECES (leader, game, unit->ref, TRAIT_LEADER) {
		if (tight && can_share_row(game, leader)) {
			view_add(view, TONE_PLAIN, " ");
			piece_show(view, leader, TONE_PLAIN, coc_short_name(leader->name).text);
		}
	}
	FOR_PIECES (leader, game, unit->ref, TRAIT_LEADER)
		if (leader != unit &&
		    (!tight || !(can_share_row(game, leader) || piece_is_gone(game, leader))))
			add_row(game, leader, indent, 0, view);
	FOR_PIECES (team, game, unit->ref, TRAIT_TROOPS)
		if (team != unit)
			add_row(game, team, indent, detail <= DETAIL_SHORT ? unit->ref : 0, view);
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

void coc_show_roster(const struct game *game, int force, enum detail detail, struct view *view)
{
	bool after_section = false;

	FOR_PIECES (unit, game, force, TRAIT_LEADER | TRAIT_GROUP | TRAIT_TROOPS | TRAIT_ITEM) {
		bool is_section = piece_is(game, unit, TRAIT_GROUP);

		if (unit->parent != force)
			continue;
		if (detail == DETAIL_ALL && view->count > 0 && (is_section || after_section))
			view_row(view);
		if (!piece_is(game, unit, TRAIT_ITEM)) {
			add_unit(game, unit, detail, view);
		} else if (coc_item(unit)->uses > 0) {
			view_row(view)->run = RUN_OF_ITEMS;
			coc_show_item(unit, DETAIL_ALL, view);
		}
		after_section = is_section;
	}
	if (detail == DETAIL_ALL)
		view_row(view);
	add_jump_off_points(game, force, view);
}

const char *coc_absence(const struct game *game, const struct piece *unit)
{
	const char *gone = default_absence(game, unit);

	if (gone || piece_is(game, unit, TRAIT_OTHER))
		return gone;
	return coc_is_deployed(game, unit) ? NULL : "Off table";
}
