#include "editor.h"

#include <string.h>

#include "adjutant/command.h"

const char *editor_text(const struct editor *editor)
{
	return buffer_text(&editor->text);
}

static void replace(struct editor *editor, size_t start, size_t end, const char *with)
{
	struct buffer text = {0};

	buffer_add_bytes(&text, editor_text(editor), start);
	buffer_add(&text, with);
	editor->cursor = text.length;
	buffer_add(&text, editor_text(editor) + end);
	buffer_free(&editor->text);
	editor->text = text;
	editor->overflowed = false;
}

void editor_set(struct editor *editor, const char *text)
{
	replace(editor, 0, editor->text.length, text);
}

static size_t after(const struct editor *editor, size_t at)
{
	int width;

	return at + text_next(editor_text(editor) + at, &width);
}

static size_t before_cursor(const struct editor *editor)
{
	size_t at = 0;

	while (after(editor, at) < editor->cursor)
		at = after(editor, at);
	return at;
}

static size_t word_before_cursor(const struct editor *editor)
{
	const char *text = editor_text(editor);
	size_t at = editor->cursor;

	while (at > 0 && text[at - 1] == ' ')
		at--;
	while (at > 0 && text[at - 1] != ' ')
		at--;
	return at;
}

static size_t word_after_cursor(const struct editor *editor)
{
	const char *text = editor_text(editor);
	size_t at = editor->cursor + strspn(text + editor->cursor, " ");

	return at + strcspn(text + at, " ");
}

static bool erase(struct editor *editor, int key)
{
	if (key == PRESS_BACKSPACE)
		replace(editor, before_cursor(editor), editor->cursor, "");
	else if (key == PRESS_DELETE)
		replace(editor, editor->cursor, after(editor, editor->cursor), "");
	else if (key == PRESS_CONTROL('W'))
		replace(editor, word_before_cursor(editor), editor->cursor, "");
	else if (key == PRESS_CONTROL('U'))
		replace(editor, 0, editor->cursor, "");
	else
		return false;
	return true;
}

bool editor_handle(struct editor *editor, const struct event *event)
{
	int key = event->key;

	editor->overflowed =
		editor->text.length + strlen(event->text) > COMMAND_MAX_LENGTH && *event->text;
	if (*event->text) {
		if (!editor->overflowed)
			replace(editor, editor->cursor, editor->cursor, event->text);
	} else if (key == PRESS_LEFT) {
		editor->cursor = before_cursor(editor);
	} else if (key == PRESS_RIGHT) {
		editor->cursor = after(editor, editor->cursor);
	} else if (key == PRESS_WORD_LEFT) {
		editor->cursor = word_before_cursor(editor);
	} else if (key == PRESS_WORD_RIGHT) {
		editor->cursor = word_after_cursor(editor);
	} else if (key == PRESS_HOME || key == PRESS_CONTROL('A')) {
		editor->cursor = 0;
	} else if (key == PRESS_END || key == PRESS_CONTROL('E')) {
		editor->cursor = editor->text.length;
	} else {
		return erase(editor, key);
	}
	return true;
}

void editor_draw(const struct editor *editor, struct canvas *canvas, struct rect at)
{
	const char *text = editor_text(editor);
	int column = text_width(text) - text_width(text + editor->cursor);

	if (editor->overflowed) {
		canvas_fill(canvas, rect_row(at, 0), TONE_PLAIN);
		canvas_text(
			canvas, at, TONE_BAD,
			phrase_format("✗ Too long: at most %d bytes.", COMMAND_MAX_LENGTH).text);
		return;
	}
	while (column >= at.width && *text) {
		int width;

		text += text_next(text, &width);
		column -= width;
	}
	canvas_text(canvas, at, TONE_STRONG, text);
	canvas_cursor(canvas, at.y, at.x + column);
}

void editor_free(struct editor *editor)
{
	buffer_free(&editor->text);
	*editor = (struct editor){0};
}
