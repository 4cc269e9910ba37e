#include "adjutant/pick_offers.h"

struct phrase pick_command_with(const struct game *game, const char *name, int force,
				const char *word)
{
	return phrase_format("%s %s %s", name, piece_path(game, piece_at(game, force)).text, word);
}

struct phrase pick_command(const struct game *game, const char *name, const struct piece *support)
{
	return pick_command_with(game, name, support->parent, support->id);
}

struct phrase pick_cost_phrase(const struct game *game, const struct piece *support)
{
	int cost = support_cost(game, support);
	int offered = cost ? 0 : support_cost_offered(game, support);

	if (offered)
		return phrase_format("%s, to check", phrase_count(offered, "point", "points").text);
	return cost ? phrase_count(cost, "point", "points") : phrase_format("cost to look up");
}

bool pick_is_too_dear(const struct game *game, const struct piece *support)
{
	return larger_of(support_cost(game, support), 1) > picks_points_left(game, support->parent);
}

void pick_show_balance(const struct game *game, int force, struct view *view)
{
	struct phrase budget = phrase_count(picks_budget(game, force), "point", "points");
	int left = picks_points_left(game, force);

	if (left < 0)
		view_line(view, TONE_BAD, "%d over the budget of %s", -left, budget.text);
	else
		view_line(view, TONE_STRONG, "%d of %s left", left, budget.text);
	if (picks_of(game, force)->drawn_points > 0)
		view_add(view, TONE_PLAIN, ", with %d spent at random",
			 picks_of(game, force)->drawn_points);
}
