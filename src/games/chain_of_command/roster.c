/* A side's roster: its rows and their names, packed as tightly as the room requires. */
#include <limits.h>
#include <string.h>

#include "parts.h"

enum { NO_LIMIT = 200, LEAST_FOR_NAMES = 13, LEAST_FOR_CONDITION = 18, SHORT_NAME = 4 };

enum spacing {
	SPACING_TIGHT, /* a unit's fit leader shares its row, and items go to the bottom */
	SPACING_FULL,  /* everyone has a row */
	SPACING_AIRY,  /* and units have a blank row between them */
};

struct roster {
	const struct game *game;
	int side;
	enum spacing spacing;
	int width;
	/* The piece in each row; 0 is a blank row, of which each unit has at most one. */
	int refs[2 * STATE_MAX_PIECES];
	int count;
	struct view foot; /* items and Jump-Off Points, several to a row */
};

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

/* A leader with nothing to report needs no row of his own. */
static bool shares_row(const struct roster *roster, const struct piece *leader)
{
	const struct game *game = roster->game;

	if (roster->spacing != SPACING_TIGHT || leader->kind != KIND_UNIT_LEADER)
		return false;
	struct group group = coc_group(game, piece_unit(game, leader));

	return leader->status == LEADER_FIT && coc_leader(leader)->wounds == 0 &&
	       coc_in_group(game, &group, piece_at(game, leader->with));
}

static void show_name(const struct roster *roster, const struct piece *piece, struct view *view)
{
	const struct game *game = roster->game;
	bool is_unit = piece_unit(game, piece) == piece;
	enum tone tone = is_unit ? TONE_STRONG : TONE_PLAIN;

	if (!is_unit)
		view_add(view, TONE_PLAIN, roster->spacing == SPACING_TIGHT ? " " : "  ");
	piece_show(view, piece, piece_is_gone(game, piece) ? TONE_FAINT : tone, piece->name);
	if (roster->spacing != SPACING_TIGHT)
		return;
	FOR_PIECES (leader, game, piece->ref, TRAIT_LEADER) {
		if (leader == piece || !shares_row(roster, leader))
			continue;
		view_add(view, TONE_PLAIN, " ");
		piece_show(view, leader, TONE_PLAIN, short_name(leader->name).text);
	}
}

static void show_condition(const struct game *game, const struct piece *piece, int room,
			   struct view *view)
{
	if (!piece_is(game, piece, TRAIT_ITEM))
		coc_show_condition(game, piece, room, view);
	else if (coc_item(piece)->uses == 0)
		view_add(view, TONE_FAINT, "used");
	else
		view_add(view, TONE_FAINT, "%s",
			 phrase_count(coc_item(piece)->uses, "use", "uses").text);
}

static void list_row(struct roster *roster, const struct piece *piece)
{
	roster->refs[roster->count++] = piece ? piece->ref : 0;
}

static void list_unit(struct roster *roster, const struct piece *unit)
{
	const struct game *game = roster->game;
	bool tight = roster->spacing == SPACING_TIGHT;
	bool folded = tight && piece_is_gone(game, unit);

	list_row(roster, unit);
	FOR_PIECES (leader, game, unit->ref, TRAIT_LEADER)
		if (leader != unit && !shares_row(roster, leader) &&
		    !(tight && piece_is_gone(game, leader)))
			list_row(roster, leader);
	FOR_PIECES (team, game, unit->ref, TRAIT_TROOPS)
		if (team != unit && !folded)
			list_row(roster, team);
	FOR_PIECES (item, game, unit->ref, TRAIT_ITEM)
		if (!tight && !piece_is_gone(game, unit))
			list_row(roster, item);
}

static void list_units(struct roster *roster)
{
	const struct game *game = roster->game;
	bool airy = roster->spacing == SPACING_AIRY;
	bool after_section = false;

	roster->count = 0;
	FOR_PIECES (leader, game, roster->side, TRAIT_LEADER)
		if (leader->parent == roster->side)
			list_row(roster, leader);
	FOR_PIECES (unit, game, roster->side, TRAIT_GROUP | TRAIT_TROOPS) {
		bool is_section = piece_is(game, unit, TRAIT_GROUP);

		if (unit->parent != roster->side)
			continue;
		if (airy && roster->count > 0 && (is_section || after_section))
			list_row(roster, NULL);
		list_unit(roster, unit);
		after_section = is_section;
	}
	if (airy)
		list_row(roster, NULL);
}

