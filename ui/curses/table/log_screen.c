/* The log as a box to walk through, in which an entry can be changed or struck out. */
#include <stdlib.h>
#include <string.h>

#include "adjutant/interpreter.h"
#include "adjutant/memory.h"
#include "adjutant/mending.h"
#include "curses/widgets/picker.h"
#include "curses/widgets/style.h"
#include "screens.h"

enum {
	LOG_ROWS = 5000,
	WIDEST = 110,
	GUTTER = 2,
	STAMP_WIDTH = 7,
	LEAST_LOG_HEIGHT = 5,
	PREVIEW_ROWS = 7
};

enum doing { WALKING, CHANGING, STRIKING };

struct log_screen {
	struct layer layer;
	struct console *console;
	struct log_walk walk;
	enum doing doing;
	struct editor editor; /* the command to put in the entry's place; empty to strike it out */
	struct view below;    /* what would be different, or why a key did nothing */
	bool may_be_done;
	bool may_be_overruled;
	int below_top;
	int entries_lost; /* goes up if a phone takes back the entry that is being revised, or the
			     last there is */

	/* The log as it was last laid out. Entry N has the lines from starts[N] to starts[N + 1].
	 */
	struct view lines;
	int *starts;
	int top;
	struct rect at;
};

static const struct logged *current(const struct log_screen *log)
{
	return &log->walk.items[log->walk.cursor];
}

static void lay_out(struct log_screen *log, int width)
{
	struct moment last = {0};

	view_free(&log->lines);
	log->lines.width = width;
	for (int i = 0; i < log->walk.count; i++) {
		const struct entry *entry = &log->walk.items[i].entry;

		for (int line = 0; line < entry->outcome.line_count; line++) {
			struct phrase stamp = log_stamp(entry, line, &last);
			struct view text = {0};
			struct view wrapped = {0};

			log_show_line(&log->console->seat.game, entry, line, &text);
			view_layout(&text, width - STAMP_WIDTH, OVERFLOW_WRAP, &wrapped);
			for (int row = 0; row < wrapped.count; row++) {
				view_line(&log->lines, TONE_PLAIN, "%-*s", STAMP_WIDTH,
					  row ? "" : stamp.text);
				view_append_spans(&log->lines, &wrapped.rows[row]);
			}
			view_free(&text);
			view_free(&wrapped);
		}
		log->starts[i + 1] = log->lines.count;
	}
}

static void draw_entries(struct log_screen *log, struct canvas *canvas, struct rect at)
{
	struct rect text = {at.y, at.x + GUTTER, at.height, at.width - GUTTER};
	int first = log->starts[log->walk.cursor];
	int end = log->starts[log->walk.cursor + 1];
	int margin = smaller_of(3, (at.height - 1) / 3);

	log->at = at;
	log->top = scrolled_to(log->top, end - 1 + margin, log->lines.count, at.height);
	log->top = scrolled_to(log->top, first - margin, log->lines.count, at.height);
	canvas_lines(canvas, text, &log->lines, log->top);
	for (int line = first; line < end && line < log->top + at.height; line++) {
		int row = line - log->top;

		canvas_fill(canvas, rect_row(at, row), STYLE_SELECTED);
		if (line == first)
			canvas_text(canvas, rect_row(at, row), STYLE_SELECTED,
				    log->doing == STRIKING ? "✗" : "▸");
		canvas_row(canvas, rect_row(text, row), &log->lines.rows[line], STYLE_SELECTED);
	}
}

/* Draws the entry's command, or the one that is being typed in its place. */
static void draw_command(const struct log_screen *log, struct canvas *canvas, struct rect frame)
{
	static const char *const captions[] = {"Step", "Change step", "Strike out step"};
	const struct logged *logged = current(log);
	struct rect row = rect_row(rect_inside(frame, 1, 2), 0);
	struct moment when = entry_moment(&logged->entry, logged->entry.outcome.line_count);
	const char *typed = editor_text(&log->editor);

	canvas_frame(canvas, frame, STYLE_FOCUS);
	if (!logged->step) {
		canvas_text(canvas, row, log->below.count ? TONE_BAD : TONE_PLAIN,
			    logged_why_fixed(logged));
		return;
	}
	canvas_caption(canvas, frame, TONE_HEADING,
		       phrase_format("%s %d, at %d.%d", captions[log->doing], logged->step,
				     when.turn, when.phase)
			       .text);
	if (log->doing != CHANGING)
		canvas_text(canvas, row, TONE_STRONG, command_trimmed(logged->entry.command));
	else if (strchr(typed, ' ') && command_is_secret(&log->console->seat.game, typed) &&
		 !command_answers(&log->console->seat.game, typed))
		canvas_text(canvas, row, TONE_STRONG, EDITOR_UNSEEN);
	else
		editor_draw(&log->editor, canvas, row);
}

