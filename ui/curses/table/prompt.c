#include "prompt.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/interpreter.h"
#include "adjutant/memory.h"
#include "curses/widgets/editor.h"

enum { ENTRIES_RECALLED = 100 };

struct prompt {
	struct layer layer;
	struct console *console;
	struct prompt_history *history;
	struct editor editor;
	int begun_at; /* the console's question_changes when the line was begun */
	int recalled; /* the history's line that is showing, or the count of them */
	/* While Tab is going round: the words on offer, the one showing, and where it starts. */
	struct choices round;
	int showing;
	size_t word_start;
};

static void remember(struct prompt_history *history, const char *line)
{
	int count = history->count;

	if (!*line || (count > 0 && strcmp(history->lines[count - 1], line) == 0))
		return;
	history->lines =
		memory_grow(history->lines, &history->capacity, count, sizeof(*history->lines));
	history->lines[history->count++] = memory_copy_text(line);
}

/* The history takes in the game's latest commands, from keys or from before a restart. */
static void recall_entries(struct prompt_history *history, const struct seat *seat)
{
	int number = session_entry_end(seat->session);
	struct entry entry;

	for (int found = 0; number > history->entries_read && found < ENTRIES_RECALLED;) {
		if (session_entry(seat->session, seat->game.viewer, --number, &entry)) {
			found++;
			entry_free(&entry);
		}
	}
	for (; number < session_entry_end(seat->session); number++) {
		if (session_entry(seat->session, seat->game.viewer, number, &entry)) {
			remember(history, entry.command);
			entry_free(&entry);
		}
	}
}

static bool is_secret(const struct prompt *prompt)
{
	const char *line = editor_text(&prompt->editor);

	return strchr(line, ' ') && command_is_secret(&prompt->console->seat.game, line);
}

static void show_usage(const struct prompt *prompt, struct view *view)
{
	const struct ruleset *ruleset = prompt->console->seat.game.setup->ruleset;

	for (int i = 0; command_at(ruleset, i); i++)
		if (command_begins_with(command_at(ruleset, i), editor_text(&prompt->editor)))
			view_add(view, TONE_FAINT, "%s   ",
				 command_usage(command_at(ruleset, i)).text);
}

static void show_completions(const struct prompt *prompt, struct view *view)
{
	const struct choices *shown = &prompt->round;
	struct choices fresh = {0};
	int first = shown->count > 0 ? prompt->showing : 0;

	if (shown->count == 0) {
		command_complete(&prompt->console->seat.game, editor_text(&prompt->editor), &fresh);
		shown = &fresh;
	}
	for (int i = first; i < shown->count; i++) {
		view_add(view, shown != &fresh && i == first ? TONE_DIE : TONE_NOTICE, "%s",
			 shown->items[i].text);
		view_add(view, TONE_PLAIN, "  ");
	}
	choices_free(&fresh);
}

static void draw_prompt(struct layer *layer, struct canvas *canvas)
{
	struct prompt *prompt = (struct prompt *)layer;
	struct rect screen = canvas_bounds(canvas);
	struct rect box = {screen.height - 6, 0, 5, screen.width};
	struct rect room = canvas_dialog(canvas, box, "Command");
	struct rect line = rect_inside(rect_row(room, 2), 0, 1);
	const char *text = editor_text(&prompt->editor);
	struct view above = {0};
	struct hints hints = {0};

	view_row(&above);
	canvas_text(canvas, rect_row(room, 2), TONE_KEY, ":");
	if (is_secret(prompt)) {
		canvas_text(
			canvas, line, TONE_STRONG,
			phrase_format("%.*s " EDITOR_UNSEEN, (int)strcspn(text, " "), text).text);
		view_add(&above, TONE_FAINT, "This is typed unseen.");
	} else {
		show_usage(prompt, &above);
		view_row(&above);
		show_completions(prompt, &above);
		editor_draw(&prompt->editor, canvas, line);
	}
	canvas_view(canvas, room, &above, OVERFLOW_CLIP);
	view_free(&above);
	hints_add(&hints, PRESS_ENTER, "run");
	hints_add(&hints, PRESS_TAB, "complete");
	hints_add_named(&hints, "↑↓", "history");
	hints_add(&hints, PRESS_ESCAPE, "back");
	canvas_key_bar(canvas, &hints);
}

static void complete(struct prompt *prompt, int direction)
{
	struct choices *round = &prompt->round;
	struct buffer line = {0};

	if (round->count == 0) {
		prompt->word_start = command_complete(&prompt->console->seat.game,
						      editor_text(&prompt->editor), round);
		prompt->showing = direction > 0 ? -1 : 0;
	}
	if (round->count == 0)
		return;
	prompt->showing = (prompt->showing + direction + round->count) % round->count;
	buffer_add_bytes(&line, editor_text(&prompt->editor), prompt->word_start);
	buffer_format(&line, "%s%s", round->items[prompt->showing].text,
		      round->count == 1 ? " " : "");
	editor_set(&prompt->editor, buffer_text(&line));
	buffer_free(&line);
	if (round->count == 1)
		choices_free(round);
}

static void recall(struct prompt *prompt, int direction)
{
	const struct prompt_history *history = prompt->history;

	prompt->recalled = clamped(prompt->recalled + direction, 0, history->count);
	editor_set(&prompt->editor,
		   prompt->recalled < history->count ? history->lines[prompt->recalled] : "");
}

static void run(struct prompt *prompt)
{
	const char *line = editor_text(&prompt->editor);

	layer_close(&prompt->layer);
	line += strspn(line, " ");
	if (!*line || *line == '#')
		return;
	if (!command_is_secret(&prompt->console->seat.game, line))
		remember(prompt->history, line);
	if (prompt->begun_at != prompt->console->question_changes &&
	    command_answers(&prompt->console->seat.game, line))
		console_say(prompt->console, TONE_BAD,
			    "✗ The question changed while you were typing, so that answer has not "
			    "been used.");
	else
		console_run(prompt->console, line);
}

static void handle_prompt(struct layer *layer, const struct event *event)
{
	struct prompt *prompt = (struct prompt *)layer;
	int key = event->key;

	if (!*editor_text(&prompt->editor))
		prompt->begun_at = prompt->console->question_changes;
	if (key == PRESS_TAB || key == PRESS_BACK_TAB) {
		complete(prompt, key == PRESS_TAB ? 1 : -1);
		return;
	}
	choices_free(&prompt->round);
	if (key == PRESS_ESCAPE || (key == PRESS_BACKSPACE && !*editor_text(&prompt->editor)))
		layer_close(layer);
	else if (key == PRESS_ENTER)
		run(prompt);
	else if (key == PRESS_UP || key == PRESS_DOWN)
		recall(prompt, key == PRESS_UP ? -1 : 1);
	else
		editor_handle(&prompt->editor, event);
}

static void release_prompt(struct layer *layer)
{
	struct prompt *prompt = (struct prompt *)layer;

	editor_free(&prompt->editor);
	choices_free(&prompt->round);
}

void prompt_open(struct console *console, struct prompt_history *history)
{
	static const struct layer_ops ops = {draw_prompt, handle_prompt, release_prompt};
	struct prompt *prompt = screen_push(console->screen, &ops, sizeof(*prompt));

	recall_entries(history, &console->seat);
	history->entries_read = session_entry_end(console->seat.session);
	prompt->console = console;
	prompt->history = history;
	prompt->recalled = history->count;
}

void prompt_history_free(struct prompt_history *history)
{
	for (int i = 0; i < history->count; i++)
		free(history->lines[i]);
	free(history->lines);
}
