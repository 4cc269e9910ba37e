#include "panes.h"

#include "adjutant/memory.h"
#include "curses/widgets/style.h"

enum { MESSAGE_ROWS = 2, NARROWEST_RIGHT = 30, WIDEST_RIGHT = 64 };

struct panes panes_of(const struct canvas *canvas)
{
	struct rect bounds = canvas_bounds(canvas);
	int height = bounds.height - 2 - MESSAGE_ROWS;
	int right = clamped(bounds.width * 3 / 8, NARROWEST_RIGHT, WIDEST_RIGHT);

	return (struct panes){
		.whole = {1, 0, height, bounds.width},
		.left = {1, 0, height, bounds.width - right + 1},
		.right = {1, bounds.width - right, height, right},
		.message = {1 + height, 1, MESSAGE_ROWS, bounds.width - 2},
	};
}

void pane_caption_side(struct canvas *canvas, struct rect frame, const struct plan *plan, int owner,
		       const char *text)
{
	const struct piece *piece = plan_owner(plan, owner)->piece;
	int side = piece_side(&plan->game, piece);
	struct rect at = rect_inside(frame, 0, 2);
	int used = canvas_text(canvas, at, STYLE_SIDE,
			       phrase_format(" %s ", side_name(&plan->game, side)).text);
	struct view caption = {0};

	if (owner != side)
		view_add(&caption, TONE_HEADING, " %s%s", piece->name, *text ? " ·" : "");
	view_add(&caption, TONE_HEADING, " %s%s", text, *text ? " " : "");
	if (used < at.width)
		canvas_view(canvas, (struct rect){at.y, at.x + used, 1, at.width - used}, &caption,
			    OVERFLOW_CLIP);
	view_free(&caption);
}

void pane_draw_list(struct canvas *canvas, struct rect frame, struct list *list,
		    const struct view *rows, bool has_keys)
{
	enum { GUTTER = 2 };
	struct rect room = rect_inside(frame, 1, 1);

	if (has_keys) {
		list_draw(list, canvas, room, rows);
		return;
	}
	list->at = room;
	list->top = 0;
	room.x += GUTTER;
	room.width -= GUTTER;
	canvas_view(canvas, room, rows, OVERFLOW_CLIP_LAST);
}

void pane_add_checkbox(struct view *rows, const char *mark)
{
	view_line(rows, TONE_FAINT, "[");
	view_add(rows, TONE_GOOD, "%s", mark);
	view_add(rows, TONE_FAINT, "] ");
}

void panes_draw_title(struct canvas *canvas, const struct plan *plan, const char *place)
{
	screen_title_bar(canvas, phrase_format("New game · %s", place).text, plan->ruleset->title);
}

void panes_draw_message(struct canvas *canvas, const struct plan *plan, const struct view *help)
{
	struct rect at = panes_of(canvas).message;
	struct view message = {0};

	canvas_fill(canvas, at, TONE_PLAIN);
	view_line(&message, plan->refused ? TONE_BAD : TONE_PLAIN, "%s", plan->message.text);
	canvas_view(canvas, at, *plan->message.text ? &message : help, OVERFLOW_WRAP);
	view_free(&message);
}

void panes_draw_help(struct canvas *canvas, const struct plan *plan, const char *help)
{
	struct view view = {0};

	view_line(&view, TONE_FAINT, "%s", help);
	panes_draw_message(canvas, plan, &view);
	view_free(&view);
}

void panes_draw_keys(struct canvas *canvas, const struct plan *plan, struct hints *hints)
{
	if (plan_is_edited(plan))
		hints_add(hints, 'u', "undo")->essential = true;
	hints_add(hints, PRESS_ESCAPE, "back")->essential = true;
	canvas_key_bar(canvas, hints);
}

bool panes_handle(struct layer *layer, struct plan *plan, const struct event *event)
{
	bool passes_down = event->key == 'u' && plan_undo_renumbers(plan);

	plan_say(plan, "%s", "");
	if (event->key == PRESS_ESCAPE || passes_down)
		layer_close(layer);
	else if (event->key == 'u')
		plan_undo(plan);
	if (passes_down)
		screen_send(layer->screen, event);
	return event->key == PRESS_ESCAPE || event->key == 'u';
}
