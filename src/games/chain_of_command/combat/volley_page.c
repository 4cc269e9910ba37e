/* A volley's working and its odds, as rows of three cells: what, how much, and why. */
#include "volley_page.h"

#include <string.h>

#include "../ground/preview.h"
#include "adjutant/marker.h"
#include "adjutant/memory.h"

enum {
	WIDEST_BAR = 20,
	LABELS_WIDTH = 24,
	ENDING_WIDTH = 16, /* "Wiped out >99% " and a gap, in the one-row form */
	KILLS_WIDTH = 10,
};

static const struct shown_ending {
	enum team_status status;
	const char *label;
	enum tone tone;
} endings[] = {
	{TEAM_PINNED, "Pinned", TONE_CAUTION},
	{TEAM_BROKEN, "Broken", TONE_BAD},
	{TEAM_WIPED_OUT, "Wiped out", TONE_BAD},
};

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
	FOR_TROOPS_OF (team, game, volley->firer) {
		struct buffer working = {0};
		int dice = volley_team_dice(game, volley, team, &working);

		if (!first)
			begin_row(view, "", "");
		if (team != volley->firer)
			view_add(view, TONE_PLAIN, "%s %d: ", team->name, dice);
		view_add(view, TONE_PLAIN, "%s", buffer_text(&working));
		buffer_free(&working);
		first = false;
	}
}

static void show_batches(const struct volley *volley, struct view *view)
{
	for (int i = 0; i < VOLLEY_MAX_BATCHES && volley->aim.batches[i].dice > 0; i++) {
		begin_row(view, "", "");
		view_add(view, TONE_PLAIN, "%s", volley_batch_words(volley, i).text);
	}
}

static void show_needs(const struct game *game, const struct volley *volley, struct view *view)
{
	begin_row(view, "To hit", phrase_format("%d+", volley->aim.needs).text);
	if (volley->needs_given)
		view_add(view, TONE_PLAIN, "your own figure");
	else
		view_add(view, TONE_PLAIN, "%s target at %s range%s%s%s%s",
			 coc_quality_words[coc_quality(game, volley->target)],
			 volley_range_words[volley->range], volley->obscured ? ", obscured" : "",
			 volley->covered ? ", under Covering Fire" : "",
			 marker_applies(game, volley->firer, MARKER_SIGHTS_DAMAGED)
				 ? ", sights damaged"
				 : "",
			 volley_needs_label(game, volley));
}

static void show_range(const struct game *game, const struct volley *volley, struct view *view)
{
	struct phrase reach = volley_reach(game, volley->firer, volley->range);

	begin_row(view, "Range", volley_range_words[volley->range]);
	view_add(view, TONE_PLAIN, "%s", volley->aim.he ? "" : reach.text);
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

void volley_show_cover(const struct game *game, const struct to_hit *aim,
		       const struct targets *targets, struct view *view)
{
	bool alike = share_one_shelter(game, aim, targets);

	for (int i = 0; i < (alike ? 1 : targets->count); i++) {
		struct shelter shelter = volley_shelter(game, aim, targets->teams[i]);

		view_line(view, TONE_HEADING, i == 0 ? "Cover" : "");
		view_cell(view);
		preview_show_cover(view, shelter.cover);
		view_cell(view);
		if (!alike)
			view_add(view, TONE_PLAIN, "%s: ", targets->teams[i]->name);
		view_add(view, TONE_PLAIN, "%s",
			 volley_effect_words(game, aim, shelter.cover).text);
		if (*shelter.reason.text)
			view_add(view, TONE_FAINT, " · %s", shelter.reason.text);
	}
}

static int endings_to_show(const struct volley_odds *odds)
{
	int count = 0;

	for (int i = 0; i < COUNT_OF(endings); i++)
		count += preview_could_happen(odds->ends[endings[i].status]);
	return count;
}

static void show_odds(const struct volley_odds *odds, struct view *view)
{
	for (const struct shown_ending *each = endings; each < endings + COUNT_OF(endings); each++)
		if (preview_could_happen(odds->ends[each->status]))
			preview_show_chance(view, each->label, each->tone, odds->ends[each->status],
					    LABELS_WIDTH);
	begin_row(view, "Kills", phrase_format("%.1f", odds->kills).text);
	view_add(view, TONE_PLAIN, "on average");
}

void volley_show_brief_odds(const struct volley_odds *odds, struct view *view)
{
	int count = endings_to_show(odds);

	if (view->flows || count == 0) {
		show_odds(odds, view);
		return;
	}
	int width =
		clamped((preview_width(view) - KILLS_WIDTH) / count - ENDING_WIDTH, 1, WIDEST_BAR);

	view_row(view);
	for (const struct shown_ending *each = endings; each < endings + COUNT_OF(endings);
	     each++) {
		if (!preview_could_happen(odds->ends[each->status]))
			continue;
		view_add(view, TONE_HEADING, "%s ", each->label);
		view_add(view, TONE_STRONG, "%s ", phrase_percent(odds->ends[each->status]).text);
		view_bar(view, each->tone, odds->ends[each->status], width);
		view_add(view, TONE_PLAIN, " ");
	}
	view_add(view, TONE_HEADING, "Kills ");
	view_add(view, TONE_STRONG, "%.1f", odds->kills);
}

/* The cover and the range come first, since they are what players forget to change. */
void volley_page(const struct game *game, const struct volley *volley,
		 const struct volley_odds *odds, struct outcome *outcome)
{
	struct view *page = &outcome->page;
	struct view working = view_like(page);
	struct targets targets;

	volley_targets(game, volley->target, &targets);
	volley_show_cover(game, &volley->aim, &targets, page);
	show_range(game, volley, page);
	show_needs(game, volley, &working);
	show_dice(game, volley, &working);
	show_batches(volley, &working);
	if (!odds)
		view_line(page, TONE_FAINT, "Too many dice and men to work out the odds.");
	else if (preview_rows_left(outcome) <= working.count + endings_to_show(odds))
		volley_show_brief_odds(odds, page);
	else
		show_odds(odds, page);
	view_append(page, &working);
	view_free(&working);
}
