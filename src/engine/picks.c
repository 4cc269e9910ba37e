#include "adjutant/picks.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/figures.h"
#include "adjutant/json.h"
#include "adjutant/mission.h"
#include "adjutant/prices.h"
#include "adjutant/ruleset.h"

_Static_assert(MOST_PICKS * sizeof("600") <= PICK_LIST_SIZE, "a full list must fit");

static struct game lists_of(const struct game *game)
{
	return (struct game){.setup = game->setup, .state = game->setup->supports};
}

bool picks_are_open(const struct game *game)
{
	return game_has_mission(game) && game->state->step == game->setup->ruleset->picking_step;
}

bool picks_are_to_come(const struct game *game)
{
	return game_has_mission(game) &&
	       game->state->step == game->setup->ruleset->picking_step - 1;
}

bool picks_are_finished(const struct game *game, int who)
{
	if (picks_of(game, piece_side(game, piece_at(game, who)))->ready)
		return true;
	FOR_STANDING (force, game, who, TRAIT_FORCE)
		if (!picks_of(game, force->ref)->ready)
			return false;
	return true;
}

const struct piece *support_at(const struct game *game, int ref)
{
	const struct game lists = lists_of(game);
	const struct piece *piece = piece_at(&lists, ref);

	return piece && piece_is(&lists, piece_at(&lists, piece->parent), TRAIT_FORCE) ? piece
										       : NULL;
}

const struct piece *support_next(const struct game *game, const struct piece *after, int force)
{
	const struct game lists = lists_of(game);

	do
		after = piece_next(&lists, after, force, TRAIT_ON_TABLE);
	while (after && after->parent != force);
	return after;
}

struct phrase support_book_name(const struct game *game, const struct piece *support)
{
	const struct game lists = lists_of(game);

	return figure_piece_name(&lists, support);
}

/* Moves past the next number of a text. Returns 0 at its end, or at anything else. */
static int next_number(const char **text)
{
	char *end;
	long number = strtol(*text, &end, 10);

	if (number < 1 || number > STATE_MAX_COUNT)
		return 0;
	*text = end;
	return (int)number;
}

int support_secret_cost(const struct game *game, const struct piece *support)
{
	const char *text = picks_of(game, support->parent)->costs;

	for (int ref; (ref = next_number(&text));) {
		int cost = next_number(&text);

		if (ref == support->ref)
			return cost;
	}
	return 0;
}

/* Platoons of one side that have the same list are asked for a cost once between them. */
static int cost_given_by_side(const struct game *game, const struct piece *support)
{
	int cost = support_secret_cost(game, support);
	int side = piece_side(game, piece_at(game, support->parent));

	FOR_PIECES (force, game, side, TRAIT_FORCE) {
		if (cost || !*picks_of(game, force->ref)->costs ||
		    !text_same_name(figure_list_name(game, force->ref).text,
				    figure_list_name(game, support->parent).text))
			continue;
		FOR_SUPPORTS (same, game, force->ref)
			if (strcmp(same->id, support->id) == 0)
				cost = support_secret_cost(game, same);
	}
	return cost;
}

int support_cost(const struct game *game, const struct piece *support)
{
	if (support->cost)
		return support->cost;
	const struct looked_up *figure = state_looked_up(game->state, support->parent, "cost",
							 support_book_name(game, support).text);

	return figure ? looked_up_value(figure, 0) : cost_given_by_side(game, support);
}

int support_cost_offered(const struct game *game, const struct piece *support)
{
	int other_edition = price_offered(game, support, "cost");

	return other_edition ? other_edition
			     : figure_rating_elsewhere(game, "cost",
						       support_book_name(game, support).text);
}

bool support_put_cost(struct game *game, const struct piece *support, int cost)
{
	struct picks *picks = picks_of(game, support->parent);
	struct phrase pair = phrase_format("%s%d %d", *picks->costs ? " " : "", support->ref, cost);
	size_t length = strlen(picks->costs);

	if (length + strlen(pair.text) >= sizeof(picks->costs))
		return game_refuse(game, "This game can keep no more costs; put them in your book "
					 "before the next.");
	text_copy(picks->costs + length, sizeof(picks->costs) - length, pair.text);
	return true;
}

struct pick_list pick_list_read(const char *text)
{
	struct pick_list list = {0};

	for (int ref; list.count < MOST_PICKS && (ref = next_number(&text));)
		list.refs[list.count++] = ref;
	return list;
}

void pick_list_write(const struct pick_list *list, char *text)
{
	struct buffer refs = {0};

	for (int i = 0; i < list->count; i++)
		buffer_list(&refs, " ", "%d", list->refs[i]);
	text_copy(text, PICK_LIST_SIZE, buffer_text(&refs));
	buffer_free(&refs);
}

int pick_list_count(const struct pick_list *list, int ref)
{
	int count = 0;

	for (int i = 0; i < list->count; i++)
		count += list->refs[i] == ref;
	return count;
}

bool pick_list_remove(struct pick_list *list, int ref)
{
	for (int i = list->count - 1; i >= 0; i--) {
		if (list->refs[i] != ref)
			continue;
		memmove(&list->refs[i], &list->refs[i + 1],
			(size_t)(--list->count - i) * sizeof(ref));
		return true;
	}
	return false;
}

