#include "browser.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/games.h"
#include "adjutant/memory.h"
#include "adjutant/plan_views.h"
#include "curses/widgets/chooser.h"
#include "curses/widgets/page.h"
#include "curses/widgets/style.h"
#include "data_folder.h"
#include "panes.h"

enum {
	NARROWEST_LIST = 34,
	GAME_COLUMN = 11,
	LONGER_TITLES = 3,
	LATEST_COLUMN = 2,
	WIDEST_LIST = 56
};
/* Files are listed by rank. Each game's built-in files take two ranks from BUILT_IN_RANK on. */
enum { LATEST_RANK, OWN_RANK, BUILT_IN_RANK, SUPERSEDED_RANK = 100, BROKEN_RANK, UNLISTED_RANK };

struct browser {
	struct layer layer;
	struct browsing browsing;
	struct catalogue catalogue; /* its own copy of the files that it offers */
	struct chooser chooser;
	const struct listed_file **files; /* for each choice; NULL for an extra row */
	/* Some games' armies are left out, and the last row brings them in. So does a search. */
	bool is_short;
	int latest_end;	   /* the choices before this are the latest lists of their campaigns */
	struct view notes; /* above the preview: the file's game and name, and its problems */
	struct view preview;
	struct view origin; /* below it: where a built-in army comes from */
	int previewed;	    /* the choice that `preview` shows, or -1 */
	int preview_top;
	struct rect preview_at;
};

static const struct listed_file *file_of(const struct browser *browser, int choice)
{
	return choice < 0 ? NULL : browser->files[choice];
}

static bool is_wanted(const struct browsing *browsing, const struct listed_file *file)
{
	const struct ruleset *ruleset = file->summary.ruleset;
	enum file_type type = file->summary.type;

	/* A broken file may not say what type it is, or which game it is for. */
	if (file->error)
		return type == browsing->type || type == FILE_UNKNOWN;
	/* A tutorial is opened from the start screen. */
	if (!file->own && ruleset && ruleset->tutorial && !strcmp(ruleset->tutorial, file->source))
		return false;
	return type == browsing->type && (!browsing->ruleset || browsing->ruleset == ruleset);
}

/* The face of the die that gives a built-in mission; 0 for any other file. */
static int face_for(const struct listed_file *file)
{
	if (file->own || file->error || file->summary.type != FILE_MISSION)
		return 0;
	return text_find_word(file->source, file->summary.ruleset->missions) + 1;
}

/* A game's own rules come before its variants, and its usual armies before the rest. */
static bool comes_first(const struct listed_file *file)
{
	const struct ruleset *ruleset = file->summary.ruleset;

	return strcmp(file->source, ruleset->name) == 0 ||
	       (ruleset->usual_armies && text_find_word(file->source, ruleset->usual_armies) >= 0);
}

static int rank_of(const struct catalogue *catalogue, const struct listed_file *file)
{
	int game = 0;

	while (ruleset_at(game) && ruleset_at(game) != file->summary.ruleset)
		game++;
	if (file->error)
		return BROKEN_RANK;
	if (file->summary.games > 0)
		return catalogue_is_superseded(catalogue, file) ? SUPERSEDED_RANK : LATEST_RANK;
	if (file->own)
		return OWN_RANK;
	if (face_for(file))
		return BUILT_IN_RANK + face_for(file);
	return BUILT_IN_RANK + 2 * game + !comes_first(file);
}

const char *listed_file_title(const struct listed_file *file)
{
	const struct ruleset *ruleset = file->summary.ruleset;

	return ruleset && strcmp(file->source, ruleset->name) == 0 ? STANDARD_RULES
								   : file->summary.title.text;
}

static struct phrase label_of(const struct listed_file *file)
{
	if (face_for(file))
		return phrase_format("%d %s", face_for(file), listed_file_title(file));
	if (file->summary.games == 0)
		return phrase_format("%s", listed_file_title(file));
	return phrase_format("%s, %s", listed_file_title(file),
			     phrase_count(file->summary.games, "game", "games").text);
}

/* Most players come for the first game, and its armies are many. */
static bool can_wait(const struct browser *browser, const struct listed_file *file)
{
	const struct browsing *browsing = &browser->browsing;

	return browsing->type == FILE_ARMY && !browsing->ruleset && !file->own && !file->error &&
	       file->summary.ruleset != ruleset_at(0);
}

static bool is_row_for_the_rest(const struct browser *browser, int choice)
{
	return browser->is_short && choice == browser->chooser.choices.count - 1;
}

