/* A side's dice against the odds. It gives the figures, and leaves the verdict to the players. */
#include "adjutant/memory.h"
#include "adjutant/odds.h"
#include "chronicle.h"

enum { BAR_WIDTH = 20, WIDTH_FOR_FACES = 104, NARROWEST_FIGURE = 4 };

static int count_dice(const struct dice_count *count)
{
	int dice = 0;

	for (int face = 1; face <= FACES; face++)
		dice += count->showing[face];
	return dice;
}

static int total_of(const struct dice_count *count)
{
	int total = 0;

	for (int face = 1; face <= FACES; face++)
		total += face * count->showing[face];
	return total;
}

/* Adds a right-aligned cell: the heading itself if the tone is TONE_HEADING, else the figure. */
static void add_figure(struct view *view, enum tone tone, const char *heading, struct phrase figure)
{
	view_cell(view);
	view_add(view, tone, "%*s", larger_of(text_width(heading), NARROWEST_FIGURE),
		 tone == TONE_HEADING ? heading : figure.text);
}

static void add_face_row(const struct dice_count *all, int face, enum tone tone, struct view *view)
{
	double expected = count_dice(all) / (double)FACES;
	int rolled = all->showing[face];
	int commonest = 1;

	for (int other = 1; other <= FACES; other++)
		commonest = larger_of(commonest, all->showing[other]);
	view_line(view, tone, "%s", tone == TONE_HEADING ? "Face" : phrase_format("%d", face).text);
	add_figure(view, tone, "Rolled", phrase_format("%d", rolled));
	add_figure(view, tone, "Expected", phrase_format("%.2f", expected));
	add_figure(view, tone, "Difference", phrase_format("%+.2f", rolled - expected));
	view_cell(view);
	if (tone != TONE_HEADING)
		view_bar(view, TONE_NOTICE, (double)rolled / commonest,
			 view->width > 0 ? clamped(view->width - 36, 1, BAR_WIDTH) : BAR_WIDTH);
}

void luck_by_face(const struct side_dice *dice, struct view *view)
{
	add_face_row(&dice->all, 1, TONE_HEADING, view);
	for (int face = 1; face <= FACES; face++)
		add_face_row(&dice->all, face, TONE_PLAIN, view);
}

/* The chance of this total or more; "-" if there are too many dice for exact odds. */
static struct phrase chance_of_total(const struct dice_count *count)
{
	int dice = count_dice(count);

	if (dice == 0 || dice > DICE_MAX)
		return phrase_format("-");
	if (total_of(count) == dice)
		return phrase_percent(1);
	/* With hundreds of dice, extreme chances round to 0 or 1 although neither is certain. */
	double chance = odds_d6_at_least(dice, total_of(count));

	if (chance < 0.001)
		return phrase_percent(0.001);
	return phrase_percent(chance > 0.999 ? 0.999 : chance);
}

static void add_purpose_row(const char *title, const struct dice_count *count, enum tone tone,
			    struct view *view)
{
	int dice = count_dice(count);

	view_line(view, tone, "%s", title);
	add_figure(view, tone, "Dice", phrase_format("%d", dice));
	if (view->width == 0 || view->width >= WIDTH_FOR_FACES) {
		for (int face = 1; face <= FACES; face++)
			add_figure(view, tone, phrase_format("%ds", face).text,
				   phrase_format("%d", count->showing[face]));
		add_figure(view, tone, "Due each", phrase_format("%.2f", dice / (double)FACES));
	}
	add_figure(view, tone, "Total", phrase_format("%d", total_of(count)));
	add_figure(view, tone, "Expected", phrase_format("%.1f", dice * (FACES + 1) / 2.0));
	add_figure(view, tone, "Or more", chance_of_total(count));
}

void luck_by_purpose(const struct side_dice *dice, struct view *view)
{
	add_purpose_row("Rolled for", &(struct dice_count){0}, TONE_HEADING, view);
	for (int i = 0; i < dice->purpose_count; i++)
		add_purpose_row(dice->purposes[i].purpose, &dice->purposes[i], TONE_PLAIN, view);
	if (dice->purpose_count > 1)
		add_purpose_row("All dice", &dice->all, TONE_STRONG, view);
}
