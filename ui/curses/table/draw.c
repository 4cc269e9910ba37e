/* Drawing the table screen: the game supplies rows, and this puts them in their frames. */
#include <stdlib.h>

#include "adjutant/acting.h"
#include "adjutant/memory.h"
#include "controls.h"
#include "curses/widgets/canvas.h"
#include "curses/widgets/style.h"
#include "layout.h"
#include "message.h"
#include "question.h"
#include "sharing.h"
#include "side_rows.h"
#include "tags.h"
#include "zones.h"

enum { MARGINS = 4, TITLE_GAPS = 10, SCREEN_ROWS_FOR_A_STAKE = 6 };

/* All that must be measured before the frames can be placed. */
struct contents {
	const struct lesson *lesson_in_hand;
	struct view lesson;
	struct view stakes;
	struct view question;
	struct view message;
	struct checklist *list;
	struct view checklist;
	struct side_rows sides[2];
};

static void draw_title(const struct console *console, struct canvas *canvas)
{
	struct rect bar = rect_row(canvas_bounds(canvas), 0);
	const char *saved = session_path(console->seat.session) ? "saved" : "practice";
	struct view headline = {.width = bar.width / 2, .height = 1};
	struct buffer right = {0};

	console->seat.game.setup->views.headline(&console->seat.game, &headline);
	if (headline.count > 0)
		row_text(&headline.rows[0], -1, &right);
	int spare = bar.width - text_width(console->seat.game.setup->title) -
		    text_width(buffer_text(&right)) - text_width(saved) - TITLE_GAPS;

	if (console->share)
		buffer_format(&right, "   %s", sharing_summary(console, spare).text);
	buffer_format(&right, "   %s", console->save_failed ? "CANNOT SAVE" : saved);
	screen_title_bar(canvas, console->seat.game.setup->title, buffer_text(&right));
	buffer_free(&right);
	view_free(&headline);
}

/* The key for taking an objective goes at the end of the first row that has room for it. */
static void draw_stakes(const struct console *console, struct canvas *canvas, struct rect room,
			const struct view *lines)
{
	const struct action *take = outright_action(&console->seat.game);

	if (room.height == 0)
		return;
	canvas_lines(canvas, room, lines, 0);
	for (int row = 0; take && row < lines->count; row++) {
		int key = keymap_key(&console->keymap, take->command);
		int width = text_width("@ ") + text_width(take->command);
		struct rect at = {room.y + row, room.x + room.width - width, 1, width};

		if (row_width(&lines->rows[row]) + 2 + width > room.width)
			continue;
		canvas_text(canvas, at, TONE_FAINT, phrase_format("  %s", take->command).text);
		canvas_text(canvas, (struct rect){at.y, at.x, 1, 1}, TONE_KEY,
			    key_phrase(key).text);
		return;
	}
}

static const struct panel *panel_for(const struct console *console, enum panel_role role)
{
	for (const struct panel *panel = console->seat.game.setup->ruleset->panels; panel->title;
	     panel++)
		if (panel->role == role)
			return panel;
	return NULL;
}

/* Replaces the view's rows with the panel's, for the room that the view has. */
static void fill_panel(const struct console *console, enum panel_role role, struct view *view)
{
	const struct panel *panel = panel_for(console, role);

	view_free(view);
	if (panel)
		panel->fill(&console->seat.game, view);
	keymap_fill_advice(&console->keymap, view);
}

static void draw_panel(struct controls *controls, struct canvas *canvas, enum panel_role role,
		       struct rect frame)
{
	struct console *console = &controls->console;
	const struct panel *panel = panel_for(console, role);
	struct rect room = rect_inside(frame, 1, 2);

	if (!panel || frame.height == 0)
		return;
	/* A panel that is not wrapped can use the column next to its frame. */
	room.width += role != PANEL_OUTLOOK;
	struct view view = {.width = room.width, .height = room.height};
	struct view lines = {0};

	canvas_caption(canvas, frame, TONE_HEADING, panel->title);
	fill_panel(console, role, &view);
	view_layout(&view, room.width,
		    role == PANEL_OUTLOOK && room.height > 1 ? OVERFLOW_WRAP : OVERFLOW_CLIP,
		    &lines);
	if (role == PANEL_PIECES)
		zone_draw(&controls->spots, canvas, ZONE_PANEL, frame, &lines,
			  console->follow_selection);
	else
		canvas_lines(canvas, room, &lines, 0);
	view_free(&view);
	view_free(&lines);
}