struct pick_list picks_waiting(const struct game *game, int force)
{
	const struct picks *picks = picks_of(game, force);
	struct pick_list waiting = pick_list_read(picks->chosen);
	struct pick_list drawn = pick_list_read(picks->drawn);
	struct pick_list brought = pick_list_read(picks->brought);

	for (int i = 0; i < drawn.count && waiting.count < MOST_PICKS; i++)
		waiting.refs[waiting.count++] = drawn.refs[i];
	for (int i = 0; i < brought.count; i++)
		pick_list_remove(&waiting, brought.refs[i]);
	return waiting;
}

int picks_budget(const struct game *game, int force)
{
	const struct piece *piece = piece_at(game, force);
	const struct kind *kind = piece_kind(game, piece);

	return kind->budget ? field_get(field_find(kind->fields, kind->budget), piece->data) : 0;
}

/* The supports that the scenario put in the game have been paid for too. */
int picks_points_left(const struct game *game, int force)
{
	const struct game opening = {.setup = game->setup, .state = game->setup->opening};
	const struct picks *picks = picks_of(game, force);
	struct pick_list chosen = pick_list_read(picks->chosen);
	int left = picks_budget(game, force) - picks->drawn_points;

	FOR_PIECES (unit, &opening, force, TRAIT_ON_TABLE)
		left -= unit->parent == force ? unit->cost : 0;
	for (int i = 0; i < chosen.count; i++)
		left -= support_cost(game, support_at(game, chosen.refs[i]));
	return left;
}

bool support_may_be_added(struct game *game, int force)
{
	int side = piece_side(game, piece_at(game, force));

	return !game_has_mission(game) || !viewer_is_side(game->viewer) ||
	       viewer_knows(game->viewer, side) ||
	       game_refuse(game, "Only %s can bring on its supports, since its picks are secret.",
			   side_name(game, side));
}

/* A step that is played again goes by what it found the first time. Otherwise a revision would tell
 * of whatever has been picked since. */
static bool is_picked(const struct game *game, const struct piece *support)
{
	int force = support->parent;

	if (!game_repeats_step(game)) {
		struct pick_list waiting = picks_waiting(game, force);

		return pick_list_count(&waiting, support->ref) > 0;
	}
	struct pick_list now = pick_list_read(picks_of(game, force)->brought);
	struct pick_list then = pick_list_read(game->replay->end->picks[force].brought);

	return pick_list_count(&then, support->ref) > pick_list_count(&now, support->ref);
}

static void take_from_picks(struct game *game, const struct piece *support, struct piece *piece)
{
	struct picks *picks = picks_of(game, support->parent);
	struct pick_list brought = pick_list_read(picks->brought);

	if (!is_picked(game, support)) {
		if (picks_budget(game, support->parent) > 0)
			game_log(game, TONE_CAUTION, "%s had not been picked.", piece->name);
		return;
	}
	if (brought.count < MOST_PICKS)
		brought.refs[brought.count++] = support->ref;
	pick_list_write(&brought, picks->brought);
	piece->cost = support_cost(game, support);
}

bool support_bring_on(struct game *game, const struct piece *support)
{
	bool (*added)(struct game *, struct piece *) = game->setup->ruleset->hooks.added;
	struct piece *piece = piece_add_support(game, support);

	if (!piece)
		return false;
	game_log(game, TONE_GOOD, "%s adds %s.", force_name(game, support->parent).text,
		 piece->name);
	/* A preview, which has no generator, must not say what was picked. */
	if (game_has_mission(game) && game->generator)
		take_from_picks(game, support, piece);
	return !added || added(game, piece);
}

void picks_json(const struct game *game, int force, struct buffer *json)
{
	struct pick_list waiting = picks_waiting(game, force);

	json_begin_array(json, "picks");
	for (int i = 0; i < waiting.count; i++)
		json_text(json, NULL, support_at(game, waiting.refs[i])->id);
	json_end_array(json);
}

void picks_hide(struct game *game)
{
	if (game->viewer == VIEWER_UMPIRE)
		return;
	FOR_PIECES (force, game, 0, TRAIT_FORCE) {
		struct picks *picks = picks_of(game, force->ref);

		if (viewer_knows(game->viewer, piece_side(game, force)))
			memset(picks->drawn, 0, sizeof(picks->drawn));
		else
			memset(picks, 0, offsetof(struct picks, brought));
	}
}

static bool is_support_of(const struct game *game, int force, int ref)
{
	return support_at(game, ref) && support_at(game, ref)->parent == force;
}

static bool list_is_sound(const struct game *game, int force, const char *text, bool has_costs)
{
	for (int ref; (ref = next_number(&text));) {
		int cost = has_costs ? next_number(&text) : 1;

		if (!is_support_of(game, force, ref) || cost < 1 || cost > SUPPORT_MAX_COST)
			return false;
	}
	return !*text;
}

bool picks_are_sound(const struct game *game)
{
	for (int force = 1; force < STATE_FORCE_END; force++) {
		const struct picks *picks = picks_of(game, force);

		if (!list_is_sound(game, force, picks->chosen, false) ||
		    !list_is_sound(game, force, picks->drawn, false) ||
		    !list_is_sound(game, force, picks->brought, false) ||
		    !list_is_sound(game, force, picks->costs, true) ||
		    (picks->asked && !is_support_of(game, force, picks->asked)) ||
		    picks->drawn_points < 0 || picks->drawn_points > STATE_MAX_COUNT)
			return false;
	}
	return true;
}