static void fill_chooser(struct browser *browser, bool in_full)
{
	const struct catalogue *catalogue = &browser->catalogue;
	int *ranks = memory_new((size_t)catalogue->count * sizeof(*ranks));
	struct choices choices = {0};
	const struct extra_row *extras = browser->browsing.extras;
	int count = 0;

	while (count < MOST_EXTRA_ROWS && extras[count].label)
		count++;
	free(browser->files);
	browser->files =
		memory_new((size_t)(catalogue->count + count + 1) * sizeof(struct listed_file *));
	browser->previewed = -1;
	browser->is_short = false;
	for (int i = 0; i < catalogue->count; i++) {
		bool is_left_out = !in_full && can_wait(browser, &catalogue->files[i]);

		ranks[i] = is_left_out ? UNLISTED_RANK : rank_of(catalogue, &catalogue->files[i]);
		browser->is_short |= is_left_out;
	}
	for (int rank = 0; rank <= BROKEN_RANK; rank++) {
		int first = count;

		for (int i = 0; i < catalogue->count; i++)
			if (ranks[i] == rank)
				browser->files[count++] = &catalogue->files[i];
		if (rank == LATEST_RANK || rank == SUPERSEDED_RANK)
			qsort(browser->files + first, (size_t)(count - first),
			      sizeof(struct listed_file *), listed_file_newest_first);
		if (rank == LATEST_RANK)
			browser->latest_end = count;
	}
	for (int i = 0; i < count; i++) {
		const struct listed_file *file = browser->files[i];

		if (file)
			choices_add(&choices, file->source, label_of(file).text,
				    file->summary.ruleset ? file->summary.ruleset->title : "");
		else
			choices_add(&choices, extras[i].source ? extras[i].source : "",
				    extras[i].label, "");
	}
	if (browser->is_short)
		choices_add(&choices, "", "Other games' armies", "");
	chooser_fill(&browser->chooser, &choices, NULL);
	free(ranks);
}

/* Returns whether the file has no errors. */
static bool show_problems(const struct listed_file *file, struct view *view)
{
	struct problems problems = {0};
	struct file_summary summary;

	bool sound = load_check(file->source, &summary, &problems);

	for (int i = 0; i < problems.count; i++) {
		const struct problem *problem = &problems.items[i];
		/* The preview already names this file, so only another file's path is shown. */
		bool is_here = strcmp(problem->file, file->source) == 0;

		view_row(view);
		if (is_here && problem->line > 0)
			view_add(view, TONE_STRONG, "Line %d: ", problem->line);
		view_add(view, problem->warning ? TONE_CAUTION : TONE_BAD, "%s",
			 is_here ? problem->message : problem->text);
	}
	if (problems.count > 0)
		view_row(view);
	problems_free(&problems);
	return sound;
}

static void make_preview(struct browser *browser, int choice, int width)
{
	const struct listed_file *file = file_of(browser, choice);
	struct view *view = &browser->notes;

	view_free(view);
	view_free(&browser->preview);
	view_free(&browser->origin);
	browser->preview.width = width;
	browser->previewed = choice;
	browser->preview_top = 0;
	if (!file) {
		for (int game = 1; is_row_for_the_rest(browser, choice) && ruleset_at(game); game++)
			view_line(view, TONE_NOTICE, "%s", ruleset_at(game)->title);
		if (choice >= 0 && !is_row_for_the_rest(browser, choice))
			view_paragraphs(view, TONE_PLAIN, browser->browsing.extras[choice].help);
		return;
	}
	if (!file->error)
		view_line(view, TONE_NOTICE, "%s", file->summary.ruleset->title);
	/* The data folder's path is shown below the panes, and would take several lines here. */
	if (file->own)
		view_line(view, TONE_FAINT, "%s",
			  *file->source == '/' ? strrchr(file->source, '/') + 1 : file->source);
	view_row(view);
	if (show_problems(file, view) && !file->error)
		describe_file(file->source, &file->summary, &browser->preview);
	if (!file->own && file->summary.type == FILE_ARMY && file->summary.ruleset == ruleset_at(0))
		describe_origin(builtin_find(file->source), &browser->origin);
}

