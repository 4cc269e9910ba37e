#include "adjutant/career.h"

#include "adjutant/memory.h"

enum { GAP = 2, SHORTEST_SCENARIO = 15, SHORTEST_BAR = 10, DATE_WIDTH = 10, TABLE_BAR = 16 };

enum career_column {
	COLUMN_GAME,
	COLUMN_DATE,
	COLUMN_SCENARIO,
	COLUMN_RESULT,
	COLUMN_HAD,
	COLUMN_LOSSES,
	COLUMN_LEADERS,
	COLUMN_DEAD,
	COLUMN_RECOVERING,
	COLUMN_FIT,
	COLUMN_COUNT,
};

static const char *const headings[COLUMN_COUNT] = {
	"Game",	  "Date",	  "Scenario", "Result",	    "Had",
	"Losses", "Leaders lost", "Dead",     "Recovering", "Fit",
};

/* On a screen that is too narrow for them all, columns are left out in this order. */
static const enum career_column spared[] = {COLUMN_DATE, COLUMN_LEADERS, COLUMN_RECOVERING,
					    COLUMN_DEAD, COLUMN_HAD,	 COLUMN_LOSSES};

struct career {
	const struct service *service;
	const struct past_game *in_hand;
	int count;
	int widths[COLUMN_COUNT]; /* 0 for a column that is left out */
	int full;		  /* the greatest strength that it has had */
	int bar;
};

struct phrase career_summary(const struct service *service)
{
	struct buffer results = {0};
	int dead = 0;

	if (service->game_count == 0)
		return phrase_format("no games");
	for (int result = ENDING_WON; ending_words[result]; result++) {
		int games = 0;

		for (int i = 0; i < service->game_count; i++)
			games += service->games[i].result == result;
		if (games > 0)
			buffer_list(&results, ", ", "%d %s", games, ending_words[result]);
	}
	for (int i = 0; i < service->game_count; i++)
		dead = smaller_of(dead + service->games[i].dead, STATE_MAX_COUNT);
	struct phrase listed = phrase_take(&results);

	return phrase_format("%s%s%s; %d dead",
			     phrase_count(service->game_count, "game", "games").text,
			     *listed.text ? ": " : "", listed.text, dead);
}

static const struct past_game *game_at(const struct career *career, int index)
{
	return index < career->service->game_count ? &career->service->games[index]
						   : career->in_hand;
}

/* An entry written by hand may lack its counts, and the game in hand has only its losses. */
static struct phrase cell_text(const struct career *career, int index, enum career_column column)
{
	const struct past_game *game = game_at(career, index);
	const int numbers[COLUMN_COUNT] = {
		[COLUMN_GAME] = index + 1,	[COLUMN_HAD] = game->strength,
		[COLUMN_LOSSES] = game->losses, [COLUMN_LEADERS] = game->leaders_lost,
		[COLUMN_DEAD] = game->dead,	[COLUMN_RECOVERING] = game->recovering,
		[COLUMN_FIT] = game->fit,
	};

	if (column == COLUMN_DATE)
		return phrase_format("%s", game == career->in_hand ? "this game" : game->date);
	if (column == COLUMN_SCENARIO)
		return phrase_format("%s", game->scenario);
	if (column == COLUMN_RESULT)
		return phrase_heading(ending_words[game->result]);
	if ((game == career->in_hand && column >= COLUMN_DEAD) ||
	    (game->strength == 0 && numbers[column] == 0))
		return (struct phrase){""};
	return phrase_format("%d", numbers[column]);
}

void career_add_tracks(const struct service *service, struct view *view)
{
	for (int i = 0; i < service->track_count; i++) {
		view_add(view, TONE_PLAIN, "%s%s ", i > 0 ? " · " : "", service->tracks[i].name);
		view_add(view, TONE_STRONG, "%d", service->tracks[i].value);
	}
}

static void add_blocks(struct view *view, enum tone tone, const char *block, int count)
{
	struct buffer blocks = {0};

	buffer_repeat(&blocks, block, count);
	if (count > 0)
		view_add(view, tone, "%s", buffer_text(&blocks));
	buffer_free(&blocks);
}

static int scaled(int men, int full, int length)
{
	return (int)(((long long)men * length + full / 2) / full);
}

void career_add_bar(struct view *view, int fit, int recovering, int full, int width)
{
	full = larger_of(full, fit + recovering);
	int length = smaller_of(full, width);

	if (length <= 0)
		return;
	int fit_end = scaled(fit, full, length);
	int living_end = scaled(fit + recovering, full, length);

	/* One man who is recovering still shows. */
	if (recovering > 0 && living_end == fit_end && fit_end > 0)
		fit_end--;
	add_blocks(view, TONE_GOOD, "█", fit_end);
	add_blocks(view, TONE_CAUTION, "▒", living_end - fit_end);
	add_blocks(view, TONE_FAINT, "░", length - living_end);
}