/* A side of platoons has their rows in place of a banner. */
static int banner_rows(const struct game *game, int side, const struct frames *frames)
{
	return side_has_platoons(game, side) ? 0 : frames_banner_rows(frames->scale);
}

/* Each roster is fitted to the room that it usually has. So its rows stay the same when a question
 * or a long message takes some of that room for a moment. */
static void fill_sides(struct controls *controls, struct rect screen, struct wants *wants,
		       struct side_rows sides[2])
{
	const struct seat *seat = &controls->console.seat;

	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		wants->roster_spread = larger_of(wants->roster_spread,
						 side_rows_wanted(&seat->game, side, DETAIL_ALL));
		wants->roster_full = larger_of(wants->roster_full,
					       side_rows_wanted(&seat->game, side, DETAIL_MOST));
	}
	struct wants usual = {wants->lesson, wants->roster_spread, wants->roster_full,
			      .stakes = wants->stakes, .pieces = wants->pieces};
	struct frames offered = frames_for(screen, &usual);

	for (int i = 0; i < 2; i++) {
		int banner = banner_rows(&seat->game, FIRST_SIDE + i, &offered);

		side_rows_fill(seat, FIRST_SIDE + i, &controls->open_platoons[i],
			       offered.sides[i].width - 3,
			       larger_of(offered.sides[i].height - 2 - banner, 1), &sides[i]);
		wants->roster_least =
			larger_of(wants->roster_least, side_rows_count(&sides[i]) + banner -
							       frames_banner_rows(offered.scale));
	}
}

/* The stakes give up all but one row to forces that would have to scroll, if that row holds them.
 */
static void squeeze_stakes(const struct game *game, struct rect screen, struct wants *wants,
			   struct view *stakes)
{
	const struct wants usual = {wants->lesson,	 wants->roster_spread, wants->roster_full,
				    wants->roster_least, wants->stakes,	       wants->pieces};
	struct view line = {0};

	if (wants->stakes <= 1 ||
	    frames_for(screen, &usual).sides[0].height - 2 >= wants->roster_least)
		return;
	stakes_in_a_line(game, &line);
	if (row_width(line.rows) <= stakes->width) {
		view_free(stakes);
		view_append(stakes, &line);
		wants->stakes = 1;
	}
	view_free(&line);
}

static void draw_side(struct controls *controls, struct canvas *canvas, int side,
		      const struct frames *frames, const struct side_rows *rows)
{
	const struct game *game = &controls->console.seat.game;
	struct rect frame = frames->sides[side - FIRST_SIDE];
	enum zone zone = (enum zone)(side - FIRST_SIDE);
	int top = banner_rows(game, side, frames) + rows->above.count;

	if (frame.height == 0)
		return;
	struct rect roster = {frame.y + top, frame.x,
			      larger_of(frame.height - top - rows->below.count, 2), frame.width};
	bool resized = roster.height - 2 != controls->spots.zones[zone].at.height;

	zone_draw_side(&controls->spots, canvas, game, side, frame, frames->scale, controls->going);
	zone_draw_fixed(&controls->spots, canvas, zone, frame, 0, &rows->above, -rows->above.count);
	zone_draw(&controls->spots, canvas, zone, roster, &rows->roster,
		  controls->console.follow_selection || resized);
	zone_draw_fixed(&controls->spots, canvas, zone, frame, top + roster.height - 2,
			&rows->below, rows->roster.count);
}

/* Where the entry in hand begins, once the rows above it have been wrapped. */
static int line_in_hand(const struct view *lines)
{
	for (int i = 0; i < lines->count; i++)
		if (lines->rows[i].is_current)
			return i;
	return 0;
}

static void draw_checklist(struct controls *controls, struct canvas *canvas, struct rect frame,
			   const struct contents *contents)
{
	struct console *console = &controls->console;
	struct scroll *scroll = &controls->checklist;
	struct view lines = {0};

	scroll->at = rect_inside(frame, 1, 2);
	if (frame.height == 0)
		return;
	view_layout(&contents->checklist, scroll->at.width, OVERFLOW_WRAP, &lines);
	if (console->follow_checklist)
		scroll->top = line_in_hand(&lines) - scroll->at.height / 2;
	console->follow_checklist = false;
	scroll->top = clamped(scroll->top, 0, lines.count - scroll->at.height);
	canvas_caption(canvas, frame, contents->list->leads ? TONE_WARNING : TONE_HEADING,
		       contents->list->title.text);
	canvas_lines(canvas, scroll->at, &lines, scroll->top);
	view_free(&lines);
}

