#include "condition.h"

#include <string.h>

#include "../ground/cover.h"
#include "../rules/departures.h"
#include "../rules/deployment.h"
#include "../rules/leader_check.h"
#include "../rules/leaders.h"
#include "../rules/passengers.h"
#include "adjutant/marker.h"
#include "adjutant/memory.h"
#include "status.h"

enum { SHORT_NAME = 4, MOST_PIPS = 12 };

struct phrase coc_short_name(const char *name)
{
	static const char *const usual[][2] = {
		{"Corporal", "Cpl"},	   {"Lance Corporal", "LCpl"}, {"Sergeant", "Sgt"},
		{"Obergefreiter", "OGef"}, {"Unteroffizier", "Uffz"},  {"Gefreiter", "Gefr"},
		{"Commander", "Cmdr"},	   {"Lieutenant", "Lt"},       {"Panzerfaust", "Pzf"},
	};

	for (int i = 0; i < COUNT_OF(usual); i++)
		if (strcmp(name, usual[i][0]) == 0)
			return phrase_format("%s", usual[i][1]);
	return phrase_format("%.*s", (int)text_fit(name, SHORT_NAME), name);
}

void coc_show_item(const struct piece *item, enum detail detail, struct view *view)
{
	piece_show(view, item, TONE_PLAIN,
		   detail >= DETAIL_WORDS ? item->name : coc_short_name(item->name).text);
	if (coc_item(item)->uses > 1)
		view_add(view, TONE_PLAIN, " ×%d", coc_item(item)->uses);
	if (coc_item(item)->activated)
		view_add(view, TONE_GOOD, " ✓");
	piece_show_label(view, item);
}

/* A unit's items follow its last team. */
static bool shows_items(const struct game *game, const struct piece *troops)
{
	int unit = piece_unit(game, troops)->ref;

	return piece_next(game, NULL, unit, TRAIT_ITEM) &&
	       !piece_next_standing(game, troops, unit, TRAIT_TROOPS);
}

static void show_items(const struct game *game, const struct piece *troops, enum detail detail,
		       struct view *view)
{
	int unit = piece_unit(game, troops)->ref;

	if (!shows_items(game, troops))
		return;
	FOR_STANDING (item, game, unit, TRAIT_ITEM) {
		if (coc_item(item)->uses == 0)
			continue;
		view_add(view, TONE_PLAIN,
			 view->flows		  ? " · "
			 : detail >= DETAIL_WORDS ? "  "
						  : " ");
		coc_show_item(item, detail, view);
	}
}

/* Its mark is the most Shock that the crew takes, and it is full as they bail out. */
static struct meter crew_meter(const struct game *game, const struct piece *vehicle)
{
	int limit = coc_crew_limit(game, vehicle);

	if (limit == 0 || !coc_is_deployed(game, vehicle))
		return (struct meter){0};
	return (struct meter){coc_troops(vehicle)->shock, limit + 1, limit, TONE_CAUTION};
}

struct meter coc_meter(const struct game *game, const struct piece *piece)
{
	bool is_team = piece_is(game, piece, TRAIT_TEAM);

	if (piece_is(game, piece, TRAIT_VEHICLE))
		return crew_meter(game, piece);
	if (!(is_team || piece_is(game, piece, TRAIT_GROUP)) || !coc_is_deployed(game, piece) ||
	    (piece_unit(game, piece) != piece && !coc_troops(piece)->split))
		return (struct meter){0};
	struct group group = coc_group(game, piece);

	if (!group.first || (!is_team && coc_troops(group.first)->split))
		return (struct meter){0};
	return (struct meter){group.shock, 2 * group.figures, group.figures, TONE_CAUTION};
}

void coc_show_badge(enum team_status status, struct view *view)
{
	if (status == TEAM_PINNED)
		view_badge(view, TONE_WARNING, "PINNED");
	else if (status == TEAM_BROKEN)
		view_badge(view, TONE_ALARM, "BROKEN");
}

static void show_status(const struct game *game, const struct group *group, enum detail detail,
			struct view *view)
{
	enum team_status status = coc_group_status(game, group);
	enum team_status due = coc_group_status_due(game, group);

