#include "picker.h"

#include <string.h>

#include "adjutant/command.h"
#include "adjutant/memory.h"
#include "style.h"

enum { NARROWEST = 40, WIDEST = 110, NOTE_ROWS = 2, ASKER_WIDTH = 70, ASKER_HEIGHT = 7 };

static int width_for(const struct picker *picker)
{
	const struct choices *choices = &picker->chooser.choices;
	int labels = 0;
	int notes = 0;

	for (int i = 0; i < choices->count; i++) {
		labels = larger_of(labels, text_width(choices->items[i].label));
		notes = larger_of(notes, text_width(choices->items[i].note));
	}
	return larger_of(larger_of(labels + notes + 12, text_width(picker->title.text) + 8),
			 picker->remarks.count > 0 ? ASKER_WIDTH : NARROWEST);
}

/* Notes that the list must cut short are given whole below it, for the choice under the cursor. */
static void draw_note(const struct picker *picker, struct canvas *canvas, struct rect *room)
{
	int current = chooser_current(&picker->chooser);
	struct rect at = {room->y + room->height - NOTE_ROWS, room->x, NOTE_ROWS, room->width};
	struct view note = {0};

	room->height -= NOTE_ROWS;
	if (current >= 0)
		view_line(&note, TONE_NOTICE, "%s", picker->chooser.choices.items[current].note);
	canvas_view(canvas, at, &note, OVERFLOW_WRAP);
	view_free(&note);
}

static void draw_picker(struct layer *layer, struct canvas *canvas)
{
	struct picker *picker = (struct picker *)layer;
	int rows = larger_of(picker->chooser.choices.count, 1) + (picker->by_key ? 0 : 1);
	bool cut = width_for(picker) > smaller_of(WIDEST, canvas_bounds(canvas).width);
	int width = smaller_of(width_for(picker), WIDEST);
	struct view remarks = {0};

	view_layout(&picker->remarks, canvas_centre(canvas, rows, width).width - 4, OVERFLOW_WRAP,
		    &remarks);
	struct rect box =
		canvas_centre(canvas, remarks.count + rows + 2 + (cut ? NOTE_ROWS : 0), width);
	struct rect room = canvas_dialog(canvas, box, picker->title.text);
	struct hints hints = {0};

	canvas_lines(canvas, room, &remarks, 0);
	room.y += remarks.count;
	room.height -= remarks.count;
	view_free(&remarks);
	if (!picker->by_key) {
		struct rect search = rect_inside(rect_row(room, 0), 0, 2);

		if (!*editor_text(&picker->chooser.filter))
			canvas_text(canvas, search, TONE_FAINT, "type to search");
		editor_draw(&picker->chooser.filter, canvas, search);
		room.y++;
		room.height--;
	}
	if (cut)
		draw_note(picker, canvas, &room);
	chooser_draw(&picker->chooser, canvas, room);
	hints_add_named(&hints, picker->by_key ? "letter" : "type",
			picker->by_key ? "choose" : "search");
	hints_add_named(&hints, "↑↓", "move");
	hints_add(&hints, PRESS_ENTER, "choose");
	hints_add(&hints, PRESS_ESCAPE, "back");
	canvas_key_bar(canvas, &hints);
}

static void choose(struct picker *picker, int index)
{
	layer_close(&picker->layer);
	picker->done(picker->context, &picker->chooser.choices.items[index], index);
}

static void handle_picker(struct layer *layer, const struct event *event)
{
	struct picker *picker = (struct picker *)layer;
	struct chooser *chooser = &picker->chooser;

	if (event->key == PRESS_ESCAPE) {
		layer_close(layer);
	} else if (picker->by_key && *event->text) {
		for (int i = 0; i < chooser->choices.count && !layer->closed; i++)
			if (event->type == EVENT_KEY && !strcmp(chooser->shortcuts[i], event->text))
				choose(picker, i);
	} else if (chooser_handle(chooser, event) == LIST_CHOSEN) {
		choose(picker, chooser_current(chooser));
	}
}

static void release_picker(struct layer *layer)
{
	struct picker *picker = (struct picker *)layer;

	chooser_free(&picker->chooser);
	view_free(&picker->remarks);
}

struct picker *picker_open(struct screen *screen, const char *title, struct choices *choices,
			   picker_done *done, void *context)
{
	static const struct layer_ops ops = {draw_picker, handle_picker, release_picker};
	struct picker *picker = screen_push(screen, &ops, sizeof(*picker));

	picker->title = phrase_format("%s", title);
	picker->done = done;
	picker->context = context;
	chooser_fill(&picker->chooser, choices, NULL);
	return picker;
}

struct asker {
	struct layer layer;
	struct phrase title;
	struct phrase help;
	struct phrase error;
	struct editor editor;
	bool untouched;
	asker_done *done;
	void *context;
};

static void draw_asker(struct layer *layer, struct canvas *canvas)
{
	struct asker *asker = (struct asker *)layer;
	struct rect box = canvas_centre(canvas, ASKER_HEIGHT, ASKER_WIDTH);
	struct rect room = canvas_dialog(canvas, box, asker->title.text);
	struct view below = {0};
	struct hints hints = {0};

	editor_draw(&asker->editor, canvas, rect_row(room, 0));
	if (asker->untouched)
		canvas_text(canvas, room, STYLE_SELECTED, editor_text(&asker->editor));
	if (*asker->error.text)
		view_line(&below, TONE_BAD, "%s", asker->error.text);
	else
		view_line(&below, TONE_FAINT, "%s", asker->help.text);
	room.y += 2;
	room.height -= 2;
	canvas_view(canvas, room, &below, OVERFLOW_WRAP);
	view_free(&below);
	hints_add(&hints, PRESS_ENTER, "done");
	hints_add(&hints, PRESS_ESCAPE, "back");
	canvas_key_bar(canvas, &hints);
}

static void handle_asker(struct layer *layer, const struct event *event)
{
	struct asker *asker = (struct asker *)layer;

	if (event->key == PRESS_ESCAPE) {
		layer_close(layer);
	} else if (event->key == PRESS_ENTER) {
		if (asker->done(asker->context, editor_text(&asker->editor), &asker->error))
			layer_close(layer);
	} else {
		if (asker->untouched && *event->text && strlen(event->text) <= COMMAND_MAX_LENGTH)
			editor_set(&asker->editor, "");
		if (editor_handle(&asker->editor, event))
			asker->untouched = false;
	}
}

static void release_asker(struct layer *layer)
{
	editor_free(&((struct asker *)layer)->editor);
}

void asker_open(struct screen *screen, const char *title, const char *help, const char *initial,
		asker_done *done, void *context)
{
	static const struct layer_ops ops = {draw_asker, handle_asker, release_asker};
	struct asker *asker = screen_push(screen, &ops, sizeof(*asker));

	asker->title = phrase_format("%s", title);
	asker->help = phrase_format("%s", help);
	asker->untouched = true;
	asker->done = done;
	asker->context = context;
	editor_set(&asker->editor, initial);
}
