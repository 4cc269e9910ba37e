/* Drawing the table: the game supplies rows, and this puts them in their frames. */
#include <stdlib.h>
#include <string.h>

#include "curses/widgets/list.h"
#include "parts.h"

enum { MARGINS = 4 };

/* All that must be measured before the frames can be placed. */
struct contents {
	struct view lesson;
	struct view question;
	struct view message;
	struct checklist *list;
	struct view checklist;
	struct view rosters[2];
};

static int wrap(struct view *view, int width)
{
	struct view lines = {0};

	view_layout(view, width, OVERFLOW_WRAP, &lines);
	view_free(view);
	*view = lines;
	return lines.count;
}

/* A line each if there is room to spare; else they run together, less the asides. */
static int lay_out_message(const struct table *table, struct rect screen, struct view *message)
{
	view_append(message, &table->message);
	if (wrap(message, screen.width - 2) <= frames_message_rows(screen))
		return message->count;
	view_free(message);
	for (int i = 0; i < table->message.count; i++) {
		const struct row *row = &table->message.rows[i];
		bool by_the_way = row->count > 0 && row->spans[0].tone == TONE_FAINT;

		if (by_the_way && i + 1 < table->message.count)
			continue;
		view_append_spans(message, row);
		view_add(message, TONE_PLAIN, i + 1 < table->message.count ? " " : "");
	}
	return smaller_of(wrap(message, screen.width - 2), MOST_MESSAGE_ROWS);
}

static void draw_message(struct canvas *canvas, struct rect at, const struct view *message)
{
	static const char more[] = " … L shows it all";
	int width = text_width(more);

	for (int row = 0; row < at.height && row < message->count; row++)
		canvas_row(canvas, rect_row(at, row), &message->rows[row], 0);
	if (message->count > at.height)
		canvas_text(canvas,
			    (struct rect){at.y + at.height - 1, at.x + at.width - width, 1, width},
			    TONE_KEY, more);
}

static void draw_title(const struct table *table, struct canvas *canvas)
{
	struct rect bar = rect_row(canvas_bounds(canvas), 0);
	const char *saved = session_path(table->session) ? "saved" : "practice";
	struct view headline = {.width = bar.width / 2, .height = 1};
	struct buffer right = {0};

	table->ruleset->views.headline(table->game, &headline);
	if (headline.count > 0)
		row_text(&headline.rows[0], -1, &right);
	buffer_format(&right, "   %s", table->save_failed ? "CANNOT SAVE" : saved);
	screen_title_bar(canvas, table->game->setup->title, buffer_text(&right));
	buffer_free(&right);
	view_free(&headline);
}

static const struct panel *panel_at(const struct table *table, enum panel_place place)
{
	for (const struct panel *panel = table->ruleset->panels; panel->title; panel++)
		if (panel->place == place)
			return panel;
	return NULL;
}

static void draw_in_caption(struct canvas *canvas, struct rect frame, const char *title,
			    const struct view *view)
{
	struct view line = {0};

	view_add(&line, TONE_HEADING, " %s  ", title);
	if (view->count > 0)
		view_append_spans(&line, &view->rows[0]);
	view_add(&line, TONE_PLAIN, " ");
	canvas_view(canvas, rect_inside(rect_row(frame, 0), 0, 2), &line, OVERFLOW_CLIP);
	view_free(&line);
}

static void draw_panel(struct table *table, struct canvas *canvas, enum panel_place place,
		       struct rect frame)
{
	const struct panel *panel = panel_at(table, place);
	struct rect room = rect_inside(frame, 1, 2);
	/* The two half-width panels can use the column next to their frame. */
	int extra = place != PANEL_STRIP;
	struct view view = {.width = room.width + extra, .height = larger_of(room.height, 1)};

	if (!panel || frame.height == 0)
		return;
	room.width += extra;
	canvas_caption(canvas, frame, TONE_HEADING, panel->title);
	panel->fill(table->game, &view);
	if (room.height == 0)
		draw_in_caption(canvas, frame, panel->title, &view);
	else if (place == PANEL_RIGHT)
		zone_draw(table, canvas, ZONE_PANEL, frame, &view);
	else
		canvas_view(canvas, room, &view,
			    place == PANEL_STRIP && room.height > 1 ? OVERFLOW_WRAP
								    : OVERFLOW_CLIP);
	view_free(&view);
}

/*
 * The forces, in all the room that can be spared them: the same rows whatever takes room for a
 * moment, so that none jumps about. Returns how many the longer has.
 */
