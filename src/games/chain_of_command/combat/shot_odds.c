#include "shot_odds.h"

#include "../ground/preview.h"
#include "adjutant/memory.h"
#include "adjutant/odds.h"
#include "damage.h"

static struct odds dice_scoring(int dice, int face)
{
	return odds_successes(dice, clamped(7 - face, 0, 6) / 6.0);
}

struct shot_odds shot_odds(const struct game *game, const struct piece *vehicle,
			   const struct shot *shot, enum coc_question stage)
{
	/* Strikes that are known are as many dice that cannot fail. */
	struct odds strikes = stage == QUESTION_SAVE ? dice_scoring(shot->strikes, 1)
						     : dice_scoring(shot->ap, shot->strike_on);
	struct odds saves = dice_scoring(shot->armour, shot->save_on);
	int most = strikes.lowest + strikes.count - 1;
	double wrecks[COC_MAX_RATING + 1];
	struct shot_odds odds = {.hit = 1};

	if (stage == QUESTION_AIM && shot->needs > 0)
		odds.hit =
			odds_d6_at_least(rule_figure(game, "anti_tank", "aim-dice"), shot->needs);
	damage_wreck_chances(game, vehicle, most, wrecks);
	for (int struck = 1; struck <= most; struck++) {
		for (int saved = 0; saved <= struck; saved++) {
			double chance = odds.hit * odds_exactly(&strikes, struck) *
					odds_exactly(&saves, saved);

			odds.damaged += chance;
			odds.wrecked += chance * wrecks[struck - saved];
		}
	}
	odds_free(&strikes);
	odds_free(&saves);
	return odds;
}

void shot_show_odds(const struct shot_odds *odds, bool with_hit, struct view *view)
{
	enum { LABELS_WIDTH = 28 };

	if (with_hit)
		preview_show_chance(view, "Hit", TONE_NOTICE, odds->hit, LABELS_WIDTH);
	preview_show_chance(view, "Damage roll", TONE_CAUTION, odds->damaged, LABELS_WIDTH);
	if (preview_could_happen(odds->wrecked))
		preview_show_chance(view, "Wrecked", TONE_BAD, odds->wrecked, LABELS_WIDTH);
}