/* Adds an entry to the row in hand, or to a new one if it would not fit. */
static void flow(struct roster *roster, struct view *entry)
{
	struct view *view = &roster->foot;
	int used = row_width(&view->rows[view->count - 1]);

	if (used > 0 && used + 2 + row_width(&entry->rows[0]) > roster->width)
		view_row(view);
	else if (used > 0)
		view_add(view, TONE_PLAIN, "  ");
	view_append_spans(view, &entry->rows[0]);
	view_free(entry);
}

static void show_jops(struct roster *roster)
{
	const struct game *game = roster->game;

	if (!piece_next_standing(game, NULL, roster->side, TRAIT_JOP))
		return;
	view_row(&roster->foot);
	FOR_STANDING (jop, game, roster->side, TRAIT_JOP) {
		struct view entry = {0};

		piece_show(&entry, jop, TONE_PLAIN, jop->name);
		markers_show(game, jop, true, &entry);
		flow(roster, &entry);
	}
}

static bool is_listed_below(const struct roster *roster, const struct piece *item)
{
	const struct piece *unit = piece_unit(roster->game, item);

	if (unit != item && (roster->spacing != SPACING_TIGHT || piece_is_gone(roster->game, unit)))
		return false;
	return coc_item(item)->uses > 0;
}

static const struct piece *next_item(const struct roster *roster, const struct piece *item)
{
	do
		item = piece_next(roster->game, item, roster->side, TRAIT_ITEM);
	while (item && !is_listed_below(roster, item));
	return item;
}

/* Like items share one name: "O P Q Panzerfaust". */
static void show_items(struct roster *roster)
{
	const struct piece *item = next_item(roster, NULL);
	struct view entry = {0};

	if (item)
		view_row(&roster->foot);
	while (item) {
		const struct piece *next = next_item(roster, item);
		int uses = coc_item(item)->uses;
		bool shares =
			next && strcmp(next->name, item->name) == 0 && coc_item(next)->uses == uses;

		piece_show(&entry, item, TONE_PLAIN, shares ? "" : item->name);
		if (!shares && uses > 1)
			view_add(&entry, TONE_FAINT, " ×%d", uses);
		if (!shares)
			flow(roster, &entry);
		item = next;
	}
}

/* Chooses the rows for the spacing in hand. False if they are more than `height`. */
static bool arrange(struct roster *roster, int height)
{
	list_units(roster);
	if (roster->count > height && roster->spacing != SPACING_TIGHT)
		return false;
	view_free(&roster->foot);
	show_items(roster);
	show_jops(roster);
	return roster->count + roster->foot.count <= height;
}

/* Returns the room that they leave for conditions: long names are clipped before a status is. */
static int show_names(const struct roster *roster, struct view *names)
{
	int most = larger_of(roster->width - LEAST_FOR_CONDITION - 1, LEAST_FOR_NAMES);
	int widest = 0;

	for (int i = 0; i < roster->count; i++) {
		view_row(names);
		if (roster->refs[i])
			show_name(roster, piece_at(roster->game, roster->refs[i]), names);
		widest = larger_of(widest, row_width(&names->rows[i]));
	}
	return larger_of(roster->width - smaller_of(widest, most) - 2, LEAST_FOR_CONDITION);
}

void coc_show_roster(const struct game *game, int side, struct view *view)
{
	struct roster roster = {game, side, view->height ? SPACING_AIRY : SPACING_FULL,
				view->width ? view->width : NO_LIMIT};
	struct view names = {0};

	while (!arrange(&roster, view->height ? view->height : INT_MAX) &&
	       roster.spacing > SPACING_TIGHT)
		roster.spacing--;
	int room = show_names(&roster, &names);

	for (int i = 0; i < roster.count; i++) {
		view_row(view);
		if (!roster.refs[i])
			continue;
		view_append_spans(view, &names.rows[i]);
		view_cell(view);
		show_condition(game, piece_at(game, roster.refs[i]), room, view);
	}
	view_append(view, &roster.foot);
	view_free(&roster.foot);
	view_free(&names);
}
