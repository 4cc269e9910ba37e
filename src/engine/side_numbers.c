/* A force's own numbers, such as its Force Morale. */
#include "adjutant/memory.h"
#include "adjutant/piece.h"

void side_add(struct view *view, int side, const char *field, const char *label, enum tone tone,
	      const char *figure)
{
	view_line(view, TONE_PLAIN, "%s ", label);
	view_role(view, ROLE_LABEL);
	view_add(view, tone, "%s", figure);
	view_role(view, ROLE_FIGURE);
	if (field)
		view_selects(view, side, field);
}

struct meter meter_running_down(int value, int most)
{
	most = larger_of(larger_of(value, most), 1);
	return (struct meter){value, most, .tone = 2 * value < most ? TONE_BAD : TONE_GOOD};
}

struct meter default_score(const struct game *game, int force)
{
	const struct game opening = {game->setup, game->setup->opening};
	int (*gauge)(const struct game *, int) = game->setup->views.gauge;

	return meter_running_down(gauge(game, force), gauge(&opening, force));
}

struct meter side_meter(const struct game *game, int side)
{
	int most = 0;

	FOR_PIECES (each, game, 0, TRAIT_FORCE)
		most = larger_of(most, default_score(game, each->ref).most);
	return meter_running_down(game->setup->views.gauge(game, side), most);
}

static int width_in_a_row(const struct view *numbers)
{
	int width = 0;

	for (int i = 0; i < numbers->count; i++)
		width += row_width(&numbers->rows[i]) + (i > 0 ? 2 : 0);
	return width;
}

struct view side_fit(const struct game *game, int force, int width,
		     int (*width_of)(const struct view *numbers))
{
	struct view numbers = {0};

	for (enum detail detail = DETAIL_ALL;; detail--) {
		game->setup->views.side(game, force, detail, &numbers);
		if (detail == DETAIL_LEAST || width_of(&numbers) <= width)
			return numbers;
		view_free(&numbers);
	}
}

void side_show(const struct game *game, int force, int width, struct view *view)
{
	struct view numbers = side_fit(game, force, width, width_in_a_row);

	for (int i = 0; i < numbers.count; i++) {
		if (i > 0)
			view_add(view, TONE_PLAIN, "  ");
		view_append_spans(view, &numbers.rows[i]);
	}
	view_free(&numbers);
}