static void draw_log(const struct console *console, struct canvas *canvas, struct rect frame)
{
	struct rect room = rect_inside(frame, 1, 2);
	struct view log = {0};

	if (frame.height == 0)
		return;
	canvas_caption(canvas, frame, TONE_HEADING, "Log");
	seat_show_log(&console->seat, room.height, &log);
	view_wrap(&log, room.width);
	canvas_lines(canvas, room, &log, larger_of(log.count - room.height, 0));
	view_free(&log);
}

static void draw_lesson(const struct console *console, struct canvas *canvas, struct rect frame,
			const struct contents *contents)
{
	const struct lesson *all = console->seat.game.setup->ruleset->lessons;
	const struct lesson *lesson = contents->lesson_in_hand;
	int count = 0;

	if (!lesson)
		return;
	while (all[count].title)
		count++;
	canvas_caption(
		canvas, frame, TONE_WARNING,
		phrase_format("Lesson %d of %d: %s", (int)(lesson - all) + 1, count, lesson->title)
			.text);
	canvas_lines(canvas, rect_inside(frame, 1, 2), &contents->lesson, 0);
}

static void draw_question(struct console *console, struct canvas *canvas, struct rect frame,
			  const struct view *lines)
{
	const struct question *question = console_question(console);
	int more = question_count(&console->seat.game, 0) - 1;

	if (!question)
		return;
	struct phrase title =
		phrase_format("%s", question_kind(&console->seat.game, question)->title);

	if (question->side)
		title = phrase_format(
			"%s: %s", force_name(&console->seat.game, question_force(question)).text,
			title.text);
	if (more > 0)
		title = phrase_format("%s (%d more to come)", title.text, more);
	canvas_caption(canvas, frame, TONE_WARNING, title.text);
	struct scroll *box = &console->question_box;

	box->at = rect_inside(frame, 1, 2);
	box->top = clamped(box->top, 0, lines->count - box->at.height);
	console->question_overflows = lines->count > box->at.height;
	canvas_lines(canvas, box->at, lines, box->top);
}

static void show_waiting(const struct controls *controls, struct view *view)
{
	const struct console *console = &controls->console;
	const struct question *question = question_next(&console->seat.game, NULL);

	if (controls->going) {
		view_line(view, TONE_STRONG, "%s",
			  tag_prompt(&console->seat.game, buffer_text(&controls->tag)).text);
	} else if (console_question(console)) {
		question_show_typing(console, view);
	} else if (question && !console_is_typing_hand(console)) {
		view_line(view, TONE_WARNING, " A question is waiting ");
		view_add(view, TONE_PLAIN, " Enter brings it back");
	} else if (console->typed.length > 0) {
		view_line(view, TONE_STRONG, "Dice: ");
		show_typed_faces(buffer_text(&console->typed), 0, view);
		view_add(view, TONE_PLAIN, " then Enter");
	} else {
		console->seat.game.setup->views.waiting(&console->seat.game, view);
	}
}

/* What the game is waiting for is set into the bottom edge, where it always is. */
static void draw_waiting(const struct controls *controls, struct canvas *canvas, struct rect whole)
{
	struct rect at = rect_inside(rect_row(whole, whole.height - 1), 0, 2);
	struct view waiting = {.width = at.width - 2, .height = 1};
	struct view line = {0};

	show_waiting(controls, &waiting);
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
	const struct rect plain[] = {frames->sides[0], frames->sides[1], frames->now,
				     frames->pieces,   frames->outlook,	 frames->checklist,
				     frames->log};

	for (int i = 0; i < COUNT_OF(plain); i++)
		canvas_frame(canvas, plain[i], STYLE_FRAME);
	canvas_frame(canvas, frames->lesson, STYLE_FOCUS);
	canvas_frame(canvas, frames->question, STYLE_FOCUS);
}

static int checklist_rows(const struct console *console, int width, struct contents *contents)
{
	struct view lines = {0};

	contents->checklist.width = width - MARGINS;
	seat_show_checklist(&console->seat, contents->list, &contents->checklist);
	view_layout(&contents->checklist, width - MARGINS, OVERFLOW_WRAP, &lines);
	int rows = lines.count;

	view_free(&lines);
	return rows;
}

