/* A side's roster: its rows and their names, packed as tightly as the room requires. */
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
	struct view *view;
	int side;
	enum spacing spacing;
	int width;
	int room; /* for the second column; 0 while only the names are being measured */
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

static void show_name(const struct roster *roster, const struct piece *piece)
{
	const struct game *game = roster->game;
	bool is_unit = piece_unit(game, piece) == piece;
	enum tone tone = is_unit ? TONE_STRONG : TONE_PLAIN;

	view_row(roster->view);
	if (!is_unit)
		view_add(roster->view, TONE_PLAIN, roster->spacing == SPACING_TIGHT ? " " : "  ");
	piece_show(roster->view, piece, piece_is_gone(game, piece) ? TONE_FAINT : tone,
		   piece->name);
	FOR_PIECES (leader, game, piece->ref, TRAIT_LEADER) {
		if (leader == piece || !shares_row(roster, leader))
			continue;
		view_add(roster->view, TONE_PLAIN, " ");
		piece_show(roster->view, leader, TONE_PLAIN, short_name(leader->name).text);
	}
}

static void show_row(const struct roster *roster, const struct piece *piece)
{
	show_name(roster, piece);
	view_cell(roster->view);
	if (roster->room == 0)
		return;
	if (!piece_is(roster->game, piece, TRAIT_ITEM))
		coc_show_condition(roster->game, piece, roster->room, roster->view);
	else if (coc_item(piece)->uses == 0)
		view_add(roster->view, TONE_FAINT, "used");
	else
		view_add(roster->view, TONE_FAINT, "%s",
			 phrase_count(coc_item(piece)->uses, "use", "uses").text);
}

static void show_unit(const struct roster *roster, const struct piece *unit)
{
	const struct game *game = roster->game;
	bool tight = roster->spacing == SPACING_TIGHT;
	bool folded = tight && piece_is_gone(game, unit);

	show_row(roster, unit);
	FOR_PIECES (leader, game, unit->ref, TRAIT_LEADER)
		if (leader != unit && !shares_row(roster, leader) &&
		    !(tight && piece_is_gone(game, leader)))
			show_row(roster, leader);
	FOR_PIECES (team, game, unit->ref, TRAIT_TROOPS)
		if (team != unit && !folded)
			show_row(roster, team);
	FOR_PIECES (item, game, unit->ref, TRAIT_ITEM)
		if (!tight && !piece_is_gone(game, unit))
			show_row(roster, item);
}

static void show_units(const struct roster *roster)
{
	const struct game *game = roster->game;
	bool after_section = false;

	FOR_PIECES (leader, game, roster->side, TRAIT_LEADER)
		if (leader->parent == roster->side)
			show_row(roster, leader);
	FOR_PIECES (unit, game, roster->side, TRAIT_GROUP | TRAIT_TROOPS) {
		bool is_section = piece_is(game, unit, TRAIT_GROUP);

		if (unit->parent != roster->side)
			continue;
		if (roster->spacing == SPACING_AIRY && roster->view->count > 0 &&
		    (is_section || after_section))
			view_row(roster->view);
		show_unit(roster, unit);
		after_section = is_section;
	}
}

/* Adds an entry to the row in hand, or to a new one if it would not fit. */
static void flow(const struct roster *roster, struct view *entry)
{
	struct view *view = roster->view;
	int used = row_width(&view->rows[view->count - 1]);

	if (used > 0 && used + 2 + row_width(&entry->rows[0]) > roster->width)
		view_row(view);
	else if (used > 0)
		view_add(view, TONE_PLAIN, "  ");
	view_append_spans(view, &entry->rows[0]);
	view_free(entry);
}

static void show_jops(const struct roster *roster)
{
	const struct game *game = roster->game;

	if (!piece_next_standing(game, NULL, roster->side, TRAIT_JOP))
		return;
	view_row(roster->view);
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
static void show_items(const struct roster *roster)
{
	const struct piece *item = next_item(roster, NULL);
	struct view entry = {0};

	if (item)
		view_row(roster->view);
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

static void fill(const struct roster *roster)
{
	view_free(roster->view);
	show_units(roster);
	if (roster->spacing == SPACING_AIRY)
		view_row(roster->view);
	show_items(roster);
	show_jops(roster);
}

static int widest_name(const struct view *view)
{
	int widest = 0;

	for (int i = 0; i < view->count; i++) {
		struct buffer name = {0};

		if (view->rows[i].last_cell > 0)
			row_text(&view->rows[i], 0, &name);
		widest = larger_of(widest, text_width(buffer_text(&name)));
		buffer_free(&name);
	}
	return widest;
}

void coc_show_roster(const struct game *game, int side, struct view *view)
{
	struct view rows = {0};
	int width = view->width ? view->width : NO_LIMIT;
	struct roster roster = {game, &rows, side, SPACING_AIRY, width, 0};

	if (view->height == 0)
		roster.spacing = SPACING_FULL;
	fill(&roster);
	while (view->height > 0 && rows.count > view->height && roster.spacing > SPACING_TIGHT) {
		roster.spacing--;
		fill(&roster);
	}
	/* Long names are clipped before a status is. */
	int names = smaller_of(widest_name(&rows),
			       larger_of(width - LEAST_FOR_CONDITION - 1, LEAST_FOR_NAMES));

	roster.room = larger_of(width - names - 2, LEAST_FOR_CONDITION);
	fill(&roster);
	view_append(view, &rows);
	view_free(&rows);
}
