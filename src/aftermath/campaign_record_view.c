#include "adjutant/campaign_record_view.h"

#include <string.h>

#include "adjutant/columns.h"
#include "adjutant/memory.h"

enum { GAP = 2, SHORTEST_SCENARIO = 15, SHORTEST_BAR = 10, DATE_WIDTH = 10, TABLE_BAR = 16 };

enum record_column {
	COLUMN_GAME,
	COLUMN_DATE,
	COLUMN_SCENARIO,
	COLUMN_RESULT,
	COLUMN_POINTS,
	COLUMN_HAD,
	COLUMN_LOSSES,
	COLUMN_LEADERS,
	COLUMN_DEAD,
	COLUMN_RECOVERING,
	COLUMN_FIT,
	COLUMN_COUNT,
};

static const char *const headings[COLUMN_COUNT] = {
	"Game",	  "Date",	  "Scenario", "Result",	    "Points", "Had",
	"Losses", "Leaders lost", "Dead",     "Recovering", "Fit",
};

/* On a screen that is too narrow for them all, columns are left out in this order. */
static const enum record_column dropped_first[] = {COLUMN_DATE,	 COLUMN_LEADERS, COLUMN_RECOVERING,
						   COLUMN_DEAD,	 COLUMN_HAD,	 COLUMN_LOSSES,
						   COLUMN_POINTS};

struct games_table {
	const struct campaign_record *record;
	const struct past_game *this_game;
	int count;
	int full; /* the greatest strength that it has had */
};

static const struct past_game *game_at(const struct games_table *games, int index)
{
	return index < games->record->game_count ? &games->record->games[index] : games->this_game;
}

/* A win may have been major or minor, so its points cannot be worked out afterwards. */
static bool lacks_points(const struct past_game *game)
{
	return game->result == ENDING_WON && game->points == 0;
}

struct phrase campaign_record_points(const struct campaign_record *record,
				     const struct past_game *this_game)
{
	int points = this_game ? this_game->points : 0;
	bool is_short = this_game && lacks_points(this_game);

	for (int i = 0; i < record->game_count; i++) {
		points = smaller_of(points + record->games[i].points, STATE_MAX_COUNT);
		is_short |= lacks_points(&record->games[i]);
	}
	if (is_short && points == 0)
		return (struct phrase){""};
	return phrase_format("%s%s", is_short ? "at least " : "",
			     phrase_count(points, "point", "points").text);
}

struct phrase campaign_record_summary(const struct campaign_record *record)
{
	struct buffer results = {0};
	int dead = 0;

	if (record->game_count == 0)
		return phrase_format("no games");
	for (int result = ENDING_WON; ending_words[result]; result++) {
		int games = 0;

		for (int i = 0; i < record->game_count; i++)
			games += record->games[i].result == result;
		if (games > 0)
			buffer_list(&results, ", ", "%d %s", games, ending_words[result]);
	}
	for (int i = 0; i < record->game_count; i++)
		dead = smaller_of(dead + record->games[i].dead, STATE_MAX_COUNT);
	struct phrase listed = phrase_take(&results);
	struct phrase points = campaign_record_points(record, NULL);

	return phrase_format(
		"%s%s%s; %s%s%d dead", phrase_count(record->game_count, "game", "games").text,
		*listed.text ? ": " : "", listed.text, points.text, *points.text ? "; " : "", dead);
}

/* An entry written by hand may lack its counts, and `this_game` has only its losses. */
static struct phrase cell_text(const struct games_table *games, int index,
			       enum record_column column)
{
	const struct past_game *game = game_at(games, index);
	const int numbers[COLUMN_COUNT] = {
		[COLUMN_GAME] = index + 1,	[COLUMN_HAD] = game->strength,
		[COLUMN_LOSSES] = game->losses, [COLUMN_LEADERS] = game->leaders_lost,
		[COLUMN_DEAD] = game->dead,	[COLUMN_RECOVERING] = game->recovering,
		[COLUMN_FIT] = game->fit,	[COLUMN_POINTS] = game->points,
	};

	if (column == COLUMN_DATE)
		return phrase_format("%s", game == games->this_game ? "this game" : game->date);
	if (column == COLUMN_SCENARIO)
		return phrase_format("%s", game->scenario);
	if (column == COLUMN_RESULT)
		return phrase_heading(ending_words[game->result]);
	if (column == COLUMN_POINTS && lacks_points(game))
		return phrase_format("?");
	if ((game == games->this_game && column >= COLUMN_DEAD) ||
	    (game->strength == 0 && numbers[column] == 0))
		return (struct phrase){""};
	return phrase_format("%d", numbers[column]);
}

