#include "forces.h"

#include <string.h>

#include "adjutant/picks.h"
#include "adjutant/ruleset.h"

enum { COLUMNS = 1 + SIDE_MAX_PLATOONS };

/* The totals before this one are given even if they are 0 for all. */
enum { FIRST_RARE_TOTAL = 2 };

/* Cells that are NULL or "" are left empty. */
static void add_row(struct view *view, enum tone tone, const char *const cells[COLUMNS])
{
	view_row(view);
	for (int cell = 0; cell < COLUMNS; cell++) {
		if (cell > 0)
			view_cell(view);
		if (cells[cell] && *cells[cell])
			view_add(view, tone, "%s", cells[cell]);
	}
}

/* Adds the draft to the table without the columns that have only a heading, and frees it. */
static void finish(struct view *draft, struct view *table)
{
	bool is_used[COLUMNS] = {true};

	for (int i = 1; i < draft->count; i++)
		for (int span = 0; span < draft->rows[i].count; span++)
			is_used[draft->rows[i].spans[span].cell] = true;
	FOR_EACH (row, draft->rows, draft->count) {
		view_row(table);
		for (int cell = 0, span = 0; cell < COLUMNS; cell++) {
			if (cell > 0 && is_used[cell])
				view_cell(table);
			for (; span < row->count && row->spans[span].cell == cell; span++)
				if (is_used[cell])
					view_add(table, row->spans[span].tone, "%s",
						 row->spans[span].text);
		}
	}
	view_free(draft);
}

/* The next piece that is directly under the force, and is no secret. */
static const struct piece *next_unit(const struct game *game, const struct piece *unit, int force)
{
	do
		unit = piece_next(game, unit, force, TRAIT_ANY);
	while (unit && (unit->parent != force || piece_is_secret(game, unit)));
	return unit;
}

/* A save does not say which units were supports, but each has the name of one in its force's list,
 * with a number after it if it was taken twice. */
static bool is_support(const struct game *game, const struct piece *unit)
{
	const struct game list = {.setup = game->setup, .state = game->setup->supports};

	FOR_PIECES (support, &list, unit->parent, TRAIT_ANY) {
		size_t length = strlen(support->name);
		int copy = 0;

		if (support->parent != unit->parent || support->kind != unit->kind ||
		    strncmp(unit->name, support->name, length) != 0)
			continue;
		if (!unit->name[length] ||
		    (unit->name[length] == ' ' && text_to_number(unit->name + length + 1, &copy)))
			return true;
	}
	return unit->cost > 0;
}

void forces_listed(const struct chronicle *chronicle, int force, bool supports, struct view *table)
{
	const struct game *game = chronicle->game;
	struct view draft = {0};

	add_row(&draft, TONE_HEADING,
		(const char *[COLUMNS]){supports ? "Support" : "Unit", "Details", "Cost", "Added"});
	for (const struct piece *unit = NULL; (unit = next_unit(game, unit, force));) {
		const struct enlistment *line = &chronicle->enlisted[unit->ref];
		struct phrase cost = phrase_format("%d", unit->cost);
		struct phrase added =
			phrase_format("%s %d", game->setup->ruleset->turn_word, line->turn);

		if (line->details && supports == (line->turn > 0 || is_support(game, unit)))
			add_row(&draft, TONE_PLAIN,
				(const char *[COLUMNS]){unit->name, line->details,
							unit->cost ? cost.text : "",
							line->turn ? added.text : ""});
	}
	finish(&draft, table);
}

void forces_unused_picks(const struct chronicle *chronicle, int force, struct view *table)
{
	const struct game *game = chronicle->game;
	struct pick_list unused = picks_waiting(game, force);
	struct view draft = {0};

	add_row(&draft, TONE_HEADING, (const char *[COLUMNS]){"Picked, but never used", "Cost"});
	for (int i = 0; i < unused.count && game_is_over(game); i++) {
		const struct piece *support = support_at(game, unused.refs[i]);
		struct phrase cost = phrase_format("%d", support_cost(game, support));

		add_row(&draft, TONE_PLAIN, (const char *[COLUMNS]){support->name, cost.text});
	}
	finish(&draft, table);
}

typedef void muster_lister(const struct game *game, const struct piece *unit, struct muster *muster,
			   struct view *draft);

