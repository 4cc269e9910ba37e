/* The bottom row, which says what the keys do on the current screen. */
#include "adjutant/memory.h"
#include "canvas.h"
#include "event.h"

enum { HINT_GAP = 2 };

struct phrase key_phrase(int key)
{
	switch (key) {
	case PRESS_ENTER:
		return phrase_format("Enter");
	case PRESS_ESCAPE:
		return phrase_format("Esc");
	case PRESS_TAB:
		return phrase_format("Tab");
	case PRESS_DELETE:
		return phrase_format("Del");
	case PRESS_PAGE_DOWN:
		return phrase_format("PgDn");
	case ' ':
		return phrase_format("Space");
	default:
		return key < ' ' ? phrase_format("Ctrl-%c", key + '@') : phrase_format("%c", key);
	}
}

struct hint *hints_add(struct hints *hints, int key, const char *label)
{
	hints->count = smaller_of(hints->count + 1, MOST_HINTS);
	struct hint *hint = &hints->items[hints->count - 1];

	*hint = (struct hint){.key = key};
	text_copy(hint->name, sizeof(hint->name), key_phrase(key).text);
	text_copy(hint->label, sizeof(hint->label), label);
	return hint;
}

void hints_add_named(struct hints *hints, const char *name, const char *label)
{
	struct hint *hint = hints_add(hints, 0, label);

	text_copy(hint->name, sizeof(hint->name), name);
}

static int hint_width(const struct hint *hint)
{
	return text_width(hint->name) + 1 + text_width(hint->label) + HINT_GAP;
}

static void draw_hint(struct canvas *canvas, const struct hint *hint, int x)
{
	struct rect at = {canvas_bounds(canvas).height - 1, x, 1, hint_width(hint) - HINT_GAP};

	canvas_add_button(canvas, at, hint->key);
	at.x += canvas_text(canvas, at, TONE_KEY, hint->name) + 1;
	canvas_text(canvas, at, TONE_PLAIN, hint->label);
}

void canvas_key_bar(struct canvas *canvas, const struct hints *hints)
{
	int spare = canvas_bounds(canvas).width - 1 + HINT_GAP;
	int x = 1;

	canvas_fill(canvas, rect_row(canvas_bounds(canvas), canvas_bounds(canvas).height - 1),
		    TONE_PLAIN);
	canvas_clear_buttons(canvas);
	for (int i = 0; i < hints->count; i++)
		spare -= hints->items[i].essential ? hint_width(&hints->items[i]) : 0;
	FOR_EACH (hint, hints->items, hints->count) {
		if (!hint->essential && hint_width(hint) > spare)
			continue;
		spare -= hint->essential ? 0 : hint_width(hint);
		draw_hint(canvas, hint, x);
		x += hint_width(hint);
	}
}
