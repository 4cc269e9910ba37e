/* The rules of movement. The roll and the odds both come here for every figure. */
#include "stride.h"

#include <stdlib.h>

#include "../rules/markers.h"
#include "../rules/tables.h"
#include "adjutant/marker.h"
#include "adjutant/memory.h"
#include "adjutant/odds.h"
#include "preview.h"

const char *const stride_pace_words[] = {
	"tactical", "normal", "double", "cautious", "rapid", "flat-out", NULL,
};

bool stride_is_driven(enum pace pace)
{
	return pace >= PACE_CAUTIOUS;
}

int stride_shock(const struct game *game, enum pace pace)
{
	return pace == PACE_DOUBLE ? rule_setting(game, "double_shock") : 0;
}

int stride_inches(const struct stride *stride, int total)
{
	return larger_of(0, total * stride->times + stride->plus);
}

static struct stride rolling(int count, enum dice_keep keep, int kept)
{
	struct dice_term term = {.sign = 1, .count = count, .sides = 6, .keep = keep, .kept = kept};

	return (struct stride){
		.dice = {.terms = {term}, .term_count = 1},
		.times = 1,
		.working = phrase_format("%dD6", count),
	};
}

static void adjust(struct stride *stride, int inches, const char *reason)
{
	if (inches == 0)
		return;
	stride->plus += inches;
	stride->working = phrase_format("%s %s %d\" for %s", stride->working.text,
					inches < 0 ? "–" : "+", larger_of(inches, -inches), reason);
}

static struct stride over_obstacle(int count, bool is_minor)
{
	struct stride stride = rolling(count, is_minor ? KEEP_HIGHEST : KEEP_LOWEST, 1);

	if (count > 1)
		stride.working = phrase_format("the %s%s of %dD6", is_minor ? "high" : "low",
					       count == 2 ? "er" : "est", count);
	return stride;
}

/* Takes off a penalty so many times, and returns its label if that made any difference. */
static const char *penalise(const struct game *game, struct stride *stride, const char *row,
			    int times, const char *reason)
{
	adjust(stride, -times * rule_figure(game, "move_penalties", row), reason);
	return times > 0 ? rule_label(game, "move_penalties", row) : "";
}

static const char *either_label(const char *one, const char *other)
{
	return *one ? one : other;
}

static struct stride on_foot(const struct game *game, const struct piece *mover,
			     const struct move *move)
{
	const char *pace = stride_pace_words[move->pace];
	const char *label = rule_label(game, "infantry_paces", pace);
	int dice = rule_figure(game, "infantry_paces", pace);
	struct stride stride = rolling(dice, KEEP_ALL, dice);
	int shock = 0;
	int dice_in_rough;

	if (move->major_dice) {
		stride = over_obstacle(move->major_dice, false);
		adjust(&stride, -move->major_inches, "the obstacle");
		label = "";
	} else if (move->obstacle != OBSTACLE_NONE) {
		stride = over_obstacle(rule_setting(game, "obstacle_dice"),
				       move->obstacle == OBSTACLE_MINOR);
		label = rule_label(game, "obstacle_dice", "");
	} else if (move->heavy_dice && move->heavy_dice <= dice) {
		stride = rolling(move->heavy_dice, KEEP_ALL, move->heavy_dice);
		label = "";
	}
	adjust(&stride, -move->heavy_inches * stride.dice.terms[0].kept, "heavy going");
	FOR_TROOPS_OF (team, game, mover)
		shock += coc_troops(team)->shock;
	dice_in_rough = move->ground == GROUND_ROUGH ? stride.dice.terms[0].kept : 0;
	label = either_label(label,
			     penalise(game, &stride, "rough", dice_in_rough, "rough ground"));
	label = either_label(label, penalise(game, &stride, "shock", shock, "Shock"));
	stride.working = phrase_format("%s%s", stride.working.text, label);
	return stride;
}