static struct career career_of(const struct service *service, const struct past_game *in_hand)
{
	struct career career = {service, in_hand, service->game_count + (in_hand != NULL)};

	for (int i = 0; i < career.count; i++) {
		const struct past_game *game = game_at(&career, i);

		career.full = larger_of(career.full,
					larger_of(game->strength, game->fit + game->recovering));
	}
	return career;
}

void career_table(const struct service *service, const struct past_game *in_hand,
		  struct view *table)
{
	const struct career career = career_of(service, in_hand);

	for (int index = -1; index < career.count; index++) {
		view_row(table);
		for (enum career_column column = 0; column < COLUMN_COUNT; column++) {
			struct phrase text = index < 0 ? phrase_format("%s", headings[column])
						       : cell_text(&career, index, column);

			if (column > 0)
				view_cell(table);
			if (*text.text)
				view_add(table, index < 0 ? TONE_HEADING : TONE_PLAIN, "%s",
					 text.text);
		}
		view_cell(table);
		if (index < 0)
			view_add(table, TONE_HEADING, "Strength, to scale");
		else if (career.full > 0)
			add_blocks(
				table, TONE_NOTICE, "█",
				scaled(game_at(&career, index)->strength, career.full, TABLE_BAR));
	}
}

static int width_used(const struct career *career)
{
	int width = 0;

	for (enum career_column column = 0; column < COLUMN_COUNT; column++)
		width += career->widths[column] ? career->widths[column] + GAP : 0;
	return width;
}

/* The scenario and the bar share what the other columns leave. */
static void fit_columns(struct career *career, int width)
{
	for (enum career_column column = 0; column < COLUMN_COUNT; column++) {
		career->widths[column] = text_width(headings[column]);
		for (int i = 0; i < career->count; i++)
			career->widths[column] =
				larger_of(career->widths[column],
					  text_width(cell_text(career, i, column).text));
	}

	int scenario = career->widths[COLUMN_SCENARIO];

	career->widths[COLUMN_DATE] = smaller_of(career->widths[COLUMN_DATE], DATE_WIDTH);
	career->widths[COLUMN_SCENARIO] = smaller_of(scenario, SHORTEST_SCENARIO);
	for (int i = 0; i < COUNT_OF(spared) && width_used(career) + SHORTEST_BAR > width; i++)
		career->widths[spared[i]] = 0;
	career->widths[COLUMN_SCENARIO] =
		clamped(career->widths[COLUMN_SCENARIO] + width - width_used(career) - SHORTEST_BAR,
			career->widths[COLUMN_SCENARIO], scenario);
	career->bar = width - width_used(career);
}

static void add_cell(struct view *view, enum tone tone, const char *text, int width, bool is_number)
{
	struct phrase shown = phrase_shortened(text, width);
	int padding = larger_of(width - text_width(shown.text), 0);

	view_add(view, tone, "%*s%s%*s", is_number ? padding : 0, "", shown.text,
		 (is_number ? 0 : padding) + GAP, "");
}

static enum tone tone_of(const struct past_game *game, enum career_column column)
{
	if (column == COLUMN_RESULT && (game->result == ENDING_WON || game->result == ENDING_LOST))
		return game->result == ENDING_WON ? TONE_GOOD : TONE_BAD;
	return column == COLUMN_FIT ? TONE_STRONG : TONE_PLAIN;
}

/* An index of -1 is the heading. */
static void show_game(const struct career *career, int index, struct view *view)
{
	const struct past_game *game = index < 0 ? NULL : game_at(career, index);

	view_row(view);
	for (enum career_column column = 0; column < COLUMN_COUNT; column++)
		if (career->widths[column])
			add_cell(view, game ? tone_of(game, column) : TONE_HEADING,
				 game ? cell_text(career, index, column).text : headings[column],
				 career->widths[column],
				 column == COLUMN_GAME || column > COLUMN_RESULT);
	if (!game && career->bar >= SHORTEST_BAR)
		view_add(view, TONE_HEADING, "Strength");
	else if (game && game == career->in_hand && career->bar >= SHORTEST_BAR)
		view_add(view, TONE_FAINT, "this game");
	else if (game && game != career->in_hand && (game->strength > 0 || game->fit > 0))
		career_add_bar(view, game->fit, game->recovering, career->full, career->bar);
}

void career_show(const struct service *service, const struct past_game *in_hand, struct view *view)
{
	struct career career = career_of(service, in_hand);
	struct view tracks = {0};

	fit_columns(&career, view->width);
	for (int index = -1; index < career.count && career.count > 0; index++)
		show_game(&career, index, view);
	career_add_tracks(service, &tracks);
	view_layout(&tracks, view->width, OVERFLOW_WRAP, view);
	view_free(&tracks);
}