static int fill_rosters(const struct table *table, struct rect screen, int lesson,
			struct view rosters[2])
{
	struct wants greedy = {.lesson = lesson, .roster = screen.height};
	struct rect offered = frames_for(screen, &greedy).sides[1];

	for (int i = 0; i < 2; i++) {
		rosters[i] =
			(struct view){.width = offered.width - 3, .height = offered.height - 2};
		table->ruleset->views.roster(table->game, FIRST_SIDE + i, &rosters[i]);
	}
	return larger_of(rosters[0].count, rosters[1].count);
}

static void draw_side(struct table *table, struct canvas *canvas, int side, struct rect frame,
		      struct view *roster)
{
	if (frame.height == 0)
		return;
	zone_draw_side_line(table, canvas, side, frame);
	zone_draw(table, canvas, (enum zone)(side - FIRST_SIDE), frame, roster);
}

/* Where the entry in hand begins, once the rows above it have been wrapped. */
static int line_in_hand(const struct view *lines)
{
	for (int i = 0; i < lines->count; i++)
		if (lines->rows[i].count > 0 && strstr(lines->rows[i].spans[0].text, "▸"))
			return i;
	return 0;
}

static void draw_checklist(struct table *table, struct canvas *canvas, struct rect frame,
			   const struct contents *contents)
{
	struct scroll *scroll = &table->checklist;
	struct view lines = {0};

	scroll->at = rect_inside(frame, 1, 2);
	if (frame.height == 0)
		return;
	view_layout(&contents->checklist, scroll->at.width, OVERFLOW_WRAP, &lines);
	if (table->follow_checklist)
		scroll->top = line_in_hand(&lines) - scroll->at.height / 2;
	table->follow_checklist = false;
	scroll->top = clamped(scroll->top, 0, lines.count - scroll->at.height);
	canvas_caption(canvas, frame, contents->list->leads ? TONE_WARNING : TONE_HEADING,
		       contents->list->title.text);
	canvas_lines(canvas, scroll->at, &lines, scroll->top);
	view_free(&lines);
}

static void draw_log(const struct table *table, struct canvas *canvas, struct rect frame)
{
	struct rect room = rect_inside(frame, 1, 2);
	struct view log = {0};

	if (frame.height == 0)
		return;
	canvas_caption(canvas, frame, TONE_HEADING, "Log");
	log_show(table, room.height, &log);
	wrap(&log, room.width);
	canvas_lines(canvas, room, &log, larger_of(log.count - room.height, 0));
	view_free(&log);
}

static void draw_lesson(const struct table *table, struct canvas *canvas, struct rect frame,
			const struct view *lesson)
{
	int count = 0;

	if (frame.height == 0)
		return;
	while (table->ruleset->lessons[count].title)
		count++;
	canvas_caption(canvas, frame, TONE_WARNING,
		       phrase_format("Lesson %d of %d: %s",
				     (int)(table->lesson - table->ruleset->lessons) + 1, count,
				     table->lesson->title)
			       .text);
	canvas_lines(canvas, rect_inside(frame, 1, 2), lesson, 0);
}

static void draw_question(const struct table *table, struct canvas *canvas, struct rect frame,
			  const struct view *lines)
{
	const struct question *question = table_question(table);
	int more = question_count(table->game, 0) - 1;

	if (!question)
		return;
	struct phrase title = phrase_format("%s", question_kind(table->game, question)->title);

	if (question->side)
		title = phrase_format("%s: %s", side_name(table->game, question->side), title.text);
	if (more > 0)
		title = phrase_format("%s (%d more to come)", title.text, more);
	canvas_caption(canvas, frame, TONE_WARNING, title.text);
	canvas_lines(canvas, rect_inside(frame, 1, 2), lines, 0);
}

static void show_waiting(const struct table *table, struct view *view)
{
	const struct question *question = question_next(table->game, NULL);

	if (table->going) {
		view_line(view, TONE_STRONG,
			  "Go to: press its tag, or 1 to 4 for a side's numbers %s",
			  buffer_text(&table->tag));
	} else if (table_question(table)) {
		question_show_typing(table, view);
	} else if (question) {
		view_line(view, TONE_WARNING, " A question is waiting ");
		view_add(view, TONE_PLAIN, " Enter brings it back");
	} else if (table->typed.length > 0) {
		view_line(view, TONE_STRONG, "Dice: ");
		show_typed_faces(buffer_text(&table->typed), 0, view);
		view_add(view, TONE_PLAIN, " then Enter");
	} else {
		table->ruleset->views.waiting(table->game, view);
	}
}

