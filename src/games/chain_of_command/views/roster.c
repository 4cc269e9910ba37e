#include "roster.h"

#include <string.h>

#include "../rules/group.h"
#include "adjutant/marker.h"
#include "adjutant/memory.h"

enum { SHORT_NAME = 4 };

static struct phrase short_name(const char *name)
{
	static const char *const ranks[][2] = {
		{"Corporal", "Cpl"},	   {"Lance Corporal", "LCpl"}, {"Sergeant", "Sgt"},
		{"Obergefreiter", "OGef"}, {"Unteroffizier", "Uffz"},  {"Gefreiter", "Gefr"},
		{"Commander", "Cmdr"},	   {"Lieutenant", "Lt"},
	};

	for (int i = 0; i < COUNT_OF(ranks); i++)
		if (strcmp(name, ranks[i][0]) == 0)
			return phrase_format("%s", ranks[i][1]);
	return phrase_format("%.*s", (int)text_fit(name, SHORT_NAME), name);
}

/* A unit's own leader who has nothing to report needs no row of his own. */
static bool can_share_row(const struct game *game, const struct piece *leader)
{
	if (leader->kind != KIND_UNIT_LEADER)
		return false;
	struct group group = coc_group(game, piece_unit(game, leader));

	return leader->status == LEADER_FIT && coc_leader(leader)->wounds == 0 && !*leader->label &&
	       coc_in_group(game, &group, piece_at(game, leader->with));
}

static void add_row(const struct game *game, const struct piece *piece, bool tight,
		    struct view *view)
{
	bool is_unit = piece_unit(game, piece) == piece;
	enum tone tone = is_unit ? TONE_STRONG : TONE_PLAIN;

	view_row(view)->piece = piece->ref;
	if (!is_unit)
		view_add(view, TONE_PLAIN, tight ? " " : "  ");
	piece_show(view, piece, piece_is_gone(game, piece) ? TONE_FAINT : tone, piece->name);
}

static void add_unit(const struct game *game, const struct piece *unit, bool tight,
		     struct view *view)
{
	bool gone = piece_is_gone(game, unit);

	add_row(game, unit, tight, view);
	FOR_PIECES (leader, game, unit->ref, TRAIT_LEADER) {
		if (tight && can_share_row(game, leader)) {
			view_add(view, TONE_PLAIN, " ");
			piece_show(view, leader, TONE_PLAIN, short_name(leader->name).text);
		}
	}
	FOR_PIECES (leader, game, unit->ref, TRAIT_LEADER)
		if (!tight || !(can_share_row(game, leader) || piece_is_gone(game, leader)))
			add_row(game, leader, tight, view);
	FOR_PIECES (team, game, unit->ref, TRAIT_TROOPS)
		if (team != unit && !(tight && gone))
			add_row(game, team, tight, view);
	FOR_PIECES (item, game, unit->ref, TRAIT_ITEM)
		if (!tight && !gone)
			add_row(game, item, tight, view);
}

/* The next item that has uses left and no row under its unit. */
static const struct piece *next_loose_item(const struct game *game, const struct piece *item,
					   int side, bool tight)
{
	while ((item = piece_next(game, item, side, TRAIT_ITEM))) {
		const struct piece *unit = piece_unit(game, item);

		if (coc_item(item)->uses > 0 &&
		    (unit == item || (tight && !piece_is_gone(game, unit))))
			break;
	}
	return item;
}

/* Items that are alike share one name: "O P Q Panzerfaust". */
static void add_loose_items(const struct game *game, int side, bool tight, struct view *view)
{
	const struct piece *item = next_loose_item(game, NULL, side, tight);

	if (item)
		view_row(view);
	while (item) {
		const struct piece *next = next_loose_item(game, item, side, tight);
		int uses = coc_item(item)->uses;
		bool shares = next && strcmp(next->name, item->name) == 0 &&
			      coc_item(next)->uses == uses && !*item->label && !*next->label;

		piece_show(view, item, TONE_PLAIN, shares ? "" : item->name);
		if (!shares && uses > 1)
			view_add(view, TONE_FAINT, " ×%d", uses);
		piece_show_label(view, item);
		if (!shares && next)
			view_row(view)->may_join = true;
		item = next;
	}
}

void coc_show_roster(const struct game *game, int side, enum detail detail, struct view *view)
{
	bool tight = detail < DETAIL_MOST;
	bool after_section = false;
	int jops = 0;

	FOR_PIECES (leader, game, side, TRAIT_LEADER)
		if (leader->parent == side)
			add_row(game, leader, tight, view);
	FOR_PIECES (unit, game, side, TRAIT_GROUP | TRAIT_TROOPS) {
		bool is_section = piece_is(game, unit, TRAIT_GROUP);

		if (unit->parent != side)
			continue;
		if (detail == DETAIL_ALL && view->count > 0 && (is_section || after_section))
			view_row(view);
		add_unit(game, unit, tight, view);
		after_section = is_section;
	}
	if (detail == DETAIL_ALL)
		view_row(view);
	add_loose_items(game, side, tight, view);
	FOR_STANDING (jop, game, side, TRAIT_JOP) {
		view_row(view)->may_join = jops++ > 0;
		piece_show(view, jop, TONE_PLAIN, jop->name);
		markers_show(game, jop, true, view);
		piece_show_label(view, jop);
	}
}