static void draw_preview(struct browser *browser, struct canvas *canvas, struct rect frame)
{
	int choice = chooser_current(&browser->chooser);
	const struct listed_file *file = file_of(browser, choice);

	struct rect room = rect_inside(frame, 1, 2);
	struct view lines = {0};
	struct view contents = {0};

	if (choice != browser->previewed || browser->preview.width != room.width)
		make_preview(browser, choice, room.width);
	if (choice >= 0)
		canvas_caption(canvas, frame, TONE_HEADING,
			       browser->chooser.choices.items[choice].label);
	view_layout(&browser->notes, room.width, OVERFLOW_WRAP, &lines);
	view_layout(&browser->preview, room.width,
		    file && file->summary.type == FILE_ARMY ? OVERFLOW_CLIP_LAST : OVERFLOW_WRAP,
		    &contents);
	view_append(&lines, &contents);
	view_free(&contents);
	view_layout(&browser->origin, room.width, OVERFLOW_WRAP, &contents);
	view_append(&lines, &contents);
	browser->preview_at = room;
	browser->preview_top = clamped(browser->preview_top, 0, lines.count - room.height);
	canvas_lines(canvas, room, &lines, browser->preview_top);
	view_free(&contents);
	view_free(&lines);
}

static void show_choice(const struct browser *browser, int choice, struct view *rows)
{
	const struct listed_file *file = file_of(browser, choice);

	view_line(rows, file ? TONE_PLAIN : TONE_STRONG, "%s",
		  browser->chooser.choices.items[choice].label);
	/* A plain label may run on under the notes of other rows. */
	if (!file || (!file->own && file->summary.type == FILE_ARMY && !can_wait(browser, file)))
		return;
	view_cell(rows);
	if (file->error)
		view_add(rows, TONE_ALARM, "BROKEN");
	else if (file->summary.games > 0)
		view_add(rows, choice < browser->latest_end ? TONE_GOOD : TONE_FAINT, "%s",
			 choice < browser->latest_end ? "latest" : "old");
	else if (file->own)
		view_add(rows, TONE_GOOD, "yours");
	else if (!browser->browsing.ruleset && !browser->is_short)
		view_add(rows, TONE_FAINT, "%s", file->summary.ruleset->title);
}

static void draw_choices(struct browser *browser, struct canvas *canvas, struct rect frame)
{
	struct chooser *chooser = &browser->chooser;
	struct rect room = rect_inside(frame, 1, 1);
	struct rect search = rect_inside(rect_row(room, 0), 0, 2);
	struct view rows = {0};

	if (!*editor_text(&chooser->filter))
		canvas_text(canvas, search, TONE_FAINT, "type to search");
	editor_draw(&chooser->filter, canvas, search);
	room.y++;
	room.height--;
	for (int i = 0; i < chooser->shown_count; i++)
		show_choice(browser, chooser->shown[i], &rows);
	list_draw(&chooser->list, canvas, room, &rows);
	if (rows.count == 0)
		canvas_text(canvas, rect_inside(room, 0, 2), TONE_FAINT, "Nothing matches.");
	view_free(&rows);
}

/* Returns how many of its rows the text leaves free, at the top. */
static int draw_folder(struct canvas *canvas, struct rect at)
{
	struct buffer folder = {0};
	struct view view = {0};

	data_folder_path(&folder);
	view_line(&view, TONE_FAINT, "Your own files are in this folder and %s",
		  buffer_text(&folder));
	struct view lines = {0};

	view_layout(&view, at.width, OVERFLOW_WRAP, &lines);
	int spare = larger_of(at.height - lines.count, 0);

	at.y += spare;
	at.height -= spare;
	canvas_lines(canvas, at, &lines, 0);
	view_free(&lines);
	view_free(&view);
	buffer_free(&folder);
	return spare;
}

static void draw_browser(struct layer *layer, struct canvas *canvas)
{
	struct browser *browser = (struct browser *)layer;
	const struct browsing *browsing = &browser->browsing;
	struct panes panes = panes_of(canvas);

	/* At 80x24 the built-in armies need that row. */
	panes.whole.height += draw_folder(canvas, panes.message);
	struct rect left = panes.whole;
	struct rect right = panes.whole;
	struct hints hints = {0};

	int titles = browsing->type == FILE_ARMY ? LONGER_TITLES : 0;

	left.width = clamped(left.width * 2 / 5,
			     NARROWEST_LIST + (browsing->ruleset ? titles : GAME_COLUMN) +
				     (browser->latest_end > 1 ? LATEST_COLUMN : 0),
			     WIDEST_LIST);
	right.x = left.width - 1;
	right.width -= right.x;
	screen_title_bar(canvas, "New game", browsing->ruleset ? browsing->ruleset->title : "");
	canvas_frame(canvas, right, STYLE_FRAME);
	canvas_frame(canvas, left, STYLE_FOCUS);
	canvas_caption(canvas, left, TONE_HEADING, browsing->title);
	draw_choices(browser, canvas, left);
	draw_preview(browser, canvas, right);
	hints_add(&hints, PRESS_ENTER, "choose");
	hints_add_named(&hints, "↑↓", "move");
	hints_add_named(&hints, "type", "search");
	hints_add_named(&hints, "PgUp PgDn", "read on");
	hints_add(&hints, PRESS_ESCAPE, "back");
	canvas_key_bar(canvas, &hints);
}