static void draw_keys(const struct log_screen *log, struct canvas *canvas, bool scrolls)
{
	struct hints hints = {0};

	if (log->doing == WALKING) {
		hints_add(&hints, 'c', "change");
		hints_add(&hints, 'x', "strike out");
		hints_add(&hints, 'g', "other unit");
		hints_add_named(&hints, "↑↓", "entry");
		hints_add_named(&hints, "←→ 1-9", "Phases back");
	} else if (log->may_be_done) {
		hints_add(&hints, PRESS_ENTER,
			  log->doing == CHANGING ? "change it" : "strike it out");
	}
	if (log->doing == CHANGING)
		hints_add(&hints, PRESS_TAB, "other unit");
	if (scrolls)
		hints_add_named(&hints, "↑↓", "scroll");
	hints_add(&hints, PRESS_ESCAPE, log->doing == WALKING ? "back" : "leave it")->essential =
		true;
	canvas_key_bar(canvas, &hints);
}

static void draw_log(struct layer *layer, struct canvas *canvas)
{
	enum { FRAME_ROWS = 4 }; /* the top, the line between, the command and the bottom */
	struct log_screen *log = (struct log_screen *)layer;
	int width = smaller_of(canvas_bounds(canvas).width, WIDEST);
	struct view below = {0};

	if (log->lines.width != width - 4 - GUTTER)
		lay_out(log, width - 4 - GUTTER);
	if (current(log)->step)
		view_layout(&log->below, width - 4, OVERFLOW_WRAP, &below);
	/* Room is kept for a preview, so that the command stays where it is while it is typed. */
	int wanted = larger_of(below.count, log->doing == CHANGING ? PREVIEW_ROWS : 0);
	int height = log->lines.count + FRAME_ROWS;
	struct rect box = canvas_centre(canvas, height + larger_of(wanted, PREVIEW_ROWS), width);

	box.height = smaller_of(box.height, height + wanted);
	struct rect room = canvas_dialog(canvas, box, "Log");
	int log_least = smaller_of(log->lines.count, LEAST_LOG_HEIGHT);
	int shown = smaller_of(wanted, box.height - FRAME_ROWS - log_least);
	struct rect frame = {box.y + box.height - shown - 3, box.x, shown + 3, box.width};

	draw_entries(log, canvas, (struct rect){room.y, room.x, frame.y - room.y, room.width});
	draw_command(log, canvas, frame);
	log->below_top = clamped(log->below_top, 0, below.count - shown);
	canvas_lines(canvas, (struct rect){frame.y + 2, room.x, shown, room.width}, &below,
		     log->below_top);
	draw_keys(log, canvas, shown < below.count);
	view_free(&below);
}

static void preview(struct log_screen *log)
{
	const struct seat *seat = &log->console->seat;
	struct view *below = &log->below;
	struct outcome outcome = {0};

	log->may_be_done =
		session_preview_revision(seat->session, seat->game.viewer, current(log)->step,
					 editor_text(&log->editor), &outcome);
	log->may_be_overruled = outcome.overrule_count > 0;
	log->below_top = 0;
	view_free(below);
	view_row(below);
	if (outcome.refused)
		show_refusal(log->console, &outcome, below);
	else if (outcome.wanted_dice)
		view_line(below, TONE_NOTICE,
			  "The program will roll, and what follows depends on the dice.");
	else if (log->doing == CHANGING && !*command_trimmed(editor_text(&log->editor)))
		view_line(below, TONE_HEADING,
			  "With no command, the step is struck out. After that:");
	else
		view_line(below, TONE_HEADING, "With every later step played again:");
	for (int i = 0; i < outcome.line_count; i++) {
		view_line(below, TONE_PLAIN, "•");
		view_cell(below);
		view_add(below, outcome.lines[i].tone, "%s", outcome.lines[i].text);
	}
	outcome_free(&outcome);
}

static void begin(struct log_screen *log, enum doing doing, const char *command)
{
	log->doing = doing;
	editor_set(&log->editor, command);
	preview(log);
}

static void take_piece(void *log, const struct choice *choice, int index)
{
	begin(log, CHANGING, choice->text);
}

static void choose_piece(struct log_screen *log, const char *command)
{
	const struct seat *seat = &log->console->seat;
	struct choices choices = {0};

	offer_other_pieces(seat, command, &choices);
	if (choices.count == 0) {
		view_free(&log->below);
		view_line(&log->below, TONE_BAD, "✗ This step names no unit.");
		return;
	}
	struct chooser *chooser = &picker_open(log->layer.screen, "Which should it have been?",
					       &(struct choices){0}, take_piece, log)
					   ->chooser;

	chooser_fill(chooser, &choices, &seat->game);
}

static void revise(struct log_screen *log)
{
	struct buffer line = {0};

	buffer_format(&line, "revise %d %s", current(log)->step, editor_text(&log->editor));
	layer_close(&log->layer);
	console_run(log->console, buffer_text(&line));
	buffer_free(&line);
}

