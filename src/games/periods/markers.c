#include "markers.h"

#include "adjutant/marker.h"
#include "records.h"

const struct marker periods_markers[] = {
	[MARKER_AA_OVERWATCH] = {"aa-overwatch", "AA overwatch", "AA", TRAIT_TROOPS, LASTS_TURN},
	[MARKER_SUPPRESSED] = {"suppressed", "Suppressed", "Supp", TRAIT_TROOPS, LASTS_COUNTED,
			       .is_badge = true},
	[MARKER_NEUTRALISED] = {"neutralised", "Neutralised", "Neut", TRAIT_TROOPS, LASTS_COUNTED,
				.is_badge = true},
	[MARKER_DISPERSED] = {"dispersed", "Dispersed", "Disp", TRAIT_TROOPS, LASTS_COUNTED,
			      .is_badge = true},
	{.name = ""},
};

bool period_counts_down(const struct game *game, const struct piece *unit)
{
	return unit->markers[MARKER_SUPPRESSED] || unit->markers[MARKER_NEUTRALISED] ||
	       unit->markers[MARKER_DISPERSED];
}

bool period_may_test_morale(const struct game *game, const struct piece *unit)
{
	for (int marker = 0; marker < game->setup->rulebook.marker_count; marker++)
		if (marker != MARKER_AA_OVERWATCH && unit->markers[marker])
			return true;
	return false;
}

static bool add_a_period(struct game *game, struct piece *unit, int marker)
{
	int periods = ++unit->markers[marker];

	game_log(game, TONE_NOTICE, "%s: %s for %s, to the end of period %d.",
		 piece_label(game, unit).text, marker_label(game, marker),
		 phrase_count(periods, "period", "periods").text, game->state->turn + periods - 1);
	return true;
}

static bool run_suppress(struct game *game, const struct args *args)
{
	return add_a_period(game, arg_piece(args, "UNIT"), MARKER_SUPPRESSED);
}

static bool run_neutralise(struct game *game, const struct args *args)
{
	return add_a_period(game, arg_piece(args, "UNIT"), MARKER_NEUTRALISED);
}

static bool run_disperse(struct game *game, const struct args *args)
{
	return add_a_period(game, arg_piece(args, "UNIT"), MARKER_DISPERSED);
}

#define TARGET_ARG                                                                                 \
	{                                                                                          \
		ARG_PIECE, "UNIT", "Unit", .traits = TRAIT_TROOPS                                  \
	}

const struct command periods_marker_commands[] = {
	{"suppress", "Suppress a unit", "Marks a unit suppressed for one period more.",
	 .args = {TARGET_ARG}, .run = run_suppress},
	{"neutralise", "Neutralise a unit", "Marks a unit neutralised for one period more.",
	 .args = {TARGET_ARG}, .run = run_neutralise},
	{"disperse", "Disperse a unit", "Marks a unit dispersed for one period more.",
	 .args = {TARGET_ARG}, .run = run_disperse},
	{0},
};