static void list_the_rest(struct browser *browser)
{
	fill_chooser(browser, true);
	for (int i = browser->chooser.choices.count - 1; i >= 0; i--)
		if (browser->files[i] && can_wait(browser, browser->files[i]))
			chooser_point_at(&browser->chooser, browser->files[i]->source);
	browser->chooser.list.top = browser->chooser.list.cursor;
}

static void choose(struct browser *browser)
{
	int choice = chooser_current(&browser->chooser);
	const struct listed_file *file = file_of(browser, choice);
	char *source = file ? file->source : (char *)browser->browsing.extras[choice].source;
	struct problems problems = {0};
	struct file_summary summary = {0};

	/* The file is checked again, since it may have been edited after the list was made. */
	if (file && !load_check(file->source, &summary, &problems)) {
		page_show_problems(browser->layer.screen, "Mend this file to use it", &problems);
	} else if (file && summary.type != browser->browsing.type) {
		problems_error(&problems, (struct location){file->source},
			       "this is no %s; choose another",
			       file_type_word(browser->browsing.type));
		page_show_problems(browser->layer.screen, "This file cannot be used here",
				   &problems);
	} else {
		browser->browsing.done(
			browser->browsing.context, &browser->layer,
			source ? &(struct listed_file){source, file && file->own, summary} : NULL);
		page_show_problems(browser->layer.screen, "Take note", &problems);
	}
	problems_free(&problems);
}

static void handle_browser(struct layer *layer, const struct event *event)
{
	struct browser *browser = (struct browser *)layer;
	bool reads_on =
		event->key == PRESS_PAGE_UP || event->key == PRESS_PAGE_DOWN ||
		(event->type == EVENT_SCROLL && rect_has(browser->preview_at, event->y, event->x));

	if (browser->is_short && *event->text)
		fill_chooser(browser, true);
	if (event->key == PRESS_ESCAPE)
		layer_close(layer);
	else if (reads_on)
		browser->preview_top += scroll_distance(event, browser->preview_at.height);
	else if (chooser_handle(&browser->chooser, event) != LIST_CHOSEN)
		return;
	else if (is_row_for_the_rest(browser, chooser_current(&browser->chooser)))
		list_the_rest(browser);
	else
		choose(browser);
}

static void release_browser(struct layer *layer)
{
	struct browser *browser = (struct browser *)layer;

	chooser_free(&browser->chooser);
	free(browser->files);
	catalogue_free(&browser->catalogue);
	view_free(&browser->notes);
	view_free(&browser->preview);
	view_free(&browser->origin);
}

/* The first word of an army's title names its side, so an enemy's title begins differently. */
static void point_at_enemy(struct browser *browser, const char *source)
{
	const struct listed_file **files = browser->files;
	int count = browser->chooser.choices.count;
	const char *title = "";

	for (int i = 0; i < count; i++)
		if (files[i] && strcmp(files[i]->source, source) == 0)
			title = files[i]->summary.title.text;
	for (int i = count - 1; i >= 0; i--)
		if (files[i] &&
		    strncmp(files[i]->summary.title.text, title, strcspn(title, " ") + 1) != 0)
			chooser_point_at(&browser->chooser, files[i]->source);
}

void browser_open(struct screen *screen, struct catalogue *catalogue, struct browsing browsing)
{
	static const struct layer_ops ops = {draw_browser, handle_browser, release_browser,
					     .opaque = true};
	struct browser *browser = screen_push(screen, &ops, sizeof(*browser));

	browser->browsing = browsing;
	catalogue_gather(catalogue);
	for (int i = 0; i < catalogue->count; i++)
		if (is_wanted(&browsing, &catalogue->files[i]))
			catalogue_add(&browser->catalogue, &catalogue->files[i]);
	bool starts_in_the_rest = false;

	for (int i = 0; i < browser->catalogue.count && browsing.start_at; i++)
		starts_in_the_rest |=
			can_wait(browser, &browser->catalogue.files[i]) &&
			strcmp(browser->catalogue.files[i].source, browsing.start_at) == 0;
	fill_chooser(browser, starts_in_the_rest);
	if (browsing.enemy_of)
		point_at_enemy(browser, browsing.enemy_of);
	if (browsing.start_at)
		chooser_point_at(&browser->chooser, browsing.start_at);
}