/* What the game is waiting for is set into the bottom edge, where it always is. */
static void draw_waiting(const struct table *table, struct canvas *canvas, struct rect whole)
{
	struct rect at = rect_inside(rect_row(whole, whole.height - 1), 0, 2);
	struct view waiting = {.width = at.width - 2, .height = 1};
	struct view line = {0};

	show_waiting(table, &waiting);
	if (waiting.count > 0) {
		view_add(&line, TONE_PLAIN, " ");
		view_append_spans(&line, &waiting.rows[0]);
		view_add(&line, TONE_PLAIN, " ");
		canvas_view(canvas, at, &line, OVERFLOW_CLIP);
	}
	view_free(&waiting);
	view_free(&line);
}

static void draw_frames(struct canvas *canvas, const struct frames *frames)
{
	const struct rect plain[] = {frames->sides[0], frames->sides[1], frames->left,
				     frames->right,    frames->strip,	 frames->checklist,
				     frames->log};

	for (int i = 0; i < COUNT_OF(plain); i++)
		canvas_frame(canvas, plain[i], STYLE_FRAME);
	canvas_frame(canvas, frames->lesson, STYLE_FOCUS);
	canvas_frame(canvas, frames->question, STYLE_FOCUS);
}

static int checklist_rows(const struct table *table, struct rect screen, struct contents *contents)
{
	int main = frames_main_width(screen);
	int width = (main < screen.width ? screen.width - main + 1 : main) - MARGINS;
	struct view lines = {0};

	session_checklist(table->session, contents->list, &contents->checklist);
	view_layout(&contents->checklist, width, OVERFLOW_WRAP, &lines);
	int rows = lines.count;

	view_free(&lines);
	return rows;
}

static struct wants gather(const struct table *table, struct rect screen, struct contents *contents)
{
	int width = frames_main_width(screen) - MARGINS;
	struct wants wants = {0};

	contents->list = memory_new(sizeof(*contents->list));
	table->ruleset->views.checklist(table->game, contents->list);
	wants.checklist_leads = contents->list->leads && !table->forces_wanted;
	/* On the smallest screen it is out of sight, and not worth playing out at every key. */
	if (wants.checklist_leads || screen.width > SCREEN_LEAST_WIDTH)
		wants.checklist = checklist_rows(table, screen, contents);
	if (table->lesson)
		view_line(&contents->lesson, TONE_STRONG, "%s", table->lesson->text);
	wants.lesson = wrap(&contents->lesson, width);
	contents->question.width = width;
	if (table_question(table))
		question_show(table, &contents->question);
	wants.question = contents->question.count;
	wants.message = lay_out_message(table, screen, &contents->message);
	return wants;
}

static void free_contents(struct contents *contents)
{
	view_free(&contents->lesson);
	view_free(&contents->question);
	view_free(&contents->message);
	view_free(&contents->checklist);
	view_free(&contents->rosters[0]);
	view_free(&contents->rosters[1]);
	free(contents->list);
}

void table_draw(struct table *table, struct canvas *canvas)
{
	struct rect screen = canvas_bounds(canvas);
	struct contents contents = {0};
	struct wants wants = gather(table, screen, &contents);

	wants.roster = fill_rosters(table, screen, wants.lesson, contents.rosters);
	struct frames frames = frames_for(screen, &wants);

	table->spot_count = 0;
	table->checklist_leads = contents.list->leads;
	table->forces_hidden = frames.sides[0].height == 0;
	table->follow_selection |= frames.sides[0].height - 2 != table->zones[0].at.height;
	draw_title(table, canvas);
	draw_frames(canvas, &frames);
	draw_lesson(table, canvas, frames.lesson, &contents.lesson);
	draw_side(table, canvas, FIRST_SIDE, frames.sides[0], &contents.rosters[0]);
	draw_side(table, canvas, SECOND_SIDE, frames.sides[1], &contents.rosters[1]);
	draw_panel(table, canvas, PANEL_LEFT, frames.left);
	draw_panel(table, canvas, PANEL_RIGHT, frames.right);
	draw_panel(table, canvas, PANEL_STRIP, frames.strip);
	draw_checklist(table, canvas, frames.checklist, &contents);
	draw_log(table, canvas, frames.log);
	draw_question(table, canvas, frames.question, &contents.question);
	draw_waiting(table, canvas, frames.whole);
	draw_message(canvas, frames.message, &contents.message);
	keys_draw_bar(table, canvas);
	table->follow_selection = false;
	free_contents(&contents);
}