static int panel_rows(const struct console *console, enum panel_role role, struct rect screen)
{
	enum { USUAL_ROWS = 4 };
	struct view view = {.width = frames_main_width(screen) / 2 - MARGINS, .height = USUAL_ROWS};

	fill_panel(console, role, &view);
	int rows = role == PANEL_OUTLOOK ? view_wrap(&view, view.width) : view.count;

	view_free(&view);
	return rows;
}

static struct wants gather(const struct console *console, struct rect screen,
			   struct contents *contents)
{
	int width = frames_main_width(screen) - MARGINS;
	struct wants wants = {0};

	contents->list = memory_new(sizeof(*contents->list));
	console->seat.game.setup->views.checklist(&console->seat.game, contents->list);
	wants.checklist_leads = contents->list->leads && !console->forces_wanted;
	if (frames_checklist_width(screen, wants.checklist_leads) > 0)
		wants.checklist = checklist_rows(
			console, frames_checklist_width(screen, wants.checklist_leads), contents);
	wants.pieces = panel_rows(console, PANEL_PIECES, screen);
	contents->stakes = (struct view){.width = screen.width - 2,
					 .height = screen.height / SCREEN_ROWS_FOR_A_STAKE};
	stakes_fit(&console->seat.game, &contents->stakes);
	wants.stakes = contents->stakes.count;

	if (contents->lesson_in_hand)
		view_advice(&contents->lesson, TONE_STRONG, contents->lesson_in_hand->text);
	keymap_fill_advice(&console->keymap, &contents->lesson);
	wants.lesson = view_wrap(&contents->lesson, width);
	contents->question.width = width;
	if (console_question(console))
		question_show_box(console, &contents->question);
	wants.question = contents->question.count;
	message_lay_out(&contents->message, &console->message, screen);
	wants.message = smaller_of(contents->message.count, MOST_MESSAGE_ROWS);
	return wants;
}

static void free_contents(struct contents *contents)
{
	view_free(&contents->lesson);
	view_free(&contents->stakes);
	view_free(&contents->question);
	view_free(&contents->message);
	view_free(&contents->checklist);
	side_rows_free(&contents->sides[0]);
	side_rows_free(&contents->sides[1]);
	free(contents->list);
}

void table_draw(struct controls *controls, const struct lesson *lesson, struct canvas *canvas)
{
	struct console *console = &controls->console;
	struct rect screen = canvas_bounds(canvas);
	struct contents contents = {lesson};
	struct wants wants = gather(console, screen, &contents);

	fill_sides(controls, screen, &wants, contents.sides);
	squeeze_stakes(&console->seat.game, screen, &wants, &contents.stakes);
	struct frames frames = frames_for(screen, &wants);

	/* The outlook may take a preview to work out, so it is measured only where it shares a
	 * stack. */
	if (frames.outlook.height > 0 && frames.outlook.width < frames.whole.width) {
		wants.outlook = panel_rows(console, PANEL_OUTLOOK, screen);
		frames = frames_for(screen, &wants);
	}

	controls->spots.count = 0;
	controls->checklist_leads = contents.list->leads;
	controls->forces_hidden = frames.sides[0].height == 0;

	draw_title(console, canvas);
	draw_stakes(console, canvas, frames.stakes, &contents.stakes);
	draw_frames(canvas, &frames);
	draw_lesson(console, canvas, frames.lesson, &contents);
	draw_side(controls, canvas, FIRST_SIDE, &frames, &contents.sides[0]);
	draw_side(controls, canvas, SECOND_SIDE, &frames, &contents.sides[1]);
	draw_panel(controls, canvas, PANEL_NOW, frames.now);
	draw_panel(controls, canvas, PANEL_PIECES, frames.pieces);
	draw_panel(controls, canvas, PANEL_OUTLOOK, frames.outlook);
	draw_checklist(controls, canvas, frames.checklist, &contents);
	draw_log(console, canvas, frames.log);
	draw_question(console, canvas, frames.question, &contents.question);
	draw_waiting(controls, canvas, frames.whole);
	message_draw(canvas, frames.message, &contents.message);
	keys_draw_bar(controls, canvas);
	console->follow_selection = false;
	free_contents(&contents);
}