	if (status == TEAM_NORMAL)
		return;
	view_add(view, TONE_PLAIN, " ");
	if (due < status && detail < DETAIL_WORDS && status == TEAM_PINNED)
		view_add(view, TONE_WARNING, "PIN");
	else
		coc_show_badge(status, view);
	if (due < status)
		view_add(view, TONE_GOOD, "%s",
			 detail > DETAIL_LEAST || status == TEAM_PINNED ? " lifting" : "↑");
}

static void show_shock(int shock, enum detail detail, struct view *view)
{
	struct buffer pips = {0};

	if (shock == 0)
		return;
	if (view->flows) {
		view_separate(view);
		view_add(view, TONE_CAUTION, "%d Shock", shock);
		view_role(view, ROLE_FIGURE);
		return;
	}
	if (detail >= DETAIL_PIPS && shock <= MOST_PIPS) {
		buffer_repeat(&pips, "●", shock);
		view_add(view, TONE_CAUTION, " %s ", buffer_text(&pips));
	} else {
		view_add(view, TONE_CAUTION, " ●");
	}
	view_add(view, TONE_STRONG, "%d", shock);
	buffer_free(&pips);
}

static void show_cover(const struct game *game, const struct piece *troops, enum detail detail,
		       struct view *view)
{
	struct shelter shelter = coc_cover(game, troops);
	const char *word = coc_cover_words[shelter.cover];

	if (!*shelter.reason.text || detail < DETAIL_WORDS)
		return;
	if (shelter.cover == COVER_NONE)
		word = "no";
	if (detail == DETAIL_ALL)
		view_add(view, TONE_PLAIN, " · %s cover (%s)", word, shelter.reason.text);
	else if (detail == DETAIL_WORDS && troops->in && shelter.cover > COVER_NONE &&
		 shows_items(game, troops))
		view_add(view, TONE_PLAIN, " · %s", word);
	else if (detail == DETAIL_MOST || troops->in)
		view_add(view, TONE_PLAIN, " · %s cover", word);
}

static void show_off_table(struct view *view)
{
	view_add(view, TONE_FAINT, "%soff table", view->flows ? " · " : "  ");
}

static void show_ride(const struct game *game, const struct piece *piece, enum detail detail,
		      struct view *view)
{
	const struct piece *vehicle = coc_vehicle_of(game, piece);

	if (vehicle && view->flows)
		view_add(view, TONE_PLAIN, " · in %s", vehicle->name);
	else if (vehicle && detail > DETAIL_LEAST)
		view_add(view, TONE_PLAIN, " aboard");
}

static void show_troops(const struct game *game, const struct piece *piece, enum detail detail,
			struct view *view)
{
	const struct troops *troops = coc_troops(piece);
	bool is_unit = piece_unit(game, piece) == piece;

	if (piece_is(game, piece, TRAIT_TEAM))
		view_add(view, TONE_PLAIN, "%s", phrase_count(troops->figures, "man", "men").text);
	else if (detail == DETAIL_ALL || !piece_has_markers(game, piece))
		view_add(view, TONE_PLAIN, "vehicle");
	show_shock(troops->shock, detail, view);
	if (piece_is(game, piece, TRAIT_VEHICLE) && troops->shock > 0 &&
	    coc_crew_limit(game, piece) > 0)
		view_add(view, TONE_PLAIN, detail >= DETAIL_PIPS ? " of %d" : "/%d",
			 coc_crew_limit(game, piece));
	if (is_unit || troops->split) {
		struct group group = coc_group(game, piece);

		show_status(game, &group, detail, view);
	}
	if (troops->under)
		view_add(view, TONE_CAUTION, detail > DETAIL_SHORT ? " bombarded" : " shelled");
	if (troops->split && detail > DETAIL_LEAST)
		view_add(view, TONE_NOTICE, " split");
	markers_show(game, piece, detail < DETAIL_WORDS, view);
	if (is_unit && !troops->deployed)
		show_off_table(view);
	if (troops->activated && detail > DETAIL_LEAST)
		view_add(view, TONE_GOOD, " ✓");
	show_ride(game, piece, detail, view);
	show_cover(game, piece, detail, view);
	show_items(game, piece, detail, view);
}

