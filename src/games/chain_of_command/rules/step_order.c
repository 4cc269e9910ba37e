#include "step_order.h"

const char *const coc_step_words[] = {
	"",	   "leaders",  "smoke",	    "ammunition", "markers",  "jops",
	"units",   "vehicles", "buildings", "rain",	  "reminder", "new-turn",
	"support", "picks",    "morale",    "patrol",	  NULL,
};

enum coc_step coc_ordered_step(const struct game *game, int place)
{
	const char *word = rule_words(game, "turn_end_steps")[place];

	return word ? (enum coc_step)text_find_word(word, coc_step_words) : STEP_NONE;
}

int coc_step_place(const struct game *game, enum coc_step step)
{
	if (step == STEP_NONE || step >= STEP_RAIN)
		return step == STEP_NONE ? -1 : (int)step;
	const char *const *words = rule_words(game, "turn_end_steps");
	int place = 0;

	while (words[place] && text_find_word(words[place], coc_step_words) != (int)step)
		place++;
	return place;
}
