#include "watch.h"

#include <string.h>
#include <sys/stat.h>

#include "adjutant/seat.h"
#include "curses/widgets/style.h"
#include "scoreboard.h"

enum { MILLISECONDS_BETWEEN_LOOKS = 200 };

struct watch {
	struct layer layer;
	const char *path;
	struct seat seat; /* at the last game that could be read */
	struct stat seen; /* the file when it was last read; zeroed if it was not there */
	struct phrase trouble;
};

static void leave_seat(struct watch *watch)
{
	seat_free(&watch->seat);
	session_free(watch->seat.session);
}

/* A save only grows, so any command changes its size. One that is saved afresh is another file. */
static bool is_unchanged(const struct stat *one, const struct stat *other)
{
	return one->st_ino == other->st_ino && one->st_size == other->st_size &&
	       one->st_ctime == other->st_ctime;
}

static void catch_up(struct watch *watch)
{
	struct problems problems = {0};
	struct stat now;

	if (stat(watch->path, &now) != 0) {
		watch->seen = (struct stat){0};
		watch->trouble =
			phrase_format("The saved game has gone. This is how it last stood.");
		return;
	}
	if (is_unchanged(&now, &watch->seen))
		return;
	struct session *session = session_open(watch->path, SESSION_READ, &problems);

	watch->seen = now;
	watch->trouble = phrase_format(
		"%s", session ? "" : "The saved game cannot be read. This is how it last stood.");
	if (session) {
		leave_seat(watch);
		seat_begin(&watch->seat, session, VIEWER_PUBLIC);
	}
	problems_free(&problems);
}

static void draw_watch(struct layer *layer, struct canvas *canvas)
{
	struct watch *watch = (struct watch *)layer;
	struct rect screen = canvas_bounds(canvas);
	struct rect foot = rect_row(screen, screen.height - 1);

	catch_up(watch);
	scoreboard_draw(canvas, (struct rect){0, 0, screen.height - 1, screen.width},
			&watch->seat.game);
	if (*watch->trouble.text) {
		canvas_fill(canvas, foot, TONE_ALARM);
		canvas_text(canvas, rect_inside(foot, 0, 1), TONE_ALARM, watch->trouble.text);
	} else {
		struct hints hints = {0};

		hints_add(&hints, 'q', "quit");
		canvas_key_bar(canvas, &hints);
	}
}

static void handle_watch(struct layer *layer, const struct event *event)
{
	if (event->key == 'q')
		layer_close(layer);
}

static void release_watch(struct layer *layer)
{
	leave_seat((struct watch *)layer);
}

void watch_open(struct screen *screen, struct session *session, const char *path)
{
	static const struct layer_ops ops = {draw_watch, handle_watch, release_watch,
					     .opaque = true};
	struct watch *watch = screen_push(screen, &ops, sizeof(*watch));

	watch->path = path;
	seat_begin(&watch->seat, session, VIEWER_PUBLIC);
	screen->interval = MILLISECONDS_BETWEEN_LOOKS;
}
