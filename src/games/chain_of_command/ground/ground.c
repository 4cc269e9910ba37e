/* What sight, fire and movement share. */
#include "ground.h"

enum { USUAL_PAGE_WIDTH = 74, USUAL_PAGE_ROWS = 11 };

int ground_page_width(const struct view *page)
{
	return page->width ? page->width : USUAL_PAGE_WIDTH;
}

int ground_rows_left(const struct outcome *outcome)
{
	const struct view *page = &outcome->page;
	int rows = (page->height ? page->height : USUAL_PAGE_ROWS) - page->count;

	for (int i = 0; i < outcome->line_count; i++)
		rows -= 1 + (text_width(outcome->lines[i].text) - 1) / ground_page_width(page);
	return rows;
}

void ground_lift(struct game *game, struct piece *troops, int marker, const char *deed)
{
	if (!troops->markers[marker])
		return;
	troops->markers[marker] = 0;
	game_log(game, TONE_NOTICE, "%s loses %s by %s.", piece_label(game, troops).text,
		 marker_label(game, marker), deed);
}

bool ground_question_is_sound(const struct game *game, const struct question *question)
{
	const struct piece *subject = piece_at(game, question->subject);
	unsigned traits = TRAIT_TEAM;

	if (question->kind == QUESTION_MOVE)
		traits = TRAITS_OF_UNITS;
	else if (question->kind == QUESTION_TO_HIT)
		traits = TRAIT_TEAM | TRAIT_GROUP;
	else if (question->kind != QUESTION_EFFECT)
		return true;
	return piece_is(game, subject, traits) && !piece_is_gone(game, subject);
}