void campaign_record_add_tracks(const struct campaign_record *record, struct view *view)
{
	for (int i = 0; i < record->track_count; i++) {
		view_add(view, TONE_PLAIN, "%s%s ", i > 0 ? " · " : "", record->tracks[i].name);
		view_add(view, TONE_STRONG, "%s", record->tracks[i].value);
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

void view_strength_bar(struct view *view, int fit, int recovering, int full, int width)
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

static struct games_table games_table_of(const struct campaign_record *record,
					 const struct past_game *this_game)
{
	struct games_table games = {record, this_game, record->game_count + (this_game != NULL)};

	for (int i = 0; i < games.count; i++) {
		const struct past_game *game = game_at(&games, i);

		games.full = larger_of(games.full,
				       larger_of(game->strength, game->fit + game->recovering));
	}
	return games;
}

void campaign_record_table(const struct campaign_record *record, const struct past_game *this_game,
			   struct view *table)
{
	const struct games_table games = games_table_of(record, this_game);

	for (int index = -1; index < games.count; index++) {
		view_row(table);
		for (enum record_column column = 0; column < COLUMN_COUNT; column++) {
			struct phrase text = index < 0 ? phrase_format("%s", headings[column])
						       : cell_text(&games, index, column);

			if (column > 0)
				view_cell(table);
			if (*text.text)
				view_add(table, index < 0 ? TONE_HEADING : TONE_PLAIN, "%s",
					 text.text);
		}
		view_cell(table);
		if (index < 0)
			view_add(table, TONE_HEADING, "Strength, to scale");
		else if (games.full > 0)
			add_blocks(table, TONE_NOTICE, "█",
				   scaled(game_at(&games, index)->strength, games.full, TABLE_BAR));
	}
}

/* A column that is left out has no width. The bar comes last, with whatever room is left. */
static struct column_layout fit_columns(const struct games_table *games, int width)
{
	struct column_layout columns = {0};

	for (enum record_column each = 0; each < COLUMN_COUNT; each++) {
		struct screen_column *column = columns_add(
			&columns,
			(struct screen_column){.gap = each > 0 ? GAP : 0,
					       .most = each == COLUMN_DATE ? DATE_WIDTH : 0,
					       .aligns_right = each == COLUMN_GAME ||
							       each > COLUMN_RESULT});

		column_widen(column, headings[each]);
		for (int i = 0; i < games->count; i++)
			column_widen(column, cell_text(games, i, each).text);
	}
	struct screen_column *scenario = &columns.items[COLUMN_SCENARIO];
	struct screen_column *bar =
		columns_add(&columns, (struct screen_column){.gap = GAP, .width = SHORTEST_BAR});

	scenario->sizing = COLUMN_TAKES_REST;
	scenario->most = scenario->width;
	scenario->width = smaller_of(scenario->width, SHORTEST_SCENARIO);
	for (int i = 0; i < COUNT_OF(dropped_first) && columns_width(&columns) > width; i++)
		columns.items[dropped_first[i]] = (struct screen_column){0};
	columns_fit(&columns, width);
	bar->width = width - bar->x;
	return columns;
}

static enum tone tone_of(const struct past_game *game, enum record_column column)
{
	if (column == COLUMN_RESULT && (game->result == ENDING_WON || game->result == ENDING_LOST))
		return game->result == ENDING_WON ? TONE_GOOD : TONE_BAD;
	return column == COLUMN_FIT ? TONE_STRONG : TONE_PLAIN;
}

/* A game's title may end with its scenario's in brackets, which is the part to lose first. */
static struct phrase fitted(struct phrase text, int width)
{
	char *bracket = strstr(text.text, " (");

	if (bracket && text_width(text.text) > width)
		*bracket = '\0';
	return phrase_shortened(text.text, width);
}

/* An index of -1 is the heading. */
static void show_game(const struct games_table *games, const struct column_layout *columns,
		      int index, struct view *view)
{
	const struct past_game *game = index < 0 ? NULL : game_at(games, index);
	const struct screen_column *bar = &columns->items[COLUMN_COUNT];

	view_row(view);
	for (enum record_column each = 0; each < COLUMN_COUNT; each++) {
		const struct screen_column *column = &columns->items[each];
		struct phrase text =
			game ? cell_text(games, index, each) : phrase_format("%s", headings[each]);

		if (column->width > 0)
			column_put(column, view, game ? tone_of(game, each) : TONE_HEADING,
				   fitted(text, column->width).text);
	}
	column_begin(bar, view, 0);
	if (!game && bar->width >= SHORTEST_BAR)
		view_add(view, TONE_HEADING, "Strength");
	else if (game && game == games->this_game && bar->width >= SHORTEST_BAR)
		view_add(view, TONE_FAINT, "this game");
	else if (game && game != games->this_game && (game->strength > 0 || game->fit > 0))
		view_strength_bar(view, game->fit, game->recovering, games->full, bar->width);
}

void campaign_record_show(const struct campaign_record *record, const struct past_game *this_game,
			  struct view *view)
{
	const struct games_table games = games_table_of(record, this_game);
	const struct column_layout columns = fit_columns(&games, view->width);
	struct view tracks = {0};

	for (int index = -1; index < games.count && games.count > 0; index++)
		show_game(&games, &columns, index, view);
	campaign_record_add_tracks(record, &tracks);
	view_layout(&tracks, view->width, OVERFLOW_WRAP, view);
	view_free(&tracks);
}
