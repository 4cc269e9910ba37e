/* What sight, fire and movement share. */
#include "ground.h"

enum { USUAL_PAGE_WIDTH = 74 };

int ground_page_width(const struct view *page)
{
	return page->width ? page->width : USUAL_PAGE_WIDTH;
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
