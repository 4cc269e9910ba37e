/* The tables that are shown with a question, so that nobody need look them up. */
#include "../rules/events.h"
#include "../rules/leaders.h"
#include "../rules/morale.h"
#include "views.h"

static void add_column(struct view *view, enum tone tone, int number)
{
	if (view->flows)
		view_cell(view);
	view_add(view, tone, "%4d", number);
}

/* The faces are those on the die, so each result allows for the `bonus` that is added to it. */
static void show_by_face(const struct game *game, const char *title, const char *table,
			 const char *row, int bonus, struct view *view)
{
	view_line(view, TONE_FAINT, "Roll    ");
	for (int face = 1; face <= 6; face++)
		add_column(view, TONE_PLAIN, face);
	view_line(view, TONE_FAINT, "%-8s", title);
	for (int face = 1; face <= 6; face++)
		add_column(view, TONE_STRONG,
			   rule_value(game, table, row, clamped(face + bonus, 1, 6) - 1));
	view_add(view, TONE_FAINT, " %s", rule_label(game, table, row));
}

void coc_show_morale_test(const struct game *game, const struct question *question,
			  struct view *view)
{
	show_by_face(game, "Loses", "morale_tests",
		     coc_morale_event_words[coc_morale_test(question)->event], 0, view);
}

void coc_show_starting_morale(const struct game *game, const struct question *question,
			      struct view *view)
{
	const struct piece *force = piece_at(game, question_force(question));
	int bonus = coc_force_of(force)->morale_bonus;

	show_by_face(game, "Morale", "starting_morale", coc_quality_words[coc_quality(game, force)],
		     bonus, view);
	if (bonus)
		view_line(view, TONE_FAINT, "This allows for %+d from its list.", bonus);
}

void coc_show_random_events(const struct game *game, const struct question *question,
			    struct view *view)
{
	for (int i = 0; i < 6; i++) {
		if (i % (view->flows ? 2 : 3) == 0)
			view_row(view);
		else if (view->flows)
			view_cell(view);
		view_add(view, TONE_STRONG, "%d ", i + 1);
		view_add(view, TONE_PLAIN, "%-16s", coc_event_title(game, i + 1));
	}
}

void coc_show_leader_hit(const struct game *game, const struct question *question,
			 struct view *view)
{
	results_show(&game->setup->rulebook, coc_leader_hit_table(game), view);
}
