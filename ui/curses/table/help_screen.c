/* The help screen: a searchable list of articles, with the one under the cursor beside it. */
#include <stdlib.h>

#include "adjutant/help.h"
#include "adjutant/memory.h"
#include "curses/widgets/editor.h"
#include "curses/widgets/list.h"
#include "curses/widgets/style.h"
#include "screens.h"
#include "spots.h"

enum { LIST_WIDTH = 28, WIDEST = 130 };

static const char about_phones[] =
	"P shares the game, and shows a QR code for each side or platoon. A player who scans his "
	"can see the game "
	"on his phone, and record Shock, dice and answers there. He needs no app and no internet, "
	"only the same Wi-Fi as this computer.\n\n"
	"Each link shows its own side's secrets and no others. The Scoreboard's is for a tablet or "
	"television, and changes nothing.\n\n"
	"Beside the codes, R replaces every link and x stops sharing. Ctrl-P at the table chooses "
	"another of this computer's addresses. "
	"After a restart, P brings the same links back.\n\n"
	"It is plain HTTP, for a club's or a home's own network. If a phone cannot open its link, "
	"? beside the codes says what to check, and what Windows needs under WSL.";

struct help {
	struct layer layer;
	struct articles articles;
	int *found; /* the articles that match, best first */
	int found_count;
	struct editor search;
	struct list list;
	struct scroll text;
};

static void search(struct help *help)
{
	int *scores = memory_new((size_t)help->articles.count * sizeof(*scores));

	help->found_count = 0;
	for (int i = 0; i < help->articles.count; i++) {
		int at = help->found_count;

		scores[i] = help_score(&help->articles.items[i], editor_text(&help->search));
		if (scores[i] == 0)
			continue;
		for (help->found_count++; at > 0 && scores[help->found[at - 1]] < scores[i]; at--)
			help->found[at] = help->found[at - 1];
		help->found[at] = i;
	}
	help->list.cursor = 0;
	help->text.top = 0;
	free(scores);
}

static const struct article *current(const struct help *help)
{
	return help->found_count ? &help->articles.items[help->found[help->list.cursor]] : NULL;
}

static void draw_list(struct help *help, struct canvas *canvas, struct rect frame)
{
	struct rect room = rect_inside(frame, 1, 1);
	struct rect typed = rect_inside(rect_row(room, 0), 0, 2);
	struct view titles = {0};

	if (!*editor_text(&help->search))
		canvas_text(canvas, typed, TONE_FAINT, "type to search");
	editor_draw(&help->search, canvas, typed);
	for (int i = 0; i < help->found_count; i++)
		view_line(&titles, TONE_PLAIN, "%s", help->articles.items[help->found[i]].title);
	room.y++;
	room.height--;
	list_draw(&help->list, canvas, room, &titles);
	view_free(&titles);
}

static void draw_article(struct help *help, struct canvas *canvas, struct rect frame)
{
	const struct article *article = current(help);
	struct view text = {.width = frame.width - 4};
	struct view lines = {0};

	help->text.at = rect_inside(frame, 1, 2);
	if (!article) {
		canvas_text(canvas, help->text.at, TONE_FAINT, "Nothing has all of those words.");
		return;
	}
	canvas_caption(canvas, frame, TONE_HEADING,
		       phrase_format("%s: %s", article->section, article->title).text);
	help_show(article, &text);
	view_layout(&text, text.width, OVERFLOW_WRAP, &lines);
	view_free(&text);
	help->text.top = clamped(help->text.top, 0, lines.count - help->text.at.height);
	canvas_lines(canvas, help->text.at, &lines, help->text.top);
	view_free(&lines);
}

static void draw_help(struct layer *layer, struct canvas *canvas)
{
	struct help *help = (struct help *)layer;
	struct rect box = canvas_centre(canvas, canvas_bounds(canvas).height, WIDEST);
	struct rect left = {box.y, box.x, box.height, larger_of(LIST_WIDTH, box.width / 3)};
	struct rect right = {box.y, box.x + left.width - 1, box.height, box.width - left.width + 1};
	struct hints hints = {0};

	canvas_dialog(canvas, box, "");
	canvas_frame(canvas, left, STYLE_FOCUS);
	canvas_caption(canvas, left, TONE_HEADING, "Help");
	draw_list(help, canvas, left);
	draw_article(help, canvas, right);
	hints_add_named(&hints, "type", "search");
	hints_add_named(&hints, "↑↓", "topic");
	hints_add(&hints, PRESS_PAGE_DOWN, "read on");
	hints_add(&hints, PRESS_ENTER, "full width");
	hints_add(&hints, PRESS_ESCAPE, "back");
	canvas_key_bar(canvas, &hints);
}

static void fill_page(const void *article, struct view *view)
{
	help_show(article, view);
}

static void handle_help(struct layer *layer, const struct event *event)
{
	struct help *help = (struct help *)layer;
	bool pages = event->key == PRESS_PAGE_UP || event->key == PRESS_PAGE_DOWN;
	bool wheels = event->type == EVENT_SCROLL && rect_has(help->text.at, event->y, event->x);

	if (event->key == PRESS_ESCAPE) {
		layer_close(layer);
	} else if (pages || wheels) {
		help->text.top += scroll_distance(event, help->text.at.height);
	} else if (editor_handle(&help->search, event)) {
		search(help);
	} else {
		help->text.top = 0;
		if (list_handle(&help->list, help->found_count, event) == LIST_CHOSEN)
			page_open(layer->screen, current(help)->title, fill_page, current(help));
	}
}

static void release_help(struct layer *layer)
{
	struct help *help = (struct help *)layer;

	articles_free(&help->articles);
	editor_free(&help->search);
	free(help->found);
}

void help_screen_open(const struct console *console, struct view keys)
{
	static const struct layer_ops ops = {draw_help, handle_help, release_help};
	struct help *help = screen_push(console->screen, &ops, sizeof(*help));
	const struct piece *selected = seat_selected(&console->seat);

	articles_add(&help->articles, "Screen", "Keys")->table = keys;

	struct article *unit = articles_add(&help->articles, "Selected",
					    piece_label(&console->seat.game, selected).text);

	piece_explain(&console->seat.game, selected, &unit->body);
	view_paragraphs(&articles_add(&help->articles, "Screen", "Phones")->body, TONE_PLAIN,
			about_phones);
	help_gather(&console->seat.game, &help->articles);
	for (int i = 0; i < help->articles.count; i++)
		keymap_fill_advice(&console->keymap, &help->articles.items[i].body);
	help->found = memory_new((size_t)help->articles.count * sizeof(*help->found));
	search(help);
}