/* Has the game muster each of the force's units, for `list` (which may be NULL) and the totals. */
static void muster_force(const struct chronicle *chronicle, int force, muster_lister *list,
			 struct view *draft, int totals[MOST_TOTALS])
{
	const struct game *game = chronicle->game;

	for (const struct piece *unit = NULL; (unit = next_unit(game, unit, force));) {
		struct muster muster = {&chronicle->story, .lost = chronicle->story.lost[unit->ref],
					.totals = totals};

		game->setup->ruleset->narrator->muster(game, unit, &muster);
		if (list)
			list(game, unit, &muster, draft);
		buffer_free(&muster.harm);
		buffer_free(&muster.state);
	}
}

/* Gives a column to each piece under `within` that has the trait: each side, or each platoon. */
static void list_totals(const struct chronicle *chronicle, int within, unsigned trait,
			struct view *table)
{
	const struct game *game = chronicle->game;
	const char *const *titles = game->setup->ruleset->narrator->totals;
	const char *cells[COLUMNS] = {"In all"};
	int totals[COLUMNS][MOST_TOTALS] = {0};
	int count = 1;
	struct view draft = {0};

	FOR_PIECES (owner, game, within, trait) {
		FOR_PIECES (force, game, owner->ref, TRAIT_FORCE)
			muster_force(chronicle, force->ref, NULL, NULL, totals[count]);
		cells[count++] = owner->name;
	}
	add_row(&draft, TONE_HEADING, cells);
	for (int i = 0; titles[i]; i++) {
		struct phrase figures[COLUMNS];
		bool is_given = i < FIRST_RARE_TOTAL;

		cells[0] = titles[i];
		for (int cell = 1; cell < count; cell++) {
			figures[cell] = phrase_format("%d", totals[cell][i]);
			cells[cell] = figures[cell].text;
			is_given |= totals[cell][i] != 0;
		}
		if (is_given)
			add_row(&draft, TONE_PLAIN, cells);
	}
	finish(&draft, table);
}

void forces_totals(const struct chronicle *chronicle, struct view *table)
{
	list_totals(chronicle, 0, TRAIT_SIDE, table);
}

void forces_platoon_totals(const struct chronicle *chronicle, int side, struct view *table)
{
	list_totals(chronicle, side, TRAIT_PLATOON, table);
}

static void list_loss(const struct game *game, const struct piece *unit, struct muster *muster,
		      struct view *draft)
{
	struct phrase lost = phrase_format("%d of %d", muster->lost, muster->strength);

	if (muster->lost > 0 || muster->harm.length > 0)
		add_row(draft, TONE_PLAIN,
			(const char *[COLUMNS]){unit->name, muster->strength ? lost.text : "",
						buffer_text(&muster->harm)});
}

void forces_lost(const struct chronicle *chronicle, int force, struct view *table)
{
	const char *counted = chronicle->game->setup->ruleset->narrator->strength_title;
	struct view draft = {0};

	add_row(&draft, TONE_HEADING,
		(const char *[COLUMNS]){
			"Unit", phrase_format("%s lost", counted ? counted : "").text, "Fate"});
	muster_force(chronicle, force, list_loss, &draft, (int[MOST_TOTALS]){0});
	finish(&draft, table);
}

static void list_survivor(const struct game *game, const struct piece *unit, struct muster *muster,
			  struct view *draft)
{
	struct phrase left = phrase_format("%d of %d", muster->left, muster->strength);

	if (!muster->survives)
		return;
	FOR_PIECES (part, game, unit->ref, TRAIT_ANY)
		if (*part->label && !piece_is_secret(game, part))
			buffer_list(&muster->state, "; ", "%s%s\"%s\"",
				    part == unit ? "" : part->name, part == unit ? "" : " ",
				    part->label);
	add_row(draft, TONE_PLAIN,
		(const char *[COLUMNS]){unit->name, muster->strength ? left.text : "",
					buffer_text(&muster->state)});
}

void forces_surviving(const struct chronicle *chronicle, int force, struct view *table)
{
	const char *counted = chronicle->game->setup->ruleset->narrator->strength_title;
	struct view draft = {0};

	add_row(&draft, TONE_HEADING, (const char *[COLUMNS]){"Unit", counted, "State"});
	muster_force(chronicle, force, list_survivor, &draft, (int[MOST_TOTALS]){0});
	finish(&draft, table);
}
