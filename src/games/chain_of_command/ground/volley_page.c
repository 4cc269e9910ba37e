/* A volley's working and its odds, as rows of three cells: what, how much, and why. */
#include <string.h>

#include "volley.h"

enum { WIDEST_BAR = 60, LABELS_WIDTH = 20 };

static void begin_row(struct view *view, const char *label, const char *figure)
{
	view_line(view, TONE_HEADING, "%s", label);
	view_cell(view);
	view_add(view, TONE_STRONG, "%s", figure);
	view_cell(view);
}

static void show_dice(const struct game *game, const struct volley *volley, struct view *view)
{
	bool first = true;

	begin_row(view, "Dice", phrase_format("%d", volley->dice).text);
	if (volley->dice_given) {
		view_add(view, TONE_PLAIN, "your own figure");
		return;
	}
	FOR_STANDING(team, game, volley->firer->ref, TRAIT_TEAM) {
		struct buffer working = {0};
		int dice = volley_team_dice(game, team, volley->range, &working);

		if (!first)
			begin_row(view, "", "");
		if (team != volley->firer)
			view_add(view, TONE_PLAIN, "%s %d: ", team->name, dice);
		view_add(view, TONE_PLAIN, "%s", buffer_text(&working));
		buffer_free(&working);
		first = false;
	}
}

static void show_needs(const struct game *game, const struct volley *volley, struct view *view)
{
	begin_row(view, "To hit", phrase_format("%d+", volley->aim.needs).text);
	if (volley->needs_given)
		view_add(view, TONE_PLAIN, "your own figure");
	else
		view_add(view, TONE_PLAIN, "%s target at %s range%s%s",
			 coc_quality_words[coc_quality(game, volley->target)],
			 volley_range_words[volley->range], volley->obscured ? ", obscured" : "",
			 volley_needs_label(game, volley));
}

static bool share_one_shelter(const struct game *game, const struct to_hit *aim,
			      const struct targets *targets)
{
	struct shelter first = volley_shelter(game, aim, targets->teams[0]);

	for (int i = 1; i < targets->count; i++) {
		struct shelter other = volley_shelter(game, aim, targets->teams[i]);

		if (other.cover != first.cover || strcmp(other.reason.text, first.reason.text) != 0)
			return false;
	}
	return true;
}

static void show_cover(const struct game *game, const struct volley *volley, struct view *view)
{
	struct targets targets;
	bool alike;

	volley_targets(game, volley->target, &targets);
	alike = share_one_shelter(game, &volley->aim, &targets);
	for (int i = 0; i < (alike ? 1 : targets.count); i++) {
		struct shelter shelter = volley_shelter(game, &volley->aim, targets.teams[i]);

		begin_row(view, i == 0 ? "Cover" : "", coc_cover_words[shelter.cover]);
		if (!alike)
			view_add(view, TONE_PLAIN, "%s: ", targets.teams[i]->name);
		view_add(view, TONE_PLAIN, "%s", volley_effect_words(game, shelter.cover).text);
		if (*shelter.reason.text)
			view_add(view, TONE_FAINT, " · %s", shelter.reason.text);
	}
}

void volley_show_working(const struct game *game, const struct volley *volley, struct view *view)
{
	show_dice(game, volley, view);
	show_needs(game, volley, view);
	show_cover(game, volley, view);
}

static void show_chance(struct view *view, const char *label, enum tone tone, double chance)
{
	int width = clamped(ground_page_width(view) - LABELS_WIDTH, 1, WIDEST_BAR);

	begin_row(view, label, phrase_format("%4s", phrase_percent(chance).text).text);
	view_add(view, TONE_FAINT, "│");
	view_bar(view, tone, chance, width);
	view_add(view, TONE_FAINT, "│");
}

void volley_show_odds(const struct volley_odds *odds, struct view *view)
{
	show_chance(view, "Pinned", TONE_CAUTION, odds->ends[TEAM_PINNED]);
	show_chance(view, "Broken", TONE_BAD, odds->ends[TEAM_BROKEN]);
	show_chance(view, "Wiped out", TONE_BAD, odds->ends[TEAM_WIPED_OUT]);
	begin_row(view, "Kills", phrase_format("%4.1f", odds->kills).text);
	view_add(view, TONE_PLAIN, "on average");
}