static struct stride driven(const struct game *game, const struct piece *vehicle,
			    const struct move *move)
{
	const char *speed = coc_speed_words[coc_troops(vehicle)->speed];
	int dice = rule_figure(game, "vehicle_paces", stride_pace_words[move->pace]);
	bool limps = marker_applies(game, vehicle, MARKER_ENGINE_DAMAGED);
	int kept = larger_of(dice - limps - (move->ground == GROUND_ROUGH), 0);
	struct stride stride = rolling(dice, kept < dice ? KEEP_HIGHEST : KEEP_ALL, kept);

	if (kept < dice)
		stride.working = phrase_format("%dD6 without the lowest%s", dice,
					       dice - kept > 1 ? " two" : "");
	if (move->ground == GROUND_ROUGH) {
		stride.working = phrase_format("%s, on rough ground", stride.working.text);
	} else if (move->ground == GROUND_BROKEN) {
		stride.working =
			phrase_format("%s, with no bonus on broken ground", stride.working.text);
	} else {
		stride.times = rule_value(game, "vehicle_speeds", speed, SPEED_TIMES);
		if (stride.times != 1)
			stride.working =
				phrase_format("%s × %d", stride.working.text, stride.times);
		adjust(&stride, kept * rule_value(game, "vehicle_speeds", speed, SPEED_PLUS),
		       "its speed");
	}
	if (limps)
		stride.working = phrase_format("%s, with a damaged engine%s", stride.working.text,
					       coc_damage_label(game));
	return stride;
}

struct stride stride_of(const struct game *game, const struct piece *mover, const struct move *move)
{
	if (stride_is_driven((enum pace)move->pace))
		return driven(game, mover, move);
	return on_foot(game, mover, move);
}

enum {
	FIGURES_WIDTH = 12, /* ` 12"  42% │` and a gap after the bar */
	NARROWEST_COLUMN = 18,
	WIDEST_BAR = 50,
};

struct distance {
	int inches;
	double chance; /* of this far or farther */
};

/* Returns how many there are. Totals that all come to 0" are one distance. */
static int list_distances(const struct stride *stride, const struct odds *odds,
			  struct distance *distances)
{
	int count = 0;

	for (int total = odds->lowest; total < odds->lowest + odds->count; total++) {
		int inches = stride_inches(stride, total);

		if (count == 0 || inches > distances[count - 1].inches)
			distances[count++] = (struct distance){inches, odds_at_least(odds, total)};
	}
	return count;
}

static void show_distance(const struct distance *distance, int bar_width, struct view *view)
{
	view_add(view, TONE_STRONG, "%3d\"", distance->inches);
	view_add(view, TONE_PLAIN, " %4s ", phrase_percent(distance->chance).text);
	view_add(view, TONE_FAINT, "│");
	view_bar(view, TONE_GOOD, distance->chance, bar_width);
}

static int divided_up(int count, int parts)
{
	return (count + parts - 1) / parts;
}

/* In at most `rows` rows, where the width allows. */
static void show_in_columns(const struct distance *distances, int count, int rows,
			    struct view *view)
{
	int width = preview_width(view);
	int columns = clamped(divided_up(count, larger_of(1, rows)), 1, width / NARROWEST_COLUMN);
	int bar_width = clamped(width / columns - FIGURES_WIDTH, 1, WIDEST_BAR);
	int height = divided_up(count, columns);

	for (int row = 0; row < height; row++) {
		view_row(view);
		for (int i = row; i < count; i += height)
			show_distance(&distances[i], bar_width, view);
	}
}

void stride_show(const struct stride *stride, int rows, struct view *view)
{
	struct odds odds = odds_of(&stride->dice);
	struct distance *distances = memory_new((size_t)odds.count * sizeof(*distances));
	int count = list_distances(stride, &odds, distances);

	view_line(view, TONE_HEADING, "The chance of going at least");
	if (view->flows)
		for (int i = 0; i < count; i++)
			preview_show_chance(view, phrase_format("%d\"", distances[i].inches).text,
					    TONE_GOOD, distances[i].chance, 0);
	else
		show_in_columns(distances, count, rows - 1, view);
	free(distances);
	odds_free(&odds);
}