static void overrule(struct log_screen *log)
{
	struct buffer command = {0};

	buffer_format(&command, "overrule %s", command_trimmed(editor_text(&log->editor)));
	begin(log, CHANGING, buffer_text(&command));
	buffer_free(&command);
}

static void handle_revising(struct log_screen *log, const struct event *event)
{
	if (event->key == PRESS_ESCAPE) {
		log->doing = WALKING;
		view_free(&log->below);
	} else if (event->key == PRESS_ENTER && log->may_be_done) {
		revise(log);
	} else if (log->may_be_overruled &&
		   event->key == keymap_key(&log->console->keymap, "overrule")) {
		overrule(log);
	} else if (log->doing == CHANGING && event->key == PRESS_TAB) {
		choose_piece(log, editor_text(&log->editor));
	} else if (log->doing == CHANGING && editor_handle(&log->editor, event)) {
		preview(log);
	} else {
		log->below_top += scroll_distance(event, LEAST_LOG_HEIGHT);
	}
}

/* The entry that has this line, or the nearest. */
static int entry_at(const struct log_screen *log, int line)
{
	int index = 0;

	while (index < log->walk.count - 1 && log->starts[index + 1] <= line)
		index++;
	return index;
}

/* Returns whether the event is one that moves the cursor. */
static bool move(struct log_screen *log, const struct event *event)
{
	struct log_walk *walk = &log->walk;
	int distance = scroll_distance(event, log->at.height);
	int key = event->key;

	if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN)
		walk->cursor = entry_at(log, log->starts[walk->cursor + (distance > 0)] + distance);
	else if (distance)
		walk->cursor = clamped(walk->cursor + distance, 0, walk->count - 1);
	else if (key == PRESS_HOME || key == PRESS_END)
		walk->cursor = key == PRESS_HOME ? 0 : walk->count - 1;
	else if (key == PRESS_LEFT || key == PRESS_RIGHT)
		log_walk_phases(walk, key == PRESS_LEFT ? -1 : 1);
	else if (key >= '1' && key <= '9')
		log_walk_phases(walk, '0' - key);
	else if (event->type == EVENT_CLICK && rect_has(log->at, event->y, event->x))
		walk->cursor = entry_at(log, log->top + event->y - log->at.y);
	else
		return false;
	return true;
}

static void handle_log(struct layer *layer, const struct event *event)
{
	struct log_screen *log = (struct log_screen *)layer;
	const struct logged *logged = current(log);
	const char *command = command_trimmed(logged->entry.command);
	int key = event->key;

	if (log->doing != WALKING)
		handle_revising(log, event);
	else if (move(log, event))
		view_free(&log->below);
	else if ((key == 'c' || key == 'x' || key == 'g') && !logged->step)
		view_line(&log->below, TONE_BAD, "%s", logged_why_fixed(logged));
	else if (key == 'c')
		begin(log, CHANGING, command);
	else if (key == 'x')
		begin(log, STRIKING, "");
	else if (key == 'g')
		choose_piece(log, command);
	else if (event->type == EVENT_KEY || event->type == EVENT_CLICK)
		layer_close(layer);
}

static void take_walk(struct log_screen *log, struct log_walk walk)
{
	log_walk_free(&log->walk);
	free(log->starts);
	log->walk = walk;
	log->starts = memory_new((size_t)(walk.count + 1) * sizeof(*log->starts));
	log->lines.width = 0;
}

/* The cursor stays on its entry, whose step may have a new number, and a preview is worked out
 * again. */
static void refresh_log(struct layer *layer)
{
	struct log_screen *log = (struct log_screen *)layer;
	bool is_revising = log->doing != WALKING || layer->screen->top != layer;
	int number = current(log)->number;
	struct log_walk walk;

	log_walk_begin(&walk, &log->console->seat, LOG_ROWS);
	while (walk.cursor > 0 && walk.items[walk.cursor].number > number)
		walk.cursor--;
	take_walk(log, walk);
	if (walk.count == 0 || (is_revising && current(log)->number != number))
		log->entries_lost++;
	else if (log->doing != WALKING)
		preview(log);
}

static void release_log(struct layer *layer)
{
	struct log_screen *log = (struct log_screen *)layer;

	log_walk_free(&log->walk);
	editor_free(&log->editor);
	view_free(&log->below);
	view_free(&log->lines);
	free(log->starts);
}

void log_screen_open(struct console *console)
{
	static const struct layer_ops ops = {draw_log, handle_log, release_log,
					     .refresh = refresh_log};
	struct log_walk walk;

	log_walk_begin(&walk, &console->seat, LOG_ROWS);
	if (walk.count == 0) {
		seat_show_log(&console->seat, 1,
			      &page_open(console->screen, "Log", NULL, NULL)->kept);
		return;
	}
	struct log_screen *log = screen_push(console->screen, &ops, sizeof(*log));

	log->console = console;
	take_walk(log, walk);
	layer_close_on_change(&log->layer, &log->entries_lost);
}