static void show_unit(const struct game *game, const struct piece *unit, enum detail detail,
		      struct view *view)
{
	struct group group = coc_group(game, unit);

	if (!coc_is_deployed(game, unit)) {
		view_add(view, TONE_FAINT, "off table");
		return;
	}
	if (!group.first || coc_troops(group.first)->split) {
		view_add(view, TONE_NOTICE, "split up");
		return;
	}
	view_add(view, group.shock > 0 ? TONE_STRONG : TONE_PLAIN,
		 detail >= DETAIL_MOST	 ? "%d Shock on %d"
		 : detail > DETAIL_LEAST ? "%d on %d"
					 : "%d/%d",
		 group.shock, group.figures);
	show_status(game, &group, detail, view);
}

static void show_leader(const struct game *game, const struct piece *piece, enum detail detail,
			struct view *view)
{
	const struct leader *leader = coc_leader(piece);
	const struct piece *troops = piece_at(game, piece->with);
	bool is_own = piece->kind == KIND_UNIT_LEADER;

	if (leader->check > 0) {
		view_badge(view, TONE_HARM,
			   phrase_format("HIT ON %s?", coc_check_faces(piece).text).text);
	} else if (piece->status == LEADER_STUNNED) {
		view_badge(view, TONE_HARM, "STUNNED");
	} else if (leader->wounds > 0) {
		view_add(view, TONE_BAD, "wounded");
		view_role(view, ROLE_MARKER);
	} else {
		view_add(view, TONE_PLAIN, "%s", coc_rank_words[leader->rank]);
	}
	if (piece->status == LEADER_FIT && leader->deployed && detail >= DETAIL_PIPS)
		view_add(view, leader->orders_used ? TONE_NOTICE : TONE_PLAIN, " · %s%s",
			 phrase_count(larger_of(coc_orders(game, piece) - leader->orders_used, 0),
				      "order", "orders")
				 .text,
			 leader->orders_used ? " left" : "");
	if (troops && detail >= DETAIL_MOST)
		view_add(view, TONE_PLAIN, " with %s",
			 is_own ? troops->name : piece_label(game, troops).text);
	else if (troops)
		view_add(view, TONE_PLAIN, " with %s", troops->tag);
	else if (is_own)
		view_add(view, TONE_NOTICE, " alone");
	if (!troops)
		show_ride(game, piece, detail, view);
	if (!leader->deployed && !is_own && (!troops || detail >= DETAIL_WORDS))
		show_off_table(view);
	if (leader->activated)
		view_add(view, TONE_GOOD, " ✓");
}

const char *coc_fate(const struct game *game, const struct piece *piece)
{
	if (piece_is(game, piece, TRAIT_VEHICLE) && piece->status == VEHICLE_WRECKED)
		return "wrecked";
	if (piece_is(game, piece, TRAIT_VEHICLE) && coc_has_left_as(game, piece, "routed"))
		return "abandoned";
	if (piece_is(game, piece, TRAIT_TEAM))
		return coc_status_name(coc_status(game, piece));
	if (!piece_is(game, piece, TRAIT_GROUP))
		return piece_kind(game, piece)->statuses[piece->status];
	FOR_PIECES (team, game, piece->ref, TRAIT_TEAM)
		if (team->status != TEAM_WIPED_OUT)
			return coc_status_name(coc_status(game, team));
	return "wiped out";
}

void coc_show_condition(const struct game *game, const struct piece *piece, enum detail detail,
			struct view *view)
{
	if (piece_is(game, piece, TRAIT_PLATOON))
		coc_show_platoon(game, piece, view);
	else if (piece_is_gone(game, piece))
		view_add(view, TONE_FAINT, "%s", coc_fate(game, piece));
	else if (piece_is(game, piece, TRAIT_ITEM))
		view_add(view, TONE_FAINT, "%s",
			 coc_item(piece)->uses
				 ? phrase_count(coc_item(piece)->uses, "use", "uses").text
				 : "used");
	else if (piece_is(game, piece, TRAIT_LEADER))
		show_leader(game, piece, detail, view);
	else if (piece_is(game, piece, TRAIT_GROUP))
		show_unit(game, piece, detail, view);
	else
		show_troops(game, piece, detail, view);
}
